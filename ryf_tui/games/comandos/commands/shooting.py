"""The commands for shooting and aiming."""

from collections.abc import Callable, Mapping, Sequence

from ryf_tui.engine import stock
from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import read_all
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import quote
from ryf_tui.engine.params import Args, Kind, Param, choice_word
from ryf_tui.engine.records import by_id
from ryf_tui.engine.stock import TARGET, UNIT, WITH
from ryf_tui.engine.unused import warn_unused
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.comandos.commands.checks import tell_bands, tell_chance
from ryf_tui.games.comandos.commands.movement import foe_picks, show_view
from ryf_tui.games.comandos.commands.params import COVER, DIFFICULTY, DIFFICULTY2, MOD, MOVING, SMALL
from ryf_tui.games.comandos.commands.proposing import foes_of, implied, likely_foe, pointed_at
from ryf_tui.games.comandos.commands.selecting import (
    refuse_self,
    select_held,
    select_other,
    select_unit,
    select_units,
    typed_check,
    with_difficulty,
)
from ryf_tui.games.comandos.content import MOST_ROUNDS, Weapon
from ryf_tui.games.comandos.field import Field, Sight, find_weapon
from ryf_tui.games.comandos.knowledge import KnownState
from ryf_tui.games.comandos.rules import shooting, shots
from ryf_tui.games.comandos.rules.degrees import find_difficulty
from ryf_tui.games.comandos.rules.ground import assumed_view, view_of
from ryf_tui.games.comandos.rules.shooting import Fired
from ryf_tui.games.comandos.rules.shooting_odds import volley_odds
from ryf_tui.games.comandos.rules.shots import Conditions, Volley
from ryf_tui.games.comandos.state import LastShot, State, Unit


def reach_of(unit: Unit, target: Unit, weapon: Weapon, args: Args, measured: int | None = None) -> LastShot:
    """The distance or the difficulty that was given, or else the map's, or else the last one for this target."""
    if "difficulty" in args:
        return LastShot(target.id, difficulty=find_difficulty(args.text("difficulty")).name)
    if "dist" not in args:
        if measured is not None and weapon.ranges:
            return LastShot(target.id, metres=measured)
        return shots.last_reach(unit, target, weapon)
    if not weapon.ranges:
        raise Refused(_("The {weapon} has no ranges. Give a difficulty.").format(weapon=weapon.label))
    return LastShot(target.id, metres=args.whole("dist"))


def plan(play: Field, args: Args) -> Volley:
    unit = select_unit(play.state, args.text("unit"))
    held = select_held(play, unit, args.text("with"))
    targets = select_units(play.state, args.text("targets"))
    refuse_self(targets, unit)
    fire = shots.open_fire(play, unit, held, targets, args.text("mode"), double="while" in args)
    conditions = Conditions(
        cover=args.get("cover"),
        target_moving=args.get("moving"),
        small=args.get("small"),
        shooter_moving=args.get("onmove"),
        rounds_aimed=args.get("aimed"),
        mod=args.whole("mod"),
    )
    measured = assumed_view(play.state, unit, fire.targets[0]).metres
    volley = shots.lay_shots(
        play, fire, reach_of(unit, fire.targets[0], fire.weapon, args, measured), conditions
    )
    if "difficulty" in args:
        warn_unused(play, args, _DIST)
    if "while" not in args:
        warn_unused(play, args, DIFFICULTY2, _SHOT_FIRST)
        return volley
    other = with_difficulty(typed_check(play, unit, args.text("while")), args, "2")
    return shots.with_other_action(play, volley, other, shot_first=args.flag("shotfirst"))


def _shot_fields(shot: Fired) -> dict[str, object]:
    return {"target": shot.target.name, **shot.result.fields, "damage": shot.damage, "jammed": shot.jammed}


def attack(play: Field, args: Args) -> None:
    fired, other = shooting.fire_volley(play, plan(play, args), args.wholes("damage"))
    if other:
        play.fields["other"] = other.fields
    each = [_shot_fields(shot) for shot in fired]
    play.fields |= each[0] | {"shots": each, "jammed": fired[-1].jammed}


def _show_line(play: Field, unit: Unit, target: Unit) -> None:
    if unit.at and target.at:
        show_view(play, unit, target)


def attack_odds(play: Field, args: Args) -> None:
    volley = plan(play, args)
    odds, first = volley_odds(play, volley), volley.shots[0]
    each = [shot.check.chance for shot in volley.shots]
    play.fields |= {"chance": odds.hit, "down": odds.down, "jam": odds.jam, "shots": each}
    _show_line(play, volley.unit, first.target)
    if volley.before:
        tell_chance(play, volley.before, _("Main"))
    elif volley.after:
        tell_chance(play, volley.after, _("Secondary"))
    tell_chance(play, first.check)
    tell_bands(play, first.check)
    if play.by:
        # A seat does not know the other side's hit points.
        play.answer(N_("Hit {hit}, jam {jam}"), Tone.STRONG, hit=percent(odds.hit), jam=percent(odds.jam))
        return
    play.answer(
        N_("Hit {hit}{each}, {target} down {down}, jam {jam}")
        if first.target.standing
        else N_("Hit {hit}{each}, {target} is down already, jam {jam}"),
        Tone.STRONG,
        hit=percent(odds.hit),
        each=f" ({' '.join(map(percent, each))})" if len(each) > 1 else "",
        target=first.target,
        down=percent(odds.down),
        jam=percent(odds.jam),
    )


def aim(play: Field, args: Args) -> None:
    unit = select_unit(play.state, args.text("unit"))
    target = select_other(play.state, args.text("target"), unit)
    select_held(play, unit)  # Refuses the unarmed.
    play.fields["modifier"] = shooting.take_aim(play, unit, target, moving=args.get("onmove", unit.moving))


def _preview_aim(play: Field, args: Args) -> None:
    if "unit" in args and "target" in args:
        _show_line(
            play, select_unit(play.state, args.text("unit")), select_unit(play.state, args.text("target"))
        )


def _likely_target(sight: Sight, unit: Unit) -> str:
    """Whoever is under the map's cursor, or else the one that it was after, while he is in sight."""
    state = sight.state
    earlier = (by_id(state.units, known.target) for known in (unit.aim, unit.last_shot) if known)
    in_sight = [other.id for other in earlier if other and view_of(state, unit, other).line.is_clear]
    return likely_foe(state, unit, *pointed_at(sight, unit), *in_sight)


def _picks(field: str) -> Callable[[Sight, Mapping[str, str]], Sequence[Pick]]:
    return lambda sight, known: foe_picks(sight.state, known.get("unit", ""), field)


def _advise_a_move(state: State, unit: Unit, likeliest: str) -> None:
    """Enter wastes no shot on someone who cannot be seen. A target that the GM picks is still fired at."""
    target = select_unit(state, likeliest)
    if all(assumed_view(state, unit, foe).hindrance for foe in (target, *foes_of(state, unit))):
        message = _("{who} has no enemy in sight. Enter: move. Tab: fire blind.").format(who=unit.name)
        raise Refused(message, remedy=f"move {quote(unit.name)} {target.at}", instead=True)


def _advise_a_chore(sight: Sight, unit: Unit) -> None:
    """Enter pulls no trigger on a weapon that is jammed or empty, if that can be put right."""
    held = unit.in_hand
    if not held or sight.state.chore_of(unit):
        return
    if held.jammed:
        message, verb = _("{who}'s {weapon} is jammed. Enter: clear it."), "unjam"
    elif not held.loaded and held.spare != 0:
        message, verb = _("{who}'s {weapon} is empty. Enter: reload."), "reload"
    else:
        return
    text = message.format(who=unit.name, weapon=find_weapon(sight, held.name).label)
    raise Refused(text, remedy=f"{verb} {quote(unit.name)}", instead=True)


def _fill_attack(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_unit(sight.state, known["unit"])
    # A seat's form cannot lead to another, so it proposes the shot and shows what stands in its way.
    is_advised = "targets" not in known and not isinstance(sight.state, KnownState)
    if is_advised and "with" not in known:
        _advise_a_chore(sight, unit)
    typed = known.get("targets") or _likely_target(sight, unit)
    if not typed or not unit.weapons:
        return {"targets": typed}
    if is_advised and not pointed_at(sight, unit):
        _advise_a_move(sight.state, unit, typed)
    targets = shots.worth_shooting(select_units(sight.state, typed))
    held = select_held(sight, unit, known.get("with", ""))
    weapon, target = find_weapon(sight, held.name), targets[0]
    view = assumed_view(sight.state, unit, target)
    reach = reach_of(unit, target, weapon, read_all((DIFFICULTY, _DIST), known), view.metres)
    assumed = {
        "with": weapon.label,
        "mode": choice_word(_MODE, shots.assumed_mode(sight, held, len(targets))),
        "difficulty": shots.difficulty_at(weapon, reach).label,
        "dist": "" if reach.metres is None else str(reach.metres),
        "cover": choice_word(COVER, view.cover),
        "moving": yes_no(target.moving),
        "small": yes_no(target.small),
        "onmove": yes_no(unit.moving),
    }
    return {"targets": typed} | implied(assumed)


def _fill_aim(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_unit(sight.state, known["unit"])
    return {"target": _likely_target(sight, unit), "onmove": Implied(yes_no(unit.moving))}


_DIST = Param("dist", N_("Metres"), Kind.WHOLE, es="distancia", low=0)
_ON_MOVE = Param("onmove", N_("Shooter moves"), Kind.FLAG, es="enmarcha")
_MODES = {"single": "único", "semi": "semi", "concentrated": "concentrado", "dispersed": "disperso"}
_MODE = Param("mode", N_("Fire"), Kind.CHOICE, es="modo", choices=_MODES)
_SHOT_FIRST = Param(
    "shotfirst", N_("The shot is the main action"), Kind.FLAG, es="disparoprimero", in_form=False
)
_ATTACK = (
    UNIT,
    Param("targets", N_("Targets"), es="objetivos", vocabulary="units", on_map=True).argument(),
    _DIST,
    DIFFICULTY,
    _MODE,
    WITH,
    MOD,
    COVER,
    MOVING._replace(label=N_("Target moves")),
    SMALL,
    _ON_MOVE,
    Param("aimed", N_("Rounds aimed"), Kind.WHOLE, es="apuntado", low=0, high=MOST_ROUNDS),
    Param("while", N_("Other action"), es="mientras", vocabulary="skills"),
    DIFFICULTY2._replace(in_form=False),
    _SHOT_FIRST,
    Param("damage", N_("Damage rolled"), Kind.WHOLES, es="daño", low=0, in_form=False),
)

COMMANDS = (
    stock.ATTACK._replace(
        asks=True,
        title=N_("Shoot"),
        help=N_("Fire one shot, two from a semi-automatic, or a burst at one target or several."),
        params=_ATTACK, run=attack, odds=attack_odds, fill=_fill_attack, picks=_picks("targets"),
    ),
    Command(
        "aim", "apuntar", N_("Aim"),
        N_("Aim for a round: -20 each, or -20 for every two on the move."),
        (UNIT, TARGET._replace(on_map=True), _ON_MOVE), aim, key="z", fill=_fill_aim,
        preview=_preview_aim, picks=_picks("target"),
    ),
)  # fmt: skip
