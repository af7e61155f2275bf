id: gradio-localhost-unreachable
title: Gradio cannot reach its own server
reply: comment
tfidf: false
match:
  - message: 'When localhost is not accessible, a shareable link must be created|Couldn.t start the app because .*startup-events'
cause: At start-up Gradio requests its own page. A proxy or VPN caught that request, or the page failed with an error.
fixes:
  - text: >-
      If a traceback comes before this error, that is the cause. With gradio 4 or an early 5 it is usually cured by
      `pip install pydantic==2.10.6`.
    presumes: python
    when: {context: 'Exception in ASGI application'}
  - text: Set `NO_PROXY=localhost,127.0.0.1,::1` before starting, or turn the proxy or VPN off.
    presumes: shell
    tried: 'no_proxy'
sources:
  - 'gradio: gradio/blocks.py'
examples:
  match:
    - 'ValueError: When localhost is not accessible, a shareable link must be created. Please set share=True or check your proxy settings to allow access to localhost.'
  no_match:
    - 'Could not create share link. Please check your internet connection.'
