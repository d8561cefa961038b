"""Doit placer quatre reines. Il y a une erreur."""


def est_libre(lignes, ligne):
    for colonne, autre in enumerate(lignes):
        if autre == ligne or abs(autre - ligne) == len(lignes) - colonne:
            return False
    return True


def reines(n, lignes):
    if len(lignes) == n:
        return lignes
    for ligne in range(n):
        if est_libre(lignes, ligne):
            lignes.append(ligne)
            if reines(n, lignes):
                return lignes
    return None


print(reines(4, []))
