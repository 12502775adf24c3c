"""Giving stances, asking the commander, and letting it play."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.deeds import remark, remark_in
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.stock import UNITS
from ryf_tui.engine.wording import word
from ryf_tui.games.ryf1942.commander.deciding import decide
from ryf_tui.games.ryf1942.commander.playing import carry_out, pass_turn
from ryf_tui.games.ryf1942.commander.reasons import gist
from ryf_tui.games.ryf1942.commands.form_defaults import actors
from ryf_tui.games.ryf1942.commands.params import AT
from ryf_tui.games.ryf1942.commands.places import whole_place
from ryf_tui.games.ryf1942.commands.selecting import select_groups, select_units
from ryf_tui.games.ryf1942.commands.step_lines import line_of, written
from ryf_tui.games.ryf1942.field import Field, Sight
from ryf_tui.games.ryf1942.rules.turns.stances import acting, is_for_a_person, take_stance
from ryf_tui.games.ryf1942.words import STANCES

STANCE = Param("stance", N_("Stance"), Kind.CHOICE, es="actitud", choices=STANCES).argument(required=False)
ALL = Param("all", N_("Up to a player's turn"), Kind.FLAG, es="todo", aliases=("todos",))


def stance(play: Field, args: Args) -> None:
    units, chosen = select_units(play.state, args.text("units"), reserves=True), args.get("stance", "hold")
    post = whole_place(play, args.text("at")) if "at" in args else ""
    take_stance(play, units, chosen, post)
    message = N_("{who}: {stance}, {place}") if post else N_("{who}: {stance}")
    who = listed([group.names[0] for group in select_groups(play.state, args.text("units"), reserves=True)])
    play.note(message, who=who, stance=word(STANCES, chosen), place=post)


def _fill_stance(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    if "stance" in known:
        return {"at": sight.look.square}
    unit = actors(sight, known)[0]
    return {"stance": word(STANCES, unit.stance or "hold"), "at": sight.look.square or unit.post}


def _insist_on_a_fight(play: Field) -> None:
    if not play.state.round:
        raise Refused(_("No fight is on. The commander plays turns: start begins one."))


def suggest(play: Field, args: Args) -> None:
    _insist_on_a_fight(play)
    decision = decide(play)
    why = gist(decision) or _("Nothing more can be done in this turn.")
    play.fields.update(commands=[line_of(step) for step in decision.steps], why=why)
    play.fields["reasons"] = [
        {"name": unit.name, "why": str(one.why), "commands": [line_of(step) for step in one.steps]}
        for unit, one in decision.choices
    ]
    play.answer("{why}", Tone.STRONG, why=why)
    for unit, choice in decision.choices:
        if decision.choices[1:]:
            play.answer("{who}: {why}", who=unit, why=choice.why)
        with play.details():
            for step in choice.steps:
                play.answer("{line}", line=line_of(step))


def _play_turn(play: Field, lines: list[str], *, quietly: bool) -> str:
    """Adds the lines that stand for it, and returns the reason. With `quietly` a turn of nothing is not logged."""
    decision = decide(play)
    why = gist(decision)
    if decision.steps or (why and not quietly):
        tone = Tone.ACCENT if decision.steps else Tone.DIM
        play.note("{why}", tone, why=why)
        lines.append(remark(why, tone))
    lines += map(line_of, carry_out(play, decision))
    # In a squad with player characters, the turn is still theirs.
    theirs = any(map(is_for_a_person, acting(play.state)))
    if not theirs or any(is_for_a_person(unit) for unit, _choice in decision.choices):
        pass_turn(play)
        lines.append(written("next", {}))
    return why


def auto(play: Field, args: Args) -> None:
    _insist_on_a_fight(play)
    round_, goes_on = play.state.round, args.flag("all")
    lines: list[str] = []
    reasons = [_play_turn(play, lines, quietly=goes_on)]
    while goes_on and play.state.round == round_ and not any(map(is_for_a_person, acting(play.state))):
        reasons.append(_play_turn(play, lines, quietly=True))
    play.replay = lines
    events = {name: value for name, value in play.fields.items() if name == "events"}
    commands = [line for line in lines if not remark_in(line)]
    play.fields = events | {"commands": commands, "why": "; ".join(filter(None, reasons))}


COMMANDS = (
    Command(
        "stance",
        "actitud",
        N_("Stance"),
        N_("Tell the commander how to play some units, and at what place."),
        (UNITS, STANCE, AT._replace(on_map=True)),
        stance,
        key="&",
        fill=_fill_stance,
        newer=True,
    ),
    Command(
        "suggest",
        "sugerir",
        N_("Suggest"),
        N_("Ask the commander what whoever acts should do, and why."),
        (),
        suggest,
        key="=",
        newer=True,
    ),
    Command(
        "auto",
        "automático",
        N_("Play the enemy"),
        N_(
            "Play the commander's suggestion and pass the turn. With all, or the key >, go on to a player's turn."
        ),
        (ALL,),
        auto,
        key="Y",
        instant=True,
        newer=True,
    ),
)
