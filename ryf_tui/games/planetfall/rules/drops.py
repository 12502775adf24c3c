"""Bringing a squadron from reserve by Sky Drop."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.planetfall.field import Field, require_on_table
from ryf_tui.games.planetfall.geometry import shown
from ryf_tui.games.planetfall.rules.actions import extra_cqb, models_named
from ryf_tui.games.planetfall.rules.activations import engage
from ryf_tui.games.planetfall.rules.casualties import wipe_out
from ryf_tui.games.planetfall.rules.deployment import stand_on, stand_unplotted
from ryf_tui.games.planetfall.rules.footing import Footing
from ryf_tui.games.planetfall.rules.landing import Risk, land, overflown, risk_of
from ryf_tui.games.planetfall.rules.scatter import Aim, Throw, throw, why_not_theirs
from ryf_tui.games.planetfall.rules.transports import passengers
from ryf_tui.games.planetfall.state import Descent, Point, Squadron, Trace
from ryf_tui.games.planetfall.words import TYPES, reading, status_word


def why_not_in_reserve(squadron: Squadron) -> str:
    if squadron.status == "reserve":
        return ""
    status = status_word(squadron).lower()
    return _("{who} is not in reserve: {status}.").format(who=squadron.name, status=status)


def _check(play: Field, squadron: Squadron, aim: Aim) -> None:
    marker = aim.marker
    play.object_to(why_not_in_reserve(squadron))
    if not squadron.skydrop:
        play.forbid(_("{who} lacks the Sky Drop rule.").format(who=squadron.name))
    play.object_to(why_not_theirs(play, aim, squadron))
    if marker.only and marker.only != squadron.type:
        play.forbid(
            _("{marker} is for {kind} only.").format(marker=marker.name, kind=word(TYPES, marker.only))
        )


def drop_risk(play: Field, squadron: Squadron, aim: Aim) -> Risk:
    """The odds of a drop, with the objections of `declare_drop`."""
    _check(play, squadron, aim)
    risk = risk_of(play.state, squadron, aim)
    engage(play, squadron)
    return risk


def declare_drop(play: Field, squadron: Squadron, aim: Aim) -> None:
    """All that comes before the dice. It will come down with the facing that `squadron` has."""
    _check(play, squadron, aim)
    if not play.state.house.tape:
        Footing(play.state, squadron).check_size()
    engage(play, squadron)
    change(play, squadron, facing=squadron.facing)


def come_down(play: Field, squadron: Squadron, aim: Aim) -> None:
    thrown = throw(play, aim)
    if play.state.house.tape:
        _land_by_tape(play, squadron, aim, thrown)
    else:
        _land_on_map(play, squadron, aim, thrown)


def _land_by_tape(play: Field, squadron: Squadron, aim: Aim, thrown: Throw) -> None:
    """It counts as landed, unless the umpire says otherwise."""
    side, inches, marker = thrown.side, thrown.distance.total, aim.marker
    squadron = change(play, stand_unplotted(play, squadron), landed=True, overflown=())
    play.update(
        trace=None, descent=Descent(squadron=squadron.id, marker=marker.name, side=side, inches=inches)
    )
    play.fields.update(success=True, at=None, slid=None)
    play.announce(N_("{who} drops on {marker}: {sum}"), who=squadron, marker=marker, sum=thrown.text)
    with play.details():
        message = N_('MEASURE {reading}. Slide on past bases, impassable ground and 1" round enemies')
        play.announce(message, Tone.STRONG, reading=reading(side, inches, marker.name))


def _land_on_map(play: Field, squadron: Squadron, aim: Aim, thrown: Throw) -> None:
    footing, inches = Footing(play.state, squadron), thrown.distance.total
    landing = land(footing, aim, thrown.side, inches)
    slid = round(landing.inches - inches, 1)
    play.update(trace=Trace(aim.at, landing.at))
    play.fields.update(success=bool(landing.spots), at=list(landing.at), slid=slid)
    play.announce(N_("{who} drops on {marker}: {sum}"), who=squadron, marker=aim.marker, sum=thrown.text)
    with play.details():
        if slid and landing.past:
            what = listed([thing.name for thing in landing.past])
            play.announce(N_('It slides {inches}" past {what}'), inches=figure(slid), what=what)
        elif slid:
            play.announce(N_('It slides {inches}" to find room'), inches=figure(slid))
        if landing.spots:
            stand_on(play, squadron, landing.spots)
            passed_over = overflown(footing, aim, thrown.side, inches, landing.at)
            _touch_down(play, change(play, squadron, landed=True, overflown=passed_over), landing.at)
        else:
            wipe_out(play, squadron, "lost")


def settle_landing(play: Field, squadron: Squadron, overflew: Sequence[tuple[int, int]] | None) -> None:
    """The umpire's word on a drop: the enemy models that it passed over, or None if it left the table."""
    require_on_table(squadron)
    if not squadron.landed:
        play.forbid(_("{who} has not dropped this round.").format(who=squadron.name))
    if play.state.descent and play.state.descent.squadron == squadron.id:
        play.update(descent=None)
    play.fields["success"] = overflew is not None
    if overflew is None:
        wipe_out(play, squadron, "lost")
    else:
        _touch_down(play, change(play, squadron, landed=True, overflown=tuple(overflew)), squadron.at)


def _touch_down(play: Field, squadron: Squadron, at: Point | None) -> None:
    message = N_("{who} lands. It may fire and fight CQB, but not move, focus fire or overwatch")
    if at:
        message = N_("{who} lands at {at}. It may fire and fight CQB, but not move, focus fire or overwatch")
    play.announce(message, Tone.GOOD, who=squadron, at=shown(at) if at else "")
    if squadron.overflown:
        models, cqb = models_named(play.state, squadron.overflown), extra_cqb(play.state, squadron)
        play.announce(N_("It overflew {models}: +{cqb} CQB against it"), Tone.WARNING, models=models, cqb=cqb)
    if squadron.assault and (riders := passengers(play.state, squadron)):
        message = N_("Assault Vehicle: {who} may disembark and activate now")
        play.say(message, who=listed([rider.name for rider in riders]), about=[squadron, *riders])
