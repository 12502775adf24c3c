"""The samples of each release, which tools/record_release.py wrote from that release's own code."""

import json
import math
from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.json"))
GAMES = [path for release in RELEASES for path in sorted(release.glob("games/*.json"))]
REWORDED = {
    "Tanks loses models: 1": "Tanks loses 1 model (#1), and has 3 left",
    "Tanks, model 4: damage 1": "Tanks: model #4 now has 1 point of damage",
}
"""The words of a reply that have been changed on purpose, and what stands for them now."""


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def label(path):
    return f"{path.parents[1].name}-{path.stem}" if path.is_file() else path.name


def lost(then, now, where=""):
    """What a release gave that is gone or different. A table may have gained fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        gone = [f"{where}.{key} is gone" for key in then.keys() - now.keys()]
        return gone + [
            loss for key in then if key in now for loss in lost(then[key], now[key], f"{where}.{key}")
        ]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        pairs = enumerate(zip(then, now, strict=True))
        return [loss for number, pair in pairs for loss in lost(*pair, f"{where}[{number}]")]
    if isinstance(then, str) and where.endswith(".text"):
        for old, new in REWORDED.items():
            then = then.replace(old, new)
    # Python 3.12 changed how floats are summed, which shows in the last digit.
    if isinstance(then, float) and isinstance(now, float) and math.isclose(then, now, abs_tol=1e-12):
        return []
    return [] if then == now else [f"{where} was {then!r} and is {now!r}"]
