"""The book's tables as reference articles. They show the same content that the rules use."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from ryf_tui.engine.chances import percent
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.pieces import label_of
from ryf_tui.engine.records import Named
from ryf_tui.engine.reference import Article
from ryf_tui.engine.view import Cell, Row, bar, labelled, prose
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.ryf1942.commands.selecting import select_units
from ryf_tui.games.ryf1942.content import (
    DIRECT_FIRE,
    PLANTED,
    SCREENS,
    CharacterClass,
    Model,
    Spec,
    Table,
    Weapon,
)
from ryf_tui.games.ryf1942.field import Field, Sight, known_models, known_weapons, weapon_of
from ryf_tui.games.ryf1942.rules.combat import guns
from ryf_tui.games.ryf1942.rules.combat.ammunition import ammo_turns
from ryf_tui.games.ryf1942.rules.dice.checks import Check, throw_of
from ryf_tui.games.ryf1942.rules.dice.odds import chances
from ryf_tui.games.ryf1942.skills import ABILITIES, SKILLS
from ryf_tui.games.ryf1942.state import Unit
from ryf_tui.games.ryf1942.views.vehicle_page import cannon_of, in_rounds, model_rows
from ryf_tui.games.ryf1942.words import SIDES, terrain_summary

_SHELVES = dict.fromkeys(("grenade", *PLANTED), "explosives") | dict.fromkeys(SCREENS, "screens")
_SHELVES |= dict.fromkeys(("flamethrower", "incendiary"), "incendiaries")


def _has_radius(weapon: Weapon) -> bool:
    return bool(weapon.area_damage) or weapon.kind in ("incendiary", *SCREENS)


def _weapon_facts(sight: Sight, weapon: Weapon) -> list[Row]:
    term = sight.content.term
    feeds = [term(feed).label for feed in weapon.feeds] + [""] * len(weapon.magazines)
    turns = (f"{ammo_turns(sight.content, size)} ({size})" for size in weapon.magazines)
    ranges = f"{weapon.effective_m} / {weapon.max_m} m" if weapon.effective_m else f"{weapon.max_m} m"
    return labelled(
        {
            _("Country"): weapon.country and term(weapon.country).label,
            _("Weight"): weapon.kg and f"{figure(weapon.kg)} kg",
            _("Damage"): weapon.damage,
            _("Area damage"): weapon.area_damage,
            _("Each round"): weapon.burn
            and _("{dice}, one die less every 2 rounds").format(dice=weapon.burn),
            _("Radius"): _has_radius(weapon) and f"{weapon.radius_m} m",
            _("Each extra kilo"): weapon.extra_damage
            and f"+{weapon.extra_damage}, +{weapon.extra_radius_m} m",
            _("Action"): weapon.action and term(weapon.action).label,
            _("Magazine"): weapon.action
            and ", ".join(f"{n} {feed}".strip() for n, feed in zip(weapon.magazines, feeds, strict=False)),
            _("Ammo turns"): "auto" in weapon.action and ", ".join(turns),
            _("Reload"): _("single use") if weapon.single_use else " / ".join(map(in_rounds, weapon.reload)),
            _("Shots a round"): weapon.kind == "mortar" and weapon.rate,
            _("Shell speed"): weapon.speed_m and _("{m} m a round").format(m=weapon.speed_m),
            _("Range"): weapon.max_m and ranges,
            _("Preparation"): weapon.kind in PLANTED and in_rounds(weapon.prepare),
            _("Lasts"): weapon.rounds and in_rounds(weapon.rounds),
            _("Crew"): weapon.full_crew > 1 and weapon.full_crew,
            _("Armour"): weapon.pierces and _("it can destroy armour"),
            _("Scope"): weapon.scope and _("effective to the maximum"),
            _("Bipod"): weapon.kind in ("mg", "hmg") and _("+{m} m effective").format(m=guns.BIPOD_M),
            _("Tripod"): weapon.kind == "hmg" and _("effective to the maximum"),
        }
    )


def _reader(sight: Sight) -> Unit | None:
    try:
        return select_units(sight.state, sight.look.subject)[0]
    except Refused:
        return None


def _band_rows(sight: Sight, weapon: Weapon) -> list[Row]:
    """The five bands, with a chart of the selected unit's chance against an open target of Defence 1."""
    unit = _reader(sight)
    own = [gun for gun in guns.guns_of(sight, unit) if gun.weapon.name == weapon.name] if unit else []
    rows: list[Row] = [(), prose(_("Range bands and their difficulty"), Tone.STRONG)]
    for band, end in guns.bands(own[0].effective_m if own else weapon.effective_m, weapon.max_m).items():
        difficulty = sight.content.value("range", band)
        row = [
            Cell(sight.content.rows("range")[band].label),
            Cell(f"{figure(end)} m", right=True),
            Cell(str(difficulty), right=True),
        ]
        if unit:
            chance = chances(Check(throw_of(sight, unit, weapon.skill), (("", difficulty + 1),))).success
            row += [Cell(bar(chance, 1), Tone.ACCENT), Cell(percent(chance), right=True)]
        rows.append(row)
    if unit:
        rows.append(
            prose(
                _("Chances are for one shot by {who}, at Defence 1 in the open.").format(who=unit.name),
                Tone.DIM,
            )
        )
    return rows


def _weapon_page(sight: Sight, weapon: Weapon) -> list[Row]:
    return _weapon_facts(sight, weapon) + (_band_rows(sight, weapon) if weapon.kind in DIRECT_FIRE else [])


def _weapon_fields(weapon: Weapon) -> dict[str, object]:
    names = ("effective_m", "max_m", "damage", "area_damage", "burn", "kg", "action", "speed_m", "rounds")
    fields: dict[str, object] = {name: getattr(weapon, name) for name in names}
    fields |= {"magazines": list(weapon.magazines) if weapon.action else [], "reload": list(weapon.reload)}
    fields |= {
        "radius_m": weapon.radius_m if _has_radius(weapon) else 0,
        "rate": weapon.rate if weapon.kind == "mortar" else 0,
    }
    return {name: value for name, value in fields.items() if value}


def _model_fields(sight: Sight, model: Model) -> dict[str, object]:
    cannon = cannon_of(sight, model)
    fields: dict[str, object] = {
        "size": model.size,
        "crew": model.crew,
        "seats": model.seats,
        "weapons": list(model.weapons),
    }
    fields |= {"armour": list(model.armour)} if model.armour else {}
    fields |= {"speed_kmh": model.speed_kmh, "range_km": model.range_km, "doubtful": model.doubtful}
    return fields | (
        {"effective_m": cannon.effective_m, "max_m": cannon.max_m, "damage": cannon.damage} if cannon else {}
    )


def _table_page(table: Table) -> list[Row]:
    titles = [local(*pair) for pair in zip(table.columns, table.columns_es or table.columns, strict=True)]
    rows: list[Row] = [[Cell(""), *(Cell(title, Tone.DIM) for title in titles)]]
    for row in table.rows:
        values = [row.dice] if row.dice else [figure(value) for value in row.values]
        rows.append([Cell(row.label), *map(Cell, values + [""] * (len(titles) - len(values)))])
    return rows


def _class_page(sight: Sight, row: CharacterClass) -> list[Row]:
    bonuses = [f"{ABILITIES[key].label} +{bonus}" for key, bonus in row.bonuses.items()]
    bonuses += [_("+{bonus} to a chosen skill").format(bonus=bonus) for bonus in row.chosen]
    weapons = [" / ".join(sight.content.term(kind).label for kind in kinds) for kinds in row.weapons]
    if row.scope:
        weapons.append(_("scope"))
    return labelled(
        {
            _("Defence"): _("1, and 1 more every {count} levels").format(count=row.defence_every),
            _("Bonuses"): ", ".join(bonuses),
            _("Weapons"): "; ".join(weapons),
            _("Optional"): row.optional and _("best for non-player characters"),
        }
    )


def _template_page(sight: Sight, spec: Spec) -> list[Row]:
    # It brings most of the rules with it, which `ryf ref` seldom needs.
    from ryf_tui.games.ryf1942.commands import recruiting

    play = Field.scratch(sight.state, sight.content)
    unit = recruiting.from_spec(play, spec)
    facts = {
        _("Attributes"): f"F{unit.F} D{unit.D} I{unit.I} P{unit.P}",
        _("Skills"): ", ".join(f"{ABILITIES[key].label} {points}" for key, points in unit.skills.items()),
        _("Class"): label_of(sight.content.classes, unit.character_class),
        _("Rank"): label_of(sight.content.ranks, unit.rank),
        _("Weapons"): ", ".join(weapon_of(play, held.weapon).label for held in unit.weapons),
    }
    rows = labelled(facts)
    if not spec.homemade:
        rows.append(prose(_("These figures are this project's own, not the book's."), Tone.WARNING))
    return rows


def _lists(sight: Sight) -> Iterator[tuple[Named, list[Row], Sequence[str]]]:
    """The book's tables that are plain lists, each with the words that find it."""
    content = sight.content
    for country in ("usa", "germany"):
        term, ranks = content.term(country), [rank for rank in content.ranks if rank.country == country]
        rows: list[Row] = [(Cell(rank.label), Cell(str(rank.points))) for rank in ranks]
        yield (
            Named(name=f"Ranks, {term.name}", es=f"Rangos, {term.es}"),
            rows,
            [n for rank in ranks for n in rank.names],
        )
    yield (
        Named(name="Skills", es="Habilidades"),
        [(Cell(s.attribute), Cell(s.label)) for s in SKILLS],
        [w for s in SKILLS for w in (s.key, s.es, *s.aliases)],
    )
    rows = [
        (Cell(n.label), Cell(word(SIDES, n.side)), Cell(local(n.language, n.language_es)))
        for n in content.nationalities
    ]
    yield Named(name="Nationalities", es="Nacionalidades"), rows, ()


def articles(sight: Sight) -> Iterator[Article]:
    content = sight.content

    def article(
        row: Named,
        shelf: str,
        page: Callable[[], Sequence[Row]],
        summary: str = "",
        country: str = "",
        words: Iterable[str] = (),
        **fields: object,
    ) -> Article:
        terms = [content.term(key) for key in (shelf, country) if key]
        keywords = [*(name for term in terms for name in term.names), *words]
        fields = {"kind": shelf, **({"country": country} if country else {}), **fields}
        return Article(
            row.label,
            row.names,
            terms[0].label,
            page,
            summary,
            terms[1].label if country else "",
            keywords,
            fields,
        )

    for weapon in known_weapons(sight):
        page = partial(_weapon_page, sight, weapon)
        words = ("weapons", "armas", *(content.term(weapon.action).names if weapon.action else ()))
        yield article(
            weapon, _SHELVES.get(weapon.kind, weapon.kind), page, weapon.damage, weapon.country, words
        )._replace(fields={"kind": weapon.kind, "country": weapon.country or None, **_weapon_fields(weapon)})
    for model in known_models(sight):
        plates = "/".join(map(str, model.armour or ()))
        found = article(model, model.kind, partial(model_rows, sight, model), plates, model.country)
        yield found._replace(fields={**found.fields, **_model_fields(sight, model)})
    for gear in content.gear:
        weight = f"{figure(gear.kg)} kg"
        yield article(gear, "gear", partial(labelled, {_("Weight"): weight}), weight, kg=gear.kg)
    for table in content.tables:
        words_ = [name for row in table.rows for name in row.names]
        if table.key == "stabilise":
            words_ += ["healing", "curación"]
        rows = {row.name: row.dice or list(row.values) for row in table.rows}
        yield article(
            table, "tables", partial(_table_page, table), words=words_, columns=list(table.columns), rows=rows
        )
    for title, listed_rows, keywords in _lists(sight):
        yield article(title, "tables", partial(list, listed_rows), words=keywords)
    kinds = [(Cell(kind.sign, Tone.STRONG), Cell(terrain_summary(kind))) for kind in content.terrain]
    yield article(
        Named(name="Terrain (ours)", es="Terreno (nuestro)"),
        "tables",
        partial(list, kinds),
        words=[name for kind in content.terrain for name in kind.names],
    )
    for rule in content.reminders:
        yield article(rule, "rules", partial(list, [prose(local(rule.text, rule.text_es))]))
    for character_class in content.classes:
        yield article(character_class, "classes", partial(_class_page, sight, character_class))
    for spec in content.templates:
        yield article(spec, "templates", partial(_template_page, sight, spec))
