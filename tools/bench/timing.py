"""Runs a command, and measures its CPU time and peak memory. It needs Linux."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]


class Timed(NamedTuple):
    """What a command printed, its user and system seconds, and its peak in megabytes."""

    output: str
    seconds: float
    megabytes: float

    @property
    def answer(self) -> Any:
        """The first line of the output, as JSON."""
        return json.loads(self.output.splitlines()[0])


def timed(command: Sequence[object], repeats: int = 3) -> Timed:
    """Give the quickest of a few runs."""
    runs = []
    # Python keeps its compiled files between runs, as it does for a user.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    for _ in range(repeats):
        words = list(map(str, command))
        with subprocess.Popen(
            words, cwd=ROOT, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as child:
            output = child.stdout.read() if child.stdout else ""
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"This failed with status {child.returncode}: {' '.join(words)}")
        runs.append(Timed(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return min(runs, key=lambda run: run.seconds)


def app(*words: object, repeats: int = 3) -> Timed:
    """Time one of our commands, with `--json` and a fixed seed."""
    return timed([sys.executable, "main.py", *words, "--json", "--seed", 1], repeats)


def ours(job: str, argument: object = "", repeats: int = 3) -> Timed:
    """Time a job of `ours.py`."""
    return timed([sys.executable, Path(__file__).with_name("ours.py"), job, argument], repeats)
