"""Putting facts into words, and putting that off until somebody reads them."""

from collections import UserString
from collections.abc import Callable, Mapping
from contextvars import ContextVar

from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.records import Record


class Words(UserString):
    """Text that a function makes each time it is read. A rule that nobody watches never pays for it."""

    __slots__ = ("_make", "_values")

    def __init__(self, make: Callable[..., object] | str, /, *values: object) -> None:
        self._make = make
        self._values = values

    @property
    def data(self) -> str:  # type: ignore[override]
        return self._make if isinstance(self._make, str) else str(self._make(*self._values))

    def __format__(self, specification: str) -> str:
        return format(self.data, specification)


class Unseen(Words):
    """Part of a report that only the GM reads. Players read `public` in its place, however deep it stands."""

    public = ""

    @property
    def data(self) -> str:  # type: ignore[override]
        return self.public if _naming.get() else super().data

    def or_else(self, public: str) -> "Unseen":
        self.public = public
        return self


class _Phrase(Words):
    def __bool__(self) -> bool:
        """It is known not to be empty without being worded."""
        return True


Text = str | Words


def phrase(template: str, /, **facts: object) -> Words:
    """`template` is marked with `N_`."""
    return _Phrase(fill, template, facts)


def surely(make: Callable[..., object], /, *values: object) -> Words:
    """`Words` that are known not to be empty."""
    return _Phrase(make, *values)


def fill(template: str, facts: Mapping[str, object]) -> str:
    """The template in the reader's language. A record among the facts is called by its name."""
    return _(template).format_map({key: _word(fact) for key, fact in facts.items()})


Naming = Callable[[Record], str]
"""What a player calls a record, or nothing if that is its own name."""

_naming: ContextVar[Naming | None] = ContextVar("naming", default=None)
"""Set while a report is worded for a player."""


def fill_for_player(template: str, facts: Mapping[str, object], naming: Naming) -> str:
    """`naming` holds for every record in it, however deep in its phrases."""
    token = _naming.set(naming)
    try:
        return fill(template, facts)
    finally:
        _naming.reset(token)


def for_players(text: Text, *, instead_of: Text) -> Words:
    """Words that the GM and the players read differently, wherever in a report they stand."""
    return Words(lambda: text if _naming.get() else instead_of)


def called(record: Record) -> str:
    naming = _naming.get()
    other = naming(record) if naming else ""
    return other or str(getattr(record, "label", None) or getattr(record, "name", record))


def _word(fact: object) -> object:
    return called(fact) if isinstance(fact, Record) else fact


def word(choices: Mapping[str, str], value: str) -> str:
    """One of a fixed set of values, given the Spanish for each."""
    return local(str(value), choices.get(value, ""))


def yes_no(value: object) -> str:
    return _("yes") if value else _("no")


def figure(number: float) -> str:
    """A number as it is shown and typed: no trailing zeros, two decimals at most."""
    return f"{number:.2f}".rstrip("0").rstrip(".")
