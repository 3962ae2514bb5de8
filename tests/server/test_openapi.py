"""Requests generated from the OpenAPI document, valid and not."""

import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import load_all_checks

EXAMPLES = 12  # for each route, valid and invalid


def test_generated_requests_get_documented_answers(office, serve):
    client, statuses = serve(office), set()
    schema = schemathesis.openapi.from_url(f"{client.base_url}/openapi.json")
    load_all_checks()
    names = ("not_a_server_error", "response_schema_conformance", "content_type_conformance")
    checks = [getattr(schemathesis.checks, name) for name in names]
    for operation in (result.ok() for result in schema.get_all_operations()):
        takes_input = operation.path_parameters or operation.query or operation.body
        for mode in GenerationMode if takes_input else [GenerationMode.POSITIVE]:

            @settings(max_examples=EXAMPLES, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
            @given(operation.as_strategy(generation_mode=mode))
            def send(case):
                statuses.add(case.call_and_validate(checks=checks, timeout=300).status_code)

            send()
    assert {200, 204, 404, 422} <= statuses
