"""Firing a weapon shot by shot, and aiming it."""

from collections import deque
from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.dice import Dice, Rolled, parse_dice, show_faces
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.comandos.content import MOST_ROUNDS
from ryf_tui.games.comandos.degrees import Degree
from ryf_tui.games.comandos.field import Field, Sight, change, change_held, find_weapon, jam_factor, now
from ryf_tui.games.comandos.rules import actions, rolls, shots, wounds
from ryf_tui.games.comandos.rules.checks import DIFFICULTY2
from ryf_tui.games.comandos.rules.selecting import (
    likely_foe,
    select_held,
    select_other,
    select_unit,
    select_units,
)
from ryf_tui.games.comandos.rules.shooting_odds import attack_odds
from ryf_tui.games.comandos.rules.shots import Shot, Volley
from ryf_tui.games.comandos.state import Aim, Unit
from ryf_tui.games.comandos.words import (
    COVER,
    DIFFICULTY,
    MOD,
    MOVING,
    SMALL,
    TARGET,
    UNIT,
    WITH,
    choice_word,
)


def _jams(play: Field, volley: Volley) -> bool:
    face, factor = play.dice.die(10), jam_factor(play, volley.held)
    jammed = face <= factor
    if jammed:
        change_held(play, volley.unit, volley.held.name, jammed=True)
    play.say(
        N_("{who}'s {weapon} JAMS: d10 {face} vs factor {factor}")
        if jammed
        else N_("No jam: d10 {face} vs factor {factor}"),
        Tone.DANGER if jammed else Tone.DIM,
        who=volley.unit,
        weapon=volley.weapon,
        face=face,
        factor=factor,
    )
    return jammed


def _fire(play: Field, volley: Volley, shot: Shot, number: int, given: deque[int]) -> dict[str, object]:
    result = rolls.throw(play, shot.check)
    if len(volley.shots) == 1:
        text, outline = _("{who} shoots {target}: {result}"), _("{who} shoots {target}: {degree}")
    else:
        text, outline = _("{number}. {target}: {result}"), _("{number}. {target}: {degree}")
    degree = result.degree
    play.say(
        text,
        degree.tone,
        outline=outline,
        who=volley.unit,
        target=shot.target,
        number=number,
        result=result,
        degree=degree.label,
    )
    change(play, shot.target, unaware=False)
    damage, jammed = 0, False
    with play.details():
        if degree.succeeds:
            rolled = (
                Rolled(Dice(), given.popleft()) if given else play.dice.roll(parse_dice(volley.weapon.damage))
            )
            rolled = rolled._replace(total=max(0, rolled.total))
            damage = wounds.scaled(rolled.total, degree)
            wounds.wound(
                play, shot.target, damage, f"{rolled}{wounds.scaling_text(rolled.total, degree)}", volley.unit
            )
        elif degree is Degree.HIGH_FAILURE:
            jammed = _jams(play, volley)
            rolls.suffer(play, volley.unit, result)
    if number == 1:
        actions.earn_second(play, volley.unit, volley.action, degree)
    return {"target": shot.target.name, **result.fields, "damage": damage, "jammed": jammed}


def _fire_all(play: Field, volley: Volley, given: deque[int]) -> list[dict[str, object]]:
    if len(volley.shots) == 1:
        return [_fire(play, volley, volley.shots[0], 1, given)]
    heading = {
        "semi": _("{who} fires the {weapon} twice"),
        "concentrated": _("{who} fires a concentrated burst from the {weapon}"),
        "dispersed": _("{who} fires a dispersed burst from the {weapon}"),
    }
    play.announce(heading[volley.mode], who=volley.unit, weapon=volley.weapon)
    fired = []
    with play.details():
        for number, shot in enumerate(volley.shots, 1):
            fired.append(_fire(play, volley, shot, number, given))
            if fired[-1]["jammed"]:
                break
    return fired


def attack(play: Field, args: Args) -> None:
    volley = shots.plan(play, args)
    unit, held, given = volley.unit, volley.held, deque(args.wholes("damage"))
    if volley.before:
        play.fields["other"] = rolls.roll_for(play, unit, volley.before).fields
    fired = _fire_all(play, volley, given)
    loaded = max(0, held.loaded - len(fired))
    follow_up = volley.weapon.semi and volley.mode == "single" and volley.action.earns
    change_held(play, unit, held.name, loaded=loaded, fired=play.state.round, follow_up=follow_up)
    weapons = sorted(now(play, unit).weapons, key=lambda other: other.name != held.name)
    change(play, unit, weapons=tuple(weapons), last_shot=volley.reach, aim=None)
    with play.details():
        if not loaded:
            play.say(N_("{who}'s {weapon} is EMPTY"), Tone.WARNING, who=unit, weapon=volley.weapon)
        if given:
            play.note(N_("Damage left over: {values}"), Tone.WARNING, values=show_faces(given))
    if volley.after:
        play.fields["other"] = rolls.roll_for(play, unit, volley.after).fields
    play.fields |= fired[0] | {"shots": fired, "jammed": fired[-1]["jammed"]}


def aim(play: Field, args: Args) -> None:
    unit = select_unit(play.state, args.text("unit"))
    target = select_other(play.state, args.text("target"), unit)
    select_held(play, unit)
    actions.take_action(play, unit, keeps_aim=True)
    old = unit.aim if unit.aim and unit.aim.target == target.id else Aim(target.id)
    new = (
        replace(old, moving=old.moving + 1)
        if args.get("onmove", unit.moving)
        else replace(old, still=old.still + 1)
    )
    change(play, unit, aim=new)
    play.fields["modifier"] = shots.aim_bonus(new)
    play.say(
        N_("{who} aims at {target}: {bonus}{pending}"),
        who=unit,
        target=target,
        bonus=shots.aim_bonus(new),
        pending=_(" (on the move it takes two rounds)") * (new.moving % 2),
    )


def _likely_target(sight: Sight, unit: Unit) -> str:
    return likely_foe(sight.state, unit, *(known.target for known in (unit.aim, unit.last_shot) if known))


def _fill_attack(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_unit(sight.state, known["unit"])
    typed = known.get("targets") or _likely_target(sight, unit)
    if not typed or not unit.weapons:
        return {"targets": typed}
    named = select_units(sight.state, typed)
    targets = [target for target in named if target.standing] or named[:1]
    held = select_held(sight, unit, known.get("with", ""))
    weapon, target = find_weapon(sight, held.name), targets[0]
    given = Args({p.name: p.read(known[p.name]) for p in (DIFFICULTY, _DIST) if p.name in known})
    reach = shots.reach_of(unit, target, weapon, given)
    mode = "single" if shots.has_follow_up(sight, held) else shots.usual_mode(weapon, len(targets))
    assumed = {
        "with": weapon.label,
        "mode": choice_word(_MODE, mode),
        "difficulty": shots.difficulty_at(weapon, reach).label,
        "dist": "" if reach.metres is None else str(reach.metres),
        "cover": choice_word(COVER, target.cover),
        "moving": yes_no(target.moving),
        "small": yes_no(target.small),
        "onmove": yes_no(unit.moving),
    }
    return {"targets": typed} | {name: Implied(text) for name, text in assumed.items()}


def _fill_aim(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_unit(sight.state, known["unit"])
    return {"target": _likely_target(sight, unit), "onmove": Implied(yes_no(unit.moving))}


_DIST = Param("dist", N_("Metres"), Kind.WHOLE, es="distancia", low=0)
_ON_MOVE = Param("onmove", N_("Shooter moves"), Kind.FLAG, es="enmarcha")
_MODE = Param(
    "mode",
    N_("Fire"),
    Kind.CHOICE,
    es="modo",
    choices={"single": "único", "semi": "semi", "concentrated": "concentrado", "dispersed": "disperso"},
)
_ATTACK = (
    UNIT,
    Param("targets", N_("Targets"), es="objetivos", vocabulary="units").argument(),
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
    Param("shotfirst", N_("The shot is the main action"), Kind.FLAG, es="disparoprimero", in_form=False),
    Param("damage", N_("Damage rolled"), Kind.WHOLES, es="daño", low=0, in_form=False),
)

COMMANDS = (
    Command(
        "attack",
        "atacar",
        N_("Shoot"),
        N_("Fire one shot, two from a semi-automatic, or a burst at one target or several."),
        _ATTACK,
        attack,
        key="a",
        aliases=("shoot", "disparar"),
        rolls=True,
        odds=attack_odds,
        fill=_fill_attack,
        footer=True,
    ),
    Command(
        "aim",
        "apuntar",
        N_("Aim"),
        N_("Aim for a round: -20 each, or -20 for every two on the move."),
        (UNIT, TARGET, _ON_MOVE),
        aim,
        key="z",
        fill=_fill_aim,
    ),
)
