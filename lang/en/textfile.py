"""Why a file was not written."""

TEXT = {
    "held-open": "this file seems to be open in another program, such as Excel. Close it there, and try again.",
}
