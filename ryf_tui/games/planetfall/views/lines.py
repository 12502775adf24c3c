"""The roster's line for a marker, a squadron or a piece of ground."""

from collections.abc import Sequence

from ryf_tui.engine.chances import percent
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.tag_cells import with_tags
from ryf_tui.engine.view import Cell, Heading, Row, prose
from ryf_tui.engine.wording import word
from ryf_tui.games.planetfall.field import Piece
from ryf_tui.games.planetfall.geometry import shown
from ryf_tui.games.planetfall.rules.designators import unused
from ryf_tui.games.planetfall.rules.scatter import marker_risk
from ryf_tui.games.planetfall.rules.table import outline
from ryf_tui.games.planetfall.state import Marker, Squadron, State
from ryf_tui.games.planetfall.words import KINDS, status_word


def headings(*, tape: bool = False) -> list[Heading]:
    third = _("Notes") if tape else _("Where")
    return [Heading(_("Markers and squadrons"), 15, 0), Heading(_("State"), 12), Heading(third, 12)]


def army_tone(state: State, army: int) -> Tone:
    tones = (Tone.ACCENT, Tone.GOOD, Tone.STRONG)
    return tones[[other.id for other in state.armies].index(army) % len(tones)]


def die(marker: Marker) -> str:
    """The brackets tell the two kinds apart where there is no colour."""
    return f"[{marker.value}]" if marker.kind == "drop" else f"<{marker.value}>"


def state_cell(state: State, squadron: Squadron) -> Cell:
    for applies, text, tone in (
        (squadron.gone, status_word(squadron), Tone.DIM),
        (squadron.status == "undeployed", status_word(squadron), Tone.WARNING),
        (not squadron.on_table, status_word(squadron), Tone.NORMAL),
        (any(attack.squadron == squadron.id for attack in state.attacks), _("UNDER FIRE"), Tone.DANGER),
        (squadron.disorder == "due", _("Disorder?"), Tone.WARNING),
        (squadron.landed, _("LANDED"), Tone.WARNING),
        (squadron.id == state.active, _("acting"), Tone.STRONG),
        ("overwatch" in squadron.actions, _("overwatch"), Tone.NORMAL),
        (squadron.activated, _("done"), Tone.DIM),
    ):
        if applies:
            return Cell(text, tone)
    return Cell(_("ready"))


def _squadron(state: State, squadron: Squadron) -> Sequence[Row]:
    hurt = _("hurt") if any(model.damage for model in squadron.living.values()) else ""
    models = f"{len(squadron.living)}/{len(squadron.models)}"
    strength = Cell(models, Tone.DIM if squadron.gone else Tone.NORMAL)
    condition = state_cell(state, squadron)
    if squadron.disorder == "disordered":
        condition = Cell(_("DISORDER {state}").format(state=condition.text), Tone.WARNING)
    where = shown(squadron.at) if squadron.at else ""
    if squadron.transport:
        where = state.squadron(squadron.transport).name
    left = len(unused(squadron))
    designators = _("{count} x {ad} AD").format(count=left, ad=squadron.ad) if left else ""
    notes = Cell(", ".join(filter(None, [hurt, designators])), Tone.WARNING if hurt else Tone.DIM)
    return (strength, with_tags(condition, state, squadron)), (Cell(where), notes)


def _marker(state: State, marker: Marker) -> Sequence[Row]:
    kind = word(KINDS, marker.kind)
    if marker.spent:
        return (Cell("-", Tone.DIM), Cell(_("{kind}, spent").format(kind=kind), Tone.DIM)), ()
    value = Cell(die(marker), Tone.GOOD if marker.zeroed else Tone.STRONG)
    what = Cell(_("{kind} ZEROED").format(kind=kind), Tone.GOOD) if marker.zeroed else Cell(kind)
    if state.house.tape:
        reach = _('scatters {least} to {most}"').format(least=marker.value, most=6 * marker.value)
        return (value, what), prose(reach, Tone.DIM)
    risk = marker_risk(state, marker)
    if marker.at is None or risk is None:
        return (value, what), (Cell(_("not placed"), Tone.WARNING),)
    off = Cell(_("off {chance}").format(chance=percent(risk)), Tone.WARNING if risk else Tone.DIM)
    return (value, what), (Cell(shown(marker.at)), off)


def _short(name: str, room: int) -> str:
    return name if len(name) <= room else name[: room - 1] + "…"


def draw(state: State, piece: Piece) -> Sequence[Row]:
    if not isinstance(piece, Marker | Squadron):
        return [prose(text, Tone.DIM) for text in (piece.name, _("impassable"), outline(piece))]
    out = piece.spent if isinstance(piece, Marker) else piece.gone
    owner = _short(state.army(piece.army).name, 11)
    if isinstance(piece, Squadron) and piece.helix:
        owner += f" {_short(piece.helix, 7)}"
    if out:
        name = Cell(piece.name, Tone.DIM), Cell(owner, Tone.DIM)
    else:
        name = Cell(piece.name), Cell(owner, army_tone(state, piece.army))
    return (name, *(_marker(state, piece) if isinstance(piece, Marker) else _squadron(state, piece)))
