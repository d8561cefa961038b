import gc
import time
from concurrent.futures import ThreadPoolExecutor

from models.values.literals import parsed


def test_threads_may_parse_at_once_though_a_collection_hands_over_between_them(request):
    def hand_over(*_):
        time.sleep(0.0001)

    usual = gc.get_threshold()
    request.addfinalizer(lambda: (gc.callbacks.remove(hand_over), gc.set_threshold(*usual)))
    gc.callbacks.append(hand_over)
    gc.set_threshold(50)
    texts = ["x = " + "[" * n + "]" * n + "\ny = 1" * 40 for n in (3, 30) * 40]
    with ThreadPoolExecutor(4) as pool:
        assert {len(tree.body) for tree in pool.map(parsed, texts)} == {41}
