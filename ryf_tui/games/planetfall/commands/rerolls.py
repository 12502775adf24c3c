"""`scatter`: keeping a die of direction that has been seen, or throwing it again. And what follows any scatter."""

from typing import NamedTuple

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import quote
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.play import Offer
from ryf_tui.engine.records import by_id
from ryf_tui.engine.wording import word
from ryf_tui.games.planetfall.commands.form_defaults import Known
from ryf_tui.games.planetfall.field import Field, Sight
from ryf_tui.games.planetfall.rules.drops import come_down, why_not_in_reserve
from ryf_tui.games.planetfall.rules.landing import risk_of
from ryf_tui.games.planetfall.rules.scatter import Aim, aim_from, exact, poor_sides, within
from ryf_tui.games.planetfall.rules.strikes import bring_down, strike_chances
from ryf_tui.games.planetfall.state import Squadron, State
from ryf_tui.games.planetfall.words import SIDES, reading

_CHOICES = {"keep": "mantener", "reroll": "repetir"}


class _Waiting(NamedTuple):
    aim: Aim
    lander: Squadron | None
    caller: Squadron | None

    @property
    def side(self) -> str:
        return self.aim.side_for(self.aim.seen)


def _waiting(state: State) -> _Waiting:
    held = state.held
    if not held or not (marker := by_id(state.markers, held.marker)):
        raise Refused(_("No die of direction is waiting. A drop or a strike on a zeroed marker offers one."))
    aim, squadron = aim_from(state, marker, held.first), by_id(state.squadrons, held.squadron)
    aim = aim._replace(seen=held.face)
    return _Waiting(aim, squadron, None) if held.kind == "drop" else _Waiting(aim, None, squadron)


def follow_up(play: Field) -> None:
    """Offer what the table must now say of a scatter."""
    state = play.state
    if state.held:
        play.offers = [Offer("", "scatter")]
    elif "attacks" in play.fields:
        play.offers = [Offer("", "caught")] if state.house.tape else []
    elif state.house.tape and (descent := state.descent):
        name = state.squadron(descent.squadron).name
        where = reading(descent.side, descent.inches, descent.marker)
        steps = (
            (_("{who} lands {reading}, or slides on to clear ground"), "landing {} safe"),
            (_("It slides over enemy models"), "overflew {}"),
            (_("It overhangs the table, and is destroyed"), "landing {} lost"),
        )
        play.offers = [
            Offer(text.format(who=name, reading=where), line.format(quote(name))) for text, line in steps
        ]


def tape_odds(play: Field, aim: Aim) -> None:
    """What lies in the way is for the players to see, so only the distance has odds."""
    value = aim.marker.value
    half, most = within(value, 0.5), within(value, 0.9)
    play.fields.update(chance=None, half_within=half, most_within=most)
    message = N_('Scatter {value}d6": half stop within {half}", 9 in 10 within {most}", all within {all}"')
    play.answer(message, Tone.STRONG, value=value, half=half, most=most, all=6 * value)
    faces = "  ".join(f"{face} {word(SIDES, aim.side_for(face))}" for face in range(1, 7))
    play.answer(N_("Direction, by die:  {faces}"), faces=faces)


def scatter(play: Field, args: Args) -> None:
    aim, lander, caller = _waiting(play.state)
    aim = aim._replace(avoid=tuple(SIDES) if args["choice"] == "reroll" else ())
    play.update(held=None)
    if not lander:
        bring_down(play, aim, caller)
    elif lander.gone:
        play.note("{reason}", Tone.WARNING, reason=why_not_in_reserve(lander))
    else:
        come_down(play, lander, aim)
    follow_up(play)


def _preview(play: Field, args: Args) -> None:
    state, waiting = play.state, _waiting(play.state)
    aim, side = waiting.aim, waiting.side
    message = N_("{marker}: the die shows {face}, which is {side}. A second throw must be kept")
    play.answer(message, Tone.STRONG, marker=aim.marker, face=aim.seen, side=word(SIDES, side))
    if state.house.tape:
        return
    if waiting.lander:
        stakes = {_("Off the table"): risk_of(state, waiting.lander, aim).lost}
    else:
        chances = strike_chances(state, aim)
        stakes = {_("Hits an enemy"): chances.foe, _("Hits a friend"): chances.friend}
    for what, by_side in stakes.items():
        message = N_("{what}: {kept} if kept, {again} if thrown again")
        play.answer(message, what=what, kept=exact(by_side[side]), again=exact(aim.overall(by_side)))


def _fill(sight: Sight, known: Known) -> Known:
    state, waiting = sight.state, _waiting(sight.state)
    choice = "keep"
    if not state.house.tape:
        aim, lander = waiting.aim, waiting.lander
        worth = risk_of(state, lander, aim).worth if lander else strike_chances(state, aim).worth
        choice = "reroll" if waiting.side in poor_sides(worth) else "keep"
    return {"choice": word(_CHOICES, choice)}


COMMANDS = (
    Command(
        "scatter",
        "dispersar",
        N_("Keep or re-roll"),
        N_("Keep a zeroed marker's die of direction or throw it again, and finish the drop or the strike."),
        (Param("choice", N_("The die"), Kind.CHOICE, es="decisión", choices=_CHOICES).argument(),),
        scatter,
        key="K",
        rolls=True,
        preview=_preview,
        fill=_fill,
        newer=True,
    ),
)
