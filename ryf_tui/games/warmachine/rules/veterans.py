"""Veteran abilities: won with a medal after a battle, and lost with heavy casualties."""

from collections.abc import Mapping

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, matches
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace, swap
from ryf_tui.games.warmachine.content import Role, Table
from ryf_tui.games.warmachine.rules import agenda
from ryf_tui.games.warmachine.state import Unit
from ryf_tui.games.warmachine.umpire import Sight, Umpire, change_unit, face_word, find_unit, table
from ryf_tui.games.warmachine.words import TABLES, UNIT, word

TABLE = Param("table", N_("Table"), Kind.CHOICE, es="tabla", choices=TABLES)


def abilities_for(unit: Unit, source: Table) -> list[str]:
    return [face.solo if face.solo and unit.kind is Role.SOLO else face.name for face in source.faces]


def _spend_medal(play: Umpire, unit: Unit) -> None:
    owed = [result for result in play.state.results if unit in agenda.candidates(play.state, result)]
    if not owed:
        play.forbid(
            _("{unit} is owed no medal. It must survive a battle, and gets one at most.").format(
                unit=unit.name
            )
        )
        return
    result = owed[0]
    rest = tuple(other for other in result.candidates if other != unit.id and result.medals > 1)
    play.update(results=swap(play.state.results, replace(result, medals=result.medals - 1, candidates=rest)))


def _award(play: Umpire, args: Args) -> tuple[Unit, str, list[str]]:
    unit = find_unit(play.state, args.text("unit"))
    if not unit.decorable:
        play.forbid(_("Medals are for units and solos. Heroes gain experience, and jacks and beasts bond."))
    _spend_medal(play, unit)
    name = args.text("table", unit.table)
    if not name:
        raise Refused(_("Choose its table: {tables}.").format(tables=" | ".join(TABLE.choice_words)))
    if unit.table not in ("", name):
        play.forbid(
            _("{unit} keeps to its table: {table}.").format(unit=unit.name, table=word(TABLES, unit.table))
        )
    faces = abilities_for(unit, table(play, name))
    if set(faces) <= set(unit.abilities):
        raise Refused(_("{unit} has every ability of that table.").format(unit=unit.name))
    return unit, name, faces


def medal(play: Umpire, args: Args) -> None:
    unit, name, faces = _award(play, args)
    rolls = [play.dice.die(6)]
    while faces[rolls[-1] - 1] in unit.abilities:
        rolls.append(play.dice.die(6))
    ability = play.fields["ability"] = faces[rolls[-1] - 1]
    unit = change_unit(play, unit, table=name, abilities=(*unit.abilities, ability))
    play.say(
        N_("{unit} gains {ability}: {table} table, d6 {rolls}"),
        Tone.GOOD,
        unit=unit,
        ability=face_word(play, ability),
        table=word(TABLES, name),
        rolls=", ".join(map(str, rolls)),
    )
    agenda.propose(play)


def _odds(play: Umpire, args: Args) -> None:
    unit, _name, faces = _award(play, args)
    fresh = [ability for ability in faces if ability not in unit.abilities]
    play.fields["chance"] = 1 / len(fresh)
    abilities = ", ".join(face_word(play, ability) for ability in fresh)
    play.answer(N_("{chance} each: {abilities}"), chance=percent(1 / len(fresh)), abilities=abilities)


def forget_all(play: Umpire, unit: Unit) -> None:
    if unit.abilities:
        abilities = ", ".join(face_word(play, ability) for ability in unit.abilities)
        with play.details():
            play.say(
                N_("{unit} loses all its abilities: {abilities}"),
                Tone.WARNING,
                unit=unit,
                abilities=abilities,
            )
    change_unit(play, unit, abilities=(), table="")


def after_battle(play: Umpire, unit: Unit, began: int) -> None:
    if unit.abilities and (unit.fleeing or 2 * unit.left < began):
        change_unit(play, unit, abilities=unit.abilities[:-1])
        message = (
            _("{unit} ended the battle fleeing, and loses {ability}")
            if unit.fleeing
            else _("{unit} is under half strength, {left} of {began}, and loses {ability}")
        )
        ability = face_word(play, unit.abilities[-1])
        play.say(message, Tone.WARNING, unit=unit, left=unit.left, began=began, ability=ability)


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state, typed = sight.state, known.get("unit", "")
    owed = [unit for result in state.results for unit in agenda.candidates(state, result)]
    on_army = any(fold(army.name) == fold(typed) for army in state.armies)
    named = [] if on_army else matches(typed, state.units, lambda unit: (unit.name,))
    unit = next(iter(named or sorted(owed, key=lambda unit: state.army(unit.army).name != typed)), None)
    return {"unit": unit.name, "table": word(TABLES, unit.table or "field")} if unit else {}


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
