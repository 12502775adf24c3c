"""What every rule needs: the pieces and their names, reports in confidence, and the d6 tables."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ryf_tui.engine.crowds import for_each, remembered
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import World as AnyWorld
from ryf_tui.engine.pieces import keep_copy
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import Record, replace
from ryf_tui.engine.view import Scene
from ryf_tui.games.warmachine.content import Content, Place, Table
from ryf_tui.games.warmachine.forces import Army, Faction, Unit
from ryf_tui.games.warmachine.state import State

Umpire = Play[State, Content]
Sight = Scene[State, Content]
World = AnyWorld[State, Content]
Piece = Faction | Army | Unit


class Readers(Record, frozen=True):
    """Among the facts of a report: the factions that read it, whoever's pieces it names."""

    factions: tuple[str, ...]
    alone: bool = False
    """Nobody else reads it, even if those factions are open to the players' screen."""


def confide(
    play: Umpire, factions: Iterable[str], template: str, tone: Tone = Tone.NORMAL, /, **facts: Any
) -> None:
    """Report to the umpire and to these factions alone. If there is an `outline`, they read that."""
    play.say(template, tone, readers=Readers(tuple(factions), alone=True), **facts)


def pieces(state: State) -> tuple[Piece, ...]:
    return (*state.factions, *state.armies, *state.units)


def numbered(name: str) -> Iterator[str]:
    """The name itself, and then with each number from 2."""
    yield name
    for number in itertools.count(2):
        yield f"{name[:55]} {number}"


def unused_name(state: State, name: str) -> str:
    """The name itself, or with the first number that is free."""
    taken = {fold(piece.name) for piece in pieces(state)}
    return next(option for option in numbered(name) if fold(option) not in taken)


def claim_name(state: State, name: str, owner: Piece | None = None) -> str:
    if any(fold(piece.name) == fold(name) and piece != owner for piece in pieces(state)):
        raise Refused(_("The name {name} is taken.").format(name=name))
    return name


def change_place(play: Umpire, place: Place, /, **changes: Any) -> None:
    play.update(places=tuple(replace(p, **changes) if p.name == place.name else p for p in play.state.places))


def for_each_unit(play: Umpire, units: Iterable[Unit], rule: Callable[[Unit], object]) -> None:
    """For a rule that reads and changes no unit but the one that it is given."""
    for_each(play, units, rule, lambda unit: {"units": [unit]})


@remembered
def _tables_by_name(shipped: tuple[Table, ...], own: tuple[Table, ...]) -> dict[str, Table]:
    return {fold(table.name): table for table in (*shipped, *own)}


@remembered
def _spanish_faces(tables: dict[str, Table]) -> dict[str, str]:
    faces = [face for found in tables.values() for face in found.faces]
    return {face.name: face.es for face in faces} | {face.solo: face.solo_es for face in faces}


def known_tables(world: World) -> dict[str, Table]:
    return _tables_by_name(world.content.tables, world.state.tables)


def table(play: Umpire, name: str) -> Table:
    """A home-made table is copied into the save the first time that it is rolled on."""
    found = known_tables(play)[fold(name)]
    if found.homemade:
        keep_copy(play, found)
    return found


def face_word(world: World, name: str) -> str:
    """An ability or a prosthesis, in the language in force."""
    return local(name, _spanish_faces(known_tables(world)).get(name, ""))
