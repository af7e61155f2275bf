name: tracetriage
description: Recognise known failures in machine-learning crash reports, and answer with one comment and a label.
branding:
  icon: life-buoy
  color: blue
inputs:
  token:
    description: A token that may write issues and read contents. The bot writes as its owner.
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    # Any run for an issue may have replaced one that was waiting, so only a comment on a pull request is skipped.
    - id: event
      name: See whether this event matters
      if: ${{ !github.event.issue.pull_request }}
      shell: bash
      run: echo matters=true >> "$GITHUB_OUTPUT"
    - id: python
      if: steps.event.outputs.matters
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: "3.13"
    # Both steps start outside the workspace, so that no file of a pull request is taken for a Python module.
    - name: Install the pinned packages, without those that only the server needs
      if: steps.event.outputs.matters
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m pip install --quiet --disable-pip-version-check --upgrade --target "$RUNNER_TEMP/tracetriage-uv" uv==0.13.15
        uv=$RUNNER_TEMP/tracetriage-uv/bin/uv
        "$uv" venv --quiet --clear --python "$PYTHON" "$RUNNER_TEMP/tracetriage"
        grep -Ev '^(alembic|dbos|flask|greenlet|mako|prometheus-client|psycopg|psycopg-binary|waitress|werkzeug)==' requirements.txt |
          "$uv" pip install --quiet --no-deps --python "$RUNNER_TEMP/tracetriage" -r -
    # The event is read from its file, so no issue's text passes through the shell.
    - name: Triage
      if: steps.event.outputs.matters
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
      run: |
        # OCR is installed only when the run comes to a screenshot that it must read.
        install=("$RUNNER_TEMP/tracetriage-uv/bin/uv" pip install --quiet --no-deps --python "$RUNNER_TEMP/tracetriage")
        TRACETRIAGE_OCR_INSTALLER=$(printf '%q ' "${install[@]}" -r requirements-ocr.txt)
        export TRACETRIAGE_OCR_INSTALLER
        PYTHONPATH=bot "$RUNNER_TEMP/tracetriage/bin/python" -m tracetriage action
