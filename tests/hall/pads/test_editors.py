"""Two editors with stale forms, lost replies and late copies never lose or double a hand.

The editors act as the page does. The model knows which real hand each form is about, which
the hall cannot, and hands come from so few kinds that different ones often look alike.
"""

from dataclasses import dataclass
from functools import partial
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.hall.pads.client import Pad, landlord_won

EDITORS = st.sampled_from("ab")
LANDLORDS = st.integers(0, 1)
PICKS = st.integers(0, 99)
CONFLICTS = ("pad.errors.changed", "pad.errors.already_entered")


@dataclass
class Form:
    id: str
    hand: int  # of the real table
    known: int


@dataclass
class Row:
    hand: int
    landlord: int
    stake: int
    counts: bool = True


class Editors(RuleBasedStateMachine):
    def __init__(self, http):
        super().__init__()
        self.pad = Pad(http, "doudizhu")
        self.played = []  # each real hand's landlord
        self.rows = []  # what the pad should hold
        self.terms = {"stake": 1, "name": self.pad.first["terms"]["names"][0]}
        self.seen = dict.fromkeys("ab", self.pad.first)
        self.forms = {}
        self.stored = set()  # the ids that the hall has taken
        self.sent = []  # requests that took effect, of which a copy may still arrive
        self.serial = count(2)

    def counting(self):
        return [row.hand for row in self.rows if row.counts]

    def counting_in(self, pad):
        rows = zip(self.rows, pad["hands"], strict=False)
        return {row.hand for row, hand in rows if not hand["undone"]}

    @rule(editor=EDITORS)
    def poll(self, editor):
        self.seen[editor] = self.pad.read()

    @rule(editor=EDITORS, landlord=LANDLORDS, pick=PICKS)
    def begin(self, editor, landlord, pick):
        """A hand that the editor's copy of the pad lacks: an earlier one, or one just played."""
        seen = self.seen[editor]
        lacking = sorted(set(range(len(self.played) + 1)) - self.counting_in(seen))
        if (hand := lacking[pick % len(lacking)]) == len(self.played):
            self.played.append(landlord)
        self.forms[editor] = Form(f"{editor}{next(self.serial)}", hand, seen["version"])

    @precondition(lambda self: self.forms)
    @rule(pick=PICKS, lost=st.booleans())
    def save(self, pick, lost):
        editor = sorted(self.forms)[pick % len(self.forms)]
        form = self.forms[editor]
        landlord = self.played[form.hand]
        request = partial(self.pad.enter, form.id, landlord_won(landlord), form.known)
        reply = request()
        if "code" not in reply and form.id not in self.stored:
            self.stored.add(form.id)
            self.rows.append(Row(form.hand, landlord, self.terms["stake"]))
            self.sent.append(request)
        if lost:
            return
        if "code" not in reply:
            self.seen[editor] = reply
            del self.forms[editor]
            return
        assert reply["code"] in CONFLICTS
        latest = self.seen[editor] = self.pad.read()
        shown = {
            row.hand
            for row, hand in zip(self.rows, latest["hands"], strict=True)
            if hand["id"] == form.id or (hand["since"] > form.known and not hand["undone"])
        }
        assert shown, "a conflict has something to show"
        if form.hand in shown:
            del self.forms[editor]
        else:
            form.known = latest["version"]

    @precondition(lambda self: any(pad["hands"] for pad in self.seen.values()))
    @rule(editor=EDITORS, pick=PICKS, landlord=st.none() | LANDLORDS)
    def revise(self, editor, pick, landlord):
        """Undo a hand, or with a landlord correct it or put it back. The reply is lost."""
        if not (hands := self.seen[editor]["hands"]):
            return
        hand = hands[pick % len(hands)]
        number, revision = hand["number"], hand["revision"]
        row = self.rows[number - 1]
        if landlord is None:
            request = partial(self.pad.undo, number, revision)
        elif row.counts or row.hand not in self.counting():
            request = partial(self.pad.save, number, landlord_won(landlord), revision)
        else:
            return  # people do not put back a hand that they have entered again
        fresh = self.pad.read()["hands"][number - 1]["revision"] == revision
        reply = request()
        if fresh:
            assert "code" not in reply
            row.counts = landlord is not None
            row.landlord = row.landlord if landlord is None else landlord
            if reply["hands"][number - 1]["revision"] != revision:
                self.sent.append(request)

    @rule(editor=EDITORS, term=st.sampled_from(["stake", "name"]))
    def edit(self, editor, term):
        seen, serial = self.seen[editor]["terms"], next(self.serial)
        if term == "stake":
            old, new = seen["stake"], serial
            request = partial(self.pad.edit, {"stake": old}, stake=new)
        else:
            old, new = seen["names"][0], f"第{serial}位"
            request = partial(self.pad.edit, {"names": {0: old}}, names={0: new})
        assert ("code" not in request()) == (old == self.terms[term])
        if old == self.terms[term]:
            self.terms[term] = new
            self.sent.append(request)

    @precondition(lambda self: self.sent)
    @rule(pick=PICKS)
    def deliver_a_late_copy(self, pick):
        before = self.pad.read()
        self.sent[pick % len(self.sent)]()
        assert self.pad.read() == before

    @invariant()
    def no_hand_counts_twice(self):
        assert len(set(self.counting())) == len(self.counting())

    @invariant()
    def nothing_that_was_accepted_is_lost(self):
        pad = self.pad.read()
        assert [(hand["scores"], not hand["undone"]) for hand in pad["hands"]] == [
            ([row.stake * (3 if seat == row.landlord else -1) for seat in range(4)], row.counts)
            for row in self.rows
        ]
        assert {"stake": pad["stake"], "name": pad["terms"]["names"][0]} == self.terms


def test_two_editors_never_lose_or_double_a_hand(hall, visitor):
    machine = partial(Editors, visitor().http)
    run_state_machine_as_test(machine, settings=settings(max_examples=30, stateful_step_count=40))
