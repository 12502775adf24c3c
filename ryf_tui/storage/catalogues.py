"""Loading translations. The core has one catalogue a language, and so has each game."""

import os
from functools import cache
from gettext import GNUTranslations, NullTranslations

from ryf_tui.engine import i18n
from ryf_tui.storage.folders import PACKAGE


def locale_language() -> str:
    """The language that the environment asks for, by the order of precedence that gettext uses."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wanted = [] if locale in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), locale]
    return next((name[:2] for name in wanted if name[:2] in i18n.LANGUAGES), "en")


def use_language(code: str, system: str = "") -> None:
    i18n.install(code, _translations(code, system))


@cache
def _translations(code: str, system: str) -> NullTranslations:
    chain = NullTranslations()
    for folder in [PACKAGE / "games" / system, PACKAGE] if system else [PACKAGE]:
        path = folder / "locale" / f"{code}.mo"
        if path.exists():
            with path.open("rb") as file:
                chain.add_fallback(GNUTranslations(file))
    return chain
