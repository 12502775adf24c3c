"""Granadas: a Physique roll by the distance, and a scatter on a miss."""

from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.lines import ruler
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import change
from ryf_tui.engine.wording import figure
from ryf_tui.games.ryf1942.content import Weapon
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.battlefield.ground import called, ground_of
from ryf_tui.games.ryf1942.rules.battlefield.places import locate, measure, square_of
from ryf_tui.games.ryf1942.rules.combat.ammunition import use_up
from ryf_tui.games.ryf1942.rules.combat.orders import attack_terms
from ryf_tui.games.ryf1942.rules.combat.suppression import step_out
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, Term, roll_check, table_term, term, throw_of
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast, come_down
from ryf_tui.games.ryf1942.rules.explosives.scatter import land
from ryf_tui.games.ryf1942.rules.turns.actions import insist_free
from ryf_tui.games.ryf1942.state import State, Unit


class Lob(NamedTuple):
    """One throw. `difficulty` is the GM's own, and `through` a row of the table of obstacles."""

    unit: Unit
    weapon: Weapon
    at: str
    metres: float | None = None
    difficulty: int | None = None
    through: str = ""


def lob_difficulty(play: Field, lob: Lob) -> tuple[Term, ...]:
    if lob.difficulty is None:
        label, difficulty = N_("distance"), _by_distance(play, measure(play, lob.unit, lob.at, lob.metres))
    else:
        label, difficulty = N_("GM"), lob.difficulty
    if lob.through:
        return term(label, difficulty), table_term(play, "obstacle", lob.through)
    return (("", difficulty),)


def _by_distance(world: World, metres: float) -> int:
    for row in world.content.rows("throw").values():
        up_to, difficulty = row.values
        if metres <= up_to:
            return int(difficulty)
    message = _("The book gives no difficulty for a throw of {m} m. Give vs=N.")
    raise Refused(message.format(m=figure(metres)), option="vs")


def opening_on_the_way(state: State, unit: Unit, at: str) -> bool:
    """Whether a straight throw would pass through a window or a doorway, which the book makes harder."""
    start, end = square_of(state, unit.at), locate(state, at)
    if not (state.house.ground and start and end):
        return False
    kinds = (ground_of(state).at(squares[0]) for squares in ruler(start, end) if len(squares) == 1)
    return any(kind.shuts_to or fold(kind.name) == "window" for kind in kinds)


def lob_check(play: Field, lob: Lob, given: Given) -> Check:
    throw = throw_of(play, lob.unit, "F").plus(*attack_terms(play, lob.unit), given.term)
    return Check(throw, lob_difficulty(play, lob))


def allow_dodging(play: Field, weapon: Weapon, units: Sequence[Unit]) -> Sequence[Unit]:
    """Whoever has had neither turn nor action this round may give up the turn to get clear."""
    if units and weapon.kind != "grenade":
        play.forbid(_("Only a fragmentation grenade can be dodged."))
    dodgers = [unit for unit in units if unit.standing] or units
    for unit in dodgers:
        insist_free(play, unit)
        if play.state.round and unit.had_turn == play.state.round:
            play.forbid(_("{who} has had a turn this round, and cannot get clear.").format(who=unit.name))
    return dodgers


def throw_grenade(play: Field, lob: Lob, given: Given, dodging: Sequence[Unit] = ()) -> None:
    lob_difficulty(play, lob)  # a throw that has none is refused before anything is spent
    dodgers = allow_dodging(play, lob.weapon, dodging)
    if not (unit := step_out(play, lob.unit)):
        return
    use_up(play, unit, lob.weapon)
    result = roll_check(play, lob_check(play, lob._replace(unit=unit), given), given)
    play.say(
        N_("{who} throws at {place} ({weapon}): {sum}: {verdict}"),
        outline=N_("{who} throws at {place} ({weapon})"),
        who=unit,
        place=called(play.state, lob.at),
        weapon=lob.weapon,
        **result.facts(N_("on target"), N_("off target")),
    )
    blast = Blast(lob.weapon, land(play, lob.at, on_target=result.success), unit.id, result.critical)
    clear = [dodger for dodger in dodgers if blast.reaches(play, dodger)]
    with play.details():
        for dodger in clear:
            change(play, dodger, had_turn=play.state.round, acted=play.state.round, aim=None)
            play.announce(N_("{who} gives up the turn to get clear"), who=dodger)
    damage = come_down(play, blast._replace(clear=[dodger.id for dodger in clear], given=given.damages))
    play.fields["damage"] = damage if result.success else 0
