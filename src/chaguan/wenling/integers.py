"""Numba compiles a kernel again for each width of integer, and each literal, that it is given."""

from collections.abc import Callable
from typing import cast

import numpy as np

wide = cast(Callable[[int], int], np.int64)
