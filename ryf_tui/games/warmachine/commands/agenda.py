"""What the umpire has still to settle today, offered as the next steps."""

from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import quote
from ryf_tui.engine.params import Args
from ryf_tui.engine.play import Offer
from ryf_tui.engine.wording import word, yes_no
from ryf_tui.games.warmachine.forces import Unit
from ryf_tui.games.warmachine.rules import agenda, contact
from ryf_tui.games.warmachine.rules.recovery import can_replace
from ryf_tui.games.warmachine.state import Meeting, Side, Stage, State
from ryf_tui.games.warmachine.umpire import Umpire
from ryf_tui.games.warmachine.words import TERMS


def _chase_steps(state: State, own: Side, other: Side) -> list[tuple[str, str]]:
    """The first step is the one that Enter takes, so it is never a pursuit that the rules refuse."""
    armies = contact.armies_of(state, own)
    hunter = next((army for army in armies if contact.fast_enough(state, army, other)), None)
    first = quote(armies[0].name)
    let_go = _("{army} lets {foe} go"), f"letgo {first}"
    if hunter:
        return [(_("{army} pursues"), f"pursue {quote(hunter.name)}"), let_go]
    return [let_go, (_("{army} pursues, though too slow by the rules"), f"pursue {first}")]


def _for_unit(state: State, label: str, verb: str, unit: Unit) -> Offer:
    return Offer(label.format(unit=unit.name, army=state.army(unit.army).name), f"{verb} {quote(unit.name)}")


def walk_to(unit: Unit) -> str:
    return f"loss {quote(unit.name)} walk={yes_no(True)}"


def _at_meeting(state: State, meeting: Meeting) -> list[Offer]:
    own, other = meeting.seen_by(agenda.to_move(meeting).faction)
    army, foe = (quote(state.army(side.armies[0]).name) for side in (own, other))
    names = {"army": contact.names_of(state, own), "foe": contact.names_of(state, other)}
    fighting = agenda.still_fighting(state, meeting)
    steps = {
        Stage.DECIDING: [
            (_("{army} gives battle to {foe}"), f"decide {army} fight"),
            (_("{army} waits for reinforcements"), f"decide {army} wait"),
            (_("{army} retreats"), f"decide {army} retreat"),
            (_("{army} asks for talks"), f"decide {army} talk"),
            (_("Tell the table what is in {foe}"), f"reveal {foe}"),
        ],
        Stage.TALKS: [
            (_("They pass each other"), f"terms {army} {word(TERMS, 'pass')}"),
            (_("They make a truce"), f"terms {army} {word(TERMS, 'truce')}"),
            (_("They agree something else"), f"terms {army} {word(TERMS, 'other')}"),
            (_("The talks fail"), f"terms {army} {word(TERMS, 'failed')}"),
        ],
        Stage.PURSUIT: _chase_steps(state, own, other),
        Stage.BATTLE: [(_("Go through the losses, unit by unit"), walk_to(unit)) for unit in fighting[:1]],
    }[meeting.stage]
    offers = [Offer(label.format_map(names), line) for label, line in steps]
    for side in meeting.sides:
        if side.choice == "retreat":
            label = _("{army} leaves a rearguard").format(army=contact.names_of(state, side))
            offers.append(Offer(label, f"rearguard {quote(state.army(side.armies[0]).name)}"))
    if meeting.stage is Stage.BATTLE:
        offers += [_for_unit(state, _("A loss in {unit} of {army}"), "loss", unit) for unit in fighting]
        offers.append(Offer(_("The losses are in: give the result"), f"result {army}"))
    return offers


def _aftermath(state: State, *, today: bool) -> list[Offer]:
    """With `today`, only what follows from today's battles."""
    results = [result for result in state.results if result.day == state.round or not today]
    medals = dict.fromkeys(unit for result in results for unit in agenda.candidates(state, result))
    offers = [_for_unit(state, _("A medal for {unit} of {army}"), "medal", unit) for unit in medals]
    fought = {result.faction for result in results}
    for unit in state.units:
        ailing = (unit.wounded or unit.injuries) and not unit.laid_up(state.round)
        if ailing and (not today or state.army(unit.army).faction in fought):
            offers.append(_for_unit(state, _("Send {unit} to the infirmary"), "infirmary", unit))
    for army in state.armies:
        if not today and can_replace(state, army):
            label = _("Replace the losses of {army}").format(army=army.name)
            offers.append(Offer(label, f"replace {quote(army.name)}"))
    return offers


def propose(play: Umpire, *, today: bool = True) -> None:
    meetings = agenda.unsettled(play.state)
    play.offers = _at_meeting(play.state, meetings[0]) if meetings else _aftermath(play.state, today=today)


def pending(play: Umpire, _args: Args) -> None:
    propose(play, today=False)
    play.fields["steps"] = [offer.line for offer in play.offers]
    for offer in play.offers:
        play.answer("{label}: {line}", Tone.DIM, label=offer.label, line=offer.line)
    if not play.offers:
        play.answer(N_("Nothing is waiting. Give orders with m, and play the next day with n."))


COMMANDS = (
    Command(
        "pending",
        "pendiente",
        N_("Next step"),
        N_("Offer what is still to be settled: meetings, medals, the infirmary and replacements."),
        run=pending,
        key="c",
        footer=True,
    ),
)
