"""Attached logs and screenshots, from a host on loopback, through each way in."""

import gzip
import json
import os
import sys
import zipfile

import pytest
from flask import request

from tests.support.attachments import Host, png_of, screenshot, tarred, zipped
from tests.support.crashes import PICKLE, PICKLE_LABEL, SHM, SHM_LABEL
from tests.support.github import REPO, ours
from tests.support.server import Server, eventually
from tracetriage.attachments.budget import Budget
from tracetriage.attachments.downloads import LARGEST_DOWNLOAD, Downloader
from tracetriage.attachments.logs import read_log
from tracetriage.attachments.unpacking import MOST_UNPACKED_BYTES
from tracetriage.config.settings import read_settings
from tracetriage.errors import InputError, TriageError

OOM = (
    'Traceback (most recent call last):\n  File "train.py", line 8, in <module>\n    model.fit()\n'
    "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"
)
OOM_LABEL = "error: gpu-oom"
WRAPPER = "```\nRuntimeError: Engine core initialization failed. See root cause above.\n```"
UUID = "0a1b2c3d-0000-4000-8000-123456789abc"


@pytest.fixture
def host():
    with Host() as running:
        yield running


@pytest.fixture
def other_host():
    with Host() as running:
        yield running


@pytest.fixture
def anonymous(anonymous, host):
    return anonymous | {"TRACETRIAGE_ATTACHMENT_HOSTS": host.name}


@pytest.fixture
def report(github):
    return lambda body, **more: github.open_issue(body, title="Training crashes", **more)


def test_the_server_reads_a_zipped_log_and_passes_over_what_it_may_not_fetch(
    github, host, other_host, report, tmp_path, as_app
):
    log = host.put("logs.zip", zipped(train_py=PICKLE, run_log=f"login with password=sunflower42\n{OOM}"))
    elsewhere = host.put("moved.log", status=302, Location=other_host.put("moved.log", SHM))
    oversized = host.put("huge.log", SHM.encode().ljust(LARGEST_DOWNLOAD + 1))
    issues = [
        report(f"[logs.zip]({host.put('signed.zip', status=302, Location=log)})"),
        report(f"[moved.log]({elsewhere})"),
        report(f"[huge.log]({oversized})"),
        report(f"{elsewhere}\n{oversized}\n{log}"),
    ]
    with Server(tmp_path, as_app) as server:
        for issue in issues:
            server.deliver(github.delivery(issue))
        said = {entry["job"].rpartition("#")[2]: entry["message"] for entry in server.wait_for_jobs(4)}
    assert [issue["labels"] for issue in issues] == [[OOM_LABEL], [], [], [OOM_LABEL]]
    assert "The error was read from an attached file." in ours(issues[0])[0]
    assert "attachment 1 was passed over: it leads to an address that is not allowed" in said["2"]
    assert "attachment 1 was passed over: it is larger than the limit of 25 MB" in said["3"]
    assert other_host.requests == []
    assert not any({"Authorization", "Cookie"} & headers.keys() for _, headers in host.requests)
    assert not any(b"sunflower42" in path.read_bytes() for path in tmp_path.iterdir() if path.is_file())


@pytest.mark.ocr
def test_the_server_reads_screenshots_and_refuses_a_bomb_while_it_answers_others(
    github, host, report, tmp_path, as_app
):
    from PIL import Image

    shot = host.put("shot", screenshot(OOM, columns=48))
    bomb = host.put("bomb", png_of(Image.new("1", (20_000, 20_000))))
    pictured, bombed, plain = report(f"![image]({shot})"), report(f'<img width="9" src="{bomb}">'), report(SHM)
    with Server(tmp_path, as_app) as server:
        server.deliver(github.delivery(pictured))
        eventually(lambda: host.requests)
        server.deliver(github.delivery(bombed))
        server.deliver(github.delivery(plain))
        eventually(lambda: len(server.attempts()) == 3, 180)
        assert "it has more than the limit of 25,000,000 pixels" in server.log
    assert [issue["labels"] for issue in (pictured, bombed, plain)] == [[OOM_LABEL], [], [SHM_LABEL]]
    assert "The error was read from a picture." in ours(pictured)[0]


@pytest.mark.parametrize(
    ("text", "label", "requests"),
    [("It crashes.", OOM_LABEL, 1), (WRAPPER, OOM_LABEL, 1), (SHM, SHM_LABEL, 0)],
    ids=["no error", "a wrapper", "an error"],
)
def test_a_log_is_read_only_where_the_text_names_no_cause(triage, host, report, text, label, requests):
    issue = report(f"{text}\n\n[run.log]({host.put('run.log', OOM)})")
    triage(issue)
    assert issue["labels"] == [label]
    assert len(host.requests) == requests
    assert triage(issue).writes == ()


def test_only_the_authors_own_attachments_count_and_the_latest_first(triage, github, host, report):
    issue = report(f"<!-- {host.put('example.log', SHM)} -->")
    theirs = host.put("theirs.log", SHM)
    github.comment(issue, "bystander", theirs)
    github.comment(issue, "reporter", f"> {theirs}\n\nMine is different.")
    triage(issue)
    assert host.requests == []
    github.comment(issue, "reporter", host.put("first.log", PICKLE))
    triage(issue)
    assert issue["labels"] == [PICKLE_LABEL]
    github.comment(issue, "reporter", f"Now I get {host.put('second.log', OOM)}.")
    triage(issue)
    assert issue["labels"] == [OOM_LABEL]
    assert "out of memory" in ours(issue)[0]


@pytest.mark.parametrize("mode", ["comment", "label"])
def test_a_failed_download_takes_nothing_back_but_a_command_does(triage, github, host, report, mode):
    github.push(".github/tracetriage.yml", f"mode: {mode}")
    issue = report(host.put("run.log", OOM))
    triage(issue)
    said = ours(issue)
    host.put("run.log", status=503)
    issue["body"] += "\nEdit: on Linux."
    github.comment(issue, "owner", "/triage again")
    plan = triage(issue)
    assert "attachment 1 was passed over: its server answered 503" in plan.reasons
    assert plan.writes == ()
    assert ours(issue) == said
    assert issue["labels"] == [OOM_LABEL]
    github.comment(issue, "owner", "/triage wrong")
    triage(issue)
    assert issue["labels"] == []
    assert all("withdrawn" in comment for comment in ours(issue))


def test_a_failed_download_keeps_the_label_of_a_rule_and_costs_no_other(triage, github, host, report):
    github.push(".github/tracetriage.yml", "labels: {rules: {loop: {frame: train}, amd: {title: ROCm}}}")
    issue = report(host.put("run.log", OOM))
    triage(issue)
    host.put("run.log", status=503)
    issue["title"] += " on ROCm"
    triage(issue)
    assert issue["labels"] == [OOM_LABEL, "loop", "amd"]


def test_a_request_gives_way_to_the_answer_when_the_log_comes(triage, github, host, report, end_leases):
    github.push(".github/tracetriage.yml", "ask: {for: [error]}")
    issue = report("It crashes with an error.")
    triage(issue)
    assert issue["labels"] == ["needs info"]
    github.comment(issue, "reporter", f"Here: {host.put('run.log', OOM)}")
    end_leases()
    triage(issue)
    assert issue["labels"] == [OOM_LABEL]
    assert ["attached file" in comment for comment in ours(issue)] == [True]


@pytest.mark.parametrize(
    ("log", "line"),
    [
        ("KeyError: 'lr'", "KeyError: 'lr'"),
        ("Raises\nKeyError\nIf the name is unknown.", None),
        ("KeyError\nTraceback (most recent call last)\nKeyError: 'lr'", "KeyError: 'lr'"),
        ("all well", None),
    ],
)
def test_an_unknown_error_counts_and_a_mere_mention_does_not(cli, github, host, report, log, line):
    report(host.put("run.log", log))
    found = json.loads(cli("classify", f"{github.url}/{REPO}/issues/1", "--json").stdout)
    assert (found["error"] and found["error"]["line"]) == line


def test_a_quotation_goes_with_its_attachment(triage, github, host, report):
    issue = report(f"It crashes: {host.put('run.log', OOM)}")
    triage(issue)
    assert "Tried to allocate" in ours(issue)[0]
    issue["comments"][0]["body"] += "\n\nA maintainer's addition, which keeps the comment from being rewritten."
    issue["body"] = "It crashes."
    triage(issue)
    assert "Tried to allocate" not in ours(issue)[0]
    assert "addition" in ours(issue)[0]


def test_what_is_passed_over_is_recorded_with_its_reason(triage, github, host, other_host, report, records):
    links = [other_host.put("a.log"), host.put("train.py"), *(host.put(f"{n}.log", "all well") for n in range(6))]
    issue = report("\n".join(links))
    triage(issue)
    assert records.decisions.latest(1)[0].reasons[1:] == (
        "attachment 2 was passed over: it is neither a log nor a picture",
        "attachment 8 was passed over: at most 5 attachments are read",
        "attachment 1 was passed over: its host is not one of the attachment hosts",
    )
    github.push(".github/tracetriage.yml", "attachments: false")
    assert "switched attachments off" in str(triage(issue))
    assert len(host.requests) == 5
    assert other_host.requests == []


def test_a_private_repositorys_attachment_comes_by_its_signed_address(triage, github, host, report):
    signed = host.put(f"1-{UUID}?jwt=a&b=c", OOM).replace("&", "&amp;")
    issue = report(f"![image]({host.put(UUID, status=404, folder='assets')})")

    @github.app.after_request
    def render(response):

        if request.path.endswith("/issues/1") and "full+json" in request.headers["Accept"]:
            response.data = json.dumps(response.json | {"body_html": f'<img alt="image" src="{signed}">'})
        return response

    triage(issue)
    assert issue["labels"] == [OOM_LABEL]


def test_retriage_and_classify_read_attachments_but_an_export_is_not_followed(cli, github, host, report, as_owner):
    issue = report(f"{host.put('gone.log', status=410)} {host.put('run.log', f'{OOM} token=Zx81kQp0aa')}")
    assert not json.loads(cli("classify", "-", "--json", stdin=json.dumps([issue | {"comments": []}])).stdout)["error"]
    assert host.requests == []
    found = json.loads(cli("classify", f"{github.url}/{REPO}/issues/1", "--json", "--explain").stdout)
    assert found["signature"] == "gpu-oom"
    assert found["read_from"] == "file"
    assert "error" not in found["missing"]
    assert found["exception"]["message"].endswith("token=***")
    assert found["explanation"]["attachments"] == [
        "attachment 1 was passed over: its server answered 410",
        "attachment 2 was read as a file",
    ]
    cli("retriage", REPO, "--signature", "gpu-oom", "--apply", "--yes", settings=as_owner)
    assert issue["labels"] == [OOM_LABEL]
    assert "0 of 1 issue would change" in cli("retriage", REPO, settings=as_owner).stdout


def test_without_the_extra_the_rest_works_and_the_action_tries_to_install_it(
    cli, github, host, report, tmp_path, as_app
):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['rapidocr'] = None")
    picture = b"\x89PNG\r\n\x1a\n"
    (tmp_path / "shot.png").write_bytes(picture)
    (tmp_path / "run.log").write_text(OOM)
    without = {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    done = cli("classify", "shot.png", "run.log", "--json", settings=without)
    assert done.returncode == 2
    assert json.loads(done.stdout)["signature"] == "gpu-oom"
    assert "shot.png: reading a picture needs OCR: run `pip install '.[ocr]'` in tracetriage's clone" in done.stderr
    assert "Screenshots: not read without OCR" in cli("doctor", settings=as_app | without).stdout

    runner = {"GITHUB_EVENT_NAME": "issues", "GITHUB_EVENT_PATH": "event.json", "GITHUB_REPOSITORY": REPO}
    runner |= {"GITHUB_TOKEN": "workflow-token", "TRACETRIAGE_OCR_INSTALLER": "touch 'was installed'"}
    for links, installs in ((host.put("run.log", OOM), False), (f"![a]({host.put('a', picture)})", True)):
        issue = report(links)
        (tmp_path / "event.json").write_text(json.dumps(github.delivery(issue)))
        assert cli("action", settings=as_app | without | runner).returncode == 0
        assert (tmp_path / "was installed").exists() == installs
        assert bool(issue["labels"]) == (not installs)


NOTEBOOK = {
    "nbformat": 4,
    "cells": [{"cell_type": "code", "source": PICKLE, "outputs": [{"output_type": "stream", "text": OOM}]}],
}


@pytest.mark.parametrize(
    "data",
    [
        OOM.encode("utf-16"),
        gzip.compress(OOM.encode()),
        json.dumps(NOTEBOOK).encode(),
        zipped(repro_ipynb=json.dumps(NOTEBOOK), weights=bytes(64), inner_zip=zipped(run_log=SHM)),
        tarred(train_py=PICKLE, run_log=OOM),
    ],
    ids=["utf-16", "gzip", "notebook", "zip", "tar"],
)
def test_each_form_of_a_log_is_read(data):
    assert read_log(data, Budget()).text.strip() == OOM


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: gzip.compress(bytes(MOST_UNPACKED_BYTES + 1), 1), "unpacks to more than"),
        (lambda: zipped(a_log=(half := bytes(MOST_UNPACKED_BYTES // 2 + 1)), b_log=half), "unpacks to more than"),
        (lambda: zipped(**{f"{number}_log": "" for number in range(1_001)}), "1,000 files"),
        (lambda: tarred(**{f"{number}_log": "" for number in range(1_001)}), "1,000 files"),
        (lambda: gzip.compress(gzip.decompress(tarred(run_log=OOM))[:600] + b"cut" * 200), "damaged"),
        (lambda: zipped(zipfile.ZIP_BZIP2, run_log=OOM), "no text"),
        (lambda: zipped(run_log=OOM)[:-30], "damaged"),
        (lambda: gzip.compress(OOM.encode())[:-9], "damaged"),
    ],
)
def test_an_archive_past_a_limit_or_broken_is_refused(make, reason):
    with pytest.raises(InputError, match=reason):
        read_log(make(), Budget())


@pytest.mark.parametrize("lines_before", [0, 9_990, 20_000, 35_000])
def test_an_error_is_found_anywhere_in_a_long_log(triage, host, report, lines_before):
    log = "step done\n" * lines_before + f"{OOM}\n\n" + "cleaning.\n" * (35_000 - lines_before)
    issue = report(host.put("long.log", log))
    triage(issue)
    assert issue["labels"] == [OOM_LABEL]


@pytest.mark.parametrize(
    ("url", "is_allowed"),
    [
        (f"https://github.com/user-attachments/assets/{UUID}", True),
        ("https://github.com/user-attachments/files/12/run.log", True),
        (f"https://GitHub.com/acme/tool/assets/12/{UUID}", True),
        ("https://private-user-images.githubusercontent.com/1/2.png?jwt=a", True),
        ("https://git.acme.test:8443/storage/a.log", True),
        ("http://git.acme.test:8443/storage/a.log", False),
        ("http://github.com/user-attachments/files/12/run.log", False),
        ("https://github.com/acme/tool/raw/main/run.log", False),
        ("https://github.com/user-attachments/files/12/../../../login", False),
        ("https://github.com:444/user-attachments/files/12/run.log", False),
        ("https://github.com.example.test/user-attachments/files/12/run.log", False),
        ("https://github.com@example.test/user-attachments/files/12/run.log", False),
        ("https://example.test\\@github.com/user-attachments/files/12/run.log", False),
        ("https://raw.githubusercontent.com/acme/tool/main/run.log", False),
        ("https://anyones-bucket.s3.amazonaws.com/run.log", False),
    ],
)
def test_hosts_are_allowed_by_their_exact_names(tmp_path, url, is_allowed):
    """Nothing is fetched here."""
    given = {
        "TRACETRIAGE_CREDENTIALS_FILE": str(tmp_path / "none"),
        "TRACETRIAGE_ATTACHMENT_HOSTS": "git.acme.test:8443",
    }
    assert Downloader(read_settings(given).attachment_origins, list).allows(url) is is_allowed


def test_githubs_hosts_apply_only_to_githubs_api(anonymous, host):
    assert read_settings(anonymous).attachment_origins == {f"http://{host.name}", f"https://{host.name}"}
    with pytest.raises(InputError, match="exact names"):
        read_settings(anonymous | {"TRACETRIAGE_ATTACHMENT_HOSTS": "*.acme.test"})


@pytest.fixture
def download(host):
    return lambda url, seconds=60: Downloader(frozenset([f"http://{host.name}"]), list).download(url, 1, seconds)


def test_no_login_or_cookie_is_sent(host, download, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login someone password made-up")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    assert download(host.put("a", status=302, Location=host.put("b", "log"), **{"Set-Cookie": "id=1"})) == b"log"
    assert [{"Authorization", "Cookie"} & headers.keys() for _, headers in host.requests] == [set(), set()]


@pytest.mark.parametrize("head", [b"HTTP/1.0 200 OK\r\n\r\n", b"HTTP/1.0 200 OK\r\nX-Slow: "], ids=["body", "headers"])
def test_a_server_that_drips_is_left(host, download, head):
    def drip(socket):
        socket.write(head)
        while not host.closed.wait(0.02):
            socket.write(b"a")

    with pytest.raises(TriageError, match="took too long"):
        download(host.put("slow", drip), 0.3)


def test_endless_and_cut_replies_are_refused(host, download):
    def endless(socket):
        socket.write(b"HTTP/1.0 200 OK\r\n\r\n")
        while True:
            socket.write(bytes(1 << 20))

    for url, reason in (
        (host.put("endless", endless), "larger than the limit"),
        (host.put("loop", status=302, Location="loop"), "redirected more than 4 times"),
        (host.put("cut", "half", **{"Content-Length": 8}), "download failed"),
        (host.put("odd", status=302, Location="http://[/"), "download failed"),
    ):
        with pytest.raises(TriageError, match=reason):
            download(url)
