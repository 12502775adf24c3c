"""Units joining the game, changing and leaving it."""

from collections.abc import Mapping

from ryf_tui.engine import batches
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.pieces import bring_in, change, new_id, put
from ryf_tui.engine.records import replace, without
from ryf_tui.engine.retelling import Several, come_into_sight
from ryf_tui.games.comandos.content import Skill, Template
from ryf_tui.games.comandos.field import Field, adopt, find_rank, find_skill
from ryf_tui.games.comandos.rules import rounds
from ryf_tui.games.comandos.rules.rounds import Rounds
from ryf_tui.games.comandos.rules.routes import stationed
from ryf_tui.games.comandos.rules.weapons import armed_with
from ryf_tui.games.comandos.sides import spelled
from ryf_tui.games.comandos.state import State, Unit
from ryf_tui.games.comandos.words import SIDES

OWNED = "owned"
"""The fact that lists the units of a line which their own seats read, and the whole table does not."""


def tell_owners(play: Field, template: str, units: list[Unit], **facts: object) -> None:
    """Report the GM's bookkeeping on these units, whom the template calls `names`."""
    facts |= {OWNED: units, "names": listed([unit.name for unit in units])}
    play.say(template, Tone.NORMAL, outline="", **facts)


def appearing(play: Field, units: list[Unit]) -> Several:
    """What other sides read of these, in a fight."""
    return come_into_sight(units if play.state.round else ())


def taken_names(state: State) -> set[str]:
    return {fold(name) for name in (*(unit.name for unit in state.units), *SIDES, *SIDES.values())}


def adopted_rank(play: Field, name: str) -> str:
    return adopt(play, find_rank(play, name)) if name else ""


def adopted_skills(play: Field, levels: Mapping[str, int]) -> dict[str, int]:
    return {adopt(play, find_skill(play, name)): level for name, level in levels.items()}


def recruit(play: Field, template: Template) -> Unit:
    unit = Unit(
        id=0,
        name=template.name,
        side=spelled(play.state, template.side),
        rank=adopted_rank(play, template.rank),
        hp=template.hp,
        max_hp=template.hp,
        morale=template.morale,
        max_morale=template.morale,
        skills=adopted_skills(play, template.skills),
    )
    for weapon in reversed(template.weapons):
        unit = armed_with(play, unit, weapon)
    return unit


def enlist(play: Field, model: Unit, name: str, count: int | None = None, place: str = "") -> None:
    """Add one like the model, or a numbered batch. In a fight they roll for initiative at once."""
    names = batches.claim(play, name, count, taken_names(play.state), len(play.state.units))
    units = [replace(model, id=new_id(play), name=each) for each in names]
    if place:
        units = stationed(play.state, units, place)
    bring_in(play, *units)
    tell_owners(
        play, N_("Added {names}: {hp} hit points"), units, hp=model.hp, several=appearing(play, units)
    )
    if play.state.round:
        with play.details():
            rounds.roll_missing(play)


def rename(play: Field, unit: Unit, name: str) -> None:
    if fold(name) in taken_names(play.state) - {fold(unit.name)}:
        raise Refused(_('The name "{name}" is taken.').format(name=name))
    batches.mark_used(play, name)
    renamed = change(play, unit, name=name)
    tell_owners(play, N_("{old} is now called {name}"), [renamed], old=unit, name=renamed)


def teach(play: Field, units: list[Unit], skill: Skill, level: int) -> None:
    name = adopt(play, skill)
    put(play, [replace(unit, skills=unit.skills | {name: level}) for unit in units])
    tell_owners(play, "{names}: {skill} {level}", units, skill=skill, level=level)


def forgetting(unit: Unit, gone: set[int]) -> Unit:
    """The unit with no aim at, or memory of, those who have left the game."""
    if unit.aim and unit.aim.target in gone:
        unit = replace(unit, aim=None)
    if unit.last_shot and unit.last_shot.target in gone:
        unit = replace(unit, last_shot=None)
    return unit


def dismiss(play: Field, units: list[Unit]) -> None:
    """Take units out with all that points at them. If one was acting, the turn passes."""
    gone, state = {unit.id for unit in units}, play.state
    fought = [unit for unit in units if unit.taken or unit.dealt]
    remembered = [replace(unit, skills={}, weapons=(), aim=None, last_shot=None) for unit in fought]
    play.update(
        units=tuple(forgetting(unit, gone) for unit in without(state.units, *units)),
        removed=(*state.removed, *remembered),
        chores=tuple(chore for chore in state.chores if chore.unit not in gone),
        bouts=tuple(bout for bout in state.bouts if not gone.intersection(bout.pair)),
        seen_turn=None if state.seen_turn in gone else state.seen_turn,
    )
    tell_owners(play, N_("Removed {names}"), units)
    if state.turn in gone:
        Rounds(play).advance()
