"""Between evenings: new ammunition, promotions, and the story so far."""

from collections.abc import Iterable, Mapping, Sequence

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, quote
from ryf_tui.engine.params import Args
from ryf_tui.engine.pieces import now
from ryf_tui.engine.play import Offer
from ryf_tui.engine.stock import UNITS
from ryf_tui.games.ryf1942.commands.selecting import select_pieces
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.characters.traits import rank_bonus, rank_earned
from ryf_tui.games.ryf1942.rules.combat import supplies
from ryf_tui.games.ryf1942.state import Casualty, Condition, State, Unit
from ryf_tui.games.ryf1942.words import condition_word

_MOST_READ_OUT = 8


def resupply(play: Field, args: Args) -> None:
    named = select_pieces(play.state, args.text("units"))
    if not (pieces := [one for one in named if not (one.dead if isinstance(one, Unit) else one.destroyed)]):
        message = _("{names}: the dead and the destroyed take no supplies.")
        raise Refused(message.format(names=listed([piece.name for piece in named], 3)))
    supplies.resupply(play, pieces)
    play.note(N_("Resupplied: {names}"), Tone.GOOD, names=listed([piece.name for piece in pieces]))


def _fill_resupply(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """After a fight it is the whole party that draws stores."""
    party = [] if sight.state.round else [unit.name for unit in sight.state.characters if not unit.dead]
    return {"units": ",".join(party)}


def note_promotions(play: Field, before: Iterable[Unit]) -> None:
    """Say whose new points reach a higher rank. Giving it is left to the GM."""
    for was in before:
        unit = now(play, was)
        if unit.merit <= was.merit:
            continue
        if (rank := rank_earned(play, unit.side, unit.merit)).points > rank_bonus(play, unit):
            line = f"set {quote(unit.name)} rank={quote(rank.name)}"
            message = N_("{who} has the points for {rank}. To promote: {line}")
            play.note(message, Tone.GOOD, who=unit, rank=rank, line=line)
            play.offers.append(
                Offer(_("Promote {who} to {rank}").format(who=unit.name, rank=rank.label), line)
            )


def _hurt(unit: Unit) -> str:
    state = "" if unit.condition is Condition.OK else f", {condition_word(unit.condition).lower()}"
    return f"{unit.name} ({unit.hp}/{unit.max_hp}{state})"


def _is_ours(known: Unit | Casualty) -> bool:
    """The table knows the side only of its own."""
    return known.pc or bool(known.side)


def _story(known: State) -> dict[str, tuple[str, Sequence[str]]]:
    """Each part by its JSON field, with its sentence."""
    own = [unit for unit in known.units if _is_ours(unit)]
    foes = [unit for unit in known.units if not _is_ours(unit)]
    gone = [line for line in known.removed if line.status is Condition.DEAD]
    fallen = [unit.name for unit in own if unit.dead] + [line.name for line in gone if line.pc]
    down = [unit.name for unit in foes if unit.hp <= 0]
    if not known.mission:
        # Those who were taken off the table may be of an earlier mission, if there has been one.
        fallen += [line.name for line in gone if _is_ours(line) and not line.pc]
        down += [line.name for line in gone if not _is_ours(line)]
    return {
        "hurt": (N_("Hurt: {names}."), [_hurt(u) for u in own if u.hp < u.max_hp and not u.dead]),
        "fallen": (N_("Fallen: {names}."), fallen),
        "enemies_down": (N_("Enemies down: {names}."), down),
        "captured": (N_("Taken prisoner: {names}."), [unit.name for unit in known.units if unit.captured]),
        "wrecked": (N_("Wrecked: {names}."), [one.name for one in known.vehicles if one.destroyed]),
        "met": (N_("Achieved: {names}."), [one.name for one in known.objectives if one.done]),
        "open": (N_("Still to do: {names}."), [one.name for one in known.objectives if not one.done]),
    }


def recap(play: Field, args: Args) -> None:
    """It is worded from what the whole table knows, so it can be read aloud."""
    known: State = play.table_knows(play)
    play.answer("{title}", Tone.STRONG, title=known.mission or _("The story so far"))
    story = _story(known)
    if not (story["hurt"][1] or story["fallen"][1]):
        play.answer(N_("None of ours is hurt."))
    for field, (sentence, names) in story.items():
        play.fields[field] = list(names)
        if names:
            play.answer(sentence, names=listed(names, _MOST_READ_OUT))


COMMANDS = (
    Command(
        "resupply",
        "reabastecer",
        N_("Resupply"),
        N_("Fill the weapons of units or vehicles, and bring spares and grenades back to what was issued."),
        (UNITS._replace(vocabulary="targets"),),
        resupply,
        fill=_fill_resupply,
        newer=True,
    ),
    Command(
        "recap",
        "resumen",
        N_("Recap"),
        N_("Who is hurt, who fell and which objectives were met, to read aloud. It tells no secret."),
        run=recap,
        instant=True,
        newer=True,
    ),
)
