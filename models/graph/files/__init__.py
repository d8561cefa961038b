"""Graph files. `reader` is the way in and `writer` the way out; the rest serve the reader."""
