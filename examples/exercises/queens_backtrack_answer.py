"""Backtracking. / Retour sur trace."""


def is_safe(queens, row):
    """Tell whether the next column's queen can stand on this row."""
    for column, other in enumerate(queens):
        if abs(row - other) in (0, len(queens) - column):
            return False
    return True


def solve(board, queens=()):
    """Return the row of each column's queen, or None."""
    column = len(queens)
    if column == board.n:
        return list(queens)
    for row in range(board.n):
        if is_safe(queens, row):
            board.place(column, row)
            found = solve(board, (*queens, row))
            if found is not None:
                return found
            board.remove(column)
    return None
