"""N queens: the comparison of the methods. It is part of the topic `queens`."""

TEXT = {
    "option.compare": "A-B | measure every method from N = A to N = B, and draw the curves",
    "option.only": "A,B,C | with --compare: only these methods, such as tree,mask,repair",
    "only": "Only some methods, such as tree,repair",
    "only-with-compare": "--only limits a comparison: add the sizes, as in --compare 4-12.",
    "not-a-range": '--compare needs two sizes from 1 to {most}, the smaller first, such as 4-12, not "{text}".',
    "compare.title": "The methods compared",
    "compare.code": """
ready         | for each method:
              |     for each N, from the smallest:
reached       |         count the squares tried
              |         (with chance: take a median)
stopped never |         out of time: next method
best          | compare on the largest board
""",
    "compare.ready": "Each curve shows a method's work. One line up the scale is ten times as many squares tried.",
    "compare.reached": "{title}: {squares:square tried|squares tried} for N = {n}.",
    "compare.stopped": "{title}: {squares:square tried|squares tried} for N = {n}, then out of time for N = {late}.",
    "compare.never": "{title}: already out of time for N = {late}.",
    "compare.best": "The least work for N = {n}: {title}, with {squares:square tried|squares tried}.",
    "compare.summary": "{seconds} s at most for a run; with chance, the median of {seeds} runs",
    "compare.progress": "Method {number} of {methods}: {name}, N = {n}",
    "compare.axis": "Squares tried (log scale)",
    "compare.column.method": "Method",
    "compare.column.n": "N",
    "compare.column.work": "Squares tried",
    "compare.column.time": "Time (ms)",
    "compare.column.runs": "Runs",
    "compare.column.late": "Out of time",
    "compare.legend.systematic": "systematic",
    "compare.legend.chance": "with chance",
    "compare.legend.census": "every solution",
    "compare.legend.faint": "the others",
    "compare.legend.late": "out of time",
}
