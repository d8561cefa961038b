"""A pupil who works on paper, as a textbook says, is asked for exactly that work."""

from itertools import combinations
from math import inf
from random import Random

import pytest
from demos import session_for

from player.answers import take
from player.narration import headline

WEIGHTED = ("graph", "examples/graphs/weighted.txt")


def random_graph(seed):
    """Give lists of weights, in which ties are common, and estimates that may be too high."""
    chance, graph = Random(seed), {name: {} for name in "ABCDEFG"}
    for one, other in combinations(graph, 2):
        if chance.random() < 0.4 or ord(other) - ord(one) == 1:
            graph[one][other] = graph[other][one] = chance.randint(1, 4)
    return graph, {name: chance.randint(1, 7) * (name != "G") for name in graph}


def read_back(parents, node):
    while node := parents[node]:
        yield node


def by_queue(graph, place, repeats=False):
    waiting, parents, visited = ["A"], {"A": None}, set()
    while waiting:
        yield (node := waiting.pop(place))
        if node == "G":
            break
        if node in visited:
            continue
        visited.add(node)
        new = [other for other in graph[node] if other not in (visited if repeats else parents)]
        yield from new
        yield from ["none"] * (new[-1:] != list(graph[node])[-1:])
        waiting += new
        parents |= dict.fromkeys(new, node)
    yield from read_back(parents, "G")


def by_depth(graph):
    path, seen = ["A"], {"A"}
    while path[-1] != "G":
        new = [other for other in graph[path[-1]] if other not in seen][:1]
        path = path + new if new else path[:-1]
        seen.update(new)
        yield path[-1]
    yield from path[-2::-1]


def by_score(graph, h=None):
    g, parents, waiting = {"A": 0}, {"A": None}, ["A"]
    while True:
        node = min(waiting, key=lambda each: (g[each] + h[each], h[each]) if h else g[each])
        waiting.remove(node)
        yield node
        if node == "G":
            break
        for other, weight in graph[node].items():
            total = g[node] + weight
            is_better = total < g.get(other, inf)
            if is_better or other in waiting:
                yield total
                yield from ["yes" if is_better else "no"] * (other in g)
            if is_better:
                g[other], parents[other] = total, node
                waiting = [*(each for each in waiting if each != other), other]
                yield from [total + h[other]] if h else []
    yield from read_back(parents, "G")


ON_PAPER = {
    "bfs": lambda graph, h: by_queue(graph, 0),
    "dfs": lambda graph, h: by_depth(graph),
    "dfs --style mark-on-push": lambda graph, h: by_queue(graph, -1),
    "dfs --style mark-on-pop": lambda graph, h: by_queue(graph, -1, repeats=True),
    "dijkstra": lambda graph, h: by_score(graph),
    "astar": by_score,
}


def waits(session):
    while not (session.quiz.question or session.over):
        session.forward()
        session.settle()
    return session.quiz.question


def after(typed, *words):
    """Type some answers, and give what the class then reads."""
    session = session_for(*words, "--mode", "predict")
    for text in typed.split():
        assert waits(session)
        assert take(session, text), headline(session)
    return headline(session)


@pytest.mark.parametrize("algorithm", ON_PAPER)
def test_the_work_on_paper_answers_every_question(tmp_path, algorithm):
    for seed in range(25):
        graph, h = random_graph(seed)
        edges = (f"{a} -- {b} : {graph[a][b]}" for a in graph for b in graph[a] if a < b)
        path = tmp_path / "g.txt"
        path.write_text("\n".join([*edges, *(f"h({name}) = {h[name]}" for name in h)]))
        work = list(map(str, ON_PAPER[algorithm](graph, h)))
        said = after(" ".join(work), "graph", path, "--to", "G", "--algo", *algorithm.split())
        assert said.endswith(f"Score: {len(work)} out of {len(work)}."), seed


@pytest.mark.parametrize(
    ("algorithm", "typed", "reason"),
    [
        ("dijkstra", "A 4 1 C 2", "That is the edge alone: add the 1 that it costs to reach C."),
        ("dijkstra", "A 4 1 C 4", "That is what B has now: work out the way through C."),
        ("dijkstra", "A 4 1 C 3 no", "B has 4 so far, and the smaller is kept."),
        ("dijkstra", "A 4 1 A", "A is settled already."),
        ("dijkstra", "A 4 1 B", "B is at 4, and another is lower."),
        ("dijkstra", "A 4 1 G", "That one is not waiting."),
        ("bfs", "A B C C", "That is the newest; a queue gives the oldest."),
        ("bfs", "A C", "It is not the turn of C."),
        ("bfs", "A none", "Look again: A still has a neighbour to add."),
        ("bfs", "A B C B C", "C has gone in already."),
        ("dfs --style mark-on-push", "A B C B", "That is the oldest; a stack gives the newest."),
        ("dfs", "B A", "It is too soon to go back: B has a neighbour left."),
    ],
)
def test_a_slip_gets_its_own_reason(algorithm, typed, reason):
    assert after(typed, *WEIGHTED, "--algo", *algorithm.split()).startswith(f"{reason} Try again.")


def test_greedy_search_asks_for_each_neighbour_and_its_estimate():
    words = ("graph", "examples/graphs/astar.txt", "--algo", "greedy")
    work = "S A 8 B 7 C 10 B D 3 E 2 E G 0 G E B S"
    assert after(work, *words).endswith("Score: 19 out of 19.")


@pytest.mark.parametrize(("ties", "taken"), [("first", "C"), ("alphabetical", "B")])
def test_a_tie_is_right_either_way_and_the_run_keeps_to_its_convention(tmp_path, ties, taken):
    path = tmp_path / "g.txt"
    path.write_text("A -- C : 2\nA -- B : 2\n")
    for guess in "BC":
        said = after(f"A 2 2 {guess}", "graph", path, "--algo", "dijkstra", "--ties", ties)
        assert said.startswith("Right!" if guess == taken else "Right: it is a tie.")
        assert f"Settle {taken}" in said


def test_with_no_end_the_path_to_the_farthest_vertex_is_read_back():
    work = "A 4 1 C 3 y 10 B 8 11 D 9 y 10 y E 12 F 16 n G E D B C A"
    assert after(work, *WEIGHTED, "--algo", "dijkstra").endswith("Score: 26 out of 26.")
