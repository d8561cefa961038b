"""Jupyter notebooks."""

TEXT = {
    "broken": "ce n'est pas un notebook Jupyter complet. Enregistrez-le de nouveau depuis Jupyter.",
    "not-python": "ce notebook est en {language}, et non en Python.",
    "no-code": "ce notebook ne contient pas de code.",
    "line": "{line} de la cellule {cell}",
}
