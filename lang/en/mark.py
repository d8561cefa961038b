"""Marking a folder of pupils' files, and the plain values that a call is given."""

TEXT = {
    # Plain values.
    "bad-call": '--call must be one Python expression, such as "bfs(graph, start)", not: {call}',
    "no-such-value": "--call uses {name}, which this puzzle does not have. It has: {offered}.",
    "matrix-too-big": "matrix is given for {most} vertices at most. Use graph or weights.",
    "zero-in-matrix": "An edge weighs 0, which in matrix means no edge. Use weights.",
}
