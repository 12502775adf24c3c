"""Preparing events, and listing, editing, firing and cancelling them."""

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import compose, outline
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import matches, new_name, pick
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import bring_in, next_id, put, take_out
from ryf_tui.engine.play import Offer
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.commands.event_lines import (
    all_commands,
    bind,
    bind_pieces,
    named_pieces,
    objective_named,
)
from ryf_tui.games.ryf1942.commands.form_defaults import Known
from ryf_tui.games.ryf1942.commands.params import SIDE
from ryf_tui.games.ryf1942.commands.places import whole_place
from ryf_tui.games.ryf1942.commands.triggering import deed_of, fire, moment_of
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.turns.cues import is_due
from ryf_tui.games.ryf1942.state import Cue, Moment, State
from ryf_tui.games.ryf1942.words import SIDES

MOMENTS: tuple[Moment, ...] = ("round", "alarm", "enters", "down", "objective", "timer")


def event_label(cue: Cue) -> str:
    return _("event {number}").format(number=cue.id)


def _summary(state: State, cue: Cue) -> str:
    return f"{cue.id}. {moment_of(state, cue)}: {deed_of(state, cue)}"


def _numbered(state: State, number: int) -> Cue:
    if not (cue := by_id(state.cues, number)):
        raise Refused(_("There is no event {number}.").format(number=number))
    return cue


def _timer_named(play: Field, typed: str) -> str:
    """One that runs, or that an event will start. Any other may be started later."""
    lines = (outline(cue.do, all_commands())[1] for cue in play.state.cues if cue.do.startswith("timer "))
    running = (timer.name for timer in play.state.timers if timer.kind == "own")
    names = list(dict.fromkeys([*running, *(texts.get("name", "") for texts in lines)]))
    if matches(typed, names, lambda name: (name,)):
        return pick(typed, names, lambda name: (name,), _("timer"))
    play.caution(_("No timer is called {name} yet.").format(name=new_name(typed)))
    return new_name(typed)


def _subject(play: Field, moment: Moment, typed: str) -> str:
    match moment:
        case "enters":
            return whole_place(play, typed)
        case "down":
            return bind_pieces(play.state, typed, places_stay=False)
        case "objective":
            return objective_named(play.state, typed)
        case "timer":
            return _timer_named(play, typed)
    return "" if moment == "alarm" else typed


def cue_from(play: Field, args: Args) -> Cue:
    """From the options of `when`, with every name bound."""
    given = [moment for moment in MOMENTS if args.get(moment)]
    if len(given) != 1:
        raise Refused(_("Give one of round=, alarm, enters=, down=, objective= and timer=."))
    if args.get("side") and given != ["enters"]:
        raise Refused(_("side= goes with enters=."), option="side")
    if len(play.state.cues) >= limits.EVENTS and "replace" not in args:
        raise Refused(_("A game has at most {limit} events.").format(limit=limits.EVENTS))
    what = _subject(play, given[0], args.text(given[0]))
    line = bind(play.state, args.text("do"))
    return Cue(next_id(play.state.cues), given[0], line, what, args.get("side") or "")


def _checked(play: Field, args: Args) -> Cue:
    cue, state = cue_from(play, args), play.state
    if is_due(state, state, cue):
        play.forbid(_("That has happened already: {moment}.").format(moment=moment_of(state, cue)))
    if cue.when == "round" and args.whole("round") <= state.round:
        play.caution(_("Round {number} has begun, so it waits for the next fight.").format(number=cue.what))
    return replace(cue, id=_numbered(state, args.whole("replace")).id) if "replace" in args else cue


def when(play: Field, args: Args) -> None:
    cue = _checked(play, args)
    if "replace" in args:
        put(play, [cue])
    else:
        bring_in(play, cue)
    play.fields["event"] = cue.id
    play.note(N_("Event {summary}"), Tone.ACCENT, summary=_summary(play.state, cue))


def _preview(play: Field, args: Args) -> None:
    if "do" in args:
        play.answer(N_("Event {summary}"), Tone.STRONG, summary=_summary(play.state, _checked(play, args)))


def _fill(sight: Sight, known: Known) -> Known:
    return {} if known.keys() & set(MOMENTS) else {"round": str(sight.state.round + 1)}


def _line_to_edit(state: State, cue: Cue) -> str:
    what = {"alarm": _("yes"), "down": named_pieces(state, cue.what)}.get(cue.when, cue.what)
    texts = {cue.when: what, "do": deed_of(state, cue), "side": word(SIDES, cue.side), "replace": str(cue.id)}
    return compose(WHEN, {name: text for name, text in texts.items() if text})


def drop_event(play: Field, cue: Cue) -> None:
    take_out(play, cue)
    play.note(N_("Cancelled: {name}"), name=f"{event_label(cue)}, {moment_of(play.state, cue)}")


def _list(play: Field) -> None:
    for cue in play.state.cues:
        play.answer("{text}", Tone.DIM, text=_summary(play.state, cue))
        play.offers.append(Offer(_summary(play.state, cue), f"event {cue.id}"))
    if not play.state.cues:
        play.answer(N_("No event is waiting."), Tone.DIM)
    play.offers.append(Offer(_("A new event"), "when"))
    if play.state.held_back:
        play.offers.append(Offer(_("Reserves arrive"), "arrive"))


def event(play: Field, args: Args) -> None:
    if "number" not in args:
        _list(play)
        return
    state, cue = play.state, _numbered(play.state, args.whole("number"))
    if args.text("action") == "fire":
        fire(play, cue)
    elif args.text("action") == "cancel":
        drop_event(play, cue)
    else:
        play.answer("{text}", Tone.DIM, text=_summary(state, cue))
        play.offers += [
            Offer(_("Edit {summary}").format(summary=_summary(state, cue)), _line_to_edit(state, cue)),
            Offer(_("Fire it now"), f"event {cue.id} fire"),
            Offer(_("Cancel it"), f"event {cue.id} cancel"),
        ]


_NUMBER = Param("number", N_("Event"), Kind.WHOLE, es="número", low=1)
_ACTION = Param(
    "action", N_("Action"), Kind.CHOICE, es="acción", choices={"fire": "activar", "cancel": "cancelar"}
)
WHEN = Command(
    "when",
    "cuando",
    N_("Prepare an event"),
    N_("Give a command once, when something happens. Players know nothing of it."),
    (
        Param("do", N_("Do"), es="hacer", required=True),
        Param("round", N_("At round"), Kind.WHOLE, es="turno", aliases=("ronda",), low=1),
        Param("alarm", N_("At the alarm"), Kind.FLAG, es="alarma"),
        Param("timer", N_("Timer ends"), es="cuenta", vocabulary="timers"),
        Param("objective", N_("Objective done"), es="objetivo", vocabulary="objectives"),
        Param("enters", N_("On entering"), Kind.NAME, es="entra", vocabulary="places"),
        SIDE,
        Param("down", N_("All are down"), es="caen", vocabulary="targets"),
        _NUMBER._replace(name="replace", label=N_("Replaces event"), es="sustituye"),
    ),
    when,
    preview=_preview,
    fill=_fill,
    newer=True,
)
COMMANDS = (
    WHEN,
    Command(
        "event",
        "suceso",
        N_("Events"),
        N_("List the prepared events, to edit one, fire it by hand or cancel it."),
        (_NUMBER.argument(required=False), _ACTION.argument(required=False)),
        event,
        key="@",
        aliases=("events", "sucesos"),
        instant=True,
        newer=True,
    ),
)
