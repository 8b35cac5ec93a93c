"""Finding out the language of whoever is at the terminal."""

import ctypes
import os
import plistlib
import sys
from contextlib import suppress
from pathlib import Path

_WINDOWS_PRIMARY_LANGUAGE, _WINDOWS_CHINESE = 0x3FF, 0x04
_MACOS_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def reads_chinese() -> bool:
    """And whether the terminal can show it."""
    can_show = "茶馆".encode(getattr(sys.stdout, "encoding", None) or "utf-8", "ignore")
    return bool(can_show) and (_named_in_environment() or _of_desktop()).startswith("zh")


def _named_in_environment() -> str:
    """In the order of gettext, for which the C locale outranks ``LANGUAGE``."""
    locale = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG") or ""
    return locale if locale in ("C", "POSIX") else os.getenv("LANGUAGE") or locale


def _of_desktop() -> str:
    language = ""
    if sys.platform == "win32":
        identifier = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        language = "zh" if identifier & _WINDOWS_PRIMARY_LANGUAGE == _WINDOWS_CHINESE else ""
    elif sys.platform == "darwin":
        with suppress(OSError, RuntimeError, LookupError, ValueError):
            preferences = plistlib.loads((Path.home() / _MACOS_PREFERENCES).read_bytes())
            language = preferences["AppleLanguages"][0]
    return language
