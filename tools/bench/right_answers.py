"""Right answers to each of `mark`'s tasks, as pupils write them, from which mutants are made."""

ANY_PATH = """
def find(graph, start, end, seen=None):
    if seen is None:
        seen = set()
    if start == end:
        return [start]
    seen.add(start)
    for other in graph[start]:
        if other not in seen:
            rest = find(graph, other, end, seen)
            if rest:
                return [start] + rest
    return None
"""
SHORTEST = """
def find(graph, start, end):
    parents = {start: None}
    queue = [start]
    while queue:
        vertex = queue.pop(0)
        if vertex == end:
            path = []
            while vertex is not None:
                path.append(vertex)
                vertex = parents[vertex]
            return path[::-1]
        for other in graph[vertex]:
            if other not in parents:
                parents[other] = vertex
                queue.append(other)
    return None
"""
IN_A_MAZE = """
def find(grid, start, end):
    paths = [[start]]
    seen = {start}
    while paths:
        path = paths.pop(0)
        row, column = path[-1]
        if (row, column) == end:
            return path
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                if grid[r][c] == 0 and (r, c) not in seen:
                    seen.add((r, c))
                    paths.append(path + [(r, c)])
    return None
"""
CHEAPEST = """
import heapq
def find(weights, start, end):
    costs = {start: 0}
    paths = {start: [start]}
    heap = [(0, start)]
    done = set()
    while heap:
        cost, vertex = heapq.heappop(heap)
        if vertex == end:
            return paths[vertex]
        if vertex not in done:
            done.add(vertex)
            for other, weight in weights[vertex].items():
                if other not in costs or cost + weight < costs[other]:
                    costs[other] = cost + weight
                    paths[other] = paths[vertex] + [other]
                    heapq.heappush(heap, (cost + weight, other))
    return None
"""
DISTANCES = """
def find(weights, start):
    costs = {vertex: float("inf") for vertex in weights}
    costs[start] = 0
    left = list(weights)
    while len(left) > 0:
        vertex = min(left, key=costs.get)
        left.remove(vertex)
        for other, weight in weights[vertex].items():
            if costs[vertex] + weight < costs[other]:
                costs[other] = costs[vertex] + weight
    return costs
"""
BREADTH_FIRST = """
def find(graph, start):
    order = []
    seen = {start}
    queue = [start]
    while len(queue) > 0:
        vertex = queue.pop(0)
        order.append(vertex)
        for other in graph[vertex]:
            if other not in seen:
                seen.add(other)
                queue.append(other)
    return order
"""
DEPTH_FIRST = """
def find(graph, start):
    order = []
    stack = [start]
    while len(stack) > 0:
        vertex = stack.pop(-1)
        if vertex not in order:
            order.append(vertex)
            for other in graph[vertex]:
                stack.append(other)
    return order
"""
QUEENS = """
def is_safe(rows, row):
    for column in range(len(rows)):
        if rows[column] == row or abs(rows[column] - row) == len(rows) - column:
            return False
    return True
def extend(n, rows):
    if len(rows) == n:
        return True
    for row in range(0, n):
        if is_safe(rows, row):
            rows.append(row)
            if extend(n, rows):
                return True
            rows.pop(-1)
    return False
def find(n):
    rows = []
    return rows if extend(n, rows) else None
"""

ANSWERS = (
    ("path", "find(graph, start, end)", ANY_PATH),
    ("shortest", "find(graph, start, end)", SHORTEST),
    ("shortest", "find(grid, start, end)", IN_A_MAZE),
    ("cheapest", "find(weights, start, end)", CHEAPEST),
    ("distances", "find(weights, start)", DISTANCES),
    ("bfs-order", "find(graph, start)", BREADTH_FIRST),
    ("dfs-order", "find(graph, start)", DEPTH_FIRST),
    ("queens", "find(n)", QUEENS),
)
