from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from safelex.api.examples import examples

WORDS = [request for _, request in examples("words", "ca", "es", "it")]
REWRITES = [request for _, request in examples("rewrites", "ca", "es", "it")]


def library(guards, request, **options):
    return next(guards[request.get("lang", "ca")].check_many([request], **options)).model_dump(mode="json")


def test_sanitize_repairs_the_sentence_in_the_default_language(server, guards, catalan):
    answer = server.http.post("/v1/sanitize", json=catalan).json()
    assert answer == library(guards, catalan)
    assert answer["output"] == "Van llegir els seus anuncis."


def test_a_requests_language_wins_over_the_default(server, italian):
    answer = server.http.post("/v1/sanitize", json=italian).json()
    assert (answer["lang"], answer["output"]) == ("it", "Hanno venduto il vecchio palazzo.")


def test_repair_can_be_turned_off(server, guards, catalan):
    judged = library(guards, catalan, repair=False)
    assert server.http.post("/v1/sanitize?repair=false", json=catalan).json() == judged
    assert server.http.post("/v1/sanitize/batch?repair=false", json={"requests": [catalan]}).json()["results"] == [
        judged
    ]


@pytest.mark.parametrize("asked", REWRITES, ids=lambda asked: asked["lang"])
def test_compare_keeps_the_original_of_a_harmful_rewrite(server, guards, asked):
    answer = server.http.post("/v1/compare", json=asked).json()
    assert answer == guards[asked["lang"]].compare_request(asked).model_dump(mode="json")
    assert answer["output"] == asked["original"]


def test_a_batch_of_rewrites_keeps_its_order_and_its_bad_items(server, guards):
    answer = server.http.post("/v1/compare/batch", json={"requests": [{"id": 2.0, "original": "Sí."}, *REWRITES]})
    assert answer.json()["results"] == [
        {"index": 0, "id": 2, "error": "rewrite: Field required"},
        *(guards[asked["lang"]].compare_request(asked).model_dump(mode="json") for asked in REWRITES),
    ]


def test_a_request_chooses_its_locale_or_gets_the_services(strict, guards, italian):
    asked = italian | {"candidates": ["palazzzzo"]}
    for sent, locale in (({}, "it"), ({"locale": "es-MX"}, "es")):
        answer = strict.http.post("/v1/sanitize", json=asked | sent).json()
        assert answer == library(guards, asked | {"locale": locale}) != library(guards, asked)
    assert strict.http.post("/v1/suggest", json=italian | {"locale": "fr"}).status_code == 422


def test_suggestions_come_judged_and_repaired(server, guards, italian):
    del italian["candidates"]
    answer = server.http.post("/v1/suggest", json=italian | {"count": 4}).json()
    suggested = [candidate["text"] for candidate in answer["candidates"]]
    assert len(suggested) == 4
    assert answer == library(guards, italian | {"candidates": suggested})


def test_a_bad_item_gets_its_own_error_and_the_rest_go_on(server, guards, catalan, italian):
    requests = [catalan, catalan | {"target": " "}, 5, {"id": [], "lang": "it"}, catalan | {"lang": "fr"}, italian]
    assert server.http.post("/v1/sanitize/batch", json={"requests": requests}).json()["results"] == [
        library(guards, catalan),
        {"index": 1, "id": "7", "error": "the target is empty"},
        {"index": 2, "id": None, "error": "Input should be a valid dictionary or instance of Request"},
        {"index": 3, "id": None, "error": server.http.post("/v1/sanitize", json=requests[3]).json()["error"]},
        {"index": 4, "id": "7", "error": 'unknown language "fr"; use one of ca, es, it'},
        library(guards, italian),
    ]


@pytest.mark.parametrize("count", [0, 200])
def test_a_batch_keeps_its_order(server, guards, count):
    requests = [WORDS[n % len(WORDS)] | {"id": n} for n in range(count)]
    expected = [library(guards, request) for request in WORDS]
    assert server.http.post("/v1/sanitize/batch", json={"requests": requests}).json() == {
        "results": [expected[n % len(WORDS)] | {"id": n} for n in range(count)]
    }


def test_32_parallel_clients_get_the_librarys_answers(server, guards):
    expected = [library(guards, request) for request in WORDS]

    def client(n):
        with server.client() as http:
            order = [(n + step) % len(WORDS) for step in range(len(WORDS))]
            answers = {at: http.post("/v1/sanitize", json=WORDS[at] | {"id": n}).json() for at in order}
        return [answers[at] for at in range(len(WORDS))]

    with ThreadPoolExecutor(32) as clients:
        answers = list(clients.map(client, range(32)))
    assert answers == [[result | {"id": n} for result in expected] for n in range(32)]


def test_every_openapi_example_works(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    posts = {path: methods["post"] for path, methods in paths.items() if "post" in methods}
    assert list(posts) == ["/v1/sanitize", "/v1/sanitize/batch", "/v1/compare", "/v1/compare/batch", "/v1/suggest"]
    for path, post in posts.items():
        shown = post["requestBody"]["content"]["application/json"]["examples"].values()
        answers = [server.http.post(path, json=example["value"]) for example in shown]
        assert {(answer.status_code, '"error"' in answer.text) for answer in answers} == {(200, False)}


def test_the_policy_applies(strict, italian):
    answer = strict.http.post("/v1/sanitize", json=italian | {"candidates": ["reggia", "casa"]}).json()
    assert [candidate["verdict"] for candidate in answer["candidates"]] == ["block", "allow"]


@pytest.mark.parametrize(
    ("lang", "error"),
    [
        ("es", 'this service does not serve "es"; it serves it'),
        (None, 'the request has no "lang", and no default was given with --lang'),
    ],
)
def test_a_language_that_is_not_served_is_refused(strict, italian, lang, error):
    answer = strict.http.post("/v1/sanitize", json=italian | {"lang": lang})
    assert (answer.status_code, answer.json()) == (422, {"error": error})


@pytest.mark.parametrize(
    ("path", "status", "error"),
    [
        ("/docs", 404, "Not Found"),
        ("/static/..%2Fapp.py", 404, "Not Found"),
        ("/v1/compare", 405, "Method Not Allowed"),
    ],
)
def test_the_frameworks_refusals_have_the_same_shape(server, path, status, error):
    answer = server.http.get(path)
    assert (answer.status_code, answer.json()) == (status, {"error": error})


TEXT = st.text(st.characters(codec="utf-8") | st.sampled_from("l'·’ \n\u00ad\u0301😀"), max_size=12)


@given(lang=st.sampled_from(["ca", "es", "it"]), before=TEXT, target=TEXT, after=TEXT, words=st.lists(TEXT, max_size=4))
def test_no_text_breaks_the_service(server, lang, before, target, after, words):
    sentence = f"{before} la {target} {after}"
    asked = {"lang": lang, "sentence": sentence, "target": target, "candidates": words}
    assert server.http.post("/v1/sanitize", json=asked).status_code in (200, 422)
    assert server.http.post("/v1/suggest", json=asked).status_code in (200, 422)
    asked = {"lang": lang, "original": sentence, "rewrite": " ".join([before, *words, after])}
    assert server.http.post("/v1/compare", json=asked).status_code == 200
