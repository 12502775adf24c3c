"""The mistakes in a content file."""

from collections.abc import Iterable, Iterator

from ryf_tui.engine.audit import Audit, row_key
from ryf_tui.engine.ground.maps import audit_ground
from ryf_tui.engine.i18n import _
from ryf_tui.engine.records import replace
from ryf_tui.engine.shelves import find_row
from ryf_tui.games.ryf1942.commands.deploying import deploy
from ryf_tui.games.ryf1942.commands.drawing import MAPPER
from ryf_tui.games.ryf1942.commands.recruiting import from_spec
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.content import Content, Mission, Spec
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.combat.weapon_needs import weapon_mistakes
from ryf_tui.games.ryf1942.state import State

_THE_BOOKS = ("classes", "ranks", "nationalities", "gear", "tables", "terms")


def audit(part: Content, whole: Content) -> Iterator[str]:
    """Every row that names another is tried out on an empty table."""
    for field in _THE_BOOKS:
        if getattr(part, field) and any(row.homemade for row in getattr(whole, field)):
            message = _(
                "{key}: these are the book's. Your own files hold weapons, vehicles, templates, rosters, missions, maps and terrain."
            )
            yield message.format(key=field)
    yield from weapon_mistakes(part.weapons)
    found = Audit()
    for model in part.vehicles:
        for name in model.weapons:
            with found.noting(f"{row_key('vehicles', model)}.weapons"):
                choose_weapon(Field.scratch(State(), whole), name)
    _try_specs(found, "templates", part.templates, whole)
    for roster in part.rosters:
        _try_specs(found, f"{row_key('rosters', roster)}.units", roster.units, whole)
    audit_ground(MAPPER, found, part, lambda: Field.scratch(State(), whole))
    yield from found.mistakes
    for mission in part.missions:
        yield from _mission_faults(mission, whole)


def _keys_apart(spec: Spec) -> Iterator[tuple[str, Spec]]:
    """Each key that names something, alone, so that one mistake does not hide the next."""
    bare = Spec(name=spec.name)
    yield from (("weapons", replace(bare, weapons=(item,))) for item in spec.weapons)
    yield from (("gear", replace(bare, gear=(item,))) for item in spec.gear)
    yield from (("skills", replace(bare, skills={skill: 1})) for skill in spec.skills)
    fields = {"from": "template", "class": "character_class", "rank": "rank", "nationality": "nationality"}
    for key, field in fields.items():
        if value := getattr(spec, field):
            yield key, replace(bare, **{field: value})


def _try_specs(found: Audit, where: str, specs: Iterable[Spec], content: Content) -> None:
    for spec in specs:
        for key, alone in _keys_apart(spec):
            with found.noting(f"{row_key(where, spec)}.{key}"):
                from_spec(Field.scratch(State(), content), alone)


def _mission_faults(mission: Mission, content: Content) -> list[str]:
    found, where = Audit(), row_key("missions", mission)
    _try_specs(found, f"{where}.units", mission.units, content)
    for parked in mission.vehicles:
        with found.noting(f"{where}.{row_key('vehicles', parked)}.model"):
            find_row(parked.model, content.vehicles, _("type of vehicle"))
    if not found.mistakes:
        with found.noting(where):
            deploy(Field.scratch(State(), content), mission)
            if mission.map and mission.map.optional:
                deploy(Field.scratch(State(), content), mission, mapped=True)
    return found.mistakes
