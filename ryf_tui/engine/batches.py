"""Naming a batch of units: NAME 1, NAME 2 and so on, with no number used twice.

The state keeps `numbered`, the highest number given after each name.
"""

import re
from collections.abc import Set
from typing import Any
from weakref import WeakKeyDictionary

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name
from ryf_tui.engine.play import Play

_NUMBERED = re.compile(r"(.+?)( ?)([0-9]{1,9})")
_own_copy: WeakKeyDictionary[Play[Any, Any], dict[str, int]] = WeakKeyDictionary()


def stem_of(name: str) -> str:
    """The name of its batch, if it is numbered: `Guard` for `Guard 2`."""
    stem, _space, number = name.rpartition(" ")
    return stem if number.isascii() and number.isdecimal() else ""


def _keep_highest(play: Play[Any, Any], stem: str, number: int) -> None:
    """A play copies `numbered` once and then writes in its copy, as a roster may bring thousands of stems."""
    if _own_copy.get(play) is not play.state.numbered:
        _own_copy[play] = dict(play.state.numbered)
        play.update(numbered=_own_copy[play])
    _own_copy[play][stem] = number


def mark_used(play: Play[Any, Any], name: str) -> None:
    if found := _NUMBERED.fullmatch(name):
        stem, number = fold(found[1]), int(found[3])
        if stem and number > play.state.numbered.get(stem, 0):
            _keep_highest(play, stem, number)


def claim(play: Play[Any, Any], name: str, count: int | None, taken: Set[str], present: int) -> list[str]:
    """A later batch numbers on, as does a name given twice. `present` is how many units there are already."""
    if present + (count or 1) > limits.UNITS:
        raise Refused(_("A game holds at most {limit} units.").format(limit=limits.UNITS))
    if count is None and fold(name) not in taken:
        mark_used(play, name)
        return [name]
    if count is None and (found := _NUMBERED.fullmatch(name)) and found[2]:
        name = found[1]
    number = play.state.numbered.get(fold(name), 0)
    if count is None:
        # The one that has the bare name is the first.
        number = max(number, 1)
    names: list[str] = []
    while len(names) < (count or 1):
        number += 1
        if fold(numbered := new_name(f"{name} {number}")) not in taken:
            names.append(numbered)
    _keep_highest(play, fold(name), number)
    return names
