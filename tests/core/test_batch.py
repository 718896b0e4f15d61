import time
from itertools import count, islice

from scabscope.core.batch import run_batch


def test_results_keep_the_order_of_their_inputs():
    assert list(run_batch(lambda n: time.sleep(n % 3 / 500) or n, range(40))) == list(range(40))


def test_inputs_are_taken_only_as_results_are_used():
    assert list(islice(run_batch(str, count()), 2)) == ["0", "1"]
