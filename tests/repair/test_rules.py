"""Each rule of `tagging.yaml` and `links.yaml` is needed: its examples hold with it, and fail without it."""

import pytest

from safelex.datafiles import RULES, YamlFile, packaged
from safelex.errors import CatalogError
from safelex.languages import get_language
from safelex.syntax.rulebook import LinkFile, Rulebook, RuleIndex, TagRule, get_rulebook

FILES = {name: packaged(RULES / f"{name}.yaml") for name in ("constructions", "tagging", "links")}
TABLES = {"tagging": FILES["tagging"].read(dict[str, list[TagRule]]), "links": dict(FILES["links"].read(LinkFile))}
EXAMPLES = [
    pytest.param(file, table, rule.id, example, id=f"{rule.id}-{example[0]}")
    for file, tables in TABLES.items()
    for table, rules in tables.items()
    for rule in rules
    for example in rule.examples
]


@pytest.mark.parametrize(("file", "table", "rule", "example"), EXAMPLES)
def test_an_example_holds_with_its_rule_and_fails_without(repaired, monkeypatch, file, table, rule, example):
    lang, marked, candidate, expected = example
    assert repaired(lang, marked, candidate) == expected
    tables = getattr(get_rulebook(get_language(lang)), file)
    monkeypatch.setitem(tables, table, RuleIndex([each for each in tables[table].rules if each.rule.id != rule]))
    assert repaired(lang, marked, candidate) != expected


def test_no_two_rules_share_an_id():
    ids = [rule.id for tables in TABLES.values() for rules in tables.values() for rule in rules]
    assert sorted(ids) == sorted(set(ids))


@pytest.mark.parametrize(
    ("pattern", "problem"),
    [
        ("head=NOUN:persn _", 'unknown test or label "persn" (did you mean "person"?)'),
        ("head=NOUNS _", 'unknown test or label "NOUNS" (did you mean "NOUN"?)'),
        ("head=NOUN <modifer>* _", 'unknown class <modifer> (did you mean "modifier"?)'),
        ("noun=NOUN _", 'unknown capture "noun"; write head= or verb='),
        ("head=NOUN _ head=NOUN", '"head=NOUN _ head=NOUN" captures more than one word'),
        ("head=NOUN ADJ", '"head=NOUN ADJ" must have one _ for the target'),
    ],
)
def test_a_mistake_in_a_rule_names_its_line(pattern, problem):
    rule = f"  - id: mine\n    why: A test.\n    patterns: ['{pattern}']\n    examples: [[es, a, b, c]]\n"
    links = YamlFile("links.yaml", f"subjects: []\nagreement:\n{rule}")
    with pytest.raises(CatalogError) as raised:
        Rulebook(get_language("es"), FILES["constructions"], FILES["tagging"], links)
    assert str(raised.value) == f"links.yaml:3: mine: {problem}"
