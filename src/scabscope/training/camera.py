"""What another camera, or other light, does to a picture."""

import cv2
import numpy as np

from scabscope.core.arrays import Mask, Rgb, Rng

_LUMA = np.array([0.299, 0.587, 0.114])


def log_uniform(rng: Rng, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def same_camera(rng: Rng, rgb: Rgb, spikes: Mask) -> Rgb:
    """The paper's augmentation: contrast, blur and noise."""
    rgb = _toned(rng, rgb, spikes, exposure=log_uniform(rng, 0.8, 1.2), cast=0.015, curve=1.2)
    if rng.random() < 0.2:
        rgb = cv2.GaussianBlur(rgb, (0, 0), rng.uniform(0.3, 0.8))
    return _noisy(rng, rgb, 3) if rng.random() < 0.2 else rgb


def other_camera(rng: Rng, rgb: Rgb, spikes: Mask) -> Rgb:
    """A phone's whole chain, in its order: optics, exposure, colour, noise, denoising, sharpening, JPEG."""
    if rng.random() < 0.3:
        scale = rng.uniform(0.4, 0.9)
        small = cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        rgb = cv2.resize(small, rgb.shape[1::-1])
    exposure = log_uniform(rng, 0.3, 2.0) if rng.random() < 0.35 else log_uniform(rng, 0.7, 1.3)
    rgb = _toned(rng, rgb, spikes, exposure=exposure, cast=rng.choice([0.02, 0.045, 0.075]), curve=1.45)
    saturation = log_uniform(rng, 0.7, 1.4)
    rgb = cv2.transform(rgb, saturation * np.eye(3) + (1 - saturation) * _LUMA)
    if rng.random() < 0.3:
        rgb = _noisy(rng, rgb, 5)
    if rng.random() < 0.15:
        rgb = cv2.medianBlur(rgb, 3)
    if rng.random() < 0.4:
        amount = rng.uniform(0.3, 1.6)
        grey = cv2.cvtColor(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        blurred = cv2.GaussianBlur(grey, (0, 0), log_uniform(rng, 0.8, 4))
        detail = cv2.subtract(grey, blurred, dtype=cv2.CV_16S)
        rgb = cv2.addWeighted(rgb, 1, detail, amount, 0, dtype=cv2.CV_8U)
    if rng.random() < 0.3:
        _, jpeg = cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(50, 96))])
        rgb = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB))
    return rgb


def any_colours(rng: Rng, rgb: Rgb) -> Rgb:
    """Colours that no field has, or none, so that a head is known by its shape."""
    saturation = rng.choice([0, rng.uniform(0, 1.5)], p=[0.2, 0.8])
    mixing = np.eye(3) + rng.normal(0, 0.35, (3, 3))
    mixing += (1 - mixing.sum(axis=1, keepdims=True)) / 3
    matrix = saturation * mixing + (1 - saturation) * _LUMA
    return cv2.transform(rgb, np.exp(rng.normal(0, 0.1, (3, 1))) * matrix)


def _toned(rng: Rng, rgb: Rgb, spikes: Mask, *, exposure: float, cast: float, curve: float) -> Rgb:
    """Apply a tone curve about mid-grey, then exposure and white balance, through one table."""
    levels = np.linspace(0, 1, 256)[:, None]
    gamma, contrast = (curve ** rng.triangular(-1, 0, 1) for _ in range(2))
    levels = 0.5 * (2 * levels) ** gamma
    if rng.random() < 0.5:
        levels = np.clip(levels, 0, 1)
        levels = levels**contrast / (levels**contrast + (1 - levels) ** contrast)
    if spike_level := round(max(cv2.mean(rgb, spikes.view(np.uint8)))):
        # A spike lost in black or in white has no label that could be learned.
        toned = max(levels[spike_level, 0], 0.01)
        exposure = float(np.clip(exposure, 0.08 / toned, rng.uniform(0.75, 1.1) / toned))
    gains = exposure * np.exp(cast * np.clip(rng.normal(size=3), -2, 2) * (1, 0.4, 1.4))
    return cv2.LUT(rgb, np.clip(255 * levels * gains + 0.5, 0, 255).astype(np.uint8)[None])


def _noisy(rng: Rng, rgb: Rgb, most: float) -> Rgb:
    noise = rng.integers(-64, 65, rgb.shape, dtype=np.int8)
    return cv2.addWeighted(rgb, 1, noise, rng.uniform(0, most) / 37, 0, dtype=cv2.CV_8U)
