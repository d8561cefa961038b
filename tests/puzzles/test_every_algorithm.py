"""What must hold for every algorithm."""

import os
import random
import subprocess
import sys

import pytest
from demos import seek, session_for, small_commands

from commands.text import board_text
from lang import LANGUAGES, Voice
from models.settings import STYLE
from player.narration import Narrator, view_title
from views.shapes import Rect, Text
from views.view import all_shapes

AREA = Rect(0, 0, 655, 500)
MOST_STEPS = 600

WEIGHTED = ("graph", "examples/graphs/weighted.txt", "--to", "G", "--algo")
OTHER_FORMS = [
    *((*WEIGHTED, "dfs", "--style", style) for style in STYLE.choices[1:]),
    *(("maze", "--algo", "dfs", "--style", style) for style in STYLE.choices[1:]),
    *((*WEIGHTED, name) for name in ("bfs", "dijkstra", "all-paths", "prim", "kruskal")),
    *(("graph", "examples/graphs/astar.txt", "--algo", name) for name in ("astar", "greedy")),
    ("graph", "examples/graphs/directed.txt", "--algo", "topological"),
    ("graph", "--new", "6", "--kind", "acyclic", "--seed", "3"),
    ("graph", "--new", "6", "--kind", "negative", "--seed", "3"),
    (*WEIGHTED, "bellman-ford"),
    *(("graph", "examples/graphs/towns.txt", "--algo", name) for name in ("prim", "dijkstra")),
    *(("queens", rows) for rows in ("2,0,3,1", "2,0,3,3", "1,2,3,4")),
]

every_algorithm = pytest.mark.parametrize(
    "command", [*small_commands(), *OTHER_FORMS], ids=" ".join
)


def walk(timeline):
    """Visit the first steps, and then the last."""
    yield timeline
    while not timeline.finished:
        if timeline.forward() and (timeline.index <= MOST_STEPS or timeline.finished):
            yield timeline


def views_of(session):
    line = session.timeline
    return [picture.view(line.model, AREA) for picture in session.demo.views(line.algorithm)]


@every_algorithm
def test_any_route_to_a_step_gives_the_same_state_and_shapes(command):
    session, chance = session_for(*command), random.Random(1)
    line, pictures = session.timeline, views_of(session)

    def state():
        return dict(line.marks), repr(line.step), dict(line.shown), +line.tally, line.work

    def shapes():
        return [set(all_shapes(view, line.frame)) for view in pictures]

    straight = {}
    for _ in walk(line):
        if line.index <= MOST_STEPS:
            straight[line.index] = state(), shapes() if line.index % 7 == 0 else None
    for _ in range(80):
        goal = chance.choice([line.index - 1, line.index + 1, chance.randrange(len(straight))])
        seek(session, max(0, min(goal, len(straight) - 1)))
        expected_state, expected_shapes = straight[line.index]
        assert state() == expected_state
        assert expected_shapes is None or shapes() == expected_shapes


@every_algorithm
def test_every_step_has_its_sentence_and_pseudocode_in_both_languages(command):
    session = session_for(*command)
    narrators = [
        Narrator(Voice(code), command[0], session.timeline.algorithm) for code in LANGUAGES
    ]
    for line in walk(session.timeline):
        for words in narrators:
            assert words.sentence(line.step).strip()
            assert words.line(line.step) is not None, line.step.key
            assert all(entry.name for entry in words.entries(line))
    assert narrators[0].sentence(line.step) != narrators[1].sentence(line.step)


@every_algorithm
def test_titles_legends_and_pictures_have_their_words(command):
    session = session_for(*command)
    seek(session, 40)
    line = session.timeline
    for voice in map(Voice, LANGUAGES):
        words = Narrator(voice, command[0], line.algorithm)
        assert words.title
        assert len(words.code()) <= 13
        assert all(words.say(f"legend.{name}") for name in line.algorithm.legend)
        assert not line.algorithm.work or "7" in words.say("amount", work=7)
        assert all(view_title(voice, name) for name in session.demo.views(line.algorithm))
        for view in views_of(session):
            texts = [shape for shape in all_shapes(view, line.frame) if isinstance(shape, Text)]
            assert all(voice.show(text.words) for text in texts)
    assert board_text(session, line)


def test_the_same_seed_gives_the_same_steps_whatever_the_hash_seed():
    script = (
        "from demos import *\nfrom player.narration import headline\n"
        "for command in small_commands():\n"
        "    session = session_for(*command)\n"
        f"    while session.timeline.index < {MOST_STEPS} and not session.timeline.finished:\n"
        "        session.timeline.forward() and print(headline(session))\n"
    )
    outputs = [
        subprocess.check_output(
            [sys.executable, "-X", "utf8", "-c", script],
            env={**os.environ, "PYTHONHASHSEED": seed, "PYTHONPATH": "tests"},
        )
        for seed in ("1", "2")
    ]
    assert outputs[0] == outputs[1]
    assert b"Take (1,1)" in outputs[0]
