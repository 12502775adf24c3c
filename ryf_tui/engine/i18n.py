"""The language in force. Catalogues are read by `storage.catalogues` and installed here."""

from gettext import NullTranslations

LANGUAGES = ("en", "es")

_translations = NullTranslations()
_language = "en"


def install(code: str, translations: NullTranslations) -> None:
    global _translations, _language
    _translations, _language = translations, code


def language() -> str:
    return _language


def _(message: str) -> str:
    # gettext answers the empty string with the catalogue's header.
    return _translations.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message in a declaration for extraction. `_()` translates it where it is shown."""
    return message


def local(english: str, spanish: str) -> str:
    """Choose between two texts that a declaration or a content file gives side by side."""
    return spanish if spanish and _language == "es" else english
