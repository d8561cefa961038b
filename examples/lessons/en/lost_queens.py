"""This should place four queens. It has one bug."""


def is_safe(rows, row):
    for column, other in enumerate(rows):
        if other == row or abs(other - row) == len(rows) - column:
            return False
    return True


def queens(n, rows):
    if len(rows) == n:
        return rows
    for row in range(n):
        if is_safe(rows, row):
            rows.append(row)
            if queens(n, rows):
                return rows
    return None


print(queens(4, []))
