"""Connects to Neo4j, for the engine's store and for the reader of a user's own graph."""

import os
from typing import Any

import neo4j
from neo4j.exceptions import AuthError, ConfigurationError


def connect(address: str, auth: Any, **timeouts: Any) -> neo4j.Driver:
    if auth is None and "NEO4J_PASSWORD" in os.environ:
        auth = (os.environ.get("NEO4J_USERNAME", "neo4j"), os.environ["NEO4J_PASSWORD"])
    try:
        return neo4j.GraphDatabase.driver(address, auth=auth, telemetry_disabled=True, **timeouts)
    except ValueError as error:
        raise ConfigurationError(str(error)) from error


def why_not_connected(error: AuthError | ConfigurationError, server: str, address: str) -> str:
    """`server` is what the message calls the one at that address."""
    if isinstance(error, ConfigurationError):
        return f"{address} is not a Neo4j address: {error}. Use neo4j://host:7687."
    return (
        f"{server} at {address} refused the user name or password. "
        "Pass auth=(user, password), or set NEO4J_USERNAME and NEO4J_PASSWORD."
    )
