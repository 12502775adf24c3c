"""Released functions of RyF:1942, on top of those that now do their work."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine import pieces
from ryf_tui.engine.events import Event
from ryf_tui.engine.i18n import _
from ryf_tui.engine.knowledge import Grasp
from ryf_tui.engine.params import Args
from ryf_tui.engine.seats import TABLE
from ryf_tui.engine.selection import Directory
from ryf_tui.engine.view import Board, Look, Pane
from ryf_tui.games.ryf1942 import GAME
from ryf_tui.games.ryf1942.commands import house as house_commands
from ryf_tui.games.ryf1942.commands import missions
from ryf_tui.games.ryf1942.commands.attacks import attack_in
from ryf_tui.games.ryf1942.commands.odds import given_in
from ryf_tui.games.ryf1942.commands.selecting import Selected, directory
from ryf_tui.games.ryf1942.field import Field, Sight, World
from ryf_tui.games.ryf1942.knowledge import Intelligence
from ryf_tui.games.ryf1942.rules.battlefield.places import Spot
from ryf_tui.games.ryf1942.rules.combat import shooting, shots
from ryf_tui.games.ryf1942.rules.combat.guns import Gun
from ryf_tui.games.ryf1942.rules.combat.shots import Action, Shot
from ryf_tui.games.ryf1942.rules.combat.targets import Rotation
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, Result, Term, roll_check
from ryf_tui.games.ryf1942.rules.turns.rounds import Rounds
from ryf_tui.games.ryf1942.state import Casualty, State, Unit, Vehicle
from ryf_tui.games.ryf1942.views.report import Report
from ryf_tui.games.ryf1942.views.tally import casualty_table
from ryf_tui.games.ryf1942.words import SIDES

MISSION_COMMANDS = (*missions.COMMANDS, *house_commands.COMMANDS)


def put(play: Field, units: Iterable[Unit]) -> None:
    pieces.put(play, units)


def house(play: Field, args: Args) -> None:
    house_commands.HOUSE.run(play, args)


def find_group(state: State, typed: str, among: Sequence[Selected] | None = None) -> Selected:
    if among is None or typed.startswith("@"):
        return directory(state).group(typed)
    empty_sides = [group for group in among if not group.members and group.names[-1] in SIDES.values()]
    rivals = [group for group in among if group not in empty_sides]
    return Directory(rivals, _("unit"), in_full=empty_sides).group(typed)


def pass_turn(play: Field, *, whole_round: bool = False) -> None:
    Rounds(play).advance(whole_round=whole_round)


def close_fight(play: Field) -> None:
    Rounds(play).close()


def given(args: Args, name: str, index: int = 0) -> int | None:
    return Given(totals=args.wholes(name)).total(index)


def gm_mod(args: Args) -> Term:
    return _("mod"), given_in(args).mod


def make_check(play: Field, check: Check, args: Args) -> Result:
    return roll_check(play, check, given_in(args))


def plan(world: World, unit: Unit, gun: Gun, args: Args, *, in_group: bool = False) -> Action:
    return shots.plan(world, unit, gun, attack_in(args), in_group=in_group)


def describe(play: Field, action: Action, target: Spot, index: int, args: Args) -> Shot:
    return shots.describe(play, action, target, index, attack_in(args))


def lone_action(play: Field, unit: Unit, targets: Sequence[Spot], args: Args) -> tuple[Action, list[Spot]]:
    return shooting.lone_action(play, unit, targets, attack_in(args))


def group_action(
    play: Field, unit: Unit, targets: Sequence[Spot], args: Args, *, spent_too: bool
) -> Action | None:
    return shooting.group_action(play, unit, targets, attack_in(args), spent_too=spent_too)


def next_mark(play: Field, action: Action, targets: Sequence[Spot], last: Spot | None) -> Spot | None:
    return Rotation(play, targets, last).next_for(action)


class Fired(list[dict[str, object]]):
    planned = 0

    def damage_index(self, args: Args) -> int:
        if len(args.wholes("damage")) >= self.planned:
            return len(self)
        return len([shot for shot in self if shot["success"]])


def is_own(piece: Unit | Vehicle | Casualty, sides: set[str]) -> bool:
    return piece.side in sides or (not isinstance(piece, Vehicle) and piece.pc)


def witness(state: State, event: Event) -> str:
    return GAME.witness(state, event)


def players_report(world: World) -> Report:
    return dict(GAME.report(Sight(world.state, world.content, Look(players=True))))


def players_board(sight: Sight) -> Board:
    return GAME.board(Sight(sight.state, sight.content, sight.look._replace(players=True)))


def known_casualties(state: State, everyone: list[Casualty]) -> list[tuple[Casualty, bool]]:
    table = Intelligence(state, TABLE)
    seen = [(line, table.grasp(line) is Grasp.ALL) for line in everyone if table.grasp(line)]
    return [
        (line, own)
        for line, own in seen
        if line.status != "ok" or (own and (line.taken or line.dealt_in_view))
    ]


def tally(sight: Sight) -> Pane:
    return casualty_table(GAME.as_known(sight))
