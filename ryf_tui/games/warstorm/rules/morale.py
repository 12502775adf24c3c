"""Steps 9 and 10 of fire. The text says when a morale check is due, so the GM makes it and records the outcome."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import quote
from ryf_tui.engine.pieces import change
from ryf_tui.engine.play import Offer
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import Words, phrase
from ryf_tui.games.warstorm.field import Field, for_each_formation
from ryf_tui.games.warstorm.rules.concealment import (
    appearance,
    change_appearance,
    change_openly,
    conceal,
    face_up,
    is_in_sight,
    seen_hits,
)
from ryf_tui.games.warstorm.rules.formations import original_units
from ryf_tui.games.warstorm.rules.volleys import step
from ryf_tui.games.warstorm.state import Appearance, Formation, State, Trigger
from ryf_tui.games.warstorm.words import names_of, trigger_text

_UNTROUBLED = {"checks": (), "shaken": False, "effect": ""}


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
    if not found and state.house.step_check:
        found.append(Trigger.STEP)
    return found


def _seeming_triggers(state: State, seen: Loss) -> list[Trigger]:
    """The checks that the other sides can work out, from the face-up counters and their hits."""
    formation = replace(seen.formation, hits=seen_hits(state, seen.formation))
    return triggers(face_up(state, [formation]), seen._replace(formation=formation))


def show_steps(play: Field, losses: Sequence[Loss]) -> None:
    state = play.state
    if bereaved := [loss.formation for loss in losses if Trigger.ELIMINATED in triggers(state, loss)]:
        text = N_("Counter eliminated: morale check for {names}")
        step(play, 9, phrase(text, names=Words(names_of, bereaved)), Tone.DANGER)
    elif any(loss.eliminated for loss in losses):
        step(play, 9, phrase(N_("Counter eliminated, with nobody left to check")), Tone.DANGER)
    else:
        step(play, 9, phrase(N_("No counter is eliminated")))
    if not losses:
        step(play, 10, phrase(N_("No hits to count against a formation")))
    for loss in losses:
        formation, tone = loss.formation, Tone.NORMAL
        if Trigger.HITS in triggers(state, loss):
            text, tone = N_("{formation}: hits {hits}, original units {count}: morale check"), Tone.DANGER
        elif state.in_play(formation):
            text = N_("{formation}: hits {hits}, original units {count}: no check for that")
        else:
            text = N_("Nothing is left of {formation}.")
        hits, count = _counted(state, loss), original_units(state, formation)
        step(play, 10, phrase(text, formation=formation, hits=hits, count=count), tone)


def call_checks(play: Field, losses: Sequence[Loss], seen: Sequence[Loss] | None = None) -> None:
    """`seen` is the part of the losses that fell on face-up counters, where that is not all of them."""
    in_view = {loss.formation.id: loss for loss in (losses if seen is None else seen)}
    play.fields["morale"] = []
    by_formation = {loss.formation.id: loss for loss in losses}
    for_each_formation(
        play,
        [loss.formation for loss in losses],
        lambda formation: _call_check(play, by_formation[formation.id], in_view.get(formation.id)),
    )
    for side, formation in {loss.formation.side: loss.formation for loss in losses}.items():
        if not any(play.state.in_play(each) for each in play.state.formations_of[side]):
            play.say(N_("{side} has no counters left"), Tone.DANGER, side=side, about=formation)


def _call_check(play: Field, loss: Loss, seen: Loss | None) -> None:
    """The other sides hear of a check only if what they have seen calls for one, and only of that reason."""
    state, formation = play.state, loss.formation
    due = triggers(state, loss)
    told = _seeming_triggers(state, seen)[: len(due)] if seen else []
    if seen and not is_in_sight(state, formation):
        conceal(play, formation, dict.fromkeys(state.in_play(formation), 0))
        change_appearance(play, formation, **_UNTROUBLED)
    elif told:
        change_appearance(play, formation, checks=(*appearance(state, formation).checks, *told))
    if not state.in_play(formation):
        change(play, formation, **_UNTROUBLED)
        play.say(N_("Nothing is left of {formation}."), Tone.DANGER, formation=formation)
    elif due:
        change(play, formation, checks=(*formation.checks, *due))
        _offer_check(play, formation)
    for trigger, seeming in zip_longest(due, told):
        message, outline = N_("MORALE CHECK for {formation}: {reason}"), "{seen}" if seeming else ""
        line = phrase(message, formation=formation, reason=Words(trigger_text, seeming or trigger))
        reason = Words(trigger_text, trigger)
        play.say(message, Tone.DANGER, outline=outline, seen=line, formation=formation, reason=reason)
        play.fields["morale"].append({"formation": formation.name, "reason": trigger.value})


def _offer_check(play: Field, formation: Formation) -> None:
    play.offers.append(Offer("", f"morale {quote(formation.name)}"))


def _after_check(before: Formation | Appearance, failed: bool, effect: str) -> dict[str, object]:
    return {"checks": before.checks[1:], "shaken": before.shaken or failed, "effect": effect or before.effect}


def record_check(play: Field, formation: Formation, *, failed: bool, effect: str = "") -> None:
    """The outcome of a check that the other sides never heard of is kept from them too."""
    if not formation.checks:
        play.forbid(_("No morale check is due for {formation}.").format(formation=formation.name))
    looks, report = appearance(play.state, formation), play.say
    if looks.checks or not formation.checks:
        change_appearance(play, formation, **_after_check(looks, failed, effect))
        report = play.announce
    change(play, formation, **_after_check(formation, failed, effect))
    if failed:
        outcome, tone = N_("{formation} FAILS its morale check"), Tone.DANGER
    else:
        outcome, tone = N_("{formation} passes its morale check"), Tone.GOOD
    line = phrase(outcome, formation=formation)
    report("{line}: {effect}" if effect else "{line}", tone, line=line, effect=effect, about=formation)
    play.fields["success"] = not failed
    for waiting in sorted(play.state.formations, key=lambda other: other.id != formation.id):
        if waiting.checks:
            _offer_check(play, waiting)


def rally_formation(play: Field, formation: Formation) -> None:
    if not (formation.shaken or formation.effect):
        raise Refused(_("{formation} has failed no morale check.").format(formation=formation.name))
    looks = appearance(play.state, formation)
    report = play.announce if looks.shaken or looks.effect else play.say
    change_openly(play, formation, shaken=False, effect="")
    report(N_("{formation} rallies"), Tone.GOOD, formation=formation)
