from itertools import count

import pytest
from demos import seek, session_for

import parameter
from models.phrase import Sample
from models.steps import BUSY, Stack, Step
from player.timeline import Timeline
from puzzles.puzzle import Algorithm
from puzzles.run import Status, gave_up


def timeline_of(run, timeout=60):
    return Timeline(Algorithm("test", run, lambda *_: gave_up()), None, 0, timeout)


def test_an_early_step_keeps_the_queue_it_had():
    session = session_for("maze")
    seek(session)
    seek(session, 1)
    assert session.timeline.step.facts["queue"] == Sample(1, ((1, 1),), "queue")


def test_a_stack_is_sampled_from_its_top():
    line = timeline_of(lambda *_: (Step("push", stack=Stack(range(20))) for _ in count()))
    line.forward()
    assert line.step.facts["stack"] == Sample(20, tuple(range(19, 7, -1)), "pile")


def test_steps_are_pulled_only_when_wanted():
    pulled = []
    line = timeline_of(lambda *_: (pulled.append(n) or Step("tick") for n in count()))
    line.forward()
    line.forward()
    assert pulled == [0, 1]


def test_old_steps_fall_off_and_home_replays_them_from_the_seed(monkeypatch):
    command = ("slitherlink", "--new", "9x9", "--algo", "mine", "--seed", "5")
    whole = session_for(*command)
    monkeypatch.setattr(parameter, "HISTORY", 30)
    bounded = session_for(*command)
    seek(bounded)
    assert bounded.timeline.oldest > 3
    for goal in (0, 3, 10**9, 2):
        seek(bounded, goal)
        seek(whole, goal)
        assert bounded.timeline.index == whole.timeline.index
        assert bounded.timeline.marks == whole.timeline.marks


def test_silent_work_gives_up_at_the_timeout():
    line = timeline_of(lambda *_: (BUSY for _ in count()), timeout=0.01)
    while not line.finished:
        line.forward()
    assert (line.index, line.step.key, line.result.status) == (1, "gave-up", Status.GAVE_UP)


def test_a_replay_gives_up_on_the_same_step():
    line = timeline_of(lambda *_: (Step("tick", {0: n}) for n in count()), timeout=0.01)
    ends = []
    for _ in range(2):
        while not line.finished:
            line.forward()
        ends.append((line.index, dict(line.marks), line.step.key))
        line.restart()
    assert ends[0] == ends[1]


def counted(track):
    while track.counting:
        track.count_ahead(0.01)
    return track


def test_counting_ahead_runs_each_step_once_and_gives_nothing_away():
    pulled = []
    line = counted(timeline_of(lambda *_: (pulled.append(n) or Step("tick") for n in range(50))))
    assert (line.index, line.total, line.result) == (0, 51, None)
    while line.forward():
        pass
    assert (line.index, pulled, line.result.status) == (51, list(range(50)), Status.GAVE_UP)


def test_counting_stops_at_the_memory_bound_and_the_run_goes_on_beyond_it(monkeypatch):
    monkeypatch.setattr(parameter, "HISTORY", 300)
    line = counted(timeline_of(lambda *_: (Step("tick", {0: n}) for n in range(1000))))
    assert (line.too_long, line.total, line.known) == (True, None, 76)
    while line.forward():
        pass
    assert (line.too_long, line.total, line.marks) == (False, 1001, {0: 999})


def test_counting_gives_silent_work_only_a_moment(monkeypatch):
    monkeypatch.setattr("player.timeline.COUNTING_SECONDS", 0.02)
    line = counted(timeline_of(lambda *_: (BUSY for _ in count())))
    assert (line.too_long, line.finished) == (True, False)


@pytest.mark.parametrize("rival", [(), ("--vs", "dfs")])
def test_the_count_is_the_step_that_the_end_key_reaches(rival):
    ahead, straight = session_for("maze", *rival), session_for("maze", *rival)
    seek(straight)
    assert counted(ahead.playback.track).total == straight.playback.track.index


def test_the_ticks_are_where_n_stops():
    ahead, straight, stops = session_for("maze"), session_for("maze"), []
    while not straight.over:
        straight.playback.next_notable()
        straight.settle()
        stops.append(straight.timeline.index)
    assert counted(ahead.timeline).ticks == stops[:-1] != []
