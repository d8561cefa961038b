"""N queens, by recursion."""


def is_safe(rows, row):
    """Can the next queen go on this row?"""
    for column, other in enumerate(rows):
        if other == row or abs(other - row) == len(rows) - column:
            return False
    return True


def queens(n, rows):
    """Give the row of each column's queen."""
    if len(rows) == n:
        return rows
    for row in range(n):
        if is_safe(rows, row):
            rows.append(row)
            if queens(n, rows):
                return rows
            rows.pop()
    return None


print(queens(6, []))
