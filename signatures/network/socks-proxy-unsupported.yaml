id: socks-proxy-unsupported
title: A SOCKS proxy is set, and the HTTP client cannot use it
reply: comment
match:
  - message: 'Using SOCKS proxy, but the \W?socksio\W? package is not installed|Missing dependencies for SOCKS support|Unknown scheme for proxy URL .{0,8}socks'
cause: >-
  `ALL_PROXY` or `HTTPS_PROXY` names a SOCKS proxy. Python's HTTP clients need an extra package for that, and the scheme
  `socks5://`.
fixes:
  - text: Change `socks://` to `socks5://` in that variable, or run `unset ALL_PROXY all_proxy`.
    presumes: shell
    when: {message: 'Unknown scheme'}
  - text: With the proxy variables unset, run `pip install "httpx[socks]" pysocks`. Then set them again.
    presumes: python
sources:
  - 'httpx: httpx/_transports/default.py'
  - 'httpx: httpx/_config.py'
  - 'requests: src/requests/adapters.py'
examples:
  match:
    - "ImportError: Using SOCKS proxy, but the 'socksio' package is not installed. Make sure to install httpx using `pip install httpx[socks]`."
    - "ValueError: Unknown scheme for proxy URL URL('socks://127.0.0.1:7890/')"
  no_match:
    - 'socket.timeout: timed out'
