"""Nexus Designators. Each one, in an activation, either lowers a marker's die or calls its strike."""

from collections import Counter
from math import ceil, dist

from ryf_tui.engine.chances import Spread, added, certain
from ryf_tui.engine.dice import Dice, check_count, show_faces
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.pieces import change
from ryf_tui.engine.wording import figure
from ryf_tui.games.planetfall.field import Field, require_on_table
from ryf_tui.games.planetfall.geometry import HAIR
from ryf_tui.games.planetfall.rules.activations import engage
from ryf_tui.games.planetfall.state import Marker, Squadron

HITS_ON = 4


def throw_hits(play: Field, ad: int, hits_on: int = HITS_ON) -> tuple[int, str]:
    """The hits and their sum. A 6 is two hits and another die."""
    check_count(ad)
    faces = play.dice.roll(Dice(((ad, 6),)), explode=True).faces
    hits = 0
    for face in faces:
        if face == "6!":
            hits += 2
        elif int(face) >= hits_on:
            hits += 1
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
    if not marker.at or squadron.unplotted:
        return 0
    return max(0, dist(squadron.models[number - 1].at, marker.at) - squadron.base / 2)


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
        inches = figure(min(_range(squadron, number, marker) for number in free))
        message = _('{marker} is {inches}" from {who}, whose designators reach {range}".')
        return message.format(
            marker=marker.name, inches=inches, who=squadron.name, range=figure(squadron.range)
        )
    if count > len(reaching):
        message = _("{who} can bring only {count} of its designators to bear.")
        return message.format(who=squadron.name, count=len(reaching))
    return ""


def spend(play: Field, squadron: Squadron, marker: Marker, count: int) -> Squadron:
    require_on_table(squadron)
    squadron = engage(play, squadron)
    play.object_to(_why_short(squadron, marker, count))
    if not play.state.round:
        return squadron
    return change(play, squadron, used=(*squadron.used, *in_range(squadron, marker)[:count]))


def pool_designators(
    play: Field, squadron: Squadron, marker: Marker, count: int | None, ad: int | None
) -> int:
    """Spend some designators, by default all that reach, and give their attack dice.

    `ad` is the total wanted. Where the profile gives no AD, it stands for that of each designator.
    """
    if squadron.designators and not squadron.ad and not ad:
        message = _("The AD of the designators of {who} is not known. Fill in ad=.")
        raise Refused(message.format(who=squadron.name), option="ad")
    each = squadron.ad or ad or 1
    if not count:
        count = ceil(ad / each) if ad else max(1, len(in_range(squadron, marker)))
    total = ad if ad and squadron.ad else count * each
    if total != count * each:
        play.forbid(_("A designator's {ad} AD cannot be split between markers.").format(ad=each))
    spend(play, squadron, marker, count)
    return total


def lower_die(play: Field, marker: Marker, ad: int, by: Squadron | None) -> None:
    _take_hits(play, marker, by, *throw_hits(play, ad))


def count_hits(play: Field, marker: Marker, hits: int, by: Squadron | None, count: int | None) -> None:
    """For dice that were thrown at the table, so that the designators' AD need not be known."""
    if by:
        spend(play, by, marker, count or max(1, len(in_range(by, marker))))
    text = ngettext("{hits} hit at the table", "{hits} hits at the table", hits)
    _take_hits(play, marker, by, hits, text.format(hits=hits))


def _take_hits(play: Field, marker: Marker, by: Squadron | None, hits: int, text: str) -> None:
    """Each takes 1 off the marker's die, down to 1."""
    lowered = change(play, marker, value=max(1, marker.value - hits))
    play.fields.update(value=lowered.value, hits=hits, zeroed=lowered.zeroed, success=hits > 0)
    if by:
        message = N_("{who} designates {marker}: {sum}. Die {before} → {value}")
    else:
        message = N_("Designator on {marker}: {sum}. Die {before} → {value}")
    play.announce(message, who=by, marker=marker, sum=text, before=marker.value, value=lowered.value)
    if lowered.zeroed and not marker.zeroed:
        with play.details():
            play.announce(N_("{marker} is ZEROED, and may re-roll its direction"), Tone.GOOD, marker=marker)
