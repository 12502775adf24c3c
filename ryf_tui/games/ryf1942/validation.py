"""What a file's types cannot say: that its names refer to things that exist."""

import re
from collections.abc import Iterable
from typing import Any

from ryf_tui.engine.audit import Audit
from ryf_tui.engine.grid.terrain import Area
from ryf_tui.engine.ground.checks import grow_to_rows, settled_area, settled_plan
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name, pick_row
from ryf_tui.engine.pieces import counted_past
from ryf_tui.engine.records import Named, by_id, replace
from ryf_tui.games.ryf1942.content import Content
from ryf_tui.games.ryf1942.field import Field, Sight, known_models, known_weapons
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of
from ryf_tui.games.ryf1942.rules.battlefield.terrain import take_in_walls
from ryf_tui.games.ryf1942.rules.combat.weapon_needs import weapon_mistakes
from ryf_tui.games.ryf1942.rules.turns.aliases import with_distinct_aliases
from ryf_tui.games.ryf1942.skills import SKILLS, find_ability
from ryf_tui.games.ryf1942.state import Fire, Shell, State, Timer, Unit, Vehicle

_SKILL_KEYS = frozenset(skill.key for skill in SKILLS)
_LISTS = ("units", "vehicles", "reloads", "fires", "shells", "charges", "timers", "suppressions")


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

    def area(self, area: Area) -> Area:
        area = settled_area(self.state, area)
        return replace(area, name=self.places.setdefault(fold(area.name), area.name))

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
                ground = tuple(self.place(place, f"{where}.ground") for place in record.ground)
                fuel = {place.upper(): rounds for place, rounds in record.fuel.items()}
                return {"ground": ground, "fuel": {place: fuel[place] for place in fuel if place in ground}}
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
        self.expect(len(unit.delayed) in (0, 3), f"{where}.delayed", _("three numbers"))
        waits = by_id(self.state.vehicles, unit.aboard)
        untied = unit.initiative is not None and unit.tiebreak == (0, 0)
        return {
            "skills": {self.skill(key, where): points for key, points in unit.skills.items()},
            "alias": unit.alias and self.tidied(f"{where}.alias", unit.alias, new_name),
            "character_class": self.name("class", unit.character_class, where),
            "rank": self.name("rank", unit.rank, where),
            "nationality": self.name("nationality", unit.nationality, where),
            "gear": tuple(self.name("gear", item, where) for item in unit.gear),
            "reserve": unit.reserve or bool(waits and waits.reserve),
            "tiebreak": (unit.D + unit.P, -unit.id) if untied else unit.tiebreak,
        }


def _check_events(audit: Audit, state: State) -> None:
    """Its command is checked when it fires, and is refused then if no event may give it."""
    audit.unique("cues.id", [cue.id for cue in state.cues])
    for number, cue in enumerate(state.cues, 1):
        where = f"cues[{number}].what"
        if cue.when == "round":
            audit.expect(re.fullmatch("[1-9][0-9]{0,5}|1000000", cue.what), where, _("1 or more"))
        elif cue.when != "alarm" and not cue.what:
            audit.mistakes.append(_("{key}: this cannot be empty.").format(key=where))


def settle(state: State, content: Content) -> State:
    settler = _Settler(state, content)
    areas = settler.each("areas", state.areas, settler.area)
    settler.unique_names("areas", [area.name for area in areas])
    terrain = tuple(settled_plan(settler, Sight(state, content), plan) for plan in state.terrain)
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
    settler.mistakes += weapon_mistakes(state.weapons)
    _check_events(settler, state)
    settler.finish()
    settled = replace(state, places=tuple(settler.places.values()), walls=state.walls.upper(), **lists)
    if terrain or areas or state.house.ground:
        settled = _on_the_ground(
            replace(settled, areas=state.areas if areas == state.areas else areas, terrain=terrain), content
        )
    return counted_past(with_distinct_aliases(settled), ids)


def _on_the_ground(state: State, content: Content) -> State:
    """A hand edit may have made the map larger, or put a unit at an area by its name."""
    bench = Field.scratch(state, content)
    grow_to_rows(bench)
    take_in_walls(bench)
    if bench.state.areas:
        # A game with no map opens without the search for paths.
        from ryf_tui.games.ryf1942.rules.battlefield.areas import bring_onto_map

        bring_onto_map(bench)
    return bench.state


def _in_step(unit: Unit, leader: Unit) -> Unit:
    """A squad stands in the order where its first member does."""
    if not unit.squad:
        return unit
    in_step = replace(unit, squad=leader.squad, initiative=leader.initiative, tiebreak=leader.tiebreak)
    return unit if in_step == unit else in_step
