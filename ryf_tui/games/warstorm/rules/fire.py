"""An attack by counters, through all ten steps."""

from collections.abc import Mapping

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.warstorm.field import Field, Sight, change
from ryf_tui.games.warstorm.hexes import between
from ryf_tui.games.warstorm.rules import losses, volleys
from ryf_tui.games.warstorm.rules.spotting import lie_of, pointed_at, reveal
from ryf_tui.games.warstorm.rules.targets import enemies_by_range, read_target
from ryf_tui.games.warstorm.rules.teams import (
    Attack,
    borrows_ap,
    can_harm,
    candidates,
    declare,
    fitting_fire,
    has_fired,
)
from ryf_tui.games.warstorm.rules.volleys import Volley, marked, step
from ryf_tui.games.warstorm.state import Fire
from ryf_tui.games.warstorm.tables import terrain_label
from ryf_tui.games.warstorm.words import (
    DIST,
    FIRE,
    HEIGHT,
    MOD,
    SHARE,
    TARGET,
    TERRAIN,
    UNITS,
    WITH,
    choice_word,
    hits_text,
    names_of,
)


def _range_and_sight(attack: Attack) -> str:
    ranges = ", ".join(map(str, sorted({firer.far for firer in attack.firers})))
    sightings = [firer.sighting for firer in attack.firers if firer.sighting]
    if attack.fire is Fire.ART:
        return _("Range {ranges}; artillery needs no sight of its target").format(ranges=ranges)
    if not sightings:
        return _("Range {ranges}").format(ranges=ranges)
    closest = min(sightings, key=lambda each: each.limit - each.far)
    return marked(
        _("Range {ranges}; seen up to {limit}").format(ranges=ranges, limit=closest.sum), closest.base
    )


def _aim(play: Field, args: Args) -> tuple[Attack, Volley]:
    """Steps 1 to 4, which need no dice."""
    attack = declare(play, args)
    normal = [firer.factor.power for firer in attack.firers if not firer.is_long]
    long = [firer.factor.power for firer in attack.firers if firer.is_long]
    volley = volleys.prepare(play, args, attack.fire, normal, long, attack.target.terrain)
    borrowed = any(borrows_ap(unit, attack.fire) for unit in attack.units)
    text = _("{fire} fire, with machine guns' AP power: {names}") if borrowed else _("{fire} fire: {names}")
    step(play, 1, text.format(fire=attack.fire.sign, names=names_of(attack.units)))
    step(play, 2, _range_and_sight(attack))
    volleys.show_power(play, volley)
    if volley.column is None:
        play.forbid(_("That is too little power for any column of the fire table."))
    play.fields |= {
        "firers": [unit.name for unit in attack.units],
        "distance": max(f.far for f in attack.firers),
    }
    return attack, volley


def fire(play: Field, args: Args) -> None:
    attack, volley = _aim(play, args)
    hits, whole = volleys.roll_hits(play, volley)
    target = attack.target
    # Artillery may fall on a hex unseen. Any other fire has found someone there.
    reveal(play, [*attack.units, *([] if target.hex and attack.fire is Fire.ART else attack.affected)])
    change(play, *attack.units, fired=play.state.round)
    if not target.hex:
        change(play, *target.units, terrain=target.terrain)
    play.announce(
        N_("{fire} fire by {names} at {target}: {hits}"),
        fire=attack.fire.sign,
        names=names_of(attack.units),
        target=target.label,
        hits=hits_text(hits),
        about=[] if target.hex else target.units,
    )
    with play.details():
        play.announce("{text}", text=whole)
        ask = args.text("share", play.state.house.share) == "ask"
        losses.land(play, hits, attack.affected, play.state.formation_of(attack.units[0]), ask=ask)
    volleys.steps_first(play)


def _show_elimination(play: Field, attack: Attack, chances: Mapping[int, float]) -> None:
    def eliminates(hits: int) -> bool:
        return any(lost == unit.steps for unit, lost in losses.even_shares(hits, attack.affected).items())

    if chances and attack.affected:
        play.fields["eliminate"] = sum(chance for hits, chance in chances.items() if eliminates(hits))
        message = _("{chance} to eliminate a counter, of {names}")
        play.answer(message, chance=percent(play.fields["eliminate"]), names=names_of(attack.affected))


def _odds(play: Field, args: Args) -> None:
    attack, volley = _aim(play, args)
    _show_elimination(play, attack, volleys.show_odds(play, volley))


def _in_the_way(play: Field, attack: Attack) -> list[str]:
    """The text gives no rule for a line of sight, so the GM is shown what lies on it."""
    state, end = play.state, attack.target.hex
    lines = (between(state, unit.hex, end) for unit in attack.units if unit.hex and end)
    crossed = [state.hex_at(name) for name in dict.fromkeys(name for line in lines for name in line)]
    return [
        f"{place.name} {terrain_label(play.content, place.terrain)}" + f" {place.level:+}" * bool(place.level)
        for place in crossed
        if place.terrain != state.ground or place.level
    ]


def _preview(play: Field, args: Args) -> None:
    if not {"units", "target"} <= args.keys():
        return
    attack, volley = _aim(play, args)
    _show_elimination(play, attack, volleys.show_odds_if_known(play, volley))
    if attack.fire is not Fire.ART and (crossed := _in_the_way(play, attack)):
        play.answer(N_("On the line of sight: {hexes}"), Tone.ACCENT, hexes=listed(crossed, 4))
    for reason in attack.left_out[:2]:
        play.answer("{text}", Tone.DIM, text=reason)


def _fill(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    state = sight.state
    units, _named = candidates(state, known.get("units", ""))
    units = [unit for unit in units if any(map(unit.factor, Fire))]
    values: dict[str, str] = {"share": Implied(choice_word(SHARE, state.house.share))}
    if not units:
        return values
    enemies = enemies_by_range(state, units[0])
    fit = (enemy.name for enemy in enemies if any(can_harm(u, fire, enemy) for u in units for fire in Fire))
    target = known.get("target") or pointed_at(sight, units[0]) or next(fit, "")
    try:
        there = read_target(sight, Args(target=target, terrain=state.ground)).units
    except Refused:
        there = []
    fitting = fitting_fire(units, there)
    chosen = next((each for each in Fire if each.value == known.get("type", "").lower()), fitting)
    able = [u for u in units if not has_fired(state, u) and any(can_harm(u, chosen, foe) for foe in there)]
    values |= {"target": target, "type": Implied(fitting.value)}
    return values | lie_of(sight, able or units, target)


COMMANDS = (
    Command(
        "fire",
        "fuego",
        N_("Fire"),
        N_("Fire counters at a hex. Name a formation for all in it who can join the fire team."),
        (
            UNITS,
            TARGET,
            FIRE,
            DIST,
            TERRAIN,
            HEIGHT,
            MOD,
            WITH,
            SHARE,
            Param("spotted", N_("Already spotted"), Kind.FLAG, es="localizado"),
        ),
        fire,
        key="f",
        aliases=("attack", "disparar"),
        rolls=True,
        footer=True,
        odds=_odds,
        preview=_preview,
        fill=_fill,
    ),
)
