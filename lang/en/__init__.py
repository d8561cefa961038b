"""English: one module a topic."""

from lang import Language

LANGUAGE = Language(
    "English", decimal_point=".", thousands=",", csv_separator=",", is_singular=lambda n: n == 1
)
