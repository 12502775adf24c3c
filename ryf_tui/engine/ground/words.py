"""Terrain in words."""

from ryf_tui.engine.grid.terrain import Terrain
from ryf_tui.engine.i18n import _, ngettext


def summary_of(kind: Terrain, cover_word: str, *more: str) -> str:
    """What a kind of terrain does, in one line. `more` is what only one game has."""
    sights = {
        "solid": _("stops sight"),
        "screen": _("hides, unless either is next to it"),
        "thicket": _("two squares of it hide"),
    }
    parts = [sights.get(kind.sight, "")]
    if kind.cover != "none":
        cover = _("{cover} cover, only inside it") if kind.only_inside else _("{cover} cover")
        parts.append(cover.format(cover=cover_word))
    if kind.steps:
        parts.append(ngettext("{count} step", "{count} steps", kind.steps).format(count=kind.steps))
    else:
        parts.append(_("no way through"))
    return f"{kind.label}: {', '.join(filter(None, [*parts, *more]))}"
