"""The reference: each faction's figures, tables of chances, and the rules in brief."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ryf_tui.engine.chances import at_least, percent
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, local
from ryf_tui.engine.reference import Article
from ryf_tui.engine.view import Cell, Row, prose
from ryf_tui.games.planetfall.commands.table import HOUSE_RULES
from ryf_tui.games.planetfall.content import Faction
from ryf_tui.games.planetfall.field import Sight
from ryf_tui.games.planetfall.rules.armies import figures
from ryf_tui.games.planetfall.rules.designators import hit_chances
from ryf_tui.games.planetfall.rules.scatter import distances

_RULES = {
    (
        "Placing markers",
        "Colocar marcadores",
        "nexus support spacing initiative separación iniciativa apoyo",
    ): (
        N_(
            "Order: forces, then drop markers, then artillery markers. Each kind has its own initiative roll, and the players alternate from its winner."
        ),
        N_(
            "Number: the army's Sky Drop Nexus values summed, and its Artillery Support values summed. A Nexus may be tied to one type of unit."
        ),
        N_(
            'Spacing: 4" from every other marker. One placed with no reserves still denies the enemy that ground. The two kinds never stand in for each other.'
        ),
    ),
    ("Nexus Designator", "Designador Nexus", "zeroed erratum errata microdado"): (
        N_(
            "Throw its AD at a marker in range; line of sight is not needed. A 4 or 5 lowers the die by 1. A 6 lowers it by 2 and is thrown again. At 1 the marker is zeroed."
        ),
        N_(
            "Designators may pool on one marker or take one each, but one designator's AD stay together. The squadron's other weapons still fire."
        ),
        N_(
            "Erratum: a designator that lowers a die cannot also call the strike. That takes another designator, or a later activation."
        ),
    ),
    ("Reserves", "Reservas", "helix hélice activation activación"): (
        N_("Sky Drop is the only way in. Until then a reserve is not counted among the army's activations."),
        N_(
            "Dropping is the squadron's activation, so an open Helix must finish before a reserve of another comes down."
        ),
    ),
    ("Sky Drop", "Desembarco", "landing scatter cqb overflown aterrizaje dispersión sobrevuelo"): (
        N_(
            "Scatter: name side 1 and count a d6 clockwise from it. A zeroed marker may throw that die again, and keeps the second. The distance is one d6 of inches for each point on the marker."
        ),
        N_(
            'The lead model goes on in that line past bases, impassable ground and anywhere within 1" of an enemy, until the whole squadron fits. If it overhangs the table, the squadron is destroyed.'
        ),
        N_(
            "Once down it may fire and fight CQB, but not move, focus fire or overwatch. Enemy models that it overflew add their CQB to its opponent's. The marker stays as it is."
        ),
    ),
    (
        "Artillery strike",
        "Ataque de artillería",
        "template barrage scatter rear disorder plantilla bombardeo trasero",
    ): (
        N_(
            "A designator in range calls it. The template scatters as a drop does, and then the marker is gone."
        ),
        N_(
            "Every squadron touched, friend or foe, gets its own Xd6, and the sum is the attack dice. Only touched models suffer, the nearest to the centre first. Disorder checks follow as for any fire."
        ),
        N_("Barrage and Scatter: no cover saves, no Hard Target. Vehicles are hit from the rear, at DR -2"),
    ),
}


def _table(header: Sequence[str], rows: Sequence[Sequence[object]], note: str) -> list[Row]:
    body = [[Cell(str(value)) for value in row] for row in rows]
    return [[Cell(text, Tone.STRONG) for text in header], *body, (), prose(note, Tone.DIM)]


def _dice(factions: Sequence[Faction]) -> list[Row]:
    rows = [
        (f.label, f.drop or "?", f.artillery or "?", f.x or "?", ", ".join(f.support_from) or "-")
        for f in factions
    ]
    header = (_("Faction"), _("Drop"), _("Artillery"), "X", "Artillery Support")
    return _table(header, rows, _("? is not in the text: enter it from the ORBAT with army."))


def _hits() -> list[Row]:
    rows = []
    for ad in range(1, 9):
        rows.append((ad, *(percent(at_least(hit_chances(ad, 5), hits)) for hits in range(1, 6))))
    note = _("The chance of at least that many hits, worked out from the rule.")
    return _table(("AD", "1+", "2+", "3+", "4+", "5+"), rows, note)


def _scatter() -> list[Row]:
    marks = (3, 6, 12, 18, 24, 30)
    rows = []
    for value in range(1, 7):
        beyond = [sum(chance for inches, chance in distances(value) if inches > mark) for mark in marks]
        rows.append((value, *map(percent, beyond)))
    note = _("The chance of scattering further than that, worked out from the rule.")
    return _table((_("Die"), *(f'{mark}"' for mark in marks)), rows, note)


def _house(sight: Sight) -> list[Row]:
    values = HOUSE_RULES.shown(sight.state.house)
    rows = [(_(param.label), param.word, values[param.name]) for param in HOUSE_RULES.settings]
    note = _(
        "Only the spacing is the text's. The other defaults are this project's own: set yours with house."
    )
    return _table((_("Setting"), _("Option"), _("Value")), rows, note)


def _paragraphs(texts: Sequence[str]) -> list[Row]:
    return [row for text in texts for row in (prose(_(text)), ())][:-1]


def _article(names: Sequence[str], kind: str, page: Callable[[], Sequence[Row]]) -> Article:
    english, spanish, keywords = names
    return Article(local(english, spanish), (english, spanish), kind, page, keywords=keywords.split())


def articles(sight: Sight) -> Iterator[Article]:
    factions = sight.content.factions
    dice, house = partial(_dice, factions), partial(_house, sight)
    for names, page in (
        (("Starting dice", "Valores iniciales", "factions markers facciones marcadores microdado"), dice),
        (("Designator hits", "Impactos del designador", "odds nexus probabilidad"), _hits),
        (("Scatter distances", "Distancias de dispersión", "odds probabilidad"), _scatter),
        (("House rules", "Reglas de la casa", "template coherency tape plantilla coherencia cinta"), house),
    ):
        yield _article(names, _("table"), page)
    for names, texts in _RULES.items():
        yield _article(names, _("rule"), partial(_paragraphs, texts))
    for faction in factions:
        yield Article(
            faction.label,
            faction.names,
            _("faction"),
            partial(_dice, [faction]),
            figures(faction),
            keywords=("faction", "facción", *faction.support_from),
            fields={"drop": faction.drop, "artillery": faction.artillery, "x": faction.x},
        )
