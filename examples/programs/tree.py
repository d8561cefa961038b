"""A tree, by turtle and recursion."""

import turtle


def tree(length, depth):
    """Draw it, and come back."""
    turtle.pensize(2 * depth + 1)
    turtle.forward(length)
    if depth == 0:
        turtle.dot(14, "green")
    else:
        turtle.left(30)
        tree(length * 3 // 4, depth - 1)
        turtle.right(60)
        tree(length * 3 // 4, depth - 1)
        turtle.left(30)
    turtle.penup()
    turtle.backward(length)
    turtle.pendown()


turtle.left(90)
tree(100, 4)
turtle.done()
