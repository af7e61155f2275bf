from tracetriage.diagnose.thread import Link, Post


def test_a_picture_that_links_to_itself_is_a_picture():
    url = "https://example.com/assets/1"
    assert Post("It crashes", f"[![screenshot]({url})]({url})", None).links == [Link(url, is_picture=True)]
