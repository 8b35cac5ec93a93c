"""Inserting a row or updating the one that is there, which each database words its own way."""

from sqlalchemy import Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert_into(table: Table, dialect: str) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
