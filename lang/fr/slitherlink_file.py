"""Why a Slitherlink file, ID or address was not read, or what was guessed."""

TEXT = {
    "no-grid": "aucun Slitherlink trouvé : ni grille de chiffres, ni identifiant Loopy, ni adresse puzz.link.",
    "too-long": "c'est bien trop long pour une grille d'au plus {most}x{most}.",
    "size": "cette grille a {rows:ligne|lignes} et {columns:colonne|colonnes}. Il en faut de 1 à {most}.",
    "character": "« {sign} » n'a pas de sens ici. Écrivez un chiffre de 0 à 4, ou . pour une case sans chiffre.",
    "too-high": "{sign} ne peut pas figurer dans la grille : une case n'a que 4 côtés.",
    "row-length": "cette ligne a {found:case|cases}, mais la première en a {wanted}. Écrivez . pour chaque case sans chiffre.",
    "header-columns": "cette ligne a {found:case|cases}, mais l'en-tête « lignes colonnes » en annonce {wanted}.",
    "header-rows": "cet en-tête « lignes colonnes » annonce {wanted:ligne|lignes}, mais la grille en a {found}.",
    "header-or-row": "ceci peut être la taille de la grille, ou sa première ligne. Retirez-la, ou écrivez les lignes sans rien entre les cases.",
    "spaces": "ces espaces peuvent séparer les cases, ou être des cases. Écrivez . pour une case sans chiffre, ou ajoutez un en-tête « lignes colonnes ».",
    "margin": "les cellules vides du bord peuvent être des cases, ou une marge. Écrivez . pour une case sans chiffre, ou ajoutez un en-tête « lignes colonnes ».",
    "empty-line": "cette ligne vide peut être une ligne sans chiffre, ou un simple blanc. Remplissez-la de points, ou retirez-la.",
    "padded": "Aucune ligne n'atteint la largeur annoncée, {columns:colonne|colonnes} : la fin de chacune est lue sans chiffre.",
    "second-puzzle": "ceci est une deuxième grille, différente. N'en gardez qu'une par fichier.",
    "not-slither": "cette adresse n'est pas celle d'un Slitherlink, qui s'écrit https://puzz.link/p?slither/L/H/...",
    "not-squares": "cette grille Loopy est de type t{kind}. Seules les cases carrées, t0, sont lues.",
    "loopy-seed": "ceci est une graine de Loopy. Copiez l'identifiant de la partie, qui contient « : », dans Game > Specific.",
    "loopy-length": "cet identifiant décrit {found:case|cases}, mais sa taille en demande {wanted}.",
    "code-character": "« {sign} » n'a pas de sens dans cet identifiant ou cette adresse.",
}
