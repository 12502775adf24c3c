"""A sum of dice, and rolling it from thrown faces or from the game's own seeded stream."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.hashing import blake2b
from ryf_tui.engine.i18n import _
from ryf_tui.engine.invisible import visible
from ryf_tui.engine.notation import PLAIN, Shape, Term, read_notation

ANY_FACE = -limits.NUMBER - 1
"""Among thrown faces, a die that the program rolls. No number that can be typed is the same."""
CHECK, SUM, NEXT_PART = "c", "s", "/"
_MOST_FACES_SHOWN = 30
_whole = int.from_bytes


class Dice(NamedTuple):
    """A sum such as 2d10+10. A group with a negative count is subtracted."""

    groups: tuple[tuple[int, int], ...] = ()
    bonus: int = 0
    shapes: tuple[Shape, ...] = ()
    """One for each group, or none if all are simply added."""
    repeats: int = 1
    """How many times the whole is rolled. The results are added."""

    @property
    def terms(self) -> list[Term]:
        shapes = self.shapes or (PLAIN,) * len(self.groups)
        return [Term(*group, shape) for group, shape in zip(self.groups, shapes, strict=True)]

    @property
    def is_plain(self) -> bool:
        """Whether `groups` and `bonus` say all of it."""
        return not self.shapes and self.repeats == 1

    def __str__(self) -> str:
        parts = [f"{count:+}d{sides}{shape}" for count, sides, shape in self.terms]
        if self.bonus or not parts:
            parts.append(f"{self.bonus:+}")
        text = "".join(parts).removeprefix("+")
        if self.repeats == 1:
            return text
        return f"{self.repeats}x{text}" if len(parts) == 1 else f"{self.repeats}x({text})"

    def plus(self, other: "Dice", times: int = 1) -> "Dice":
        counts: dict[int, int] = {}
        shaped: list[Term] = []
        for dice, repeats in ((self, self.repeats), (other, other.repeats * times)):
            for count, sides, shape in dice.terms:
                if shape == PLAIN:
                    counts[sides] = counts.get(sides, 0) + count * repeats
                else:
                    check_count(abs(count * repeats))
                    shaped += [Term(count if repeats > 0 else -count, sides, shape)] * abs(repeats)
        plain = [Term(count, sides) for sides, count in counts.items() if count]
        return _made_of([*plain, *shaped], self.bonus * self.repeats + other.bonus * other.repeats * times)


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Dice:
    (terms, bonus), repeats = read_notation(visible(text))
    return _made_of(terms, bonus, repeats)


def _made_of(terms: Sequence[Term], bonus: int, repeats: int = 1) -> Dice:
    groups = tuple((count, sides) for count, sides, _shape in terms)
    shapes = tuple(term.shape for term in terms)
    dice = Dice(groups, bonus, shapes if set(shapes) - {PLAIN} else (), repeats)
    check_count(repeats * sum(abs(count) for count, _sides in groups))
    if not repeats or any(not count or not 2 <= sides <= limits.SIDES for count, sides in groups):
        raise Refused(_("A roll needs at least one die, of 2 to {limit} sides.").format(limit=limits.SIDES))
    if abs(bonus) > limits.NUMBER:
        raise Refused(_("A number is at most {limit}.").format(limit=limits.NUMBER))
    highest = abs(bonus) + sum(abs(count) * sides * shape.times for count, sides, shape in terms)
    if not dice.is_plain and repeats * highest > limits.NUMBER:
        raise Refused(_("That roll could come to more than {limit}.").format(limit=limits.NUMBER))
    return dice


def check_count(count: int) -> None:
    if count > limits.DICE:
        raise Refused(_("A roll has at most {limit} dice.").format(limit=limits.DICE))


def show_faces(faces: Iterable[object]) -> str:
    shown = [str(face) for face in faces]
    return " ".join(shown[:_MOST_FACES_SHOWN]) + ("…" if len(shown) > _MOST_FACES_SHOWN else "")


class Rolled(NamedTuple):
    """A finished roll. A face that exploded is marked with `!`, and one that was not kept is in [brackets]."""

    dice: Dice
    total: int
    faces: tuple[str, ...] = ()
    totals: tuple[int, ...] = ()
    """Each result of a roll that was repeated."""

    def __str__(self) -> str:
        if self.totals:
            each = " + ".join(map(str, self.totals))
            return f"{self.dice} ({show_faces(self.faces)}) = {each} = {self.total}"
        return f"{self.dice} ({show_faces(self.faces)}) = {self.total}" if self.faces else str(self.total)


class Roller:
    """Gives the faces thrown at the table first, then the stream that a seed and a position fix."""

    def __init__(self, seed: int, position: int, thrown: Iterable[int] = ()) -> None:
        self.seed = seed
        self.position = position
        self._seeded = blake2b(f"{seed}:".encode(), digest_size=8)
        self.thrown = deque(thrown)
        self.summing = False
        """The die that is asked for is part of a sum, such as damage."""
        self.faces: list[tuple[int, bool, int]] = []
        """Every die so far: its sides, whether it was part of a sum, and its face."""
        self.from_table: set[int] = set()
        """The places in `faces` of those that were thrown at the table."""
        self.reaction: Callable[[], str] | None = None
        """Names the next roll, if it answers another's deed and so may not be needed at all."""
        self.uses = ""
        """For each face taken from `thrown`, `CHECK` or `SUM`, with `NEXT_PART` between the shots."""

    @contextmanager
    def aside(self, thrown: Iterable[int] = ()) -> Iterator[None]:
        """Inside, the faces from the table are kept for later, and these are given in their place."""
        later, uses, self.thrown = self.thrown, self.uses, deque(thrown)
        try:
            yield
        finally:
            self.thrown, self.uses, self.summing = later, uses, False

    def call_for(self, who: int | None, purpose: Callable[..., str], *facts: object) -> None:
        """Say that the next roll is that unit's own, and what for. Only `engine/asking.py` listens."""

    def next_part(self) -> None:
        """Another shot begins. In an amendment, each part keeps the faces that were thrown for it."""
        if self.thrown:
            self.uses += NEXT_PART

    def _next_thrown(self) -> int:
        self.uses += SUM if self.summing else CHECK
        return self.thrown.popleft()

    def die(self, sides: int) -> int:
        if self.thrown and (face := self._next_thrown()) != ANY_FACE:
            self.from_table.add(len(self.faces))
            if not 1 <= face <= sides:
                raise Refused(_("A d{sides} cannot show {face}.").format(sides=sides, face=face))
        else:
            # Hashing the position needs no generator state, and is the same on every Python.
            hashed = self._seeded.copy()
            hashed.update(b"%d" % self.position)
            self.position += 1
            face = _whole(hashed.digest()) % sides + 1
        self.faces.append((sides, self.summing, face))
        return face

    def several(self, count: int, sides: int) -> tuple[int, ...]:
        if count == 3:
            # Much the commonest, and quicker written out.
            return self.die(sides), self.die(sides), self.die(sides)
        check_count(count)
        return tuple([self.die(sides) for _die in range(count)])

    def roll(self, dice: Dice, *, explode: bool = False) -> Rolled:
        """With `explode`, each die that shows its highest face is thrown again and added."""
        if dice.repeats > 1:
            rolls = [self.roll(dice._replace(repeats=1), explode=explode) for _roll in range(dice.repeats)]
            totals = tuple(rolled.total for rolled in rolls)
            return Rolled(dice, sum(totals), tuple(face for rolled in rolls for face in rolled.faces), totals)
        total, faces = dice.bonus, []
        for count, sides, shape in _terms_of(dice):
            if count > 0 and not shape.keep:
                for _die in range(count):
                    value, shown = self._one_die(sides, explode)
                    total += shape.times * value
                    faces += shown
                continue
            thrown = [self._one_die(sides, explode) for _die in range(abs(count))]
            dropped = _dropped(thrown, shape) if shape.keep else ()
            for index, (value, shown) in enumerate(thrown):
                if index in dropped:
                    faces += [f"[{face}]" for face in shown]
                else:
                    faces += shown
                    total += shape.times * (value if count > 0 else -value)
        return Rolled(dice, total, tuple(faces))

    def _one_die(self, sides: int, explode: bool) -> tuple[int, list[str]]:
        """What it comes to, and its faces."""
        value, shown, self.summing = 0, [], True
        while (face := self.die(sides)) == sides and explode:
            value += face
            shown.append(f"{face}!")
        self.summing = False
        shown.append(str(face))
        return value + face, shown


@lru_cache(maxsize=256)
def _terms_of(dice: Dice) -> list[Term]:
    return dice.terms


def _dropped(thrown: Sequence[tuple[int, list[str]]], shape: Shape) -> set[int]:
    best_first = sorted(range(len(thrown)), key=lambda index: thrown[index][0], reverse=not shape.lowest)
    return set(best_first[shape.keep :])
