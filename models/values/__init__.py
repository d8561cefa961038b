"""Which graphs, mazes and boards a Python value can be, and the reverse."""
