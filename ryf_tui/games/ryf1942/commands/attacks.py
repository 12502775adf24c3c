"""The attack command, its odds, and repeating it."""

from collections.abc import Sequence

from ryf_tui.engine.chances import chance_in_words, is_possible
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import read_all
from ryf_tui.engine.grid.sketch import Stroke
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, quote
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import change_all, now
from ryf_tui.engine.stock import ATTACK, UNITS, WITH
from ryf_tui.games.ryf1942.commands import places
from ryf_tui.games.ryf1942.commands.attack_form import (
    attack_picks,
    fill_attack,
    is_loaded,
    no_target,
    still_there,
)
from ryf_tui.games.ryf1942.commands.form_defaults import Known
from ryf_tui.games.ryf1942.commands.odds import answer_fate, given_in, report_unused, warn_of_friends
from ryf_tui.games.ryf1942.commands.params import AT, COVER, DAMAGE, DIST, FACE, MOD, MOVING, ROLLED
from ryf_tui.games.ryf1942.commands.selecting import (
    in_words,
    select_pieces,
    select_shooters,
    select_units,
    spelled_out,
)
from ryf_tui.games.ryf1942.commands.sketches import sketch_blast, sketch_line, sketch_places
from ryf_tui.games.ryf1942.commands.weapons import gun_for
from ryf_tui.games.ryf1942.field import Field, Sight, World
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot, jet, name_of, place_of, wall_stops_flame
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, within_reach
from ryf_tui.games.ryf1942.rules.combat.shooting import Hit, Shooting, is_silent
from ryf_tui.games.ryf1942.rules.combat.shooting_odds import AttackOdds, hit_chances, odds_of_attack
from ryf_tui.games.ryf1942.rules.combat.shots import LEAST_CHANCE, Attack
from ryf_tui.games.ryf1942.rules.combat.suppression import suppressed_by
from ryf_tui.games.ryf1942.rules.explosives.blasts import Blast
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted
from ryf_tui.games.ryf1942.state import Landing, State, Unit, Vehicle
from ryf_tui.games.ryf1942.words import MODES

MODE = Param("mode", N_("Fire mode"), Kind.CHOICE, es="modo", choices=MODES)
SHOTS = Param("shots", N_("Shots"), Kind.WHOLE, es="disparos", low=1, high=3)
TARGETS = Param(
    "targets", N_("Target"), es="objetivos", vocabulary="targets", on_map=True, instead=("at",)
).argument(required=False)
HOLD = Param("hold", N_("No shot: hold fire"), Kind.FLAG, es="esperar", newer=True)
_PARAMS = (
    UNITS, TARGETS, DIST, COVER, MOVING, WITH, MODE, SHOTS, FACE, MOD, AT._replace(label=N_("Or a place")),
    HOLD, ROLLED, DAMAGE,
)  # fmt: skip
_REPEATED = ("at", "with", "cover", "moving", "mode", "shots", "face", "mod", "hold")
_MOST_SKETCHED = 12
_NO_SHOT = {"success": False, "critical": False, "fumble": False, "damage": 0}


def targets_of(play: Field, args: Args) -> Sequence[Spot]:
    if "at" in args and "targets" in args:
        raise Refused(_("Give a target, or at=PLACE, but not both."))
    if "at" not in args and "targets" not in args:
        raise no_target(play, args.text("units"), select_units(play.state, args.text("units")))
    if "at" in args:
        return [places.aim_at(play, args.text("at"))]
    return select_pieces(play.state, args.text("targets"))


def attack_in(args: Args) -> Attack:
    def gun(world: World, unit: Unit, target: Spot | None) -> Gun:
        return gun_for(world, unit, args.text("with"), target)

    manner = args.among(("mode", "shots", "cover", "moving", "face", "hold"))
    return Attack(gun, metres=args.get("dist"), given=given_in(args), **manner)


def attack(play: Field, args: Args) -> None:
    units = select_shooters(play, args.text("units"))
    shooting = Shooting(play, targets_of(play, args), attack_in(args))
    memory = {name: args.text(name) for name in _REPEATED if name in args}
    if "targets" in args:
        memory["targets"] = spelled_out(play.state, args.text("targets"))
    if len(units) > 1:
        before, top = play.state, len(play.events)
        shooting.volley(units)
        _summarise(play, before, args, shooting)
        play.lift_last(top)
    else:
        shooting.alone(units[0])
    change_all(play, units, last_attack=memory)
    shots = [_shot_fields(shot) for shot in shooting.shots]
    play.fields.update(shots[0] if shots else _NO_SHOT, shots=shots)
    if args.flag("hold"):
        play.fields["held"] = [unit.name for unit in shooting.holding]
    report_unused(play, args, len(shots), shooting.damages_used)


def _shot_fields(shot: Hit) -> dict[str, object]:
    rolled = shot.result.fields if shot.result else _NO_SHOT
    return {**rolled, "damage": shot.damage, "by": shot.by.name, "target": name_of(shot.target)}


def _summarise(play: Field, before: State, args: Args, shooting: Shooting) -> None:
    was = {unit.id: unit.condition for unit in before.units}
    worse = [unit for unit in play.state.in_order if unit.condition is not was[unit.id]]
    wrecked = [one.name for one in before.vehicles if now(play, one).destroyed and not one.destroyed]
    parts = []
    if shooting.shots:
        parts.append(_("{hits} of {shots} hit").format(hits=shooting.hits, shots=len(shooting.shots)))
    if shooting.reloads:
        parts.append(_("{count} reloading").format(count=shooting.reloads))
    if shooting.holding:
        parts.append(_("{count} hold fire").format(count=len(shooting.holding)))
    if down := [unit.name for unit in worse if unit.hp <= 0] + wrecked:
        parts.append(_("down: {names}").format(names=listed(down)))
    if hurt := [unit.name for unit in worse if unit.hp > 0]:
        parts.append(_("incapacitated: {names}").format(names=listed(hurt)))
    play.note(
        N_("{who} fire at {target}: {result}") if shooting.shots else "{who}: {result}",
        Tone.DANGER if worse or wrecked else Tone.STRONG,
        who=in_words(before, args.text("units")),
        target=in_words(before, args.text("targets")) if "targets" in args else args.text("at"),
        result="; ".join(parts),
    )


def attack_odds(play: Field, args: Args) -> None:
    units, manner = select_shooters(play, args.text("units")), attack_in(args)
    odds = odds_of_attack(play, units, targets_of(play, args), manner)
    if not odds.volley:
        play.fields["chance"] = 0.0
        play.answer(N_("Nobody has a shot at that, so all hold fire"), Tone.WARNING)
        return
    _answer_hits(play, odds)
    _answer_idle(play, odds, manner)
    _sketch(play, odds)
    action, shots = odds.volley[0]
    at = place_of(shots[0].target)
    if play.by and suppressed_by(play, action.unit):
        play.answer(N_("{who} is under SUPPRESSING FIRE, and is hit first"), Tone.DANGER, who=action.unit)
    if action.gun.weapon.kind == "flamethrower" and wall_stops_flame(play.state, action.unit.at, at):
        play.answer(N_("A wall stops the flame short of {place}"), Tone.WARNING, place=at)
    could_man_a_gun = any(gun.mounted for gun in within_reach(play, odds.shooters[0]))
    if could_man_a_gun and not any(unit.role == "gunner" for unit in odds.shooters):
        play.answer(N_("The vehicle's own weapons need a gunner: B changes seats"), Tone.DIM)
    if len(units) > 1 and not odds.is_simple:
        return
    target = odds.first_shot.target
    if isinstance(target, Unit):
        answer_fate(play, target, odds.damage_to(play, target))
    elif isinstance(target, Vehicle):
        lost = play.fields["destroy"] = odds.destruction_of(play, target, manner.face)
        message = (
            N_("{vehicle}: {chance} destroyed")
            if is_possible(lost)
            else N_("{vehicle} cannot be destroyed by it")
        )
        if target.destroyed:
            message = N_("{vehicle} is a wreck already")
        play.answer(message, vehicle=target, chance=chance_in_words(lost))


def _sketch(play: Field, odds: AttackOdds) -> None:
    for action, shots in odds.volley[:_MOST_SKETCHED]:
        weapon, at = action.gun.weapon, place_of(shots[0].target)
        if weapon.kind == "launcher":
            sketch_blast(play, at, weapon.radius_m)
            warn_of_friends(play, action.unit, Blast(weapon, Landing(at)))
        elif weapon.kind == "flamethrower":
            sketch_places(play, jet(play.state, action.unit.at, at, weapon.max_m), Stroke.BLAST)
        for shot in shots:
            sketch_line(play, action.unit, shot.target)


def _answer_idle(play: Field, odds: AttackOdds, manner: Attack) -> None:
    """Of a group: how many will not fire, or will fire for nothing."""
    if not odds.shooters[1:]:
        return
    if wasted := sum(not shots[0].is_worth_taking for _action, shots in odds.volley):
        play.answer(N_("Shots wasted: {count}. With hold they are kept"), Tone.WARNING, count=wasted)
    if manner.hold and (idle := len(odds.shooters) - len(odds.volley)):
        play.answer(N_("Holding fire or reloading: {count}"), Tone.DIM, count=idle)


def _answer_hits(play: Field, odds: AttackOdds) -> None:
    first, each = odds.first_shot, hit_chances(odds.volley)
    chance = play.fields["chance"] = odds.any_hit
    if first.check and not first.check.opponent:
        play.fields["difficulty"] = first.check.difficulty
    text = first.check.written() if first.check else first.why_spent
    if not is_possible(chance):
        play.answer(N_("{check}: it cannot hit"), Tone.WARNING, check=text)
        return
    if chance < LEAST_CHANCE:
        play.answer(N_("{check}: all but hopeless, under 1% to hit"), Tone.WARNING, check=text)
        return
    if len(each) == 1:
        play.answer(N_("{check}: {chance} to hit"), Tone.STRONG, check=text, chance=chance_in_words(chance))
        return
    play.answer("{who}: {check}", who=odds.volley[0][0].unit, check=text)
    message = N_("{count} shots: {chance} for at least one hit, {hits} hits on average")
    play.answer(
        message, Tone.STRONG, count=len(each), chance=chance_in_words(chance), hits=f"{sum(each):.1f}"
    )


def _repeated(play: Field, args: Args) -> Args:
    units = select_units(play.state, args.text("units"))
    memory = next((unit.last_attack for unit in units if unit.last_attack), None)
    if not memory:
        raise Refused(_("{who} has no attack to repeat.").format(who=units[0].name), remedy="attack")
    if "targets" in memory and not still_there(play, memory["targets"]):
        message = _("{target} is no longer in the fight.")
        raise Refused(message.format(target=memory["targets"]), remedy="attack")
    repeated = read_all(_PARAMS, memory)
    repeated.update(args)
    return repeated


def _fill_again(sight: Sight, known: Known) -> Known:
    """The key repeats only an attack that can still be made, and can still hit."""
    play = Field.scratch(sight.state, sight.content, force=True)
    args = _repeated(play, Args(units=known.get("units") or sight.look.subject))
    units, manner = select_shooters(play, args.text("units")), attack_in(args)
    if all(has_acted(play, unit) for unit in units):
        return {}
    volley = odds_of_attack(play, units, targets_of(play, args), manner).volley
    reloading = units[1:] and not volley and not any(is_loaded(play, unit) for unit in units)
    if volley and all(is_silent(play, action) for action, _shots in volley):
        reason = _("{who} cannot fire that again.")
    elif reloading or any(shot.is_worth_taking for _action, shots in volley for shot in shots):
        return {}
    else:
        reason = _("The last attack of {who} cannot hit now.")
    typed = args.text("units")
    raise Refused(reason.format(who=typed), remedy=f"attack {quote(typed)}", instead=True)


COMMANDS = (
    ATTACK._replace(
        help=N_("Shoot. A group takes the standing targets in rotation."),
        params=_PARAMS,
        run=attack,
        asks=True,
        odds=attack_odds,
        fill=fill_attack,
        picks=attack_picks,
    ),
    Command(
        "again",
        "repetir",
        N_("Repeat attack"),
        N_("Make a unit's last attack again."),
        (UNITS, ROLLED, DAMAGE),
        lambda play, args: attack(play, _repeated(play, args)),
        key=".",
        rolls=True,
        asks=True,
        odds=lambda play, args: attack_odds(play, _repeated(play, args)),
        fill=_fill_again,
        instant=True,
    ),
)
