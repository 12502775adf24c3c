"""One folder a game. Each exports `GAME`, and has a folder of the same name in `content/`."""
