def search(graph, start, end):
    paths, seen = [[start]], [start]
    while paths:
        path = paths.pop()
        if path[-1] == end:
            return path
        for neighbour in graph[path[-1]]:
            if neighbour not in seen:
                seen.append(neighbour)
                paths.append([*path, neighbour])
    return None
