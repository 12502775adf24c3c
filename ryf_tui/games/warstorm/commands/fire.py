"""`fire`: who is named to fire at what, its odds, and its form."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param, choice_word
from ryf_tui.engine.selection import once_each
from ryf_tui.games.warstorm.commands.params import (
    DIST,
    FIRE,
    HEIGHT,
    MOD,
    SHARE,
    SIGHT,
    TARGET,
    TERRAIN,
    UNITS,
    WITH,
)
from ryf_tui.games.warstorm.commands.selecting import choices, eliminated, read_target
from ryf_tui.games.warstorm.commands.spotting import advise, lie_of, likely_targets, pointed_at, warn_if_asked
from ryf_tui.games.warstorm.commands.volleys import (
    foretelling,
    modifier_rows,
    show_odds,
    show_odds_if_known,
    steps_first,
)
from ryf_tui.games.warstorm.content import Content
from ryf_tui.games.warstorm.field import Field, Sight, World
from ryf_tui.games.warstorm.hexes import distance
from ryf_tui.games.warstorm.rules.fire import aim, chance_to_eliminate, resolve_attack
from ryf_tui.games.warstorm.rules.formations import units_as_one
from ryf_tui.games.warstorm.rules.ground import in_the_way
from ryf_tui.games.warstorm.rules.targets import enemies_by_range, harmed_by, one_of_each
from ryf_tui.games.warstorm.rules.teams import (
    Attack,
    Order,
    borrows_ap,
    can_harm,
    factor_for,
    fitting_fire,
    form_attack,
    has_fired,
    is_armed,
)
from ryf_tui.games.warstorm.rules.volleys import Volley
from ryf_tui.games.warstorm.state import Fire, Hex, State, Unit
from ryf_tui.games.warstorm.tables import terrain_label
from ryf_tui.games.warstorm.words import names_of


def candidates(state: State, typed: str) -> tuple[list[Unit], set[int]]:
    """Those who might fire, and the ids of those who were named one by one and so must."""
    chosen, units = choices(state, typed), []
    for choice in chosen:
        units += choice.units
        if choice.name in state.formation_named:
            units += units_as_one(state, choice.formations[0])
    named = [choice.units[0] for choice in chosen if choice.single]
    if len(chosen) == 1 and named and named[0].is_officer and not is_armed(named[0]):
        # An officer with no weapon of his own stands for the units that he commands.
        units, named = units_as_one(state, state.formation_of(named[0])), []
    if gone := [unit for unit in named if not unit.steps]:
        raise eliminated(gone[0].name)
    return [unit for unit in once_each(units) if unit.steps], {unit.id for unit in named}


def declare(play: Field, args: Args) -> Attack:
    target, typed = read_target(play, args), args.text("units")
    units, named = candidates(play.state, typed)
    chosen = Fire(args["type"]) if args.text("type") else None
    return form_attack(play, Order(units, named, target, chosen, args.flag("spotted"), typed))


def _aim(play: Field, args: Args) -> tuple[Attack, Volley]:
    attack = declare(play, args)
    return attack, aim(play, attack, args.whole("mod"), modifier_rows(play, args))


def fire(play: Field, args: Args) -> None:
    attack, volley = _aim(play, args)
    resolve_attack(play, attack, volley, ask=args.text("share", play.state.house.share) == "ask")
    warn_if_asked(play, args)
    steps_first(play)


def _show_elimination(play: Field, attack: Attack, chances: Mapping[int, float]) -> None:
    if chances and attack.affected:
        play.fields["eliminate"] = chance = chance_to_eliminate(attack, chances)
        message = N_("{chance} to eliminate a counter, of {names}")
        play.answer(message, chance=percent(chance), names=names_of(attack.affected))


def _odds(play: Field, args: Args) -> None:
    attack, volley = _aim(play, args)
    _show_elimination(play, attack, show_odds(play, volley))


def _described(content: Content, place: Hex) -> str:
    text = f"{place.name} {terrain_label(content, place.terrain)}"
    return f"{text} {place.level:+}" if place.level else text


def _preview(play: Field, args: Args) -> None:
    if "units" not in args:
        return
    if "target" not in args:
        _say_why_no_target(play, args.text("units"))
        return
    attack, volley = _aim(play, args)
    _show_elimination(play, attack, show_odds_if_known(play, volley))
    if any(borrows_ap(unit, attack.fire) for unit in attack.units):
        for unit in attack.affected[:1]:
            play.answer("{unit}: {text}", Tone.ACCENT, unit=unit, text=harmed_by(unit.kind, unit.armour))
    advise(play)
    is_clear = attack.fire is not Fire.ART and not play.objections and "sight_advice" not in play.fields
    if is_clear and (crossed := in_the_way(play.state, attack.units, attack.target.hex)):
        hexes = listed([_described(play.content, place) for place in crossed], 4)
        play.answer(N_("On the line of sight: {hexes}"), Tone.ACCENT, hexes=hexes)
    for reason in attack.left_out[:2]:
        play.answer("{text}", Tone.DIM, text=reason)


def _reaches(state: State, unit: Unit, fire: Fire, enemy: Unit) -> bool:
    factor = factor_for(unit, fire)
    far = distance(state, unit.hex, enemy.hex) if unit.hex and enemy.hex else 0
    return factor is not None and far <= 2 * factor.reach


def _nearest_target(sight: World, units: Sequence[Unit]) -> str:
    """The likeliest enemy that one of them can harm, and one within reach if there is any."""
    enemies = one_of_each(likely_targets(sight, units))
    shots = [(unit, each, enemy) for enemy in enemies for unit in units for each in Fire]
    harmful = [shot for shot in shots if can_harm(*shot)]
    best = next((shot for shot in harmful if _reaches(sight.state, *shot)), next(iter(harmful), None))
    return best[2].name if best else ""


def _say_why_no_target(play: Field, typed: str) -> None:
    units = [unit for unit in candidates(play.state, typed)[0] if is_armed(unit)]
    if not units:
        play.answer(N_("{name} has no firepower. e gives a counter some."), Tone.WARNING, name=typed)
    elif not _nearest_target(play, units):
        play.answer(N_("No enemy is left that {name} can harm."), Tone.WARNING, name=typed)
        for enemy in [each for each in enemies_by_range(play.state, units[0]) if not each.hidden][:1]:
            play.answer("{unit}: {text}", Tone.DIM, unit=enemy, text=harmed_by(enemy.kind, enemy.armour))


def _fill(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    state = sight.state
    units, _named = candidates(state, known.get("units", ""))
    units = [unit for unit in units if is_armed(unit)]
    values: dict[str, str] = {"share": Implied(choice_word(SHARE, state.house.share))}
    if not units:
        return values
    # Once part of a formation has fired, the next Enter is for the rest of it.
    ready = [unit for unit in units if not has_fired(state, unit)] or units
    target = known.get("target") or pointed_at(sight, units[0])
    target = target or _nearest_target(sight, ready) or _nearest_target(sight, units)
    try:
        there = one_of_each(read_target(sight, Args(target=target, terrain=state.ground)).units)
    except Refused:
        there = []
    fitting = fitting_fire(ready, there)
    chosen = next((each for each in Fire if each.value == known.get("type", "").lower()), fitting)
    able = [unit for unit in ready if any(can_harm(unit, chosen, enemy) for enemy in there)]
    is_assumed = fitting is fitting_fire(units, there)
    values |= {"target": target, "type": Implied(fitting.value) if is_assumed else fitting.value}
    return values | lie_of(sight, able or units, target)


_SPOTTED = Param("spotted", N_("Already spotted"), Kind.FLAG, es="localizado")

COMMANDS = (
    Command(
        "fire",
        "fuego",
        N_("Fire"),
        N_("Fire counters at a hex. Name a formation for all in it who can join the fire team."),
        (UNITS, TARGET, FIRE, DIST, TERRAIN, HEIGHT, MOD, WITH, SHARE, SIGHT, _SPOTTED),
        fire,
        key="f",
        aliases=("attack", "disparar"),
        rolls=True,
        footer=True,
        odds=_odds,
        preview=foretelling(_preview),
        fill=_fill,
    ),
)
