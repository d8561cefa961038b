import pytest
from demos import session_for

import parameter
from models.steps import INSIDE, Step
from player.playback import Playback
from player.timeline import Timeline
from puzzles.puzzle import Algorithm
from puzzles.run import gave_up

KEYS = [INSIDE, INSIDE, "call", INSIDE, INSIDE, INSIDE, "call", INSIDE]


def playback_of(keys):
    row = Algorithm("test", lambda *_: (Step(key) for key in keys), lambda *_: gave_up())
    return Playback(Timeline(row, None, 0, 60), 1)


def stops(playback, act, times):
    found = []
    for _ in range(times):
        act()
        while playback.busy:
            playback.tick()
        found.append(playback.track.index)
    return found


@pytest.mark.parametrize("history", [parameter.HISTORY, 7])
def test_minor_steps_are_passed_over_unless_one_steps_into_them(monkeypatch, history):
    monkeypatch.setattr(parameter, "HISTORY", history)
    playback = playback_of(KEYS)
    assert stops(playback, lambda: playback.step(+1), 4) == [3, 7, 9, 9]
    assert stops(playback, lambda: playback.step(-1), 4) == [7, 3, 0, 0]
    assert stops(playback, lambda: playback.step(+1, into=True), 5) == [1, 2, 3, 4, 5]
    assert stops(playback, lambda: playback.step(-1, into=True), 1) == [4]


def test_playing_passes_over_minor_steps(monkeypatch):
    monkeypatch.setattr("player.playback.perf_counter", lambda: 0.0)
    playback = playback_of(KEYS)
    playback.toggle()
    assert stops(playback, lambda: (playback.wait(0), playback.tick()), 3) == [3, 7, 9]


def test_a_picture_that_was_picked_is_kept_by_its_name():
    session = session_for("graph", "examples/graphs/weighted.txt", "--algo", "bfs")
    while session.picture(session.timeline).name != "matrix":
        session.next_view()
    session.choose(next(row for row in session.demo.offered if row.name == "dijkstra"))
    assert session.picture(session.timeline).name == "matrix"
    session.open(session.demo.request.with_option("view", "lists"))
    assert session.picture(session.timeline).name == "lists"
