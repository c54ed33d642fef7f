"""The keys of `data`: which table, how to read it, and the roles of its columns."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from kmeans_report.config.base import Auto, Conflict, Count, Settings
from kmeans_report.config.generate import GENERATED, Gaussians
from kmeans_report.config.transactions import TransactionsConfig, tidy_transactions

SEPARATOR_NAMES = {
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "\t": "tab",
    "\\t": "tab",
    " ": "whitespace",
    "space": "whitespace",
    "\\s+": "whitespace",
}


class DataConfig(Settings):
    path: Path
    generate: dict[str, Any] = {}  # the fields of Gaussians
    transactions: Literal["auto", "none"] | dict[str, Any] = "auto"  # see `purchases`
    baskets: list[str] = []  # the columns of who, and of what they took
    id: str = "auto"
    label: str = "auto"
    weight: str = "none"
    features: Auto | list[str] = "auto"
    categorical: Auto | list[str] = "auto"
    exclude: list[str] = []
    profile: Auto | list[str] = "auto"
    missing: Literal["auto", "none"] | list[str] | dict[str, list[str]] = "auto"
    keep_rows: bool = False
    sheet: str = "auto"
    variable: str = "auto"
    header: Auto | bool | Count = "auto"
    footer: Auto | Annotated[int, Field(ge=0)] = "auto"
    separator: str = "auto"
    decimal: Literal["auto", ".", ","] = "auto"
    encoding: str = "auto"

    @property
    def purchases(self) -> TransactionsConfig | None:
        given = self.transactions
        return TransactionsConfig.model_validate(given) if isinstance(given, dict) else None

    @field_validator("transactions", mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        return tidy_transactions(value) if isinstance(value, dict) else value

    @model_validator(mode="after")
    def _one_kind_of_row(self) -> Self:
        if (given := self.purchases) and (self.baskets or self.id not in ("auto", given.customer)):
            other = "data.baskets" if self.baskets else "data.id"
            raise Conflict(
                f"data.transactions makes a row for each customer by itself. Remove {other}",
                "data.transactions",
                other,
            )
        return self

    @field_validator("baskets")
    @classmethod
    def _two_columns(cls, value: list[str]) -> list[str]:
        if len(value) not in (0, 2):
            raise ValueError("name two columns, who and then what, such as [customer, product]")
        return value

    @field_validator("generate")
    @classmethod
    def _classes(cls, value: dict[str, Any]) -> dict[str, Any]:
        return Gaussians.checked(value).model_dump() if value else {}

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.generate and self.path.name != GENERATED.name:  # a run folder names its copy
            raise Conflict(
                "data.generate makes a table, but data.path names one. Keep one of them",
                "data.generate",
                "data.path",
            )
        return self

    @field_validator("missing", mode="before")
    @classmethod
    def _lists_of_codes(cls, value: Any) -> Any:
        def listed(codes: Any) -> list[str]:
            return [str(code) for code in (codes if isinstance(codes, list) else [codes])]

        if isinstance(value, dict):
            return {name: [] if codes == "none" else listed(codes) for name, codes in value.items()}
        return value if value in ("auto", "none") else listed(value)

    @field_validator("header", mode="before")
    @classmethod
    def _row_number(cls, value: Any) -> Any:
        if value == "0":
            raise ValueError("rows count from 1. Write 1 for the first row, or false for no header")
        if isinstance(value, str) and value.isdecimal():
            return int(value)
        return False if str(value).lower() == "none" else value

    @field_validator("separator")
    @classmethod
    def _one_character(cls, value: str) -> str:
        value = SEPARATOR_NAMES.get(value.lower(), value.lower())
        if value in ("auto", "tab", "whitespace", "none") or re.fullmatch(r'[^\w"\r\n\0]', value):
            return value
        raise ValueError("write one punctuation mark in quotes, or auto, tab, whitespace or none")

    @field_validator("decimal", mode="before")
    @classmethod
    def _mark(cls, value: Any) -> Any:
        return {"point": ".", "dot": ".", "comma": ","}.get(str(value).lower(), value)

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, value: str) -> str:
        if value.lower() == "auto":
            return "auto"
        try:
            "a".encode(value)
        except (LookupError, ValueError):
            raise ValueError("write an encoding such as utf-8, utf-16, gbk or cp1252") from None
        return value
