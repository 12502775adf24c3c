"""The reference: the pages of rules, and the weapons and templates in use."""

from collections.abc import Iterator
from functools import partial

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.reference import Article
from ryf_tui.engine.view import Cell, Row
from ryf_tui.games.comandos.commands.places import terrain_summary
from ryf_tui.games.comandos.content import Template, Weapon
from ryf_tui.games.comandos.field import (
    Sight,
    find_rank,
    find_skill,
    find_weapon,
    known_weapons,
)
from ryf_tui.games.comandos.rules.degrees import DIFFICULTIES
from ryf_tui.games.comandos.skills import SMG
from ryf_tui.games.comandos.views.rule_pages import RULE_PAGES, invented, table
from ryf_tui.games.comandos.words import rapid_fire_words


def _weapon_page(sight: Sight, weapon: Weapon) -> list[Row]:
    skill = find_skill(sight, weapon.skill).label
    if weapon.mount:
        skill = _("{skill}, or {other} off its mount").format(skill=skill, other=SMG.label)
    elif weapon.rate:
        skill = SMG.label
    rows = table(
        (_("Skill"), skill),
        (_("Damage"), weapon.damage),
        (_("Capacity"), weapon.capacity),
        (_("Fire"), ", ".join([_("single"), *rapid_fire_words(weapon)])),
        (_("Jam factor"), weapon.jam),
        (_("Rounds to reload"), weapon.reload_rounds),
        (_("Rounds to clear"), weapon.clear or sight.state.house.clear),
        *(
            (d.label, _("to {metres} m").format(metres=end))
            for d, end in zip(DIFFICULTIES, weapon.ranges, strict=False)
        ),
    )
    return [*rows, invented()] if weapon.example else rows


def _template_page(sight: Sight, template: Template) -> list[Row]:
    rows = table(
        (_("Hit points"), template.hp),
        (_("Morale"), template.morale),
        (_("Rank"), find_rank(sight, template.rank).label if template.rank else ""),
        (_("Weapon"), ", ".join(find_weapon(sight, name).label for name in template.weapons)),
        *((find_skill(sight, name).label, level) for name, level in template.skills.items()),
    )
    return [*rows, invented()] if template.example else rows


def articles(sight: Sight) -> Iterator[Article]:
    for name, spanish, keywords, page in RULE_PAGES:
        yield Article(
            local(name, spanish), (name, spanish), _("rules"), partial(page, sight), keywords=keywords.split()
        )
    yield Article(
        _("Terrain (ours)"),
        ("Terrain", "Terreno"),
        _("rules"),
        lambda: [
            (Cell(kind.sign, Tone.STRONG), Cell(terrain_summary(kind))) for kind in sight.content.terrain
        ],
        keywords=["map", "mapa", *(name for kind in sight.content.terrain for name in kind.names)],
    )
    for weapon in known_weapons(sight).values():
        fields = {
            "damage": weapon.damage,
            "magazines": [weapon.capacity],
            "jam_factor": weapon.jam,
            "rate": weapon.rate,
            "reload_rounds": weapon.reload_rounds,
            "example": weapon.example,
            **({"max_m": weapon.ranges[-1]} if weapon.ranges else {}),
        }
        words = ("weapons", "armas", *find_skill(sight, weapon.skill).names)
        yield Article(
            weapon.label,
            weapon.names,
            _("weapons"),
            partial(_weapon_page, sight, weapon),
            weapon.damage,
            keywords=words,
            fields=fields,
        )
    for template in sight.content.templates:
        yield Article(
            template.label,
            template.names,
            _("templates"),
            partial(_template_page, sight, template),
            keywords=("templates", "plantillas"),
        )
