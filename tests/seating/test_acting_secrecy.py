"""The secrecy property for seats that act: their forms, odds, completions, refusals and replies tell no secret."""

from collections import Counter
from itertools import count
from pathlib import Path

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.names import quote
from ryf_tui.engine.vetting import Seated
from ryf_tui.seating.chair import Chair
from ryf_tui.session import Session
from ryf_tui.storage import library
from ryf_tui.storage.document import Document
from ryf_tui.storage.saves import Loaded, SaveFile
from ryf_tui.systems import find_game
from tests.engine.test_secrecy import CASES
from tests.secrecy import play_out

SEATED = [case for case in CASES if case.values[1].seat]
TRIES = {
    "ryf1942": [
        "attack {me} {it}", "odds attack {me} {it}", "move {me} {it}", "throw {me} at={it}", "melee {me} {it}",
        "treat {me} {it}", "reload {it}",
    ],
    "comandos": ["attack {me} {it}", "odds attack {me} {it}", "odds brawl {me} {it}", "check {me} {it}", "aim {it}"],
    "warmachine": ["march {me} {it}", "march {me} Mid via={it}", "halt {it}"],
}  # fmt: skip
WORDS = ["Men", "axis", "G", "L", "@barn", "tower", "cellar", "court", "J2", "H3", "K9", "C3", "Harpoon"]
_saves = count()


def _chair(table, seat):
    file, document = (
        SaveFile(Path(f"{next(_saves)}.toml"), find_game),
        Document.new(table.game.id, table.state, table.log),
    )
    file.create(document)
    session = Session(file, Loaded(table.game, library.load(table.game), document), find_game)
    return Chair(session, table.game.find_seat(table.scene(), seat))


def _tried(action, *arguments):
    try:
        return action(*arguments)
    except Refused as refusal:
        return ("refused", str(refusal), refusal.remedy, refusal.option)


def _all_it_is_told(chair, system, names):
    """The names include the hidden ones, as a player may guess."""
    me = quote(chair.seated.own[0].name) if chair.seated.own else "nobody"
    told = {"view": chair.view(), "actions": chair.actions()}
    for line in (
        each.format(me=me, it=quote(it)) for each in TRIES.get(system, ["move {it}"]) for it in names
    ):
        reply = _tried(chair.act, line, str(len(told)))
        told[line] = (reply, _tried(chair.preview, line), chair.complete(line[:-2]))
        if isinstance(reply, dict) and reply["pending"]:
            chair.session.run("reject")
    return told | {"view afterwards": chair.view()}


def _compare(system, case, seed):
    tables = play_out(system, case, seed, 15, Counter())
    state = tables[1].state
    pieces = [piece for kind in ("armies", "vehicles", "units") for piece in getattr(state, kind, ())[-5:]]
    names = [*(piece.name for piece in pieces), *WORDS]
    expected, found = (_all_it_is_told(_chair(table, case.seat), system, names) for table in tables)
    for road in expected:
        assert found[road] == expected[road], road


@pytest.mark.parametrize(("system", "case"), SEATED)
def test_two_games_that_differ_only_in_secrets_answer_a_seat_alike(system, case):
    for seed in range(2):
        _compare(system, case, seed)


@pytest.mark.parametrize(
    ("system", "case"), [one for one in SEATED if one.values[1].seat in ("Ann", "Cygnar")]
)
def test_the_property_notices_names_bound_on_the_whole_game(system, case, monkeypatch):
    bench = Seated._bench

    def peeking(self, args):
        play = bench(self, args)
        play.state = self._whole
        return play

    monkeypatch.setattr(Seated, "_bench", peeking)
    with pytest.raises(AssertionError, match=r"^(attack|march|actions)"):
        _compare(system, case, 0)
