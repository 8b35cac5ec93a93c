"""A contest's standings as a spreadsheet, headed in Chinese and English as a pad's is."""

from collections.abc import Iterator

from chaguan.hall.common.spreadsheets import as_text, csv_of
from chaguan.hall.contests.messages import ContestStanding
from chaguan.hall.contests.views import Reading

_TIE_BREAKS = {
    "points": "小分 Points",
    "firsts": "头名次数 Firsts",
    "opponents": "对手分 Opponents",
    "best_round": "最佳一轮 Best round",
    "last_round": "最后一轮 Last round",
}
_DECIMALS = 4


def to_csv(reading: Reading) -> bytes:
    """A row for each line of the standings, with the corrections that concern it."""
    format, lines = reading.contest.format, reading.standings.lines
    rounds = range(1, len(lines[0].rounds) + 1) if lines else ()
    heads = [
        *("名次 Rank", "编号 Number", "选手 Player", "总分 Total"),
        *(f"第{number}轮 Round {number}" for number in rounds),
        *(_TIE_BREAKS[name] for name in format.tie_breaks),
        *("决赛 Final", "备注 Notes"),
    ]
    labels = reading.stored.labels()
    rows = (
        [
            *(line.rank, line.entrant, as_text(labels[line.entrant]) or "已注销 Deleted account"),
            *map(_figure, (line.total, *line.rounds, *line.tie_breaks, line.final)),
            "; ".join(_notes(reading, line, labels)),
        ]
        for line in lines
    )
    return csv_of([heads, *rows])


def _figure(value: float | None) -> object:
    if value is None:
        return ""
    return int(value) if value.is_integer() else round(value, _DECIMALS)


def _notes(reading: Reading, line: ContestStanding, labels: dict[int, str]) -> Iterator[str]:
    """Each starts with our own words, so none is read as a formula."""
    contest = reading.stored
    entrant = contest.entrant(line.entrant)
    if entrant.withdrawn:
        yield "退赛 Withdrawn"
    if entrant.replaces:
        yield f"替补 Substitute for {labels[entrant.replaces]}"
    own = {each.number for each in contest.entrants if each.line == entrant.line}
    for each in contest.corrections:
        for seat, number in enumerate(contest.round(each.round).tables[each.table - 1].seats):
            if number in own:
                change = f"{each.before[seat]} → {each.scores[seat]}"
                yield f"更正 Corrected in round {each.round}: {change} ({each.reason})"
