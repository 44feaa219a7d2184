"""The routes that only the page calls."""

from base64 import b64encode

import pytest


def upload(name, text, **more):
    return {"name": name, "data": b64encode(text.encode()).decode(), **more}


@pytest.mark.parametrize("route", ["language", "read", "compare"])
def test_they_need_the_key(strict, route):
    with strict.client() as keyless:
        assert keyless.post(f"/page/{route}", json={}).status_code == 401


def test_a_file_is_read_within_the_services_limits(strict):
    assert strict.http.post("/page/read", json=upload("a.md", "# Ciao")).json()["text"] == "Ciao"
    refused = strict.http.post("/page/read", json=upload("a.txt", "a" * 101))
    assert refused.json() == {"error": "a.txt: the text is over the limit of 100 characters; split it"}
    assert strict.http.post("/page/read", json=upload("a.txt", "a" * 2000)).status_code == 413
    assert strict.http.post("/page/read", json={"name": "a.txt", "data": "a"}).status_code == 422


def test_a_report_keeps_to_the_languages_served(strict):
    request = {"lang": "es", "original": "Hola.", "rewrite": upload("a.md", "Hola.")}
    assert strict.http.post("/page/compare", json=request).status_code == 422
    report = strict.http.post("/page/compare?format=html", json=request | {"lang": "it", "locale": "it"})
    assert report.text.startswith('<!doctype html>\n<html lang="it">')
