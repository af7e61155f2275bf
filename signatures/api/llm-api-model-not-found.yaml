id: llm-api-model-not-found
title: No model of that name was found
reply: comment
tfidf: false
match:
  - message: 'model \S+ not found, try pulling it first|model \S+ not found \(status code: 404\)|pull model manifest: file does not exist'
  - message: '\Wcode\W{1,5}model_(not_found|decommissioned)|The model \S+ (does not exist or you do not have access|has been (deprecated|decommissioned))'
  - message: 'The model \S+ does not exist'
    type: 'NotFoundError'
  - message: 'models/\S{1,80} is not found for API version|not_found_error\W{1,6}message\W{1,5}model: '
  - message: 'LLM Provider NOT provided'
cause: The name is misspelled, the model was retired or never downloaded, or this key has no access to it.
fixes:
  - text: >-
      Put the provider before the model's name, as in `ollama/llama3`. For any server with an OpenAI-style API, use
      `openai/NAME` and set `api_base`.
    cause: LiteLLM tells the provider from the model's name, and does not know this one.
    when: {message: 'Provider NOT'}
    sure: true
  - text: Run `ollama pull` with the model's name, then use the name exactly as `ollama list` shows it, tag included.
    presumes: shell
    when: {message: 'try pulling|status code: 404'}
    tried: 'ollama pull'
  - text: Look the name and tag up at https://ollama.com/library.
    when: {message: 'pull model manifest'}
  - text: >-
      List the models that the server offers (`client.models.list()`, or `/v1/models`), and use one of those names. vLLM
      answers only to its `--served-model-name`, or else the path that it loaded.
    presumes: python
sources:
  - 'vllm: vllm/entrypoints/openai/serving_engine.py'
examples:
  match:
    - 'ollama._types.ResponseError: model "llama3" not found, try pulling it first'
    - "openai.NotFoundError: Error code: 404 - {'error': {'message': 'The model `gpt-4-32k` does not exist or you do not have access to it.', 'code': 'model_not_found'}}"
    - 'litellm.BadRequestError: LLM Provider NOT provided. Pass in the LLM provider you are trying to call.'
  no_match:
    - 'FileNotFoundError: model weights/best.pt not found'
