"""What a file's types cannot say: that its names refer to things that exist."""

from collections.abc import Iterable, Iterator
from typing import Any

from ryf_tui.engine.audit import Audit, row_key
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name, pick_row
from ryf_tui.engine.pieces import counted_past
from ryf_tui.engine.records import Named, replace
from ryf_tui.engine.shelves import find_row
from ryf_tui.games.ryf1942.commands.deploying import deploy
from ryf_tui.games.ryf1942.commands.recruiting import from_spec
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.content import Content, Mission, Spec, Weapon
from ryf_tui.games.ryf1942.field import Field, Sight, known_models, known_weapons
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of
from ryf_tui.games.ryf1942.rules.combat.weapon_needs import weapon_faults
from ryf_tui.games.ryf1942.skills import SKILLS, find_ability
from ryf_tui.games.ryf1942.state import Fire, Shell, State, Timer, Unit, Vehicle

_SKILL_KEYS = frozenset(skill.key for skill in SKILLS)
_LISTS = ("units", "vehicles", "reloads", "fires", "shells", "charges", "timers", "suppressions")
_THE_BOOKS = ("classes", "ranks", "nationalities", "gear", "tables", "terms")


class _Settler(Audit):
    """Spells each name in a loaded save as the game does, and lists those that it does not know."""

    def __init__(self, state: State, content: Content) -> None:
        super().__init__()
        self.state = state
        self.places = {fold(place): place for place in state.places}
        self._vehicles = {vehicle.id for vehicle in state.vehicles}
        self._rows: dict[str, Iterable[Named]] = {
            "weapon": known_weapons(Sight(state, content)),
            "model": known_models(Sight(state, content)),
            "class": content.classes,
            "rank": content.ranks,
            "nationality": content.nationalities,
            "gear": content.gear,
        }
        self._names = {kind: {row.name for row in rows} for kind, rows in self._rows.items()}

    def name(self, kind: str, text: str, where: str) -> str:
        if text in self._names[kind] or (not text and kind not in ("weapon", "model")):
            return text
        return self.tidied(
            f"{where}.{kind}", text, lambda typed: pick_row(typed, self._rows[kind], kind).name
        )

    def place(self, text: str, where: str) -> str:
        if not text or square_of(self.state, text):
            return text.upper()
        if fold(text) not in self.places:
            self.places[fold(text)] = self.tidied(where, text, new_name)
        return self.places[fold(text)]

    def skill(self, text: str, where: str) -> str:
        if text in _SKILL_KEYS:
            return text
        return self.tidied(f"{where}.skills", text, lambda typed: find_ability(typed, SKILLS).key)

    def record(self, field: str, number: int, record: Any) -> Any:
        where = f'{field}[{number} "{record.name}"]' if hasattr(record, "name") else f"{field}[{number}]"
        changes = self._own_keys(record, where)
        if hasattr(record, "at"):
            changes["at"] = self.place(record.at, f"{where}.at")
        if hasattr(record, "weapon"):
            changes["weapon"] = self.name("weapon", record.weapon, where)
        if isinstance(record, Unit | Vehicle):
            self.tidied(f"{where}.name", record.name, new_name)
            carried = (
                replace(held, weapon=self.name("weapon", held.weapon, where)) for held in record.weapons
            )
            changes["weapons"] = tuple(carried)
        changed = replace(record, **changes)
        return record if changed == record else changed

    def _own_keys(self, record: object, where: str) -> dict[str, Any]:
        match record:
            case Unit():
                return self._sheet(record, where)
            case Vehicle():
                return {"model": self.name("model", record.model, where)}
            case Fire():
                self.expect(record.left, f"{where}.left", _("1 or more"))
                return {"ground": tuple(self.place(place, f"{where}.ground") for place in record.ground)}
            case Shell():
                return {
                    "landing": replace(record.landing, at=self.place(record.landing.at, f"{where}.landing"))
                }
            case Timer():
                self.expect(record.kind == "own" or record.at, f"{where}.at", _("a place"))
        return {}

    def _sheet(self, unit: Unit, where: str) -> dict[str, Any]:
        if unit.aboard is not None:
            self.expect(unit.aboard in self._vehicles, f"{where}.aboard", _("the id of a vehicle"))
        untied = unit.initiative is not None and unit.tiebreak == (0, 0)
        return {
            "skills": {self.skill(key, where): points for key, points in unit.skills.items()},
            "character_class": self.name("class", unit.character_class, where),
            "rank": self.name("rank", unit.rank, where),
            "nationality": self.name("nationality", unit.nationality, where),
            "gear": tuple(self.name("gear", item, where) for item in unit.gear),
            "tiebreak": (unit.D + unit.P, -unit.id) if untied else unit.tiebreak,
        }


def settle(state: State, content: Content) -> State:
    settler = _Settler(state, content)
    lists = {
        field: tuple(
            settler.record(field, number, record) for number, record in enumerate(getattr(state, field), 1)
        )
        for field in _LISTS
    }
    leaders: dict[str, Unit] = {}
    lists["units"] = tuple(
        _in_step(unit, leaders.setdefault(fold(unit.squad), unit)) for unit in lists["units"]
    )
    ids = [record.id for records in lists.values() for record in records if hasattr(record, "id")]
    settler.unique("id", ids)
    squads = [leader.squad for leader in leaders.values() if leader.squad]
    settler.unique_names("name", [*(piece.name for piece in state.pieces), *squads])
    settler.mistakes += _weapon_mistakes(state.weapons)
    settler.finish()
    settled = replace(state, places=tuple(settler.places.values()), walls=state.walls.upper(), **lists)
    return counted_past(settled, ids)


def _in_step(unit: Unit, leader: Unit) -> Unit:
    """A squad stands in the order where its first member does."""
    if not unit.squad:
        return unit
    in_step = replace(unit, squad=leader.squad, initiative=leader.initiative, tiebreak=leader.tiebreak)
    return unit if in_step == unit else in_step


def _weapon_mistakes(weapons: Iterable[Weapon]) -> list[str]:
    return [f"{row_key('weapons', weapon)}.{fault}" for weapon in weapons for fault in weapon_faults(weapon)]


def audit(part: Content, whole: Content) -> Iterator[str]:
    """Every row that names another is tried out on an empty table."""
    for field in _THE_BOOKS:
        if getattr(part, field) and any(row.homemade for row in getattr(whole, field)):
            message = _(
                "{key}: these are the book's. Your own files hold weapons, vehicles, templates, rosters and missions."
            )
            yield message.format(key=field)
    yield from _weapon_mistakes(part.weapons)
    found = Audit()
    for model in part.vehicles:
        for name in model.weapons:
            with found.noting(f"{row_key('vehicles', model)}.weapons"):
                choose_weapon(Field.scratch(State(), whole), name)
    _try_specs(found, "templates", part.templates, whole)
    for roster in part.rosters:
        _try_specs(found, f"{row_key('rosters', roster)}.units", roster.units, whole)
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
    return found.mistakes
