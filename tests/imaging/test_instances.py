import numpy as np

from scabscope.imaging.instances import cores_of, split


def test_cores_tell_touching_spikes_apart():
    instances = np.zeros((100, 60), np.uint8)
    instances[10:90, 10:30], instances[10:90, 30:50] = 1, 2
    found = split(instances > 0, cores_of(instances))
    assert np.array_equal(found, instances)


def test_a_blob_without_a_core_joins_no_other_spike():
    spikes, cores = np.zeros((2, 40, 40), bool)
    spikes[:, :10] = spikes[:5, 30:] = cores[:, 4:6] = True
    found = split(spikes, cores)
    assert found[:, :10].all()
    assert not found[:, 10:].any()


def test_no_core_gives_no_spike():
    assert not split(np.ones((8, 8), bool), np.zeros((8, 8), bool)).any()
