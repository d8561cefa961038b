"""French: one module a topic."""

from lang import Language

LANGUAGE = Language(
    "Français",
    decimal_point=",",
    thousands="\u00a0",
    csv_separator=";",
    is_singular=lambda n: n < 2,
)
