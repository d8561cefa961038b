"""Breadth-first search, with a queue."""

from collections import deque


def breadth_first(graph, start, end):
    """Give a path with the fewest edges."""
    queue = deque([start])
    parent = {start: None}
    while queue:
        here = queue.popleft()
        if here == end:
            return path_to(end, parent)
        for there in graph[here]:
            if there not in parent:
                parent[there] = here
                queue.append(there)
    return None


def path_to(end, parent):
    """Follow the parents back from the end."""
    path = [end]
    while parent[path[0]] is not None:
        path.insert(0, parent[path[0]])
    return path


links = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E", "G"],
    "G": ["F"],
}
print(breadth_first(links, "A", "G"))
