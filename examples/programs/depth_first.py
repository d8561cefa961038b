"""Depth-first search, by recursion."""


def depth_first(graph, here, end, seen):
    """Give a path from here to the end."""
    seen.append(here)
    if here == end:
        return [end]
    for there in graph[here]:
        if there not in seen:
            path = depth_first(graph, there, end, seen)
            if path is not None:
                return [here, *path]
    return None


links = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E", "G"],
    "G": ["F"],
}
print(depth_first(links, "A", "G", []))
