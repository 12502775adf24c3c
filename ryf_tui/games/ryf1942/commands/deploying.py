"""Setting a mission out on the table."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Any

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.squares import is_within, square_name, square_named
from ryf_tui.engine.i18n import _, language, local
from ryf_tui.engine.names import fold, new_name, printable
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import bring_in, change, change_all
from ryf_tui.engine.records import replace
from ryf_tui.engine.turns import clock
from ryf_tui.games.ryf1942.commands.conditions import with_condition
from ryf_tui.games.ryf1942.commands.drawing import lay_out_map, name_areas
from ryf_tui.games.ryf1942.commands.editing import is_none
from ryf_tui.games.ryf1942.commands.mission_events import prepare_events
from ryf_tui.games.ryf1942.commands.places import known_place, read_square
from ryf_tui.games.ryf1942.commands.recruiting import enlist_spec, park, tag_as_prepared, tags_in, with_kits
from ryf_tui.games.ryf1942.commands.selecting import select_unit, select_vehicle
from ryf_tui.games.ryf1942.commands.weapons import choose_weapon
from ryf_tui.games.ryf1942.content import (
    MAP_SETTINGS,
    PLANTED,
    Mission,
    MissionMap,
    PreparedObjective,
    PreparedTag,
)
from ryf_tui.games.ryf1942.field import Field, model_of
from ryf_tui.games.ryf1942.rules.battlefield.areas import bring_onto_map
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, remember_all
from ryf_tui.games.ryf1942.rules.battlefield.walls import resize
from ryf_tui.games.ryf1942.rules.explosives.charges import check_size
from ryf_tui.games.ryf1942.rules.turns.removal import dismiss
from ryf_tui.games.ryf1942.rules.turns.rounds import Rounds
from ryf_tui.games.ryf1942.rules.turns.stances import take_stance
from ryf_tui.games.ryf1942.rules.vehicles.crews import seat
from ryf_tui.games.ryf1942.state import USUAL_MAP, Charge, Fire, Note, Objective, Timer, Unit, Vehicle

_MOST_WITH_POSITIONS = 200
"""Every two places with positions have a distance, so 200 make 19,900."""


class _Deployment:
    def __init__(self, play: Field, mission: Mission) -> None:
        self.play = play
        self.mission = mission

    def localised(self, name: str) -> str:
        if language() != "es":
            return name
        spanish, (first, space, rest) = self.mission.spanish, name.partition(" ")
        return spanish.get(name) or spanish.get(first, first) + space + rest

    def place(self, name: str) -> str:
        """A mission may call a place anything, even what would be taken for a slip if it were typed."""
        state, name = self.play.state, self.localised(name).removeprefix("@")
        if not name:
            return ""
        if not (known := known_place(state, name)):
            known = new_name(name)
            self.play.update(places=(*state.places, known))
        return known

    def clear(self) -> None:
        """Only the player characters stay, with their wounds, ammunition and rank."""
        play = self.play
        Rounds(play).close()
        change_all(play, play.state.characters, aboard=None, role="passenger")
        dismiss(play, [*(unit for unit in play.state.units if not unit.pc), *play.state.vehicles])
        change_all(play, play.state.units, at="", cover="none", last_attack={})
        change_all(play, play.state.units, journey=None, stance="", post="", base="")
        if play.state.terrain or play.state.areas:
            # The ground's rules came with the map, and go with it.
            house = replace(play.state.house, ground=False, fog=False)
            play.update(terrain=(), areas=(), memories=(), map_size=USUAL_MAP, house=house)
        play.update(
            fires=(),
            shells=(),
            charges=(),
            timers=(),
            distances=(),
            places=(),
            walls="",
            numbered={},
            cues=(),
        )

    def size_map(self) -> None:
        """One that gives no size was made for the usual one, so a smaller map grows if it has to."""
        mission, play = self.mission, self.play
        placed: tuple[Any, ...] = (
            *mission.units,
            *mission.vehicles,
            *mission.starts,
            *mission.timers,
            *mission.charges,
        )
        names = [mission.start, *mission.walls, *(thing.at or "" for thing in placed)]
        needed = [square for name in names if (square := square_named(name)) and is_within(square, USUAL_MAP)]
        columns, rows = mission.map_size or play.state.map_size
        if not mission.map_size:
            columns = max([columns, *(column + 1 for column, _row in needed)])
            rows = max([rows, *(row + 1 for _column, row in needed)])
        play.update(map_size=(columns, rows))

    def lay_out_map(self, plan: MissionMap) -> None:
        play = self.play
        areas = [replace(area, name=self.localised(area.name)) for area in plan.areas]
        settings = {key: getattr(plan, key) for key in MAP_SETTINGS if getattr(plan, key) is not None}
        play.update(house=replace(play.state.house, ground=True, **settings))
        lay_out_map(play, plan.rows, "map.rows")
        if self.mission.map_size:
            resize(play, *self.mission.map_size)
        name_areas(play, areas)

    def lay_out_ground(self) -> None:
        mission, play = self.mission, self.play
        sites = [(self.place(site.name), site.x, site.y) for site in mission.places]
        located = [(name, (x, y)) for name, x, y in sites if x is not None and y is not None]
        if len(located) > _MOST_WITH_POSITIONS:
            raise Refused(_("At most {limit} places have x and y.").format(limit=_MOST_WITH_POSITIONS))
        distances: list[tuple[str, str, float]] = [
            (first, second, SQUARE_M * round(math.dist(one, other) / SQUARE_M))
            for (first, one), (second, other) in combinations(located, 2)
        ]
        distances += [(self.place(d.between[0]), self.place(d.between[1]), d.m) for d in mission.distances]
        remember_all(play, distances)
        play.update(walls=" ".join(square_name(*read_square(play.state, square)) for square in mission.walls))
        change_all(play, play.state.units, at=self.place(mission.start))

    def bring_forces(self) -> None:
        play = self.play
        tagged: list[tuple[Sequence[Unit | Vehicle], Sequence[PreparedTag]]] = []
        for parked in self.mission.vehicles:
            given = Args(side=parked.side, at=self.place(parked.at), hidden=parked.hidden)
            for vehicle in park(
                play, new_name(self.localised(parked.name)), parked.count, parked.model, given
            ):
                weapons = with_kits(play, vehicle.weapons, parked.weapons)
                change(
                    play,
                    vehicle,
                    weapons=weapons,
                    moving=parked.moving,
                    destroyed=parked.destroyed,
                    heading=parked.heading,
                    reserve=parked.reserve,
                )
                tagged.append(([vehicle], parked.tags))
        for spec in self.mission.units:
            names = {
                key: self.localised(name)
                for key in ("name", "squad", "aboard")
                if (name := getattr(spec, key))
            }
            if spec.at and not is_none(spec.at):
                names["at"] = self.place(spec.at)
            units = enlist_spec(play, replace(spec, **names))
            if spec.stance:
                take_stance(play, units, spec.stance, self.place(spec.post or ""))
            tagged.append((units, tags_in(play, spec)))
        tag_as_prepared(play, tagged)

    def objective(self, prepared: PreparedObjective) -> Objective:
        lists = {key: ",".join(map(self.localised, getattr(prepared, key))) for key in ("down", "destroy")}
        given: dict[str, object] = {"side": prepared.side, "reach": self.place(prepared.reach), **lists}
        given |= {"last": prepared.last, "together": prepared.together}
        args = Args({key: value for key, value in given.items() if value})
        return with_condition(self.play, Objective(new_name(prepared.label)), args)

    def place_party(self) -> None:
        party = {fold(unit.name): unit for unit in self.play.state.characters}
        own = [(party.pop(fold(start.name), None), start) for start in self.mission.starts]
        others = iter(party.values())
        for named_for_it, start in own:
            if unit := named_for_it or next(others, None):
                change(
                    self.play,
                    unit,
                    at=self.place(start.at),
                    cover=start.cover,
                    hidden=unit.hidden or start.hidden,
                )
                if start.aboard:
                    seat(
                        self.play,
                        [unit],
                        select_vehicle(self.play.state, self.localised(start.aboard)),
                        start.role,
                    )

    def seat_party(self, plan: MissionMap) -> None:
        """Each player character takes the place of one of the stand-ins, and then any free seat."""
        play, party = self.play, self.play.state.characters
        stand_ins = [select_unit(play.state, self.localised(name)) for name in plan.stand_ins]
        dismiss(play, stand_ins[: len(party)])
        waiting = [unit for unit in play.state.characters if unit.aboard is None and not unit.dead]
        for name in plan.aboard:
            vehicle = select_vehicle(play.state, self.localised(name))
            free = max(0, model_of(play, vehicle).seats - len(play.state.aboard(vehicle)))
            seat(play, waiting[:free], vehicle, "passenger")
            waiting = waiting[free:]

    def set_clocks(self) -> None:
        mission, play = self.mission, self.play
        for timer in mission.timers:
            if timer.kind != "own" and not timer.at:
                raise Refused(_("{where}: expected {what}.").format(where="timers.at", what=_("a place")))
            area: dict[str, Any] = {
                "kind": timer.kind,
                "at": self.place(timer.at),
                "radius_m": timer.radius_m,
            }
            name = new_name(self.localised(timer.name))
            bring_in(play, Timer(name=name, secret=timer.secret, **area, **clock(play, timer.rounds)))
        for charge in mission.charges:
            weapon, at = choose_weapon(play, charge.weapon, PLANTED), self.place(charge.at)
            check_size(weapon, charge.kg)
            figures = {
                key: getattr(charge, key) for key in ("kg", "fuse", "side", "secret", "face", "critical")
            }
            bring_in(play, Charge(at=at, weapon=weapon.name, **figures, **clock(play, charge.rounds)))
        for fire in mission.fires:
            ground = tuple(map(self.place, fire.ground))
            at = self.place(fire.at) or ground[0]
            bring_in(play, Fire(at=at, ground=ground, sides=fire.sides, **clock(play, fire.rounds)))


def _on_its_map(mission: Mission, plan: MissionMap) -> Mission:
    """The named places that are areas have no positions of their own."""
    forces = {
        key: getattr(plan, key)
        for key in ("vehicles", "units", "objectives")
        if getattr(plan, key) is not None
    }
    areas = {fold(area.name) for area in plan.areas}
    places = tuple(site for site in mission.places if fold(site.name) not in areas)
    return replace(mission, start=plan.start or mission.start, places=places, **forces)


def deploy(play: Field, mission: Mission, *, mapped: bool = False) -> None:
    """A mission that can be played without its map is on it only if `mapped`."""
    plan = mission.map if mission.map and (mapped or not mission.map.optional) else None
    if plan:
        mission = _on_its_map(mission, plan)
    deployment = _Deployment(play, mission)
    deployment.clear()
    deployment.size_map()
    if plan:
        deployment.lay_out_map(plan)
    deployment.lay_out_ground()
    deployment.bring_forces()
    deployment.place_party()
    if plan:
        deployment.seat_party(plan)
    deployment.set_clocks()
    bring_onto_map(play)
    play.update(
        mission=mission.heading,
        briefing=printable(local(mission.briefing, mission.briefing_es)),
        objectives=tuple(map(deployment.objective, mission.objectives)),
        notes=tuple(Note(printable(text)) for text in mission.notes),
    )
    prepare_events(play, mission, (*mission.events, *(plan.events if plan else ())), deployment.localised)
