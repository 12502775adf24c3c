from markdown_it import MarkdownIt

from tests.harness import ryf

FIGHT = """
add Miller pc weapon=garand init=9
add Hans side=axis init=5
add Ghost side=axis hidden weapon=luger init=1
start
attack Miller Hans dist=5 rolled=20 damage=13
next round
attack Ghost Miller dist=5 rolled=20 damage=6
note a trap
remove Hans
"""


def test_the_log_by_rounds_with_its_table():
    ryf("run", "game.toml", stdin=FIGHT)
    text = ryf("export", "game.toml").out
    assert (
        text.index("## Round 1")
        < text.index("Miller shoots Hans")
        < text.index("## Round 2")
        < text.index("a trap")
    )
    assert (
        "| Miller | ok | allies | 6 | 13 |\n| Ghost | ok | axis | 0 | 6 |\n| Hans | incapacitated | axis | 13 | 0 |"
        in text
    )


def test_the_players_version():
    ryf("run", "game.toml", stdin=FIGHT)
    text = ryf("export", "game.toml", "--players").out
    assert not any(secret in text for secret in ("Ghost", "trap", "5/18"))
    assert "| Miller | ok | allies | 6 | 13 |\n| Hans | incapacitated |  |  |  |" in text


def test_names_stay_plain_text():
    names = ["*a*|_b_", "<b>&amp;`c`", "[d](e)", "# f", "1. g", "- h\\"]
    ryf(
        "run",
        "game.toml",
        stdin="".join(f'add "{name}"\nset "{name}" hp=9\nhurt "{name}" 1\n' for name in names),
    )
    tokens = MarkdownIt("commonmark").enable("table").parse(ryf("export", "game.toml").out)
    pieces = [child for token in tokens if token.type == "inline" for child in token.children]
    assert {piece.type for piece in pieces} == {"text"}
    texts = [piece.content for piece in pieces]
    assert all(name in texts and f"{name}: hp=9" in texts for name in names)
