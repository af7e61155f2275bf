id: web-port-in-use
title: The server's port is already taken
reply: comment
tfidf: false
match:
  - message: 'Cannot find empty port in range|error while attempting to bind on address .{0,80}(already in use|only one usage|只允许使用一次)'
  - message: '(Errno|WinError) (10048|10013)\] error while attempting to bind|listen tcp \S{1,60}: bind: (address already in use|Only one usage)|Bind for \S{1,60} failed: port is already allocated|Connection in use: \('
  - message: 'Address already in use|WinError 10048\]'
    type: 'OSError|error'
    frame: 'socketserver\.py in server_bind|werkzeug/serving\.py|uvicorn/|tornado/netutil\.py'
unless:
  # A server with several workers may be colliding with itself.
  - context: '(pipeline|tensor).parallel.size\W{1,3}[2-9]'
ruled_out:
  # The title is about something else, and a second start of the server is only part of the log.
  - context: '\A.*\b(gpus?|cuda|rocm|vram|slow)\b'
cause: Another program is listening on this port. Often it is an earlier copy of the same one.
fixes:
  - text: >-
      Ollama is already running in the background, so there is no need for `ollama serve`. To run it by hand, first quit
      the tray app or run `sudo systemctl stop ollama`.
    presumes: shell
    when: {message: ':11434'}
    sure: true
  - text: On macOS, AirPlay Receiver holds port 5000. Use `--port 5001`, or turn it off in System Settings.
    when: {message: '\b5000\b', os: macos}
  - text: Start on another port, usually with `--port`. For Gradio, set `GRADIO_SERVER_PORT` or `server_port=`.
    presumes: shell
    tried: '(other|different|chang\w+( the)?) ports?'
  - text: Find what holds the port with `lsof -i :PORT`, or `netstat -ano` on Windows, and stop it if it is yours.
    presumes: shell
    tried: 'lsof|netstat|taskkill'
sources:
  - 'gradio: gradio/http_server.py'
  - 'cpython: Lib/asyncio/base_events.py'
examples:
  match:
    - 'OSError: Cannot find empty port in range: 7860-7860. You can specify a different port by setting the GRADIO_SERVER_PORT environment variable'
    - "OSError: [Errno 98] error while attempting to bind on address ('0.0.0.0', 8188): address already in use"
    - 'Error: listen tcp 127.0.0.1:11434: bind: address already in use'
  no_match:
    - 'RuntimeError: Address already in use'
    - "OSError: [Errno 99] error while attempting to bind on address ('::1', 8000, 0, 0): cannot assign requested address"
