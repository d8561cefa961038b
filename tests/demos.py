"""Demos for tests, made from the same words that a user types."""

import puzzles
from commands.grammar import parse
from player.demo import open_demo
from player.playback import END
from player.session import Session

TASKS = "examples/graphs/tasks.txt"


def demo_for(*words):
    return open_demo(parse([str(word) for word in words]))


def session_for(*words):
    session = Session(demo_for(*words))
    settle(session)
    return session


def settle(session):
    session.settle()


def seek(session, goal=END):
    session.playback.seek(goal)
    settle(session)


def small_commands():
    """Give a short run of every algorithm."""
    for name in puzzles.NAMES:
        opener = puzzles.opener(name)
        for row in opener.puzzle.algorithms:
            source = ["5"] * (name == "queens") + [TASKS] * (row.name == "topological")
            yield (name, *source, "--algo", row.name, "--seed", "3")
        for row in opener.makers:
            size = "5" if name == "graph" else "5x5"
            yield (name, "--new", size, f"--{opener.plan.flag}", row.name, "--seed", "3")
