"""The commands that keep a weapon firing: reloading, clearing a jam, cleaning, and letting days pass."""

from collections.abc import Mapping

from ryf_tui.engine import stock
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import UNITS, WITH
from ryf_tui.games.comandos.commands.selecting import select_held, select_units
from ryf_tui.games.comandos.content import MOST_ROUNDS
from ryf_tui.games.comandos.field import Field, Sight, find_weapon, for_each_unit
from ryf_tui.games.comandos.rules import jams, reloading
from ryf_tui.games.comandos.rules.actions import those_able
from ryf_tui.games.comandos.rules.reloading import Armed
from ryf_tui.games.comandos.state import Unit


def _armed(play: Field, args: Args) -> Armed:
    """The unarmed and the fallen of a group are passed over."""
    named = select_units(play.state, args.text("units"))
    units = [unit for unit in named if unit.weapons and unit.standing] or named[:1]
    return [(unit, select_held(play, unit, args.text("with"))) for unit in units]


def reload(play: Field, args: Args) -> None:
    play.fields["rounds"] = reloading.reload_weapons(play, _armed(play, args))[-1]


def unjam(play: Field, args: Args) -> None:
    play.fields["rounds"] = reloading.clear_jams(play, _armed(play, args), args.get("rounds"))[-1]


def abandon(play: Field, args: Args) -> None:
    reloading.give_up(play, select_units(play.state, args.text("units")))


def clean(play: Field, args: Args) -> None:
    jams.must_have_time_to_clean(play)

    def clean_kit(unit: Unit) -> None:
        for held in [select_held(play, unit, args.text("with"))] if "with" in args else unit.weapons:
            jams.clean_weapon(play, unit, held)

    for_each_unit(play, [unit for unit, _held in _armed(play, args)], clean_kit)


def day(play: Field, args: Args) -> None:
    jams.must_be_between_fights(play)
    cleaning = select_units(play.state, args.text("cleaning")) if "cleaning" in args else []
    jams.pass_days(play, args.whole("days", 1), cleaning)
    play.fields["day"] = play.state.day


def _fill_unjam(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = those_able(select_units(sight.state, known["units"]))[0]
    held = next((held for held in unit.weapons if held.jammed), None)
    if not held:
        return {}
    label, rounds = find_weapon(sight, held.name).label, jams.clear_rounds(sight, held)
    return {"with": Implied(label) if held is unit.in_hand else label, "rounds": Implied(rounds)}


_ROUNDS = Param("rounds", N_("Rounds"), Kind.WHOLE, es="turnos", low=1, high=MOST_ROUNDS)
_DAYS = Param("days", N_("Days"), Kind.WHOLE, es="días", low=1, high=1000).argument(required=False)
_CLEANING = Param("cleaning", N_("Who cleans daily"), es="limpian", vocabulary="units")

COMMANDS = (
    stock.RELOAD._replace(
        help=N_("Reload: 1 round for a magazine, 2 for a revolver or a belt, 3 for a mortar or a bazooka."),
        run=reload, instant=True,
    ),
    Command(
        "unjam", "desencasquillar", N_("Clear a jam"),
        N_("Spend rounds on clearing a jammed weapon."),
        (UNITS, WITH, _ROUNDS), unjam, key="J", fill=_fill_unjam,
    ),
    Command(
        "abandon", "abandonar", N_("Stop reloading"),
        N_("Give up a reload or the clearing of a jam, to act again."),
        (UNITS,), abandon,
    ),
    Command(
        "clean", "limpiar", N_("Clean weapons"),
        N_("Clean all that the units carry, or one weapon. Today then adds no dirt."),
        (UNITS, WITH), clean, key="l",
    ),
    Command(
        "day", "día", N_("Next day"),
        N_("Let days pass. Each adds 1 to the jam factor of every weapon not cleaned."),
        (_DAYS, _CLEANING), day, key="D", fill=lambda sight, known: {"days": "1"},
    ),
)  # fmt: skip
