import pytest

from safelex import Guard


@pytest.fixture(scope="session")
def by_rules():
    """Guards that never load the entailment model."""
    return {lang: Guard(lang, entailment=False) for lang in ("ca", "es", "it")}
