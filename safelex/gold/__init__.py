"""Building a gold set from raw annotations, with the annotators screened and their agreement measured."""

from safelex.gold.build import build_gold
from safelex.gold.formats import render
from safelex.gold.report import GoldReport

__all__ = ["GoldReport", "build_gold", "render"]
