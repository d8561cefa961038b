"""Graphs, and the searches that graphs and mazes share."""
