"""From "explosives 60, climb 40" to skills and their levels."""

import re

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import matches, nearest, new_name
from ryf_tui.engine.params import Kind, Param
from ryf_tui.engine.pieces import keep_copy
from ryf_tui.games.comandos.commands.selecting import is_level
from ryf_tui.games.comandos.content import MOST_SKILL, Skill
from ryf_tui.games.comandos.field import Field, adopt, find_skill, known_skills

SKILLS = Param("skills", N_("Other skills"), es="habilidades")
_LEVEL = SKILLS._replace(kind=Kind.WHOLE, low=0, high=MOST_SKILL)
_LEVEL_LAST = re.compile(r"[+-]?[0-9]+$")


def _skill(play: Field, typed: str) -> Skill:
    """One that the game lacks is made, and the GM is told so in case it is a slip."""
    known = known_skills(play).values()
    if matches(typed, known, lambda skill: skill.names):
        return find_skill(play, typed)
    name = new_name(typed)
    skill = Skill(name=name[0].upper() + name[1:])
    if near := nearest(name, [each.label for each in known]):
        play.note(N_("New skill: {name}. It is not {near}."), Tone.WARNING, name=skill.name, near=near)
    else:
        play.note(N_("New skill: {name}"), Tone.DIM, name=skill.name)
    keep_copy(play, skill)
    return skill


def levels_in(play: Field, typed: str) -> dict[str, int]:
    levels: dict[str, int] = {}
    for item in filter(None, (part.strip(" %") for part in re.split("[,;]", typed))):
        level = _LEVEL_LAST.search(item)
        name = item[: level.start()].strip(" =:") if level else ""
        if not (level and name) or is_level(name):
            message = _('{option}: expected a skill and its level, as in "climb 40, swim 30", not "{text}".')
            raise Refused(message.format(option=SKILLS.word, text=item), option=SKILLS.name)
        skill = _skill(play, name)
        if skill.name in levels:
            raise Refused(_("{option} is given twice.").format(option=skill.label), option=SKILLS.name)
        levels[adopt(play, skill)] = int(str(_LEVEL.read(level[0])))
    return levels
