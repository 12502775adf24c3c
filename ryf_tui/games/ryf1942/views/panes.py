"""The GM's two middle panes: what burns and counts down, and what is about to land."""

from ryf_tui.engine import chances
from ryf_tui.engine.chances import percent
from ryf_tui.engine.dice import Dice
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.ground import Feature
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import listed
from ryf_tui.engine.view import Cell, Pane, Row, prose
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.field import Sight, weapon_of
from ryf_tui.games.ryf1942.rules.battlefield.ground import ground_of, short_name
from ryf_tui.games.ryf1942.rules.battlefield.sight import drifting_smoke
from ryf_tui.games.ryf1942.rules.combat.damage_odds import harm, to_kill
from ryf_tui.games.ryf1942.rules.explosives import fires, mortars
from ryf_tui.games.ryf1942.rules.explosives.blast_odds import blast_harm
from ryf_tui.games.ryf1942.rules.explosives.flight import soonest_first
from ryf_tui.games.ryf1942.rules.explosives.scatter import compass_word, zone
from ryf_tui.games.ryf1942.rules.explosives.smoke import timer_name
from ryf_tui.games.ryf1942.rules.explosives.spreading import may_catch, threatened
from ryf_tui.games.ryf1942.state import Charge, Fire, Shell, Unit
from ryf_tui.games.ryf1942.words import SHELLS

_MOST_NAMED = 2
_MOST_WITH_ODDS = 20
_MOST_TICKS = 40
_EVENT = 36
"""An event gets one line of the pane, which has these columns at 80 wide. @ lists them in full."""


def _safety(unit: Unit) -> tuple[bool, bool, int]:
    """Sorts those with most at stake first: the conscious, the players' own, the weakest."""
    return unit.hp <= 0, not unit.pc, unit.hp


def _stake(unit: Unit, damage: chances.Spread) -> str:
    """The chance of the next step down that takes a unit out of the fight."""
    if unit.hp > 0:
        return _("{chance} out").format(chance=percent(chances.at_least(damage, unit.hp)))
    return _("{chance} dead").format(chance=percent(chances.at_least(damage, to_kill(unit))))


def _still_to_burn(sight: Sight, unit: Unit) -> Dice:
    """Every die of every fire that the unit stands in or is alight from, if nothing changes."""
    burning = (fire for fire in sight.state.fires if unit.id in fire.alight or unit.at in fire.ground)
    return Dice(tuple(dice.groups[0] for fire in burning for dice in fires.dice_to_come(fire))[:_MOST_TICKS])


def _fire_rows(sight: Sight, fire: Fire, *, with_odds: bool) -> list[Row]:

    victims = sorted(fires.caught(sight, fire.ground, fire.alight), key=_safety)
    place = short_name(sight.state, fire.at) or _("the field")
    if fire.at and not fire.ground:
        place += _(" (doused)")
    named = _MOST_NAMED if with_odds else 0
    rows: list[Row] = [(Cell(place, Tone.DANGER), Cell(fires.forecast(fire)))]
    for unit in victims[:named]:
        stake = _stake(unit, harm(sight, _still_to_burn(sight, unit), 1, to_kill(unit)))
        message = _("{who}: {stake} by the last tick")
        if sight.state.house.ground:
            message = (
                _("{who} inside: {stake} by the end")
                if unit.at in fire.ground
                else _("{who} alight: {stake} by the end")
            )
        rows.append(prose(" " + message.format(who=unit.name, stake=stake), Tone.WARNING))
    if others := [unit.name for unit in victims[named:]]:
        rows.append(prose(" " + _("also {names}").format(names=listed(others)), Tone.WARNING))
    return rows + _spread_rows(sight, fire) if with_odds and sight.state.house.ground else rows


def _spread_rows(sight: Sight, fire: Fire) -> list[Row]:
    """What may catch next, the likeliest first, and whom its smoke is blowing over."""
    state, rows = sight.state, []
    if risks := may_catch(sight, fire):
        likeliest = sorted(risks, key=lambda square: -risks[square])
        names = (threatened(state, Feature(ground_of(state).at(square), square)) for square in likeliest)
        best: dict[str, int] = {}
        for name, square in zip(names, likeliest, strict=True):
            best.setdefault(name, risks[square])
        text = listed([f"{name} {percent(face / 10)}" for name, face in best.items()], 3)
        rows.append(prose(" " + _("may catch: {what}").format(what=text), Tone.WARNING))
    if smoke := {square_name(*square) for square in drifting_smoke(state, fire)}:
        text = _("smoke to the {way}").format(way=compass_word(state.house.wind))
        if names_ := [unit.name for unit in state.in_order if unit.standing and unit.at in smoke]:
            text += ", " + _("over {names}").format(names=listed(names_, 2))
        rows.append(prose(f" {text}", Tone.DIM))
    return rows


def charge_state(left: int, fuse: int | None, *, armed: bool) -> str:
    if fuse is not None:
        return _("blows in {left}").format(left=left)
    return _("ARMED") if armed else _("armed in {left}").format(left=left)


def _charge_row(sight: Sight, charge: Charge) -> Row:
    what = f"{charge.kg} kg" if weapon_of(sight, charge.weapon).kind == "plastic" else _("mine")
    text = f"{what}, {charge_state(charge.left, charge.fuse, armed=charge.armed)}"
    return Cell(short_name(sight.state, charge.at), Tone.WARNING), Cell(
        text, Tone.WARNING if charge.armed else Tone.NORMAL
    )


def _event_rows(sight: Sight) -> list[Row]:
    # The wording reads the commands' declarations, which a game with no events need not import to be drawn.
    from ryf_tui.games.ryf1942.commands.triggering import deed_of, moment_of

    state = sight.state
    texts = (f"@{cue.id} {moment_of(state, cue)}: {deed_of(state, cue)}" for cue in state.cues)
    return [prose(text if len(text) <= _EVENT else text[: _EVENT - 1] + "…", Tone.DIM) for text in texts]


def timers_pane(sight: Sight) -> Pane:
    state = sight.state
    burning = [_fire_rows(sight, fire, with_odds=n < _MOST_WITH_ODDS) for n, fire in enumerate(state.fires)]
    rows = [row for lines in burning for row in lines]
    rows += [_charge_row(sight, charge) for charge in state.charges]
    for timer in sorted(state.timers, key=lambda timer: timer.left):
        ends = _("ends in {left}").format(left=timer.left)
        if timer.secret:
            ends += _(", secret")
        text = f"{timer_name(timer)}, {ends}" if timer.at else ends
        tone = Tone.WARNING if timer.left == 1 else Tone.NORMAL
        rows.append((Cell(short_name(state, timer.at) or timer.name, Tone.ACCENT), Cell(text, tone)))
    rows += [
        (Cell(short_name(state, fire.at), Tone.WARNING), Cell(_("suppressed"))) for fire in state.suppressions
    ]
    return Pane(_("Fires and timers"), rows + _event_rows(sight) if state.cues else rows)


def _shell_rows(sight: Sight, shell: Shell, *, with_odds: bool) -> list[Row]:
    blast, landing = mortars.blast_of(sight, shell), shell.landing
    remarks = [] if blast.weapon.kind == "mortar" else [word(SHELLS, blast.weapon.kind)]
    if landing.off_m:
        remarks.append(_("{m} m off").format(m=landing.off_m))
    elif landing.at != shell.at:
        remarks.append(_("falls at {place}").format(place=landing.at))
    when = Cell(_("lands in {left}").format(left=shell.left), Tone.DANGER if shell.left == 1 else Tone.NORMAL)
    rows: list[Row] = [(when, Cell(", ".join([short_name(sight.state, shell.at), *remarks])))]
    occupied = {unit.at for unit in sight.state.units}
    reached = [place for place in occupied if zone(sight.state, landing, blast.radius_m, place)]
    there = fires.caught(sight, reached) or fires.caught(sight, [shell.at])
    if there and blast.weapon.damage:
        first = min(there, key=_safety)
        text = _("{who} there!").format(
            who=f"{first.name} +{len(there) - 1}" if len(there) > 1 else first.name
        )
        stake = f" {_stake(first, blast_harm(sight, blast, first))}" if with_odds else ""
        if blast.reaches(sight, first):
            rows.append(prose(f" {text}{stake}", Tone.DANGER))
        else:
            rows.append(prose(f" {text} " + _("It will miss"), Tone.DIM))
    return rows


def shells_pane(sight: Sight) -> Pane:
    shells = enumerate(soonest_first(sight.state, sight.state.shells))
    return Pane(
        _("Mortar shells"),
        [row for n, s in shells for row in _shell_rows(sight, s, with_odds=n < _MOST_WITH_ODDS)],
    )
