"""The pages that the operator uses in a browser.

`setup` registers the GitHub App, and `playground` tries an issue against a configuration. `activity_pages` show what
the bot did and why, from `stored_activity` and in the words of `story`. `backlog_page` tells where the open issues
stand. `gate` asks for the operator's token before any of them, and `mount` adds them to the Flask app. They are
rendered on the server, by `pages`, and only the backlog's ticks need a script.
"""
