"""`graphturn inspect`."""

from graphturn.cli.common import AddCommand


def register(add: AddCommand) -> None:
    pass
