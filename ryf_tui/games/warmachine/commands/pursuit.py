"""Pursuing a side that retreats, letting it go, and leaving a rearguard."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Param
from ryf_tui.games.warmachine.commands.agenda import propose
from ryf_tui.games.warmachine.commands.names import chosen_army, fill_acting, find_units, named_army
from ryf_tui.games.warmachine.commands.params import ARMY
from ryf_tui.games.warmachine.forces import Unit
from ryf_tui.games.warmachine.rules import contact, pursuit
from ryf_tui.games.warmachine.rules.armies import own_units
from ryf_tui.games.warmachine.umpire import Sight, Umpire


def _chase(play: Umpire, args: Args) -> tuple[pursuit.Chase, list[Unit]]:
    chase = pursuit.chase_of(play.state, named_army(play, args))
    return chase, find_units(play.state, args.text("with")) if "with" in args else []


def pursue(play: Umpire, args: Args) -> None:
    pursuit.give_chase(play, *_chase(play, args))
    propose(play)


def _preview(play: Umpire, args: Args) -> None:
    if "army" in args:
        chase, hunters = _chase(play, args)
        speed, slowest = pursuit.speeds(play.state, chase, own_units(play, chase.army, hunters))
        verdict = _("it overtakes them") if speed > slowest else _("too slow")
        play.answer(N_("SPD {spd} against {slowest}: {verdict}"), spd=speed, slowest=slowest, verdict=verdict)


def let_go(play: Umpire, args: Args) -> None:
    pursuit.give_up_chase(play, pursuit.chase_of(play.state, named_army(play, args)))
    propose(play)


def rearguard(play: Umpire, args: Args) -> None:
    army = named_army(play, args)
    meeting = pursuit.retreat_of(play.state, army)
    pursuit.leave_rearguard(play, meeting, army, find_units(play.state, args.text("units")))
    propose(play)


def _fill_pursue(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """If the whole army is too slow, those of its units that are fast enough."""
    state, values = sight.state, fill_acting(sight, known)
    chase = pursuit.chase_of(state, chosen_army(sight, values))
    speed, slowest = pursuit.speeds(state, chase)
    fast = contact.fast_enough(state, chase.army, chase.other) if speed <= slowest else []
    return {**values, "with": ",".join(unit.name for unit in fast) or Implied(_("the whole army"))}


def _fill_rearguard(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    army = chosen_army(sight, known)
    troops = [unit for unit in sight.state.fit(army) if not unit.hero]
    slowest = min(troops, key=lambda unit: unit.speed, default=None)
    return {"army": army.name, "units": slowest.name if slowest else ""}


COMMANDS = (
    Command(
        "pursue",
        "perseguir",
        N_("Pursue"),
        N_("Chase a retreating enemy, with the whole army or with its faster units."),
        (ARMY, Param("with", N_("Only with"), es="con", vocabulary="pursuers")),
        pursue,
        preview=_preview,
        fill=_fill_pursue,
    ),
    Command(
        "letgo",
        "dejarir",
        N_("Let go"),
        N_("Let a retreating enemy get away."),
        (ARMY,),
        let_go,
        fill=fill_acting,
        instant=True,
    ),
    Command(
        "rearguard",
        "retaguardia",
        N_("Rearguard"),
        N_("Leave units to fight while the rest of a retreating side gets away."),
        (ARMY, Param("units", N_("Units"), es="unidades", vocabulary="retreating").argument()),
        rearguard,
        fill=_fill_rearguard,
    ),
)
