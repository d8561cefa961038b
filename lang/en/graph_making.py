"""New graphs. These entries belong to the topic `graph`."""

TEXT = {
    "size": "New graph, {size}",
    "option.new": "N | make a new graph of N vertices, from 3 to 26",
    "option.kind": "KIND | the new graph's kind: plain (default), weighted, directed, acyclic or negative",
    "kind": "Kind of graph",
    "kind.plain": "plain",
    "kind.weighted": "weighted",
    "kind.directed": "directed",
    "kind.acyclic": "directed, with no cycle",
    "kind.negative": "directed, with negative weights",
    "kind-needs-new": "--kind is for a new graph: use it with --new N, and no file.",
    "new.plain": "A new graph of {vertices:vertex|vertices}, neighbours in alphabetical order",
    "new.weighted": "A new weighted graph of {vertices:vertex|vertices}, neighbours in alphabetical order",
    "new.directed": "A new directed graph of {vertices:vertex|vertices}, neighbours in alphabetical order",
    "new.acyclic": "A new directed graph of {vertices:vertex|vertices} with no cycle, neighbours in alphabetical order",
    "new.negative": "A new directed graph of {vertices:vertex|vertices} with negative weights, neighbours in alphabetical order",
    "generate.title": "Make a graph",
    "generate.work": "Edges drawn",
    "generate.amount": "{work:edge|edges}",
    "generate.code": """
ready place | place the vertices
            | while a vertex is not in the tree:
join        |     join one to the tree
extra       | add a few more edges
made-plain made-weighted made-directed made-acyclic made-negative | the graph is ready
""",
    "generate.ready": "A new graph begins as a tree, so that it is in one piece.",
    "generate.place": "Place {vertices:vertex|vertices}. Only those side by side are joined, so no edges will cross.",
    "generate.join": "Join {other} to {at}, which was not in the tree yet.",
    "generate.extra": "Join {other} to {at}: both are in the tree already, so this edge is one more than a tree needs.",
    "generate.made-plain": "The graph is ready: {vertices:vertex|vertices} and {edges:edge|edges}, in one piece.",
    "generate.made-weighted": "The graph is ready: {vertices:vertex|vertices} and {edges:edge|edges}. No two vertices are equally far from {start}.",
    "generate.made-directed": "The graph is ready: {vertices:vertex|vertices} and {edges:edge|edges}. {start} reaches every vertex.",
    "generate.made-acyclic": "The graph is ready: {vertices:vertex|vertices} and {edges:edge|edges}. No arrows lead round a cycle.",
    "generate.made-negative": "The graph is ready: {vertices:vertex|vertices} and {edges:edge|edges}. Some weights are negative, but no cycle is.",
    "size.empty": "Draw on an empty page",
    "size.empty-directed": "Draw on an empty page, with arrows",
}
