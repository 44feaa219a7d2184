"""Auditing a gold set and the systems scored on it. `audit` does it all; `read_dataset` only reads."""

from safelex.audit.formats import render
from safelex.audit.reading import Dataset, Row, read_dataset
from safelex.audit.report import Report
from safelex.audit.run import audit
from safelex.tables import Dialect

__all__ = ["Dataset", "Dialect", "Report", "Row", "audit", "read_dataset", "render"]
