import json
import random

from demos import seek, session_for

import parameter
from player.narration import headline

RACE = ("maze", "--algo", "bfs", "--vs", "dfs")


def test_racers_advance_by_work_and_not_by_steps():
    session = session_for(*RACE)
    seek(session, 10)
    first, second = session.playback.track.timelines
    assert (first.work, second.work) == (10, 10)
    assert first.index != second.index


def test_any_route_through_a_race_gives_the_same_state(monkeypatch):
    def state(session):
        return [(line.index, dict(line.marks)) for line in session.playback.track.timelines]

    straight, states = session_for(*RACE), []
    for goal in range(40):
        seek(straight, goal)
        states.append(state(straight))
    for history in (parameter.HISTORY, 40):
        monkeypatch.setattr(parameter, "HISTORY", history)
        session, chance = session_for(*RACE), random.Random(history)
        for goal in chance.choices(range(40), k=100):
            seek(session, goal)
            assert state(session) == states[goal]


def test_json_has_two_lines_in_the_order_named_and_the_sentence_agrees(cli):
    lines = [json.loads(line) for line in cli(*RACE, "--json").out.splitlines()]
    assert [line["algorithm"] for line in lines] == ["bfs", "dfs"]
    session = session_for(*RACE, "--mode", "instant")
    less, more = sorted(line["visited"] for line in lines)
    assert headline(session) == (
        "The answers differ. Depth-first search: a path of 14 moves. Breadth-first search: "
        f"a path of 12 moves. Work: {less} cells visited, against {more}."
    )


def test_a_race_with_equal_answers_is_about_the_work():
    session = session_for("maze", "--algo", "bfs", "--vs", "astar", "--mode", "instant")
    assert headline(session).startswith("A*")
    assert "did less work" in headline(session)


def test_a_pupils_breadth_first_search_ties_with_ours():
    pupil = "examples/exercises/maze_search_answer.py"
    session = session_for("maze", "--algo", pupil, "--vs", "bfs", "--mode", "instant")
    assert headline(session) == "A tie: 27 cells visited on each side."


def test_a_pupils_backtracking_ties_with_ours():
    pupil = "examples/exercises/queens_backtrack_answer.py"
    session = session_for("queens", 8, "--algo", pupil, "--vs", "tree", "--mode", "instant")
    assert headline(session) == "A tie: 113 queens set down on each side."


def test_every_key_press_moves_a_racer_even_when_steps_are_worth_several_units():
    session = session_for("queens", 6, "--algo", "tree", "--vs", "mask")
    for direction in [+1] * 20 + [-1] * 15:
        before = [line.index for line in session.playback.track.timelines]
        session.playback.step(direction)
        session.settle()
        assert [line.index for line in session.playback.track.timelines] != before
