"""Training that copies its U-Nets' graphs from another model, since exporting one takes ten seconds.

It is a module of its own so that the processes which a test starts can use it. As a script, it is the
command line.
"""

from functools import partial

import onnx

import scabscope
from scabscope.cli import main
from scabscope.models.bundle import SHIPPED
from scabscope.training import train
from scabscope.training.export import export_graph


def copy_graph(folder, network, path):
    if path.stem == "detector":
        export_graph(network, path)
        return
    graph = onnx.load(folder / path.name)
    # Another digest, so that results count as those of another model.
    graph.doc_string = "A copy."
    onnx.save(graph, path)


def train_spikes(*arguments, **options):
    train.export_graph = partial(copy_graph, SHIPPED / "spikes")
    return scabscope.train_spikes(*arguments, **options)


if __name__ == "__main__":
    train.export_graph = partial(copy_graph, SHIPPED / "spikes")
    main()
