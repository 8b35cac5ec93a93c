"""How far a user is let in."""

from typing import Literal

Access = Literal["outside", "inside", "removed", "banned"]
"""Only an invitation that is used on purpose lets in the removed, and only the host the banned."""
