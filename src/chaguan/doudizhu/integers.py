"""Numba compiles a callee anew for each literal that it is passed; `wide` spares it that."""

from collections.abc import Callable
from typing import cast

import numpy as np

wide = cast(Callable[[int], int], np.int64)
