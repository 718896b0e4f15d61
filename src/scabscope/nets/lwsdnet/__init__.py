"""LWSDNet as one family: the paper's network, its teacher and the fast default differ only in `Design`."""
