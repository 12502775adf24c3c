"""Steps 9 and 10 of fire. The text says when a morale check is due, so the GM makes it and records the outcome."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import quote
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.play import Offer
from ryf_tui.games.warstorm.field import Field, Sight, change_formation
from ryf_tui.games.warstorm.rules.formations import fill_formation, original_units
from ryf_tui.games.warstorm.rules.selecting import select_formation
from ryf_tui.games.warstorm.rules.volleys import step
from ryf_tui.games.warstorm.state import Formation, State, Trigger
from ryf_tui.games.warstorm.words import FORMATION, choice_word, names_of, trigger_text

_OUTCOME = Param(
    "outcome", N_("Outcome"), Kind.CHOICE, es="resultado", choices={"pass": "supera", "fail": "falla"}
)


class Loss(NamedTuple):
    """What one attack did to one formation, whose `hits` already include it."""

    formation: Formation
    hits: int
    eliminated: bool


def _counted(state: State, loss: Loss) -> int:
    return loss.formation.hits if state.house.count == "battle" else loss.hits


def triggers(state: State, loss: Loss) -> list[Trigger]:
    if not state.in_play(loss.formation):
        return []
    found = []
    if loss.eliminated:
        found.append(Trigger.ELIMINATED)
    if _counted(state, loss) > original_units(state, loss.formation):
        found.append(Trigger.HITS)
    return found or [Trigger.STEP] * state.house.step_check


def show_steps(play: Field, losses: Sequence[Loss]) -> None:
    state = play.state
    if bereaved := [loss.formation for loss in losses if Trigger.ELIMINATED in triggers(state, loss)]:
        step(
            play,
            9,
            _("Counter eliminated: morale check for {names}").format(names=names_of(bereaved)),
            Tone.DANGER,
        )
    elif any(loss.eliminated for loss in losses):
        step(play, 9, _("Counter eliminated, with nobody left to check"), Tone.DANGER)
    else:
        step(play, 9, _("No counter is eliminated"))
    if not losses:
        step(play, 10, _("No hits to count against a formation"))
    for loss in losses:
        if over := Trigger.HITS in triggers(state, loss):
            text = _("{formation}: hits {hits}, original units {count}: morale check")
        elif state.in_play(loss.formation):
            text = _("{formation}: hits {hits}, original units {count}: no check for that")
        else:
            text = _("Nothing is left of {formation}.")
        facts = {"hits": _counted(state, loss), "count": original_units(state, loss.formation)}
        step(
            play,
            10,
            text.format(formation=loss.formation.name, **facts),
            Tone.DANGER if over else Tone.NORMAL,
        )


def call_checks(play: Field, losses: Sequence[Loss]) -> None:
    play.fields["morale"] = []
    for loss in losses:
        formation, due = loss.formation, triggers(play.state, loss)
        if not play.state.in_play(formation):
            change_formation(play, formation, checks=(), shaken=False, effect="")
            play.note(N_("Nothing is left of {formation}."), Tone.DANGER, formation=formation)
        elif due:
            change_formation(play, formation, checks=(*formation.checks, *due))
            _offer_check(play, formation)
        for trigger in due:
            message = _("MORALE CHECK for {formation}: {reason}")
            play.announce(message, Tone.DANGER, formation=formation, reason=trigger_text(trigger))
            play.fields["morale"].append({"formation": formation.name, "reason": trigger.value})
    for side in dict.fromkeys(loss.formation.side for loss in losses):
        if not any(play.state.in_play(f) for f in play.state.formations if f.side == side):
            play.note(N_("{side} has no counters left"), Tone.DANGER, side=side)


def _offer_check(play: Field, formation: Formation) -> None:
    play.offers.append(Offer("", f"morale {quote(formation.name)}"))


def record(play: Field, args: Args) -> None:
    formation = select_formation(play.state, args.text("formation"))
    if not formation.checks:
        play.forbid(_("No morale check is due for {formation}.").format(formation=formation.name))
    failed, effect = args.text("outcome") == "fail", args.text("effect")
    shaken, checks = formation.shaken or failed, formation.checks[1:]
    change_formation(play, formation, checks=checks, shaken=shaken, effect=effect or formation.effect)
    message = _("{formation} FAILS its morale check") if failed else _("{formation} passes its morale check")
    tone = Tone.DANGER if failed else Tone.GOOD
    play.announce(message + ": {effect}" * bool(effect), tone, formation=formation, effect=effect)
    play.fields["success"] = not failed
    for waiting in sorted(play.state.formations, key=lambda other: other.id != formation.id):
        if waiting.checks:
            _offer_check(play, waiting)


def rally(play: Field, args: Args) -> None:
    formation = select_formation(play.state, args.text("formation"))
    if not (formation.shaken or formation.effect):
        raise Refused(_("{formation} has failed no morale check.").format(formation=formation.name))
    change_formation(play, formation, shaken=False, effect="")
    play.announce(N_("{formation} rallies"), Tone.GOOD, formation=formation)


def _fill(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    state = sight.state
    formation = select_formation(state, known.get("formation") or sight.look.subject)
    if not formation.checks and "formation" not in known:
        formation = next((other for other in state.formations if other.checks), formation)
    return {"formation": formation.name}


def _preview(play: Field, args: Args) -> None:
    if "formation" in args and (checks := select_formation(play.state, args.text("formation")).checks):
        message = _("Due for: {reason}. Make it by your rulebook, and type {outcomes}.")
        outcomes = " / ".join(choice_word(_OUTCOME, value) for value in _OUTCOME.choices)
        play.answer(message, reason=trigger_text(checks[0]), outcomes=outcomes)


COMMANDS = (
    Command(
        "morale",
        "moral",
        N_("Morale"),
        N_("Record how a morale check went, and what it does to the formation."),
        (FORMATION.argument(), _OUTCOME.argument(), Param("effect", N_("Effect"), Kind.NAME, es="efecto")),
        record,
        key="o",
        footer=True,
        preview=_preview,
        fill=_fill,
    ),
    Command(
        "rally",
        "reagrupar",
        N_("Rally"),
        N_("Clear a formation's failed morale and its effect."),
        (FORMATION.argument(),),
        rally,
        key="r",
        fill=fill_formation,
    ),
)
