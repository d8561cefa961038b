"""Predict mode. A slip's sentence has a `.kind`, which names it in the score."""

TEXT = {
    "possible": "Right: that was possible too. Here:",
    "other": "That is not it.",
    "other.kind": "another answer than the algorithm's",
}
