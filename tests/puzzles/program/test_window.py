"""`trace` in a real window."""

from programs import TOWNS


def test_a_call_is_chosen_in_the_menu_and_saving_the_file_runs_it_again(window, tmp_path):
    path, source = tmp_path / "p.py", TOWNS.replace('parcours(G, "Pau")', "")
    path.write_text(source, "utf-8")
    driver = window("trace", path)
    driver.press("End")
    assert "such as parcours(G, 'Pau')" in driver.sentence
    driver.choose("algorithm", "Call", "parcours")
    driver.press("End")
    assert driver.sentence == "parcours(G, 'Pau') returns None."
    path.write_text(source.replace("f.enfiler(v)", "f.enfiler(v)\n    return len(d)"), "utf-8")
    driver.wait_until(lambda: driver.sentence == "parcours(G, 'Pau') returns 4.")
