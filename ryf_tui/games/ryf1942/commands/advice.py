"""What a form says, and offers in its place, when it has nothing sensible to propose."""

from collections.abc import Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import quote
from ryf_tui.games.ryf1942.commands.form_defaults import Known, actors
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Sight, World, shielded
from ryf_tui.games.ryf1942.rules.battlefield.places import distance, square_of
from ryf_tui.games.ryf1942.rules.combat.prospects import is_foe
from ryf_tui.games.ryf1942.rules.combat.shots import LEAST_CHANCE
from ryf_tui.games.ryf1942.rules.dice.checks import Check
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.rules.explosives.blast_odds import friends_caught
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast
from ryf_tui.games.ryf1942.rules.turns.actions import why_unable
from ryf_tui.games.ryf1942.state import Landing, Unit


def _actors(sight: Sight, known: Known) -> str:
    return quote(known.get("units") or known.get("unit") or sight.look.subject)


def wait_instead(world: World, units: Sequence[Unit], reason: str) -> Refused:
    """Out of their turn there is nothing to offer, and the form is left to the GM."""
    state = world.state
    if not any(member.id == state.turn for member in state.squad_of(units[0])):
        return Refused(reason)
    return Refused(_("{reason} Enter: pass the turn.").format(reason=reason), remedy="next", instead=True)


def if_all_are_down(sight: Sight, known: Known) -> Refused | None:
    units = actors(sight, known)
    return None if units[0].standing else wait_instead(sight, units, why_unable(units[0]))


def attack_instead(sight: Sight, known: Known, reason: str) -> Refused:
    if down := if_all_are_down(sight, known):
        return down
    message = _("{reason} Enter: attack.").format(reason=reason)
    return Refused(message, remedy=f"attack {_actors(sight, known)}", instead=True)


def move_instead(sight: Sight, known: Known, reason: str, place: str = "") -> Refused:
    if down := if_all_are_down(sight, known):
        return down
    message = _("{reason} Enter: move.").format(reason=reason)
    remedy = f"move {_actors(sight, known)} {quote(place) if place else ''}"
    return Refused(message, remedy=remedy.strip(), instead=True)


def rule_out_if_hopeless(sight: Sight, known: Known, unit: Unit, check: Check) -> None:
    """Unless the GM has given a modifier, or the player's total."""
    if "mod" not in known and "rolled" not in known and chances(check).success < LEAST_CHANCE:
        raise attack_instead(sight, known, _("{who} has under 1% to succeed at that.").format(who=unit.name))


def is_aimed(sight: Sight, known: Known, field: str, unit: Unit) -> bool:
    """Whether the GM has said where, by typing or with the map's cursor."""
    return field in known or sight.look.square not in ("", unit.at)


def foes_in_view(sight: Sight, unit: Unit) -> list[Unit]:
    standing = (other for other in sight.state.in_order if other.standing and not other.hidden)
    return [other for other in standing if is_foe(unit, other) and not shielded(sight, other)]


def places_in_reach(sight: Sight, unit: Unit, picks: Sequence[Pick], reach_m: float) -> list[str]:
    """The picks on the map, and then the enemy's other places: the nearest first, and the unmeasured last."""
    state = sight.state
    foes = (
        foe
        for foe in foes_in_view(sight, unit)
        if not (square_of(state, foe.at) and square_of(state, unit.at))
    )
    one_at_each = {foe.at: foe for foe in reversed(list(foes))}
    ranges = {at: distance(state, unit, foe) for at, foe in reversed(one_at_each.items())}
    measured = sorted((m, at) for at, m in ranges.items() if m is not None and m <= reach_m)
    unmeasured = [at for at, metres in ranges.items() if metres is None]
    return [*(pick.values["at"] for pick in picks), *(at for _m, at in measured), *unmeasured]


def safe_place(sight: Sight, known: Known, unit: Unit, weapon: Weapon, places: Sequence[str]) -> str:
    """The first at which the blast would catch none of the unit's own side."""
    if not places:
        reason = _("No enemy is within reach of {who}'s {weapon}.")
        raise attack_instead(sight, known, reason.format(who=unit.name, weapon=weapon.label))
    for at in places:
        if not friends_caught(sight, unit, Blast(weapon, Landing(at))):
            return at
    reason = _("Wherever it reaches an enemy, {who}'s {weapon} would catch their own side too.")
    raise attack_instead(sight, known, reason.format(who=unit.name, weapon=weapon.label))
