"""Sending a hero to the infirmary."""

from collections.abc import Mapping

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.warmachine.commands.agenda import propose
from ryf_tui.games.warmachine.commands.names import find_piece, find_unit
from ryf_tui.games.warmachine.commands.params import DAYS, UNIT
from ryf_tui.games.warmachine.forces import Unit
from ryf_tui.games.warmachine.rules.heroes import admit, treatment_chances
from ryf_tui.games.warmachine.umpire import Sight, Umpire
from ryf_tui.games.warmachine.words import STATS


def _admit(play: Umpire, args: Args) -> Unit:
    hero = find_unit(play.state, args.text("unit"))
    admit(play, hero, args.whole("days", 1), args.get("injury"))
    return hero


def infirmary(play: Umpire, args: Args) -> None:
    _admit(play, args)
    propose(play)


def _odds(play: Umpire, args: Args) -> None:
    healed, cured, fitted = treatment_chances(_admit(play, args))
    play.fields |= {"chance": healed, "cure": cured, "prosthesis": fitted}
    message = N_("Each day: full wounds {healed}, an injury cured {cured}, a prosthesis {fitted}")
    play.answer(message, healed=percent(healed), cured=percent(cured), fitted=percent(fitted))


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state, piece = sight.state, find_piece(sight.state, known.get("unit", ""))
    patients = [unit for unit in state.units if unit.hero and (unit.wounded or unit.injuries)]
    patients.sort(key=lambda unit: (unit.laid_up(state.round), state.army(unit.army) != piece))
    hero = piece if isinstance(piece, Unit) else next(iter(patients), None)
    if not hero:
        return {}
    # Enter does not cut short a stay that is under way.
    days = str(hero.treatments) if hero.treatments > 1 else Implied("1")
    return {"unit": hero.name, "days": days, "injury": Implied(next(iter(hero.injuries), ""))}


COMMANDS = (
    Command(
        "infirmary",
        "enfermería",
        N_("Infirmary"),
        N_("Send a hero for treatment, rolled as each day is played. 0 days ends it."),
        (
            UNIT._replace(vocabulary="heroes"),
            DAYS._replace(low=0),
            Param("injury", N_("Injury to treat"), Kind.CHOICE, es="lesión", choices={s: s for s in STATS}),
        ),
        infirmary,
        key="i",
        odds=_odds,
        fill=_fill,
    ),
)
