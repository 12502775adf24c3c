"""The small steps that every rule takes on a `Play`, and finding the rows that a save refers to."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, pick_row
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import Named, by_id, replace, swap
from ryf_tui.engine.view import Scene
from ryf_tui.games.comandos.content import Content, Rank, Skill, Weapon
from ryf_tui.games.comandos.skills import BUILT_IN
from ryf_tui.games.comandos.state import Held, State, Unit

Field = Play[State, Content]
Sight = Scene[State, Content]
Row = TypeVar("Row", bound=Named)


class World(Protocol):
    """A `Field` or a `Sight`: enough to ask a question of the game."""

    @property
    def state(self) -> State: ...

    @property
    def content(self) -> Content: ...


def now(world: World, unit: Unit) -> Unit:
    """The unit after whatever has happened to it."""
    return by_id(world.state.units, unit.id) or unit


def put(play: Field, units: Iterable[Unit]) -> None:
    play.update(units=swap(play.state.units, *units))


def change(play: Field, unit: Unit, **changes: object) -> Unit:
    changed = replace(now(play, unit), **changes)
    put(play, [changed])
    return changed


def change_held(play: Field, unit: Unit, name: str, **changes: object) -> None:
    weapons = tuple(
        replace(held, **changes) if held.name == name else held for held in now(play, unit).weapons
    )
    change(play, unit, weapons=weapons)


def _merged(*shelves: Iterable[Row]) -> dict[str, Row]:
    """The save's own rows come last and so win: a game plays the same on any machine."""
    return {fold(row.name): row for shelf in shelves for row in shelf}


def known_weapons(world: World) -> dict[str, Weapon]:
    return _merged(world.content.weapons, world.state.weapons)


def known_ranks(world: World) -> dict[str, Rank]:
    return _merged(world.content.ranks, world.state.ranks)


def known_skills(world: World) -> dict[str, Skill]:
    known = _merged(BUILT_IN, world.content.skills, world.state.skills)
    # The rules call these by name, so a file may change their traits and nothing else.
    for skill in BUILT_IN:
        if (row := known[fold(skill.name)]) is not skill:
            known[fold(skill.name)] = replace(row, name=skill.name, es=skill.es, aliases=skill.aliases)
    return known


def find_weapon(world: World, typed: str) -> Weapon:
    known = known_weapons(world)
    return known.get(fold(typed)) or pick_row(typed, known.values(), _("weapon"))


def find_rank(world: World, typed: str) -> Rank:
    known = known_ranks(world)
    return known.get(fold(typed)) or pick_row(typed, known.values(), _("rank"))


def find_skill(world: World, typed: str) -> Skill:
    known = known_skills(world)
    return known.get(fold(typed)) or pick_row(typed, known.values(), _("skill"))


def rank_of(world: World, unit: Unit) -> Rank | None:
    return find_rank(world, unit.rank) if unit.rank else None


def jam_factor(world: World, held: Held) -> int:
    return find_weapon(world, held.name).jam + held.dirt


def store(play: Field, row: Weapon | Rank | Skill) -> None:
    """Put a row in the save, in the place of any of the same name."""
    shelf = "weapons" if isinstance(row, Weapon) else "ranks" if isinstance(row, Rank) else "skills"
    rows = getattr(play.state, shelf)
    if row not in rows:
        play.update(**{shelf: tuple(_merged(rows, [row]).values())})


def adopt(play: Field, row: Weapon | Rank | Skill) -> str:
    """The name by which the save refers to a row. A home-made one is copied in."""
    if row.homemade:
        store(play, row)
    if isinstance(row, Weapon):
        adopt(play, find_skill(play, row.skill))
    return row.name
