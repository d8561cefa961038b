"""N queens. A board is a list: index = column, value = row, both from 0."""
