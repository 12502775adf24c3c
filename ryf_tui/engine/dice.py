"""Dice notation, and rolling from thrown faces or from the game's own seeded stream."""

import re
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _

_TERM = re.compile(r"([+-])(?:([0-9]{0,9})d([0-9]{1,9})|([0-9]{1,9}))")
_MOST_FACES_SHOWN = 30


class Dice(NamedTuple):
    """A sum such as 2d10+10. A group with a negative count is subtracted."""

    groups: tuple[tuple[int, int], ...] = ()
    bonus: int = 0

    def __str__(self) -> str:
        text = "".join(f"{count:+}d{sides}" for count, sides in self.groups)
        if self.bonus or not text:
            text += f"{self.bonus:+}"
        return text.removeprefix("+")

    def plus(self, other: "Dice", times: int = 1) -> "Dice":
        counts: dict[int, int] = {}
        for count, sides in (*self.groups, *((count * times, sides) for count, sides in other.groups)):
            counts[sides] = counts.get(sides, 0) + count
        groups = tuple((count, sides) for sides, count in counts.items() if count)
        return _within_limits(Dice(groups, self.bonus + other.bonus * times))


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Dice:
    written = re.sub(r"\s*([+-])\s*", r"\1", text.strip().lower())
    rest = written if written.startswith(("+", "-")) else f"+{written}"
    if _TERM.sub("", rest):
        raise Refused(_('"{text}" is not a number or dice such as 2d6+3.').format(text=text))
    groups, bonus = [], 0
    for sign, count, sides, number in _TERM.findall(rest):
        if number:
            bonus += int(sign + number)
        else:
            groups.append((int(sign + (count or "1")), int(sides)))
    return _within_limits(Dice(tuple(groups), bonus))


def _within_limits(dice: Dice) -> Dice:
    check_count(sum(abs(count) for count, _sides in dice.groups))
    if any(not count or not 2 <= sides <= limits.SIDES for count, sides in dice.groups):
        raise Refused(_("A roll needs at least one die, of 2 to {limit} sides.").format(limit=limits.SIDES))
    if abs(dice.bonus) > limits.NUMBER:
        raise Refused(_("A number is at most {limit}.").format(limit=limits.NUMBER))
    return dice


def check_count(count: int) -> None:
    if count > limits.DICE:
        raise Refused(_("A roll has at most {limit} dice.").format(limit=limits.DICE))


def show_faces(faces: Iterable[object]) -> str:
    shown = [str(face) for face in faces]
    return " ".join(shown[:_MOST_FACES_SHOWN]) + ("…" if len(shown) > _MOST_FACES_SHOWN else "")


class Rolled(NamedTuple):
    """A finished roll. A face that exploded is marked with `!`."""

    dice: Dice
    total: int
    faces: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.dice} ({show_faces(self.faces)}) = {self.total}" if self.faces else str(self.total)


class Roller:
    """Gives the faces thrown at the table first, then the stream that a seed and a position fix."""

    def __init__(self, seed: int, position: int, thrown: Iterable[int] = ()) -> None:
        self.seed = seed
        self.position = position
        self.thrown = deque(thrown)

    def die(self, sides: int) -> int:
        if self.thrown:
            face = self.thrown.popleft()
            if not 1 <= face <= sides:
                raise Refused(_("A d{sides} cannot show {face}.").format(sides=sides, face=face))
            return face
        # Hashing the position needs no generator state, and is the same on every Python.
        digest = blake2b(f"{self.seed}:{self.position}".encode(), digest_size=8).digest()
        self.position += 1
        return int.from_bytes(digest) % sides + 1

    def several(self, count: int, sides: int) -> tuple[int, ...]:
        check_count(count)
        return tuple(self.die(sides) for _die in range(count))

    def roll(self, dice: Dice, *, explode: bool = False) -> Rolled:
        """With `explode`, each die that shows its highest face is thrown again and added."""
        total, faces = dice.bonus, []
        for count, sides in dice.groups:
            left = abs(count)
            while left:
                face = self.die(sides)
                total += face if count > 0 else -face
                if explode and face == sides:
                    faces.append(f"{face}!")
                else:
                    faces.append(str(face))
                    left -= 1
        return Rolled(dice, total, tuple(faces))
