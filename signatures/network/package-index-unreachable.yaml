id: package-index-unreachable
title: pip cannot reach the package index
reply: comment
tfidf: false
match:
  - message: 'No matching distribution found for|Could not find a version that satisfies the requirement .*from versions: none'
    context: 'Retrying \(Retry\(total=0.*(NewConnectionError|ProxyError|ConnectTimeoutError|ReadTimeoutError|SSLError|SSLCertVerificationError)'
  - message: 'port=443\): Read timed out'
    frame: 'pip/_(vendor|internal)/'
  - type: 'pip\._vendor\..*ReadTimeoutError'
overrides: [no-matching-distribution, download-failed]
cause: The connection to the index failed. pip then reports that no version exists, although it could not look.
fixes:
  - text: >-
      Point pip at your organisation's certificate with `--cert FILE`. A proxy or virus scanner is replacing the site's
      own.
    presumes: python
    when: {context: 'CERTIFICATE_VERIFY_FAILED'}
  - text: >-
      Check `HTTP_PROXY`, `HTTPS_PROXY` and the system's proxy. The address usually starts with `http://`, even for
      HTTPS. Turn off a VPN or proxy that you do not need.
    presumes: shell
  - text: >-
      If the command runs in a container, check that it has DNS and internet access. `docker build --network=host` uses
      the host's.
    presumes: shell
    when: {context: 'Step \d+/\d+ : RUN|docker build|returned a non-zero code'}
  - text: On a slow or filtered connection, add `--timeout 120`, or use a mirror that you trust with `--index-url`.
    presumes: python
sources:
  - 'pip: src/pip/_internal/cli/cmdoptions.py'
examples:
  match:
    - |
      ```
      WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'ProxyError('Cannot connect to proxy.')': /simple/tqdm/
      ERROR: No matching distribution found for tqdm
      ```
    - "pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='example.com', port=443): Read timed out."
  no_match:
    - 'ERROR: No matching distribution found for tqdm==99'
