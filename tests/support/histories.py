"""Small git histories: as a real repository on disk, and as the stand-in's GraphQL shows one."""

import subprocess
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

FIRST_DAY = datetime.now(UTC).replace(microsecond=0) - timedelta(days=600)


@dataclass
class Commit:
    files: dict
    tag: str | None
    date: datetime
    oid: str = ""


@dataclass
class GitHistory:
    """A commit a day."""

    commits: list = field(default_factory=list)

    def commit(self, tag, changes):
        """A file whose text is None is deleted."""
        files = (self.commits[-1].files if self.commits else {}) | changes
        date = FIRST_DAY + timedelta(days=len(self.commits))
        self.commits.append(Commit({path: text for path, text in files.items() if text is not None}, tag, date))
        return self

    def write(self, folder):
        """As a bare repository. Every other tag is annotated."""
        stream = []
        for mark, commit in enumerate(self.commits, 1):
            person = f"Owner <owner@example.com> {int(commit.date.timestamp())} +0000"
            stream.append(f"commit refs/heads/main\nmark :{mark}\ncommitter {person}\ndata 0\ndeleteall")
            for path, text in commit.files.items():
                stream.append(f"M 100644 inline {path}\ndata {len(text.encode())}\n{text}")
            if commit.tag and mark % 2:
                stream.append(f"tag {commit.tag}\nfrom :{mark}\ntagger {person}\ndata 0")
            elif commit.tag:
                stream.append(f"reset refs/tags/{commit.tag}\nfrom :{mark}")
        subprocess.run(["git", "init", "--quiet", "--bare", "--initial-branch=main", folder], check=True)
        subprocess.run(
            ["git", "-C", folder, "fast-import", "--quiet"], input="\n".join([*stream, ""]).encode(), check=True
        )
        oids = subprocess.check_output(["git", "-C", folder, "rev-list", "--reverse", "main"], text=True).split()
        for commit, oid in zip(self.commits, oids, strict=True):
            commit.oid = oid
        return folder


def history_of(*steps):
    """Each step is a tag, or None, and the files that change."""
    history = GitHistory()
    for tag, changes in steps:
        history.commit(tag, changes)
    return history
