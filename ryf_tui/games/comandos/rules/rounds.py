"""The order of play, passing the turn, timers, and starting and ending a fight."""

from collections.abc import Iterable, Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, pick
from ryf_tui.engine.params import SECRET, Args, Kind, Param
from ryf_tui.engine.records import by_id, replace, swap, without
from ryf_tui.engine.turns import TOP, Clock, Point, TurnOrder, clock
from ryf_tui.games.comandos.field import Field, Sight, change, put
from ryf_tui.games.comandos.rules import upkeep
from ryf_tui.games.comandos.rules.selecting import select_unit, select_units
from ryf_tui.games.comandos.state import Chore, State, Timer, Unit
from ryf_tui.games.comandos.words import NAME, UNIT, UNITS


def next_up(state: State) -> Unit | None:
    """The highest in the order who can act and has not had a turn this round."""
    waiting = (unit for unit in state.units if unit.had_turn < state.round and unit.takes_turns)
    return max(waiting, key=lambda unit: unit.point, default=None)


class Rounds(TurnOrder[Unit]):
    def __init__(self, play: Field) -> None:
        super().__init__(play)
        self.play = play

    def waiting(self) -> tuple[Point, Unit] | None:
        unit = next_up(self.play.state)
        return (unit.point, unit) if unit else None

    def give_turn(self, actor: Unit | None) -> None:
        play = self.play
        play.update(turn=actor.id if actor else None)
        if actor:
            change(play, actor, had_turn=play.state.round)
        if not actor or not actor.hidden:
            play.update(seen_turn=play.state.turn)

    def round_begins(self) -> None:
        self.play.announce(N_("Round {number}"), Tone.STRONG, number=self.play.state.round)

    def clocks(self) -> Iterable[Clock]:
        return (*self.play.state.chores, *self.play.state.timers)

    def tick(self, clock: Clock) -> None:
        play, state = self.play, self.play.state
        if isinstance(clock, Chore):
            if clock.left > 1:
                play.update(
                    chores=swap(state.chores, replace(clock, left=clock.left - 1, ticked=state.round))
                )
            else:
                upkeep.finish(play, clock)
        elif isinstance(clock, Timer):
            if clock.left > 1:
                play.update(
                    timers=swap(state.timers, replace(clock, left=clock.left - 1, ticked=state.round))
                )
            else:
                play.update(timers=without(state.timers, clock))
                (play.note if clock.secret else play.announce)(
                    _("TIME: {name}"), Tone.DANGER, name=clock.name
                )


def _roll_initiative(play: Field, units: Iterable[Unit]) -> None:
    dice, changed = parse_dice(play.state.house.initiative), []
    for unit in units:
        rolled = play.dice.roll(dice)
        changed.append(replace(unit, initiative=rolled.total))
        play.say(N_("{who}: initiative {rolled}"), Tone.DIM, who=unit, rolled=rolled)
    put(play, changed)


def roll_missing(play: Field) -> None:
    if missing := [unit for unit in play.state.units if unit.initiative is None]:
        _roll_initiative(play, missing)


def initiative(play: Field, args: Args) -> None:
    if "unit" not in args:
        if "value" in args or all(unit.initiative is not None for unit in play.state.units):
            raise Refused(_("Name the unit whose initiative is to change."))
        roll_missing(play)
    elif "value" in args:
        unit = change(play, select_unit(play.state, args.text("unit")), initiative=args.whole("value"))
        play.say(N_("{who}: initiative {rolled}"), Tone.DIM, who=unit, rolled=unit.initiative)
    else:
        _roll_initiative(play, select_units(play.state, args.text("unit")))


def _say_whose_turn(play: Field) -> None:
    if actor := by_id(play.state.units, play.state.turn):
        play.answer(N_("Round {number}: {who} acts"), Tone.DIM, number=play.state.round, who=actor)
    else:
        play.answer(N_("Round {number}: nobody can act"), Tone.DIM, number=play.state.round)


def _skip_the_rest(play: Field) -> None:
    """No tick changes who can act, so all the turns left in the round can be given away in one step."""
    state = play.state
    waiting = [unit for unit in state.in_order if unit.had_turn < state.round and unit.takes_turns]
    put(play, [replace(unit, had_turn=state.round) for unit in waiting])
    play.update(seen_turn=next((unit.id for unit in reversed(waiting) if not unit.hidden), state.seen_turn))


def pass_turn(play: Field, *, whole_round: bool = False) -> None:
    roll_missing(play)
    if whole_round:
        _skip_the_rest(play)
    Rounds(play).pass_turn()
    _say_whose_turn(play)


def _reset_timers(play: Field, ticked: int) -> None:
    """A timer from outside the fight ticks at the top of each round after the first."""
    play.update(timers=tuple(replace(timer, point=TOP, ticked=ticked) for timer in play.state.timers))


def start(play: Field, args: Args) -> None:
    if play.state.round:
        play.forbid(_("A fight is under way. End it first."))
        _close_fight(play)
    _reset_timers(play, ticked=1)
    play.update(round=1, point=TOP)
    play.announce(N_("The fight begins"), Tone.STRONG)
    with play.details():
        roll_missing(play)
    # Until a turn that they can see begins, the players are shown the first of those.
    play.update(seen_turn=next((u.id for u in play.state.in_order if u.takes_turns and not u.hidden), None))
    if first := next_up(play.state):
        play.update(point=first.point)
        Rounds(play).give_turn(first)
    _say_whose_turn(play)


def next_turn(play: Field, args: Args) -> None:
    if play.state.round:
        pass_turn(play, whole_round=args.flag("round"))
    else:
        play.note(N_("Time passes. No fight is on: start begins one"), Tone.DIM)
        Rounds(play).tick_all()


def forgetting(unit: Unit, gone: set[int]) -> Unit:
    """The unit with no aim at, or memory of, those who have left the game."""
    stale = [name for name in ("aim", "last_shot") if (known := getattr(unit, name)) and known.target in gone]
    return replace(unit, **dict.fromkeys(stale)) if stale else unit


def _close_fight(play: Field) -> None:
    for chore in play.state.chores:
        upkeep.finish(play, chore)

    def rested(unit: Unit) -> Unit:
        weapons = tuple(replace(held, fired=0, follow_up=False) for held in unit.weapons)
        return replace(
            unit,
            weapons=weapons,
            initiative=None,
            had_turn=0,
            acted=0,
            second="no",
            aim=None,
            last_shot=None,
            moving=False,
        )

    play.update(
        units=tuple(map(rested, play.state.units)), round=0, turn=None, seen_turn=None, point=TOP, bouts=()
    )
    _reset_timers(play, ticked=0)


def end(play: Field, args: Args) -> None:
    if not play.state.round:
        play.forbid(_("No fight is on."))
    play.announce(N_("The fight ends"), Tone.STRONG)
    _close_fight(play)


def timer(play: Field, args: Args) -> None:
    new = Timer(name=args.text("name"), secret=args.flag("secret"), **clock(play, args.whole("rounds")))
    play.update(timers=(*play.state.timers, new))
    play.announce(N_("Timer {name}: ends in {left}"), Tone.ACCENT, name=new.name, left=new.left)


def cancel(play: Field, args: Args) -> None:
    oldest = {fold(timer.name): timer for timer in reversed(play.state.timers)}
    chosen = pick(args.text("name"), oldest.values(), lambda timer: (timer.name,), _("timer"))
    play.update(timers=without(play.state.timers, chosen))
    play.note(N_("Cancelled: {name}"), name=chosen.name)


def alarm(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units")) if "units" in args else play.state.units
    roused = [replace(unit, unaware=False) for unit in units if unit.unaware]
    put(play, roused)
    play.note(N_("ALARM! Now alert: {count}"), Tone.DANGER, count=len(roused))


def _fill_cancel(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    return {"name": sight.state.timers[0].name} if sight.state.timers and "name" not in known else {}


COMMANDS = (
    Command(
        "next",
        "siguiente",
        N_("Next"),
        N_("Pass the turn and tick every timer on the way. With round, finish the round."),
        (Param("round", N_("The whole round"), Kind.FLAG, es="turno", aliases=("asalto", "ronda")),),
        next_turn,
        key="n",
        rolls=True,
        instant=True,
        footer=True,
    ),
    Command(
        "start",
        "empezar",
        N_("Start fight"),
        N_("Roll the missing initiatives and begin round 1."),
        (),
        start,
        key="s",
        rolls=True,
        instant=True,
    ),
    Command(
        "end",
        "terminar",
        N_("End fight"),
        N_("End the fight and its brawls. Reloads and the clearing of jams finish."),
        (),
        end,
        key="E",
    ),
    Command(
        "init",
        "iniciativa",
        N_("Initiative"),
        N_("Set a unit's initiative or roll it. With no unit, roll all that are missing."),
        (
            UNIT.argument(required=False),
            Param("value", N_("Initiative"), Kind.WHOLE, es="valor").argument(required=False),
        ),
        initiative,
        key="i",
        rolls=True,
    ),
    Command(
        "timer",
        "cuenta",
        N_("Timer"),
        N_("Count down some rounds, and say when they are up."),
        (NAME.argument(), Param("rounds", N_("Rounds"), Kind.WHOLE, es="turnos", low=1).argument(), SECRET),
        timer,
        key="T",
        aliases=("temporizador",),
    ),
    Command(
        "cancel",
        "cancelar",
        N_("Cancel timer"),
        N_("Drop one of your timers."),
        (NAME._replace(kind=Kind.TEXT, vocabulary="timers").argument(),),
        cancel,
        fill=_fill_cancel,
    ),
    Command(
        "alarm",
        "alarma",
        N_("Alarm"),
        N_("Alert the unaware: all of them, or those named."),
        (UNITS._replace(selected=False).argument(required=False),),
        alarm,
        key="X",
    ),
)
