import json

import pytest

STACK = "OSError   Traceback (most recent call last)\nCell In[3], line 1\n----> 1 save()\n\nOSError: the disk is full"


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"ename": "OSError", "evalue": "the disk is full", "output_type": "error"}, indent=1),
        json.dumps({"errorMessage": "the disk is full", "errorType": "OSError", "stackTrace": []}),
        json.dumps({"errorType": "OSError", "errorMessage": "the disk is full"}),
        json.dumps({"stack": STACK, "cell": 3}, indent=1),
        "- **Exception Type:** OSError\n- **Exception Message:** the disk is full\n## Stack Trace",
        "Exception Type: OSError at /upload\nException Value: the disk is full",
        "The job failed: <class 'OSError'>: the disk is full",
    ],
)
def test_an_exception_reported_as_fields(classifier, text):
    assert classifier.read("", text).root.headline == "OSError: the disk is full"
