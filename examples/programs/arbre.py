"""Un arbre, par tortue et récursivité."""

import turtle


def arbre(taille, niveau):
    """Le dessine, puis revient."""
    turtle.pensize(2 * niveau + 1)
    turtle.forward(taille)
    if niveau == 0:
        turtle.dot(14, "green")
    else:
        turtle.left(30)
        arbre(taille * 3 // 4, niveau - 1)
        turtle.right(60)
        arbre(taille * 3 // 4, niveau - 1)
        turtle.left(30)
    turtle.penup()
    turtle.backward(taille)
    turtle.pendown()


turtle.left(90)
arbre(100, 4)
turtle.done()
