"""Marking a folder of pupils' files, and the plain values that a call is given."""

TEXT = {
    # Plain values.
    "bad-call": '--call attend une expression Python, comme "parcours(graph, start)", et non : {call}',
    "no-such-value": "--call utilise {name}, qui n'existe pas ici. Il y a : {offered}.",
    "matrix-too-big": "matrix est fournie pour {most} sommets au plus. Utilisez graph ou weights.",
    "zero-in-matrix": "Une arête pèse 0, ce qui dans matrix signifie « pas d'arête ». Utilisez weights.",
}
