"""1o3d10. A `Check` describes a roll once: `resolve` throws it, and `odds.chances` works out its odds."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from ryf_tui.engine.dice import Roller
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.retelling import OwnRoll
from ryf_tui.engine.tags import tag_terms
from ryf_tui.engine.wording import Text, Words, fill, phrase
from ryf_tui.games.ryf1942.content import Content
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.characters.traits import load_penalty
from ryf_tui.games.ryf1942.rules.dice.needs import counting_die, face_needed
from ryf_tui.games.ryf1942.skills import ABILITIES, BURDENED
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Unit

CRITICAL = 30
FUMBLE = (1, 1, 1)

Term = tuple[Text, int]
"""A number in a sum, and what it is for."""
_VALUE = itemgetter(1)


class Keep(IntEnum):
    """Which of the three dice counts."""

    LOWEST = -1
    MIDDLE = 0
    HIGHEST = 1


_LOWEST, _MIDDLE = Keep.LOWEST, Keep.MIDDLE


def kept_die(three: Iterable[int], keep: int) -> int:
    """`keep` is a `Keep`, which counts from the middle."""
    return sorted(three)[1 + keep]


def _kept_word(keep: int) -> str:
    if keep == Keep.MIDDLE:
        return ""
    return _(" low") if keep == Keep.LOWEST else _(" high")


@lru_cache(maxsize=1024)
def term(label: str, value: int) -> Term:
    """`label` is marked with `N_`."""
    return phrase(label), value


def table_term(world: World, table: str, key: str) -> Term:
    """A row of one of the book's tables, under its own name."""
    return row_term(world.content, table, key)


def row_term(content: Content, table: str, key: str) -> Term:
    return phrase("{row}", row=content.rows(table)[key]), content.value(table, key)


class Throw(NamedTuple):
    """What one party rolls. `rank` is a `Keep`."""

    base: tuple[int, ...] = ()
    rank: int = Keep.MIDDLE
    explodes: bool = True
    is_skill: bool = False
    mods: tuple[Term, ...] = ()
    by: int | None = None
    """The id of the unit whose player may be asked for the dice."""

    @property
    def modifier(self) -> int:
        return sum(map(_VALUE, self.mods)) if self.mods else 0

    @property
    def fixed(self) -> int:
        return sum(self.base) + self.modifier if self.mods else sum(self.base)

    def plus(self, *mods: Term) -> "Throw":
        if not (counting := tuple(filter(_VALUE, mods))):
            return self
        return Throw(self.base, self.rank, self.explodes, self.is_skill, self.mods + counting, self.by)

    def written(self, dice: str = "") -> str:
        """As "7+4+1o3d10 -5 auto", or with what the dice showed."""
        dice = dice or "1o3d10" + _kept_word(self.rank)
        return "+".join([*map(str, self.base), dice]) + _signed(self.mods)


def _signed(mods: Iterable[Term]) -> str:
    return "".join(f" {value:+} {label}" for label, value in mods)


class Check(NamedTuple):
    throw: Throw
    against: tuple[Term, ...] = ()
    opponent: Throw | None = None
    reason: Text = ""
    """Where a part of the difficulty comes from."""

    @property
    def difficulty(self) -> int:
        return sum(map(_VALUE, self.against))

    def written(self) -> str:
        versus = (
            self.opponent.written() + self.written_reason() if self.opponent else self.written_difficulty()
        )
        return _("{roll} vs {difficulty}").format(roll=self.throw.written(), difficulty=versus)

    def written_difficulty(self) -> str:
        parts = [f"{label} {value}" for label, value in self.against if label and value]
        reason = f"; {self.reason}" if self.reason else ""
        return f"{self.difficulty} ({', '.join(parts)}{reason})" if parts else str(self.difficulty)

    def written_reason(self) -> str:
        return f" ({self.reason})" if self.reason else ""


class Thrown(NamedTuple):
    total: int
    text: Text
    kept_one: bool = False
    fumble: bool = False


class Result(NamedTuple):
    total: int
    difficulty: int
    success: bool
    critical: bool
    fumble: bool
    text: Text
    kept_one: bool = False
    own: Text = ""
    """The roller's own side of `text`."""

    @property
    def fields(self) -> dict[str, object]:
        return {
            name: getattr(self, name) for name in ("total", "difficulty", "success", "critical", "fumble")
        }

    def verdict(self, won: str, lost: str) -> str:
        if self.critical:
            return _("CRITICAL")
        if self.fumble:
            return _("FUMBLE")
        if self.success:
            return won
        return _("{failure}, a natural 1").format(failure=lost) if self.kept_one else lost

    def facts(self, won: str, lost: str, **more: object) -> dict[str, Any]:
        """A report's {sum} and {verdict}. `won` and `lost` are marked with `N_`, and `more` fills them in."""
        verdict = Words(lambda: self.verdict(fill(won, more), fill(lost, more)))
        return {"sum": self.text, "verdict": verdict, "own": OwnRoll(self.own)}


class Given(NamedTuple):
    """What the table brings to a roll: the GM's modifier, and sums that players threw and added up."""

    mod: int = 0
    totals: tuple[int, ...] = ()
    damages: tuple[int, ...] = ()

    @property
    def term(self) -> Term:
        return term(N_("mod"), self.mod)

    def total(self, index: int = 0) -> int | None:
        return self.totals[index] if index < len(self.totals) else None

    def damage(self, index: int = 0) -> int | None:
        return self.damages[index] if index < len(self.damages) else None


def usual_keep(unit: Unit) -> Keep:
    """Being incapacitated is one rank down on every 1o3d10."""
    return _LOWEST if unit.hp <= INCAPACITATED_AT else _MIDDLE


def throw_of(world: World, unit: Unit, key: str, *, opposed: bool = False) -> Throw:
    """A skill or attribute roll. No points in the skill is one rank down."""
    ability = ABILITIES[key]
    attribute: int = getattr(unit, ability.attribute)
    tags = tuple(tag_terms(world.state, unit)) if world.state.tags else ()
    if not ability.is_skill:
        return Throw(
            (attribute,),
            usual_keep(unit),
            opposed or world.state.house.attributes_explode,
            mods=tags,
            by=unit.id,
        )
    points = unit.skills.get(key, 0)
    throw = _skill_throw(attribute, points, usual_keep(unit), unit.id)
    if tags:
        throw = throw._replace(mods=tags)
    if key in BURDENED:
        return throw.plus(term(N_("load"), load_penalty(world, unit)))
    return throw


@lru_cache(maxsize=4096)
def _skill_throw(attribute: int, points: int, keep: Keep, by: int) -> Throw:
    return Throw((attribute, points), keep if points else Keep.LOWEST, is_skill=True, by=by)


def _purpose(throw: Throw, check: Check | None, so_far: int) -> str:
    """What a player is told before throwing. `so_far` is the sum of the 10s that have exploded."""
    die = counting_die(throw.rank, untrained=throw.is_skill and not throw.base[-1])
    if check is None:
        text = _("{die} + {fixed} for initiative").format(die=die, fixed=throw.fixed + so_far)
    elif check.opponent:
        first = throw is check.throw
        text = _("{die} + {fixed} must beat {other}") if first else _("{die} + {fixed} must match {other}")
        other = check.opponent if first else check.throw
        text = text.format(die=die, fixed=throw.fixed + so_far, other=other.written())
    elif (short := check.difficulty - throw.fixed - so_far) > 1 or (throw.is_skill and not so_far):
        text = face_needed(max(2, short), die, explodes=throw.explodes)
    elif so_far:
        text = _("it is enough already, and {die} adds to it").format(die=die)
    else:
        text = _("needs anything but three 1s")
    return _("the 10 explodes: {purpose}").format(purpose=text) if so_far else text


def roll(dice: Roller, throw: Throw, given: int | None = None, check: Check | None = None) -> Thrown:
    """`given` is a player's own sum of attribute, skill and dice. `check` is the one that it is part of."""
    if given is not None:
        return Thrown(given + throw.modifier, Words(_given_text, throw, given))
    dice.call_for(throw.by, _purpose, throw, check, 0)
    throws = [dice.several(3, 10)]
    first = kept = total = kept_die(throws[0], throw.rank)
    while throw.explodes and kept == 10:
        dice.call_for(throw.by, _purpose, throw, check, total)
        throws.append(dice.several(3, 10))
        kept = kept_die(throws[-1], throw.rank)
        total += kept
    text = Words(_thrown_text, throw, throws, total)
    return Thrown(throw.fixed + total, text, first == 1, throws[0] == FUMBLE)


def _given_text(throw: Throw, given: int) -> str:
    return f"{given}{_signed(throw.mods)} = {given + throw.modifier}" if throw.mods else str(given)


def _thrown_text(throw: Throw, throws: Iterable[Iterable[int]], kept: int) -> str:
    faces = " / ".join(" ".join(map(str, three)) for three in throws) + _kept_word(throw.rank)
    working = throw.written(f"{kept} ({faces})")
    return f"{working} = {throw.fixed + kept}"


def resolve(dice: Roller, check: Check, given: int | None = None, opponent_gave: int | None = None) -> Result:
    """The second party to an opposed roll sets the difficulty, and wins a tie."""
    own = roll(dice, check.throw, given, check)
    other = None
    if check.opponent:
        other = roll(dice, check.opponent, opponent_gave, check)
        difficulty = other.total
        enough = own.total > other.total or other.fumble
    else:
        difficulty = check.difficulty
        enough = own.total >= difficulty
    natural_one = own.kept_one and check.throw.is_skill
    success = enough and not natural_one and not own.fumble
    critical = success and own.total >= CRITICAL
    text = Words(_result_text, own, other, check)
    return Result(own.total, difficulty, success, critical, own.fumble, text, natural_one, own.text)


def _result_text(own: Thrown, other: Thrown | None, check: Check) -> str:
    versus = _opponent_text(other, check) if other else check.written_difficulty()
    return _("{roll} vs {difficulty}").format(roll=own.text, difficulty=versus)


def _opponent_text(thrown: Thrown, check: Check) -> str:
    return (f"{thrown.text}, {_('FUMBLE')}" if thrown.fumble else str(thrown.text)) + check.written_reason()


def roll_check(play: Field, check: Check, given: Given) -> Result:
    """Roll an action's one check, and put it in the result's fields."""
    result = resolve(play.dice, check, given.total(0), given.total(1))
    play.fields.update(result.fields)
    report_left_over(play, given.totals[2:] if check.opponent else given.totals[1:])
    return result


def report_left_over(play: Field, sums: Sequence[int]) -> None:
    """Say which of a player's sums had no roll to stand for."""
    if sums:
        play.note(N_("Sums left over: {sums}"), Tone.WARNING, sums=" ".join(map(str, sums)))
