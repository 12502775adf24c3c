"""What a file's types cannot say: that its names refer to things that exist."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name, pick_row
from ryf_tui.engine.records import Named, replace
from ryf_tui.games.ryf1942.content import DIRECT_FIRE, FIREARMS, SCREENS, Content, Mission, Spec, Weapon
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules import guns, places, recruiting
from ryf_tui.games.ryf1942.rules.missions import deploy
from ryf_tui.games.ryf1942.skills import SKILLS, find_ability
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle

_SKILL_KEYS = frozenset(skill.key for skill in SKILLS)
_PLACED = ("units", "vehicles", "fires", "shells", "charges", "timers", "suppressions")
_ARMED = ("reloads", "shells", "charges", "suppressions")
_WITH_IDS = ("units", "vehicles", "reloads", "fires", "shells", "charges", "timers")


class _Settler:
    """Spells each name in a loaded save as the game does, and lists those that it does not know."""

    def __init__(self, state: State, content: Content) -> None:
        self.state = state
        self.content = content
        self.mistakes: list[str] = []
        self.places = {fold(place): place for place in state.places}
        self._rows: dict[str, Iterable[Named]] = {
            "weapon": guns.known_weapons(Sight(state, content)),
            "model": recruiting.known_models(Sight(state, content)),
            "class": content.classes,
            "rank": content.ranks,
            "nationality": content.nationalities,
            "gear": content.gear,
        }
        self._names = {kind: {row.name for row in rows} for kind, rows in self._rows.items()}

    def name(self, kind: str, text: str, where: str) -> str:
        if text in self._names[kind] or (not text and kind not in ("weapon", "model")):
            return text
        return self.attempt(lambda: pick_row(text, self._rows[kind], kind).name, f"{where}.{kind}") or text

    def attempt(self, read: Callable[[], str], where: str) -> str:
        try:
            return read()
        except Refused as refusal:
            self.mistakes.append(f"{where}: {refusal}")
            return ""

    def place(self, text: str, where: str) -> str:
        if not text or places.square_of(self.state, text):
            return text.upper()
        return self.places.get(fold(text)) or self.places.setdefault(
            fold(text), self.attempt(partial(new_name, text), where)
        )

    def record(self, field: str, number: int, record: Any) -> Any:
        where = f'{field}[{number} "{record.name}"]' if hasattr(record, "name") else f"{field}[{number}]"
        changes: dict[str, Any] = {"at": self.place(record.at, f"{where}.at")} if field in _PLACED else {}
        if field in _ARMED:
            changes["weapon"] = self.name("weapon", record.weapon, where)
        if isinstance(record, Unit | Vehicle):
            self.attempt(partial(new_name, record.name), f"{where}.name")
            changes["weapons"] = tuple(
                replace(h, weapon=self.name("weapon", h.weapon, where)) for h in record.weapons
            )
        if isinstance(record, Vehicle):
            changes["model"] = self.name("model", record.model, where)
        if isinstance(record, Unit):
            changes |= self._sheet(record, where)
        if field == "fires" and record.left < 1:
            self.mistakes.append(_("{key}: expected 1 or more.").format(key=f"{where}.left"))
        if field == "timers" and record.kind != "own" and not record.at:
            self.mistakes.append(_("{key}: expected a place.").format(key=f"{where}.at"))
        if field == "fires":
            changes["ground"] = tuple(self.place(place, f"{where}.ground") for place in record.ground)
        if field == "shells":
            changes["landing"] = replace(record.landing, at=self.place(record.landing.at, f"{where}.landing"))
        changed = replace(record, **changes)
        return record if changed == record else changed

    def _sheet(self, unit: Unit, where: str) -> dict[str, Any]:
        def skill(text: str) -> str:
            return (
                text
                if text in _SKILL_KEYS
                else self.attempt(lambda: find_ability(text, SKILLS).key, f"{where}.skills")
            )

        if unit.aboard is not None and all(vehicle.id != unit.aboard for vehicle in self.state.vehicles):
            self.mistakes.append(_("{key}: expected the id of a vehicle.").format(key=f"{where}.aboard"))
        untied = unit.initiative is not None and unit.tiebreak == (0, 0)
        return {
            "skills": {skill(key): points for key, points in unit.skills.items()},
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
        for field in {*_PLACED, *_ARMED}
    }
    leaders: dict[str, Unit] = {}
    lists["units"] = tuple(
        _in_step(unit, leaders.setdefault(fold(unit.squad), unit)) for unit in lists["units"]
    )
    ids = Counter(record.id for field in _WITH_IDS for record in getattr(state, field))
    names = Counter(
        [*(fold(piece.name) for piece in (*lists["units"], *lists["vehicles"])), *filter(None, leaders)]
    )
    mistakes = sorted(settler.mistakes)
    mistakes += [
        _("id = {id} is given twice. Expected each id once.").format(id=id_)
        for id_, n in ids.items()
        if n > 1
    ]
    mistakes += [
        _('The name "{name}" is given twice.').format(name=name) for name, n in names.items() if n > 1
    ]
    mistakes += [f'weapons["{w.name}"].{fault}' for w in state.weapons for fault in _weapon_faults(w)]
    if mistakes:
        raise Mistakes(mistakes)
    next_id = max(state.next_id, max(ids, default=0) + 1)
    return replace(
        state, next_id=next_id, places=tuple(settler.places.values()), walls=state.walls.upper(), **lists
    )


def _in_step(unit: Unit, leader: Unit) -> Unit:
    """A squad stands in the order where its first member does."""
    if not unit.squad or (unit.squad, unit.initiative, unit.tiebreak) == (
        leader.squad,
        leader.initiative,
        leader.tiebreak,
    ):
        return unit
    return replace(unit, squad=leader.squad, initiative=leader.initiative, tiebreak=leader.tiebreak)


def _weapon_faults(weapon: Weapon) -> Iterator[str]:
    kind = weapon.kind
    needs = {
        "damage": kind not in SCREENS,
        "area_damage": kind in ("mortar", "launcher", "grenade", "mine", "plastic"),
        "burn": kind in ("flamethrower", "incendiary"),
        "effective_m": kind in DIRECT_FIRE,
        "max_m": kind in (*DIRECT_FIRE, "mortar"),
        "magazines": kind in (*FIREARMS, "launcher"),
        "action": kind in FIREARMS,
        "speed_m": kind == "mortar",
        "rounds": kind in SCREENS,
    }
    for key in (
        key for key, needed in needs.items() if needed and not str(getattr(weapon, key) or "").strip()
    ):
        yield _("{key}: missing. A weapon of the kind {kind} needs it.").format(key=key, kind=kind)
    if weapon.effective_m > weapon.max_m > 0:
        yield _("effective_m: expected no more than max_m, {max}.").format(max=weapon.max_m)
    if weapon.burn.strip() and (not (dice := parse_dice(weapon.burn)).groups or dice.bonus):
        yield _('burn: expected dice with nothing added, such as "2d6".')


def audit(part: Content, whole: Content) -> Iterator[str]:
    for field in ("classes", "ranks", "nationalities", "gear", "tables", "terms"):
        if getattr(part, field) and any(row.homemade for row in getattr(whole, field)):
            yield _(
                "{key}: these are the book's. Your own files hold weapons, vehicles, templates, rosters and missions."
            ).format(key=field)
    for weapon in part.weapons:
        yield from (f'weapons["{weapon.name}"].{fault}' for fault in _weapon_faults(weapon))
    trials: list[tuple[str, Callable[[Field], object]]] = [
        (f'vehicles["{model.name}"].weapons', partial(guns.choose_weapon, typed=name))
        for model in part.vehicles
        for name in model.weapons
    ]
    trials += _spec_trials("templates", part.templates)
    for roster in part.rosters:
        trials += _spec_trials(f'rosters["{roster.name}"].units', roster.units)
    yield from _tried(trials, whole)
    for mission in part.missions:
        yield from _mission_faults(mission, whole)


def _spec_trials(where: str, specs: Iterable[Spec]) -> list[tuple[str, Callable[[Field], object]]]:
    """Each key that names something is tried alone, so that one mistake does not hide the next."""
    trials: list[tuple[str, Callable[[Field], object]]] = []
    for spec in specs:
        parts: list[tuple[str, dict[str, Any]]] = [("weapons", {"weapons": (item,)}) for item in spec.weapons]
        parts += [("gear", {"gear": (item,)}) for item in spec.gear]
        parts += [("skills", {"skills": {skill: 1}}) for skill in spec.skills]
        keys = {"from": "template", "class": "character_class", "rank": "rank", "nationality": "nationality"}
        parts += [(key, {name: getattr(spec, name)}) for key, name in keys.items() if getattr(spec, name)]
        for key, only in parts:
            trials.append(
                (
                    f'{where}["{spec.name}"].{key}',
                    partial(recruiting.from_spec, spec=Spec(name=spec.name, **only)),
                )
            )
    return trials


def _tried(trials: Iterable[tuple[str, Callable[[Field], object]]], content: Content) -> Iterator[str]:
    for where, trial in trials:
        try:
            trial(Field.scratch(State(), content))
        except Refused as refusal:
            yield f"{where}: {refusal}"


def _mission_faults(mission: Mission, content: Content) -> list[str]:
    where = f'missions["{mission.name}"]'
    trials = _spec_trials(f"{where}.units", mission.units)
    trials += [
        (f'{where}.vehicles["{parked.name}"].model', partial(_try_model, name=parked.model))
        for parked in mission.vehicles
    ]
    return list(_tried(trials, content)) or list(_tried([(where, partial(deploy, mission=mission))], content))


def _try_model(play: Field, name: str) -> None:
    pick_row(name, play.content.vehicles, _("type of vehicle"))
