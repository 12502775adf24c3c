"""What each seat may know: the whole table, a player character, or a side."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine.calls import calls_known
from ryf_tui.engine.events import Event
from ryf_tui.engine.fights import Moment, as_last_seen, last_turn_seen
from ryf_tui.engine.knowledge import Allegiance, Grasp, Knowledge, only, only_as
from ryf_tui.engine.names import fold, matches
from ryf_tui.engine.records import Record, by_id
from ryf_tui.engine.seats import Role, Seat, character_seats, side_seats
from ryf_tui.engine.tags import known_tags
from ryf_tui.engine.turns import TOP
from ryf_tui.games.comandos.content import Content, Rank, Skill, Weapon
from ryf_tui.games.comandos.rules.roster import OWNED
from ryf_tui.games.comandos.sides import sides_in
from ryf_tui.games.comandos.state import State, Unit

_SEEN_OF_ANYONE = ("id", "name", "knocked_out", "dead", "cover", "moving", "at")
_KNOWN_OF_ITS_OWN = (
    *_SEEN_OF_ANYONE,
    *("side", "pc", "rank", "deposed", "skills", "weapons", "hidden", "unaware", "small"),
    *("hp", "max_hp", "morale", "max_morale", "taken", "initiative", "had_turn", "acted", "second", "moved"),
)


class Outline(Unit, frozen=True):
    """Another side's unit, as it is seen from outside. It has 1 hit point until it has none."""


class KnownState(State, frozen=True, kw_only=True):
    order: tuple[int, ...] = ()
    """A seat sees who goes before whom, though not the initiatives of others."""

    @property
    def in_order(self) -> list[Unit]:
        units = {unit.id: unit for unit in self.units}
        return [units[each] for each in self.order]


class SeatKnowledge(Knowledge[State]):
    def __init__(self, state: State, seat: Seat) -> None:
        super().__init__(state, seat)
        self._allegiance = Allegiance.of(seat, state.units)

    @staticmethod
    def seats(state: State) -> Sequence[Seat]:
        characters = character_seats(state.units)
        # A character keeps its name, even if a side of the GM's own has it too.
        taken = {fold(seat.names[0]) for seat in characters}
        sides = {side: spanish for side, spanish in sides_in(state).items() if fold(side) not in taken}
        return [*characters, *side_seats(sides)]

    def grasp(self, record: Record) -> Grasp:
        if not isinstance(record, Unit):
            return Grasp.ALL
        return self._allegiance.grasp(record.side, pc=record.pc, hidden=record.hidden, id_=record.id)

    def grasp_of_event(self, event: Event) -> Grasp:
        """An event's figures are those of its `who`, so a side reads its own shot at an enemy in full."""
        if OWNED in event.facts and self.seat.role is Role.TABLE:
            return Grasp.NOTHING
        grasp, who = super().grasp_of_event(event), event.facts.get("who")
        if grasp is Grasp.OUTLINE and isinstance(who, Unit):
            return self.grasp(who)
        return grasp

    def known_state(self, content: Content) -> State:
        seen = {unit.id for unit in self.state.units if self.grasp(unit) is not Grasp.NOTHING}
        turn, state = _known_turn(self.state, seen)
        own = {unit.id: unit for unit in state.units if self.grasp(unit) is Grasp.ALL}
        # Where in the order a clock ticks could point at a hidden unit.
        chores = [only(c, ("id", "left", "unit", "weapon", "task")) for c in state.chores if c.unit in own]
        timers = [only(timer, ("id", "left", "name")) for timer in state.timers if not timer.secret]
        weapons, ranks, skills = _rows_used_by(state, list(own.values()))
        return KnownState(
            day=state.day,
            round=state.round,
            turn=turn,
            house=state.house,
            map_size=state.map_size,
            terrain=state.terrain,
            areas=state.areas,
            order=tuple(unit.id for unit in state.in_order if unit.id in seen),
            units=self._known_units(state.units, seen),
            removed=self._known_units(state.removed, seen),
            chores=tuple(chores),
            timers=tuple(timers),
            tags=known_tags(state.tags, (u for u in state.units if u.id in seen), lambda u: u.id in own),
            bouts=tuple(bout for bout in state.bouts if seen.issuperset(bout.pair)),
            weapons=weapons,
            ranks=ranks,
            skills=skills,
            calls=calls_known(state.calls, self.seat),
        )

    def _known_units(self, units: Iterable[Unit], seen: set[int]) -> tuple[Unit, ...]:
        known = []
        for unit in units:
            grasp = self.grasp(unit)
            if grasp is Grasp.ALL:
                aim = unit.aim if unit.aim and unit.aim.target in seen else None
                last = unit.last_shot if unit.last_shot and unit.last_shot.target in seen else None
                # The sum of the damage dealt would tell how much a foe had left.
                known.append(only(unit, _KNOWN_OF_ITS_OWN, aim=aim, last_shot=last, dealt=min(1, unit.dealt)))
            elif grasp is Grasp.OUTLINE:
                known.append(only_as(Outline, unit, _SEEN_OF_ANYONE, hp=min(1, unit.hp), max_hp=1))
        return tuple(known)


def _known_turn(state: State, seen: set[int]) -> tuple[int | None, State]:
    """While a unit acts unseen, the turn and the clocks stay where the seat last saw them."""
    if state.turn in seen:
        return state.turn, state
    last = by_id(state.units, state.seen_turn) if state.seen_turn in seen else None
    if state.turn is None:
        return last.id if last else None, state
    # Everyone is told when a round begins.
    moment = Moment.at(state.round, last.point if last else TOP)
    last, moment = last_turn_seen(
        last, moment, [unit for unit in state.units if unit.hidden and unit.id in seen]
    )
    return last.id if last else None, as_last_seen(state, moment)


def _rows_used_by(
    state: State, units: list[Unit]
) -> tuple[tuple[Weapon, ...], tuple[Rank, ...], tuple[Skill, ...]]:
    """The save's other weapons, ranks and skills could betray who is waiting."""
    carried = {fold(held.name) for unit in units for held in unit.weapons}
    weapons = tuple(weapon for weapon in state.weapons if fold(weapon.name) in carried)
    held_ranks = {fold(unit.rank) for unit in units}
    ranks = tuple(row for row in state.ranks if fold(row.name) in held_ranks)
    needed = {name for unit in units for name in unit.skills} | {weapon.skill for weapon in weapons}
    # A weapon written by hand may call its skill by an alias, or cut its name short.
    used = [skill for name in needed for skill in matches(name, state.skills, lambda skill: skill.names)]
    return weapons, ranks, tuple(skill for skill in state.skills if skill in used)
