def way_out(maze, start, end):
    paths, seen = [[start]], {start}
    for path in paths:
        row, column = path[-1]
        if (row, column) == end:
            return path
        for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
            is_inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
            if is_inside and maze[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                paths.append([*path, (r, c)])
    return []
