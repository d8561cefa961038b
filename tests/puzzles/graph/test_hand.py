"""Walking a graph by hand."""

WEIGHTED = ("graph", "examples/graphs/weighted.txt")


def walked(cli, moves, *words):
    return cli(*words, "--mode", "play", "--text", typed="\n".join(moves.split()) + "\n").out


def test_a_walk_is_compared_with_the_cheapest_path(cli):
    assert "G at a cost of 13. The cheapest path costs 12." in walked(cli, "C E G", *WEIGHTED)
    assert "G at a cost of 12. No path is cheaper!" in walked(cli, "c b d e g", *WEIGHTED)


def test_a_move_needs_an_edge_and_can_be_undone_or_hinted(cli):
    out = walked(cli, "D B undo ? C B", *WEIGHTED, "--to", "B")
    assert "No edge leads there from A" in out
    assert "B at a cost of 4. The cheapest path costs 3." in out
    out = walked(cli, "B undo ? C B D", *WEIGHTED, "--to", "D")
    assert "Go to C: from here, the end can be reached for 8." in out
    assert "D at a cost of 8. No path is cheaper!" in out


def test_arrows_and_negative_weights_count(cli, tmp_path):
    path = tmp_path / "g.txt"
    path.write_text("A -> B : 1\nA -> C : 4\nC -> B : -5\nA -> D : 1\n")
    assert "The cheapest path costs -1." in walked(cli, "B", "graph", path, "--to", "B")
    out = walked(cli, "D A ?", "graph", path, "--to", "B")
    assert "No edge leaves D" in out
    assert "No path leads from here to the end." in out
