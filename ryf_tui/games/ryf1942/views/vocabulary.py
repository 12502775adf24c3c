"""The word lists that complete a command's arguments."""

from collections.abc import Callable, Iterable, Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import Named
from ryf_tui.games.ryf1942.commands.events import event_label
from ryf_tui.games.ryf1942.commands.params import SIDE
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.content import DIRECT_FIRE, PLANTED, SCREENS, THROWN
from ryf_tui.games.ryf1942.field import Sight, known_models, known_weapons
from ryf_tui.games.ryf1942.rules.battlefield.ground import short_name
from ryf_tui.games.ryf1942.rules.battlefield.terrain import known_kinds
from ryf_tui.games.ryf1942.rules.combat import guns
from ryf_tui.games.ryf1942.rules.explosives.fires import alight_ids
from ryf_tui.games.ryf1942.rules.explosives.smoke import timer_label
from ryf_tui.games.ryf1942.rules.turns.initiative import line_name
from ryf_tui.games.ryf1942.skills import ATTRIBUTES, SKILLS
from ryf_tui.games.ryf1942.state import State, Vehicle


def _labels(rows: Iterable[Named]) -> list[str]:
    return [row.label for row in rows]


def _carried(sight: Sight) -> list[str]:
    try:
        return [
            gun.name
            for unit in select_units(sight.state, sight.look.subject)[:50]
            for gun in guns.within_reach(sight, unit)
        ]
    except Refused:
        return _labels(known_weapons(sight, DIRECT_FIRE))


def _people(state: State) -> list[str]:
    return [unit.name for unit in sorted(state.in_order, key=lambda unit: unit.dead)]


def _groups(state: State) -> list[str]:
    return [*SIDE.choice_words, *(f"@{short_name(state, unit.at)}" for unit in state.units if unit.at)]


def _selectors(state: State, vehicles: Iterable[Vehicle] = ()) -> list[str]:
    """Squads and those who stand alone come first, as they do in the roster."""
    lines = (unit.squad or unit.name for unit in state.in_order if not unit.dead)
    return [*lines, *(vehicle.name for vehicle in vehicles), *_people(state), *_groups(state)]


def vocabulary(sight: Sight, name: str) -> Sequence[str]:
    state, content = sight.state, sight.content

    def weapons(*kinds: str) -> list[str]:
        return _labels(known_weapons(sight, kinds))

    lists: dict[str, Callable[[], Iterable[str]]] = {
        "people": lambda: _people(state),
        "units": lambda: _selectors(state),
        "targets": lambda: _selectors(state, state.fielded),
        "squads": lambda: (unit.squad for unit in state.in_order if unit.squad),
        "vehicles": lambda: (vehicle.name for vehicle in state.vehicles),
        "filters": lambda: _groups(state),
        "places": lambda: state.places,
        "spots": lambda: (*_selectors(state, state.fielded), *state.places),
        "terrain": lambda: _labels(content.terrain if sight.look.players else known_kinds(sight)),
        "burning": lambda: (
            *(u.name for u in state.units if u.id in alight_ids(state)),
            *(short_name(state, p) for f in state.fires for p in f.ground),
        ),
        "mined": lambda: (charge.at for charge in state.charges),
        "timers": lambda: map(timer_label, state.timers),
        "countdowns": lambda: (*map(timer_label, state.timers), *map(event_label, state.cues)),
        "reserves": lambda: (
            *map(line_name, state.held_back),
            *(u.name for u in state.reserves),
        ),
        "objectives": lambda: (objective.name for objective in state.objectives),
        "carried": lambda: _carried(sight),
        "weapons": weapons,
        "fires": lambda: weapons("flamethrower", "incendiary"),
        "screens": lambda: weapons(*SCREENS),
        "thrown": lambda: weapons(*THROWN),
        "planted": lambda: weapons(*PLANTED),
        "blades": lambda: (*weapons("melee"), _("bare hands")),
        "skills": lambda: (ability.label for ability in (*SKILLS, *ATTRIBUTES)),
        "models": lambda: _labels(known_models(sight)),
    }
    return list(dict.fromkeys(lists[name]() if name in lists else _labels(getattr(content, name))))
