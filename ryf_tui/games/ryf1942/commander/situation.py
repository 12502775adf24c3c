"""What one side knows as a turn begins. The rest of the commander learns of the enemy only from here."""

from functools import lru_cache
from typing import NamedTuple

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.vision import flags_of, vision_over
from ryf_tui.engine.indexes import lazy
from ryf_tui.engine.records import replace
from ryf_tui.engine.seats import Role, Seat
from ryf_tui.games.ryf1942.commander.harm import skill_odds
from ryf_tui.games.ryf1942.commander.steps import Choice
from ryf_tui.games.ryf1942.content import Side
from ryf_tui.games.ryf1942.field import World, model_of, shielded, weapon_of
from ryf_tui.games.ryf1942.knowledge import Intelligence, seen_figures
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of, squares_of
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot, around, distance, place_of, square_of
from ryf_tui.games.ryf1942.rules.battlefield.sight import cover_from, sightline, smoke_between
from ryf_tui.games.ryf1942.rules.combat.guns import POINT_BLANK_M
from ryf_tui.games.ryf1942.rules.combat.shots import known_posture
from ryf_tui.games.ryf1942.rules.dice.checks import Keep
from ryf_tui.games.ryf1942.rules.explosives.charges import blast_of
from ryf_tui.games.ryf1942.rules.turns.stances import camp_of
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Charge, State, Unit, Vehicle

_MOST_IN_VIEW = 8
"""From a square, only the nearest enemies are weighed."""
_MOST_IN_VIEW_OFF_MAP = 40
_MOST_FEARED = 4


class Contact(NamedTuple):
    """An enemy who stands, or a vehicle that is whole. Of `piece`, only what shows from outside may be read."""

    piece: Unit | Vehicle
    square: Square | None
    hp: int = 0
    """Assumed from its condition. A vehicle has none."""
    cover: str = "none"
    guard: int = 0
    """What its Defence and its movement add to a shot's difficulty."""


class View(NamedTuple):
    """An enemy in sight from some spot."""

    contact: Contact
    metres: float
    cover: str
    protection: int
    """All of a shot's difficulty but the range."""


@lru_cache(maxsize=2048)
def seen_from(ground: Ground, square: Square) -> bytes:
    return flags_of(ground, vision_over(ground).seen_from(square))


@lru_cache(maxsize=2)
def _open_ground(size: tuple[int, int]) -> Ground:
    return Ground((), (), size)


def _with_sides(state: State) -> State:
    """A seat counts as its own only those who have its side."""
    if all(unit.side for unit in state.units):
        return state
    return replace(state, units=tuple(replace(unit, side=camp_of(state, unit)) for unit in state.units))


class Situation:
    """It also keeps what the earlier members of a squad have chosen, so that the later ones do not do the same."""

    def __init__(self, world: World, side: Side) -> None:
        self.state, self.content, self.side = world.state, world.content, side
        self.intelligence = Intelligence(_with_sides(world.state), Seat(Role.SIDE, side))
        self.ground = ground_of(self.state) if self.state.house.ground else _open_ground(self.state.map_size)
        self.standing: dict[int, float] = {}
        """The chance that each enemy who is already a target outlasts that."""
        self.bound_for: dict[int, str] = {}
        """Where each of its own who has been given a move will be."""
        self.blasts: list[str] = []
        self.shunned: set[str] = set()
        """Where a blast of this turn could stray, so that nobody else goes there."""
        self.claimed: set[object] = set()
        """Jobs that one man is enough for: a gun to reload, a seat to take, a place to suppress or blow up."""
        self.blind_spots: list[str] | None = None
        """Worked out by the first who has to search."""
        self._views: dict[str | int, list[View]] = {}

    def figure(self, key: str) -> int:
        return self.content.value("commander", key)

    @lazy
    def friends(self) -> list[Unit]:
        """The living of its own side, but for those who have left the field."""
        own = (unit for unit in self.intelligence.state.units if unit.side == self.side)
        return [unit for unit in own if not (unit.dead or unit.fled or unit.reserve)]

    def where(self, friend: Unit) -> str:
        return self.bound_for.get(friend.id, friend.at)

    @lazy
    def contacts(self) -> list[Contact]:
        state, found = self.state, []
        for piece in self.intelligence.sighted():
            square = square_of(state, piece.at)
            if isinstance(piece, Vehicle):
                ours = any(camp_of(state, unit) == self.side for unit in state.aboard(piece))
                if not (piece.destroyed or ours) and (piece.side or self.is_manned(piece)):
                    found.append(Contact(piece, square))
            elif piece.standing and not shielded(self, piece):
                figures, (cover, moving) = seen_figures(self, piece), known_posture(self, piece)
                guard = figures["defence"] + (0 if moving == "no" else self.content.value("moving", moving))
                found.append(Contact(piece, square, figures["hp"], cover, guard))
        return found

    def is_manned(self, vehicle: Vehicle) -> bool:
        """There is no telling with a tank, so it is taken to be."""
        if model_of(self, vehicle).kind == "tank":
            return True
        return any(unit.standing and self.intelligence.grasp(unit) for unit in self.state.aboard(vehicle))

    @lazy
    def enemies(self) -> list[Contact]:
        """The contacts that can fight."""
        return [
            one for one in self.contacts if not isinstance(one.piece, Vehicle) or self.is_manned(one.piece)
        ]

    def weight(self, contact: Contact) -> float:
        """How much it is worth to fell it. The incapacitated are less of a threat."""
        left = self.standing.get(contact.piece.id, 1.0)
        return left * 0.6 if 0 < contact.hp <= INCAPACITATED_AT else left

    def views(self, spot: Spot) -> list[View]:
        """The enemies in sight from there at a known distance, the nearest first."""
        key = place_of(spot) or getattr(spot, "id", "")
        if (found := self._views.get(key)) is None:
            found = self._views[key] = self._look_from(spot)
        return found

    def _look_from(self, spot: Spot) -> list[View]:
        state, place = self.state, place_of(spot)
        square = square_of(state, place) if state.house.ground else None
        contacts = self.contacts
        if square:
            # By day sight is mutual, and the enemy's squares are fewer than those that are weighed.
            index = self.ground.index(square)
            contacts = [
                one for one in contacts if not one.square or seen_from(self.ground, one.square)[index]
            ]
        ranges = [(m, one) for one in contacts if (m := distance(state, spot, one.piece)) is not None]
        ranges.sort(key=lambda pair: pair[0])
        most = _MOST_IN_VIEW if square else _MOST_IN_VIEW_OFF_MAP
        found = []
        for metres, one in ranges[:most] + [pair for pair in ranges[most:] if not pair[1].hp][:_MOST_FEARED]:
            line = sightline(state, spot, one.piece)
            if line.visible:
                cover = cover_from(line, one.cover)[0] if one.hp else "none"
                smoke = state.house.smoke and smoke_between(state, place, one.piece.at)
                protection = one.guard + self.cover_value(cover) + (state.house.smoke if smoke else 0)
                found.append(View(one, metres, cover, protection))
        return found

    def cover_value(self, cover: str) -> int:
        return 0 if cover == "none" else self.content.value("cover", cover)

    def exposure(self, spot: Spot, own_cover: str, guard: int) -> tuple[float, bool]:
        """Roughly the chance of being hit there before the next turn, and whether an enemy sees it with no cover."""
        safe, bare = 1.0, False
        for view in [one for one in self.views(spot) if one.contact in self.enemies][:_MOST_FEARED]:
            cover = cover_from(sightline(self.state, view.contact.piece, spot), own_cover)[0]
            band = self.content.value("range", "point_blank" if view.metres <= POINT_BLANK_M else "short")
            difficulty = band + self.cover_value(cover) + guard
            hit = skill_odds(self.figure("enemy_attack"), Keep.MIDDLE, difficulty).success
            # He may well fire at someone else.
            safe *= 1 - hit * self.weight(view.contact) / 2
            bare = bare or cover == "none"
        return 1 - safe, bare

    @lazy
    def burning(self) -> set[str]:
        return {place for fire in self.intelligence.known_fires() for place in fire.ground}

    @lazy
    def swept(self) -> set[str]:
        fires = self.intelligence.known_suppressions()
        return {place for fire in fires for place in (fire.at, *squares_of(self.state, fire.at))}

    @lazy
    def doomed(self) -> set[str]:
        """What its own shells and lit charges will reach. It knows where a shell was aimed, not where it will fall."""
        places: set[str] = set()
        for laid in self.intelligence.own_ordnance():
            if isinstance(laid, Charge):
                if laid.fuse is not None:
                    places.update(around(self.state, laid.at, blast_of(self, laid).radius_m))
            elif (weapon := weapon_of(self, laid.weapon)).damage:
                places.update(around(self.state, laid.at, weapon.radius_m))
        return places

    def is_deadly(self, place: str) -> bool:
        return place in self.doomed or place in self.burning

    def commit(self, choice: Choice) -> None:
        for id_, fells in choice.fells:
            self.standing[id_] = self.standing.get(id_, 1.0) * (1 - fells)
        if choice.blast:
            self.blasts.append(choice.blast)
