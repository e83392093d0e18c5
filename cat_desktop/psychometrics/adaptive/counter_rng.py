"""Counter-based random numbers that depend only on a student's seed and on their purpose.

A stateful generator's output would depend on the batch's other students and on restarts. A hash
does not, so simulations, live tests and replays all obtain the same numbers.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cat_desktop.common.array_types import FloatArray

KeyArray = NDArray[np.uint64]

_GOLDEN_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_MANTISSA_SHIFT = np.uint64(11)
_MIX_ROUNDS = (
    (np.uint64(30), np.uint64(0xBF58476D1CE4E5B9)),
    (np.uint64(27), np.uint64(0x94D049BB133111EB)),
)


def create_keys(seeds: Iterable[int]) -> KeyArray:
    """Return one 64-bit key for each of `seeds`."""
    return np.array([int(seed) % 2**64 for seed in seeds], dtype=np.uint64)


@lru_cache(maxsize=16)
def _get_increments(count: int) -> KeyArray:
    return np.arange(1, count + 1, dtype=np.uint64) * _GOLDEN_GAMMA


def split_keys(keys: KeyArray, count: int) -> KeyArray:
    """Return the first `count` SplitMix64 outputs (Steele, Lea and Flood) of each of `keys`.

    The result has shape (*keys.shape, count).
    """
    mixed = keys[..., None] + _get_increments(count)
    for shift, multiplier in _MIX_ROUNDS:
        mixed ^= mixed >> shift
        mixed *= multiplier
    mixed ^= mixed >> 31
    return mixed


def rehash_keys(keys: KeyArray, multiplier: int) -> KeyArray:
    """Return new keys for each value of `multiplier`, by fast multiply-shift hashing."""
    return keys * np.uint64(multiplier | 1)


def to_uniform(keys: KeyArray, scale: float = 1) -> FloatArray:
    """Map each of `keys`, which must come from `split_keys`, to a float in [0, `scale`)."""
    return np.asarray((keys >> _MANTISSA_SHIFT).view(np.int64) * (scale * 2.0**-53))


class StudentStreams:
    """The random numbers of one student per seed in `seeds`, for `step_count` steps.

    A value depends on neither `step_count` nor `item_key_count`.

    Attributes:
        tie_breakers: (student_count, step_count, 2), uniforms for tied items and tied patterns.
        step_keys: (student_count, step_count), keys for the exposure control.
        item_keys: (student_count, item_key_count), keys that are constant over the steps.
    """

    def __init__(self, seeds: Iterable[int], step_count: int, item_key_count: int) -> None:
        self._purpose_keys = split_keys(create_keys(seeds), 4)
        self.item_keys = split_keys(self._purpose_keys[:, 3], item_key_count)
        self.generate_steps(step_count)

    def generate_steps(self, step_count: int) -> None:
        """Generate the per-step arrays for `step_count` steps."""
        keys = split_keys(self._purpose_keys[:, :3], step_count).swapaxes(1, 2)
        self.tie_breakers, self.step_keys = to_uniform(keys[:, :, :2]), keys[:, :, 2]
