"""What a rule and a view are handed, and finding in it the weapons, ranks and skills that a save names."""

from collections.abc import Iterable

from ryf_tui.engine import pieces
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, pick_row
from ryf_tui.engine.pieces import Row, keep_copy
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import replace
from ryf_tui.engine.view import Scene
from ryf_tui.games.comandos.content import Content, Rank, Skill, Weapon
from ryf_tui.games.comandos.skills import BUILT_IN
from ryf_tui.games.comandos.state import State, Unit

Field = Play[State, Content]
Sight = Scene[State, Content]
World = pieces.World[State, Content]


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


def adopt(play: Field, row: Weapon | Rank | Skill) -> str:
    """The name by which the save refers to a row. A home-made one is copied in."""
    if row.homemade:
        keep_copy(play, row)
    if isinstance(row, Weapon):
        adopt(play, find_skill(play, row.skill))
    return row.name
