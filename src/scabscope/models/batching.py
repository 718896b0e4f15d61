"""Gather the single pictures that threads ask about into batches."""

from collections import defaultdict
from concurrent.futures import Future
from threading import Lock

import numpy as np
import torch
from torch import nn

from scabscope.core.arrays import Floats, Rgb

_MAX_BATCH_PX = 16 * 1280**2


class BatchedNetwork:
    """While one batch runs, the next one collects. So a lone picture never waits for company."""

    def __init__(self, module: nn.Module, half: torch.dtype | None) -> None:
        self._module, self._half, self._device = module, half, next(module.parameters()).device
        self._waiting = defaultdict[tuple[int, ...], list[tuple[Rgb, Future[Floats]]]](list)
        self._listing, self._running = Lock(), Lock()

    def __call__(self, rgb: Rgb) -> Floats:
        answer = Future[Floats]()
        with self._listing:
            self._waiting[rgb.shape].append((rgb, answer))
        while not answer.done():
            with self._running:
                if not answer.done():
                    self._run(self._take(rgb.shape))
        return answer.result()

    def _take(self, shape: tuple[int, ...]) -> list[tuple[Rgb, Future[Floats]]]:
        count = max(_MAX_BATCH_PX // (shape[0] * shape[1]), 1)
        with self._listing:
            waiting = self._waiting.pop(shape)
            if waiting[count:]:
                self._waiting[shape] = waiting[count:]
        return waiting[:count]

    def _run(self, batch: list[tuple[Rgb, Future[Floats]]]) -> None:
        try:
            with (
                torch.inference_mode(),
                torch.autocast(self._device.type, self._half, enabled=bool(self._half)),
            ):
                photos = torch.from_numpy(np.stack([rgb for rgb, _ in batch])).to(self._device)
                outputs = self._module(photos).float().contiguous().cpu().numpy()
        except Exception as error:  # every thread in the batch is waiting, and must hear of it
            for _, answer in batch:
                answer.set_exception(error)
        else:
            for (_, answer), output in zip(batch, outputs, strict=True):
                answer.set_result(output)
