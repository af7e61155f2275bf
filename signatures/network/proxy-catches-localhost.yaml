id: proxy-catches-localhost
title: A request to a local server came back with 502
reply: comment
tfidf: false
match:
  - message: '(Error code|status.code)\W{0,3}502\b|502 (Bad Gateway|Server Error)'
    context: '(localhost|127\.0\.0\.1):(11434|1234|8000|9997|30000)|ollama|LM.?Studio'
unless:
  - context: 'nginx|ingress|traefik|cloudflare|openrouter|registry\.ollama|ollama\.com/v2|pull model manifest'
  # The request went to a remote service.
  - message: 'for url:? \W?https://'
  - context: 'https://api\.'
cause: Local model servers seldom answer 502 themselves. Most likely a proxy or VPN caught the request.
fixes:
  - text: >-
      Set `NO_PROXY=localhost,127.0.0.1` where the client runs, with the server's address if it is another, or turn the
      proxy or VPN off. Python also obeys the system's proxy settings.
    presumes: shell
    tried: 'no_proxy|(no|without( an?y?)?) (proxy|vpn)'
sources:
  - https://github.com/langchain-ai/langchain/issues/20742
  - https://github.com/heshengtao/comfyui_LLM_party/issues/160
examples:
  match:
    - 'ollama._types.ResponseError: (status code: 502)'
    - |
      The base URL is http://localhost:1234/v1.
      openai.InternalServerError: Error code: 502
  no_match:
    - 'openai.InternalServerError: Error code: 502'
    - |
      With Ollama:
      requests.exceptions.HTTPError: 502 Server Error: Bad Gateway for url: https://example.com/models
    - |
      Ollama works, but https://api.example.com/v1 does not.
      openai.InternalServerError: Error code: 502
