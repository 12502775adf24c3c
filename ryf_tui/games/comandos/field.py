"""What a rule and a view are handed, and finding in it the weapons, ranks and skills that a save names."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from ryf_tui.engine import pieces
from ryf_tui.engine.crowds import for_each, remembered
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import Row, keep_copy
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import HasId, Named, replace
from ryf_tui.engine.shelves import find_row
from ryf_tui.engine.view import Scene
from ryf_tui.games.comandos.content import Content, Rank, Skill, Weapon
from ryf_tui.games.comandos.skills import BUILT_IN
from ryf_tui.games.comandos.state import State, Unit

Field = Play[State, Content]
Sight = Scene[State, Content]
World = pieces.World[State, Content]


R = TypeVar("R")


def for_each_unit(play: Field, units: Iterable[Unit], rule: Callable[[Unit], R]) -> list[R]:
    """For a rule that touches no unit but the one that it is given, with that one's chores and brawls."""
    before = play.state

    def concerned(unit: Unit) -> dict[str, Sequence[HasId]]:
        return {"units": [unit], "chores": before.chores_of(unit), "bouts": before.bouts_of(unit)}

    return for_each(play, units, rule, concerned)


@remembered
def _merged(*shelves: Iterable[Named]) -> dict[str, Any]:
    """The save's own rows come last and so win: a game plays the same on any machine."""
    return {fold(row.name): row for shelf in shelves for row in shelf}


@remembered
def _skills(shipped: tuple[Skill, ...], own: tuple[Skill, ...]) -> dict[str, Skill]:
    known = {fold(skill.name): skill for skill in (*BUILT_IN, *shipped, *own)}
    # The rules call these by name, so a file may change their traits and nothing else.
    for skill in BUILT_IN:
        if (row := known[fold(skill.name)]) is not skill:
            known[fold(skill.name)] = replace(row, name=skill.name, es=skill.es, aliases=skill.aliases)
    return known


@remembered
def _rows(known: Mapping[str, Named]) -> tuple[Any, ...]:
    return tuple(known.values())


def known_weapons(world: World) -> dict[str, Weapon]:
    return _merged(world.content.weapons, world.state.weapons)


def known_ranks(world: World) -> dict[str, Rank]:
    return _merged(world.content.ranks, world.state.ranks)


def known_skills(world: World) -> dict[str, Skill]:
    return _skills(world.content.skills, world.state.skills)


def _find(known: dict[str, Row], typed: str, what: str) -> Row:
    return known.get(fold(typed)) or find_row(typed, _rows(known), what)


def find_weapon(world: World, typed: str) -> Weapon:
    return _find(known_weapons(world), typed, _("weapon"))


def find_rank(world: World, typed: str) -> Rank:
    return _find(known_ranks(world), typed, _("rank"))


def find_skill(world: World, typed: str) -> Skill:
    return _find(known_skills(world), typed, _("skill"))


def rank_of(world: World, unit: Unit) -> Rank | None:
    return find_rank(world, unit.rank) if unit.rank else None


def adopt(play: Field, row: Weapon | Rank | Skill) -> str:
    """The name by which the save refers to a row. A home-made one is copied in."""
    own = {Weapon: play.state.weapons, Rank: play.state.ranks, Skill: play.state.skills}[type(row)]
    if row.homemade and _merged(own).get(fold(row.name)) != row:
        keep_copy(play, row)
    if isinstance(row, Weapon):
        adopt(play, find_skill(play, row.skill))
    return row.name
