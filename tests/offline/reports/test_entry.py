import pickle

import pytest

from tests.support.crashes import ORDINARY, SHM

TOKEN = "hf_" + "a1B2" * 9


@pytest.mark.parametrize("suffix", [".csv", ".md", ".html"])
def test_secrets_are_masked_in_titles_and_errors(entry, written, suffix):
    crash = entry(f"ValueError: {TOKEN} is refused for /home/rosa/data", title=f"Why is {TOKEN} refused?", change="x")
    report = written(suffix, [crash, crash])
    assert "*** is refused for /home/***/data" in report
    assert "Why is *** refused?" in report
    assert TOKEN not in report


def test_an_entry_stays_small_however_long_the_issue(entry):
    assert len(pickle.dumps(entry(f"{SHM}\nValueError: {'word ' * 20_000}", title="long " * 9_000))) < 3_000


def test_only_a_real_error_has_a_fingerprint(entry):
    wrapper = entry("subprocess.CalledProcessError: Command 'make' returned non-zero exit status 2.")
    assert wrapper.error
    assert wrapper.fingerprint is None
    assert entry(ORDINARY).fingerprint


@pytest.mark.parametrize(
    ("fields", "wanted"),
    [
        ({"url": "https://git.example.com/owner/demo/issues/7"}, "https://git.example.com/owner/demo/issues/7"),
        ({"url": 'http://a.test/)"<|'}, "http://a.test/%29%22%3C%7C"),
        ({}, "https://github.com/owner/demo/issues/7"),
        ({"url": "javascript:alert(1)//https://a.test/"}, ""),
        ({"url": "https://rosa:password@a.test/"}, ""),
        ({"repo": "not a repository"}, ""),
        ({"number": None}, ""),
    ],
)
def test_only_a_web_address_becomes_a_link(entry, fields, wanted):
    assert entry(**fields).url == wanted
