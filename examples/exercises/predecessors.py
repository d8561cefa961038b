"""List the vertices from which an edge leads to a vertex. This one stops too soon: mend it."""


def predecessors(graph, vertex):
    found = []
    for other in graph:
        if vertex in graph[other]:
            found.append(other)
            return found
    return found
