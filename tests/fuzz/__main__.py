"""Fuzz the parsers, with a cap on memory, on the processor time of each input, and on the whole run.

python -m tests.fuzz --seconds 600
python -m tests.fuzz --again dice 7:123     one input that was reported, with its traceback
"""

import argparse
import faulthandler
import os
import random
import sys
import tempfile
from contextlib import chdir

from tests.fuzz.runner import attempt, fuzz
from tests.fuzz.targets import TARGETS

GRACE_SECONDS = 120
"""How long past its time the run may take before it is ended with a trace of where it was stuck."""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=int, default=120, help="begin no round after this long")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--only", choices=TARGETS, nargs="+")
    parser.add_argument("--again", nargs=2, metavar=("TARGET", "INPUT"))
    options = parser.parse_args()
    faulthandler.dump_traceback_later(options.seconds + GRACE_SECONDS, exit=True)
    # Nothing here outlives the run, so it need not wait for the disk.
    os.fsync = lambda _file: None
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["RYF_HOME"] = folder
        if options.again:
            print("accepted" if attempt(TARGETS, *options.again) else "refused")
            return None
        print(f"seed {options.seed}", flush=True)
        targets = {name: TARGETS[name] for name in options.only or TARGETS}
        return "\n".join(fuzz(targets, options.seed, options.seconds)) or None


if __name__ == "__main__":
    sys.exit(main())
