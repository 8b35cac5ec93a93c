"""The caller's saved sets of house rules. Each request answers with all of them."""

from fastapi import APIRouter

from chaguan.core.errors import ChaguanError
from chaguan.core.registry import game_class
from chaguan.hall.api.dependencies import Address, Caller, TheHall
from chaguan.hall.common import names
from chaguan.hall.common.keys import new_key
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key
from chaguan.hall.rule_sets import queries
from chaguan.hall.rule_sets.errors import RuleSetRefusal
from chaguan.hall.rule_sets.messages import NewRuleSet, RuleSet
from chaguan.hall.rule_sets.models import StoredRuleSet

CHANGES = Limit("rule-sets", 300, 60)  # an address

router = APIRouter(prefix="/api/me/rule-sets", tags=["rule sets"])


@router.get("")
async def list_rule_sets(hall: TheHall, session: Caller) -> list[RuleSet]:
    found = await hall.database.read(queries.of_user, session.user.id)
    return [RuleSet.from_stored(each) for each in found]


@router.post("")
async def save_rule_set(
    new: NewRuleSet, hall: TheHall, session: Caller, address: Address
) -> list[RuleSet]:
    """A name that has other rules is refused, unless ``replaces`` is their id."""
    await hall.limits.spend(CHANGES, address)
    try:
        name = names.nickname(new.name)
    except ChaguanError as error:
        raise ChaguanError(RuleSetRefusal.NAME, **error.arguments) from None
    rules = game_class(new.game).house_rules.parse(new.rules).settings()
    stored = StoredRuleSet(new_key(), new.game, name, rules)
    await hall.database.write(queries.save, session.user.id, stored, new.replaces)
    return await list_rule_sets(hall, session)


@router.delete("/{id}")
async def delete_rule_set(
    id: Key, hall: TheHall, session: Caller, address: Address
) -> list[RuleSet]:
    await hall.limits.spend(CHANGES, address)
    await hall.database.write(queries.remove, session.user.id, id)
    return await list_rule_sets(hall, session)
