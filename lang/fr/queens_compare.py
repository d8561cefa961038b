"""N queens: the comparison of the methods. It is part of the topic `queens`."""

TEXT = {
    "option.compare": "A-B | mesurer chaque méthode de N = A à N = B, et tracer les courbes",
    "option.only": "A,B,C | avec --compare : seulement ces méthodes, par exemple tree,mask,repair",
    "only": "Méthodes retenues, par exemple tree,repair",
    "only-with-compare": "--only restreint une comparaison : ajoutez les tailles, comme --compare 4-12.",
    "not-a-range": "--compare attend deux tailles de 1 à {most}, la plus petite d'abord, comme 4-12, et non « {text} ».",
    "compare.title": "Comparaison des méthodes",
    "compare.code": """
ready         | pour chaque méthode :
              |     pour N croissant :
reached       |         compter les cases essayées
              |         (si hasard : la médiane)
stopped never |         trop long : méthode suivante
best          | comparer pour le plus grand N
""",
    "compare.ready": "Chaque courbe montre le travail d'une méthode. Une graduation de plus, c'est dix fois plus de cases.",
    "compare.reached": "{title} : {squares:case essayée|cases essayées} pour N = {n}.",
    "compare.stopped": "{title} : {squares:case essayée|cases essayées} pour N = {n}, puis temps dépassé pour N = {late}.",
    "compare.never": "{title} : temps dépassé dès N = {late}.",
    "compare.best": "La plus économe pour N = {n} : {title}, avec {squares:case essayée|cases essayées}.",
    "compare.summary": "{seconds} s au plus par exécution ; avec hasard, médiane de {seeds} exécutions",
    "compare.progress": "Méthode {number} sur {methods} : {name}, N = {n}",
    "compare.axis": "Cases essayées (échelle logarithmique)",
    "compare.column.method": "Méthode",
    "compare.column.n": "N",
    "compare.column.work": "Cases essayées",
    "compare.column.time": "Durée (ms)",
    "compare.column.runs": "Exécutions",
    "compare.column.late": "Hors délai",
    "compare.legend.systematic": "systématique",
    "compare.legend.chance": "avec hasard",
    "compare.legend.census": "toutes les solutions",
    "compare.legend.faint": "les autres",
    "compare.legend.late": "temps dépassé",
}
