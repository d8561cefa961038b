"""Exports: a picture, a table or a worksheet. Each is written from the Pages of a run."""
