"""Mazes: the model, its files, and the algorithms that only make sense on a grid."""
