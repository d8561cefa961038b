"""The words that an algorithm gets when neither it nor its puzzle has its own."""

TEXT = {
    "gave-up": "Temps écoulé : la recherche s'arrête sans avoir fini. --timeout la prolonge.",
    "goal": "",
    "failed": "{cause}",
}
