"""A command is declared once. Parsing, completion, forms, help and the docs all read the declaration."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.i18n import local
from ryf_tui.engine.params import DICE, FORCE, Args, Kind, Param
from ryf_tui.engine.play import Play
from ryf_tui.engine.view import Scene

if TYPE_CHECKING:
    from ryf_tui.engine.worksheets import Worksheet

Rule = Callable[[Play[Any, Any], Args], None]
Fill = Callable[[Scene[Any, Any], Mapping[str, str]], Mapping[str, str]]

SCREEN_KEYS = frozenset("jkgpqvuUFLMQSZ*:/?![] %123")
"""Keys that the screen keeps for itself, so no game may bind them."""


class Implied(str):
    """A form value that only shows what the rules will assume. It is drawn dim and is not sent."""

    __slots__ = ()


class Step(NamedTuple):
    """Some fields of a long form. `title` is marked with `N_`."""

    title: str
    names: tuple[str, ...]
    sparse: bool = False
    """It shows only the fields that have a value, until all are asked for."""


class Command(NamedTuple):
    """`title` (a word or two) and `help` (a sentence) are marked with `N_`."""

    name: str
    es: str
    title: str
    help: str
    params: tuple[Param, ...] = ()
    run: Rule | None = None
    """None for the few commands that the session carries out itself."""
    key: str = ""
    aliases: tuple[str, ...] = ()
    rolls: bool = False
    """It takes `dice=`."""
    odds: Rule | None = None
    """Answers `odds`, and shows in the form as the GM types. It must set the `chance` field."""
    preview: Rule | None = None
    """Shows in the form in place of the odds. It is called even while required values are missing."""
    fill: Fill | None = None
    """Values for the form's untouched fields, given the scene and the fields known so far.
    With nothing sensible to propose it refuses with `instead`, and Enter then takes the remedy."""
    instant: bool = False
    """Its key runs it at once, with no form, unless there is a map to aim it on."""
    footer: bool = False
    """Its key is listed at the foot of the screen."""
    newer: bool = False
    """The first release lacked it, so a word that is also short for an older command means that one."""
    tailor: Callable[[Scene[Any, Any], tuple[Param, ...]], tuple[Param, ...]] | None = None
    """Given `params`, those that its form has in the game as it stands."""
    picks: Callable[[Scene[Any, Any], Mapping[str, str]], Sequence[Pick]] | None = None
    """For one that is aimed on the map: its likely targets, best first, given the fields known so far."""
    asks: bool = False
    """Its form asks for the rolls that player characters make in it. If it is `instant`, it opens only for those."""
    worksheets: Callable[[Scene[Any, Any]], Sequence["Worksheet"]] | None = None
    """Tables that its key opens for editing, in place of its form."""
    steps: tuple[Step, ...] = ()
    """Its form asks for these, one after another."""
    opens_on: Callable[[Scene[Any, Any], Mapping[str, str]], str] | None = None
    """Given its form's first values, the field that the cursor starts on. If empty, that is the usual one."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, self.es, *self.aliases)

    @property
    def word(self) -> str:
        return local(self.name, self.es)

    @property
    def all_params(self) -> tuple[Param, ...]:
        return (*self.params, *([DICE] if self.rolls else []), FORCE)

    @property
    def usage(self) -> str:
        return " ".join([self.word, *(_usage(param) for param in self.all_params if param is not FORCE)])


def _usage(param: Param) -> str:
    value = {Kind.WHOLE: "N", Kind.NUMBER: "N", Kind.WHOLES: "N,N"}.get(param.kind, "…")
    value = "|".join([*param.choice_words, *(["…"] if param.any_name else [])]) or value
    if param.positional:
        text = value if param.choices else param.word.upper()
    else:
        text = param.word if param.kind is Kind.FLAG else f"{param.word}={value}"
    return text if param.required else f"[{text}]"
