"""The ten solvers as the app runs them, against brute force."""

import tracemalloc
from random import Random

import pytest
from demos import session_for
from maze_cases import LESSON, cost, every_path, is_a_walk, maze_of, random_maze, region

from lang import LANGUAGES, Voice
from models.maze.builders.site import MazePlan
from models.maze.settings import BUILDER_NAMES
from models.phrase import Phrase
from models.steps import Role, answer_of, kind_of
from player.narration import Narrator
from player.timeline import Timeline
from puzzles.maze.algorithms import ALGORITHMS
from puzzles.maze.making import PLAN

ROWS = {row.name: row for row in (*ALGORITHMS, *PLAN.algorithms)}
NAMES = [row.name for row in ALGORITHMS]
every_solver = pytest.mark.parametrize("name", NAMES)
ISLAND = maze_of(".....", ".B#..", ".....", ".....", "....E")


def solve(name, maze, seed=0, **options):
    return ROWS[name].start(maze, seed, **options).finish(60)


def steps_of(name, model, seed=0):
    """Walk a timeline, and give it at each step."""
    line = Timeline(ROWS[name], model, seed, 60)
    while not line.finished:
        if line.forward():
            yield line


@pytest.mark.parametrize("seed", range(80))
def test_each_solver_keeps_its_promise(seed):
    maze = random_maze(seed)
    paths, results = every_path(maze), {name: solve(name, maze, seed) for name in NAMES}
    for name, (status, fields, *_) in results.items():
        if name == "wall" and status == "gave-up":
            assert fields["visited"] < len(region(maze))
        elif paths:
            assert is_a_walk(maze, fields["path"]), name
            assert fields["moves"] == len(fields["path"]) - 1
            assert fields["cost"] == cost(maze, fields["path"])
        else:
            assert status == "no-solution", name
        assert 1 <= fields["visited"] <= len(maze.vertices())
    found = {name: result.fields for name, result in results.items()}
    assert found["all-paths"]["paths"] == len(paths)
    assert solve("bfs", maze, silent=True).fields == found["bfs"]
    if paths:
        fewest, cheapest = min(map(len, paths)) - 1, min(cost(maze, path) for path in paths)
        assert {found[name]["moves"] for name in ("bfs", "dead-ends", "all-paths")} == {fewest}
        assert found["dijkstra"]["cost"] == found["astar"]["cost"] == cheapest
        assert found["astar"]["visited"] <= found["dijkstra"]["visited"]
        assert found["longest"]["moves"] == max(map(len, paths)) - 1


@every_solver
def test_every_kind_of_step_has_its_sentence_and_its_line(name):
    narrators = [Narrator(Voice(code), "maze", ROWS[name]) for code in LANGUAGES]
    seen = {}
    for maze in [*map(random_maze, range(25)), ISLAND, maze_of("...", ".B.", "..E")]:
        seen |= {line.step.key: line.step for line in steps_of(name, maze)}
    assert {"solved", "no-solution"} <= set(seen)
    for words in narrators:
        assert all(words.sentence(step) and words.line(step) is not None for step in seen.values())


@every_solver
def test_a_start_that_is_the_end_gives_0_moves(name):
    fields = solve(name, maze_of("...", ".B.", "...")).fields
    assert (fields["moves"], fields["cost"], list(fields["path"])) == (0, 0, [(2, 2)])


@every_solver
def test_no_path_is_shown_with_the_region_that_was_reached(name):
    maze = maze_of("B..#..", ".#.#.E", "...#..", "#.##..")
    *_, line = steps_of(name, maze)
    assert line.result.status == "no-solution"
    assert {cell for cell, role in line.marks.items() if role is Role.DONE} == region(maze)
    assert line.step.facts["visited"] == 9


@pytest.mark.parametrize("name", ROWS)
def test_an_algorithm_plays_as_text_from_its_first_board_to_its_last(name, cli):
    size = ("--new", "4x3") if name in BUILDER_NAMES else ()
    status, out, _ = cli("maze", *size, "--algo", name, "--text", "--seed", 1)
    assert status == 0
    assert out.count("| B ") == 2
    assert (" * " in out) != (name in BUILDER_NAMES)


def test_the_classic_maze_has_7_paths_of_12_to_18_moves(cli):
    every, longest = (cli("maze", "--algo", name, "--json").json for name in NAMES[-2:])
    assert (every["paths"], every["moves"], longest["moves"]) == (7, 12, 18)


def test_an_open_grid_of_4x4_has_184_paths_from_corner_to_corner():
    assert solve("all-paths", maze_of("B...", "....", "....", "...E")).fields["paths"] == 184


@pytest.mark.parametrize(("last_row", "moves"), [("E#.#.", [4, 4]), ("E..#.", [4, 12])])
def test_the_lesson_maze_sends_depth_first_round_once_it_is_opened(last_row, moves):
    maze = maze_of(*LESSON.split()[:4], last_row)
    assert [solve(name, maze).fields["moves"] for name in ("bfs", "dfs")] == moves


def test_depth_first_backs_out_one_cell_at_a_time():
    places = [line.frame.at for line in steps_of("dfs", maze_of("B..", ".##", "E##"))]
    assert places == [(1, 1), (1, 2), (1, 3), (1, 2), (1, 1), (2, 1), (3, 1), (3, 1)]


def test_astar_gives_ties_to_the_cell_nearer_the_end():
    fields = solve("astar", maze_of("B.....", *["......"] * 4, ".....E")).fields
    assert fields["visited"] == fields["moves"] + 1 == 11


def test_astar_says_when_it_finds_a_cheaper_way_to_a_waiting_cell():
    words = Narrator(Voice("en"), "maze", ROWS["astar"])
    maze = maze_of("~#E~.", "#~##.", ".~.B~", "...~.")
    said = [words.sentence(line.step) for line in steps_of("astar", maze)]
    assert "By way of (4,1), (3,1) has g = 5 instead of 7: its f falls to 9." in said


def test_the_wall_follower_gives_up_on_an_island_and_says_why():
    result = solve("wall", ISLAND)
    assert (result.status, result.fields["visited"]) == ("gave-up", 8)
    assert result.fields["reason"] == "circling"
    assert "circle" in Narrator(Voice("en"), "maze", ROWS["wall"]).sentence(result.step)


def test_the_wall_follower_solves_every_maze_without_loops():
    for seed in range(30):
        maze = answer_of(ROWS["prim"].run(MazePlan(7, 7, (4, 4), (2, 6)), Random(seed)))
        assert is_a_walk(maze, solve("wall", maze).fields["path"])


def test_dead_end_filling_leaves_only_the_path_of_a_tree():
    maze = answer_of(ROWS["kruskal"].run(MazePlan(9, 9, (1, 1), (9, 9)), Random(1)))
    *_, line = steps_of("dead-ends", maze)
    left = {cell for cell in maze.vertices() if line.marks[cell] is not Role.DEAD_END}
    assert left == set(*every_path(maze))


def test_a_random_walk_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr("models.maze.random_walk.MOST_MOVES", 50)
    result = solve("random", maze_of("B" + "." * 60 + "E"))
    assert (result.status, result.step.key, result.step.facts["moves"]) == ("gave-up", "lost", 50)


@pytest.mark.parametrize("name", ["all-paths", "longest"])
def test_an_endless_search_holds_its_memory_and_gives_the_best_so_far(name):
    maze = maze_of("B" + "." * 11, *["." * 12] * 10, "." * 11 + "E")
    run = ROWS[name].start(maze, 0)
    tracemalloc.start()
    for _ in range(20_000):
        run.pull()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    run.give_up()
    assert peak < 200_000
    assert run.result.status == "gave-up"
    assert is_a_walk(maze, run.result.fields["path"])


@pytest.mark.parametrize("name", ROWS)
def test_an_algorithm_can_be_stopped_at_any_step(name):
    model = MazePlan(4, 4, (1, 1), (4, 4)) if name in BUILDER_NAMES else ISLAND
    for count in (0, 1, 3):
        run = ROWS[name].start(model, 0)
        for _ in range(count):
            run.pull()
        assert Narrator(Voice("fr"), "maze", ROWS[name]).sentence(run.give_up())
        assert run.result.status == "gave-up"


def choice_in(question):
    """Pass over the questions about a step that only fill in a table."""
    while question and question.is_detail:
        question = question.then
    return question


def word_for(step):
    """Give the choice that describes a step."""
    if step.key == "divide":
        return "vertical" if step.facts["at"][0] == step.facts["other"][0] else "horizontal"
    return {"fill": "yes", "dig": "yes", "stop": "no", "keep": "no"}.get(step.key, step.key)


@pytest.mark.parametrize("name", ROWS)
def test_what_happens_next_is_always_a_right_answer(name):
    model = (
        MazePlan(5, 4, (1, 1), (4, 5))
        if name in BUILDER_NAMES
        else session_for("maze").timeline.model
    )
    asked = 0
    for line in steps_of(name, model):
        step = line.peek()
        if step and (question := choice_in(ROWS[name].ask(model, line.frame, step))):
            asked += 1
            assert all(Voice(code).show(question.phrase) for code in LANGUAGES)
            assert (word_for(step) if question.choices else step.facts["at"]) in question.answers
            assert all(Voice("fr").show(Phrase(f"maze.choice.{one}")) for one in question.choices)
            assert not any(kind_of(answer) for answer in question.answers)
    assert asked >= 2


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("bfs", {(1, 2)}),
        ("dfs", {(1, 2)}),
        ("dijkstra", {(1, 2), (2, 3), (3, 2)}),
        ("astar", {(2, 3), (3, 2)}),
        ("greedy", {(2, 3), (3, 2)}),
        ("random", {(1, 2), (2, 3), (3, 2), (2, 1)}),
    ],
)
def test_every_answer_that_a_tie_or_chance_allows_is_right(name, answers):
    maze = maze_of("...", "~B.", "..E")
    questions = (
        choice_in(ROWS[name].ask(maze, line.frame, line.peek())) for line in steps_of(name, maze)
    )
    assert set(next(filter(None, questions)).answers) == answers


@pytest.mark.parametrize(("width", "answers"), [(4, {"horizontal", "vertical"}), (5, {"vertical"})])
def test_only_a_square_room_may_be_cut_either_way(width, answers):
    plan = MazePlan(width, 4, (1, 1), (4, 4))
    line = next(steps_of("division", plan))
    assert set(ROWS["division"].ask(plan, line.frame, line.peek()).answers) == answers
