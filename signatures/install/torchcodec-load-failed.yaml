id: torchcodec-load-failed
title: TorchCodec is missing, or cannot load FFmpeg
reply: comment
tfidf: false
match:
  - message: 'Could not load libtorchcodec|please install \Wtorchcodec|TorchCodec is required for (load|save)_with_torchcodec'
overrides: [shared-library-missing, windows-dll-load, extension-abi-mismatch, package-not-installed, cuda-library-missing]
cause: >-
  datasets 4 and torchaudio 2.9 decode through TorchCodec. It needs FFmpeg's shared libraries, and its release must
  match your version of torch.
fixes:
  - text: >-
      Install the release for your torch, such as `pip install "torchcodec==0.7.*"` for torch 2.8. Torch 2.7 takes 0.5,
      2.9 takes 0.9, 2.10 takes 0.10, and later ones the latest.
    presumes: python
  - text: >-
      Install FFmpeg with its shared libraries: `sudo apt install ffmpeg` or `conda install -c conda-forge "ffmpeg<8"`.
      On Windows, use a "shared" build, since `ffmpeg.exe` alone is not enough.
    presumes: [python, shell]
  - text: To do without TorchCodec, use `datasets==3.6.0`, and torch and torchaudio 2.8.
    presumes: python
sources:
  - https://github.com/meta-pytorch/torchcodec#installing-torchcodec
examples:
  match:
    - 'RuntimeError: Could not load libtorchcodec. Likely causes:'
    - "ImportError: To support decoding audio data, please install 'torchcodec'."
  no_match:
    - "ImportError: To support decoding images, please install 'Pillow'."
