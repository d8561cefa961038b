"""Exports: a picture, a film, a table or a worksheet. `files` is the way in."""
