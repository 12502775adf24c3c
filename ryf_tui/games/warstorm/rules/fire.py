"""An attack by counters, through all ten steps."""

from collections.abc import Iterable, Mapping

from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change_all, now
from ryf_tui.engine.tags import tag_terms
from ryf_tui.engine.wording import Words, phrase
from ryf_tui.games.warstorm.field import Field
from ryf_tui.games.warstorm.rules.concealment import reveal
from ryf_tui.games.warstorm.rules.losses import even_shares, land
from ryf_tui.games.warstorm.rules.teams import Attack, borrows_ap
from ryf_tui.games.warstorm.rules.volleys import Volley, look_up_volley, marked, roll_volley, show_power, step
from ryf_tui.games.warstorm.state import Fire
from ryf_tui.games.warstorm.tables import Found, Source
from ryf_tui.games.warstorm.words import hits_text, names_of


def _range_and_sight(attack: Attack) -> str:
    ranges = ", ".join(map(str, sorted({firer.far for firer in attack.firers})))
    sightings = [firer.sighting for firer in attack.firers if firer.sighting]
    if attack.fire is Fire.ART:
        return _("Range {ranges}; artillery needs no sight of its target").format(ranges=ranges)
    if not sightings:
        return _("Range {ranges}").format(ranges=ranges)
    closest = min(sightings, key=lambda each: each.limit - each.far)
    text = _("Range {ranges}; seen up to {limit}").format(ranges=ranges, limit=closest.sum)
    return marked(text, closest.base)


def aim(play: Field, attack: Attack, mod: int = 0, modifier_rows: Iterable[str] = ()) -> Volley:
    """Steps 1 to 4, which need no dice."""
    normal = [firer.factor.power for firer in attack.firers if not firer.is_long]
    long = [firer.factor.power for firer in attack.firers if firer.is_long]
    volley = look_up_volley(play, attack.fire, normal, long, attack.target.terrain, mod, modifier_rows)
    tags = [(name, Found(value, Source.OWN)) for name, value in tag_terms(play.state, *attack.units)]
    volley = volley._replace(modifiers=[*volley.modifiers, *tags])
    borrowed = any(borrows_ap(unit, attack.fire) for unit in attack.units)
    text = N_("{fire} fire, with machine guns' AP power: {names}") if borrowed else N_("{fire} fire: {names}")
    step(play, 1, phrase(text, fire=attack.fire.sign, names=Words(names_of, attack.units)))
    step(play, 2, Words(_range_and_sight, attack))
    show_power(play, volley)
    if volley.column is None:
        play.forbid(_("That is too little power for any column of the fire table."))
    play.fields["firers"] = [unit.name for unit in attack.units]
    play.fields["distance"] = max(firer.far for firer in attack.firers)
    return volley


def resolve_attack(play: Field, attack: Attack, volley: Volley, *, ask: bool) -> None:
    """Steps 5 to 10. With `ask`, the hits wait for the GM to share them out."""
    hits, whole = roll_volley(play, volley)
    target = attack.target
    # Artillery may fall on a hex unseen. Any other fire has found someone there.
    found = [] if target.hex and attack.fire is Fire.ART else attack.affected
    reveal(play, [*attack.units, *found])
    change_all(play, attack.units, fired=play.state.round)
    if not target.hex:
        change_all(play, target.units, terrain=target.terrain)
    _report(play, attack, hits)
    with play.details():
        play.announce("{text}", text=whole)
        land(play, hits, attack.affected, play.state.formation_of(attack.units[0]), ask=ask)


def _report(play: Field, attack: Attack, hits: int) -> None:
    target, message = attack.target, N_("{fire} fire by {names} at {target}: {hits}")
    facts = {"fire": attack.fire.sign, "names": Words(names_of, attack.units), "hits": Words(hits_text, hits)}
    if target.hex:
        play.announce(message, target=target.hex, **facts)
        return
    # Off the map a target goes by its counters' names, and some of them may still be hidden.
    in_view = [unit for unit in target.units if not now(play, unit).hidden]
    seen = phrase(message, target=Words(names_of, in_view), **facts)
    outline = "{seen}" if in_view else ""
    play.say(message, outline=outline, seen=seen, target=target.label, about=target.units, **facts)


def chance_to_eliminate(attack: Attack, chances: Mapping[int, float]) -> float:
    """`chances` gives that of each number of hits, which are taken to be shared evenly."""

    def eliminates(hits: int) -> bool:
        return any(lost == unit.steps for unit, lost in even_shares(hits, attack.affected).items())

    return sum(chance for hits, chance in chances.items() if eliminates(hits))
