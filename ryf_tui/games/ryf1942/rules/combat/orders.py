"""Estrategias de combate: the officers' orders, and what they add to a unit's sums."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import Text, Words
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.characters.traits import rank_bonus
from ryf_tui.games.ryf1942.rules.dice.checks import Term, term
from ryf_tui.games.ryf1942.rules.turns.actions import why_unable
from ryf_tui.games.ryf1942.state import Order, OrderKind, Unit

_WORDS = {
    "assault": N_("assault"),
    "covering": N_("covered"),
    "exposed": N_("covering fire"),
    "flank": N_("flanking"),
    "retreat": N_("retreat"),
}


def order_word(kind: str) -> str:
    return _(_WORDS[kind])


def order_bonus(world: World, officer: Unit, kind: OrderKind, quadrants: int = 2) -> int:
    """Flanking gives its bonus for each firing quadrant after the first. Rank is no help to those who give cover."""
    bonus = world.content.value("tactics", kind)
    if kind == "exposed":
        return bonus
    if kind == "flank":
        bonus *= quadrants - 1
    return bonus + rank_bonus(world, officer)


def give_order(
    play: Field, officer: Unit, kind: OrderKind, units: Sequence[Unit], called: Text, quadrants: int = 2
) -> None:
    """It takes the place of an earlier order of its kind. Nobody both assaults and retreats."""
    play.object_to(why_unable(officer))
    ids = tuple(unit.id for unit in units)
    rivals = ("assault", "retreat") if kind in ("assault", "retreat") else (kind,)
    standing = []
    for old in play.state.orders:
        if old.kind in rivals:
            old = replace(old, units=tuple(id_ for id_ in old.units if id_ not in ids))
        if old.units:
            standing.append(old)
    order = Order(kind, officer.id, ids, order_bonus(play, officer, kind, quadrants), play.state.round)
    play.update(orders=(*standing, order))
    play.note(
        N_("{who} orders {units}: {effect}"),
        Tone.ACCENT,
        who=officer,
        units=called,
        effect=Words(effect, play, order),
    )


def effect(world: World, given: Order) -> str:
    what = {"flank": _("attack"), "covering": _("cover"), "exposed": _("cover")}.get(given.kind, _("defence"))
    text = f"{order_word(given.kind)}, {given.bonus:+} {what}"
    penalty = world.content.value("tactics", "assault_attack")
    return f"{text}, {penalty:+} {_('attack')}" if given.kind == "assault" else text


def lapse(play: Field, units: Sequence[Unit]) -> None:
    """Orders and suppression last until the next turn of whoever began them."""
    state = play.state
    if state.orders or state.suppressions:
        ids = {unit.id for unit in units}
        play.update(
            orders=tuple(given for given in state.orders if given.officer not in ids),
            suppressions=tuple(fire for fire in state.suppressions if fire.by not in ids),
        )


def attack_terms(world: World, unit: Unit) -> list[Term]:
    if not world.state.orders:
        return []
    bonuses = {order.kind: order.bonus for order in world.state.orders if unit.id in order.units}
    terms = []
    if "assault" in bonuses:
        terms.append(term(_WORDS["assault"], world.content.value("tactics", "assault_attack")))
    if "flank" in bonuses:
        terms.append(term(_WORDS["flank"], bonuses["flank"]))
    return terms


def defence_terms(world: World, unit: Unit) -> list[Term]:
    if not world.state.orders:
        return []
    orders = (order for order in world.state.orders if unit.id in order.units and order.kind != "flank")
    return [term(_WORDS[order.kind], order.bonus) for order in orders]
