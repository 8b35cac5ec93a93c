"""A period's results as a spreadsheet, headed in Chinese and English as a pad's is."""

from chaguan.core.registry import game_spec
from chaguan.hall.common.spreadsheets import as_text, csv_of
from chaguan.hall.results.messages import CircleResults, ResultLine

_HEADS = (
    "起 From",
    "止 To",
    "玩法 Game",
    "玩家 Player",
    "局数 Hands",
    "积分 Points",
    "大赢家 Big winner",
)


def to_csv(results: CircleResults) -> bytes:
    """A row for each player of each game. Another game's counts are left empty."""
    counts = {k: head for each in results.games for k, head in game_spec(each.game).counts.items()}
    days = str(results.first_day), str(results.last_day)
    rows = (
        [
            *(*days, each.game, _name(line), line.hands, line.points, int(line.big_winner)),
            *(line.counts.get(name, "") for name in counts),
        ]
        for each in results.games
        for line in each.lines
    )
    return csv_of([[*_HEADS, *counts.values()], *rows])


def _name(line: ResultLine) -> str:
    if line.level:
        number = "" if line.bot_number == 1 else f" {line.bot_number}"
        return f"电脑 Bot{number} ({line.level})"
    return as_text(line.name) or "已注销 Deleted account"
