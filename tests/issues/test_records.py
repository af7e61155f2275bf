import pytest

from tracetriage.issues.records import issue_from


@pytest.mark.parametrize(
    ("cell", "labels"),
    [
        ('{"nodes": []}', ()),
        ("[ ]", ()),
        ('{"nodes": [{"name": "bug"}]}', ("bug",)),
        ("[bug], help wanted", ("[bug]", "help wanted")),
    ],
)
def test_a_cell_of_labels_is_json_or_else_names_between_commas(cell, labels):
    assert issue_from({"title": "It crashes", "labels": cell}).labels == labels
