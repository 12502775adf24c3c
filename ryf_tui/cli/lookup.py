"""`ryf ref`."""

import json
from argparse import Namespace

from ryf_tui import systems
from ryf_tui.cli import complain
from ryf_tui.cli.arguments import prints_ascii
from ryf_tui.engine.grammar import tidy
from ryf_tui.engine.i18n import _, language
from ryf_tui.engine.reference import search
from ryf_tui.engine.view import Pane, Scene
from ryf_tui.storage import library
from ryf_tui.storage.catalogues import use_language


def ref(options: Namespace) -> int:
    game = systems.find_game(options.system or systems.DEFAULT)
    use_language(language(), game.id)
    shelf = library.load(game)
    for mistake in shelf.mistakes:
        complain(mistake)
    query = tidy(" ".join(options.words))
    found = search(game.reference(Scene(game.state(), shelf.content)), query)
    if options.json:
        print(json.dumps([{"name": article.names[0], **article.fields} for article in found]))
    elif found:
        from ryf_tui.ui.printing import panes_text

        panes = [Pane(article.title, article.page()) for article in found]
        print(panes_text(panes, ascii_only=prints_ascii(options)))
    else:
        print(_('Nothing in the reference matches "{words}".').format(words=query))
    return 0
