"""The puzzles and their algorithms. Nothing here prints, draws or holds a sentence."""
