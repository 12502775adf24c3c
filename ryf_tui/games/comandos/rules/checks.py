"""A skill check, and two of them at once."""

from ryf_tui.engine.i18n import N_
from ryf_tui.games.comandos.field import Field
from ryf_tui.games.comandos.rules import actions, rolls
from ryf_tui.games.comandos.rules.actions import Action, Attempt
from ryf_tui.games.comandos.rules.rolls import Check, Result
from ryf_tui.games.comandos.state import Unit


def begin_check(play: Field, unit: Unit, *, uses_action: bool) -> Action:
    actions.must_be_able(play, unit)
    return actions.take_action(play, unit) if uses_action else Action()


def make_check(play: Field, attempt: Attempt) -> Result:
    result = rolls.roll_for(play, attempt.unit, attempt.check)
    actions.earn_second(play, attempt.unit, attempt.action, result.degree)
    return result


def make_bare_check(play: Field, check: Check) -> Result:
    """Against a level alone, for nobody in the roster."""
    result = rolls.throw(play, check)
    play.announce(N_("Check: {result}"), result.degree.tone, result=result)
    return result


def main_and_secondary(play: Field, action: Action, first: Check, second: Check) -> tuple[Check, Check]:
    """The two checks of a double action, each with its penalty, in the order in which they are rolled."""
    if actions.swaps_places(play, first, second):
        first, second = second, first
    return first.plus(action.modifiers), second.plus(action.modifiers)


def try_both(play: Field, unit: Unit, main: Check, secondary: Check) -> list[Result]:
    """The secondary is rolled even if the main one fails."""
    play.announce(N_("{who} tries two things at once"), who=unit)
    with play.details():
        return [rolls.roll_for(play, unit, check) for check in (main, secondary)]
