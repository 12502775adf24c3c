"""The umpire's word on what the real table shows: `caught`, `landing` and `overflew`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import dist

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, split_list
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.selection import Directory, each_alone, once_each
from ryf_tui.games.planetfall.commands.binding import find_squadron
from ryf_tui.games.planetfall.commands.casualties import offer_what_is_owed
from ryf_tui.games.planetfall.commands.form_defaults import Known, chosen
from ryf_tui.games.planetfall.commands.params import SQUADRON
from ryf_tui.games.planetfall.field import Field, Sight, require_on_table
from ryf_tui.games.planetfall.rules.drops import settle_landing
from ryf_tui.games.planetfall.rules.strikes import Touched, last_strike, open_attacks, overrule_template
from ryf_tui.games.planetfall.state import MOST_MODELS, Point, Squadron, State
from ryf_tui.games.planetfall.words import reading, which_models

_NOBODY = ("none", "nobody", "nadie", "ninguno")
_NUMBERED = re.compile(r"#([0-9]{1,3})")


def _named(state: State, typed: str) -> Iterator[tuple[Squadron, tuple[int, ...]]]:
    """Each squadron in a list, with the models that are named, as in `Tanks#3#1`."""
    names = [squadron.name for squadron in state.squadrons]
    taken = set(map(fold, names))
    if fold(typed) in _NOBODY and fold(typed) not in taken:
        return
    directory = Directory(each_alone(state.squadrons), _("squadron"), batched=state.squadrons)
    for text in split_list(typed, names) or [typed]:
        numbers = [] if text in names else _NUMBERED.findall(text)
        for squadron in once_each(
            directory.group(_NUMBERED.sub("", text).strip() if numbers else text).members
        ):
            yield squadron, tuple(dict.fromkeys(map(int, numbers)))


def _named_once(state: State, typed: str) -> list[tuple[Squadron, tuple[int, ...]]]:
    """`Tanks#3,Tanks#1` is `Tanks#3#1`."""
    found: dict[int, tuple[Squadron, tuple[int, ...]]] = {}
    for squadron, numbers in _named(state, typed):
        earlier = found[squadron.id][1] if numbers and squadron.id in found else ()
        found[squadron.id] = squadron, tuple(dict.fromkeys((*earlier, *numbers)))
    return list(found.values())


def _nearest_first(squadron: Squadron, centre: Point | None) -> list[int]:
    if not (centre and squadron.plotted):
        return list(squadron.living)
    return sorted(squadron.living, key=lambda number: dist(squadron.living[number].at, centre))


def _models(
    state: State, args: Args, centre: Point | None = None, listed: Mapping[int, Sequence[int]] | None = None
) -> Touched:
    """With no count and no numbers a squadron keeps the models that are `listed` for it, or else has them all."""
    named = _named_once(state, args.text("squadrons"))
    counts = args.wholes("models")
    if len(counts) > len(named):
        raise Refused(_("Fill in models= with one number for each squadron."), option="models")
    touched = []
    for index, (squadron, numbers) in enumerate(named):
        require_on_table(squadron)
        for number in numbers:
            if number not in squadron.living:
                raise Refused(_("{who} has no model {number}.").format(who=squadron.name, number=number))
        before = [number for number in (listed or {}).get(squadron.id, ()) if number in squadron.living]
        order = list(dict.fromkeys([*numbers, *before, *_nearest_first(squadron, centre)]))
        count = counts[index] if index < len(counts) else len(numbers or before or order)
        if count > len(order):
            message = _("{who} has only {models}.").format(
                who=squadron.name, models=which_models(squadron, order)
            )
            raise Refused(message, option="models")
        touched.append((squadron, tuple(order[:count])))
    return touched


def _under_template(state: State, args: Args) -> Touched:
    strike = last_strike(state)
    listed = {squadron: attack.models for squadron, attack in open_attacks(state, strike).items()}
    return _models(state, args, strike.centre, listed)


def caught(play: Field, args: Args) -> None:
    touched, x = _under_template(play.state, args), play.state.army(last_strike(play.state).army).x or 1
    overrule_template(play, touched, throw_anew=len(play.dice.thrown) >= x * len(touched))
    if play.state.attacks:
        offer_what_is_owed(play)


def _preview_caught(play: Field, args: Args) -> None:
    strike = last_strike(play.state)
    where = reading(strike.side, strike.inches, strike.marker)
    play.answer(N_("Centre the template {reading}. Who is under it?"), Tone.STRONG, reading=where)
    if "squadrons" not in args:
        play.answer(N_("Join names with commas. Tanks#3#1 is those models, nearest first."), Tone.DIM)
        return
    touched = _under_template(play.state, args)
    each = "; ".join(f"{squadron.name}: {which_models(squadron, models)}" for squadron, models in touched)
    play.answer("{each}", each=each or _("nobody"))


def _fill_caught(sight: Sight, known: Known) -> Known:
    state, strike = sight.state, last_strike(sight.state)
    names = [state.squadron(squadron).name for squadron in open_attacks(state, strike)]
    return {"squadrons": ",".join(names), "models": Implied(_("as below"))}


def landing(play: Field, args: Args) -> None:
    squadron = find_squadron(play.state, args.text("squadron"))
    settle_landing(play, squadron, None if args["outcome"] == "lost" else ())


def overflew(play: Field, args: Args) -> None:
    squadron, enemies = find_squadron(play.state, args.text("squadron")), _models(play.state, args)
    for enemy, _models_passed in enemies:
        if enemy.army == squadron.army:
            raise Refused(
                _("{who} and {other} are in the same army.").format(who=squadron.name, other=enemy.name)
            )
    settle_landing(play, squadron, [(enemy.id, number) for enemy, models in enemies for number in models])


def _fill_lander(sight: Sight, known: Known) -> Known:
    landed = [squadron for squadron in sight.state.squadrons if squadron.landed and squadron.on_table]
    landed.sort(key=lambda squadron: squadron.id != sight.state.active)
    squadron = chosen(sight, known.get("squadron"), landed)
    return {"squadron": squadron.name if squadron else "", "models": Implied(_("all"))}


_SQUADRONS = Param("squadrons", N_("Caught"), es="escuadrones", vocabulary="targets").argument()
_MODELS = Param("models", N_("Models of each"), Kind.WHOLES, es="miniaturas", low=1, high=MOST_MODELS)
_OUTCOME = Param(
    "outcome", N_("Result"), Kind.CHOICE, es="resultado", choices={"safe": "salvo", "lost": "fuera"}
)

COMMANDS = (
    Command(
        "caught",
        "alcanzados",
        N_("Under the template"),
        N_("Say who is under the last strike, or nobody, in place of the program's list."),
        (_SQUADRONS, _MODELS),
        caught,
        key="C",
        rolls=True,
        preview=_preview_caught,
        fill=_fill_caught,
        newer=True,
    ),
    Command(
        "landing",
        "aterrizaje",
        N_("Landing"),
        N_("Say that a squadron which has just dropped came down safe, or was lost off the table."),
        (SQUADRON, _OUTCOME.argument()),
        landing,
        key="l",
        fill=_fill_lander,
        instant=True,
        newer=True,
    ),
    Command(
        "overflew",
        "sobrevoló",
        N_("Overflight"),
        N_("Say which enemy models a squadron passed over as it landed. They add their CQB against it."),
        (SQUADRON, _SQUADRONS._replace(label=N_("Enemies"), vocabulary="enemies"), _MODELS),
        overflew,
        key="O",
        fill=_fill_lander,
        newer=True,
    ),
)
