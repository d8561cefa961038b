"""Predict mode. A slip's sentence has a `.kind`, which names it in the score."""

TEXT = {
    "possible": "Exact : c'était possible aussi. Ici :",
    "other": "Ce n'est pas cela.",
    "other.kind": "une autre réponse que celle de l'algorithme",
}
