id: checkpoint-corrupt
title: A checkpoint or data file could not be read
reply: comment
match:
  - message: 'PytorchStreamReader failed reading (zip|file)|failed finding central directory'
  - message: 'invalid load key|pickle data was truncated'
  - message: 'unexpected EOF,? (expected \d+ more bytes|. The file might be corrupted)|unexpected EOF\. The file might be corrupted'
  - message: 'Invalid magic number; corrupt file|storage has wrong (byte )?size ?: ?expected'
  - message: 'Ran out of input|^$'
    type: EOFError
    frame: 'torch/serialization\.py|torch\.load\('
  # A zip cut short can make the reader seek before the start of the file.
  - message: 'negative seek value|Errno 22\] Invalid argument$'
    frame: 'PyTorchFileReader'
  # The first byte of a Git LFS pointer, an error page (HTML, JSON, "Entry not found") or a file of zeros.
  - message: 'Weights.only load failed|WeightsUnpickler error'
    context: 'Unsupported operand (118|60|10|13|123|69|0)\b'
  - message: 'Error while deserializing header|HeaderTooLarge|HeaderTooSmall|MetadataIncompleteBuffer|InvalidHeaderDeserialization'
  - message: 'cloned a repository without having git-lfs installed'
  - message: 'Unable to load weights from (pytorch )?checkpoint file'
    context: 'central directory|invalid load key|git.lfs'
  - message: 'invalid hash value \(expected|SHA256 checksum does not (not )?match'
  - message: 'Protobuf parsing failed|The model is not a valid Flatbuffer|GGUF magic invalid|gguf.{0,40}invalid magic|data is not within the file bounds'
  # HDF5, zip and gzip files hold much besides weights.
  - message: 'open file \((file signature not found|truncated file)'
    context: 'load_weights|load_model|keras/applications|pre-?trained|weights?\.h(df)?5'
  - message: 'File is not a zip file|Compressed file ended before the end-of-stream marker'
    frame: '(keras|torchvision)/(src/)?datasets/|torch/hub\.py|load_(model|weights|checkpoint)|from_pretrained'
unless:
  # A pickle from another process, not from a file.
  - frame: 'reduction\.pickle\.load\(|ForkingPickler\.loads\(|_unpickler\(|pickle\.loads\(.{0,200}\z'
  - message: 'pickle data was truncated|invalid load key'
    context: 'pickle\.load\(from.?parent'
overrides: [weights-only-load, hf-model-path]
ruled_out: '(file|checkpoint|model|weights|it) (is|are) (not|n.t) (damaged|corrupt|broken)|(torch\.load|h5py|safetensors) (reads|loads|opens) (it|them|the file) (fine|well|correctly)|(checksum|hash|sha256|md5)\w* (matches|match|is (correct|the same|identical))'
cause: The file is empty, cut short, damaged or in another format than the loader expects.
fixes:
  - text: If it came with `git clone`, install Git LFS, then run `git lfs install` and `git lfs pull` in that repository. Otherwise download the file itself from the repository's page.
    cause: The file begins as a Git LFS pointer does, which is a text of about 130 bytes that stands in for the real file.
    when: {context: 'load key,? \W{0,2}v\b|operand 118|without having git-lfs'}
    tried: 'lfs (pull|fetch)'
    sure: true
  - text: Download the file in a browser, and check that its size is the published one. Links to Google Drive and the like often give a script only a web page.
    cause: The file begins with `<`, so it is most likely a web page that was saved in place of the real file.
    when: {context: 'load key,? \W{1,2}(<|&lt;)|operand 60\b'}
    sure: true
  - text: Check that the path names the weights or the model's folder, and not a configuration file. If it does, open the file in a text editor, since it may hold a server's error.
    cause: The file begins with `{`, so it is most likely JSON.
    when: {context: 'load key,? \W{1,2}\{|operand 123\b'}
    sure: true
  - text: Compare the file's size or checksum with the published one. A file of about 130 bytes is a Git LFS pointer, which `git lfs pull` replaces.
    presumes: [shell, download]
  - text: If you downloaded it, move the file and any cached copy aside, and download it again.
    presumes: download
    tried: 're-?download|download\w* .{0,30}(again|twice|times)|重新下载'
  - text: If your own run saved it, keep the file and load an earlier checkpoint. A save that was interrupted, or that met a full disk, leaves a file smaller than the others.
    unless: {context: '\bdownloaded\b|下载|\.cache[/\\]'}
  - text: If the file is whole, check that its format is the one the loader expects. Renaming a file does not convert it.
sources:
  - 'pytorch: torch/serialization.py'
  - 'git-lfs: docs/man/git-lfs-pull.adoc'
examples:
  match:
    - 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
    - "_pickle.UnpicklingError: invalid load key, '<'."
    - 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
    - 'RuntimeError: unexpected EOF, expected 3435 more bytes. The file might be corrupted.'
    - |
      _pickle.UnpicklingError: Weights only load failed.

      Unsupported operand 118
    - |
      Traceback (most recent call last):
        File "/opt/env/torch/serialization.py", line 1004, in _legacy_load
          magic_number = pickle_module.load(f, **pickle_load_args)
      EOFError: Ran out of input
  no_match:
    - 'RuntimeError: PytorchStreamReader failed locating file constants.pkl: file not found'
    - 'EOFError: Ran out of input'
    - |
      Traceback (most recent call last):
        File "/usr/lib/python3.9/multiprocessing/spawn.py", line 126, in _main
          self = reduction.pickle.load(from_parent)
      _pickle.UnpicklingError: pickle data was truncated
