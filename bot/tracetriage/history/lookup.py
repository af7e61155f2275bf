"""From a report to the mismatch of versions that explains it. Any other kind of error costs no request."""

from tracetriage.history.mismatch import Change, Mismatch
from tracetriage.history.names import NameLookup
from tracetriage.history.needs import missing_package, out_of_range
from tracetriage.history.software import Software
from tracetriage.history.subject import missing_in


def find_mismatch(software: Software) -> Mismatch | None:
    report = software.report
    if report.environment.installation == "packaged":  # Its user can install nothing into it.
        return None
    missing = missing_in(report)
    if missing and missing.form == "module" and "." not in missing.name:
        return missing_package(missing.name, software)
    found = NameLookup(missing, software).mismatch() if missing else None
    if isinstance(found, Change):
        return found
    return out_of_range(software) or found
