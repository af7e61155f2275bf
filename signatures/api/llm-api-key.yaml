id: llm-api-key
title: The API key is missing, or the model provider refused it
reply: comment
tfidf: false
match:
  - message: 'Incorrect API key provided|api.?key client option must be set|invalid x-api-key|API key not valid\. Please pass a valid|You didn.t provide an API key'
  - message: 'Could not resolve authentication method\. Expected|Did not find (openai|anthropic|google|groq|cohere)_api_key, please add|Missing credentials\. Please pass .{0,20}api.?key|Authentication Fails.{0,40}api key'
  - type: '(openai|anthropic|litellm|groq)(\.\w+)*\.AuthenticationError'
  - type: KeyError
    message: '^\W?(OPENAI|ANTHROPIC|GOOGLE|GEMINI|GROQ|DEEPSEEK|AZURE_OPENAI)_API_KEY\b'
  - message: 'Illegal header value b\WBearer \W$|No API key (provided|found for OpenAI)'
cause: >-
  The key is not set where the program runs, is wrong or revoked, or was sent to another provider than the one that
  issued it.
fixes:
  - text: >-
      Set the key in the environment that starts the program, such as `OPENAI_API_KEY` or `ANTHROPIC_API_KEY`, without
      spaces or a placeholder. Then restart it.
  - text: >-
      For another provider or a local server with an OpenAI-style API, set the base URL too (`OPENAI_BASE_URL` or
      `base_url=`), for the embedding model as well. Otherwise the request goes to OpenAI.
    tried: 'base.?url|api.?base'
  - text: If a real key appears anywhere in this issue, revoke it and make a new one.
sources:
  - 'openai-python: src/openai/_client.py'
examples:
  match:
    - "openai.AuthenticationError: Error code: 401 - {'error': {'message': 'Incorrect API key provided: abc.', 'code': 'invalid_api_key'}}"
    - 'openai.OpenAIError: The api_key client option must be set either by passing api_key to the client or by setting the OPENAI_API_KEY environment variable'
    - "KeyError: 'OPENAI_API_KEY'"
  no_match:
    - 'redis.exceptions.AuthenticationError: invalid username-password pair'
