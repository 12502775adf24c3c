"""A release's saves open whole, and their undo files still lead back to the start and forward again."""

import shutil
from pathlib import Path

import pytest

from tests.harness import Table, ryf
from tests.promises.samples import GAMES, label, lost, read


def copied(sample):
    save = sample.with_suffix(".toml")
    for name in (save, f"{save}.undo"):
        shutil.copy(name, ".")
    return save.name


def shown(save):
    return {
        "gm": ryf("show", save, "--json").json[0],
        "players": ryf("show", save, "--json", "--players").json[0],
    }


@pytest.mark.parametrize("sample", GAMES, ids=label)
def test_a_released_save_opens_whole(sample):
    then, save = read(sample), copied(sample)
    assert lost(then["shown"], shown(save)) == []
    assert ryf("export", save).out == then["export"]
    assert ryf("export", save, "--players").out == then["players' export"]


@pytest.mark.parametrize("sample", GAMES, ids=label)
def test_undo_and_redo_work_through_a_released_undo_file(sample):
    then, save = read(sample), copied(sample)
    half = then["steps"] // 2
    assert ryf("run", save, stdin="undo\n" * half).status == 0
    assert lost(then["half undone"], shown(save)) == []
    to_the_start = ryf("run", save, stdin="undo\n" * (then["steps"] - half + 1))
    assert to_the_start.out.count("Undone") == then["steps"] - half
    assert "nothing to undo" in to_the_start.err
    assert lost(Table(system=then["system"]).show(), shown(save)["gm"]) == []
    assert ryf("run", save, stdin="redo\n" * then["steps"] + "note new\nundo\nundo\nredo").status == 0
    assert lost(then["shown"], shown(save)) == []
    assert ryf("export", save).out == then["export"]


def test_a_save_of_format_1_is_kept_beside_it_before_the_first_write():
    sample = next(sample for sample in GAMES if label(sample) == "0.1.0-comandos")
    save = Path(copied(sample))
    original, undo = save.read_bytes(), Path(f"{save}.undo").read_bytes()
    assert ryf("run", save, stdin="house").status == 0
    assert (save.read_bytes(), list(Path().glob("*.format*"))) == (original, [])
    assert ryf("run", save, stdin="note one\nnote two").status == 0
    assert (original.startswith(b"format = 1\n"), save.read_bytes().startswith(b"format = 2\n")) == (
        True,
        True,
    )
    assert (Path(f"{save}.format1").read_bytes(), Path(f"{save}.format1.undo").read_bytes()) == (
        original,
        undo,
    )


def test_a_second_original_takes_the_place_of_no_other():
    first, second = (sample.with_suffix(".toml").read_bytes() for sample in GAMES[:2])
    for original in (first, first, second):
        Path("game.toml").write_bytes(original)
        assert ryf("run", "game.toml", stdin="note one").status == 0
    kept = {path.name: path.read_bytes() for path in Path().glob("*.format*") if path.suffix != ".undo"}
    assert kept == {"game.toml.format1": first, "game.toml.format1-2": second}
