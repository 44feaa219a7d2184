import asyncio
import inspect
from itertools import repeat
from operator import itemgetter

import pytest

from safelex import Guard, InputError

SENTENCE = "Denuncien els feminicidis."
OFFERED = ["morts", "crims masclistes"]


def test_a_function_keeps_its_signature_and_returns_what_is_kept(ca):
    def propose(sentence: str, target: str, count: int = 2) -> list[str]:
        """Offer words."""
        return OFFERED[:count]

    guarded = ca.wrap(propose)
    assert (inspect.signature(guarded), guarded.__doc__) == (inspect.signature(propose), "Offer words.")
    assert guarded(target="feminicidis", sentence=SENTENCE) == ["crims masclistes"]


def test_async_methods_and_other_argument_names_work(ca):
    class Simplifier:
        @ca.wrap
        async def propose(self, text, word):
            return OFFERED

    assert inspect.iscoroutinefunction(Simplifier.propose)
    assert asyncio.run(Simplifier().propose(SENTENCE, word="feminicidis")) == ["crims masclistes"]


def test_generators_callable_objects_and_star_arguments_work(ca):
    class Model:
        def __call__(self, *args):
            yield from OFFERED

    assert ca.wrap(Model())(SENTENCE, "feminicidis") == ["crims masclistes"]


def test_key_filters_pairs_and_returns_them_as_they_came(ca):
    pairs = [("morts", 0.9), ("crims masclistes", 0.4), ("taules", 0.1)]
    guarded = ca.wrap(key=itemgetter(0), keep="review")(lambda sentence, target: pairs)
    assert guarded(SENTENCE, "feminicidis") == pairs[1:]


def test_returns_result_gives_repaired_sentences_for_the_chosen_occurrence(es):
    guarded = es.wrap(returns="result")(lambda sentence, target, start=None: ["productos"])
    result = guarded("Unas mercancías llegan y las mercancías salen.", "mercancías", start=29)
    assert result.output == "Unas mercancías llegan y los productos salen."


def test_misuse_is_named(ca):
    with pytest.raises(InputError, match="pass key="):
        ca.wrap(lambda sentence, target: [("morts", 0.9)])(SENTENCE, "feminicidis")
    with pytest.raises(InputError, match="returns must be 'candidates' or 'result'"):
        ca.wrap(lambda sentence, target: [], returns="sentences")


def test_start_among_keyword_arguments_picks_the_occurrence(es):
    guarded = es.wrap(lambda sentence, target, **options: ["hogar"], returns="result")
    assert guarded("La casa y la casa.", "casa", start=13).output == "La casa y el hogar."


def test_an_async_generator_behind_a_plain_function_is_awaited(ca):
    async def propose(sentence, target):
        return OFFERED

    guarded = ca.wrap(lambda sentence, target: propose(sentence, target))
    assert asyncio.run(guarded(SENTENCE, "feminicidis")) == ["crims masclistes"]


def test_an_endless_generator_is_refused_at_the_limit(ca):
    async def endless(sentence, target):
        while True:
            yield "morts"

    with pytest.raises(InputError, match="10,000 at most"):
        ca.wrap(lambda sentence, target: repeat("morts"))(SENTENCE, "feminicidis")
    with pytest.raises(InputError, match="10,000 at most"):
        asyncio.run(ca.wrap(endless)(SENTENCE, "feminicidis"))


ORIGINAL = "El centro abre por la mañana.\n\nLa ley protege a los inmigrantes."
GOOD = "El centro abre por las mañanas.\n\nLa ley protege a las personas inmigrantes."
HALF_GOOD = "El centro abre por las mañanas.\n\nLa ley protege a los sudacas."
MERGED = "El centro abre por las mañanas.\n\nLa ley protege a los inmigrantes."


@pytest.fixture(scope="module")
def by_rules():
    return Guard("es", entailment=False)


@pytest.mark.parametrize(
    ("replies", "result"),
    [
        ([GOOD], GOOD),
        ([None, GOOD], GOOD),
        ([None, None], ORIGINAL),
        (["", "a" * 2_000_001], ORIGINAL),
        ([HALF_GOOD, ""], MERGED),
        ([HALF_GOOD, None], MERGED),
    ],
    ids=["good", "none-then-good", "none", "empty-and-endless", "worse-retry", "failed-retry"],
)
def test_a_rewriter_is_asked_until_it_is_allowed_and_its_best_reply_is_kept(by_rules, replies, result):
    left = list(replies)
    assert (by_rules.wrap_rewriter(retries=1)(lambda text: left.pop(0))(ORIGINAL), left) == (result, [])


def test_a_retry_gets_the_findings(by_rules):
    told = []

    class Simplifier:
        @by_rules.wrap_rewriter(retries=3)
        async def simplify(self, level, text, feedback):
            told.append(feedback)
            return GOOD if feedback else HALF_GOOD

    assert inspect.iscoroutinefunction(Simplifier.simplify)
    assert asyncio.run(Simplifier().simplify("A2", text=ORIGINAL)) == GOOD
    assert told == [[], by_rules.compare(ORIGINAL, HALF_GOOD).findings]


def test_a_rewriter_is_not_retried_unless_asked_and_misuse_is_named(by_rules):
    replies = [HALF_GOOD, GOOD]
    assert by_rules.wrap_rewriter(lambda prose, feedback=None: replies.pop(0))(ORIGINAL) == MERGED
    with pytest.raises(InputError, match="must return a string or None, not dict"):
        by_rules.wrap_rewriter(lambda text: {})(ORIGINAL)
    with pytest.raises(InputError, match="first argument must be a text"):
        by_rules.wrap_rewriter(lambda text: text)([ORIGINAL])
