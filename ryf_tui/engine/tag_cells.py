"""Tags as a roster and a card show them."""

from collections.abc import Iterable
from typing import Any

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.tags import Tag, tags_of
from ryf_tui.engine.view import Cell, Pane, prose


def _borne(state: Any, units: Iterable[Any]) -> list[Tag]:
    return [tag for unit in units for tag in tags_of(state, unit)] if state.tags else []


def tag_names(state: Any, *units: Any) -> list[str]:
    return list(dict.fromkeys(tag.name for tag in _borne(state, units)))


def with_tags(cell: Cell, state: Any, *units: Any) -> Cell:
    """The cell with their tags: after what it says if that is urgent, and else before."""
    if not (names := ", ".join(tag_names(state, *units))):
        return cell
    if cell.text and cell.tone in (Tone.DANGER, Tone.WARNING):
        return Cell(f"{cell.text}, {names}", cell.tone)
    return Cell(f"{names}, {cell.text}" if cell.text else names, Tone.WARNING)


def _in_full(tag: Tag) -> str:
    ends = _("ends in {left}").format(left=tag.left) if tag.left else ""
    notes = ", ".join(filter(None, [ends, _("secret") if tag.secret else ""]))
    return f"{tag.effect} ({notes})" if notes else tag.effect


def tags_text(state: Any, *units: Any) -> str:
    """As "dazed -2 (ends in 3, secret); prone"."""
    return "; ".join(dict.fromkeys(map(_in_full, _borne(state, units))))


def tagged_card(card: Pane, state: Any, *units: Any) -> Pane:
    """Their tags come first, as a small terminal shows only two lines of a card."""
    text = tags_text(state, *units)
    return Pane(card.title, [prose(text, Tone.WARNING), *card.rows]) if text else card
