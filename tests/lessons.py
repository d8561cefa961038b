"""Lessons for tests, made from the same words that a user types."""

from player import catalog
from player.arguments import parse
from player.lesson import open_lesson
from player.playback import END
from player.session import Session


def lesson_for(*words):
    return open_lesson(parse([str(word) for word in words]).request)


def session_for(*words):
    session = Session(lesson_for(*words))
    settle(session)
    return session


def settle(session):
    session.settle()


def seek(session, goal=END):
    session.playback.seek(goal)
    settle(session)


def small_commands():
    """Give a short run of every algorithm in the catalog."""
    for name in catalog.NAMES:
        for row in catalog.puzzle(name).algorithms:
            size = ["--new", "5x5"] if row.makes else ["5"] if name == "queens" else []
            yield (name, *size, f"--{row.flag}", row.name, "--seed", "3")
