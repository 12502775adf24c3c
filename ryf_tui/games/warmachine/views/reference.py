"""The reference: the tables that the rules roll on, and the rules in brief."""

from collections.abc import Iterator, Sequence
from functools import partial

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.reference import Article
from ryf_tui.engine.view import Cell, Row, prose
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine.commands.campaigns import HOUSE_RULES
from ryf_tui.games.warmachine.content import Banner, Map, Table
from ryf_tui.games.warmachine.forces import Way
from ryf_tui.games.warmachine.rules.pace import RAFT_MILES, Pace, table_miles
from ryf_tui.games.warmachine.state import House
from ryf_tui.games.warmachine.umpire import Sight, known_tables
from ryf_tui.games.warmachine.words import place_text, way_word

_SPEEDS = range(2, 11)


def _row(*texts: object, tone: Tone = Tone.NORMAL) -> Row:
    return [Cell(str(text), tone) for text in texts]


def _ours(text: str) -> Row:
    return prose(_("Our ruling: {text}").format(text=text), Tone.DIM)


def _marching() -> list[Row]:
    ways = (Way.TRACK, Way.ROAD, Way.DIRECT)
    return [
        _row("SPD", _("Miles"), _("Good road"), _("Direct"), tone=Tone.STRONG),
        *(_row(spd, *(figure(Pace(spd).miles(way)) for way in ways)) for spd in _SPEEDS),
        prose(
            _("The slowest unit sets the pace. Forest and mountains halve it, unless all have Pathfinder.")
        ),
        prose(_("A point of focus, or a jack marshal, gives one warjack +1 SPD.")),
        _ours(_("SPD is changed first, and the miles are halved last.")),
    ]


def _rivers() -> list[Row]:
    return [
        *(
            _row(way_word(way), _("{miles} miles a day").format(miles=miles))
            for way, miles in RAFT_MILES.items()
        ),
        prose(_("Rafts take a day to build, in a village or city by the water.")),
        _ours(_("rafts are left behind on marching overland.")),
    ]


def _supply(house: House) -> list[Row]:
    return [
        prose(_("An army is supplied while roads free of the enemy join it to its starting point.")),
        prose(_("Cut off, it lives on its stores for {days} days.").format(days=house.supply)),
        _ours(_("the day after is flagged, and the umpire sets the penalty.")),
    ]


def _recovery(house: House) -> list[Row]:
    points = _("{points} points a day in a supplied settlement. Otherwise they gather in the nearest one.")
    return [
        _row(_("Wounds"), _("heal after a day in a settlement")),
        _row(_("Warjacks"), _("are repaired after a day with mechanics, or in a settlement with a workshop")),
        _row(_("Replacements"), points.format(points=house.replacements)),
        _ours(_("points are saved up for a model that costs more.")),
    ]


def _meetings() -> list[Row]:
    return [
        _row(_("fight, fight or wait"), _("a battle")),
        _row(
            _("fight, retreat"),
            _("a pursuit, if its base SPD beats the slowest enemy's. A rearguard may stay"),
        ),
        _row(_("wait, wait"), _("both stand where they are")),
        _row(_("retreat, retreat or wait"), _("who retreats goes back to where the march began")),
        _row(_("talk, talk"), _("they pass, or agree what they like, and tell the umpire")),
        _ours(_("a side that waits can be attacked, and talks need both sides.")),
    ]


def _veterans() -> list[Row]:
    return [
        prose(
            _("After a battle the winner names two surviving units for a medal. Any other side names one.")
        ),
        prose(_("Each rolls a d6, always on the same table, and rolls again for an ability that it has.")),
        prose(_("Ending a battle under half strength or fleeing costs one ability. Destruction costs all.")),
        _ours(_("the newest ability goes first.")),
    ]


def _falling() -> list[Row]:
    return [
        _row("1", _("half wounds, and a roll for a serious injury")),
        _row("2-4", _("half wounds")),
        _row("5-6", _("only stunned: full wounds")),
        _ours(_("half wounds last until the infirmary cures them, or a later fall rolls 5-6.")),
    ]


def _infirmary() -> list[Row]:
    return [
        _row("1", _("half wounds")),
        _row("2-3", _("full wounds")),
        _row("4-5", _("full wounds, and one injury less")),
        _row("6", _("as 4-5, with a prosthesis and a day more. A hero who has one rolls again")),
        prose(_("One roll a day. A hero wounded on day 1 and treated fights again on day 3.")),
    ]


def _groups(house: House) -> list[Row]:
    text = _("Each player has {groups} strike groups of {points} points, led by a caster and meeting tier 1.")
    return [
        prose(text.format(groups=house.groups, points=house.points)),
        prose(_("Any unit may be detached, and marches by the same rules.")),
        prose(_("House rules: {rules}").format(rules=HOUSE_RULES.as_typed(house)), Tone.DIM),
    ]


def _table(table: Table) -> list[Row]:
    rows = []
    for number, face in enumerate(table.faces, 1):
        text = face.label
        if face.solo:
            text += _(" (a solo: {ability})").format(ability=local(face.solo, face.solo_es))
        if face.stat and face.stat not in face.name:
            text += f", +1 {face.stat}"
        rows.append(_row(number, text))
    if table.name in ("experience", "cmd first"):
        rows.append(
            prose(_("After each battle a hero rolls here on a d6 of 4 or more: +1 for a draw, +2 for a win."))
        )
    return rows


def _goals(banner: Banner) -> list[Row]:
    return [_row(number, goal.label) for number, goal in enumerate(banner.goals, 1)]


def _map(chart: Map) -> list[Row]:
    origin = [] if chart.homemade else [prose(_("This map is this project's own."), Tone.DIM)]
    return [*(_row(place.at, place.name, place_text(place)) for place in chart.places), *origin]


def _rules(house: House) -> Iterator[Article]:
    def article(names: Sequence[str], page: partial[list[Row]], keywords: str, **fields: object) -> Article:
        return Article(local(*names), names, _("rules"), page, keywords=keywords.split(), fields=fields)

    yield article(
        ("Marching", "Marchas"),
        partial(_marching),
        "pace speed spd miles road forest mountains pathfinder focus ritmo velocidad millas camino bosque montañas",
        miles={str(spd): table_miles(spd) for spd in _SPEEDS},
    )
    yield article(
        ("Rivers", "Ríos"),
        partial(_rivers),
        "rafts current water balsas corriente agua",
        miles={way.value: miles for way, miles in RAFT_MILES.items()},
    )
    yield article(("Supply", "Suministro"), partial(_supply, house), "stores víveres", days=house.supply)
    yield article(
        ("Recovery", "Recuperación"),
        partial(_recovery, house),
        "losses repairs replacements healing bajas reparaciones reemplazos curación",
        points=house.replacements,
    )
    yield article(
        ("Meetings", "Encuentros"),
        partial(_meetings),
        "battle pursuit rearguard retreat talks batalla persecución retaguardia retirada negociar",
    )
    yield article(("Veterans", "Veteranos"), partial(_veterans), "medals abilities medallas habilidades")
    yield article(("Fallen heroes", "Héroes caídos"), partial(_falling), "wounds heridas")
    yield article(("Infirmary", "Enfermería"), partial(_infirmary), "treatment heroes tratamiento héroes")
    yield article(
        ("Strike groups", "Grupos de ataque"),
        partial(_groups, house),
        "points house detachments puntos casa destacamentos",
    )


def articles(sight: Sight) -> Iterator[Article]:
    yield from _rules(sight.state.house)
    for table in known_tables(sight).values():
        yield Article(
            local(table.title, table.title_es),
            (table.title, table.title_es or table.title, *table.names),
            _("tables"),
            partial(_table, table),
            "d6",
            keywords=[
                text for face in table.faces for text in (face.name, face.es, face.solo, face.solo_es) if text
            ],
            fields={"d6": [face.name for face in table.faces]},
        )
    for banner in sight.content.factions:
        goals = {"goals": [goal.text for goal in banner.goals]}
        keywords, page = ("goals", "objetivos"), partial(_goals, banner)
        yield Article(banner.label, banner.names, _("factions"), page, keywords=keywords, fields=goals)
    for chart in sight.content.maps:
        words = ("map", "mapa", *(place.name for place in chart.places))
        yield Article(chart.label, chart.names, _("maps"), partial(_map, chart), keywords=words)
