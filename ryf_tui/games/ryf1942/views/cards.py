"""The selected line's card, and its full sheet."""

from collections.abc import Sequence

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import label_of, named
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.tag_cells import tags_text
from ryf_tui.engine.view import Cell, Pane, Row, labelled, prose
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.ryf1942.field import Sight, model_of, moved_this_round, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield.ground import full_name, ground_of, short_name
from ryf_tui.games.ryf1942.rules.battlefield.places import square_of
from ryf_tui.games.ryf1942.rules.characters import traits
from ryf_tui.games.ryf1942.rules.combat import guns
from ryf_tui.games.ryf1942.rules.combat.orders import effect
from ryf_tui.games.ryf1942.rules.explosives.scatter import compass_word
from ryf_tui.games.ryf1942.skills import ABILITIES, ATTRIBUTES
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Condition, Objective, Unit, Vehicle
from ryf_tui.games.ryf1942.views import cells
from ryf_tui.games.ryf1942.views.roster import DEAD, MISSION, RESERVES, VEHICLES, Lines
from ryf_tui.games.ryf1942.views.vehicle_page import model_rows
from ryf_tui.games.ryf1942.words import ROLES, SIDES, STANCES, condition_word


def _whereabouts(sight: Sight, unit: Unit) -> str:
    parts = [_("at {place}").format(place=full_name(sight.state, unit.at))] if unit.at else []
    if sight.state.house.ground and (square := square_of(sight.state, unit.at)):
        kind = ground_of(sight.state).at(square)
        parts += [kind.label] if kind.cover != "none" else []
    if metres := moved_this_round(sight.state, unit):
        parts.append(_("{m} m moved").format(m=metres))
    if vehicle := vehicle_of(sight, unit):
        parts.append(_("{role} of {vehicle}").format(role=word(ROLES, unit.role), vehicle=vehicle.name))
    elif unit.cover != "none":
        parts.append(sight.content.rows("cover")[unit.cover].label)
    if unit.moving != "no":
        parts.append(sight.content.rows("moving")[unit.moving].label)
    return ", ".join(parts)


def _thresholds(unit: Unit) -> Row:
    text = _(
        "{hp}/{max}, {state}. Incapacitated at {incapacitated}, unconscious at 0, dead at {dead}"
    ).format(
        hp=unit.hp,
        max=unit.max_hp,
        state=condition_word(unit.condition),
        incapacitated=INCAPACITATED_AT,
        dead=unit.dies_at,
    )
    return prose(text, Tone.NORMAL if unit.condition is Condition.OK else cells.TONES[unit.condition])


def _title(lines: Lines, name: str, units: Sequence[Unit]) -> str:
    living = [unit for unit in units[:50] if not unit.dead]
    tags = dict.fromkeys(t.text for unit in living for t in lines.tags(unit) if t.tone is not Tone.WARNING)
    if name == units[0].name and units[0].alias:
        name = _('{name}, seen as "{alias}"').format(name=name, alias=units[0].alias)
    return " · ".join(
        filter(None, [name, word(SIDES, units[0].side), tags_text(lines.state, *living), *tags])
    )


def _standing_orders(unit: Unit) -> list[str]:
    texts = []
    if unit.stance:
        stance = word(STANCES, unit.stance) + (f", {unit.post}" if unit.post else "")
        texts.append(_("stance: {stance}").format(stance=stance))
    if unit.journey:
        texts.append(_("{m} m on the way to {place}").format(m=unit.journey.metres, place=unit.journey.to))
    return texts


def _objective_text(objective: Objective) -> str:
    whose = f" ({word(SIDES, objective.side)})" if objective.side else ""
    return f"[{'x' if objective.done else ' '}] {objective.name}{whose}"


def _effects(sight: Sight, units: Sequence[Unit]) -> list[Row]:
    ids = {unit.id for unit in units}
    texts = [effect(sight, order) for order in sight.state.orders if not ids.isdisjoint(order.units)]
    for unit in units:
        if unit.aim and (target := by_id(sight.state.units, unit.aim.target)):
            texts.append(_("aiming at {target}").format(target=target.name))
    texts += dict.fromkeys(text for unit in units[:50] if unit.standing for text in _standing_orders(unit))
    return [prose("; ".join(texts), Tone.ACCENT)] if texts else []


def _unit_card(sight: Sight, unit: Unit) -> list[Row]:
    ready = guns.usable(sight, unit)
    skill = ready[0].weapon.skill if ready else "brawl"
    skill = "melee" if ready and ready[0].weapon.kind == "melee" else skill
    figures = [
        " ".join(f"{one.key}{getattr(unit, one.key)}" for one in ATTRIBUTES),
        f"{ABILITIES[skill].label} {unit.skills.get(skill, 0)}",
        f"{_('Defence')} {traits.defence(sight, unit)}",
        _whereabouts(sight, unit),
    ]
    return [prose("  ".join(figures)), _thresholds(unit), *_effects(sight, [unit])]


def _weapon_rows(lines: Lines, owner: Unit | Vehicle) -> list[Row]:
    rows: list[Row] = []
    for gun in guns.guns_of(lines.sight, owner):
        name, *ammo = lines.ammo(gun, wide=True)
        fitted = {_("scope"): gun.held.scope, _("bipod"): gun.held.bipod, _("tripod"): gun.held.tripod}
        fittings = [fitting for fitting, on in fitted.items() if on]
        reach = f"{gun.effective_m}/{gun.weapon.max_m} m" if gun.weapon.effective_m else ""
        notes = [" ".join(cell.text for cell in ammo if cell.text), gun.weapon.damage, reach, *fittings]
        rows.append((Cell(name.text, Tone.STRONG), Cell(", ".join(filter(None, notes)))))
    return rows


def _unit_sheet(lines: Lines, unit: Unit) -> list[Row]:
    sight, content = lines.sight, lines.sight.content
    nationality = named(content.nationalities, unit.nationality)
    loads = (_("light"), _("medium"), _("heavy"), _("too heavy to move"))
    load = f"{figure(traits.load_kg(sight, unit))} kg, {loads[traits.burden(sight, unit)]}"
    if penalty := traits.load_penalty(sight, unit):
        load += f": {penalty} {content.rows('burden')['skills'].label}"
    best_first = sorted(unit.skills, key=lambda key: (-unit.skills[key], key))
    kind = f"{label_of(content.classes, unit.character_class)}, {_('Level').lower()} {unit.level}"
    rank = _("{rank}, bonus +{bonus}, rank points {merit}").format(
        rank=label_of(content.ranks, unit.rank), bonus=traits.rank_bonus(sight, unit), merit=unit.merit
    )
    native = local(nationality.language, nationality.language_es) if nationality else ""
    facts = {
        _("Skills"): ", ".join(f"{ABILITIES[key].label} {unit.skills[key]}" for key in best_first),
        _("Class"): kind if unit.character_class else "",
        _("Rank"): rank if unit.rank else "",
        _("Squad"): unit.squad,
        _("Nationality"): nationality.label if nationality else "",
        _("Languages"): ", ".join(filter(None, [native, unit.speaks])),
        _("Equipment"): ", ".join(label_of(content.gear, item) for item in unit.gear),
        _("Load"): load,
        _("Metres a round"): ", ".join(
            f"{pace} {figure(m)}" for pace, m in traits.paces(sight, unit).items()
        ),
    }
    return [*_unit_card(sight, unit), *_weapon_rows(lines, unit), *labelled(facts)]


def _squad_card(sight: Sight, members: Sequence[Unit]) -> list[Row]:
    living = [unit for unit in members if not unit.dead] or members
    # Seats differ from man to man, so the squad's line has only the places and the cover.
    together = (
        replace(unit, aboard=None, at=short_name(sight.state, unit.at), moved=(0, 0)) for unit in living[:50]
    )
    spots = dict.fromkeys(_whereabouts(sight, unit) for unit in together)
    where = "; ".join(list(filter(None, spots))[:3])
    health = listed(
        [f"{u.name} {u.hp}/{u.max_hp}" for u in sorted(living, key=lambda unit: unit.hp / unit.max_hp)], 3
    )
    count = _("{standing} of {count} standing").format(
        standing=sum(unit.standing for unit in members), count=len(members)
    )
    return [prose(f"{count}  {where}"), *_effects(sight, members), prose(health)]


def _member_rows(sight: Sight, members: Sequence[Unit]) -> list[Row]:
    return [
        (
            Cell(u.name),
            *cells.health_cells(u.hp, u.max_hp, u.dies_at, u.condition),
            Cell(_whereabouts(sight, u), Tone.DIM),
        )
        for u in members
    ]


def _wrecked(vehicle: Vehicle) -> str:
    return _("DESTROYED") if vehicle.destroyed else ""


def _vehicle_rows(lines: Lines, vehicle: Vehicle, *, full: bool) -> list[Row]:
    model = model_of(lines.sight, vehicle)
    crew = ", ".join(f"{unit.name} ({word(ROLES, unit.role)})" for unit in lines.state.riders(vehicle))
    place = _("at {place}").format(place=full_name(lines.state, vehicle.at)) if vehicle.at else ""
    heading = _("heading {way}").format(way=compass_word(vehicle.heading)) if vehicle.heading else ""
    facts = [model.label, place, heading, _wrecked(vehicle)]
    rows = [prose(", ".join(filter(None, facts))), prose(crew or _("Nobody aboard"))]
    return [*rows, *_weapon_rows(lines, vehicle), *model_rows(lines.sight, model)] if full else rows


def _mission_rows(sight: Sight, *, full: bool) -> list[Row]:
    goals = [(_objective_text(one), one.done) for one in sight.state.objectives]
    if not full:
        return [prose("  ".join(text for text, _done in goals))]
    ticks = [prose(text, Tone.GOOD if done else Tone.STRONG) for text, done in goals]
    return [*ticks, prose(_("J ticks an objective off."), Tone.DIM), (), prose(sight.state.briefing)]


def card(lines: Lines, key: str, *, full: bool = False) -> Pane:
    sight, piece = lines.sight, lines.piece(key)
    if isinstance(piece, Unit):
        return Pane(
            _title(lines, piece.name, [piece]),
            _unit_sheet(lines, piece) if full else _unit_card(sight, piece),
        )
    if isinstance(piece, Vehicle):
        return Pane(
            " · ".join(filter(None, [piece.name, tags_text(sight.state, piece)])),
            _vehicle_rows(lines, piece, full=full),
        )
    if key == MISSION:
        return Pane(sight.state.mission or _("Mission"), _mission_rows(sight, full=full))
    if key == VEHICLES:
        rows = [(Cell(v.name), Cell(full_name(lines.state, v.at)), Cell(_wrecked(v))) for v in lines.vehicles]
        return Pane(
            _("Vehicles"),
            rows if full else [prose(listed([v.name for v in lines.vehicles if not v.destroyed], 20))],
        )
    if key == RESERVES:
        names = listed([unit.name for unit in lines.reserves])
        return Pane(_("In reserve"), [prose(names), prose(_("@ brings them on."), Tone.DIM)])
    members = lines.members(key)
    if key == DEAD or not members:
        return Pane(_("Out of the fight"), [prose(", ".join(unit.name for unit in members))])
    rows_ = _squad_card(sight, members)
    return Pane(
        _title(lines, members[0].squad, members),
        [*rows_[:-1], *_member_rows(sight, members)] if full else rows_,
    )
