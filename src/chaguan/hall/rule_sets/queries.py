"""Each user's saved sets of house rules."""

import json
from itertools import count

from sqlalchemy import Connection, delete, insert, select, update

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.names import NICKNAME_MOST
from chaguan.hall.rule_sets.errors import RuleSetRefusal
from chaguan.hall.rule_sets.models import MOST_SETS, StoredRuleSet
from chaguan.hall.store.schema import rule_sets
from chaguan.hall.store.users import lock_user


def of_user(connection: Connection, user_id: str) -> list[StoredRuleSet]:
    """By game and name."""
    rows = connection.execute(select(rule_sets).where(rule_sets.c.user_id == user_id))
    found = [StoredRuleSet(row.id, row.game, row.name, json.loads(row.rules)) for row in rows]
    return sorted(found, key=lambda each: (each.game, each.name))


def save(connection: Connection, user_id: str, new: StoredRuleSet, replaces: str | None) -> None:
    if not lock_user(connection, user_id):
        raise ChaguanError(Refusal.NO_SESSION)
    own = of_user(connection, user_id)
    old = next((each for each in own if (each.game, each.name) == (new.game, new.name)), None)
    if old and old.rules == new.rules:
        return  # asked again, as the reply was lost
    if old and old.id != replaces:
        raise ChaguanError(RuleSetRefusal.NAME_TAKEN, name=new.name)
    if old:
        remove(connection, user_id, old.id)
    elif len(own) >= MOST_SETS:
        raise ChaguanError(RuleSetRefusal.TOO_MANY, most=MOST_SETS)
    row = {"id": new.id, "user_id": user_id, "game": new.game, "name": new.name}
    connection.execute(insert(rule_sets), row | {"rules": json.dumps(new.rules)})


def remove(connection: Connection, user_id: str, set_id: str) -> None:
    connection.execute(
        delete(rule_sets).where(rule_sets.c.user_id == user_id, rule_sets.c.id == set_id)
    )


def remove_all(connection: Connection, user_id: str) -> None:
    connection.execute(delete(rule_sets).where(rule_sets.c.user_id == user_id))


def transfer(connection: Connection, guest_id: str, account_id: str) -> None:
    """Nothing is lost, even past the limit: where a name has other rules, it gains a number."""
    lock_user(connection, account_id)
    kept = {(each.game, each.name): each.rules for each in of_user(connection, account_id)}
    for each in of_user(connection, guest_id):
        name, numbers = each.name, count(2)
        while kept.get((each.game, name), each.rules) != each.rules:
            suffix = f" {next(numbers)}"
            name = each.name[: NICKNAME_MOST - len(suffix)].rstrip() + suffix
        if (each.game, name) not in kept:
            kept[each.game, name] = each.rules
            moved = update(rule_sets).where(rule_sets.c.id == each.id)
            connection.execute(moved.values(user_id=account_id, name=name))
