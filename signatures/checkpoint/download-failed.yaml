id: download-failed
title: Downloading weights or data failed
reply: label
match:
  - message: 'URL fetch failure on|retrieval incomplete: got only'
  # Network errors are everywhere, so each of these needs a sign of a download.
  - message: 'HTTP Error [45]\d\d|urlopen error (\[|timed out|EOF|Tunnel)'
    context: 'download|urlretrieve|pre-?trained|weights|dataset|torch[./\\]hub|model.?zoo|下载'
  - message: '[45]\d\d (Client|Server) Error|Max retries exceeded|certificate.verify.failed|timed out|Connection (reset|refused|aborted)|Remote end closed|IncompleteRead|Network is unreachable|getaddrinfo failed|name resolution|Name or service not known|WinError 100(54|60|61)'
    frame: 'urlretrieve|download_url|load_state_dict_from_url|model_zoo|torch/hub\.py|data_utils\.py in get_file|in _?(maybe_)?download(_(file|model|weights|data\w*|and_\w+))?\b|gdown/|datasets/_?(base|openml)\.py'
  - message: '([45]\d\d (Client|Server) Error.{0,60}for url|Max retries exceeded with url):? \S{1,300}\.(pth?|ckpt|h5|onnx|pdparams|weights|npz|safetensors|zip|tar|tgz|gz)\b'
  - message: 'Could not find a suitable TLS CA certificate bundle'
    frame: 'download|/hub/'
  - message: 'Cannot retrieve the public link of the file|Failed to retrieve file url|Too many users have viewed or downloaded this file|daily quota of the file .{0,100}is exceeded'
  - message: '^(Error downloading \S+\.gz|Download from \S+ failed|Downloading from \S+ failed|Failed to get url \S+ HTTP code)'
    type: RuntimeError|DownloadError
unless:
  - message: 'huggingface\.co|\bhf\.co|localhost|127\.0\.0\.1|pypi\.|pythonhosted|anaconda|/api/2\.0/mlflow|HTTP error \d+ while getting'
  - frame: 'huggingface_hub/|pip/_(internal|vendor)|setuptools/|conda/(gateways|core)/'
cause: The server refused the request or could not be reached. The link may have moved, or a proxy, firewall or certificate is in the way.
fixes:
  - text: Open the link in a browser, download the file by hand and put it where the code expects it. If the script uses gdown, `pip install --upgrade gdown` may be enough.
    presumes: python
    cause: Google Drive limits downloads by scripts, and refuses old versions of gdown.
    when: {message: 'retrieve the public link|retrieve file url|Too many users have viewed|daily quota'}
    tried: 'manually|by hand|in (a|the|my) browser'
    sure: true
  - text: Check the connection where the code runs, and behind a proxy set `HTTPS_PROXY`. On a machine without internet, download the file elsewhere and put it where the code expects it.
    presumes: shell
    cause: The code tried to download a file, and this machine could not reach the network or look up the server's name.
    when: {message: 'Name or service not known|name resolution|getaddrinfo failed|Network is unreachable'}
    tried: 'proxy|offline|no internet|manually'
    sure: true
  - text: Unset `REQUESTS_CA_BUNDLE` and `CURL_CA_BUNDLE`, or point them at a file that exists. If neither is set, reinstall `certifi` or the system's `ca-certificates`, whichever the path belongs to.
    cause: Requests was told to read its root certificates from a file that is not there.
    when: {message: 'suitable TLS CA certificate bundle'}
    tried: 'CA_BUNDLE'
  - text: Open the URL in a browser. If it works there, download the file by hand and put it where the code expects it.
    tried: 'manually|by hand|in (a|the|my) browser'
  - text: After a 403 or 404, update the project or library, since newer versions may use a new link. After a 429 or 5xx, try again later.
    when: {context: 'Error:? [45]\d\d|[45]\d\d (Client|Server)'}
  - text: With Python from python.org on macOS, run `Install Certificates.command` in its folder under Applications.
    presumes: own-machine
    cause: This Python has no root certificates, so it trusts no server.
    when: {os: macos, message: 'certificate.verify.failed', frame: 'Python\.framework'}
    sure: true
    tried: 'Install.{1,2}Certificates'
  - text: Behind a proxy, set `HTTPS_PROXY`. If the proxy re-signs TLS traffic, point `SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE` at its CA certificate.
    presumes: shell
sources:
  - 'pytorch: torch/hub.py'
  - https://github.com/python/cpython/issues/80525
examples:
  match:
    - |
      Downloading the weights
      urllib.error.HTTPError: HTTP Error 403: Forbidden
    - |
      Traceback (most recent call last):
        File "/opt/env/torch/hub.py", line 620, in download_url_to_file
          u = urlopen(req)
      ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed
    - |
      Traceback (most recent call last):
        File "weights.py", line 12, in download
          response = requests.get(url)
      OSError: Could not find a suitable TLS CA certificate bundle, invalid path: /opt/certs/ca.pem
    - 'Exception: URL fetch failure on https://example.com/digits.npz: None -- [Errno -2] Name or service not known'
    - 'urllib.error.ContentTooShortError: <urlopen error retrieval incomplete: got only 100 out of 900 bytes>'
  no_match:
    - 'OSError: Could not find a suitable TLS CA certificate bundle, invalid path: /opt/certs/ca.pem'
    - 'requests.exceptions.HTTPError: 404 Client Error: Not Found for url: https://api.example.com/v1/runs'
    - "ConnectionError: HTTPConnectionPool(host='localhost', port=8000): Max retries exceeded with url: /health"
