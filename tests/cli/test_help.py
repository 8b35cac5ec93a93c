"""What ``chaguan --help`` prints."""

from typer.testing import CliRunner

from chaguan.cli import app


def test_the_help_gives_flags_no_value_and_cuts_no_summary_short():
    printed = CliRunner().invoke(app, ["--help"], terminal_width=78).output
    assert "--help     Show this message" in printed
    assert "..." not in printed.partition("Commands:")[2]
