id: hf-unreachable
title: The Hugging Face Hub could not be reached
reply: comment
match:
  - type: LocalEntryNotFoundError|OfflineModeIsEnabled
  - message: 'could ?n.?t connect to \W{0,2}https?://(huggingface\.co|hf-mirror)|We couldn.t connect to .{0,80}to load (this|the) (file|model)'
  - message: 'cannot find the requested files in the (disk cache|local cache|cached path)|trying to locate the files? on the Hub'
  - message: 'Cannot find an appropriate cached snapshot folder'
  - message: 'Could?n.t reach (.{1,100} on the Hub|the Hugging Face Hub|https://huggingface\.co)'
  - message: 'ConnectionPool\(host=\W{0,2}([\w-]+\.){0,3}(huggingface\.co|hf\.co|hf-mirror\.com)\W.{0,20}(Max retries exceeded|Read timed out)'
  - warning: 'ConnectionPool\(host=\W{0,2}huggingface\.co\W.{0,20}Max retries exceeded'
  - message: 'Network is unreachable|Connection (refused|reset|aborted)|timed out|name resolution|getaddrinfo failed|certificate verify failed'
    frame: 'huggingface_hub/(file_download|_snapshot_download)\.py'
  # Transformers blames the model's id for any download that fails.
  - message: 'Can.?t load (the )?(config|configuration|tokenizer|weights|model) (for|of) \W'
    output: 'Connection (broken|aborted|reset by peer)|IncompleteRead|Read timed out'
unless:
  - frame: 'upload_(file|folder)|push_to_hub|create_commit'
  # Offline on purpose, with the files at hand: the code should not have asked the Hub.
  - message: 'offline mode is enabled'
    title: '_OFFLINE ?= ?\W?(1|true)'
  - message: 'offline mode is enabled'
    context: '(model|files?|it) (is|are) (already )?(in (my|the) (local )?cache\b|cached)'
overrides: [hf-model-path, download-failed]
ruled_out:
  # The reporter has the files and means to work offline, so the code should not have asked the Hub.
  - 'already (been )?(downloaded|cached)|\b(is|are|a) cached\b|in (my|the) (local )?cache\b|\A.*offline mode|已经?下载(好|到|了)'
cause: A request to the Hub failed, or offline mode forbade it.
fixes:
  - text: Run it again, since the download broke off. On a slow line, set `HF_HUB_DOWNLOAD_TIMEOUT=60`.
    when: {context: 'Connection broken|IncompleteRead|Read timed out'}
    tried: '(several|many|multiple) times|tried again|retried'
  - text: Unset `HF_HUB_OFFLINE` and `TRANSFORMERS_OFFLINE`, and drop `local_files_only=True`, until the files have been downloaded once.
    when: {context: 'outgoing traffic has been disabled|offline mode is enabled|_OFFLINE ?= ?\W?(1|true)'}
    tried: 'air.?gap|(no|without) (internet|network)|(want|need|trying) to .{0,30}offline|offline (machine|server|environment)'
  - text: Check that huggingface.co is reachable from where the code runs. Behind a proxy, set `HTTPS_PROXY`. Where the site is blocked, set `HF_ENDPOINT` to a mirror that you trust before starting Python; it will receive your token.
    presumes: shell
    tried: 'HF.?ENDPOINT|HTTPS?.?PROXY'
  - text: If the proxy re-signs TLS traffic, point `REQUESTS_CA_BUNDLE` and `SSL_CERT_FILE` at its CA certificate.
    when: {context: 'certificate.verify.failed|SSLError'}
    tried: 'CA.?BUNDLE|SSL.?CERT.?FILE'
  - text: Download the repository on a connected machine, copy the folder over, and pass its full path in place of the id. A path that does not exist is taken for a Hub id.
    presumes: shell
sources:
  - 'huggingface_hub: src/huggingface_hub/constants.py'
  - 'transformers: src/transformers/utils/hub.py'
examples:
  match:
    - "OSError: We couldn't connect to 'https://huggingface.co' to load the files, and couldn't find them in the cached files."
    - 'huggingface_hub.errors.LocalEntryNotFoundError: An error happened while trying to locate the file on the Hub and we cannot find the requested files in the local cache.'
    - "ConnectionError: HTTPSConnectionPool(host='huggingface.co', port=443): Max retries exceeded with url: /acme/base/resolve/main/config.json"
    - "ConnectionError: Couldn't reach 'acme/reviews' on the Hub (ConnectTimeout)"
  no_match:
    - "ConnectionError: HTTPSConnectionPool(host='api.example.com', port=443): Max retries exceeded with url: /v1/runs"
    - 'HfHubHTTPError: 413 Client Error: Payload Too Large for url: https://huggingface.co/api/datasets/acme/reviews/commit/main'
