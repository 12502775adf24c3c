"""Initiative, the order of play, and what a fight's end clears. The text has none of it, so it is ours."""

from collections.abc import Iterable

from ryf_tui.engine import limits
from ryf_tui.engine.dice import Rolled, parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.fights import Fight, time_is_up
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, change_all, in_bulk, put
from ryf_tui.engine.records import replace
from ryf_tui.engine.turns import Clock, Point
from ryf_tui.games.comandos.field import Field
from ryf_tui.games.comandos.rules import reloading
from ryf_tui.games.comandos.state import Chore, State, Timer, Unit


def initiative_roll(typed: str) -> str:
    """The house rule's dice, if every total that they can give fits in a save."""
    dice = parse_dice(typed)
    highest = abs(dice.bonus) + sum(abs(count) * sides for count, sides in dice.groups)
    if highest > limits.NUMBER or len(str(dice)) > limits.NAME:
        raise Refused(_("That roll is too large for initiative."))
    return str(dice)


def _tell_initiative(play: Field, unit: Unit, rolled: Rolled | int) -> None:
    play.say(N_("{who}: initiative {rolled}"), Tone.DIM, who=unit, rolled=rolled)


def set_initiative(play: Field, unit: Unit, value: int) -> None:
    _tell_initiative(play, change(play, unit, initiative=value), value)


def roll_initiative(play: Field, units: Iterable[Unit]) -> None:
    dice, changed = parse_dice(play.state.house.initiative), []
    for unit in units:
        play.dice.call_for(unit.id, _, N_("initiative"))
        rolled = play.dice.roll(dice)
        changed.append(replace(unit, initiative=rolled.total))
        _tell_initiative(play, unit, rolled)
    put(play, changed)


def roll_missing(play: Field) -> None:
    roll_initiative(play, [unit for unit in play.state.units if unit.initiative is None])


def _yet_to_play(state: State) -> list[Unit]:
    return [unit for unit in state.units if unit.had_turn < state.round and unit.takes_turns]


def next_up(state: State) -> Unit | None:
    """The highest in the order who can act and has not had a turn this round."""
    return max(_yet_to_play(state), key=lambda unit: unit.point, default=None)


def _rested(unit: Unit) -> Unit:
    weapons = tuple(replace(held, fired=0, follow_up=False) for held in unit.weapons)
    unit = replace(unit, initiative=None, had_turn=0, acted=0, second="no")
    return replace(unit, weapons=weapons, aim=None, last_shot=None, moving=False, moved=(0, 0))


class Rounds(Fight[Unit]):
    play: Field

    def roll_missing(self) -> None:
        roll_missing(self.play)

    def waiting(self) -> tuple[Point, Unit] | None:
        unit = next_up(self.play.state)
        return (unit.point, unit) if unit else None

    def pass_turn(self) -> None:
        with in_bulk(self.play, Unit), in_bulk(self.play, Chore):
            super().pass_turn()

    def may_fell(self, clock: Clock) -> bool:
        return False

    def give_turn(self, actor: Unit | None) -> None:
        play = self.play
        play.update(turn=actor.id if actor else None)
        if actor:
            change(play, actor, had_turn=play.state.round)
        if not actor or not actor.hidden:
            play.update(seen_turn=play.state.turn)

    def round_begins(self) -> None:
        self.play.announce(N_("Round {number}"), Tone.STRONG, number=self.play.state.round)

    def finish_round(self) -> None:
        """No tick changes who can act, so all the turns left in the round can be given away in one step."""
        waiting = _yet_to_play(self.play.state)
        change_all(self.play, waiting, had_turn=self.play.state.round)
        if seen := [unit for unit in waiting if not unit.hidden]:
            self.play.update(seen_turn=min(seen, key=lambda unit: unit.point).id)
        self.pass_turn()

    def run_out(self, clock: Clock) -> None:
        if isinstance(clock, Chore):
            reloading.complete(self.play, clock)
        elif isinstance(clock, Timer):
            time_is_up(self.play, clock.name, secret=clock.secret)

    def stand_down(self) -> None:
        play = self.play
        reloading.finish_all(play)
        play.update(units=tuple(_rested(unit) for unit in play.state.units), bouts=())
