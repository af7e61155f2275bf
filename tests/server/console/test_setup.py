import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from tests.server.console.records import TOKEN
from tests.support.console import register, visit
from tests.support.github import APP_ID
from tracetriage import DATA
from tracetriage.config.credentials import Credentials, load_credentials
from tracetriage.github.registration import web_base


@pytest.fixture
def form(signed_in):
    return signed_in("setup")


def way_back(form):
    """The address to which GitHub would send the browser."""
    offer = form.press("Continue", url="https://triage.example.com").press("Continue to GitHub")
    return form.session.post(offer.forms["Create GitHub App"][0], allow_redirects=False).headers["Location"]


def test_registration_saves_the_credentials_and_leads_on_to_installation(form, url, registration, saved_at, pem):
    done = register(form, name='Acme "triage" <é>')
    assert registration.manifest == yaml.safe_load((DATA / "app.yaml").read_text()) | {
        "name": 'Acme "triage" <é>',
        "url": "https://triage.example.com",
        "hook_attributes": {"url": "https://triage.example.com/webhook", "active": True},
        "redirect_url": f"{url}/console/setup/return",
    }
    assert registration.organisation is None
    assert load_credentials(saved_at) == Credentials(APP_ID, pem, "issued by GitHub", TOKEN)
    assert 'Acme "triage" <é> is registered' in done.text
    assert not any(secret in done.response.text for secret in ("PRIVATE KEY", "issued by GitHub"))
    assert done.follow("Install on repositories").text == "Install triage"


def test_an_organisation_can_own_the_app(form, registration):
    register(form, organisation=" acme-labs ")
    assert registration.organisation == "acme-labs"


def test_set_up_closes_once_used(form, registration):
    second = way_back(form)
    done = register(form)
    assert "Set-up" not in done.links
    assert [page.status for page in (done.follow(form.url), form.press("Continue"), done.follow(second))] == [410] * 3
    assert len(registration.codes) == 1


def test_set_up_is_closed_where_there_is_an_app(start):
    page = visit(f"{start(on_registered=None)}/console/setup?token={TOKEN}")
    assert [page.status, page.follow("setup/done").status, page.follow("setup/return?code=1").status] == [410] * 3


def test_of_two_returns_at_once_only_one_registers(form):
    with ThreadPoolExecutor() as pool:
        assert sorted(page.status for page in pool.map(form.follow, [way_back(form), way_back(form)])) == [200, 410]


def test_a_return_needs_the_state_of_its_own_session(form, signed_in, saved_at):
    address = way_back(form)
    refused = signed_in().follow(address), form.follow(address.partition("&state")[0]), form.follow(address + "0")
    assert [page.status for page in refused] == [403] * 3
    assert not saved_at.exists()
    assert form.follow(address).status == 200


@pytest.mark.parametrize("code", ["0" * 40, "", "../../app"])
def test_an_unknown_code_is_explained_and_leaves_set_up_open(form, code):
    state = way_back(form).partition("state=")[2]
    page = form.follow(f"setup/return?code={code}&state={state}")
    assert "A code works once, and for one hour" in page.text
    assert register(page.follow("Set-up")).status == 200


def test_when_github_is_down_a_reload_finishes_the_registration(form, registration, saved_at):
    registration.conversion_faults = [503]
    page = register(form)
    assert page.status == 503
    assert "GitHub answered 503" in page.text
    assert "Reload this page" in page.text
    assert page.follow(page.url).status == 200
    assert saved_at.exists()


def test_an_answer_that_holds_no_app_is_explained(form, registration):
    registration.conversion_faults = [200]
    assert "did not answer with an App" in register(form).text


def test_without_a_webhook_secret_from_github_it_is_given_ours(form, registration, saved_at):
    registration.webhook_secret = None
    done = register(form)
    assert load_credentials(saved_at).webhook_secret == registration.webhook_secret
    assert len(registration.webhook_secret) == 40
    assert registration.webhook_secret not in done.text


def test_a_secret_that_github_does_not_take_is_shown_for_pasting(form, registration, saved_at):
    registration.webhook_secret, registration.takes_a_secret = None, False
    done = register(form)
    assert load_credentials(saved_at).webhook_secret in done.text


def test_a_failed_save_shows_the_key_and_can_be_tried_again(form, saved_at, pem, caplog):
    saved_at.parent.touch()
    page = register(form).follow("Try saving again")
    assert page.status == 500
    assert "cannot save the credentials" in page.text
    assert all(value in page.response.text for value in (pem, "issued by GitHub"))
    assert "PRIVATE KEY" not in caplog.text
    saved_at.parent.unlink()
    assert "is registered" in page.follow("Try saving again").text
    assert load_credentials(saved_at).private_key == pem


@pytest.mark.parametrize(
    ("field", "value", "complaint"),
    [
        *(
            ("url", url, "Give a whole address")
            for url in (
                "",
                "example.com",
                "ftp://a.test",
                "https://me:pw@a.test",
                "https://a.test?x",
                "http://[",
                "http://a:b",
            )
        ),
        *(("url", f"http://{host}:8000", "GitHub cannot reach") for host in ("localhost", "127.0.0.1", "[::1]")),
        ("name", "", "1 to 34 characters"),
        ("name", "n" * 35, "1 to 34 characters"),
        ("organisation", "acme/../x", "the name alone"),
    ],
)
def test_a_bad_answer_is_explained_and_kept(start, field, value, complaint):
    form = visit(f"{start(github_url='https://github.example.com/api/v3')}/console/setup?token={TOKEN}")
    page = form.press("Continue", **{"url": "https://a.test", field: value})
    assert page.status == 422
    assert page.forms["Continue"][1][field] == value
    assert complaint in page.text


@pytest.mark.parametrize(
    ("typed", "base"),
    [
        ("https://a.test/", "https://a.test"),
        ("https://a.test/webhook/", "https://a.test"),
        ("https://a.test/console/setup", "https://a.test"),
        ("https://a.test:8443/bots/triage", "https://a.test:8443/bots/triage"),
        ("http://webhook", "http://webhook"),
    ],
)
def test_the_webhook_is_beneath_the_public_url_however_that_is_typed(form, typed, base):
    fields = form.press("Continue", url=typed).forms["Continue to GitHub"][1]
    assert json.loads(fields["manifest"])["hook_attributes"]["url"] == f"{base}/webhook"


def test_the_form_for_github_may_go_there_and_carries_only_the_manifest(form, registration):
    review = form.press("Continue", url="https://a.test")
    assert review.response.headers["Content-Security-Policy"].endswith(f"form-action 'self' {registration.url}")
    assert list(review.forms["Continue to GitHub"][1]) == ["manifest"]


@pytest.mark.parametrize(
    ("api", "web"),
    [
        ("https://api.github.com", "https://github.com"),
        ("https://api.acme.ghe.com", "https://acme.ghe.com"),
        ("https://api.example.com/api/v3", "https://api.example.com"),
        ("https://git.example.com:8443/api/v3", "https://git.example.com:8443"),
        ("http://127.0.0.1:4000", "http://127.0.0.1:4000"),
    ],
)
def test_the_web_address_follows_from_the_apis(api, web):
    assert web_base(api) == web


PRIVATE_URLS = [
    "http://192.168.1.5:8000",
    "https://bot.internal",
    "https://BOT.Internal./triage",
    "https://bot",
    "https://nas.lan",
    "https://bot.default.svc",
    "http://100.64.0.1",
    "http://[fd00::5]:8000",
    "http://0xc0a80105",
    "http://192.168.1.0x5",
]


def review(start, github_url, url):
    """The page after the form. Nothing has been sent to GitHub or to the address by then."""
    return visit(f"{start(github_url=github_url)}/console/setup?token={TOKEN}").press("Continue", url=url)


@pytest.mark.parametrize("github_url", ["https://api.github.com", "https://api.acme.ghe.com"])
@pytest.mark.parametrize("address", [*PRIVATE_URLS, "https://triage.example.com"])
def test_an_address_that_githubs_cloud_cannot_reach_is_refused(start, github_url, address):
    page = review(start, github_url, address)
    assert page.status == 422
    assert "GitHub cannot reach" in page.text


@pytest.mark.parametrize("address", PRIVATE_URLS[:2])
def test_an_enterprise_server_may_deliver_within_its_network(start, address):
    assert review(start, "https://github.example.com/api/v3", address).status == 200


def test_githubs_cloud_may_deliver_to_a_public_name(start):
    assert review(start, "https://api.github.com", "https://triage.acme.test").status == 200
