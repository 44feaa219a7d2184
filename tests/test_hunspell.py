"""The short cut in the spelling check changes no answer."""

import pytest
import wordfreq
from spylls.hunspell.algo.lookup import Lookup

from safelex.languages import LANGUAGES
from safelex.languages.hunspell import get_hunspell


@pytest.mark.parametrize("lang", LANGUAGES)
def test_words_are_spelt_right_where_spylls_says_so(lang):
    quick = get_hunspell(LANGUAGES[lang])
    words = wordfreq.top_n_list(lang, 60_000)[::200]
    known = list(filter(quick, words))
    assert known == list(filter(Lookup(quick.aff, quick.dic), words))
    assert 0 < len(known) < len(words)
