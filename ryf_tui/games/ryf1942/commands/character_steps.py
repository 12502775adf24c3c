"""The form for a new character: its steps, and figures that keep it legal while some are typed over."""

from collections.abc import Mapping
from itertools import count

from ryf_tui.engine.commands import Step
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import fold
from ryf_tui.engine.pieces import named
from ryf_tui.games.ryf1942.commands.form_defaults import Known
from ryf_tui.games.ryf1942.content import READY_PARTY, CharacterClass, Spec
from ryf_tui.games.ryf1942.field import World
from ryf_tui.games.ryf1942.rules.characters.creation import ATTRIBUTE_RANGE, MOST_IN_A_SKILL
from ryf_tui.games.ryf1942.rules.turns.naming import taken_names
from ryf_tui.games.ryf1942.skills import ATTRIBUTES, SKILLS

STEPS = (
    Step(N_("who"), ("name", "class", "nationality", "side", "bonus")),
    Step(N_("attributes"), tuple(one.key for one in ATTRIBUTES)),
    Step(N_("skills"), tuple(one.key for one in SKILLS), sparse=True),
    Step(N_("kit"), ("weapon", "sidearm", "gear", "rank", "level", "speaks", "at", "pc")),
)


def free_name(world: World, character_class: CharacterClass) -> str:
    taken = taken_names(world.state)
    return next(name for n in count(1) if fold(name := f"{character_class.label} {n}") not in taken)


def _model(world: World, character_class: CharacterClass) -> Spec:
    """The ready party's member of that class, or else its first."""
    party = named(world.content.rosters, READY_PARTY)
    members = party.units if party else ()
    alike = (spec for spec in members if spec.character_class == character_class.name)
    return next(alike, members[0] if members else Spec(name="?"))


def _spent(wanted: Mapping[str, int], known: Known, budget: int, allowed: range) -> dict[str, int]:
    """What was not typed gives way or grows, a point at a time and the last first, until the budget is met."""
    values = {key: min(max(wanted[key], allowed[0]), allowed[-1]) for key in wanted if key not in known}
    left = budget - sum(values.values())
    for _pass in allowed:
        for key in reversed(values):
            step = 1 if left > 0 else -1
            if left and values[key] + step in allowed:
                values[key] += step
                left -= step
    return values


def _typed(known: Known, keys: list[str]) -> int:
    texts = (known.get(key, "").strip() for key in keys)
    return sum(int(text) for text in texts if text.isdecimal() and len(text) < 4)


def proposed_points(world: World, character_class: CharacterClass, known: Known) -> dict[str, str]:
    model, house = _model(world, character_class), world.state.house
    attributes = {one.key: getattr(model, one.key) or 6 for one in ATTRIBUTES}
    skills = {key: points - character_class.bonuses.get(key, 0) for key, points in model.skills.items()}
    skills = dict.fromkeys(character_class.bonuses, MOST_IN_A_SKILL) | skills
    for_attributes = house.attribute_points - _typed(known, list(attributes))
    for_skills = house.skill_points - _typed(known, [one.key for one in SKILLS])
    values = _spent(attributes, known, for_attributes, ATTRIBUTE_RANGE)
    values |= _spent(skills, known, for_skills, range(MOST_IN_A_SKILL + 1))
    return {key: str(points) for key, points in values.items()}
