"""The commands for fighting with bare hands and killing in silence."""

from collections.abc import Mapping
from math import prod

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import SECRET, Args
from ryf_tui.engine.pieces import now
from ryf_tui.engine.stock import TARGET, UNIT, UNITS
from ryf_tui.games.comandos.commands.checks import tell_bands, tell_chance
from ryf_tui.games.comandos.commands.params import DIFFICULTY, MOD
from ryf_tui.games.comandos.commands.proposing import likely_foe, pointed_at
from ryf_tui.games.comandos.commands.selecting import select_other, select_unit, select_units, with_difficulty
from ryf_tui.games.comandos.field import Field, Sight
from ryf_tui.games.comandos.rules import brawls, silent_kills
from ryf_tui.games.comandos.rules.actions import Attempt, must_be_able, those_able
from ryf_tui.games.comandos.rules.degrees import NORMAL
from ryf_tui.games.comandos.rules.ground import metres_between, remark_if_far
from ryf_tui.games.comandos.state import Unit


def _rated(attempt: Attempt, args: Args) -> Attempt:
    return attempt._replace(base=with_difficulty(attempt.base, args))


def _brawlers(play: Field, args: Args) -> tuple[list[Unit], Unit]:
    units = select_units(play.state, args.text("units"))
    target = select_other(play.state, args.text("target"), *units)
    must_be_able(play, target)
    remark_if_far(play, those_able(units)[0], target)
    return those_able(units), target


def brawl(play: Field, args: Args) -> None:
    units, target = _brawlers(play, args)
    punches = brawls.gang_up(play, units, target, lambda attempt: _rated(attempt, args))
    blows = [{"name": punch.unit.name, **punch.result.fields, "damage": punch.damage} for punch in punches]
    play.fields |= blows[0] | {"blows": blows, "knockout": now(play, target).knocked_out}


def brawl_odds(play: Field, args: Args) -> None:
    units, target = _brawlers(play, args)
    checks = [_rated(attempt, args).check for attempt in brawls.size_up(play, units, target)]
    for unit, check in zip(units[:3], checks, strict=False):
        tell_chance(play, check, unit.name)
    tell_bands(play, checks[0])
    knockout = brawls.knockout_chance(checks, target.hp, doubles=play.state.house.fists)
    play.fields |= {"chance": 1 - prod(1 - check.chance for check in checks), "knockout": knockout}
    if not play.by:
        # A seat does not know the other side's hit points.
        play.answer(N_("Knockout: {chance}"), Tone.STRONG, chance=percent(knockout))


def separate(play: Field, args: Args) -> None:
    brawls.break_up(play, select_units(play.state, args.text("units")))


def _stalk(play: Field, args: Args) -> tuple[Attempt, Unit]:
    unit = select_unit(play.state, args.text("unit"))
    target = select_other(play.state, args.text("target"), unit)
    remark_if_far(play, unit, target)
    return _rated(silent_kills.stalk(play, unit, target), args), target


def silent(play: Field, args: Args) -> None:
    result = silent_kills.kill_in_silence(play, *_stalk(play, args))
    play.fields |= result.fields | {"killed": result.degree.succeeds}


def silent_odds(play: Field, args: Args) -> None:
    attempt, _target = _stalk(play, args)
    tell_chance(play, attempt.check, attempt.unit.name)
    tell_bands(play, attempt.check)
    play.fields |= {"chance": attempt.check.chance, "kill": attempt.check.chance}


def _fill_brawl(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state = sight.state
    unit = those_able(select_units(state, known["units"]))[0]
    busy_foes = (u.id for u in state.units if u.side != unit.side and state.rivals_of(u))
    target = likely_foe(state, unit, *pointed_at(sight, unit), *state.rivals_of(unit), *busy_foes)
    return {"target": target, "difficulty": Implied(NORMAL.label)}


def _fill_silent(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_unit(sight.state, known["unit"])
    unaware = [u for u in sight.state.units if u.unaware and u.id != unit.id]
    unaware.sort(key=lambda other: metres_between(sight.state, unit, other) or 0)
    target = likely_foe(sight.state, unit, *pointed_at(sight, unit), *(other.id for other in unaware))
    return {"target": target, "difficulty": Implied(NORMAL.label)}


COMMANDS = (
    Command(
        "brawl", "pelear", N_("Brawl"),
        N_("Strike with bare hands. Each extra opponent has -20, and 5 damage at once knocks out."),
        (UNITS, TARGET, DIFFICULTY, MOD), brawl, key="b", rolls=True, asks=True, odds=brawl_odds, fill=_fill_brawl,
        footer=True,
    ),
    Command(
        "separate", "separar", N_("Break up a brawl"),
        N_("Take units out of their brawls."),
        (UNITS,), separate, key="f",
    ),
    Command(
        "silent", "silencio", N_("Kill in silence"),
        N_("Kill an unaware target outright with any success."),
        (UNIT, TARGET, DIFFICULTY, MOD, SECRET), silent, key="K", aliases=("silentkill",), rolls=True, asks=True,
        odds=silent_odds, fill=_fill_silent,
    ),
)  # fmt: skip
