"""Why a file was not written."""

TEXT = {
    "held-open": "ce fichier semble ouvert dans un autre programme, comme Excel. Fermez-le dans ce programme, puis réessayez.",
    "not-utf-8": "Python ne peut pas lire ce fichier, qui n'est pas en UTF-8. Enregistrez-le dans cet encodage.",
}
