id: local-llm-unreachable
title: The local model server did not answer
reply: comment
tfidf: false
match:
  - message: 'Ollama\w{0,6}Exception\W{1,4}.{0,60}(Connection refused|WinError 10061|Cannot connect to host|All connection attempts failed|Errno 99)'
  - message: 'Failed to connect to Ollama|could not connect to (a running )?ollama (app|server|instance)'
  - message: 'port=11434\W{1,3} Max retries exceeded|Cannot connect to host \S{1,60}:11434|:11434\W.{0,60}connection refused|ECONNREFUSED \S{1,40}:11434'
  - message: 'Connection refused|WinError 10061|All connection attempts failed|Cannot assign requested address'
    frame: '/ollama/_client\.py|langchain_ollama/|llms/ollama'
  - type: 'APIConnectionError'
    message: '^Connection error'
    context: '(localhost|127\.0\.0\.1):11434'
cause: >-
  Nothing answered at the address given for Ollama. It is not running, or `localhost` is not the machine that it runs
  on.
fixes:
  - text: Start it with `ollama serve`, and check that `curl http://localhost:11434` answers where the program runs.
    presumes: shell
    tried: 'ollama is (up and )?running'
  - text: >-
      Inside Docker, `localhost` is the container. Use `http://host.docker.internal:11434`; on Linux, also pass
      `--add-host=host.docker.internal:host-gateway`.
    when: {container: true}
    tried: 'host\.docker\.internal'
  - text: For a container or another machine to reach it, start Ollama with `OLLAMA_HOST=0.0.0.0`.
    tried: 'OLLAMA_HOST'
    risk: Ollama has no login, so anyone who can reach that port can use it.
sources:
  - 'ollama: docs/faq.md'
examples:
  match:
    - 'litellm.exceptions.APIConnectionError: litellm.APIConnectionError: Ollama_chatException - [Errno 111] Connection refused'
    - 'ConnectionError: Failed to connect to Ollama. Please check that Ollama is downloaded, running and accessible.'
    - "requests.exceptions.ConnectionError: HTTPConnectionPool(host='localhost', port=11434): Max retries exceeded with url: /api/chat"
  no_match:
    - 'ConnectionRefusedError: [Errno 111] Connection refused'
