"""Médicos: stabilising the unconscious and treating wounds."""

from ryf_tui.engine.i18n import N_, _
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.places import remark_if_far
from ryf_tui.games.ryf1942.rules.combat.wounds import living_of
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, roll_check, term, throw_of
from ryf_tui.games.ryf1942.rules.healing.recovery import restore, roll_healing
from ryf_tui.games.ryf1942.rules.turns.actions import take_action
from ryf_tui.games.ryf1942.state import Unit

TREAT_BASE = 10


def stabilising_check(play: Field, medic: Unit, patient: Unit, given: Given) -> Check:
    living_of(play, [patient])
    if patient.hp > 0:
        play.forbid(_("{who} is conscious, and needs no stabilising.").format(who=patient.name))
    rows = [row.values for row in play.content.rows("stabilise").values()]
    _lowest, hardest = rows[-1]
    difficulty = next((difficulty for down_to, difficulty in rows if patient.hp >= down_to), hardest)
    return Check(throw_of(play, medic, "medicine").plus(given.term), (("", int(difficulty)),))


def treating_check(play: Field, medic: Unit, patient: Unit, given: Given) -> Check:
    living_of(play, [patient])
    if patient.hp >= patient.max_hp:
        play.forbid(_("{who} is unhurt.").format(who=patient.name))
    against = (term(N_("base"), TREAT_BASE), term(N_("lost"), patient.max_hp - patient.hp))
    return Check(throw_of(play, medic, "medicine").plus(given.term), against)


def _attend(play: Field, medic: Unit, patient: Unit, check: Check, given: Given, message: str) -> bool:
    take_action(play, medic)
    remark_if_far(play, medic, patient)
    result = roll_check(play, check, given)
    facts = result.facts(N_("success"), N_("failure"))
    play.say(message, outline=N_("{who} tends {target}"), who=medic, target=patient, **facts)
    return result.success


def stabilise(play: Field, medic: Unit, patient: Unit, given: Given) -> None:
    """A success brings the patient to 1 hit point."""
    check = stabilising_check(play, medic, patient, given)
    if _attend(play, medic, patient, check, given, N_("{who} stabilises {target}: {sum}: {verdict}")):
        with play.details():
            restore(play, patient, 1 - patient.hp)


def treat(play: Field, medic: Unit, patient: Unit, given: Given) -> None:
    check = treating_check(play, medic, patient, given)
    if _attend(play, medic, patient, check, given, N_("{who} treats {target}: {sum}: {verdict}")):
        rolled = roll_healing(play, "treat", medic)
        with play.details():
            restore(play, patient, rolled.total, rolled)
