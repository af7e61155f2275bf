id: llm-api-quota
title: The API account's credit or quota is used up
reply: comment
tfidf: false
match:
  - message: 'insufficient_quota|credit balance is too low|Error code: 402\b.{0,80}(Insufficient (Balance|credits)|requires more credits)'
  - message: 'You exceeded your current quota, please check your plan and billing'
unless:
  # Gemini uses the same sentence for its limits per minute.
  - message: 'RESOURCE.EXHAUSTED|gemini-api|ai\.google\.dev'
  - type: 'ResourceExhausted'
overrides: [llm-api-rate-limit]
cause: >-
  The provider refused the request because the account behind this key has no credit, or has reached its spending limit.
  Retrying does not help.
fixes:
  - text: >-
      Add credit, or raise the limit, on the provider's billing page. A chat subscription such as ChatGPT Plus does not
      include API credit.
  - text: If there is credit, check that the key belongs to the organisation and project that hold it.
sources:
  - https://docs.llmgateway.io/troubleshooting/openai-429-rate-limit
examples:
  match:
    - "openai.RateLimitError: Error code: 429 - {'error': {'message': 'You exceeded your current quota, please check your plan and billing details.', 'type': 'insufficient_quota'}}"
    - 'anthropic.BadRequestError: Error code: 400 - Your credit balance is too low to access the Anthropic API.'
  no_match:
    - 'OSError: [Errno 122] Disk quota exceeded'
