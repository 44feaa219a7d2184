import pytest

from safelex.languages import get_language
from safelex.passage import Passage, Target
from safelex.repair import repair
from safelex.text.edits import apply_edits
from safelex.text.locate import unmark


@pytest.fixture(scope="session")
def repaired():
    """The repair alone, so that a change to the lexicons cannot block a case."""

    def run(lang, marked, candidate):
        sentence, target, start = unmark(marked)
        passage = Passage(get_language(lang), sentence)
        [edits] = repair(Target(passage, start, start + len(target)), [candidate])
        return "unsure" if isinstance(edits, str) else apply_edits(passage.text, edits)

    return run
