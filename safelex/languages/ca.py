"""Catalan."""

from safelex.languages.base import Language

LANGUAGE = Language(
    code="ca",
    name="Catalan",
    model="ca_core_news_md",
    model_sha256="4a28d4e7fa766b642e6d09ba33c7ba422e3b565aa0f5e3fff62b25a22a6f1d0e",
    model_licence="GPL-3.0",
    hunspell="ca_ES",
    vector_overlap=0.35,
)
