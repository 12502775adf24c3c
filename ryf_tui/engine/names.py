"""Matching what was typed to a name, whatever its case, accents, spaces and hyphens."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import TypeVar

from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.invisible import AS_SAVED, visible
from ryf_tui.engine.records import Named

T = TypeVar("T")
Row = TypeVar("Row", bound=Named)

# Control characters, line separators, the marks that reverse text, and halves of surrogate pairs.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_GAPS = re.compile(r"[\s_\-\u2010-\u2015]+")
_MOST_LISTED = 8
_MOST_SUGGESTIONS = 20
_suggestions_left: ContextVar[int | None] = ContextVar("suggestions_left", default=None)


def printable(text: str) -> str:
    """The text without anything that a terminal would act on."""
    return UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\n\r" else "", text)


@lru_cache(maxsize=32_768)
def words_of(name: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", name).casefold()
    if not letters.isascii():
        letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(word for word in _GAPS.split(letters) if word)


@lru_cache(maxsize=32_768)
def fold(name: str) -> str:
    """The form in which two names are compared.

    It keeps invisible characters. A save may hold two names that differ only in those, and must still open.
    """
    return "".join(words_of(name))


def begins(name: str, folded: str) -> bool:
    """Whether the name, read from its start or from any later word, begins with this."""
    if folded not in fold(name):
        return False
    words = words_of(name)
    return any("".join(words[start:]).startswith(folded) for start in range(len(words)))


def matches(typed: str, items: Iterable[T], names: Callable[[T], Iterable[str]]) -> list[T]:
    """The items with exactly that name or, if there are none, those that it could be short for."""
    if not fold(typed):
        return []
    wanted = _as_seen(typed)
    pool = list(items)
    near = [(n, name) for n, item in enumerate(pool) for name in names(item) if wanted in _as_seen(name)]
    found = (
        [n for n, name in near if fold(name) == fold(typed)]
        or [n for n, name in near if _as_seen(name) == wanted]
        or [n for n, name in near if wanted and begins(visible(name), wanted)]
    )
    return [pool[n] for n in dict.fromkeys(found)]


@lru_cache(maxsize=32_768)
def _as_seen(name: str) -> str:
    return fold(visible(name))


def pick(typed: str, items: Iterable[T], names: Callable[[T], Sequence[str]], what: str) -> T:
    """The one item that `typed` means. `what` is the translated word for its kind, for the refusal."""
    pool = list(items)
    return the_one(typed, matches(typed, pool, names), pool, names, what)


def the_one(
    typed: str, found: Sequence[T], pool: Iterable[T], names: Callable[[T], Sequence[str]], what: str
) -> T:
    """As `pick`, given the matches that were found in the pool."""
    if len(found) == 1:
        return found[0]
    if found:
        choices = listed([names(item)[0] for item in found])
        raise Refused(_('"{typed}" could be {choices}.').format(typed=typed, choices=choices))
    message = _('No {what} is called "{typed}".').format(what=what, typed=typed)
    raise Refused(message + suggestion(typed, (name for item in pool for name in names(item))))


def pick_row(typed: str, rows: Iterable[Row], what: str) -> Row:
    return pick(typed, rows, label_and_names, what)


def label_and_names(row: Named) -> tuple[str, ...]:
    return (row.label, *row.names)


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """A name that `typed` may be a slip for, or short for."""
    from difflib import get_close_matches

    known = {fold(name): name for name in names}
    wanted = fold(typed)[: limits.NAME]
    close = get_close_matches(wanted, known, n=1, cutoff=0.65)
    if close:
        return known[close[0]]
    return next((name for name in known.values() if wanted and begins(name, wanted)), None)


@contextmanager
def few_suggestions() -> Iterator[None]:
    """For checking a file. A suggestion reads every name, so only the first mistakes get one."""
    token = _suggestions_left.set(_MOST_SUGGESTIONS)
    try:
        yield
    finally:
        _suggestions_left.reset(token)


def suggestion(typed: str, names: Iterable[str]) -> str:
    if (left := _suggestions_left.get()) is not None:
        if not left:
            return ""
        _suggestions_left.set(left - 1)
    near = nearest(typed, names)
    return " " + _("Did you mean {name}?").format(name=near) if near else ""


def listed(names: Sequence[str], most: int = _MOST_LISTED) -> str:
    text = ", ".join(names[:most])
    if len(names) > most:
        return _("{names} and {count} more").format(names=text, count=len(names) - most)
    return text


def new_name(typed: str) -> str:
    """A name that is being given, tidied. It must be one that can be typed again.

    Loaded names are checked with this too, so invisible characters are dropped earlier, as text is read.
    """
    name = unicodedata.normalize("NFC", " ".join(printable(typed).split()))
    if len(name) > limits.NAME:
        raise Refused(_("A name has at most {limit} characters.").format(limit=limits.NAME))
    if not fold(name):
        raise Refused(_("A name needs at least one letter or digit."))
    if name.startswith("@"):
        raise Refused(_("A name cannot start with @, which selects a place."))
    return name


def quote(text: str) -> str:
    """The text as one word of a command line. A double quote inside it is doubled."""
    if visible(text) != text:
        text = AS_SAVED + text.removeprefix(AS_SAVED)
    elif text and not re.search(r'[\s"=]', text):
        return text
    return '"' + text.replace('"', '""') + '"'


def split_list(typed: str, known: Iterable[str] = ()) -> list[str]:
    """The names in a list joined by commas. A known name that holds a comma stays whole."""
    parts = typed.split(",")
    whole = {fold(name) for name in known if "," in name}
    longest = max((name.count(",") + 1 for name in whole), default=1)
    names = []
    start = 0
    while start < len(parts):
        ahead = parts[start : start + longest]
        size = next((n for n in range(len(ahead), 1, -1) if fold(",".join(ahead[:n])) in whole), 1)
        names.append(",".join(ahead[:size]).strip())
        start += size
    return [name for name in names if name]
