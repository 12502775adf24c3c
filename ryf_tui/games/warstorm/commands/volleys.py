"""`volley`, and what it shares with `fire`: typed modifiers, the odds, and the order of the reply."""

from collections.abc import Mapping, Sequence

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied, Rule
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Audience, Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.warstorm.commands.params import FIRE, MOD, TERRAIN, WITH
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.rules.volleys import Volley, look_up_volley, marked, resolve_volley, show_power
from ryf_tui.games.warstorm.state import MOST, Chart, Fire
from ryf_tui.games.warstorm.tables import NATURAL_ROLLS, Missing, Tables, terrain_label


def steps_first(play: Field) -> None:
    """Gather the steps into one list, above the log's own lines."""
    steps = [event._replace(detail=False) for event in play.events if event.audience is Audience.CALLER]
    play.events[:] = steps + [event for event in play.events if event.audience is not Audience.CALLER]


def modifier_rows(play: Field, args: Args) -> list[str]:
    return [Tables(play).row_named(Chart.MODIFIER, typed) for typed in split_list(args.text("with"))]


def prepare(
    play: Field, args: Args, fire: Fire, normal: Sequence[int], long: Sequence[int], terrain: str
) -> Volley:
    return look_up_volley(play, fire, normal, long, terrain, args.whole("mod"), modifier_rows(play, args))


def show_odds(play: Field, volley: Volley) -> dict[int, float]:
    chances = volley.chances()
    play.fields["chance"] = sum(chance for hits, chance in chances.items() if hits)
    play.fields["hit_chances"] = {str(hits): chance for hits, chance in chances.items()}
    message = _("{chance} to hit, against defence {defence}. Hits {spread}").format(
        chance=percent(play.fields["chance"]),
        defence=volley.defence.value,
        spread="  ".join(f"{hits}: {percent(chance)}" for hits, chance in chances.items()),
    )
    play.answer(
        "{text}", Tone.STRONG, text=marked(message, volley.defence, *map(volley.result, NATURAL_ROLLS))
    )
    return chances


def show_odds_if_known(play: Field, volley: Volley) -> dict[int, float]:
    """A form goes on without odds while the GM's table has gaps."""
    try:
        return show_odds(play, volley)
    except Missing:
        play.answer(N_("No odds: this column has gaps. After the roll you are asked for its cell."), Tone.DIM)
        return {}


def foretelling(preview: Rule) -> Rule:
    """A figure that is missing is no mistake in a form, so its preview only says what will be asked."""

    def show(play: Field, args: Args) -> None:
        try:
            preview(play, args)
        except Missing as gap:
            subject = gap.question.subject if gap.question else gap
            play.answer(N_("Enter asks for what is missing: {subject}"), Tone.ACCENT, subject=subject)

    return show


def _typed_volley(play: Field, args: Args) -> Volley:
    if not args.keys() & {"power", "long"}:
        raise Refused(_("Give the firers' power, as 3,3, in power= or long=."), option="power")
    terrain = Tables(play).row_named(Chart.TERRAIN, args.text("terrain"))
    fire = Fire(args.text("type", Fire.AP))
    volley = prepare(play, args, fire, args.wholes("power"), args.wholes("long"), terrain)
    show_power(play, volley)
    return volley


def fire_volley(play: Field, args: Args) -> None:
    resolve_volley(play, _typed_volley(play, args))


def _odds(play: Field, args: Args) -> None:
    show_odds(play, _typed_volley(play, args))


def _preview(play: Field, args: Args) -> None:
    if "terrain" in args:
        show_odds_if_known(play, _typed_volley(play, args))


def _fill(sight: Sight, _known: Mapping[str, str]) -> dict[str, str]:
    return {"terrain": terrain_label(sight.content, sight.state.ground), "type": Implied(Fire.AP.value)}


_POWER = Param("power", N_("At normal range"), Kind.WHOLES, es="potencia", low=0, high=MOST)
_LONG = Param("long", N_("At long range"), Kind.WHOLES, es="largo", low=0, high=MOST)

COMMANDS = (
    Command(
        "volley",
        "descarga",
        N_("Volley"),
        N_("Work out the hits from bare figures, with no counters. Give long-range firers' printed power."),
        (_POWER, _LONG, TERRAIN._replace(required=True), FIRE, MOD, WITH),
        fire_volley,
        key="V",
        rolls=True,
        odds=_odds,
        preview=foretelling(_preview),
        fill=_fill,
    ),
)
