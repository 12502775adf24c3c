"""Calling an artillery strike: where the template falls, and the attack dice for each squadron under it."""

from math import dist
from typing import NamedTuple

from ryf_tui.engine.dice import Dice, Rolled
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, change, new_id
from ryf_tui.games.planetfall.field import Field
from ryf_tui.games.planetfall.geometry import HAIR, on_table, shown
from ryf_tui.games.planetfall.rules.designators import in_range, spend
from ryf_tui.games.planetfall.rules.scatter import Aim, distances, throw, why_not_theirs
from ryf_tui.games.planetfall.state import Army, Attack, Point, Squadron, State, Trace
from ryf_tui.games.planetfall.words import SIDES, numbers


class StrikeChances(NamedTuple):
    """By side of the marker: of touching an enemy, a friend, and each squadron by its name."""

    foe: dict[str, float]
    friend: dict[str, float]
    each: dict[str, dict[str, float]]


def under_template(state: State, centre: Point) -> list[tuple[Squadron, tuple[int, ...]]]:
    """Each squadron that it touches, friend or foe, with the models touched. Both are nearest first."""
    found = []
    for squadron in state.squadrons:
        if squadron.on_table:
            reach = (state.house.template + squadron.base) / 2 + HAIR
            away = sorted((dist(model.at, centre), number) for number, model in squadron.living.items())
            if touched := tuple(number for inches, number in away if inches <= reach):
                found.append((away[0][0], squadron, touched))
    return [(squadron, touched) for _inches, squadron, touched in sorted(found, key=lambda hit: hit[0])]


def special_rules(army: Army) -> str:
    text = _("Barrage and Scatter: no cover saves, no Hard Target. Vehicles are hit from the rear, at DR -2")
    return f"{text}. {army.rules}" if army.rules else text


def call_in(play: Field, aim: Aim, caller: Squadron | None) -> None:
    """One designator in range calls a strike. An army with no list entered needs none."""
    army = play.state.army(aim.marker.army)
    squadrons = play.state.squadrons_of(army.id)
    if caller:
        play.object_to(why_not_theirs(play, aim, caller))
        spend(play, caller, aim.marker, 1)
    elif any(squadron.on_table and in_range(squadron, aim.marker) for squadron in squadrons):
        play.forbid(_("A strike needs a Nexus Designator to call it. Name its squadron with by=."))
    elif squadrons:
        message = _("{army} has no unused designator in range of {marker} to call the strike.")
        play.forbid(message.format(army=army.name, marker=aim.marker.name))


def why_no_x(army: Army) -> str:
    message = _("The text gives no X for the strikes of {army}. Give x= from its ORBAT.")
    return "" if army.x else message.format(army=army.name)


def artillery_strike(play: Field, aim: Aim, caller: Squadron | None) -> None:
    call_in(play, aim, caller)
    marker, army = aim.marker, play.state.army(aim.marker.army)
    if not army.x:
        raise Refused(why_no_x(army))
    thrown = throw(play, aim)
    centre = aim.point(thrown.side, thrown.distance.total)
    touched = under_template(play.state, centre)
    change(play, marker, spent=True)
    play.update(trace=Trace(aim.at, centre, play.state.house.template))
    play.fields.update(at=list(centre), off_table=not on_table(play.state, centre), attacks=[])
    message = N_("{who} calls the strike on {marker}: {sum}")
    play.announce(message, who=caller or army, marker=marker, sum=thrown.text)
    with play.details():
        if not touched:
            play.announce(
                N_("It falls at {at}, on nobody. {marker} is spent"), at=shown(centre), marker=marker
            )
            return
        play.announce(N_("It FALLS at {at}. {marker} is spent"), Tone.DANGER, at=shown(centre), marker=marker)
        play.announce("{rules}", Tone.DIM, rules=special_rules(army))
        for squadron, models in touched:
            _attack(play, army, squadron, models, power=play.dice.roll(Dice(((army.x, 6),))))


def _attack(play: Field, army: Army, squadron: Squadron, models: tuple[int, ...], power: Rolled) -> None:
    """The sum of the Xd6 is the attack dice against this squadron."""
    bring_in(play, Attack(id=new_id(play), squadron=squadron.id, army=army.id, ad=power.total, models=models))
    play.fields["attacks"].append({"squadron": squadron.name, "ad": power.total, "models": list(models)})
    if squadron.army == army.id:
        message = N_("FRIENDLY {who}, models {models}: {power} AD")
    else:
        message = N_("{who}, models {models}: {power} AD")
    play.announce(message, Tone.WARNING, who=squadron, models=numbers(models), power=power)


def strike_chances(state: State, aim: Aim) -> StrikeChances:
    chances = StrikeChances(dict.fromkeys(SIDES, 0.0), dict.fromkeys(SIDES, 0.0), {})
    for side in SIDES:
        for inches, chance in distances(aim.marker.value):
            touched = [squadron for squadron, _models in under_template(state, aim.point(side, inches))]
            if any(squadron.army != aim.marker.army for squadron in touched):
                chances.foe[side] += chance
            if any(squadron.army == aim.marker.army for squadron in touched):
                chances.friend[side] += chance
            for squadron in touched:
                chances.each.setdefault(squadron.name, dict.fromkeys(SIDES, 0.0))[side] += chance
    return chances
