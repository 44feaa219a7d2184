"""Any table file as rows with known columns: TSV, CSV, JSON Lines or xlsx, as people really save them."""

from safelex.tables.columns import Columns, Dialect, Layout
from safelex.tables.sheet import Sheet, SheetRow, Skipped, read_sheet

__all__ = ["Columns", "Dialect", "Layout", "Sheet", "SheetRow", "Skipped", "read_sheet"]
