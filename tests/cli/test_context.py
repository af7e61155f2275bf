import pytest

from tracetriage.cli.context import Context
from tracetriage.errors import InputError


@pytest.fixture(autouse=True)
def repositories(github):
    github.organisations.add("team")
    for owner in ("owner", "team"):
        github.add_repo(f"{owner}/Public", None)
        github.add_repo(f"{owner}/private", None, private=True)
        github.add_repo(f"{owner}/archived", archived=True)
        github.add_repo(f"{owner}/quiet", has_issues=False)


@pytest.mark.parametrize(
    ("who", "names", "repos"),
    [
        ("as_owner", ["owner/*"], ["owner/demo", "owner/private", "owner/Public"]),
        ("as_owner", ["team/public", "team/*", "team/public"], ["team/public", "team/private"]),
        ("anonymous", ["owner/*", "team/*"], ["owner/demo", "owner/Public", "team/Public"]),
        ("as_app", ["OWNER/*"], ["owner/demo"]),
    ],
)
def test_a_star_stands_for_the_repositories_that_take_issues(request, who, names, repos):
    assert Context(request.getfixturevalue(who)).expand(names) == repos


@pytest.mark.parametrize(
    ("who", "name", "cause"),
    [
        ("as_owner", "nobody/*", "no user or organisation"),
        ("as_app", "team/*", "not installed on team"),
        ("as_owner", "owner/de*", "expected OWNER/REPO"),
        ("as_owner", "../*", "expected OWNER/REPO"),
    ],
)
def test_a_name_that_stands_for_nothing_is_an_error(request, who, name, cause):
    with pytest.raises(InputError, match=cause):
        Context(request.getfixturevalue(who)).expand([name])
