"""What the bot did, and why. These pages only read."""

from urllib.parse import quote

from flask import Blueprint, abort, request

from tracetriage.config.repository import CONFIG_FOLDER
from tracetriage.server.console.pages import page
from tracetriage.server.console.stored_activity import (
    MOST_SHOWN,
    RepositoryActivity,
    activity_of,
    issues_found,
    listed,
    records_under,
    story_of,
    summaries_of,
)
from tracetriage.server.console.story import paragraph_of, tell
from tracetriage.store.activity import Result, Search
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import Repositories

_LONGEST_SEARCH = 200


def add_activity(routes: Blueprint, repositories: Repositories, github_web: str) -> None:
    operations = Operations(repositories.engine)

    @routes.route("/", methods=["GET", "POST"], strict_slashes=False)  # The sign-in form posts to the page asked for.
    def home() -> bytes:
        jobs = listed(operations.failed_jobs(MOST_SHOWN), repositories.find(removed_at=None))
        return page("home", repositories=summaries_of(repositories), jobs=jobs, is_paused=operations.is_paused())

    @routes.get("/repository")
    def repository() -> bytes:
        key = request.args.get("key", "")
        search = _search()
        records = records_under(key, repositories)
        if not records:
            abort(404, "Nothing is recorded for this repository.")
        activity = activity_of(records)
        return page(
            "repository",
            key=key,
            activity=activity,
            config_urls=_config_urls(activity, github_web),
            url=f"{github_web}/{quote(records.row.name)}",
            is_paused=operations.is_paused(),
            search=search,
            found=issues_found(records, search),
            results=Result,
            paragraph_of=paragraph_of,
        )

    @routes.get("/issue")
    def issue() -> bytes:
        key = request.args.get("key", "")
        number = request.args.get("number", 0, type=int)
        records = records_under(key, repositories)
        story = story_of(records, number) if records else None
        if not story:
            abort(404, "Nothing is recorded for this issue.")
        url = f"{github_web}/{quote(story.repo)}"
        return page("story", key=key, story=story, chapters=tell(story), url=url)


def _search() -> Search:
    words = request.args.get("q", "").strip()
    failure = request.args.get("failure", "").strip()
    if len(words) > _LONGEST_SEARCH:
        abort(400, f"A search takes {_LONGEST_SEARCH} characters.")
    outcome = request.args.get("outcome", type=Result)
    return Search(words, failure, outcome, request.args.get("page", 1, type=int), request.args.get("error", ""))


def _config_urls(activity: RepositoryActivity, github_web: str) -> dict[str, str]:
    """On GitHub: the first `file` of the configuration, and the `folder` that has any others."""
    if not activity.config_files:
        return {}
    owner = activity.name.partition("/")[0]
    home = f"{owner}/.github" if activity.config_is_inherited else activity.name
    path = activity.config_files[0].removeprefix(f"{home}/")
    url = f"{github_web}/{quote(home)}"
    return {"file": f"{url}/blob/HEAD/{quote(path)}", "folder": f"{url}/tree/HEAD/{CONFIG_FOLDER}"}
