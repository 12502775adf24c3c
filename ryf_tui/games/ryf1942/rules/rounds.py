"""Starting a fight, passing the turn, what each timer does when it ticks, and ending the fight."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from ryf_tui.engine.commands import Command
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import by_id, replace, swap, without
from ryf_tui.engine.turns import TOP, Clock, Point, TurnOrder
from ryf_tui.games.ryf1942.field import Field, put
from ryf_tui.games.ryf1942.rules import charges, fires, tactics
from ryf_tui.games.ryf1942.rules.healing import care_offers
from ryf_tui.games.ryf1942.rules.initiative import roll_missing, turn_name
from ryf_tui.games.ryf1942.rules.mortars import land_shell
from ryf_tui.games.ryf1942.rules.reloading import finish_reload
from ryf_tui.games.ryf1942.rules.selecting import select_units
from ryf_tui.games.ryf1942.state import Charge, Fire, Reload, Shell, State, Timer, Unit
from ryf_tui.games.ryf1942.words import UNITS

_LISTS = {Reload: "reloads", Fire: "fires", Shell: "shells", Charge: "charges", Timer: "timers"}


def next_up(state: State) -> Unit | None:
    """The highest in the order who can act and has not had a turn this round."""
    round_ = state.round
    waiting = [u for u in state.units if u.had_turn < round_ and u.initiative is not None and u.takes_turns]
    return max(waiting, key=attrgetter("initiative", "tiebreak"), default=None)


class Rounds(TurnOrder[Unit]):
    def __init__(self, play: Field) -> None:
        super().__init__(play)
        self.play = play

    def waiting(self) -> tuple[Point, Unit] | None:
        unit = next_up(self.play.state)
        return (unit.point, unit) if unit else None

    def give_turn(self, actor: Unit | None) -> None:
        play = self.play
        members = play.state.squad_of(actor) if actor else []
        put(play, (replace(unit, had_turn=play.state.round, moving="no") for unit in members))
        play.update(turn=actor.id if actor else None)
        tactics.lapse(play, [*members, *self._officers_passed_over()])
        seen = next((unit for unit in members if unit.takes_turns and not unit.hidden), None)
        if seen or not actor:
            play.update(seen_turn=seen.id if seen else None, seen_round=play.state.round)

    def _officers_passed_over(self) -> list[Unit]:
        """An order from an officer who has fallen lasts until play reaches where his turn would have been."""
        state = self.play.state
        officers = ((order, by_id(state.units, order.officer)) for order in state.orders)
        return [
            officer
            for order, officer in officers
            if officer
            and not officer.takes_turns
            and (state.round - order.round, officer.point) >= (1, state.point)
        ]

    def round_begins(self) -> None:
        self.play.note(N_("Round {number}"), Tone.STRONG, number=self.play.state.round)

    def clocks(self) -> Iterable[Clock]:
        state = self.play.state
        return (
            *state.reloads,
            *state.fires,
            *state.shells,
            *state.timers,
            *(c for c in state.charges if c.left),
        )

    def tick(self, clock: Clock) -> None:
        play = self.play
        if isinstance(clock, Fire):
            fires.burn(play, clock)
            return
        after: Any = replace(clock, left=max(0, clock.left - 1), ticked=play.state.round)
        name = _LISTS[type(clock)]
        stays = after.left or isinstance(clock, Charge)
        play.update(**{name: (swap if stays else without)(getattr(play.state, name), after)})
        if isinstance(clock, Charge):
            if after.left == 0 and clock.fuse is not None:
                charges.go_off(play, after)
            elif after.armed and not clock.armed:
                play.note(N_("The charge at {place} is ARMED"), Tone.WARNING, place=clock.at)
        elif not after.left:
            self._run_out(clock)

    def _run_out(self, clock: Clock) -> None:
        play = self.play
        if isinstance(clock, Reload):
            finish_reload(play, clock)
        elif isinstance(clock, Shell):
            land_shell(play, clock)
        elif isinstance(clock, Timer) and clock.kind == "own":
            (play.note if clock.secret else play.announce)(_("TIME: {name}"), Tone.DANGER, name=clock.name)
        elif isinstance(clock, Timer):
            play.announce(
                N_("No more {what} at {place}"), Tone.GOOD, what=fires.timer_name(clock), place=clock.at
            )


def pass_turn(play: Field, *, whole_round: bool = False) -> None:
    roll_missing(play)
    rounds, began = Rounds(play), play.state.round
    rounds.pass_turn()
    while whole_round and play.state.round == began:
        rounds.pass_turn()
    _say_whose_turn(play)


def _say_whose_turn(play: Field) -> None:
    if actor := by_id(play.state.units, play.state.turn):
        play.answer(N_("Round {number}: {who} acts"), Tone.DIM, number=play.state.round, who=turn_name(actor))
    else:
        play.answer(N_("Round {number}: nobody can act"), Tone.DIM, number=play.state.round)


def _reset_clocks(play: Field, ticked: int) -> None:
    """A timer from outside the fight ticks at the top of each round after the first."""
    for name in _LISTS.values():
        play.update(
            **{name: tuple(replace(old, point=TOP, ticked=ticked) for old in getattr(play.state, name))}
        )


def start(play: Field, args: Args) -> None:
    if play.state.round:
        play.forbid(_("A fight is under way. End it first."))
        close_fight(play)
    top = len(play.events)
    with play.details():
        roll_missing(play)
    put(play, (replace(unit, recoverable=0, breathed=False) for unit in play.state.units))
    _reset_clocks(play, ticked=1)
    play.update(round=1, point=TOP, seen_round=1)
    play.announce(N_("The fight begins"), Tone.STRONG)
    play.events[top:] = [event._replace(round=1) for event in play.events[top:]]
    play.lift_last(top)
    # Until a turn that they can see begins, the players are shown the first of those.
    first_seen = next((unit for unit in play.state.in_order if unit.takes_turns and not unit.hidden), None)
    play.update(seen_turn=first_seen.id if first_seen else None)
    if first := next_up(play.state):
        play.update(point=first.point)
        Rounds(play).give_turn(first)
    _say_whose_turn(play)


def next_turn(play: Field, args: Args) -> None:
    if play.state.round:
        pass_turn(play, whole_round=args.flag("round"))
        return
    play.note(N_("Time passes. No fight is on: start begins one"), Tone.DIM)
    play.update(orders=(), suppressions=())
    Rounds(play).tick_all()


def close_fight(play: Field) -> None:
    """Initiative, aims and orders are cleared, and reloads finish. Wounds, ammunition, fires and shells stay."""
    for reload in play.state.reloads:
        finish_reload(play, reload)

    def rested(piece: Any) -> Any:
        return replace(piece, weapons=tuple(replace(held, fired=0, salvo=0) for held in piece.weapons))

    calm = {"initiative": None, "tiebreak": (0, 0), "had_turn": 0, "acted": 0, "aim": None, "moving": "no"}
    play.update(
        units=tuple(replace(rested(unit), **calm) for unit in play.state.units),
        vehicles=tuple(map(rested, play.state.vehicles)),
        round=0,
        turn=None,
        seen_turn=None,
        seen_round=0,
        point=TOP,
        reloads=(),
        orders=(),
        suppressions=(),
    )
    _reset_clocks(play, ticked=0)


def end(play: Field, args: Args) -> None:
    if not play.state.round:
        play.forbid(_("No fight is on."))
    play.announce(N_("The fight ends"), Tone.STRONG)
    close_fight(play)
    play.offers += care_offers(play.state)
    if play.offers:
        play.note(N_("The key + lists what can be done for the wounded"), Tone.DIM)


def alarm(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units")) if "units" in args else play.state.units
    roused = [replace(unit, unaware=False) for unit in units if unit.unaware and not unit.dead]
    put(play, roused)
    play.note(N_("ALARM! Now alert: {count}"), Tone.DANGER, count=len(roused))


_ROUND = Param("round", N_("The whole round"), Kind.FLAG, es="turno", aliases=("ronda",))

COMMANDS = (
    Command(
        "next",
        "siguiente",
        N_("Next"),
        N_("Pass the turn and resolve every timer on the way. With round, finish the round."),
        (_ROUND,),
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
        N_("End the fight, and offer care for the wounded."),
        (),
        end,
        key="E",
    ),
    Command(
        "pass",
        "pasar",
        N_("Next, with dice"),
        N_("Pass the turn, giving real dice for fires and shells."),
        (_ROUND,),
        next_turn,
        key=",",
        rolls=True,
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
