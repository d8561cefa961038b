"""The words that an algorithm gets when neither it nor its puzzle has its own."""

TEXT = {
    "gave-up": "Out of time: the search stops here, unfinished. --timeout allows longer.",
    "goal": "",
    "failed": "{cause}",
}
