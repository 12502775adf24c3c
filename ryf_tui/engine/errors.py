"""The one family of errors that reaches a user. Each carries a finished, translated message."""

from collections.abc import Iterable
from typing import NamedTuple


class Question(NamedTuple):
    """One value that a command lacks."""

    subject: str
    text: str
    others: tuple[tuple[str, str, str], ...] = ()
    """What else would do: a key, what it does, and its command line."""


class Refused(Exception):
    """A command or a file was turned down, and nothing changed.

    `remedy` is the start of a command that would put it right. The screen opens it as a form.
    With `instead` that form takes the place of the one that was refused, which with no `remedy` only closes.
    `option` names the parameter at fault, where a form then puts its cursor.
    With `question` the screen asks for the last word of `remedy`, and then gives the refused command again.
    """

    def __init__(
        self,
        message: str,
        *,
        remedy: str = "",
        option: str = "",
        instead: bool = False,
        question: Question | None = None,
    ) -> None:
        super().__init__(message)
        self.remedy = remedy
        self.option = option
        self.instead = instead
        self.question = question


class Forbidden(Refused):
    """A rule of the game stands in the way. The same command with `force` goes through."""


class Mistakes(Refused):
    """Everything that is wrong with a file, one mistake a line."""

    def __init__(self, mistakes: Iterable[str]) -> None:
        self.mistakes = tuple(mistakes)
        super().__init__("\n".join(self.mistakes))
