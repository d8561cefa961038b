"""A teacher's answer, for `mark --like`. Its assert shows the function and its arguments."""


def predecessors(graph, vertex):
    return [other for other in graph if vertex in graph[other]]


ROADS = {"A": ["B", "C"], "B": ["C"], "C": []}
assert predecessors(ROADS, "C") == ["A", "B"]
