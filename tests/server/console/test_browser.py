"""Set-up, signing in and the playground, in headless Chromium."""

from contextlib import suppress

import pytest

from tests.server.console.browsing import PHONE, PUBLIC_HOST, click, enter, look_at, scrolls_sideways, tab_to, text_of
from tests.server.console.records import HOSTILE, TOKEN, add_quiet, add_tainted, add_vision
from tests.server.console.tracker import OOM
from tracetriage.config.credentials import load_credentials
from tracetriage.server.console.playground import LARGEST_FORM
from tracetriage.store.operations import Operations

pytestmark = pytest.mark.browser


def register(tab):
    tab.get_by_label("Public URL").fill("https://triage.example.com")
    for button in ("Continue", "Continue to GitHub", "Create GitHub App"):
        click(tab, button)


def every_page(tab, url, repositories, saved_at):
    """Takes the tab to each, and yields its name and heading."""
    tab.goto(url)
    tab.get_by_label("Token").fill("wrong")
    click(tab, "Sign in")
    yield "sign-in", "Sign in"
    tab.goto(f"{url}/console/?token={TOKEN}")
    yield "empty", "Activity"
    click(tab, "Playground")
    yield "playground", "Playground"
    tab.get_by_label("Configuration").fill("mode: loud\nnote: Hello\n\n\nsignatures:\n  gpu-om: off\n")
    click(tab, "Diagnose")
    yield "mistakes", "Playground"
    click(tab, "Set-up")
    yield "setup", "Register the GitHub App"
    tab.get_by_label("Public URL").fill("https://triage.example.com")
    click(tab, "Continue")
    yield "review", "Create it on GitHub"
    saved_at.parent.touch()
    click(tab, "Continue to GitHub")
    click(tab, "Create GitHub App")
    yield "unsaved", "The App exists, but its key is not saved"
    assert f"TRACETRIAGE_CONSOLE_TOKEN {TOKEN}" in text_of(tab)
    saved_at.parent.unlink()
    click(tab, "Try saving again")
    yield "done", "is registered"
    tab.goto(f"{url}/console/setup")
    yield "closed", "Set-up is closed"
    add_vision(repositories)
    add_quiet(repositories)
    Operations(repositories.engine).set_paused(True)
    click(tab, "Activity")
    yield "activity", "Activity"
    click(tab, "acme/vision")
    yield "repository", "acme/vision"
    click(tab, "#412")
    tab.get_by_text("The comment that it would have posted").click()
    yield "story", "#412"
    tab.goto(f"{url}/console/nowhere")
    yield "missing", "Not found"


def test_every_page_is_styled_and_fits_the_screen(new_tab, url, repositories, saved_at):
    tab = new_tab()
    for name, heading in every_page(tab, url, repositories, saved_at):
        assert heading in tab.inner_text("h1")
        look_at(tab, name)


def test_the_keyboard_alone_signs_in_registers_and_installs(new_tab, url, registration, saved_at, pem):
    tab = new_tab()
    tab.goto(url)
    tab.wait_for_selector("#token:focus")
    tab.keyboard.type(TOKEN)
    enter(tab)
    tab_to(tab, "Register the App")
    enter(tab)
    for field, text in (("Public URL", "https://a.test"), ("App name", "Triage"), ("Organisation", "acme")):
        tab_to(tab, field)
        tab.keyboard.type(text)
    enter(tab)
    for step in ("Continue to GitHub", "Create GitHub App", "Install on repositories"):
        tab_to(tab, step)
        enter(tab)
    assert tab.inner_text("h1") == "Install triage"
    assert registration.manifest["name"] == "Triage"
    assert registration.organisation == "acme"
    assert load_credentials(saved_at).private_key == pem


def test_the_keyboard_alone_mends_a_mistake_in_the_playground(new_tab, url):
    tab = new_tab()
    tab.goto(f"{url}/console/playground?token={TOKEN}")
    tab_to(tab, "Skip to content")
    tab.keyboard.press("Enter")
    tab_to(tab, "Configuration")
    for yaml in ("not: Mind the gap.", "note: Mind the gap."):
        tab.wait_for_selector("#yaml:focus")
        tab.keyboard.press("ControlOrMeta+A")
        tab.keyboard.type(yaml)
        tab_to(tab, "Diagnose")
        enter(tab)
    assert "Mind the gap." in tab.inner_text(".comment")


def test_the_playground_needs_no_javascript(new_tab, url):
    tab = new_tab(java_script_enabled=False)
    tab.goto(f"{url}/console/playground?token={TOKEN}")
    tab.get_by_label("Issue body").fill("RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB")
    click(tab, "Diagnose")
    assert tab.inner_text(".label") == "error: gpu-oom"
    assert "out of memory" in tab.inner_text("mark")


def test_hostile_text_is_only_shown(new_tab, url, repositories):
    add_tainted(repositories)
    tab, fetched = new_tab(viewport=PHONE, is_mobile=True), []
    tab.on("request", lambda request: fetched.append(request.url))

    def is_only_shown():
        as_text = "<script>document.title" in tab.inner_text("main")
        return as_text and not tab.locator("script, img, iframe, [href^=javascript]").count()

    for path in ("?", "repository?key=1&"):
        tab.goto(f"{url}/console/{path}token={TOKEN}")
        assert is_only_shown()
        assert not scrolls_sideways(tab)
    click(tab, "Playground")
    tab.get_by_label("Issue title").fill(HOSTILE)
    tab.get_by_label("Issue body").fill(f"```\nRuntimeError: CUDA out of memory {HOSTILE}\n```")
    click(tab, "Diagnose")
    assert is_only_shown()
    assert not scrolls_sideways(tab)
    assert tab.get_by_label("Issue title").input_value() == HOSTILE
    assert not any("fetched" in address for address in fetched)


@pytest.mark.parametrize("scheme", ["https", "http"])
def test_registration_under_a_public_name_with_and_without_a_tunnel(new_tab, serve, make_app, registration, scheme):
    app = make_app()

    def behind_a_tunnel(environ, start_response):
        return app(environ | {"wsgi.url_scheme": "http"}, start_response)

    origin = f"{scheme}://{PUBLIC_HOST}:{serve(behind_a_tunnel, ssl_context='adhoc' if scheme == 'https' else None)}"
    tab = new_tab(ignore_https_errors=True)
    tab.goto(f"{origin}/console/setup?token={TOKEN}")
    assert tab.get_by_label("Public URL").input_value() == origin
    register(tab)
    assert tab.url == f"{origin}/console/setup/done"
    assert [cookie["secure"] for cookie in tab.context.cookies()] == [scheme == "https"]


def test_signing_out_works_from_a_tab_of_an_earlier_session(new_tab, url):
    old = new_tab()
    old.goto(f"{url}/console/?token={TOKEN}")
    old.context.clear_cookies()
    old.context.request.get(f"{url}/console/?token={TOKEN}")
    assert old.context.cookies()
    click(old, "Sign out")
    assert old.inner_text("h1") == "Sign in"
    assert old.context.cookies() == []


def test_the_playground_never_loses_what_was_typed(new_tab, url):
    def typed():
        return [tab.get_by_label(name).input_value() for name in ("Issue title", "Issue body")]

    tab = new_tab()
    tab.goto(f"{url}/console/playground?token={TOKEN}")
    assert "sample configuration" not in text_of(tab)
    tab.get_by_label("Issue title").fill("My crash")
    tab.get_by_label("Issue body").fill(OOM)
    with tab.expect_popup() as opened:
        tab.get_by_role("link", name="sample").click()
    assert opened.value.get_by_label("Issue title").input_value() == "Training stops in the first epoch"
    assert typed() == ["My crash", OOM]

    tab.context.clear_cookies()
    click(tab, "Diagnose")
    tab.get_by_label("Token").fill(TOKEN)
    click(tab, "Sign in")
    assert typed() == ["My crash", OOM]
    assert tab.inner_text(".label") == "error: gpu-oom"
    assert "The sample configuration is in force" in text_of(tab)
    look_at(tab, "own-issue")
    tab.get_by_label("Configuration").fill("")
    click(tab, "Diagnose")
    assert "sample configuration" not in text_of(tab)

    too_much = "\n".join(["x" * 999] * (LARGEST_FORM // 1000 + 1))
    tab.get_by_label("Issue body").evaluate("(box, text) => box.value = text", too_much)
    click(tab, "Diagnose")
    assert "Too much text" in tab.get_by_role("alert").inner_text()
    assert typed() == ["My crash", too_much]

    tab.context.clear_cookies()
    click(tab, "Diagnose")
    look_at(tab, "send-again")
    with tab.expect_popup() as opened:
        tab.get_by_role("link", name="Sign in").click()
    opened.value.get_by_label("Token").fill(TOKEN)
    click(opened.value, "Sign in")
    tab.reload()
    assert typed() == ["My crash", too_much]


def test_the_reports_styles_do_not_stretch_the_consoles_fields_or_tabs(new_tab, url):
    tab = new_tab(viewport=PHONE)
    tab.goto(f"{url}/console/playground?token={TOKEN}")
    assert [tab.locator(field).bounding_box()["height"] < 60 for field in ("#title", "#picture")] == [True, True]
    assert len({link.bounding_box()["y"] for link in tab.locator("nav a").all()}) == 1


def test_the_line_numbers_keep_step_with_the_yaml(new_tab, url):
    tab = new_tab()
    with tab.expect_response("**/lines.svg") as picture:
        tab.goto(f"{url}/console/playground?token={TOKEN}")
    assert '<text x="36" y="194">10</text>' in picture.value.text()
    style = tab.get_by_label("Configuration").evaluate(
        "box => (s => [s.lineHeight, s.backgroundSize, s.backgroundAttachment, box.wrap])(getComputedStyle(box))"
    )
    assert [value.removesuffix(" auto") for value in style] == ["20px", "44px", "local", "off"]  # The picture's scale.


def diagnose(tab, body, yaml="", title="It stops"):
    for field, text in (("Issue title", title), ("Issue body", body), ("Configuration", yaml)):
        tab.get_by_label(field).fill(text)
    click(tab, "Diagnose")


def test_the_playground_marks_a_native_crash_as_the_cause(new_tab, url):
    crash = "free(): invalid pointer\nAborted (core dumped)"
    wrapper = "subprocess.CalledProcessError: Command '['./train']' died with <Signals.SIGABRT: 6>."
    traceback = f'Traceback (most recent call last):\n  File "run.py", line 3, in <module>\n    run()\n{wrapper}'
    tab = new_tab()
    tab.goto(f"{url}/console/playground?token={TOKEN}")
    for log in (crash, f"{crash}\n{traceback}"):
        diagnose(tab, f"```\n{log}\n```")
        marked = tab.locator("#tracebacks li", has_text="root cause")
        assert marked.locator("p > code").all_inner_texts() == ["free(): invalid pointer"]
    look_at(tab, "native")


def test_the_playground_shows_every_label(new_tab, url):
    rule = "labels: {rules: {windows: {os: windows}}}"
    tab = new_tab()
    tab.goto(f"{url}/console/playground?token={TOKEN}")
    diagnose(tab, "How do I export a model on Windows 11?", rule)
    assert "stays silent" not in text_of(tab)
    assert tab.locator("#reply .label").all_inner_texts() == ["windows"]
    diagnose(tab, f"On Windows 11:\n{OOM}", rule)
    assert tab.locator("#reply .label").all_inner_texts() == ["error: gpu-oom", "windows"]
    diagnose(tab, "It crashes as soon as it starts.", "mode: shadow\nask: true")
    assert tab.locator("#reply .label").all_inner_texts() == ["needs info"]
    assert "mode: comment" in text_of(tab, "#reply .notice")
    look_at(tab, "request")


def test_back_returns_to_the_page_that_a_form_gave(new_tab, url):
    tab = new_tab()
    tab.goto(f"{url}/console/playground?token={TOKEN}")
    diagnose(tab, OOM)
    diagnose(tab, "KeyError: 'a'")
    tab.go_back()
    assert tab.inner_text(".label") == "error: gpu-oom"

    click(tab, "Set-up")
    tab.get_by_label("Public URL").fill("https://triage.example.com/?a=query")
    click(tab, "Continue")
    tab.get_by_label("Public URL").fill("https://triage.example.com")
    click(tab, "Continue")
    click(tab, "Continue to GitHub")
    for heading in ("Create it on GitHub", "Register the GitHub App"):
        tab.go_back()
        assert tab.inner_text("h1") == heading


def test_back_shows_no_pasted_issue_after_signing_out(new_tab, url):
    from playwright.sync_api import Error as BrowserError  # Only the browser tests need the package.

    tab = new_tab()
    tab.goto(f"{url}/console/playground?token={TOKEN}")
    diagnose(tab, OOM)
    click(tab, "Sign out")
    with suppress(BrowserError):  # The browser asks whether to send the form again.
        tab.go_back()
    assert tab.locator("#verdict").count() == 0
