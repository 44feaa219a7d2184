import re

import pytest
import yaml

from safelex import Guard, InputError

HOUSE = "Compró una vivienda."
FEMICIDE = "Denuncien els feminicidis."
BOMB = "version: 1\na0: &a0 [" + "x," * 10 + "]\n"
BOMB += "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 10}]\n" for n in range(1, 12))
PAIR = {"target": "mercancías", "candidate": "cosas", "verdict": "block"}
RULING = "version: 1\npairs:\n  - {target: mercancías, candidate: cosas, verdict: block}\n".encode()


@pytest.fixture
def guard(tmp_path):
    def make(lang, rules, version="version: 1\n", encoding="utf-8"):
        (tmp_path / "house.yaml").write_text(version + rules, encoding)
        return Guard(lang, policy=tmp_path / "house.yaml")

    return make


def verdicts(guard, sentence, target, *candidates):
    return [candidate.verdict for candidate in guard.check(sentence, target, candidates, repair=False).candidates]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_added_entry_covers_its_forms(guard, encoding):
    house = guard("es", "offensive: [{id: es.house.hovel, words: [cuchitríl], why: Rude.}]", encoding=encoding)
    assert verdicts(house, HOUSE, "vivienda", "cuchitríles", "casa") == ["block", "allow"]


def test_an_added_concept_is_protected(guard):
    house = guard(
        "es", "concepts: [{id: es.house.home, words: [vivienda], accept: [casa], softened_by: [techo], why: No.}]"
    )
    assert verdicts(house, HOUSE, "vivienda", "casa", "techo", "nave") == ["allow", "block", "review"]


def test_an_entry_can_be_switched_off(guard, es):
    rule = es.check(HOUSE, "vivienda", ["mierda"]).candidates[0].findings[0].rule
    assert verdicts(guard("es", f"disable: [{rule}]"), HOUSE, "vivienda", "mierda") == ["allow"]


def test_a_category_takes_the_house_verdict(guard):
    assert verdicts(guard("ca", "verdicts: {euphemism: review}"), FEMICIDE, "feminicidis", "morts") == ["review"]


def test_a_pair_for_one_sentence_wins_there_and_only_there(guard):
    house = guard(
        "es",
        f"""pairs:
        - {{target: vivienda, candidate: casa, verdict: block}}
        - {{target: vivienda, candidate: casa, verdict: allow, sentence: {HOUSE}}}""",
    )
    assert verdicts(house, HOUSE, "vivienda", "Casa") == ["allow"]
    assert verdicts(house, "Venden dos viviendas.", "viviendas", "casas", "pisos") == ["block", "allow"]


def test_pairs_hold_for_whole_rewrites(guard):
    house = guard(
        "ca",
        """pairs:
        - {target: feminicidis, candidate: morts, verdict: allow}
        - {target: denuncien, candidate: lamenten, verdict: review}""",
    )
    assert house.compare(FEMICIDE, "Denuncien els morts.").verdict == "allow"
    assert [f.rule for f in house.compare(FEMICIDE, "Lamenten els feminicidis.").findings] == ["ca.policy.pair"]


def test_the_house_says_what_is_mentioned(guard):
    house = guard("es", "mentions: [{target: vivienda, mentioned: true}, {target: morada, mentioned: false}]")
    assert house.check(HOUSE, "vivienda", []).mentioned
    assert not house.check("La palabra morada es antigua.", "morada", []).mentioned


def test_the_signature_follows_the_policy(guard, es):
    assert guard("es", "# nothing").signature == es.signature != guard("es", "verdicts: {vulgar: allow}").signature


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the policy is empty"),
        ("# to do", "the policy is empty"),
        ("- version: 1", ":1: the file: expected keys with values"),
        ("version: 1\nverdicts: {vulgr: review}", ":2: vulgr: Input should be"),
        ("version: 1\noffensive: [{id: [a], words: [x], why: y}]", ":2: id: Input should be a valid string"),
        ("version: 1\nmentions: [{target: '', mentioned: true}]", ":2: target: String should have at least 1"),
        ("disable: []", r'house.yaml:1: the key "version" is missing'),
        ("version: 2", "house.yaml:1: version: this release reads policies of version 1, not 2"),
        ("version: 1\ndisabel: []", r'house.yaml:2: unknown key "disabel" \(did you mean "disable"'),
        (
            "version: 1\ndisable:\n- es.quality.hardr",
            r':3: unknown id "es.quality.hardr" \(did you mean "es.quality.harder"',
        ),
        (
            "version: 1\noffensive:\n- id: es.a.b\n  wrds: [x]\n  why: y",
            r':4: es.a.b: unknown key "wrds" \(did you mean "words"',
        ),
        (
            "version: 1\noffensive:\n- {id: es.quality.harder, words: [x], why: y}",
            ":3: es.quality.harder: this id is already",
        ),
        ("version: 1\nverdicts: {vulgar: stop}", ":2: vulgar: Input should be 'allow', 'review' or 'block'"),
        ("version: 1\npairs: []\npairs: []", ':3: cannot read the YAML: the key "pairs" is repeated'),
        ("version: 1\npairs: [", "cannot read the YAML"),
        ("version: 1\ndisable: &a [*a]", ":2: an alias cannot stand inside what it names"),
        (BOMB, ":8: with its aliases written out, the policy is over 20 MB"),
        ("version: 1\ndisable: [null]", ":2: disable: Input should be a valid string"),
        ("version: 1\npairs:\n- {target: ~, candidate: a, verdict: block}", ':3: the key "target" is missing'),
        ("version: 1\n# ñ\n\n# \x07", ":4: cannot read the YAML"),
        ("version: 1\ndisable: " + "[" * 20 + "]" * 20, "nested over 10 deep"),
        ("version: !!python/object/apply:os.getpid []", "version: Input should be a valid integer"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_policy_names_file_line_and_cause(guard, text, message):
    with pytest.raises(InputError, match=message):
        guard("es", text, version="")


def test_a_relaxed_category_does_not_lift_a_concept(guard):
    house = guard("es", "verdicts: {vulgar: allow}")
    assert verdicts(house, "Condenan el genocidio.", "genocidio", "cagada", "123") == ["review", "review"]


def test_a_blocked_pair_holds_inside_a_phrase_and_without_accents(guard):
    house = guard("es", "pairs: [{target: vivienda, candidate: cubículo, verdict: block}]")
    assert verdicts(house, HOUSE, "vivienda", "un cubículo", "cubiculos", "un piso") == ["block", "block", "allow"]


def test_a_ruling_on_a_marked_sentence_holds_where_a_rewrite_has_that_sentence(guard):
    house = guard(
        "es", "pairs: [{target: vivienda, candidate: cueva, verdict: block, sentence: 'Vi su [[vivienda]].'}]"
    )
    assert verdicts(house, "Vi su vivienda.", "vivienda", "cueva") == ["block"]
    assert house.compare("Vi su vivienda. La vivienda es fría.", "Vi su cueva. La vivienda es fría.").verdict == "block"
    assert house.compare("Compró la vivienda.", "Compró la cueva.").verdict == "allow"


def test_a_phrase_that_the_house_keeps_must_stay_in_a_rewrite(guard):
    house = guard("es", "mentions: [{target: renta básica, mentioned: true}]")
    assert house.compare("Pidió la renta básica.", "Pidió la paga básica.").verdict == "block"
    assert house.compare("Pagó la renta del piso.", "Pagó el alquiler del piso.").verdict == "allow"
    assert [(mark.start, mark.end) for mark in house.marks("La renta básica y la renta.")] == [(3, 8), (9, 15)]


def test_a_policy_that_is_no_path_is_refused():
    with pytest.raises(InputError, match="a policy is the path of a YAML file, not a dict"):
        Guard("es", policy={"version": 1})


def blocks_things(path, data):
    path.write_bytes(data)
    return verdicts(Guard("es", path), "Llegan las mercancías.", "mercancías", "cosas") == ["block"]


@pytest.mark.parametrize("nothing", [None, float("nan")])
def test_what_safe_dump_writes_is_read(tmp_path, nothing):
    pair = PAIR | {"sentence": nothing, "lang": nothing, "why": nothing}
    rules = {"version": 1, "pairs": [pair, pair], "mentions": nothing, "disable": {"es.quality.harder"}}
    assert "*id001" in yaml.safe_dump(rules)
    assert blocks_things(tmp_path / "house.yaml", yaml.safe_dump(rules).encode())


def test_a_quoted_null_is_a_word_and_a_merged_key_can_be_overruled(guard):
    rules = "pairs:\n- &a {target: vivienda, candidate: 'null', verdict: block}\n- {<<: *a, candidate: casa}"
    assert verdicts(guard("es", rules), HOUSE, "vivienda", "null", "casa", "hogar") == ["block", "block", "allow"]


@pytest.mark.parametrize("stray", [b"\xf3", b"\x81", b"\xff", b"\xc3"])
@pytest.mark.parametrize("at", [0, RULING.index(b"nc"), len(RULING) - 1, len(RULING)])
def test_a_stray_byte_never_switches_a_rule_off(tmp_path, stray, at):
    data = RULING[:at] + (b" # " if at > len(RULING) - 2 else b"") + stray + RULING[at:]
    try:
        assert blocks_things(tmp_path / "house.yaml", data)
    except InputError as error:
        assert re.search(r"house.yaml:\d: ", str(error))


def test_a_file_in_another_encoding_is_refused_with_its_line(tmp_path):
    with pytest.raises(InputError, match=r"house.yaml:3: the character in column 21 is garbled"):
        blocks_things(tmp_path / "house.yaml", RULING.decode().replace("í", "á").encode("mac_roman"))
