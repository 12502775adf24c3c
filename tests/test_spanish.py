"""Every message has its Spanish, and the program speaks it."""

import re
from functools import cache
from pathlib import Path

import pytest

from ryf_tui import systems
from ryf_tui.engine.i18n import _
from ryf_tui.storage.catalogues import use_language
from tests.harness import Screen, ryf
from tools import messages

FOLDERS = messages.folders()


def blanks(text):
    return set(re.findall(r"\{(\w*)[^{}]*\}", text))


@pytest.mark.parametrize("name", FOLDERS)
def test_every_message_is_translated(name, monkeypatch):
    # Both lists below are made from the same sources, which are slow to parse.
    monkeypatch.setattr(messages, "messages_in", cache(messages.messages_in))
    catalogue, wanted = messages.read_catalogue(FOLDERS[name]), messages.messages_in(FOLDERS[name])
    wanted = wanted + [message.id for message in messages.own_wordings(FOLDERS[name])]
    assert {message.id for message in catalogue if message.id} == set(wanted), "run make messages"
    for message in (message for message in catalogue if message.id):
        english = message.id[-1] if message.pluralizable else message.id
        for spanish in message.string if message.pluralizable else [message.string]:
            assert spanish and not message.fuzzy, english
            assert blanks(spanish) <= blanks(english), english
        assert blanks(spanish) == blanks(english), english


def test_the_locale_or_the_flag_decides_and_json_stays_the_same(monkeypatch):
    script = "añadir Hans arma=cuchillo bando=eje\nherir hans 18\ntirar 1o3d10 dados=1,1,1"
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    spoken = ryf("run", "game.toml", stdin=script).out
    assert ("INCONSCIENTE con 0/18 PV" in spoken, "PIFIA" in spoken) == (True, True)
    assert ryf("show", "game.toml", "--json").json == ryf("show", "game.toml", "--json", "--lang", "en").json
    assert "bocajarro" in ryf("ref", "garand").out
    assert "point blank" in ryf("ref", "garand", "--lang", "en").out


def test_the_language_is_switched_on_the_screen():
    screen = Screen.demo().press("S", "enter")
    assert ("Iniciativa" in screen.text, "2 turnos" in screen.text) == (True, True)
    assert "Initiative" in screen.press("S", "enter").text


@pytest.mark.parametrize("system", systems.names())
def test_every_form_shows_its_labels_whole_at_80x24(system):
    use_language("es")
    screen = Screen.demo(system)
    for command in screen.session.game.commands:
        if command.params and not command.instant:
            screen.view.begin(command)
            if "Espacio opciones" in screen.top_text:
                screen.press(" ")
            form = screen.top_text
            for field in screen.desk.views[-1]._draft.fields:
                assert _(field.label) in form, command.name
            screen.press("escape")


def test_the_spanish_demo_is_the_same_fight():
    def health():
        return [unit["hp"] for unit in Screen.demo().show()["units"]]

    english = health()
    use_language("es")
    assert (health(), "granero" in Screen.demo().text) == (english, True)


def test_the_quick_starts_example():
    script = re.findall(
        r"```\n(añadir.*?)```", (Path(__file__).parents[1] / "docs/guia.md").read_text(), re.S
    )[0]
    result = ryf("run", "game.toml", "--json", stdin=script).json[-1]
    assert (result["total"], result["difficulty"], result["damage"]) == (18, 14, 13)
