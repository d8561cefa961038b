"""The page for home."""

TEXT = {
    # Making it.
    "needs-interactive": "{other} can be exported only as a page: add --interactive, and name an .html file.",
    "not-html": "the name of a page must end in .html.",
    "too-big": "a page holds a picture of {most} shapes at most. Export this one as .svg, or take a smaller puzzle.",
    "too-many": "a page holds {most} exercises at most.",
    "export": "Export a page for home, in this mode (.html)…",
    "export-lesson": "Export the whole lesson as a page (.html)…",
    "which": "Which kind of page?",
    "which.worksheet": "A worksheet to print",
    "which.step": "A page for home that plays the run",
    "which.predict": "A page for home that asks the questions",
    # What it says.
    "cut": "This run is long: the page holds its first {steps} steps, and then its end.",
    "by-hand": "In class, this one is played by hand. Here is its picture, to try on paper.",
    "page.practice": "This page holds its own answers: it is for practice, not for a test. It sends nothing.",
    "page.no-script": "This page needs JavaScript: open it in a browser, not in a preview.",
    "page.back": "Back",
    "page.on": "Forward",
    "page.reveal": "Reveal",
    "page.play": "Play",
    "page.pause": "Pause",
    "page.step": "Step",
    "page.answer": "Your answer",
    "page.check": "Check",
    "page.previous": "Previous",
    "page.next": "Next",
    "page.restart": "Start again",
}
