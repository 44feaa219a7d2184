"""What version 0.1.0 wrote, in `stored/`, still opens whole. `test_report_page.py` opens its saved decisions."""

import json

from safelex.audit import Report, audit, render


def is_within(old, new):
    if isinstance(old, dict):
        return all(name in new and is_within(value, new[name]) for name, value in old.items())
    return len(old) == len(new) and all(map(is_within, old, new)) if isinstance(old, list) else old == new


def test_a_stored_report_loses_nothing_and_can_be_rendered(stored):
    report = Report.model_validate_json((stored / "report.json").read_bytes())
    assert is_within(json.loads((stored / "report.json").read_bytes()), json.loads(render(report, "json")))
    assert len(render(report, "csv").splitlines()) == 1 + len(report.findings)
    assert report.signature in render(report, "html")


def test_a_downloaded_policy_still_rules(stored):
    findings = audit(stored / "gold.tsv", policy=stored / "policy.yaml").findings
    assert [(one.candidate, one.rule) for one in findings if one.line in (1, 4)] == [("assassinats", "ca.policy.pair")]
