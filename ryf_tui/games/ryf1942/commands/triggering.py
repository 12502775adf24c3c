"""Carrying out prepared events, inside the command that brings them about."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import parse
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import take_out
from ryf_tui.engine.sheets import no_sheets
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.commands.event_lines import all_commands, named_pieces, unbind
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.areas import bring_onto_map
from ryf_tui.games.ryf1942.rules.turns.cues import is_due
from ryf_tui.games.ryf1942.state import Cue, State
from ryf_tui.games.ryf1942.words import SIDES

_MOMENTS = {
    "round": N_("round {what}"),
    "alarm": N_("the alarm"),
    "enters": N_("anyone in {what}"),
    "down": N_("{what} down"),
    "objective": N_("{what} done"),
    "timer": N_("{what} ends"),
}


def moment_of(state: State, cue: Cue) -> str:
    """What it waits for, in a few words."""
    if cue.side:
        return _("{side} in {what}").format(side=word(SIDES, cue.side), what=cue.what)
    what = (named_pieces(state, cue.what) or "?") if cue.when == "down" else cue.what
    return _(_MOMENTS[cue.when]).format(what=what)


def deed_of(state: State, cue: Cue) -> str:
    """Its command, or what is wrong with it."""
    try:
        return unbind(state, cue.do)
    except Refused as refusal:
        return f"{cue.do} ({refusal})"


def _tried(play: Field, cue: Cue) -> Field:
    """On a workbench of its own, which has no files, and none of the dice, `force` or JSON of the command."""
    command, args = parse(unbind(play.state, cue.do), all_commands())
    assert command.run
    bench = Field(play.state, play.content, play.dice, no_sheets, force=args.flag("force"))
    bench.secret = args.among(("secret",)).get("secret", False)
    with play.dice.aside(args.among(("dice",)).get("dice", ())):
        command.run(bench, args)
    if (bench.state.round, bench.state.point) != (play.state.round, play.state.point):
        raise Refused(_("It would pass the turn."))
    return bench


def fire(play: Field, cue: Cue) -> None:
    """It is spent first, whatever comes of it. No event makes another, so a chain of them must end."""
    take_out(play, cue)
    moment, deed = moment_of(play.state, cue), deed_of(play.state, cue)
    # A note is about to be read out in full.
    heading = N_("EVENT, {moment}") if cue.do.startswith("note ") else N_("EVENT, {moment}: {deed}")
    play.note(heading, Tone.ACCENT, moment=moment, deed=deed)
    result: dict[str, object] = {"when": cue.when, "do": deed, "ok": True}
    try:
        bench = _tried(play, cue)
    except Refused as refusal:
        with play.details():
            play.note(N_("The event is refused: {reason}"), Tone.WARNING, reason=str(refusal))
        result |= {"ok": False, "error": str(refusal)}
    else:
        play.state = bench.state
        play.events += bench.events
        play.signals += bench.signals
        bring_onto_map(play)
    play.fields.setdefault("events", []).append(result)


def _first_due(play: Field, before: State) -> Cue | None:
    """One that this very command made waits for the next."""
    state = play.state
    for cue in state.cues:
        if is_due(state, before, cue, play.signals) and any(cue is older for older in before.cues):
            return cue
    return None


def set_off_events(play: Field, before: State) -> None:
    """Carry out each event that has come about since `before`, oldest first, and those that they bring about.

    Whoever calls rules without the reducer calls this after each action. With it as `play.interlude` too,
    the events of a round or a timer come before the next turn is given.
    """
    if play.state.cues:
        bring_onto_map(play)
    for _each in before.cues:
        if not (due := _first_due(play, before)):
            break
        fire(play, due)
    play.signals.clear()
