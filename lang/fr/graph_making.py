"""New graphs. These entries belong to the topic `graph`."""

TEXT = {
    "size": "Nouveau graphe, {size}",
    "option.new": "N | créer un graphe de N sommets, de 3 à 26",
    "option.kind": "TYPE | le type du nouveau graphe : plain (par défaut), weighted (pondéré), directed (orienté), acyclic (sans cycle) ou negative (poids négatifs)",
    "kind": "Type de graphe",
    "kind.plain": "simple",
    "kind.weighted": "pondéré",
    "kind.directed": "orienté",
    "kind.acyclic": "orienté, sans cycle",
    "kind.negative": "orienté, avec des poids négatifs",
    "kind-needs-new": "--kind sert à un nouveau graphe : utilisez-le avec --new N, sans fichier.",
    "new.plain": "Un nouveau graphe de {vertices:sommet|sommets}, voisins par ordre alphabétique",
    "new.weighted": "Un nouveau graphe pondéré de {vertices:sommet|sommets}, voisins par ordre alphabétique",
    "new.directed": "Un nouveau graphe orienté de {vertices:sommet|sommets}, voisins par ordre alphabétique",
    "new.acyclic": "Un nouveau graphe orienté sans cycle de {vertices:sommet|sommets}, voisins par ordre alphabétique",
    "new.negative": "Un nouveau graphe orienté de {vertices:sommet|sommets} à poids négatifs, voisins par ordre alphabétique",
    "generate.title": "Créer un graphe",
    "generate.work": "Liens tracés",
    "generate.amount": "{work:lien|liens}",
    "generate.code": """
ready place | placer les sommets
            | tant qu'un sommet est hors de l'arbre :
join        |     en relier un à l'arbre
extra       | ajouter quelques liens
made-plain made-weighted made-directed made-acyclic made-negative | le graphe est prêt
""",
    "generate.ready": "Un nouveau graphe est d'abord un arbre : ainsi, il est d'un seul tenant.",
    "generate.place": "On place {vertices:sommet|sommets}. On ne reliera que des sommets côte à côte : aucun croisement.",
    "generate.join": "On relie {other} à {at}, qui n'était pas encore dans l'arbre.",
    "generate.extra": "On relie {other} à {at} : tous deux sont déjà dans l'arbre, c'est donc un lien en plus.",
    "generate.made-plain": "Le graphe est prêt : {vertices:sommet|sommets} et {edges:arête|arêtes}. Il est connexe.",
    "generate.made-weighted": "Le graphe est prêt : {vertices:sommet|sommets} et {edges:arête|arêtes}. Les distances depuis {start} sont toutes différentes.",
    "generate.made-directed": "Le graphe est prêt : {vertices:sommet|sommets} et {edges:arc|arcs}. {start} atteint tous les sommets.",
    "generate.made-acyclic": "Le graphe est prêt : {vertices:sommet|sommets} et {edges:arc|arcs}. Il n'a aucun cycle.",
    "generate.made-negative": "Le graphe est prêt : {vertices:sommet|sommets} et {edges:arc|arcs}. Certains poids sont négatifs, mais aucun cycle ne l'est.",
    "size.empty": "Dessiner sur une page vide",
    "size.empty-directed": "Dessiner un graphe orienté sur une page vide",
}
