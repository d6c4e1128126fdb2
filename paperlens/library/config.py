"""Settings, from the environment and from `.env`."""

import io
import os
from pathlib import Path
from typing import Annotated

from dotenv.parser import parse_stream
from pydantic import AfterValidator, AliasChoices, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from paperlens.schema.errors import InputError
from paperlens.text.typed_files import read_typed_file

ARXIV_EXPORT_HOST, ARXIV_MAIN_HOST = "https://export.arxiv.org", "https://arxiv.org"

# A .env is often shared with other programs, so only these reach the environment.
_OUR_PREFIXES = (
    "PAPERLENS_",
    "GEMINI_",
    "GOOGLE_API_KEY",
    "ARXIV_",
    "MAX_PAPER_",
    "LANGSMITH_",
    "LANGCHAIN_",
)


def _base_url(url: str) -> str:
    if not url.lower().startswith(("http://", "https://")):
        raise ValueError("it must start with http:// or https://")
    return url.rstrip("/")


def _header_safe(key: SecretStr) -> SecretStr:
    if not all("!" <= character <= "~" for character in key.get_secret_value()):
        raise ValueError("it holds a space or a character that no key has")
    return key


BaseUrl = Annotated[str, AfterValidator(_base_url)]
ApiKey = Annotated[SecretStr, AfterValidator(_header_safe)]


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, str_strip_whitespace=True, frozen=True)

    api_key: ApiKey | None = Field(None, validation_alias=AliasChoices("GEMINI_API_KEY", "GOOGLE_API_KEY"))
    model: str = Field("gemini-flash-latest", validation_alias="PAPERLENS_MODEL")
    check_model: str = Field("gemini-flash-lite-latest", validation_alias="PAPERLENS_CHECK_MODEL")
    gemini_base_url: BaseUrl = Field(
        "https://generativelanguage.googleapis.com", validation_alias="GEMINI_BASE_URL"
    )
    requests_per_minute: int = Field(5, gt=0, validation_alias="GEMINI_REQUESTS_PER_MINUTE")
    tokens_per_minute: int = Field(250_000, gt=0, validation_alias="GEMINI_TOKENS_PER_MINUTE")
    gemini_timeout: float = Field(600, gt=0, validation_alias="GEMINI_TIMEOUT_SECONDS")
    arxiv_base_url: BaseUrl = Field(ARXIV_EXPORT_HOST, validation_alias="ARXIV_BASE_URL")
    arxiv_interval: float = Field(3, ge=0, validation_alias="ARXIV_SECONDS_BETWEEN_REQUESTS")
    download_timeout: float = Field(20, gt=0, validation_alias="PAPERLENS_DOWNLOAD_TIMEOUT_SECONDS")
    max_size_mb: float = Field(100, gt=0, validation_alias="MAX_PAPER_SIZE_MB")
    max_pages: int = Field(1000, gt=0, validation_alias="MAX_PAPER_PAGES")


def read_config() -> Config:
    try:
        return Config()
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        # The validation error would print the value, which may be the key.
        raise InputError(
            f"{str(first['loc'][0]).upper()} is not valid ({reason[0].lower()}{reason[1:]})",
            "Correct it in the environment or in .env",
        ) from None


def load_env_file(path: Path) -> None:
    """Copies our variables from a .env into the environment, where LangChain sees them too."""
    if not path.is_file():
        return
    values: dict[str, str] = {}
    for binding in parse_stream(io.StringIO(read_typed_file(path))):
        line = binding.original.string
        if (binding.error or binding.value is None) and line.strip().upper().startswith(_OUR_PREFIXES):
            number = binding.original.line + line[: -len(line.lstrip())].count("\n")
            raise InputError(f"line {number} of {path} is not NAME=value", "Correct that line")
        if binding.key and binding.value and binding.key.upper().startswith(_OUR_PREFIXES):
            values[binding.key.upper()] = binding.value
    for name, value in values.items():
        os.environ.setdefault(name, value)
