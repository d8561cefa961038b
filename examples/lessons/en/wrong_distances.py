"""This should give the fewest moves to each vertex. It has one bug."""

links = {"A": ["B", "C"], "B": ["A", "E"], "C": ["A", "D"], "D": ["C", "E"], "E": ["B", "D"]}
waiting = ["A"]
moves = {"A": 0}
while waiting:
    here = waiting.pop()
    for there in links[here]:
        if there not in moves:
            moves[there] = moves[here] + 1
            waiting.append(there)
print(moves)
