import json
import os
import stat
from dataclasses import asdict, replace

import pytest

from tracetriage.config.credentials import Credentials, load_credentials, save_credentials
from tracetriage.errors import InputError

CREDENTIALS = Credentials("123", "a\nkey\n", "a secret", "a token")
SAVED = {"version": 1, **asdict(CREDENTIALS)}


def test_saved_credentials_are_the_owners_alone_whatever_the_umask(tmp_path):
    path, umask = tmp_path / "new/credentials.json", os.umask(0)
    try:
        save_credentials(path, CREDENTIALS)
    finally:
        os.umask(umask)
    assert load_credentials(path) == CREDENTIALS
    assert [stat.S_IMODE(made.stat().st_mode) for made in (path.parent, path)] == [0o700, 0o600]


def test_saving_never_overwrites_and_leaves_no_draft(tmp_path):
    path = tmp_path / "credentials.json"
    save_credentials(path, CREDENTIALS)
    with pytest.raises(InputError, match="exists already"):
        save_credentials(path, replace(CREDENTIALS, app_id="456"))
    assert load_credentials(path) == CREDENTIALS
    assert list(tmp_path.iterdir()) == [path]


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=r"file/folder/credentials\.json: cannot save"):
        save_credentials(tmp_path / "file/folder/credentials.json", CREDENTIALS)


def test_no_file_means_no_credentials(tmp_path):
    assert load_credentials(tmp_path / "credentials.json") is None


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "not valid JSON"),
        ("[]", "no `version`"),
        (json.dumps({"version": 2}), "newer tracetriage"),
        (json.dumps(SAVED | {"console_token": " "}), "`console_token` is missing, empty"),
        (json.dumps(SAVED | {"app_id": None}), "`app_id` is missing"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, text, complaint):
    path = tmp_path / "credentials.json"
    path.write_text(text)
    with pytest.raises(InputError, match=complaint):
        load_credentials(path)


def test_secrets_stay_out_of_the_repr():
    assert repr(CREDENTIALS) == "Credentials(app_id='123')"
