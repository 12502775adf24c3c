"""A seat's actions as forms in plain data, made from the commands' declarations."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.completion import values_for
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import compose
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.grid.squares import square_name
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import Param
from ryf_tui.engine.reducer import Outcome
from ryf_tui.engine.vetting import Seated
from ryf_tui.engine.view import Look, Scene
from ryf_tui.seating import plain

_MOST_CHOICES = 100
_KEY_HINT = " Enter: "
"""In every language, advice ends with this and what a terminal's key does."""


def open_to(seated: Seated) -> list[Command]:
    """`answer` is offered only while the GM waits for a roll, and then it comes first."""
    others = [command for command in seated.commands if command.name != "answer"]
    answer = [command for command in seated.commands if command.name == "answer"]
    return [*answer, *others] if plain.calls(seated) else others


def form(seated: Seated, command: Command, values: Mapping[str, str], square: str) -> dict[str, Any]:
    """The fields of the result:

    command, title, help   its English name, and words for the player
    fields    each with `name`, `label`, `kind` (text, name, whole, number, wholes, flag, choice, rest), `required`,
              `value`, `implied` (the value only shows what the rules assume), `choices` (words, likely ones
              first; a text field takes others too), `on_map` (a touch on the map fills it) and `actor` (it names
              who acts, and needs no showing if it has one choice). A flag's value is yes or no, in any language
    picks     likely ways to fill it in, best first: `values` and `square`
    focus     for a seat with several pieces, the column and row of the one that acts
    missing   the names of the required fields that are empty
    line      the command line that it comes to
    refusal   why `act` would refuse that line, or ""
    instead   the command that it advises in this one's place, or ""
    at_once   whether it would be played without waiting for the GM
    lines, chance, sketch   its preview, as from `Chair.preview`
    """
    params = [param for param in command.all_params if param.in_form]
    typed = {param.name: values[param.name].strip() for param in params if param.name in values}
    known = {name: text for name, text in typed.items() if text}
    actor = next((known.get(param.name, "") for param in params if param.selected), "")
    scene = seated.scene(Look(subject=actor, square=square))
    proposed = command.fill(scene, known) if command.fill else {}
    shown = {param.name: typed.get(param.name, proposed.get(param.name, "")) for param in params}
    line = compose(
        command, {name: text for name, text in shown.items() if text and not isinstance(text, Implied)}
    )
    picks: Sequence[Pick] = ()
    with suppress(Refused):
        picks = command.picks(seated.scene(Look(subject=actor)), {}) if command.picks else ()
    missing = [param.name for param in params if param.required and not shown[param.name]]

    def field(param: Param) -> dict[str, Any]:
        likely = [pick.values[param.name] for pick in picks if param.name in pick.values]
        words = values_for(param, lambda name: seated.vocabulary(name, scene.look))
        return {
            "name": param.name,
            "label": _(param.label),
            "kind": param.kind.name.lower(),
            "required": param.required,
            "value": str(shown[param.name]),
            "implied": isinstance(shown[param.name], Implied),
            "choices": list(dict.fromkeys([*likely, *words]))[:_MOST_CHOICES],
            "on_map": param.on_map,
            "actor": param.selected,
        }

    return {
        "command": command.name,
        "title": _(command.title),
        "help": _(command.help),
        "fields": [field(param) for param in params],
        "picks": [
            {"values": dict(pick.values), "square": square_name(*pick.square) if pick.square else None}
            for pick in picks[:_MOST_CHOICES]
        ],
        "focus": _focus(seated, actor) if seated.own[1:] else None,
        "missing": missing,
        "line": line,
        **_prospect(seated, command, line, complete=not missing),
    }


def _focus(seated: Seated, actor: str) -> list[int] | None:
    board = seated.game.board_of_known(Scene(seated.known, seated.content, Look(players=seated.seat)))
    grid = plain.own_grid(seated, board, actor)
    return list(grid.focus) if grid else None


def _prospect(seated: Seated, command: Command, line: str, *, complete: bool) -> dict[str, Any]:
    foreseen, refusal, instead, at_once = Outcome(None, ()), "", "", command.run is None
    if complete and command.run:
        try:
            foreseen = seated.foresee(line)
            at_once = seated.acts_at_once(seated.vet(line))
        except Refused as error:
            refusal = str(error)
            if error.instead:
                instead = error.remedy.partition(" ")[0]
    said = [line for line in foreseen.lines if line.text != refusal]
    return {
        "refusal": refusal.partition(_KEY_HINT)[0] if instead else refusal,
        "instead": instead,
        "at_once": at_once,
        **plain.preview(foreseen._replace(lines=said)),
    }
