"""The reader's language. Catalogues are read by `storage.catalogues` and installed here."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from gettext import NullTranslations

LANGUAGES = ("en", "es")


@dataclass
class Reader:
    """Someone who reads, in a language of their own. One process may serve several."""

    language: str = "en"
    translations: NullTranslations = field(default_factory=NullTranslations)


_WHOEVER_RAN_IT = Reader()
_reader: ContextVar[Reader] = ContextVar("reader", default=_WHOEVER_RAN_IT)


def new_reader() -> Reader:
    """One who starts in the present language, and can then change it without changing anyone else's."""
    present = _reader.get()
    return Reader(present.language, present.translations)


@contextmanager
def speaking_to(reader: Reader) -> Iterator[None]:
    """Word everything inside for this reader. Other threads and tasks keep their own."""
    token = _reader.set(reader)
    try:
        yield
    finally:
        _reader.reset(token)


def install(code: str, translations: NullTranslations) -> None:
    """Change the language of whoever is being spoken to."""
    reader = _reader.get()
    reader.language, reader.translations = code, translations


def language() -> str:
    return _reader.get().language


def _(message: str) -> str:
    # gettext answers the empty string with the catalogue's header.
    return _reader.get().translations.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _reader.get().translations.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message for extraction. It is translated where it is shown, or when its event is read."""
    return message


def local(english: str, spanish: str) -> str:
    """Choose between two texts that a declaration or a content file gives side by side."""
    return spanish if spanish and language() == "es" else english
