"""Runs a command, and measures its CPU time and peak memory. It needs Linux."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from environment import ROOT, python_with

HERE = Path(__file__).resolve().parent

# A child's peak memory starts at its parent's, so a small process starts the command.
STARTER = """
import os, sys
_, status, used = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print("", status, used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)
"""


class Timed(NamedTuple):
    """What a command printed, its user and system seconds, and its peak in megabytes."""

    output: str
    seconds: float
    megabytes: float

    @property
    def answer(self) -> Any:
        """The first line of the output, as JSON."""
        return json.loads(self.output.splitlines()[0])


def timed(command: Sequence[object], repeats: int = 3, exit_status: int = 0) -> Timed:
    """Give the quickest of a few runs."""
    runs = []
    # Python keeps its compiled files between runs, as it does for a user.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    for _ in range(repeats):
        words = [sys.executable, "-S", "-c", STARTER, *map(str, command)]
        done = subprocess.run(words, cwd=ROOT, env=env, capture_output=True, text=True)
        status, seconds, kilobytes = done.stderr.split()[-3:]
        if os.waitstatus_to_exitcode(int(status)) != exit_status:
            sys.exit(f"This failed: {' '.join(words[4:])}\n{done.stderr}")
        runs.append(Timed(done.stdout, float(seconds), int(kilobytes) / 1024))
    return min(runs, key=lambda run: run.seconds)


def in_turns(one: Callable[..., Timed], other: Callable[..., Timed], turns: int) -> list[Timed]:
    """Give the quickest run of each, for a close row: a machine's speed drifts as time goes by."""
    runs = [(one(repeats=1), other(repeats=1)) for _ in range(turns)]
    return [min(side, key=lambda run: run.seconds) for side in zip(*runs, strict=True)]


def python() -> Path:
    """Give the Python that both sides run on, so that both pay the same to start."""
    return python_with(HERE / "requirements.txt", "benchmark")


def app(*words: object, repeats: int = 3, exit_status: int = 0) -> Timed:
    """Time one of our commands, with `--json` and a fixed seed."""
    return timed([python(), "main.py", *words, "--json", "--seed", 1], repeats, exit_status)


def ours(job: str, argument: object = "", repeats: int = 3) -> Timed:
    """Time a job of `ours.py`."""
    return timed([python(), HERE / "ours.py", job, argument], repeats)


def peer(job: str, argument: object = "", repeats: int = 3) -> Timed:
    """Time a job of `peers.py`."""
    return timed([python(), HERE / "peers.py", job, argument], repeats)
