"""Gives the targets their inputs, with a cap on memory and on the processor time of each input."""

import random
import resource
import signal
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from itertools import count
from pathlib import Path

MEMORY = 1_000_000_000
"""Bytes, on top of what the process had."""
INPUT_SECONDS = 3


class TooSlow(BaseException):
    """No `except Exception` in the program may take this for an error of its own."""


def too_slow(*_signal):
    raise TooSlow(f"more than {INPUT_SECONDS} s of processor time")


@contextmanager
def capped():
    limit = resource.getrlimit(resource.RLIMIT_AS)
    held = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    if limit[0] == resource.RLIM_INFINITY or limit[0] > held + MEMORY:
        resource.setrlimit(resource.RLIMIT_AS, (held + MEMORY, limit[1]))
    handler = signal.signal(signal.SIGPROF, too_slow)
    signal.setitimer(signal.ITIMER_PROF, INPUT_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        resource.setrlimit(resource.RLIMIT_AS, limit)


def attempt(targets, name, seed):
    with capped():
        return targets[name].trial(random.Random(f"{name} {seed}"))


def inputs(targets, seed, seconds):
    """Whole rounds, until that time is up."""
    deadline = time.monotonic() + seconds
    for round_ in count():
        for name, target in targets.items():
            for number in range(round_ * target.a_round, (round_ + 1) * target.a_round):
                yield name, f"{seed}:{number}"
        if time.monotonic() >= deadline:
            return


def fuzz(targets, seed, seconds):
    """Returns the findings: one for each place where something went wrong."""
    tried, accepted, findings = Counter(), Counter(), {}
    for name, number in inputs(targets, seed, seconds):
        tried[name] += 1
        try:
            if attempt(targets, name, number):
                accepted[name] += 1
        except (Exception, TooSlow) as error:
            frames = [
                frame for frame in traceback.extract_tb(error.__traceback__) if frame.name != "too_slow"
            ]
            place = f"{type(error).__name__} at {frames[-1].filename}:{frames[-1].lineno}"
            findings.setdefault(place, f"--again {name} {number}: {place}: {ascii(str(error))[:200]}")
    for name, target in targets.items():
        print(f"{name}: {accepted[name]} of {tried[name]} accepted")
        if accepted[name] < target.floor * tried[name]:
            findings[name] = f"{name}: less than {target.floor:.0%} was accepted, which proves little"
    return list(findings.values())
