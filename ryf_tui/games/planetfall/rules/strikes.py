"""Calling an artillery strike: where the template falls, and the attack dice for each squadron under it."""

from collections.abc import Mapping, Sequence
from math import dist
from typing import NamedTuple

from ryf_tui.engine.dice import Dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import bring_in, change, new_id, take_out
from ryf_tui.engine.records import replace
from ryf_tui.games.planetfall.field import Field
from ryf_tui.games.planetfall.geometry import HAIR, on_table, shown
from ryf_tui.games.planetfall.rules.designators import in_range, spend
from ryf_tui.games.planetfall.rules.scatter import Aim, distances, throw, why_not_theirs
from ryf_tui.games.planetfall.state import Army, Attack, Point, Squadron, State, Strike, Trace
from ryf_tui.games.planetfall.words import SIDES, numbers, reading

Touched = Sequence[tuple[Squadron, tuple[int, ...]]]
"""Squadrons, each with its models that a template touches, nearest first."""


class StrikeChances(NamedTuple):
    """By side of the marker: of touching an enemy, a friend, and each squadron by its name."""

    foe: dict[str, float]
    friend: dict[str, float]
    each: dict[str, dict[str, float]]

    @property
    def worth(self) -> dict[str, float]:
        return {side: self.foe[side] - self.friend[side] for side in SIDES}


def under_template(state: State, centre: Point) -> list[tuple[Squadron, tuple[int, ...]]]:
    """Each squadron that it touches, friend or foe, with the models touched. Both are nearest first."""
    found = []
    for squadron in state.squadrons:
        if squadron.plotted:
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
        play.forbid(_("A strike needs a Nexus Designator to call it. Fill in by=."))
    elif squadrons:
        message = _("{army} has no unused designator in range of {marker} to call the strike.")
        play.forbid(message.format(army=army.name, marker=aim.marker.name))


def why_no_x(army: Army) -> str:
    message = _("The text gives no X for the strikes of {army}. Fill in x= from its ORBAT.")
    return "" if army.x else message.format(army=army.name)


def declare_strike(play: Field, aim: Aim, caller: Squadron | None) -> None:
    """All that comes before the dice."""
    call_in(play, aim, caller)
    if reason := why_no_x(play.state.army(aim.marker.army)):
        raise Refused(reason, option="x")
    if (last := play.state.strike) and not last.listed:
        play.caution(_("Nobody was named under the strike on {marker}.").format(marker=last.marker))


def bring_down(play: Field, aim: Aim, caller: Squadron | None) -> None:
    marker, army = change(play, aim.marker, spent=True), play.state.army(aim.marker.army)
    thrown = throw(play, aim)
    strike = Strike(army=army.id, marker=marker.name, side=thrown.side, inches=thrown.distance.total)
    message = N_("{who} calls the strike on {marker}: {sum}")
    play.announce(message, who=caller or army, marker=marker, sum=thrown.text)
    with play.details():
        if play.state.house.tape:
            play.update(trace=None, strike=strike)
            play.fields.update(at=None, off_table=None, attacks=[])
            message = N_("MEASURE {reading}, and centre the template there. {marker} is spent")
            where = reading(strike.side, strike.inches, marker.name)
            play.announce(message, Tone.STRONG, reading=where, marker=marker)
        else:
            _fall_on_map(play, aim, strike)


def _fall_on_map(play: Field, aim: Aim, strike: Strike) -> None:
    centre, marker = aim.point(strike.side, strike.inches), aim.marker
    touched = under_template(play.state, centre)
    play.update(trace=Trace(aim.at, centre, play.state.house.template))
    play.fields.update(at=list(centre), off_table=not on_table(play.state, centre))
    if touched:
        play.announce(N_("It FALLS at {at}. {marker} is spent"), Tone.DANGER, at=shown(centre), marker=marker)
    else:
        play.announce(N_("It falls at {at}, on nobody. {marker} is spent"), at=shown(centre), marker=marker)
    _attack_all(play, replace(strike, centre=centre), touched, {})


def last_strike(state: State) -> Strike:
    if not state.strike:
        raise Refused(_("No strike has been called. Press b to call one."))
    return state.strike


def open_attacks(state: State, strike: Strike) -> dict[int, Attack]:
    """Its attacks that are still to be resolved, by squadron."""
    return {
        attack.squadron: attack for attack in state.attacks if (attack.squadron, attack.id) in strike.caught
    }


def overrule_template(play: Field, touched: Touched, *, throw_anew: bool = False) -> None:
    """The umpire's list stands for the last strike's. Whoever was on both keeps the attack dice already thrown."""
    strike = last_strike(play.state)
    waiting = open_attacks(play.state, strike)
    done = tuple(pair for pair in strike.caught if pair[0] not in waiting)
    settled = {squadron for squadron, _attack in done}
    for squadron in play.state.squadrons:
        if squadron.id in settled:
            play.caution(_("The attack on {who} has been resolved, and stands.").format(who=squadron.name))
    take_out(play, *waiting.values())
    message = N_("Under the strike on {marker}: {who}")
    squadrons = [squadron for squadron, _models in touched]
    who = listed([squadron.name for squadron in squadrons]) or _("nobody")
    play.announce(message, Tone.STRONG, marker=strike.marker, who=who, about=squadrons)
    fresh = [(squadron, models) for squadron, models in touched if squadron.id not in settled]
    with play.details():
        _attack_all(play, replace(strike, caught=done), fresh, {} if throw_anew else waiting)


def _attack_all(play: Field, strike: Strike, touched: Touched, thrown: Mapping[int, Attack]) -> None:
    """The sum of the Xd6 is the attack dice against each squadron."""
    army, caught = play.state.army(strike.army), list(strike.caught)
    play.fields["attacks"] = []
    if touched:
        play.announce("{rules}", Tone.DIM, rules=special_rules(army))
    for squadron, models in touched:
        if not army.x:
            raise Refused(why_no_x(army))
        if squadron.id in thrown:
            ad, power = thrown[squadron.id].ad, str(thrown[squadron.id].ad)
        else:
            rolled = play.dice.roll(Dice(((army.x, 6),)))
            ad, power = rolled.total, str(rolled)
        attack = Attack(id=new_id(play), squadron=squadron.id, army=army.id, ad=ad, models=models)
        bring_in(play, attack)
        caught.append((squadron.id, attack.id))
        play.fields["attacks"].append({"squadron": squadron.name, "ad": ad, "models": list(models)})
        message = N_("{who}, models {models}: {power} AD")
        if squadron.army == army.id:
            message = N_("FRIENDLY {who}, models {models}: {power} AD")
        play.announce(message, Tone.WARNING, who=squadron, models=numbers(models), power=power)
    play.update(strike=replace(strike, listed=True, caught=tuple(caught)))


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
