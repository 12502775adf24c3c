"""The word lists that complete a command's arguments."""

from collections.abc import Callable, Iterable, Sequence

from ryf_tui.engine.ground.painting import known_kinds
from ryf_tui.engine.selection import batches_of
from ryf_tui.engine.wording import word
from ryf_tui.games.comandos.commands.proposing import on_line
from ryf_tui.games.comandos.field import Sight, find_weapon, known_ranks, known_skills, known_weapons
from ryf_tui.games.comandos.rules.degrees import DIFFICULTIES
from ryf_tui.games.comandos.sides import sides_in
from ryf_tui.games.comandos.views.board import filters
from ryf_tui.games.comandos.views.roster import skills_of
from ryf_tui.games.comandos.words import SIDES


def vocabulary(sight: Sight, name: str) -> Sequence[str]:
    state = sight.state
    selected = on_line(state, sight.look.selected)[0]
    people = [unit.name for unit in sorted(state.in_order, key=lambda unit: not unit.standing)]
    sides = [word(SIDES, side) for side in sides_in(state)]
    areas = [area.name for area in state.areas]
    weapons = carried = [weapon.label for weapon in known_weapons(sight).values()]
    skills = list(known_skills(sight).values())
    if selected:
        carried = [find_weapon(sight, held.name).label for held in selected.weapons]
        skills = [*skills_of(sight, selected), *skills]
    lists: dict[str, Callable[[], Iterable[str]]] = {
        "people": lambda: people,
        "units": lambda: (*people, *(batch.names[0] for batch in batches_of(state.units)), *sides),
        "sides": lambda: sides,
        "areas": lambda: areas,
        "spots": lambda: (*people, *areas),
        "terrain": lambda: (kind.label for kind in known_kinds(sight)),
        "maps": lambda: (ready.label for ready in sight.content.maps),
        "filters": lambda: filters(state),
        "timers": lambda: (timer.name for timer in state.timers),
        "difficulties": lambda: (difficulty.label for difficulty in DIFFICULTIES),
        "skills": lambda: (skill.label for skill in skills),
        "weapons": lambda: weapons,
        "carried": lambda: carried,
        "ranks": lambda: (rank.label for rank in known_ranks(sight).values()),
        "templates": lambda: (template.label for template in sight.content.templates),
    }
    return list(dict.fromkeys(lists[name]())) if name in lists else []
