"""Reading dice as people write them: 2d6 + 3, d%, 4d6kh3, (1d4+1)*2, 4x2d6.

Brackets are multiplied out, so whatever was written comes to a list of terms and a number.
"""

import re
from collections import deque
from typing import NamedTuple

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _

DEEPEST_BRACKETS = 20

# The signs of a printed book: minus, en dash and times.
_TYPESET = str.maketrans("\u2212\u2013\u00d7", "--*")
# These are compiled when first used, which is after the screen has opened.
_DICE = r"([0-9]{0,9})d([0-9]{1,9}|%)(?:\s*(k[hl]?|d[hl])([0-9]{0,9}))?"
_NUMBER = r"[0-9]{1,9}"
_TOKEN = rf"{_DICE}|{_NUMBER}|\S"
# The o is for games that write one die out of three as 1o3d10.
_PIECE = r"[0-9dokhlx%!()*+\- ]+"
_JOINS_ON = r"[-+*)!].*|x[0-9]*|(k[hl]?|d[hl])[0-9]*"


class Shape(NamedTuple):
    """What is done with a group of dice, other than adding them all."""

    keep: int = 0
    """How many of them count, or 0 for all."""
    lowest: bool = False
    times: int = 1

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep else ""
        return kept if self.times == 1 else f"{kept}*{self.times}"


PLAIN = Shape()


class Term(NamedTuple):
    """A negative `number` of dice is subtracted."""

    number: int
    sides: int
    shape: Shape = PLAIN


class Sum(NamedTuple):
    terms: tuple[Term, ...] = ()
    bonus: int = 0

    def scaled(self, factor: int) -> "Sum":
        sign = -1 if factor < 0 else 1
        terms = tuple(
            Term(sign * number, sides, shape._replace(times=shape.times * abs(factor)))
            for number, sides, shape in self.terms
        )
        return Sum(terms, self.bonus * factor)


def read_notation(text: str) -> tuple[Sum, int]:
    """The sum, and how many times it is rolled."""
    if len(text) > limits.COMMAND:
        raise Refused(_("Dice are written in at most {limit} characters.").format(limit=limits.COMMAND))
    return _Reader(text).whole()


def runs_on(before: str, word: str) -> bool:
    """Whether a word of a line goes on with the dice before it, as each does in 2d6 + 3."""
    before, word = _plain(before), _plain(word)
    if not (re.fullmatch(_PIECE, before) and re.fullmatch(_PIECE, word)):
        return False
    if before[-1] in "+-*x(" or word in ("+", "-", "*", "x"):
        return True
    # In `hurt Guard 1 -2` the 1 may well be part of the name.
    return not before.isdecimal() and bool(re.fullmatch(_JOINS_ON, word))


def _plain(text: str) -> str:
    return text.lower().translate(_TYPESET)


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = deque(found[0] for found in re.finditer(_TOKEN, _plain(text)))

    def whole(self) -> tuple[Sum, int]:
        tokens, repeats = self._tokens, 1
        if len(tokens) > 2 and re.fullmatch(_NUMBER, tokens[0]) and tokens[1] == "x":
            repeats = int(tokens.popleft())
            tokens.popleft()
            # 3x(2d6)+1 is left unread, as it does not say whether the 1 is added once or three times.
            found = self._product(0) if tokens[0] == "(" else self._sum(0)
        else:
            found = self._sum(0)
        if tokens:
            raise self._unreadable()
        return (found, repeats) if found.terms else (found.scaled(repeats), 1)

    def _take(self, *signs: str) -> str:
        return self._tokens.popleft() if self._tokens and self._tokens[0] in signs else ""

    def _sum(self, depth: int) -> Sum:
        terms: list[Term] = []
        bonus, sign = 0, self._take("+", "-") or "+"
        while sign:
            part = self._product(depth).scaled(-1 if sign == "-" else 1)
            terms += part.terms
            bonus += part.bonus
            sign = self._take("+", "-")
        return Sum(tuple(terms), bonus)

    def _product(self, depth: int) -> Sum:
        left = self._factor(depth)
        while sign := self._take("*", "x"):
            right = self._factor(depth)
            if left.terms and right.terms:
                raise Refused(_("Dice can be multiplied only by a number."))
            if right.terms and sign == "x":
                raise Refused(_("A repeat such as 4x2d6 comes first. To multiply, use *."))
            left = right.scaled(left.bonus) if right.terms else left.scaled(right.bonus)
        return left

    def _factor(self, depth: int) -> Sum:
        if self._take("("):
            if depth == DEEPEST_BRACKETS:
                raise Refused(_("Brackets go at most {limit} deep.").format(limit=DEEPEST_BRACKETS))
            inside = self._sum(depth + 1)
            if not self._take(")"):
                raise self._unreadable()
            return inside
        token = self._tokens.popleft() if self._tokens else ""
        if re.fullmatch(_NUMBER, token):
            return Sum(bonus=int(token))
        if found := re.fullmatch(_DICE, token):
            number, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
            shape = _kept(number, found[3], int(found[4] or 1)) if found[3] else PLAIN
            return Sum((Term(number, sides, shape),))
        raise self._unreadable()

    def _unreadable(self) -> Refused:
        return Refused(_('"{text}" is not a number or dice such as 2d6+3.').format(text=self._text))


def _kept(number: int, how: str, some: int) -> Shape:
    """`how` is k or kh, kl, or dl or dh, which drop the lowest or the highest."""
    keep = number - some if how.startswith("d") else some
    if not 1 <= keep <= number:
        raise Refused(_("A roll keeps at least one die, and no more than it throws."))
    return PLAIN if keep == number else Shape(keep, lowest=how in ("kl", "dh"))
