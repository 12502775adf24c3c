"""Giving a medal."""

from collections.abc import Mapping

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import fold, matches
from ryf_tui.engine.params import Args
from ryf_tui.engine.wording import word
from ryf_tui.games.warmachine.commands.agenda import propose
from ryf_tui.games.warmachine.commands.names import find_unit
from ryf_tui.games.warmachine.commands.params import TABLE, UNIT
from ryf_tui.games.warmachine.rules.agenda import owed_medals
from ryf_tui.games.warmachine.rules.veterans import award_medal, claim_medal
from ryf_tui.games.warmachine.umpire import Sight, Umpire, face_word
from ryf_tui.games.warmachine.words import TABLES


def medal(play: Umpire, args: Args) -> None:
    unit = find_unit(play.state, args.text("unit"))
    play.fields["ability"] = award_medal(play, unit, args.text("table", unit.table))
    propose(play)


def _odds(play: Umpire, args: Args) -> None:
    unit = find_unit(play.state, args.text("unit"))
    faces = claim_medal(play, unit, args.text("table", unit.table))
    fresh = [ability for ability in faces if ability not in unit.abilities]
    play.fields["chance"] = 1 / len(fresh)
    abilities = ", ".join(face_word(play, ability) for ability in fresh)
    play.answer(N_("{chance} each: {abilities}"), chance=percent(1 / len(fresh)), abilities=abilities)


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """The unit that is named, or else one that is owed a medal: in the army that is named, if it has any."""
    state, typed = sight.state, known.get("unit", "")
    on_army = any(fold(army.name) == fold(typed) for army in state.armies)
    units = [] if on_army else matches(typed, state.units, lambda unit: (unit.name,))
    units += sorted(owed_medals(state), key=lambda unit: state.army(unit.army).name != typed)
    return {"unit": units[0].name, "table": word(TABLES, units[0].table or "field")} if units else {}


COMMANDS = (
    Command(
        "medal",
        "medalla",
        N_("Medal"),
        N_("Roll a veteran ability for a unit or solo that came through a battle."),
        (UNIT._replace(vocabulary="deserving"), TABLE.argument(required=False)),
        medal,
        key="V",
        rolls=True,
        odds=_odds,
        fill=_fill,
    ),
)
