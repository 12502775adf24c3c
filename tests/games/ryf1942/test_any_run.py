"""For any run of commands: nobody gains or loses a turn, timers tick once a round, undo is exact, saves load equal."""

import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from ryf_tui.engine.errors import Refused
from ryf_tui.session import Session
from ryf_tui.systems import find_game
from tests.harness import assert_share

SCENE = [
    "add Ann pc F=9 ranged=5 weapon=garand at=wall init=20",
    "add Bob F=9 heavy=5 weapon=mg42 at=barn init=15",
    "add Cy F=9 heavy=8 weapon=grw34 at=ridge init=15",
    "add Man count=2 squad=Men weapon=mp40 at=barn init=8",
    "start",
]
EDITS = [
    "add New init={n}", "add New", "remove {who}", "init {who} {n}", "init {who}", "earlier {who}", "later {who}",
    "hurt {who} {n}", "heal {who} {n}", "set {who} hp={n}", "set {who} unaware", "alarm", "set {who} D={n}",
    "set {who} squad=Men", "set {who} squad=none", "set {who} hidden", "move {who} {place}", "timer t {n}",
    "ignite {place} with=flamethrower", "douse {place}", "reload {who} force", "attack {who} {other} dist={n} force",
    "mortar Cy at={place} dist={n}00 shell=incendiary force", "mortar Cy at={place} dist={n}00 force",
    "plant {who} at={place} with=plastic fuse=1 mod=20", "smoke {place}", "suppress Bob at={place}",
]  # fmt: skip


def clocks(state):
    return {
        c.id: c.left for c in (*state.reloads, *state.fires, *state.shells, *state.charges, *state.timers)
    }


class AnyRun(RuleBasedStateMachine):
    """The model is kept from outside: whose turn was shown, and how each countdown moved."""

    def __init__(self, edits, loaded):
        super().__init__()
        self.edits, self.loaded = edits, loaded
        self.folder = tempfile.TemporaryDirectory()
        self.session = Session.open(Path(self.folder.name, "run.toml"), find_game, "ryf1942", 7, SCENE)
        self.had_turn = frozenset({self.session.state.turn})
        self.owed_a_tick = frozenset()
        self.past, self.future = [], []
        self.restarted = False

    def teardown(self):
        self.folder.cleanup()

    def snapshot(self):
        return self.session.state, self.session.log, self.had_turn, self.owed_a_tick

    def give(self, line):
        """Returns whether the line went through."""
        self.restarted = False
        before = self.snapshot()
        try:
            self.session.run(line)
        except Refused:
            assert self.snapshot() == before
            return False
        if self.session.state is not before[0]:
            self.past.append(before)
            self.future.clear()
            passed = line == "next" or (
                line.startswith("remove") and self.acting(before[0], still_here=True) == []
            )
            (self.check_pass if passed and (line == "next" or before[0].turn) else self.check_edit)(before[0])
        return True

    def acting(self, state, still_here=False):
        holder = next((unit for unit in state.units if unit.id == state.turn), None)
        ids = [unit.id for unit in state.squad_of(holder)] if holder else []
        return [
            id_ for id_ in ids if not still_here or any(unit.id == id_ for unit in self.session.state.units)
        ]

    def check_edit(self, old):
        new = self.session.state
        assert new.round == old.round
        assert bool(set(self.acting(new)) & set(self.acting(old))) == bool(self.acting(old))
        assert all(left == clocks(old)[id_] for id_, left in clocks(new).items() if id_ in clocks(old))
        # A squad has one turn, so whoever joins one that has had it has had it too.
        spent = {unit.squad for unit in old.units if unit.squad and unit.id in self.had_turn}
        was = {unit.id: unit.squad for unit in old.units}
        self.had_turn |= {
            unit.id for unit in new.units if unit.squad in spent and was.get(unit.id) != unit.squad
        }

    def check_pass(self, old):
        new = self.session.state
        able = {unit.id for unit in new.units if unit.takes_turns}
        ticks = {id_: clocks(old)[id_] - left for id_, left in clocks(new).items() if id_ in clocks(old)}
        owed = {id_: int(id_ in self.owed_a_tick) for id_ in ticks}
        if new.round == old.round:
            assert all(0 <= ticks[id_] <= owed[id_] for id_ in ticks)
            self.owed_a_tick -= {id_ for id_ in ticks if ticks[id_]}
        else:
            assert new.round == old.round + 1
            assert able <= self.had_turn, "somebody lost a turn"
            assert all(owed[id_] <= ticks[id_] <= owed[id_] + 1 for id_ in ticks)
            fresh = {c.id for c in (*new.fires, *new.timers) if c.id not in ticks and c.ticked < new.round}
            self.owed_a_tick = frozenset({id_ for id_ in ticks if ticks[id_] == owed[id_]} | fresh)
            self.had_turn = frozenset()
        waiting = [unit for unit in new.in_order if unit.id in able - self.had_turn]
        assert self.acting(new) == ([unit.id for unit in new.squad_of(waiting[0])] if waiting else [])
        self.had_turn |= set(self.acting(new))

    @rule(times=st.integers(1, 4))
    def pass_the_turn(self, times):
        for _pass in range(times):
            self.give("next")

    @rule(
        template=st.sampled_from(EDITS),
        n=st.integers(1, 24),
        place=st.sampled_from(["wall", "barn", "ridge"]),
        picks=st.tuples(st.integers(0, 9), st.integers(0, 9)),
    )
    def edit(self, template, n, place, picks):
        names = [f'"{unit.name}"' for unit in self.session.state.units] or ["nobody"]
        who, other = (names[pick % len(names)] for pick in picks)
        self.edits[self.give(template.format(who=who, other=other, n=n, place=place))] += 1

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        self.future.append(self.snapshot())
        self.travel("undo", self.past.pop())

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.past.append(self.snapshot())
        self.travel("redo", self.future.pop())

    def travel(self, command, expected):
        self.restarted = False
        self.session.run(command)
        state, log, self.had_turn, self.owed_a_tick = expected
        assert (self.session.state, self.session.log) == (state, log)

    @precondition(lambda self: not self.restarted)
    @rule()
    def restart(self):
        self.restarted = True
        self.session = Session.open(self.session.path, find_game, "ryf1942")

    @invariant()
    def the_save_loads_equal(self):
        # The same bytes come up again after a refusal, a restart or an undo, and in runs that begin alike.
        data = self.session.path.read_bytes()
        if data not in self.loaded:
            self.loaded[data] = Session.read(self.session.path, find_game)
        loaded = self.loaded[data]
        assert (loaded.state, loaded.log) == (self.session.state, self.session.log)


def test_any_run():
    edits, loaded = Counter(), {}
    run_state_machine_as_test(
        lambda: AnyRun(edits, loaded),
        settings=settings(
            max_examples=40, stateful_step_count=30, deadline=None, derandomize=True, database=None
        ),
    )
    assert_share(edits[True], edits.total(), 0.7)
