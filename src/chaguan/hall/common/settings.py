"""How a hall is set up: by flag, or else by a ``CHAGUAN_*`` environment variable."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

import platformdirs
from pydantic import (
    Field,
    HttpUrl,
    IPvAnyNetwork,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault, SettingFault
from chaguan.hall.common.offers import Offer, parse_offers
from chaguan.terminal import worded

Port = Annotated[int, Field(ge=0, le=65535)]
Door = Literal["open", "invited"]

_PREFIX = "CHAGUAN_"
_NO_HOME = Path("~")
_ALIKE = 0.85  # other programs, such as Kubernetes, also set names with this prefix
_PLAIN_PATH = re.compile(r"(?:[\w.~%-]+/)*[\w.~%-]*/*")
_OWN_PATHS = "api", "assets", "healthz"  # as a prefix, one could not be told from what follows it
_SCHEMES = {
    "database_url": ("postgresql", "postgres", "postgresql+psycopg"),
    "redis_url": ("redis", "rediss"),
}


def _own_data_folder() -> Path:
    """With no home, platformdirs raises, or gives a path that would lie in the working folder."""
    with suppress(RuntimeError):
        if (folder := platformdirs.user_data_path("chaguan")).is_absolute():
            return folder
    return _NO_HOME


def _explain(error: Mapping[str, Any]) -> str:
    context = error.get("ctx", {})
    if isinstance(ours := context.get("error"), ChaguanError):
        return worded(ours.reason, **ours.arguments)
    fault = SettingFault.__members__.get(error["type"].upper())
    return worded(fault, **context) if fault else str(error["msg"])


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    host: str | None = None
    port: Port = 8000
    lan: bool = False
    data: Path = Field(default_factory=_own_data_folder)
    public_url: HttpUrl | None = None
    door: Door = Field(
        default_factory=lambda given: "invited" if given.get("public_url") else "open"
    )
    trusted_proxy: Annotated[list[IPvAnyNetwork], NoDecode] = []
    browser: bool = True
    backups: bool = True
    database_url: SecretStr | None = None
    redis_url: SecretStr | None = None
    max_tables: int = Field(3000, ge=1)
    offer_bot: Annotated[tuple[Offer, ...], NoDecode] = ()
    metrics_port: Port | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "warning"

    @classmethod
    def from_flags(cls, **flags: Any) -> Self:
        """The flags that were given, over the environment, over the defaults."""
        cls._refuse_misspelt_variables()
        given = {name: value for name, value in flags.items() if value not in (None, [])}
        try:
            settings = cls(**given)
        except ValidationError as error:
            first = error.errors()[0]
            field = str(first["loc"][0] if first["loc"] else "redis_url")
            name = field.replace("_", "-") if field in given else _PREFIX + field.upper()
            raise ChaguanError(HostFault.SETTING, name=name, detail=_explain(first)) from None
        if not (settings.has_data_folder or settings.database_url):
            detail = worded(SettingFault.NO_HOME)
            raise ChaguanError(HostFault.SETTING, name="data", detail=detail)
        return settings

    @classmethod
    def _refuse_misspelt_variables(cls) -> None:
        """Or a slip in the database's would open another, empty hall."""
        for name in filter(lambda name: name.startswith(_PREFIX), os.environ):
            field = name.removeprefix(_PREFIX).lower()
            alike = get_close_matches(field, cls.model_fields, cutoff=_ALIKE)
            if alike and field not in cls.model_fields:
                detail = worded(SettingFault.MISSPELT, name=_PREFIX + alike[0].upper())
                raise ChaguanError(HostFault.SETTING, name=name, detail=detail)

    @property
    def has_data_folder(self) -> bool:
        return self.data != _NO_HOME

    @property
    def kept_in(self) -> str:
        """The folder or the database, in words that hold no password."""
        if not self.database_url:
            return str(self.data)
        url = urlsplit(self.database_url.get_secret_value())
        return f"postgresql://{url.netloc.rpartition('@')[2]}{url.path}"

    @property
    def listen_on(self) -> str:
        return self.host or ("0.0.0.0" if self.lan else "127.0.0.1")

    @property
    def public_base(self) -> str | None:
        """``--public-url`` with no closing slash, to put before a path."""
        return str(self.public_url).rstrip("/") if self.public_url else None

    @property
    def public_path(self) -> str:
        """Such as ``/tea``, or empty."""
        return urlsplit(self.public_base or "").path

    @property
    def public_origin(self) -> str | None:
        return self.public_base and self.public_base.removesuffix(self.public_path)

    @field_validator("trusted_proxy", mode="before")
    @classmethod
    def _split_at_commas(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("offer_bot", mode="before")
    @classmethod
    def _parse_offers(cls, value: str | list[str]) -> tuple[Offer, ...]:
        return parse_offers(
            filter(str.strip, value.split(";")) if isinstance(value, str) else value
        )

    @field_validator("door", "log_level", mode="before")
    @classmethod
    def _ignore_case(cls, word: str) -> str:
        return word.lower()

    @field_validator("public_url", mode="before")
    @classmethod
    def _require_web_scheme(cls, value: object) -> object:
        if isinstance(value, str) and "://" not in value:
            raise ChaguanError(SettingFault.URL_SCHEME)
        return value

    @field_validator("public_url")
    @classmethod
    def _require_plain_address(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url is None:
            return None
        if "@" in str(url) or not _PLAIN_PATH.fullmatch(str(url).split("/", 3)[3]):
            raise ChaguanError(SettingFault.NOT_PLAIN)
        if (first := str(url).split("/")[3]) in _OWN_PATHS:
            raise ChaguanError(SettingFault.OWN_PATH, name=first)
        return url

    @field_validator("database_url", "redis_url")
    @classmethod
    def _require_scheme(cls, url: SecretStr | None, field: ValidationInfo) -> SecretStr | None:
        if url:
            parts, schemes = urlsplit(url.get_secret_value()), _SCHEMES[field.field_name or ""]
            if parts.scheme not in schemes:
                raise ChaguanError(SettingFault.WRONG_SCHEME, scheme=schemes[0])
            if "@" in (parts.path or parts.query) + parts.fragment:
                raise ChaguanError(SettingFault.RAW_PASSWORD)
            try:
                _ = parts.port
            except ValueError:  # its own message could repeat part of a password
                raise ChaguanError(SettingFault.BAD_PORT) from None
        return url

    @model_validator(mode="after")
    def _require_shared_database(self) -> Self:
        if self.redis_url and not self.database_url:
            raise ChaguanError(SettingFault.LONE_REDIS)
        return self
