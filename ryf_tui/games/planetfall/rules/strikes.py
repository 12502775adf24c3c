"""Calling an artillery strike: where the template falls, and the attack dice for each squadron under it."""

from collections import defaultdict
from math import dist

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.dice import Dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Field, Known, Sight, change, find_marker, find_squadron, new_id
from ryf_tui.games.planetfall.geometry import HAIR, on_table, shown
from ryf_tui.games.planetfall.rules import scatter
from ryf_tui.games.planetfall.rules.designators import in_range, pointed_marker, spend, spotter
from ryf_tui.games.planetfall.rules.drops import why_not_theirs
from ryf_tui.games.planetfall.rules.scatter import Aim, exact
from ryf_tui.games.planetfall.state import Army, Attack, Point, Squadron, State, Trace
from ryf_tui.games.planetfall.words import BY, MARKER, SIDES, X, numbers, word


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


def _lay(play: Field, args: Args) -> tuple[Aim, Army, Squadron | None]:
    aim = scatter.take_aim(play, find_marker(play.state, args.text("marker")), "artillery", args)
    army = play.state.army(aim.marker.army)
    if "x" in args:
        army = change(play, army, x=args["x"])
    if "by" not in args:
        squadrons = play.state.squadrons_of(army.id)
        if squadrons and not any(each.on_table and in_range(each, aim.marker) for each in squadrons):
            message = _("{army} has no unused designator in range of {marker} to call the strike.")
            play.forbid(message.format(army=army.name, marker=aim.marker.name))
        elif squadrons:
            play.forbid(_("A strike needs a Nexus Designator to call it. Name its squadron with by=."))
        return aim, army, None
    caller = find_squadron(play.state, args["by"])
    play.object_to(why_not_theirs(play, aim, caller))
    return aim, army, spend(play, caller, aim.marker, 1)


def _no_x(army: Army) -> str:
    return _("The text gives no X for the strikes of {army}. Give x= from its ORBAT.").format(army=army.name)


def strike(play: Field, args: Args) -> None:
    aim, army, caller = _lay(play, args)
    if not army.x:
        raise Refused(_no_x(army))
    thrown = scatter.throw(play, aim)
    centre = aim.point(thrown.side, thrown.distance.total)
    touched = under_template(play.state, centre)
    change(play, aim.marker, spent=True)
    play.update(trace=Trace(aim.at, centre, play.state.house.template))
    play.fields.update(at=list(centre), off_table=not on_table(play.state, centre), attacks=[])
    play.announce(
        N_("{who} calls the strike on {marker}: {sum}"),
        who=caller or army,
        marker=aim.marker,
        sum=thrown.text,
    )
    with play.details():
        message = (
            _("It FALLS at {at}. {marker} is spent")
            if touched
            else _("It falls at {at}, on nobody. {marker} is spent")
        )
        play.announce(message, Tone.DANGER if touched else Tone.NORMAL, at=shown(centre), marker=aim.marker)
        if touched:
            play.announce("{rules}", Tone.DIM, rules=special_rules(army))
        for squadron, models in touched:
            power = play.dice.roll(Dice(((army.x, 6),)))
            attack = Attack(
                id=new_id(play), squadron=squadron.id, army=army.id, ad=power.total, models=models
            )
            play.update(attacks=(*play.state.attacks, attack))
            play.fields["attacks"].append(
                {"squadron": squadron.name, "ad": attack.ad, "models": list(models)}
            )
            friendly = _("FRIENDLY {who}, models {models}: {power} AD")
            play.announce(
                friendly if squadron.army == army.id else N_("{who}, models {models}: {power} AD"),
                Tone.WARNING,
                who=squadron,
                models=numbers(models),
                power=power,
            )


class _Chances:
    """By side of the marker: of touching an enemy, a friend, and each squadron."""

    def __init__(self, state: State, aim: Aim) -> None:
        self.foe = dict.fromkeys(SIDES, 0.0)
        self.friend = dict.fromkeys(SIDES, 0.0)
        self.each: dict[str, dict[str, float]] = defaultdict(lambda: dict.fromkeys(SIDES, 0.0))
        for side in SIDES:
            for inches, chance in scatter.distances(aim.marker.value):
                touched = [squadron for squadron, _models in under_template(state, aim.point(side, inches))]
                self.foe[side] += chance * any(s.army != aim.marker.army for s in touched)
                self.friend[side] += chance * any(s.army == aim.marker.army for s in touched)
                for squadron in touched:
                    self.each[squadron.name][side] += chance


def _odds(play: Field, args: Args) -> None:
    aim, army, _caller = _lay(play, args)
    chances = _Chances(play.state, aim)
    foe, friend = aim.overall(chances.foe), aim.overall(chances.friend)
    off = aim.overall(scatter.centre_off(play.state, aim))
    each = {name: aim.overall(by_side) for name, by_side in chances.each.items()}
    play.fields.update(chance=foe, friendly=friend, off_table=off, squadrons=each)
    play.answer(
        N_("Off the table {off}   hits an enemy {foe}   hits a friend {friend}"),
        Tone.WARNING if friend else Tone.STRONG,
        off=exact(off),
        foe=exact(foe),
        friend=exact(friend),
    )
    likeliest = [f"{name} {exact(each[name])}" for name in sorted(each, key=lambda name: -each[name])]
    play.answer(
        N_('Scatter {value}d6", template {template}": {who}'),
        value=aim.marker.value,
        template=figure(play.state.house.template),
        who=listed(likeliest, 4) or _("nobody in reach"),
    )
    if not army.x:
        play.forbid(_no_x(army))


def _fill(sight: Sight, known: Known) -> Known:
    state = sight.state
    marker = pointed_marker(sight, known.get("marker"))
    if not marker or (marker.kind != "artillery" and "marker" not in known):
        loaded = [m for m in state.markers if m.kind == "artillery" and not m.spent]
        if likely := spotter(sight, known, None):
            loaded.sort(key=lambda m: (m.army != likely.army, not in_range(likely, m), m.value))
        marker = next(iter(loaded), None)
    if not marker:
        return {}
    caller = spotter(sight, known, marker)
    values = {"marker": marker.name, "by": caller.name if caller else "", "side": Implied(word(SIDES, "N"))}
    if marker.at and marker.zeroed:
        chances = _Chances(state, Aim(marker, marker.at))
        values["avoid"] = scatter.worth_avoiding(
            marker, {s: chances.foe[s] - chances.friend[s] for s in SIDES}
        )
    return values | {"x": Implied(state.army(marker.army).x or "")}


COMMANDS = (
    Command(
        "strike",
        "bombardear",
        N_("Strike"),
        N_("Use a designator to call an artillery marker's strike. The marker is spent."),
        (MARKER, BY, scatter.SIDE, X, scatter.AVOID, scatter.REROLL),
        strike,
        key="b",
        rolls=True,
        odds=_odds,
        fill=_fill,
        footer=True,
    ),
)
