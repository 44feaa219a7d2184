import json

import pytest


def refusal(answer):
    assert list(answer.json()) == ["error"]
    return answer.status_code, answer.json()["error"]


def test_a_request_at_every_limit_is_answered(server, catalan):
    sentence = (catalan["sentence"] + " Plou." * 2000)[:10_000]
    asked = catalan | {"sentence": sentence, "candidates": ["a" * 200] * 200}
    assert len(server.http.post("/v1/sanitize", json=asked).json()["candidates"]) == 200


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"sentence": "a" * 10_001}, "sentence: String should have at most 10000 characters"),
        ({"candidates": ["a" * 201]}, "candidates.0: String should have at most 200 characters"),
        ({"candidates": ["a"] * 201}, "candidates: List should have at most 200 items after validation, not 201"),
        ({"candidates": "anuncis"}, "candidates: Input should be a valid list"),
        ({"start": 10**30}, f'the target "proclames" does not start at offset {10**30} of the sentence'),
    ],
)
def test_a_bad_field_is_named_alone_and_in_a_batch(server, catalan, change, error):
    assert refusal(server.http.post("/v1/sanitize", json=catalan | change)) == (422, error)
    answer = server.http.post("/v1/sanitize/batch", json={"requests": [catalan | change]})
    assert answer.json() == {"results": [{"index": 0, "id": "7", "error": error}]}


def test_a_rewrite_has_the_limit_of_any_text(server):
    answer = server.http.post("/v1/compare", json={"original": "a", "rewrite": "a" * 10_001})
    assert refusal(answer) == (422, "rewrite: String should have at most 10000 characters")


def test_a_batch_may_have_1000_items(server):
    assert len(server.http.post("/v1/sanitize/batch", json={"requests": [{}] * 1000}).json()["results"]) == 1000
    answer = server.http.post("/v1/sanitize/batch", json={"requests": [{}] * 1001})
    assert refusal(answer) == (422, "the batch has 1,001 items, over the limit of 1,000")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_have_5_mb(server, chunked):
    def post(size):
        body = b'{"requests": []}'.ljust(size)
        return server.http.post("/v1/sanitize/batch", content=iter([body[:9], body[9:]]) if chunked else body)

    assert post(5_000_000).json() == {"results": []}
    assert refusal(post(5_000_001)) == (413, "the body is over the limit of 5,000,000 bytes")


@pytest.mark.parametrize(
    ("body", "error"),
    [
        (b"", "the body is not JSON: Expecting value: line 1 column 1 (char 0)"),
        (b"[]", "the body must be a JSON object"),
        (b"[" * 1_000_000, "the body is nested too deeply"),
        (b'{"a":' * 100_000, "the body is nested too deeply"),
        ('{"sentence": "niño"}'.encode("cp1252"), "the body is not UTF-8"),
        (b'{"start": ' + b"9" * 5000 + b"}", "a number in the body has too many digits"),
    ],
    ids=["empty", "list", "deep lists", "deep objects", "windows-1252", "long number"],
)
def test_a_body_that_cannot_be_read_is_refused_with_its_cause(server, body, error):
    assert refusal(server.http.post("/v1/sanitize", content=body)) == (422, error)


@pytest.mark.parametrize("field", ["id", "lang", "sentence", "target", "candidates"])
def test_half_an_emoji_spoils_only_its_own_item(server, catalan, field):
    spoilt = catalan | {field: ["\ud83d"] if field == "candidates" else "\ud83d"}
    assert refusal(server.http.post("/v1/sanitize", content=json.dumps(spoilt)))[0] == 422
    answer = server.http.post("/v1/sanitize/batch", content=json.dumps({"requests": [spoilt, catalan]}))
    assert ["error" in result for result in answer.json()["results"]] == [True, False]


def test_the_limits_can_be_changed(strict, italian):
    changes = [
        {},
        {"sentence": "dimora " * 15},
        {"candidates": ["a"] * 5},
        {"candidates": ["a" * 21]},
        {"x": " " * 2000},
    ]
    statuses = [strict.http.post("/v1/sanitize", json=italian | change).status_code for change in changes]
    assert statuses == [200, 422, 422, 422, 413]
    assert strict.http.post("/v1/sanitize/batch", json={"requests": [{}] * 6}).status_code == 422


def test_overload_is_refused_until_stalled_clients_lose_their_places(strict, italian):
    with strict.half_sent(10) as first, strict.half_sent(10) as second:
        answer = strict.http.post("/v1/sanitize", json=italian)
        assert refusal(answer) == (503, "the service is overloaded; try again shortly")
        assert answer.headers["Retry-After"] == "1"
        assert strict.http.get("/healthz").status_code == 200
        assert (first.recv(12), second.recv(12)) == (b"HTTP/1.1 408", b"HTTP/1.1 408")
    assert strict.http.post("/v1/sanitize", json=italian).status_code == 200


def test_a_client_that_leaves_gives_up_its_place(strict, italian):
    before = strict.metric("safelex_requests_total", status="408")
    for gone in (1, 2, 3):
        with strict.half_sent(10):
            pass
        strict.wait_for(lambda gone=gone: strict.metric("safelex_requests_total", status="408") == before + gone)
    assert strict.http.post("/v1/sanitize", json=italian).status_code == 200
    assert "ERROR" not in strict.log


def test_a_batch_stops_when_its_client_leaves(server, italian):
    judged, left = server.metric("safelex_verdicts_total"), server.metric("safelex_requests_total", status="499")
    with server.http.stream("POST", "/v1/sanitize/batch", json={"requests": [italian] * 1000}):
        pass
    server.wait_for(lambda: server.metric("safelex_requests_total", status="499") == left + 1)
    assert server.metric("safelex_verdicts_total") < judged + 1000
