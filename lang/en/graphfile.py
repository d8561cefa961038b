"""Why a graph file was refused, or what was guessed about it."""

TEXT = {
    "maze-or-graph": "these rows could be a maze or a list of edges. Add --as maze or --as graph.",
    "no-vertex": "there is no vertex in this file. Write an edge on each line, such as A -- B.",
    "mixed-syntax": "this line is not written like line {first}. Keep to one syntax ({example}), or put quotes round a name.",
    # Arrows.
    "mixed-arrows": "this edge has {sign}, but line {first} has {other}. A graph is directed or not: use one of them.",
    "odd-arrow": "{sign} is not an edge. Write A -- B, or A -> B for one way.",
    "not-directed": "-- goes both ways, but --as directed was given. Write A -> B.",
    "chain": "there are several edges here. Write one on each line.",
    # Rows and lists.
    "many-words": "this is not two names and a weight. If a name holds spaces, write A -- B on every line.",
    "many-commas": "this is more than two names and a weight. In a file with commas, write a decimal as 7.5.",
    "many-cells": "this is more than two names and a weight.",
    "odd-header": "a header needs two columns of names, and one column of weights at most.",
    "matrix": "this looks like an adjacency matrix. Write an edge on each line (A,B,7), or lists (A: B C).",
    "vertex-or-weight": "{text} could be a vertex or a weight. Write two names before a weight, or put quotes round a name.",
    "weight-in-list": '"{name}" looks like a name and a weight. Write a weight as B(7), or put quotes round the name.',
    "two-colons": "a list has one colon: A: B C, or with weights A: B(7) C(2).",
    "number-in-list": "{text} is among the neighbours. If it is a weight, write A: B({text}), or A -- B : {text}.",
    "list-needs-commas": "names in this file hold spaces, so put commas between the neighbours.",
    # Names.
    "no-name": "a name is missing.",
    "long-name": "a name may have {most} characters at most.",
    "odd-name": '"{name}" does not look like a name. If it is one, put quotes round it.',
    "name-or-comment": "a # before a number could be in a name or begin a comment. Put quotes round the name, or a space after #.",
    "name-or-weight": '"{name}" looks like a name and a weight. Put the separator before the weight, or quotes round the name.',
    "name-or-names": '"{name}" looks like several names. Write one edge on each line, or put quotes round the name.',
    "name-or-edge": '"{name}" could be an edge or a name. Write an edge as A -- B, or put quotes round the name.',
    # Weights.
    "no-weight": "the weight is missing.",
    "not-a-weight": 'a weight is a number alone, such as 7 or 7.5, not "{text}".',
    "negative-weight": "the weight {text} is negative. Weights must be 0 or more.",
    "heavy-weight": "a weight may be {most} at most.",
    "doubtful-weight": "{text} could be {whole} or {decimal}. Write one of those.",
    "two-weights": "the edge from {one} to {other} already weighs {weight}, on line {first}.",
    "two-ways": "the edge from {other} to {one} weighs {weight}, on line {first}. If each way has its own weight, use -> or --as directed.",
    # Places.
    "not-a-place": 'a place is two numbers, as in A @ 3,4, not "{text}".',
    "two-places": "{name} already has another place.",
    "place-taken": "{name} already stands at this place.",
    # Guesses.
    "header": "Line {line} was taken for a header. These columns were read: {columns}.",
    "weighs-one": "Line {line} has no weight, unlike others: such an edge weighs 1.",
    "counts": "Line {line} was taken for an edge. If it only counts the vertices and the edges, begin it with #.",
    "lone-name": 'Line {line}, "{name}", was taken for a vertex with no edge. If it is a title, begin it with #.',
    "numbered-name": 'Line {line}: "{name}" was taken for a name. If it ends in a weight, put the separator before that.',
    "one-sided": "Line {line}: {one} lists {other}, but not the reverse. Edges were taken to go both ways; add --as directed if not.",
    "twins": '"{one}" and "{other}" were taken for two different vertices.',
}

SETTINGS = {  # Merged into the topic `graph`.
    "as": "Read the file as",
}
