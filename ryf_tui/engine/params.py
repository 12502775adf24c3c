"""The arguments of a command: how each is declared, and how its text becomes a value."""

import re
from collections.abc import Container, Iterable, Mapping, Set
from enum import Enum, auto
from types import MappingProxyType
from typing import Any, NamedTuple

from ryf_tui.engine import limits
from ryf_tui.engine.dice import ANY_FACE
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _, local
from ryf_tui.engine.invisible import AS_SAVED, visible
from ryf_tui.engine.names import fold, matches, new_name
from ryf_tui.engine.wording import figure, word, yes_no

# These are compiled when first used, which is after the screen has opened.
_WHOLE = r"[+-]?[0-9]{1,30}"
_DECIMAL = r"[+-]?(?:[0-9]{1,30}(?:[.,][0-9]{1,9})?|[.,][0-9]{1,9})"
_THOUSANDS = r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}"
YES = frozenset({"yes", "y", "true", "on", "1", "si", "s", "x", "verdadero"})
NO = frozenset({"no", "n", "false", "off", "0", "falso"})
ANY_FACE_MARK = "_"
"""In `dice=` it is read as `ANY_FACE`."""


class Kind(Enum):
    TEXT = auto()
    NAME = auto()
    """A name that is being given."""
    WHOLE = auto()
    NUMBER = auto()
    WHOLES = auto()
    """Whole numbers joined by commas."""
    FLAG = auto()
    CHOICE = auto()
    REST = auto()
    """The rest of the line, as typed."""


class Param(NamedTuple):
    """One argument. `label` is marked with `N_`; `choices` maps each value to its Spanish word."""

    name: str
    label: str
    kind: Kind = Kind.TEXT
    es: str = ""
    aliases: tuple[str, ...] = ()
    positional: bool = False
    required: bool = False
    choices: Mapping[str, str] = MappingProxyType({})
    low: float = -limits.NUMBER
    high: float = limits.NUMBER
    vocabulary: str = ""
    """Which of the game's word lists completes it."""
    selected: bool = False
    """A form fills it with the selected row."""
    in_form: bool = True
    synonyms: Mapping[str, str] = MappingProxyType({})
    """More words for its choices, which are tried only if no choice's own word fits."""
    on_map: bool = False
    """It is the one that the map's cursor fills in."""
    newer: bool = False
    """Of a flag: its bare word goes to an argument that is still free, as it did before there was such a flag."""
    instead: tuple[str, ...] = ()
    """Of an argument: the options that stand in its place."""
    any_name: bool = False
    """Of a choice: a word that is short for none of its values is taken as a name."""
    or_list: bool = False
    """In the place of one name it may have several with commas between, which its command reads."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *([self.es] if self.es else []), *self.aliases)

    @property
    def word(self) -> str:
        return local(self.name, self.es)

    @property
    def choice_words(self) -> list[str]:
        return [local(value, spanish) for value, spanish in self.choices.items()]

    def argument(self, *, required: bool = True) -> "Param":
        """The same thing given by position, without its key."""
        return self._replace(positional=True, required=required)

    def read(self, text: str) -> object:
        if self.kind is Kind.TEXT and text.startswith(AS_SAVED):
            return text.removeprefix(AS_SAVED)
        if self.kind is not Kind.REST:
            text = visible(text)
        match self.kind:
            case Kind.NAME:
                return text if self.or_list and "," in text else new_name(text)
            case Kind.WHOLE:
                return self._whole(text)
            case Kind.WHOLES:
                parts = re.split(r"[,\s]+", text.strip(", "))
                # Percentile dice show 100 as 00.
                marks = {"00": 100, ANY_FACE_MARK: ANY_FACE} if self is DICE else {}
                return tuple(marks.get(part) or self._whole(part) for part in parts)
            case Kind.NUMBER:
                return self._number(text)
            case Kind.FLAG:
                if fold(text) not in YES | NO:
                    raise self._expected(_("yes or no"), text)
                return fold(text) in YES
            case Kind.CHOICE:
                found = matches(text, self.choices, lambda value: (value, self.choices[value]))
                found = found or [
                    self.synonyms[each] for each in matches(text, self.synonyms, lambda s: (s,))
                ]
                if self.any_name and not found:
                    return new_name(text)
                if len(set(found)) != 1:
                    raise self._expected(" | ".join(self.choice_words), text)
                return found[0]
            case _:
                return text

    def written(self, value: object) -> str:
        """A value as it would be typed."""
        if isinstance(value, bool):
            return yes_no(value)
        return figure(value) if isinstance(value, float) else word(self.choices, str(value))

    def _whole(self, text: str) -> int:
        if not re.fullmatch(_WHOLE, text) or not self.low <= int(text) <= self.high:
            raise self._expected(self._range(_("a whole number from {low} to {high}")), text)
        return int(text)

    def _number(self, text: str) -> float:
        if re.fullmatch(_THOUSANDS, text):
            raise self._expected(_("a number with no thousands mark and at most two decimals"), text)
        if not re.fullmatch(_DECIMAL, text) or not self.low <= float(text.replace(",", ".")) <= self.high:
            raise self._expected(self._range(_("a number from {low} to {high}")), text)
        return float(text.replace(",", "."))

    def _range(self, template: str) -> str:
        return template.format(low=figure(self.low), high=figure(self.high))

    def _expected(self, expected: str, text: str) -> Refused:
        message = _('{option}: expected {expected}, not "{text}".')
        return Refused(message.format(option=self.word, expected=expected, text=text), option=self.name)


def choice_word(param: Param, value: str) -> str:
    return word(param.choices, value)


def faces_written(faces: Iterable[int]) -> str:
    """As `dice=` takes them."""
    return ",".join(ANY_FACE_MARK if face == ANY_FACE else str(face) for face in faces)


FORCE = Param("force", N_("Override a rule"), Kind.FLAG, es="forzar", in_form=False)
DICE = Param("dice", N_("Real dice"), Kind.WHOLES, es="dados")
SECRET = Param("secret", N_("Secret"), Kind.FLAG, es="secreto", aliases=("secreta",))


class UndeclaredOption(LookupError):
    """A fault of the program: a command read an option that it does not declare, and so can never get."""


class Args(dict[str, Any]):
    """The values that a command was given, by their English names."""

    declared: Set[str] | None = None
    """The names that may be asked for. With None, as when a program makes one by hand, any may."""

    def __contains__(self, name: object) -> bool:
        if self.declared is not None and name not in self.declared:
            raise UndeclaredOption(name)
        return super().__contains__(name)

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401 (this is that method)

    def among(self, names: Container[str]) -> dict[str, Any]:
        """Those of these options that were given, for a reader that serves commands which declare only some."""
        return {name: value for name, value in self.items() if name in names}

    def text(self, name: str, default: str = "") -> str:
        return str(self.get(name, default))

    def whole(self, name: str, default: int = 0) -> int:
        return int(self.get(name, default))

    def number(self, name: str, default: float = 0.0) -> float:
        return float(self.get(name, default))

    def wholes(self, name: str) -> tuple[int, ...]:
        return tuple(self.get(name, ()))

    def flag(self, name: str) -> bool:
        return bool(self.get(name))
