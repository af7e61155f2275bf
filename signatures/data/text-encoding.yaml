id: text-encoding
title: Text could not be decoded or encoded
reply: label
match:
  - type: Unicode(De|En)codeError
  - message: 'codec can ?(no|.)?t (decode (bytes?|the byte)|encode characters?)'
  - message: 'Unicode(De|En)codeError.{0,20}(gbk|utf-?8|ascii|charmap|cp\d{3})|illegal multibyte sequence'
unless:
  # A Windows path in a string literal.
  - message: 'unicodeescape'
cause: Python decoded or encoded text with a codec that does not fit it. Unless the code names one, the codec comes from the system's locale.
fixes:
  - text: Set the environment variable `PYTHONUTF8=1` before starting Python (3.7 or later), so that files and output default to UTF-8.
    presumes: python
    cause: &default Python used the system's default codec, and the text is most likely UTF-8.
    when: &legacy {message: '(gbk|charmap|ascii|cp\d{3,4}|big5|shift.?jis)\W{0,2} codec'}
    unless:
      - &chosen {frame: '(pickle|torch|unpickler|np)\.load|serialization\.py|\.(en|de)code\(\W(ascii|gbk)|http/client'}
      - &binary {message: 'byte 0x(ff|80|89) in position 0\b|byte 0x8b in position 1\b'}
      - versions: {python: '<3.7'}
    tried: 'PYTHONUTF8|-X utf8|encoding ?= ?\W?utf'
    sure: true
  - text: Run `export LC_ALL=C.UTF-8` before starting Python.
    presumes: shell
    cause: *default
    when: {message: 'ascii\W{0,2} codec', versions: {python: '>=3,<3.7'}}
    unless: [*chosen, {os: windows}]
    tried: 'LC_ALL|\bLANG='
    sure: true
  - text: Where the code opens the file, pass `encoding="utf-8"` to `open`.
    cause: *default
    when: *legacy
    unless: [*chosen, *binary, {versions: {python: '<3'}}]
    tried: 'encoding ?= ?\W?utf'
    sure: true
  - text: Load it with `encoding="latin1"`.
    cause: The pickle was most likely written by Python 2.
    when: {message: 'ascii\W{0,2} codec can.?t decode', frame: '(pickle|torch|unpickler|np)\.load'}
    tried: 'latin-?1'
    sure: true
  - text: The file looks like $value. Check that the path names the file that the code expects.
    cause: A file was read as UTF-8 text, and its first bytes show that it is something else.
    values:
      'utf-?8.{0,30}byte 0x8b in position 1\b': gzip, so unpack it or open it with `gzip.open(path, "rt")`
      'utf-?8.{0,30}byte 0x80 in position 0\b': a pickle or another binary file, which must be opened with `"rb"`
      'utf-?8.{0,30}byte 0x(ff|89) in position 0\b': an image, which must be opened with `"rb"`, or UTF-16 text
    sure: true
  - text: Pass the file's real encoding where it is opened, as in `open(path, encoding="utf-8")`.
    tried: 'encoding ?= ?\W?utf'
  - text: The data is not UTF-8. Save it as UTF-8, or check that the path does not name a binary or compressed file.
    when: {message: 'utf-?8\W{0,2} codec can.?t decode'}
  - text: Look for non-ASCII characters in the text that the failing line handles, including file paths and user names.
sources:
  - https://peps.python.org/pep-0540/
examples:
  match:
    - "UnicodeDecodeError: 'gbk' codec can't decode byte 0x94 in position 77: illegal multibyte sequence"
    - "UnicodeEncodeError: 'charmap' codec can't encode character '\\u2588' in position 5: character maps to <undefined>"
    - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 12: invalid continuation byte"
  no_match:
    - "SyntaxError: (unicode error) 'unicodeescape' codec can't decode bytes in position 2-3: truncated \\UXXXXXXXX escape"
    - 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'
