"""Bringing a squadron from reserve by Sky Drop."""

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.params import Args
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Field, Known, Sight, change, chosen, find_marker, find_squadron
from ryf_tui.games.planetfall.geometry import shown
from ryf_tui.games.planetfall.rules import scatter
from ryf_tui.games.planetfall.rules.actions import extra_cqb, models_named
from ryf_tui.games.planetfall.rules.activations import engage, serves
from ryf_tui.games.planetfall.rules.casualties import passengers, wipe_out
from ryf_tui.games.planetfall.rules.designators import pointed_marker
from ryf_tui.games.planetfall.rules.footing import Footing, stood
from ryf_tui.games.planetfall.rules.landing import Landing, land, overflown, risk_of
from ryf_tui.games.planetfall.rules.scatter import Aim, exact
from ryf_tui.games.planetfall.state import Squadron, Trace
from ryf_tui.games.planetfall.words import FACING, MARKER, SIDES, SQUADRON, TYPES, status_word, word


def why_not_theirs(play: Field, aim: Aim, squadron: Squadron) -> str:
    owner = play.state.army(aim.marker.army)
    message = _("{marker} belongs to {army}.").format(marker=aim.marker.name, army=owner.name)
    return message * (owner.id != squadron.army)


def _lay(play: Field, args: Args) -> tuple[Squadron, Aim]:
    squadron = find_squadron(play.state, args.text("squadron"))
    not_in_reserve = _("{who} is not in reserve: {status}.").format(
        who=squadron.name, status=status_word(squadron).lower()
    )
    if squadron.gone:
        raise Refused(not_in_reserve)
    aim = scatter.take_aim(play, find_marker(play.state, args.text("marker")), "drop", args)
    play.object_to(
        not_in_reserve * (squadron.status != "reserve"),
        _("{who} lacks the Sky Drop rule.").format(who=squadron.name) * (not squadron.skydrop),
        why_not_theirs(play, aim, squadron),
    )
    if aim.marker.only and aim.marker.only != squadron.type:
        play.forbid(
            _("{marker} is for {kind} only.").format(
                marker=aim.marker.name, kind=word(TYPES, aim.marker.only)
            )
        )
    return replace(squadron, facing=args.whole("facing", squadron.facing)), aim


def _touch_down(play: Field, squadron: Squadron, landing: Landing) -> None:
    play.announce(
        N_("{who} lands at {at}. It may fire and fight CQB, but not move, focus fire or overwatch"),
        Tone.GOOD,
        who=squadron,
        at=shown(landing.at),
    )
    if squadron.overflown:
        play.announce(
            N_("It overflew {models}: +{cqb} CQB against it"),
            Tone.WARNING,
            models=models_named(play.state, squadron.overflown),
            cqb=extra_cqb(play.state, squadron),
        )
    if squadron.assault and (riders := passengers(play.state, squadron)):
        play.note(
            N_("Assault Vehicle: {who} may disembark and activate now"), who=listed([r.name for r in riders])
        )


def drop(play: Field, args: Args) -> None:
    squadron, aim = _lay(play, args)
    footing = Footing(play.state, squadron)
    footing.check_size()
    engage(play, squadron)
    thrown = scatter.throw(play, aim)
    inches = thrown.distance.total
    landing = land(footing, aim, thrown.side, inches)
    slid = round(landing.inches - inches, 1)
    play.update(trace=Trace(aim.at, landing.at))
    play.fields.update(success=bool(landing.spots), at=list(landing.at), slid=slid)
    play.announce(N_("{who} drops on {marker}: {sum}"), who=squadron, marker=aim.marker, sum=thrown.text)
    with play.details():
        if slid:
            message = (
                _('It slides {inches}" past {what}')
                if landing.past
                else _('It slides {inches}" to find room')
            )
            play.announce(message, inches=figure(slid), what=listed([thing.name for thing in landing.past]))
        if not landing.spots:
            wipe_out(play, squadron, "lost")
            return
        squadron = change(
            play,
            squadron,
            status="table",
            transport=None,
            facing=squadron.facing,
            models=stood(squadron, landing.spots),
            landed=True,
            overflown=overflown(footing, aim, thrown.side, inches, landing.at),
        )
        _touch_down(play, squadron, landing)


def _odds(play: Field, args: Args) -> None:
    squadron, aim = _lay(play, args)
    risk = risk_of(play.state, squadron, aim)
    engage(play, squadron)
    lost, slides, overflies = map(aim.overall, risk)
    play.fields.update(chance=1 - lost, off_table=lost, slides=slides, overflies=overflies)
    play.answer(
        N_('Off the table {lost}   scatter {value}d6"   slides {slides}   overflies {overflies}'),
        Tone.WARNING if lost else Tone.GOOD,
        lost=exact(lost),
        value=aim.marker.value,
        slides=exact(slides),
        overflies=exact(overflies),
    )
    if lost:
        play.answer(N_("Lost, by die 1 to 6:  {chances}"), chances=scatter.by_face(aim, risk.lost))


def _fill(sight: Sight, known: Known) -> Known:
    state = sight.state
    marker = pointed_marker(sight, known.get("marker"))
    if marker and marker.kind != "drop" and "marker" not in known:
        marker = None
    reserves = [s for s in state.squadrons if s.status == "reserve" and (not marker or serves(marker, s))]
    reserves.sort(key=lambda s: (s.army != state.turn, fold(s.helix) != fold(state.army(s.army).helix)))
    squadron = chosen(sight, known.get("squadron"), reserves)
    if not squadron:
        return {"marker": marker.name} if marker else {}
    marker = marker or min(
        (m for m in state.markers if serves(m, squadron)), key=lambda m: m.value, default=None
    )
    values = {
        "squadron": squadron.name,
        "side": Implied(word(SIDES, "N")),
        "facing": Implied(squadron.facing),
    }
    if marker and marker.at and marker.zeroed:
        lost = risk_of(state, squadron, Aim(marker, marker.at)).lost
        values["avoid"] = scatter.worth_avoiding(marker, {side: -chance for side, chance in lost.items()})
    return values | ({"marker": marker.name} if marker else {})


COMMANDS = (
    Command(
        "drop",
        "desembarcar",
        N_("Drop"),
        N_("Bring a squadron from reserve by Sky Drop. Off the table, it is destroyed."),
        (
            SQUADRON._replace(vocabulary="reserves"),
            MARKER,
            scatter.SIDE,
            FACING,
            scatter.AVOID,
            scatter.REROLL,
        ),
        drop,
        key="d",
        rolls=True,
        odds=_odds,
        fill=_fill,
        footer=True,
    ),
)
