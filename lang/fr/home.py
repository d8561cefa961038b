"""The page for home."""

TEXT = {
    # Making it.
    "needs-interactive": "{other} ne s'exporte qu'en page : ajoutez --interactive, et nommez un fichier .html.",
    "not-html": "le nom d'une page doit finir par .html.",
    "too-big": "une page contient une image d'au plus {most} formes. Exportez celle-ci en .svg, ou prenez un problème plus petit.",
    "too-many": "une page contient au plus {most} exercices.",
    "export": "Exporter une page pour la maison, dans ce mode (.html)…",
    "export-lesson": "Exporter toute la séance en une page (.html)…",
    "which": "Quelle sorte de page ?",
    "which.worksheet": "Une fiche à imprimer",
    "which.step": "Une page pour la maison, qui rejoue le déroulement",
    "which.predict": "Une page pour la maison, qui pose les questions",
    # What it says.
    "cut": "Ce déroulement est long : la page en contient les {steps} premières étapes, puis la fin.",
    "by-hand": "En classe, ce problème se joue à la main. Voici son image, à essayer sur papier.",
    "page.practice": "Cette page contient ses réponses : elle sert à s'entraîner, pas à évaluer. Elle n'envoie rien.",
    "page.no-script": "Cette page demande JavaScript : ouvrez-la dans un navigateur, pas dans un aperçu.",
    "page.back": "Reculer",
    "page.on": "Avancer",
    "page.reveal": "Révéler",
    "page.play": "Lecture",
    "page.pause": "Pause",
    "page.step": "Étape",
    "page.answer": "Votre réponse",
    "page.check": "Vérifier",
    "page.previous": "Précédent",
    "page.next": "Suivant",
    "page.restart": "Recommencer",
}
