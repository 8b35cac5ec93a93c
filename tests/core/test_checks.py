import pickle

import pytest

from chaguan import ChaguanError
from chaguan.core import checks


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_json_reads_alike_however_it_was_saved(encoding):
    assert checks.document('{\r\n"hand": "一万"}\r\n'.encode(encoding)) == {"hand": "一万"}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the input is empty"),
        (" \r\n".encode("utf-16"), "the input is empty"),
        ('{"dealer": 1，\n"win": 2}'.encode(), 'line 1 column 13, near .*"dealer": 1， "win"'),
        (b'{\n  "total": 0,\n}', 'near .*"total": 0, ?}'),
        (b"```json\n{}\n```", "line 1 column 1, near '```json"),
        (b'{"hand": "\xff"}', "save it as UTF-8"),
        (b'{"aside": "5z", "hand": "", "aside": "1f"}', "the field 'aside' is given twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * 300_000, "larger than 262144 bytes"),
    ],
    ids=[
        "empty",
        "blank",
        "wide comma",
        "last comma",
        "fence",
        "not unicode",
        "repeated",
        "deep",
        "large",
    ],
)
def test_other_bytes_are_refused_with_the_cause(data, message):
    with pytest.raises(ChaguanError, match=message):
        checks.document(data)


def test_a_whole_number_may_be_saved_with_a_point():
    assert repr(checks.document(b"[2.0, -1e2, 2.5, 1e999]")) == "[2, -100, 2.5, inf]"


def test_an_error_keeps_its_code_and_arguments_between_processes():
    with pytest.raises(ChaguanError) as raised:
        checks.whole_number(True, "the stake", 1, 9)
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.reason.code == "game.errors.out_of_range"
    assert str(error) == "the stake must be a whole number from 1 to 9, not True"
