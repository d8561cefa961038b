"""Depth-first search, with a stack."""


def depth_first_stack(graph, start):
    """List the vertices as they are visited."""
    stack = [start]
    seen = []
    while stack:
        here = stack.pop()
        if here not in seen:
            seen.append(here)
            for there in graph[here]:
                if there not in seen:
                    stack.append(there)
    return seen


links = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E", "G"],
    "G": ["F"],
}
print(depth_first_stack(links, "A"))
