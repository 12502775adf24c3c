"""An enemy as the commander sees it, and what is kept of that from one turn to the next."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from operator import attrgetter

from msgspec import Struct

from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.grid.terrain import COVER_RANKS
from ryf_tui.engine.grid.vision import flags_of, vision_over
from ryf_tui.engine.indexes import steady
from ryf_tui.games.ryf1942.commander.harm import skill_odds
from ryf_tui.games.ryf1942.content import Content, Side
from ryf_tui.games.ryf1942.rules.dice.checks import Keep
from ryf_tui.games.ryf1942.state import Unit, Vehicle

Pose = tuple[str, str]
"""A contact's place, and its own cover."""
Look = tuple[float, str, int, str]
"""Of one in sight at a known distance: that, its cover from there, what the cover and any smoke add to a shot, and
the cover that the ground gives from it."""
Looks = dict[str, Look | None]
"""At one pose, by where from."""


class Contact(Struct, eq=False):
    """An enemy who stands, or a vehicle that is whole. Of `piece`, only what shows from outside may be read."""

    piece: Unit | Vehicle
    square: Square | None
    pose: Pose
    hp: int = 0
    """Assumed from its condition. A vehicle has none."""
    cover: str = ""
    """Its own. A vehicle takes none."""
    guard: int = 0
    """What its Defence and its movement add to a shot's difficulty."""
    threat: float = 1.0
    """The incapacitated are less of one."""
    manned: bool = False
    """Of a vehicle."""


class View(Struct, eq=False):
    """An enemy in sight from some spot."""

    contact: Contact
    metres: float
    cover: str
    protection: int
    """All of a shot's difficulty but the range."""
    shelter: str
    """The cover that the ground gives whoever looks, from the contact."""


@lru_cache(maxsize=2048)
def seen_from(ground: Ground, square: Square) -> bytes:
    return flags_of(ground, vision_over(ground).seen_from(square))


@lru_cache(maxsize=2)
def open_ground(size: tuple[int, int]) -> Ground:
    return Ground((), (), size)


seating = steady(
    attrgetter("aboard"), lambda units: filed(range(len(units)), lambda place: [units[place].aboard])
)


Watcher = tuple[Contact, bytes, Looks]
"""With the squares that it sees: by day sight is mutual, and the enemy's are fewer than those that are weighed."""
MenSeen = dict[int, tuple[Unit, object, Contact | None]]
"""By id, each man as he was last seen, what he was aboard, and the contact that he made then."""


class Muster:
    """A side's contacts, with what follows from them alone. It lasts until one of them changes."""

    def __init__(self, basis: object, contacts: list[Contact]) -> None:
        self.basis, self.contacts = basis, contacts
        self.enemies = [one for one in contacts if one.hp or one.manned]
        """Those that can fight."""
        self.squares = frozenset([one.square for one in self.enemies if one.square])
        self.outlook: tuple[object, list[Watcher], dict[str, list[View]]] = (None, [], {})
        """The looks that held when it was last used, and the watchers and the views that follow from those."""


class SeenBefore(Struct):
    men: MenSeen = {}
    musters: dict[Side, Muster] = {}


@remembered
def seen_before(_content: object, _map_size: object, _own_models: object) -> SeenBefore:
    return SeenBefore()


@remembered
def known_looks(
    _content: object, _house: object, _ground: object
) -> Callable[[object, object, object], defaultdict[Pose, Looks]]:
    """In two steps, as `remembered` is quickest with three arguments."""
    return remembered(lambda _map_size, _areas, _distances: defaultdict(dict))


@remembered
def feared_hits(content: Content) -> Callable[[bool, str, str, int], float]:
    @cache
    def chance(point_blank: bool, shelter: str, own_cover: str, guard: int) -> float:
        cover = max(shelter, own_cover, key=COVER_RANKS.__getitem__)
        difficulty = content.value("range", "point_blank" if point_blank else "short") + guard
        difficulty += 0 if cover == "none" else content.value("cover", cover)
        return skill_odds(content.value("commander", "enemy_attack"), Keep.MIDDLE, difficulty).success

    return chance
