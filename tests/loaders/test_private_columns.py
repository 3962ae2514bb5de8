"""Secrets are not loaded, and the rows of any list of staff are people, whose private columns a policy can hide."""

import json

import pytest
from graphs import graph_of

from graphturn_loaders import EntityRecord, FactRecord, Notice, read
from graphturn_loaders.options import Options

SECRET = [
    *("Password", "PASSWORD", "password_hash", "passwordHash", "Hashed password", "Wi-Fi password", "passwd", "Pwd"),
    *("PIN", "PIN code", "Door PIN", "PIN (4 digits)", "API key", "apiKey", "OPENAI_API_KEY", "APIKey", "Token"),
    *("access_token", "GitHub token", "Client secret", "Secret", "Private key", "Passphrase", "CVV", "Passwort"),
    "Credentials",
]
INNOCENT = [
    *(("Key", "C minor"), ("Pin count", "1024"), ("Tokens", "12000"), ("Token count", "12000"), ("Pin", "14")),
    *(("Token", "BTC"), ("Has password", "yes"), ("Password changed", "2027-03-01"), ("Public key", "ssh-rsa AAAA")),
    *(("Hash", "9f2c"), ("Salt", "2 g"), ("Secret identity", "Bruce Wayne"), ("Spin", "1200"), ("Pass rate", "80%")),
    *(("Pass", "Brenner"), ("Secretary", "Bo Ek"), ("Secret", "false"), ("Keywords", "steel")),
    *(("Credentials", "PhD"), ("Presentation of credentials", "1962-05-01"), ("PIN code", "560001")),
]


def loaded(tmp_path, text, name="list.csv", **options):
    (tmp_path / name).write_text(text, "utf-8")
    records = list(read(tmp_path / name, Options(**options)))
    return ([one for one in records if isinstance(one, kind)] for kind in (EntityRecord, FactRecord, Notice))


@pytest.mark.parametrize("heading", SECRET)
@pytest.mark.parametrize("name", ["list.csv", "list.jsonl"])
def test_a_column_of_secrets_is_left_out_and_named(tmp_path, heading, name):
    row = {heading: "x4821z", "Name": "Router", "Price": "30"}
    text = json.dumps(row) if name.endswith("l") else f"{','.join(row)}\n{','.join(row.values())}\n"
    entities, facts, (notice,) = loaded(tmp_path, text, name)
    assert [(fact.subject.name, fact.relation, fact.object) for fact in facts] == [("Router", "price", "30")]
    assert f"the column {heading} was left out" in notice.text
    assert "x4821z" not in repr((entities, facts, notice))


@pytest.mark.parametrize(("heading", "value"), INNOCENT)
def test_a_column_that_only_sounds_secret_is_loaded(tmp_path, heading, value):
    _, facts, notices = loaded(tmp_path, f"Name,Price,City,{heading}\nThing,30,Pune,{value}\n")
    assert ([fact.object for fact in facts], notices) == (["30", "Pune", value], [])


@pytest.mark.parametrize(
    "text",
    [
        "username,password,shell\nann,hunter2,bash\nbo,letmein,zsh\n",
        "site,login,password\nbank,ann,hunter2\nshop,bo,letmein\n",
        '[{"name": "Ann", "age": 3, "auth": {"user": "ann", "password": "hunter2"}}]',
        "Name,Office,PIN\nAnn Lee,12,042\n",
    ],
)
def test_no_secret_reaches_the_store(engine, tmp_path, text):
    (tmp_path / "list.txt").write_text(text)
    report = engine.load(tmp_path / "list.txt")
    assert report.facts and ["was left out" in warning for warning in report.warnings] == [True]
    assert not any(secret in repr(graph_of(engine)) for secret in ("hunter2", "letmein", "'042'"))


def test_a_mapping_may_ask_for_a_secret(tmp_path):
    text = "Network,Password,PIN\nGuest,welcome1,4821\n"
    _, facts, (notice,) = loaded(tmp_path, text, mapping={"columns": {"Password": "password"}})
    assert [(fact.relation, fact.object) for fact in facts] == [("password", "welcome1")]
    assert "PIN" in notice.text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Name,Salary\nAnn Lee,500"),
        ("a.csv", "Name,Department,Annual salary (EUR)\nAnn,Sales,500"),
        ("a.csv", "ID,Full name,Home address,Age\n1,Ann Lee,1 Elm St,40"),
        ("a.csv", "Emp Name,Grade,Hourly rate,Shift\nAnn Lee,B,30,night"),
        ("a.csv", "Title,Legal name,Base pay,SSN\nMs,Ann Lee,500,078-05-1120"),
        ("a.csv", "City,Employee,Salary,Age\nOslo,Ann Lee,500,40"),
        ("a.csv", "Driver,Truck,Wage,Age\nAnn Lee,T1,500,40"),
        ("a.csv", "Employee no,Name,Grade,Age\n7,Ann,B,40"),
        ("a.csv", "Name,Date of birth,Address,Age\nAnn Lee,1987-03-25,1 Elm St,40"),
        ("a.csv", "Navn,Lønn\nAnn Lee,500"),
        ("a.csv", "Employee ID,Salary\n17,500"),
        ("payroll-2027.csv", "Name,Amount\nAnn Lee,500"),
        ("a.jsonl", '{"name": "Ann Lee", "homeAddress": {"street": "1 Elm St"}}'),
    ],
)
def test_the_rows_of_a_list_of_staff_are_people(tmp_path, name, text):
    (person,), facts, _ = loaded(tmp_path, text, name)
    assert (person.type, person.name in ("Ann Lee", "Ann", "row 17")) == ("person", True)
    assert {fact.subject for fact in facts} == {person}


@pytest.mark.parametrize(
    "text",
    [
        "Job title,Salary\nSite engineer,500",
        "Country,Average salary\nNew Zealand,500",
        "Name,Address,Rating,Price\nBlue Door,1 Elm St,4,20",
        "Name,Manager,Stadium,Year\nLeeds United,Bo Ek,Elland Road,1919",
        "Name,Date of birth,Breed,Weight\nRed Rum,1965-05-03,Thoroughbred,500",
    ],
)
def test_the_rows_of_other_lists_are_not(tmp_path, text):
    entities, _, _ = loaded(tmp_path, text)
    assert [entity.type for entity in entities] == [None]
