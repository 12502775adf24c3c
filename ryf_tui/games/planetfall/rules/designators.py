"""Nexus Designators. Each one, in an activation, either lowers a marker's die or calls its strike."""

from collections import Counter
from math import dist

from ryf_tui.engine import limits
from ryf_tui.engine.chances import Spread, added, certain, percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.dice import Dice, check_count, show_faces
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import (
    Field,
    Known,
    Sight,
    change,
    chosen,
    find_marker,
    find_squadron,
    selected,
    standing,
)
from ryf_tui.games.planetfall.geometry import HAIR, read_point
from ryf_tui.games.planetfall.rules.activations import engage
from ryf_tui.games.planetfall.rules.scatter import exact, why_spent
from ryf_tui.games.planetfall.state import Marker, Squadron
from ryf_tui.games.planetfall.words import BY, MARKER

HITS_ON = 4


def throw_hits(play: Field, ad: int, hits_on: int = HITS_ON) -> tuple[int, str]:
    """The hits and their sum. A 6 is two hits and another die."""
    check_count(ad)
    faces = play.dice.roll(Dice(((ad, 6),)), explode=True).faces
    hits = sum(2 if face == "6!" else int(face) >= hits_on for face in faces)
    text = ngettext("{ad} AD ({faces}) = {hits} hit", "{ad} AD ({faces}) = {hits} hits", hits)
    return hits, text.format(ad=ad, faces=show_faces(faces), hits=hits)


def hit_chances(ad: int, cap: int, hits_on: int = HITS_ON) -> Spread:
    """The chance of each number of hits. The last entry is `cap` or more."""
    check_count(ad)
    one = [(hits_on - 1) / 6, (6 - hits_on) / 6]
    while len(one) < cap:
        one.append(one[-2] / 6)
    die = [*one[:cap], max(0.0, 1 - sum(one[:cap]))]
    total = certain(0, cap)
    for _die in range(ad):
        total = added(total, die)
    return total


def unused(squadron: Squadron) -> list[int]:
    """A model's number for each designator that it may still use."""
    carried = Counter(dict.fromkeys(squadron.living, squadron.designators))
    return list((carried - Counter(squadron.used)).elements())


def _range(squadron: Squadron, number: int, marker: Marker) -> float:
    return max(0, dist(squadron.models[number - 1].at, marker.at) - squadron.base / 2) if marker.at else 0


def in_range(squadron: Squadron, marker: Marker) -> list[int]:
    """The unused designators that reach the marker, nearest first. None needs a line of sight."""
    nearest = sorted(unused(squadron), key=lambda number: _range(squadron, number, marker))
    return [n for n in nearest if not squadron.range or _range(squadron, n, marker) <= squadron.range + HAIR]


def _why_short(squadron: Squadron, marker: Marker, count: int) -> str:
    free, reaching = unused(squadron), in_range(squadron, marker)
    if not squadron.designators:
        return _("{who} has no Nexus Designator.").format(who=squadron.name)
    if not free:
        message = _("{who} has used every designator. Each lowers a die or calls a strike, never both.")
        return message.format(who=squadron.name)
    if not reaching:
        nearest = min(_range(squadron, number, marker) for number in free)
        return _('{marker} is {inches}" from {who}, whose designators reach {range}".').format(
            marker=marker.name, inches=figure(nearest), who=squadron.name, range=figure(squadron.range)
        )
    message = _("{who} can bring only {count} of its designators to bear.")
    return message.format(who=squadron.name, count=len(reaching)) * (count > len(reaching))


def spend(play: Field, squadron: Squadron, marker: Marker, count: int) -> Squadron:
    standing(squadron)
    squadron = engage(play, squadron)
    play.object_to(_why_short(squadron, marker, count))
    if not play.state.round:
        return squadron
    return change(play, squadron, used=(*squadron.used, *in_range(squadron, marker)[:count]))


def _lay(play: Field, args: Args) -> tuple[Marker, Squadron | None, int]:
    marker = find_marker(play.state, args.text("marker"))
    play.object_to(why_spent(marker))
    if "by" not in args:
        if "ad" not in args:
            raise Refused(_("Name the squadron with by=, or give the attack dice with ad=."))
        return marker, None, args.whole("ad") * args.whole("count", 1)
    squadron = find_squadron(play.state, args["by"])
    if squadron.designators and not squadron.ad and "ad" not in args:
        raise Refused(
            _("The AD of the designators of {who} is not known. Give ad=.").format(who=squadron.name)
        )
    each = squadron.ad or args.whole("ad", 1)
    whole_weapons = -(-args["ad"] // each) if "ad" in args else len(in_range(squadron, marker))
    count = args.whole("count", max(1, whole_weapons))
    ad = args.whole("ad", count * each) if squadron.ad else count * each
    if ad != count * each:
        play.forbid(_("A designator's {ad} AD cannot be split between markers.").format(ad=each))
    return marker, spend(play, squadron, marker, count), ad


def designate(play: Field, args: Args) -> None:
    before, squadron, ad = _lay(play, args)
    hits, text = throw_hits(play, ad)
    marker = change(play, before, value=max(1, before.value - hits))
    play.fields.update(value=marker.value, hits=hits, zeroed=marker.zeroed, success=hits > 0)
    message = _("{who} designates {marker}: {sum}. Die {before} → {value}")
    play.announce(
        message if squadron else N_("Designator on {marker}: {sum}. Die {before} → {value}"),
        who=squadron,
        marker=marker,
        sum=text,
        before=before.value,
        value=marker.value,
    )
    if marker.zeroed and not before.zeroed:
        with play.details():
            play.announce(N_("{marker} is ZEROED, and may re-roll its direction"), Tone.GOOD, marker=marker)


def _odds(play: Field, args: Args) -> None:
    marker, _squadron, ad = _lay(play, args)
    if marker.zeroed:
        play.fields.update(chance=0.0, zeroed=1.0)
        play.answer(N_("{marker} is already zeroed"), Tone.WARNING, marker=marker)
        return
    chances = hit_chances(ad, marker.value - 1)
    play.fields.update(chance=1 - chances[0], zeroed=chances[-1])
    message = _("{ad} AD: lowers the die {chance}, zeroes it {zeroed}")
    play.answer(message, Tone.STRONG, ad=ad, chance=exact(1 - chances[0]), zeroed=exact(chances[-1]))
    ends = "   ".join(f"{marker.value - hits}: {percent(chance)}" for hits, chance in enumerate(chances))
    play.answer(N_("Die afterwards  {chances}"), chances=ends)


def pointed_marker(sight: Sight, typed: str | None) -> Marker | None:
    """For a form: the marker that was typed, or is under the map's cursor, or is selected."""
    state = sight.state
    if typed:
        return find_marker(state, typed)
    if sight.look.square:
        here = read_point(state, sight.look.square)
        near = [(dist(m.at, here), m.id, m) for m in state.markers if m.at and not m.spent]
        if near and min(near)[0] <= state.scale * 0.71:
            return min(near)[2]
    piece = selected(sight)
    return piece if isinstance(piece, Marker) else None


def spotter(sight: Sight, known: Known, marker: Marker | None) -> Squadron | None:
    """For a form: who would best use a designator now."""
    state = sight.state
    able = [
        s for s in state.squadrons if s.on_table and unused(s) and (not s.activated or s.id == state.active)
    ]
    able = [s for s in able if not marker or (s.army == marker.army and in_range(s, marker))]
    return chosen(
        sight, known.get("by"), sorted(able, key=lambda s: (s.id != state.active, s.army != state.turn))
    )


def _fill(sight: Sight, known: Known) -> Known:
    marker = pointed_marker(sight, known.get("marker"))
    squadron = spotter(sight, known, marker)
    own = [m for m in sight.state.markers if not m.spent and (not squadron or m.army == squadron.army)]
    own.sort(key=lambda m: (bool(squadron and not in_range(squadron, m)), m.zeroed))
    marker = marker or next(iter(own), None)
    values = {"marker": marker.name if marker else "", "by": squadron.name if squadron else ""}
    if squadron and marker and "ad" not in known:
        count = known.get("count") or str(len(in_range(squadron, marker)))
        values |= {"count": Implied(count), "ad": Implied(f"{count} x {squadron.ad}")}
    return values


COMMANDS = (
    Command(
        "designate",
        "designar",
        N_("Designate"),
        N_("Fire Nexus Designators at a marker. Each hit lowers its die by 1."),
        (
            MARKER,
            BY,
            Param("count", N_("Designators"), Kind.WHOLE, es="cantidad", low=1, high=limits.DICE),
            Param("ad", N_("Attack dice"), Kind.WHOLE, es="ad", low=1, high=limits.DICE),
        ),
        designate,
        key="t",
        rolls=True,
        odds=_odds,
        fill=_fill,
        footer=True,
    ),
)
