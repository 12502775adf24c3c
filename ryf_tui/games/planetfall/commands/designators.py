"""`designate`: firing Nexus Designators at a marker."""

from ryf_tui.engine import limits
from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.unused import warn_unused
from ryf_tui.games.planetfall.commands.binding import find_marker, find_squadron
from ryf_tui.games.planetfall.commands.form_defaults import Known, pointed_marker, spotter
from ryf_tui.games.planetfall.commands.params import BY, HITS, MARKER
from ryf_tui.games.planetfall.field import Field, Sight
from ryf_tui.games.planetfall.rules.designators import (
    count_hits,
    hit_chances,
    in_range,
    lower_die,
    pool_designators,
)
from ryf_tui.games.planetfall.rules.scatter import exact, why_spent
from ryf_tui.games.planetfall.state import Marker, Squadron

_AD = Param("ad", N_("Attack dice"), Kind.WHOLE, es="ad", low=1, high=limits.DICE)


def _lay(play: Field, args: Args) -> tuple[Marker, int, Squadron | None]:
    marker = find_marker(play.state, args.text("marker"))
    play.object_to(why_spent(marker))
    if "by" in args:
        squadron = find_squadron(play.state, args["by"])
        return marker, pool_designators(play, squadron, marker, args.get("count"), args.get("ad")), squadron
    if "ad" not in args:
        raise Refused(_("Nobody with a designator is named. Fill in by=, or else ad=."), option="by")
    return marker, args.whole("ad") * args.whole("count", 1), None


def designate(play: Field, args: Args) -> None:
    if "hits" not in args:
        lower_die(play, *_lay(play, args))
        return
    marker = find_marker(play.state, args.text("marker"))
    play.object_to(why_spent(marker))
    warn_unused(play, args, _AD)
    by = find_squadron(play.state, args["by"]) if "by" in args else None
    count_hits(play, marker, args["hits"], by, args.get("count"))


def _preview(play: Field, args: Args) -> None:
    if "marker" not in args:
        return
    _odds(play, args)
    marker = find_marker(play.state, args.text("marker"))
    by = find_squadron(play.state, args["by"]) if "by" in args else None
    if by and marker.kind == "artillery" and marker.army == by.army and not in_range(by, marker):
        play.answer(N_("{who} keeps no designator to call the strike in this activation"), Tone.DIM, who=by)


def _odds(play: Field, args: Args) -> None:
    if "hits" in args:
        designate(play, args)
        play.fields = {"chance": float(play.fields["success"]), "zeroed": float(play.fields["zeroed"])}
        marker = find_marker(play.state, args.text("marker"))
        play.answer(N_("Die afterwards  {chances}"), Tone.STRONG, chances=marker.value)
        return
    marker, ad, _squadron = _lay(play, args)
    if marker.zeroed:
        play.fields.update(chance=0.0, zeroed=1.0)
        play.answer(N_("{marker} is already zeroed"), Tone.WARNING, marker=marker)
        return
    chances = hit_chances(ad, marker.value - 1)
    play.fields.update(chance=1 - chances[0], zeroed=chances[-1])
    message = N_("{ad} AD: lowers the die {chance}, zeroes it {zeroed}")
    play.answer(message, Tone.STRONG, ad=ad, chance=exact(1 - chances[0]), zeroed=exact(chances[-1]))
    ends = "   ".join(f"{marker.value - hits}: {percent(chance)}" for hits, chance in enumerate(chances))
    play.answer(N_("Die afterwards  {chances}"), chances=ends)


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
            _AD,
            HITS,
        ),
        designate,
        key="t",
        rolls=True,
        odds=_odds,
        preview=_preview,
        fill=_fill,
        footer=True,
    ),
)
