"""Les N reines, par récursivité."""


def est_libre(lignes, ligne):
    """La reine suivante peut-elle y aller ?"""
    for colonne, autre in enumerate(lignes):
        if autre == ligne or abs(autre - ligne) == len(lignes) - colonne:
            return False
    return True


def reines(n, lignes):
    """Renvoie la ligne de chaque reine."""
    if len(lignes) == n:
        return lignes
    for ligne in range(n):
        if est_libre(lignes, ligne):
            lignes.append(ligne)
            if reines(n, lignes):
                return lignes
            lignes.pop()
    return None


print(reines(6, []))
