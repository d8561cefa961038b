"""Jupyter notebooks."""

TEXT = {
    "broken": "this is not a whole Jupyter notebook. Save it again from Jupyter.",
    "not-python": "this notebook is in {language}, not in Python.",
    "no-code": "this notebook has no code.",
    "line": "{line} of cell {cell}",
}
