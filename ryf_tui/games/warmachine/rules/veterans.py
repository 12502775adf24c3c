"""Veteran abilities: won with a medal after a battle, and lost with heavy casualties."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change
from ryf_tui.engine.wording import word
from ryf_tui.games.warmachine.content import Role, Table
from ryf_tui.games.warmachine.forces import Unit
from ryf_tui.games.warmachine.rules import agenda
from ryf_tui.games.warmachine.umpire import Umpire, face_word, table
from ryf_tui.games.warmachine.words import TABLES


def abilities_for(unit: Unit, source: Table) -> list[str]:
    return [face.solo if face.solo and unit.kind is Role.SOLO else face.name for face in source.faces]


def _spend_medal(play: Umpire, unit: Unit) -> None:
    owed = [result for result in play.state.results if unit in agenda.candidates(play.state, result)]
    if not owed:
        message = _("{unit} is owed no medal. It must survive a battle, and gets one at most.")
        play.forbid(message.format(unit=unit.name))
        return
    result = owed[0]
    others = tuple(other for other in result.candidates if other != unit.id)
    change(play, result, medals=result.medals - 1, candidates=others if result.medals > 1 else ())


def claim_medal(play: Umpire, unit: Unit, table_name: str) -> list[str]:
    """Spend one of its side's medals on it. Returns the six abilities of the table that it rolls on."""
    if not unit.decorable:
        play.forbid(
            _("Medals are for units and solos. Heroes gain experience, and warjacks and warbeasts bond.")
        )
    _spend_medal(play, unit)
    if not table_name:
        tables = " | ".join(word(TABLES, name) for name in TABLES)
        raise Refused(_("Choose its table: {tables}.").format(tables=tables))
    if unit.table not in ("", table_name):
        message = _("{unit} keeps to its table: {table}.")
        play.forbid(message.format(unit=unit.name, table=word(TABLES, unit.table)))
    faces = abilities_for(unit, table(play, table_name))
    if set(faces) <= set(unit.abilities):
        raise Refused(_("{unit} has every ability of that table.").format(unit=unit.name))
    return faces


def award_medal(play: Umpire, unit: Unit, table_name: str) -> str:
    """Returns the ability gained. One that it has already is rolled again."""
    faces = claim_medal(play, unit, table_name)
    rolls = [play.dice.die(6)]
    while faces[rolls[-1] - 1] in unit.abilities:
        rolls.append(play.dice.die(6))
    ability = faces[rolls[-1] - 1]
    change(play, unit, table=table_name, abilities=(*unit.abilities, ability))
    play.say(
        N_("{unit} gains {ability}: {table} table, d6 {rolls}"),
        Tone.GOOD,
        unit=unit,
        ability=face_word(play, ability),
        table=word(TABLES, table_name),
        rolls=", ".join(map(str, rolls)),
    )
    return ability


def forget_all(play: Umpire, unit: Unit) -> None:
    if unit.abilities:
        abilities = ", ".join(face_word(play, ability) for ability in unit.abilities)
        message = N_("{unit} loses all its abilities: {abilities}")
        with play.details():
            play.say(message, Tone.WARNING, unit=unit, abilities=abilities)
    change(play, unit, abilities=(), table="")


def after_battle(play: Umpire, unit: Unit, began: int) -> None:
    if unit.abilities and (unit.fleeing or 2 * unit.left < began):
        change(play, unit, abilities=unit.abilities[:-1])
        if unit.fleeing:
            message = N_("{unit} ended the battle fleeing, and loses {ability}")
        else:
            message = N_("{unit} is under half strength, {left} of {began}, and loses {ability}")
        ability = face_word(play, unit.abilities[-1])
        play.say(message, Tone.WARNING, unit=unit, left=unit.left, began=began, ability=ability)
