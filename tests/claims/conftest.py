"""The book says that every claim has a passing test, so a skipped or xfailed one is a failure."""

import pytest

pytest.register_assert_rewrite("tests.claims.machinery")


def refuse_excuses(report):
    if report.skipped or hasattr(report, "wasxfail"):
        vars(report).pop("wasxfail", None)
        report.outcome = "failed"
        report.longrepr = f"{report.nodeid}: a claim test may not be skipped or expected to fail"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return refuse_excuses((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return refuse_excuses((yield))
