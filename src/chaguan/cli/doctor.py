"""``chaguan doctor``: why people cannot get in, and what to fix."""

from typing import Annotated

import typer

from chaguan.terminal import say, worded
from chaguan.terminal.notices import Notice

commands = typer.Typer()


@commands.command()
def doctor(
    url: Annotated[str, typer.Argument(metavar="URL", help="The address that players open.")],
) -> None:
    """Check a hall from outside, and say what to fix. It contacts only this address."""
    from chaguan.doctor.checks import examine
    from chaguan.doctor.findings import Note, Sound, Trouble
    from chaguan.doctor.site import Site

    marks = {Sound: Notice.CHECK_PASSED, Note: Notice.CHECK_NOTED, Trouble: Notice.CHECK_FAILED}
    faults = 0
    for finding in examine(Site(url)):
        say(marks[type(finding.reason)], finding=worded(finding.reason, **finding.arguments))
        faults += isinstance(finding.reason, Trouble)
    raise typer.Exit(1 if faults else 0)
