"""Why a file was not written."""

TEXT = {
    "held-open": "ce fichier semble ouvert dans un autre programme, comme Excel. Fermez-le dans ce programme, puis réessayez.",
}
