"""`drop`: a reserve's Sky Drop, and its odds."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import Args
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import word
from ryf_tui.games.planetfall.commands.binding import asks_first, find_marker, find_squadron, take_aim
from ryf_tui.games.planetfall.commands.form_defaults import (
    Known,
    chosen,
    offer_of_reroll,
    pointed_marker,
    scatter_form,
)
from ryf_tui.games.planetfall.commands.params import ASK, AVOID, FACING, MARKER, REROLL, SIDE, SQUADRON
from ryf_tui.games.planetfall.commands.rerolls import follow_up, tape_odds
from ryf_tui.games.planetfall.field import Field, Sight
from ryf_tui.games.planetfall.rules.activations import due_army, refuse_while_held, serves
from ryf_tui.games.planetfall.rules.drops import come_down, declare_drop, drop_risk, why_not_in_reserve
from ryf_tui.games.planetfall.rules.scatter import Aim, by_face, exact, hold_direction, poor_sides
from ryf_tui.games.planetfall.state import Squadron
from ryf_tui.games.planetfall.words import SIDES


def _lay(play: Field, args: Args) -> tuple[Squadron, Aim]:
    squadron = find_squadron(play.state, args.text("squadron"))
    if squadron.gone:
        raise Refused(why_not_in_reserve(squadron))
    aim = take_aim(play, find_marker(play.state, args.text("marker")), "drop", args)
    return replace(squadron, facing=args.whole("facing", squadron.facing)), aim


def drop(play: Field, args: Args) -> None:
    squadron, aim = _lay(play, args)
    declare_drop(play, squadron, aim)
    if asks_first(play, aim, args):
        hold_direction(play, aim, "drop", squadron)
    else:
        come_down(play, squadron, aim)
    follow_up(play)


def _odds(play: Field, args: Args) -> None:
    squadron, aim = _lay(play, args)
    if play.state.house.tape:
        declare_drop(play, squadron, aim)
        tape_odds(play, aim)
        return
    risk = drop_risk(play, squadron, aim)
    if asks_first(play, aim, args):
        aim = aim._replace(avoid=poor_sides(risk.worth))
    lost, slides, overflies = map(aim.overall, risk)
    play.fields.update(chance=1 - lost, off_table=lost, slides=slides, overflies=overflies)
    message = N_('Off the table {lost}   scatter {value}d6"   slides {slides}   overflies {overflies}')
    chances = {"lost": exact(lost), "slides": exact(slides), "overflies": exact(overflies)}
    play.answer(message, Tone.WARNING if lost else Tone.GOOD, value=aim.marker.value, **chances)
    if lost:
        play.answer(N_("Lost, by die 1 to 6:  {chances}"), chances=by_face(aim, risk.lost))


def _fill(sight: Sight, known: Known) -> Known:
    state, tape = sight.state, sight.state.house.tape
    refuse_while_held(state)
    marker = pointed_marker(sight, known.get("marker"))
    if marker and marker.kind != "drop" and "marker" not in known:
        marker = None
    reserves = [
        s for s in state.squadrons if s.status == "reserve" and (not marker or serves(marker, s, tape=tape))
    ]
    due = due_army(state)
    reserves.sort(key=lambda s: (state.army(s.army) != due, fold(s.helix) != fold(state.army(s.army).helix)))
    squadron = chosen(sight, known.get("squadron"), reserves)
    if not squadron:
        return {"marker": marker.name} if marker else {}
    usable = [each for each in state.markers if serves(each, squadron, tape=tape)]
    marker = marker or min(usable, key=lambda each: each.value, default=None)
    values = {
        "squadron": squadron.name,
        "side": Implied(word(SIDES, "N")),
        "facing": Implied(squadron.facing),
    }
    return {**values, "marker": marker.name, **offer_of_reroll(marker, known)} if marker else values


COMMANDS = (
    Command(
        "drop",
        "desembarcar",
        N_("Drop"),
        N_("Bring a squadron from reserve by Sky Drop. Off the table, it is destroyed."),
        (
            SQUADRON._replace(vocabulary="reserves"),
            MARKER._replace(vocabulary="drop markers"),
            SIDE,
            FACING,
            ASK,
            AVOID,
            REROLL,
        ),
        drop,
        key="d",
        rolls=True,
        odds=_odds,
        fill=_fill,
        tailor=scatter_form,
        footer=True,
    ),
)
