"""The finished tables that scoring is tested on, and the ways people might retype them."""

import copy
import json
import re
from pathlib import Path

CASES_FOLDER = Path(__file__).parents[1] / "cases"
CASES = [
    json.loads(line)
    for name in ("wenling-tables", "wenling-local-tables")
    for line in (CASES_FOLDER / f"{name}.jsonl").read_text().splitlines()
]

EXAMPLE = {
    "indicator": "9s",
    "dealer": 1,
    "win": {"seat": 0, "how": "discard", "tile": "3p", "from": 2, "late": False},
    "seats": [
        {"hand": "12355m12p456s", "melds": ["pung 7z", "chow 678p"], "aside": "5z1f"},
        {"hand": "147999m147p147s1234z", "melds": [], "aside": "5f"},
        {"hand": "258m289p258s1234z", "melds": ["pung 5p"], "aside": ""},
        {"hand": "3678m3469p2367s1234z", "melds": [], "aside": ""},
    ],
}


def example(win=(), seats=(), **fields):
    """The example with some fields changed; ``seats`` maps a seat to its changes."""
    table = copy.deepcopy(EXAMPLE) | fields
    table["win"].update(win)
    for seat, changes in dict(seats).items():
        table["seats"][seat].update(changes)
    return table


def _chinese(digits, suits, honours, separator="", each=True, bird=None):
    named = {"z": honours.split(), "f": "春夏秋冬梅兰竹菊"}

    def spell(ranks, suit):
        if suit in named:
            return separator.join(named[suit][int(rank) - 1] for rank in ranks)
        numbers, word = [digits[int(rank) - 1] for rank in ranks], suits["mps".index(suit)]
        if not each:
            return "".join(numbers) + word
        tiles = [number + word for number in numbers]
        return separator.join(bird if bird and tile == "一条" else tile for tile in tiles)

    return lambda run: spell(run[1], run[2]) + separator


_SHORT, _LONG = "东 南 西 北 白 发 中", "东风 南风 西风 北风 白板 发财 红中"
SPELLINGS = {
    "capitals": lambda run: run[0].upper(),
    "full width": lambda run: "".join(chr(ord(sign) + 0xFEE0) for sign in run[0]) + "　",
    "1万 2万": _chinese("123456789", "万筒条", _SHORT, " "),
    "123万": _chinese("123456789", "万饼索", _SHORT, each=False),
    "一万，二万": _chinese("一二三四五六七八九", "万筒条", _LONG, "，", bird="幺鸡"),
    "一二三萬": _chinese("一二三四五六七八九", "萬餅條", "東 南 西 北 白 發 中", each=False),
    "伍萬": _chinese("壹贰叁肆伍陆柒捌玖", "萬筒條", "東風 南風 西風 北風 白板 發財 紅中", "、"),
}


def retyped(table, spelling):
    """The table with every tile in one of the `SPELLINGS`."""
    text = re.sub(r"([1-9]+)([mpszf])", SPELLINGS[spelling], json.dumps(table))
    return json.loads(text)
