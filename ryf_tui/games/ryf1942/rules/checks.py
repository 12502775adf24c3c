"""1o3d10. A `Check` describes a roll once; `resolve` throws it and `chances` works out its odds."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from ryf_tui.engine.dice import Roller
from ryf_tui.engine.i18n import _
from ryf_tui.games.ryf1942.field import World
from ryf_tui.games.ryf1942.rules.traits import load_penalty
from ryf_tui.games.ryf1942.skills import ABILITIES, BURDENED
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Unit

CRITICAL = 30
_NEGLIGIBLE = 1e-12

Term = tuple[str, int]


class Throw(NamedTuple):
    """What one party rolls. `rank` keeps the lowest (-1), the middle (0) or the highest (1) of the dice."""

    base: tuple[int, ...] = ()
    rank: int = 0
    explodes: bool = True
    is_skill: bool = False
    mods: tuple[Term, ...] = ()

    @property
    def modifier(self) -> int:
        return sum(value for _label, value in self.mods)

    @property
    def fixed(self) -> int:
        return sum(self.base) + self.modifier

    def plus(self, *mods: Term) -> "Throw":
        return self._replace(mods=(*self.mods, *(mod for mod in mods if mod[1])))

    def written(self, dice: str = "") -> str:
        """As "7+4+1o3d10 -5 auto", or with what the dice showed."""
        dice = dice or "1o3d10" + ("", _(" high"), _(" low"))[self.rank]
        return "+".join([*map(str, self.base), dice]) + _signed(self.mods)


def _signed(mods: Iterable[Term]) -> str:
    return "".join(f" {value:+} {label}" for label, value in mods)


class Check(NamedTuple):
    throw: Throw
    against: tuple[Term, ...] = ()
    opponent: Throw | None = None

    @property
    def difficulty(self) -> int:
        return sum(value for _label, value in self.against)

    def written(self) -> str:
        versus = self.opponent.written() if self.opponent else self.written_difficulty()
        return _("{roll} vs {difficulty}").format(roll=self.throw.written(), difficulty=versus)

    def written_difficulty(self) -> str:
        parts = [f"{label} {value}" for label, value in self.against if label and value]
        return f"{self.difficulty} ({', '.join(parts)})" if parts else str(self.difficulty)


class Thrown(NamedTuple):
    total: int
    text: str
    kept_one: bool = False
    fumble: bool = False


class Result(NamedTuple):
    total: int
    difficulty: int
    success: bool
    critical: bool
    fumble: bool
    text: str
    kept_one: bool = False

    @property
    def fields(self) -> dict[str, object]:
        return {
            name: getattr(self, name) for name in ("total", "difficulty", "success", "critical", "fumble")
        }

    def verdict(self, won: str, lost: str) -> str:
        if self.critical or self.fumble:
            return _("CRITICAL") if self.critical else _("FUMBLE")
        return (
            won
            if self.success
            else _("{failure}, a natural 1").format(failure=lost)
            if self.kept_one
            else lost
        )


def throw_of(world: World, unit: Unit, key: str, *, opposed: bool = False) -> Throw:
    """A skill or attribute roll. No points in the skill is one rank down, and so is being incapacitated."""
    ability = ABILITIES[key]
    attribute: int = getattr(unit, ability.attribute)
    hurt = unit.hp <= INCAPACITATED_AT
    if not ability.is_skill:
        return Throw((attribute,), -hurt, opposed or world.state.house.attributes_explode)
    points = unit.skills.get(key, 0)
    throw = Throw((attribute, points), -(hurt or not points), is_skill=True)
    return throw.plus((_("load"), load_penalty(world, unit))) if key in BURDENED else throw


def roll(dice: Roller, throw: Throw, given: int | None = None) -> Thrown:
    """`given` is a player's own sum of attribute, skill and dice."""
    if given is not None:
        total = given + throw.modifier
        return Thrown(total, f"{given}{_signed(throw.mods)} = {total}" if throw.mods else str(total))
    throws = [dice.several(3, 10)]
    kept = [sorted(throws[0])[throw.rank + 1]]
    while throw.explodes and kept[-1] == 10:
        throws.append(dice.several(3, 10))
        kept.append(sorted(throws[-1])[throw.rank + 1])
    faces = (
        " / ".join(" ".join(map(str, three)) for three in throws) + ("", _(" high"), _(" low"))[throw.rank]
    )
    total = throw.fixed + sum(kept)
    return Thrown(
        total, f"{throw.written(f'{sum(kept)} ({faces})')} = {total}", kept[0] == 1, throws[0] == (1, 1, 1)
    )


def resolve(dice: Roller, check: Check, given: int | None = None, opponent_gave: int | None = None) -> Result:
    """The second party to an opposed roll sets the difficulty, and wins a tie."""
    own = roll(dice, check.throw, given)
    if check.opponent:
        other = roll(dice, check.opponent, opponent_gave)
        difficulty, enough = other.total, own.total > other.total or other.fumble
        versus = other.text + (", " + _("FUMBLE")) * other.fumble
    else:
        difficulty, versus, enough = (
            check.difficulty,
            check.written_difficulty(),
            own.total >= check.difficulty,
        )
    natural_one = own.kept_one and check.throw.is_skill
    success = enough and not natural_one and not own.fumble
    text = _("{roll} vs {difficulty}").format(roll=own.text, difficulty=versus)
    return Result(
        own.total, difficulty, success, success and own.total >= CRITICAL, own.fumble, text, natural_one
    )


class Chances(NamedTuple):
    plain: float = 0.0
    critical: float = 0.0

    @property
    def success(self) -> float:
        return self.plain + self.critical


_FUMBLE = 1 / 1000


@cache
def _dice_totals(rank: int, explodes: bool) -> Mapping[int, float]:
    """The chance of each sum of kept dice. A sum of 1 can only be a 1 kept on the first throw."""
    kept = [0.0] * 11
    for three in product(range(1, 11), repeat=3):
        kept[sorted(three)[rank + 1]] += 1 / 1000
    if not explodes:
        return dict(enumerate(kept[1:], 1))
    totals: dict[int, float] = {}
    reach, tens = 1.0, 0
    while reach > _NEGLIGIBLE:
        totals |= {tens + face: reach * kept[face] for face in range(1, 10)}
        reach, tens = reach * kept[10], tens + 10
    return totals


def chances(check: Check) -> Chances:
    throw = check.throw
    plain = critical = 0.0
    for dice, chance in _dice_totals(throw.rank, throw.explodes).items():
        if dice == 1:
            chance = 0.0 if throw.is_skill else chance - _FUMBLE
        total = throw.fixed + dice
        chance *= _beats(total, check.opponent) if check.opponent else total >= check.difficulty
        if total >= CRITICAL:
            critical += chance
        else:
            plain += chance
    return Chances(plain, critical)


def _beats(total: int, opponent: Throw) -> float:
    totals = _dice_totals(opponent.rank, opponent.explodes)
    return max(_FUMBLE, sum(chance for dice, chance in totals.items() if opponent.fixed + dice < total))
