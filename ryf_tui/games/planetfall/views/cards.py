"""The card and the full sheet of a marker, a squadron or a piece of ground."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.records import replace
from ryf_tui.engine.tag_cells import tagged_card
from ryf_tui.engine.view import Cell, Pane, Row, prose
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.planetfall.field import Piece
from ryf_tui.games.planetfall.geometry import shown
from ryf_tui.games.planetfall.knowledge import overflown_cqb
from ryf_tui.games.planetfall.rules import scatter
from ryf_tui.games.planetfall.rules.actions import models_named
from ryf_tui.games.planetfall.rules.armies import figures
from ryf_tui.games.planetfall.rules.casualties import damage_points
from ryf_tui.games.planetfall.rules.designators import in_range, unused
from ryf_tui.games.planetfall.rules.strikes import special_rules
from ryf_tui.games.planetfall.rules.table import outline
from ryf_tui.games.planetfall.rules.transports import passengers
from ryf_tui.games.planetfall.state import Army, Ground, Marker, Squadron, State
from ryf_tui.games.planetfall.words import ACTIONS, KINDS, TYPES


def _joined(*parts: str) -> Row:
    return prose(" · ".join(filter(None, parts)))


def _only(piece: Marker | Squadron) -> str:
    return _("{type} only").format(type=word(TYPES, piece.only)) if piece.only else ""


def _ratings(squadron: Squadron) -> tuple[str, str]:
    dr = f"DR {'+'.join(map(str, squadron.dr))}" if squadron.dr else ""
    return dr, f"CQB {squadron.cqb}" if squadron.cqb else ""


def _abilities(state: State, squadron: Squadron) -> list[str]:
    parts = []
    if squadron.designators:
        left, count = len(unused(squadron)), squadron.designators * len(squadron.living)
        text = _("designators {left}/{count}, {ad} AD").format(left=left, count=count, ad=squadron.ad)
        parts.append(f'{text} {figure(squadron.range)}"' if squadron.range else text)
    if squadron.nexus:
        parts.append(f"Sky Drop Nexus {squadron.nexus} {_only(squadron)}".strip())
    if squadron.support:
        parts.append(f"Artillery Support {squadron.support}")
    if squadron.skydrop:
        parts.append("Sky Drop")
    if squadron.assault:
        parts.append("Assault Vehicle")
    if riders := passengers(state, squadron):
        parts.append(_("carries {who}").format(who=listed([rider.name for rider in riders])))
    return parts


def army_list(state: State, army: Army) -> list[Row]:
    """Its figures and each squadron's profile in brief, for a player, whose screen has no cards."""
    rows = [prose(f"{army.name}: {figures(army)}", Tone.DIM)]
    for squadron in state.squadrons_of(army.id):
        if not squadron.gone:
            rows.append(_joined(squadron.name, *_ratings(squadron), *_abilities(state, squadron)))
    return rows


def _squadron(state: State, squadron: Squadron, *, full: bool) -> list[Row]:
    base = _('base {base}", facing {facing}°').format(base=figure(squadron.base), facing=squadron.facing)
    actions = ", ".join(word(ACTIONS, action) for action in squadron.actions)
    rows = [
        _joined(word(TYPES, squadron.type), "" if state.house.tape else base, *_ratings(squadron), actions)
    ]
    if squadron.landed and squadron.on_table:
        rows.append(prose(_("Just landed: no move, Focused Fire or Overwatch"), Tone.WARNING))
    rows.append(_joined(*_abilities(state, squadron)))
    if not full:
        return rows
    if squadron.overflown:
        models, extra = models_named(state, squadron.overflown), overflown_cqb(state, squadron)
        text = _("It overflew {models}: +{cqb} CQB against it")
        rows.append(prose(text.format(models=models, cqb="?" if extra is None else extra)))
    rows.append((Cell(_("Model"), Tone.DIM), Cell(_("Where"), Tone.DIM), Cell(_("Damage"), Tone.DIM)))
    for number, model in enumerate(squadron.models, 1):
        at = shown(model.at) if squadron.plotted and not model.destroyed else "-"
        damage = _("DESTROYED") if model.destroyed else f"{model.damage}/{damage_points(squadron)}"
        rows.append((Cell(f"#{number}"), Cell(at), Cell(damage)))
    return rows


def _marker(state: State, marker: Marker, *, full: bool) -> list[Row]:
    if marker.spent:
        return [prose(scatter.why_spent(marker), Tone.DIM)]
    reach = _('scatters {value}d6", {value} to {most}"').format(value=marker.value, most=6 * marker.value)
    reroll = _("may re-roll") if marker.zeroed else ""
    turned = _("turned {angle}°").format(angle=marker.angle) if marker.angle else ""
    rows = [_joined(word(KINDS, marker.kind), _only(marker), reach, reroll, turned)]
    if marker.at and not state.house.tape:
        aim = scatter.Aim(marker, marker.at)
        by_side = scatter.by_face(aim, scatter.centre_off(state, aim))
        rows.append(prose(_("Off the table:  {chances}").format(chances=by_side)))
    if not full:
        return rows
    army = state.army(marker.army)
    able = [s.name for s in state.squadrons_of(army.id) if s.on_table and in_range(s, marker)]
    rows.append(prose(_("Designators in range: {who}").format(who=listed(able) or "-")))
    if marker.at and not state.house.tape:
        by_die = []
        for value in range(marker.value, 0, -1):
            risk = scatter.marker_risk(state, replace(marker, value=value)) or 0
            by_die.append(f"[{value}] {scatter.exact(risk)}")
        rows.append(prose(_("Off the table, as the die falls: {chances}").format(chances="  ".join(by_die))))
    rows.append(prose(f"{army.name}: {figures(army)}", Tone.DIM))
    if marker.kind == "artillery":
        rows.append(prose(special_rules(army), Tone.DIM))
    return rows


def card(state: State, piece: Piece, *, full: bool = False) -> Pane:
    if isinstance(piece, Ground):
        types = listed([word(TYPES, type_) for type_ in piece.open_to])
        open_to = _("open to {types}").format(types=types) if types else ""
        return Pane(piece.name, [_joined(_("impassable"), outline(piece), open_to)])
    title = f"{piece.name} · {state.army(piece.army).name}"
    if isinstance(piece, Marker):
        return Pane(title, _marker(state, piece, full=full))
    if piece.helix:
        title += f" · Helix {piece.helix}"
    return tagged_card(Pane(title, _squadron(state, piece, full=full)), state, piece)
