"""`strike`: calling an artillery marker's strike, and its odds."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import change
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.planetfall.commands.binding import asks_first, find_marker, find_squadron, take_aim
from ryf_tui.games.planetfall.commands.form_defaults import (
    Known,
    offer_of_reroll,
    pointed_marker,
    scatter_form,
    spotter,
)
from ryf_tui.games.planetfall.commands.params import ASK, AVOID, BY, MARKER, REROLL, SIDE, X
from ryf_tui.games.planetfall.commands.rerolls import follow_up, tape_odds
from ryf_tui.games.planetfall.field import Field, Sight
from ryf_tui.games.planetfall.rules.activations import refuse_while_held
from ryf_tui.games.planetfall.rules.designators import in_range
from ryf_tui.games.planetfall.rules.scatter import Aim, centre_off, exact, hold_direction, poor_sides
from ryf_tui.games.planetfall.rules.strikes import (
    bring_down,
    call_in,
    declare_strike,
    strike_chances,
    why_no_x,
)
from ryf_tui.games.planetfall.state import Squadron
from ryf_tui.games.planetfall.words import SIDES


def _lay(play: Field, args: Args) -> tuple[Aim, Squadron | None]:
    aim = take_aim(play, find_marker(play.state, args.text("marker")), "artillery", args)
    if "x" in args:
        change(play, play.state.army(aim.marker.army), x=args["x"])
    return aim, find_squadron(play.state, args["by"]) if "by" in args else None


def strike(play: Field, args: Args) -> None:
    aim, caller = _lay(play, args)
    declare_strike(play, aim, caller)
    if asks_first(play, aim, args):
        hold_direction(play, aim, "artillery", caller)
    else:
        bring_down(play, aim, caller)
    follow_up(play)


def _odds(play: Field, args: Args) -> None:
    aim, caller = _lay(play, args)
    call_in(play, aim, caller)
    play.object_to(why_no_x(play.state.army(aim.marker.army)))
    if play.state.house.tape:
        tape_odds(play, aim)
        return
    chances = strike_chances(play.state, aim)
    if asks_first(play, aim, args):
        aim = aim._replace(avoid=poor_sides(chances.worth))
    foe, friend = aim.overall(chances.foe), aim.overall(chances.friend)
    off = aim.overall(centre_off(play.state, aim))
    each = {name: aim.overall(by_side) for name, by_side in chances.each.items()}
    play.fields.update(chance=foe, friendly=friend, off_table=off, squadrons=each)
    message = N_("Off the table {off}   hits an enemy {foe}   hits a friend {friend}")
    tone = Tone.WARNING if friend else Tone.STRONG
    play.answer(message, tone, off=exact(off), foe=exact(foe), friend=exact(friend))
    likeliest = [f"{name} {exact(each[name])}" for name in sorted(each, key=lambda name: -each[name])]
    who = listed(likeliest, 4) or _("nobody in reach")
    message = N_('Scatter {value}d6", template {template}": {who}')
    play.answer(message, value=aim.marker.value, template=figure(play.state.house.template), who=who)


def _fill(sight: Sight, known: Known) -> Known:
    state = sight.state
    refuse_while_held(state)
    marker = pointed_marker(sight, known.get("marker"))
    if not marker or (marker.kind != "artillery" and "marker" not in known):
        loaded = [m for m in state.markers if m.kind == "artillery" and not m.spent]
        if likely := spotter(sight, known, None):
            loaded.sort(key=lambda m: (m.army != likely.army, not in_range(likely, m), m.value))
        marker = next(iter(loaded), None)
    if not marker:
        return {}
    caller = spotter(sight, known, marker)
    values = {"marker": marker.name, "by": caller.name if caller else "", "side": Implied(word(SIDES, "N"))}
    return {**values, **offer_of_reroll(marker, known), "x": Implied(state.army(marker.army).x or "")}


COMMANDS = (
    Command(
        "strike",
        "bombardear",
        N_("Strike"),
        N_("Use a designator to call an artillery marker's strike. The marker is spent."),
        (MARKER._replace(vocabulary="artillery markers"), BY, SIDE, X, ASK, AVOID, REROLL),
        strike,
        key="b",
        rolls=True,
        odds=_odds,
        fill=_fill,
        tailor=scatter_form,
        footer=True,
    ),
)
