# The GitHub App's manifest. docs/guide/install.md says how to register it.
name: tracetriage
description: Recognises known failures in crash reports, and answers with one comment and a label.
url: https://tracetriage.example.com
hook_attributes:
  url: https://tracetriage.example.com/webhook
  active: true
public: false
default_permissions:
  issues: write
  contents: read
  metadata: read
default_events:
  - issues
  - issue_comment
  - push
