"""Six ways to build a maze. Each makes a spanning tree: one path between any two cells."""
