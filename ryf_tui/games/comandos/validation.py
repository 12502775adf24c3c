"""What a file's types cannot say: that its names and ids refer to things that exist."""

from collections.abc import Iterable
from functools import partial

from ryf_tui.engine.audit import Audit, row_key
from ryf_tui.engine.crowds import filed
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.ground.checks import grow_to_rows, settled_area, settled_plan
from ryf_tui.engine.ground.layout import tracts
from ryf_tui.engine.ground.maps import audit_ground
from ryf_tui.engine.ground.reading import read_square
from ryf_tui.engine.names import new_name
from ryf_tui.engine.pieces import counted_past, put
from ryf_tui.engine.records import replace
from ryf_tui.games.comandos.commands.places import MAPPER, known_place
from ryf_tui.games.comandos.commands.weapons import for_a_file
from ryf_tui.games.comandos.content import Content, Weapon
from ryf_tui.games.comandos.field import Field, adopt, find_weapon
from ryf_tui.games.comandos.rules.degrees import find_difficulty
from ryf_tui.games.comandos.rules.roster import adopted_rank, adopted_skills, forgetting, recruit
from ryf_tui.games.comandos.rules.rounds import initiative_roll
from ryf_tui.games.comandos.rules.routes import stationed
from ryf_tui.games.comandos.rules.weapons import faults_of, fitted
from ryf_tui.games.comandos.sides import spelled
from ryf_tui.games.comandos.state import State, Unit


def _audit_weapons(found: Audit, play: Field, weapons: Iterable[Weapon]) -> None:
    for weapon in weapons:
        found.mistakes += [f"{row_key('weapons', weapon)}.{fault}" for fault in faults_of(play, weapon)]


def _settled_unit(found: Audit, play: Field, unit: Unit) -> Unit:
    where = row_key("units", unit)
    with found.noting(f"{where}.name"):
        unit = replace(unit, name=new_name(unit.name))
    with found.noting(f"{where}.side"):
        unit = replace(unit, side=spelled(play.state, unit.side))
    if unit.at:
        with found.noting(f"{where}.at"):
            unit = replace(
                unit, at=known_place(play.state, unit.at) or square_name(*read_square(play.state, unit.at))
            )
    with found.noting(f"{where}.rank"):
        unit = replace(unit, rank=adopted_rank(play, unit.rank))
    with found.noting(f"{where}.skills"):
        unit = replace(unit, skills=adopted_skills(play, unit.skills))
    with found.noting(f"{where}.weapons"):
        unit = replace(unit, weapons=tuple(fitted(play, held) for held in unit.weapons))
        for held in unit.weapons:
            adopt(play, find_weapon(play, held.name))
        found.unique(f"{where}.weapons", [held.name for held in unit.weapons])
    if unit.last_shot:
        with found.noting(f"{where}.last_shot"):
            find_difficulty(unit.last_shot.difficulty)
    return replace(
        unit,
        max_hp=max(unit.hp, unit.max_hp),
        max_morale=max(unit.morale, unit.max_morale),
        had_turn=min(unit.had_turn, play.state.round),
        acted=min(unit.acted, play.state.round),
        moved=unit.moved if unit.moved[0] <= play.state.round else (0, 0),
    )


def _without_the_missing(state: State) -> State:
    """A unit deleted by hand takes its turn, its reload, its brawls and the aims at it along."""
    ids = {unit.id for unit in state.units}
    standing = {unit.id for unit in state.units if unit.standing}
    gone = {known.target for unit in state.units for known in (unit.aim, unit.last_shot) if known} - ids
    carried = {(unit.id, held.name) for unit in state.units for held in unit.weapons}
    return replace(
        state,
        units=tuple(forgetting(unit, gone) for unit in state.units),
        turn=state.turn if state.turn in ids and state.round else None,
        seen_turn=state.seen_turn if state.seen_turn in ids and state.round else None,
        chores=tuple(chore for chore in state.chores if (chore.unit, chore.weapon) in carried),
        bouts=tuple(bout for bout in state.bouts if len(standing.intersection(bout.pair)) == 2),
    )


def _settle_map(found: Audit, play: Field) -> None:
    terrain = tuple(settled_plan(found, play, plan) for plan in play.state.terrain)
    play.update(terrain=terrain)
    if not found.mistakes:
        grow_to_rows(play)
    areas = found.each("areas", play.state.areas, partial(settled_area, play.state))
    found.unique_names("areas", [area.name for area in areas])
    if areas != play.state.areas:
        play.update(areas=areas)


def _spread_over_areas(play: Field) -> None:
    """A hand edit may have put a unit at an area by its name."""
    names = tracts(play.state.areas)
    for name, units in filed(play.state.units, lambda unit: [unit.at] if unit.at in names else []).items():
        put(play, stationed(play.state, units, name))


def settle(state: State, content: Content) -> State:
    found, play = Audit(), Field.scratch(state, content)
    _settle_map(found, play)
    _audit_weapons(found, play, state.weapons)
    with found.noting("house.initiative"):
        initiative_roll(state.house.initiative)
    play.update(units=tuple(_settled_unit(found, play, unit) for unit in state.units))
    with found.noting("chores.weapon"):
        play.update(chores=tuple(replace(c, weapon=find_weapon(play, c.weapon).name) for c in state.chores))
    ids = [item.id for items in (state.units, state.chores, state.timers, state.bouts) for item in items]
    found.unique("id", ids)
    found.unique_names("units.name", [unit.name for unit in play.state.units])
    found.finish()
    _spread_over_areas(play)
    return _without_the_missing(counted_past(play.state, ids))


def audit(part: Content, whole: Content) -> list[str]:
    # Unmarked rows are not copied into the trial game, which would grow with every template.
    shelves = {name: for_a_file(getattr(whole, name)) for name in ("weapons", "ranks", "skills")}
    found, play = Audit(), Field.scratch(State(), replace(whole, **shelves))
    _audit_weapons(found, play, part.weapons)
    for template in part.templates:
        with found.noting(row_key("templates", template)):
            recruit(play, template)
    audit_ground(MAPPER, found, part, lambda: Field.scratch(State(), whole))
    return found.mistakes
