"""Acting under suppression, and the orders that change a unit's sums."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.games.ryf1942.field import Field, World, change, now, shielded, take_action, weapon_of
from ryf_tui.games.ryf1942.rules.checks import Term
from ryf_tui.games.ryf1942.rules.wounds import roll_damage, wound
from ryf_tui.games.ryf1942.state import Suppression, Unit


def suppressed_by(world: World, unit: Unit) -> list[Suppression]:
    over = [fire for fire in world.state.suppressions if fire.at == unit.at and fire.by != unit.id]
    return over if over and unit.hp > 0 and not shielded(world, unit) else []


def brave(play: Field, units: Sequence[Unit]) -> list[Unit]:
    """Whoever moves or attacks from a suppressed place takes half a damage roll first.

    Returns those whom it did not fell.
    """
    felled = set()
    for fire in play.state.suppressions:
        if under := [unit for unit in units if fire in suppressed_by(play, now(play, unit))]:
            damage = roll_damage(play, weapon_of(play, fire.weapon).damage).halved()
            play.note(N_("Suppressing fire sweeps {place}"), Tone.WARNING, place=fire.at)
            with play.details():
                felled |= {unit.id for unit in under if wound(play, unit, damage, fire.by).hp <= 0}
    return [now(play, unit) for unit in units if unit.id not in felled]


def step_out(play: Field, unit: Unit) -> Unit | None:
    """Spend a unit's action on an attack. None if suppression fells it first."""
    if not brave(play, [take_action(play, unit)]):
        play.fields.update(success=False, damage=0)
        return None
    return change(play, unit, aim=None)


def order_word(kind: str) -> str:
    words = {"assault": _("assault"), "covering": _("covered"), "exposed": _("covering fire")}
    return (words | {"flank": _("flanking"), "retreat": _("retreat")})[kind]


def attack_terms(world: World, unit: Unit) -> list[Term]:
    bonuses = {order.kind: order.bonus for order in world.state.orders if unit.id in order.units}
    terms = [(order_word("assault"), world.content.value("tactics", "assault_attack"))] * (
        "assault" in bonuses
    )
    return terms + [(order_word(kind), bonus) for kind, bonus in bonuses.items() if kind == "flank"]


def defence_terms(world: World, unit: Unit) -> list[Term]:
    orders = (order for order in world.state.orders if unit.id in order.units and order.kind != "flank")
    return [(order_word(order.kind), order.bonus) for order in orders]
