"""Why a file was not written."""

TEXT = {
    "held-open": "this file seems to be open in another program, such as Excel. Close it there, and try again.",
    "not-utf-8": "Python cannot read this file, as it is not in UTF-8. Save it in that encoding.",
}
