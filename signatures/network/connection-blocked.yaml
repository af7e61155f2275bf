id: connection-blocked
title: The connection to a remote service failed
reply: comment
tfidf: false
fallback: true
match:
  - message: 'Max retries exceeded.*(SSLEOFError|UNEXPECTED_EOF_WHILE_READING|ProxyError|WRONG_VERSION_NUMBER)'
  - message: 'unsupported_country_region_territory|User location is not supported for the API use|Error communicating with OpenAI'
  - type: '(openai\.|anthropic\.)?APIConnectionError'
    message: '^Connection error'
unless:
  - message: 'host=\W(localhost|127\.0\.0\.1|0\.0\.0\.0)'
  # A server that crashed in the same report.
  - context: 'Engine\w*DeadError|out of memory'
ruled_out:
  - 'intermittent|randomly|sometimes|occasionally|curl .{0,30}works|retr(y|ies)\b.{0,30}(should|logic|feature)'
  # The error only wraps a fault of the reporter's own server or program.
  - {message: 'Connection error', context: 'localhost|127\.0\.0\.1|event loop|llama.server'}
cause: No answer came from the service. The address is wrong, or a proxy or firewall is in the way.
fixes:
  - text: Use a provider that serves your region, or a local model, by changing the base URL and the model's name.
    cause: The provider does not serve the region that the request came from.
    when: {message: 'unsupported_country|User location'}
    sure: true
  - text: >-
      Check the base URL, and that `curl` reaches it from where the program runs. In Docker, `localhost` is the
      container itself.
    presumes: shell
    when: {message: 'Connection error|with OpenAI'}
  - text: >-
      If the network needs a proxy or VPN for this host, set `HTTPS_PROXY`, usually to an address that starts with
      `http://`. If one is set that you do not need, turn it off.
    presumes: shell
sources:
  - https://github.com/abi/screenshot-to-code/issues/163
  - https://github.com/GAIR-NLP/factool/issues/8
examples:
  match:
    - 'openai.APIConnectionError: Connection error.'
    - "requests.exceptions.ProxyError: HTTPSConnectionPool(host='example.com', port=443): Max retries exceeded with url: /v1/search (Caused by ProxyError('Cannot connect to proxy.'))"
  no_match:
    - 'ConnectionRefusedError: [Errno 111] Connection refused'
