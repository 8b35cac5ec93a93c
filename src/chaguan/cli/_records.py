"""The record that a command is given."""

from typing import Annotated, Any

import typer

from chaguan.core import checks

RecordFile = Annotated[
    typer.FileBinaryRead,
    typer.Argument(metavar="RECORD", help="A hand's record, in JSON; - is standard input."),
]


def read_record(file: RecordFile) -> Any:
    return checks.document(file.read(checks.MAX_DOCUMENT_BYTES + 1))
