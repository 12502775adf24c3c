"""The card and the full sheet of a marker, a squadron or a piece of ground."""

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.records import replace
from ryf_tui.engine.view import Cell, Pane, Row, prose
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Piece
from ryf_tui.games.planetfall.geometry import shown
from ryf_tui.games.planetfall.rules import scatter
from ryf_tui.games.planetfall.rules.actions import extra_cqb, models_named
from ryf_tui.games.planetfall.rules.armies import figures
from ryf_tui.games.planetfall.rules.casualties import passengers
from ryf_tui.games.planetfall.rules.designators import in_range, unused
from ryf_tui.games.planetfall.rules.strikes import special_rules
from ryf_tui.games.planetfall.rules.table import outline
from ryf_tui.games.planetfall.state import Ground, Marker, Squadron, State
from ryf_tui.games.planetfall.words import ACTIONS, KINDS, TYPES, word


def _joined(*parts: str) -> Row:
    return prose(" · ".join(filter(None, parts)))


def _only(piece: Marker | Squadron) -> str:
    return _("{type} only").format(type=word(TYPES, piece.only)) if piece.only else ""


def _profile(state: State, squadron: Squadron) -> Row:
    reach = f' {figure(squadron.range)}"' * bool(squadron.range)
    designators = _("designators {left}/{count}, {ad} AD").format(
        left=len(unused(squadron)), count=squadron.designators * len(squadron.living), ad=squadron.ad
    )
    riders = listed([rider.name for rider in passengers(state, squadron)])
    return _joined(
        (designators + reach) * bool(squadron.designators),
        f"Sky Drop Nexus {squadron.nexus} {_only(squadron)}".strip() * bool(squadron.nexus),
        f"Artillery Support {squadron.support}" * bool(squadron.support),
        "Sky Drop" * squadron.skydrop,
        "Assault Vehicle" * squadron.assault,
        _("carries {who}").format(who=riders) * bool(riders),
    )


def _squadron(state: State, squadron: Squadron, *, full: bool) -> list[Row]:
    rows = [
        _joined(
            word(TYPES, squadron.type),
            _('base {base}", facing {facing}°').format(base=figure(squadron.base), facing=squadron.facing),
            f"DR {'+'.join(map(str, squadron.dr))}" * bool(squadron.dr),
            f"CQB {squadron.cqb}" * bool(squadron.cqb),
            ", ".join(word(ACTIONS, action) for action in squadron.actions),
        ),
        _profile(state, squadron),
    ]
    if squadron.landed and squadron.on_table:
        rows.insert(1, prose(_("Just landed: no move, Focused Fire or Overwatch"), Tone.WARNING))
    if not full:
        return rows
    if squadron.overflown:
        text = _("It overflew {models}: +{cqb} CQB against it")
        rows.append(
            prose(text.format(models=models_named(state, squadron.overflown), cqb=extra_cqb(state, squadron)))
        )
    rows.append((Cell(_("Model"), Tone.DIM), Cell(_("Where"), Tone.DIM), Cell(_("Damage"), Tone.DIM)))
    for number, model in enumerate(squadron.models, 1):
        at = shown(model.at) if squadron.on_table and not model.destroyed else "-"
        damage = _("DESTROYED") if model.destroyed else f"{model.damage}/{max(1, len(squadron.dr))}"
        rows.append((Cell(f"#{number}"), Cell(at), Cell(damage)))
    return rows


def _marker(state: State, marker: Marker, *, full: bool) -> list[Row]:
    if marker.spent:
        return [prose(scatter.why_spent(marker), Tone.DIM)]
    reach = _('scatters {value}d6", {value} to {most}"').format(value=marker.value, most=6 * marker.value)
    turned = _("turned {angle}°").format(angle=marker.angle) * bool(marker.angle)
    rows = [_joined(word(KINDS, marker.kind), _only(marker), reach, _("may re-roll") * marker.zeroed, turned)]
    if marker.at:
        aim = scatter.Aim(marker, marker.at)
        rows.append(
            prose(
                _("Off the table:  {chances}").format(
                    chances=scatter.by_face(aim, scatter.centre_off(state, aim))
                )
            )
        )
    if not full:
        return rows
    army = state.army(marker.army)
    able = [s.name for s in state.squadrons_of(army.id) if s.on_table and in_range(s, marker)]
    rows.append(prose(_("Designators in range: {who}").format(who=listed(able) or "-")))
    if marker.at:
        risks = [
            scatter.marker_risk(state, replace(marker, value=value)) or 0
            for value in range(marker.value, 0, -1)
        ]
        by_die = "  ".join(f"[{marker.value - n}] {scatter.exact(risk)}" for n, risk in enumerate(risks))
        rows.append(prose(_("Off the table, as the die falls: {chances}").format(chances=by_die)))
    rows.append(prose(f"{army.name}: {figures(army)}", Tone.DIM))
    return rows + [prose(special_rules(army), Tone.DIM)] * (marker.kind == "artillery")


def card(state: State, piece: Piece, *, full: bool = False) -> Pane:
    if isinstance(piece, Ground):
        types = listed([word(TYPES, type_) for type_ in piece.open_to])
        return Pane(
            piece.name,
            [
                _joined(
                    _("impassable"), outline(piece), _("open to {types}").format(types=types) * bool(types)
                )
            ],
        )
    title = f"{piece.name} · {state.army(piece.army).name}"
    if isinstance(piece, Marker):
        return Pane(title, _marker(state, piece, full=full))
    return Pane(title + f" · Helix {piece.helix}" * bool(piece.helix), _squadron(state, piece, full=full))
