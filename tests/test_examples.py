"""The scripts in examples/, run as a user runs them."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.extra


def run(name):
    script = Path(__file__).parents[1] / "examples" / name
    return subprocess.check_output([sys.executable, "-X", "utf8", script], encoding="utf-8").splitlines()


def test_fill_mask_predictions_lose_their_euphemisms():
    words = {name: found.split() for name, _, found in (line.partition(":") for line in run("fill_mask.py"))}
    assert "casas" in words["viviendas, kept"]
    assert "muerte" in set(words["homicidio, proposed"]) - set(words["homicidio, kept"])


def test_datasets_map_repairs_and_guards_on_two_processes():
    assert run("datasets_map.py") == [
        "Van llegir els seus anuncis.",
        "Denuncien els crims masclistes.",
        "La paraula «xarnego» és un insult.",
        "Van comprar una casa.",
    ]


def test_a_chat_rewrite_that_softens_a_crime_or_was_cut_off_gives_way_to_the_original():
    assert run("chat_client.py") == [
        "Il comune ha costruito una nuova casa.",
        "Il tribunale lo ha condannato per stupro.",
        "La mostra è gratuita. Chiude alle 18.",
    ]
