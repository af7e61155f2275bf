id: disk-full
title: No space is left on a disk
reply: comment
tfidf: false
match:
  - message: 'No space left on device|There is not enough space on the disk|Disk quota exceeded|Not enough disk space\. Needed'
unless:
  # Shared memory, semaphores and file watches run out with the same words.
  - message: '/dev/shm|\bshm\b|shared memory|torch_\d|unable to write to file|inotify|watch|sem(get|_open)|NCCL'
  - frame: 'multiprocessing/|inotify|shared_memory|shm_'
  - context: 'bus error|\bshm\b'
ruled_out: '\b(plenty|lots?) of (free )?(disk )?space|\b(have|has|is) (enough|sufficient) (free )?(disk )?space|\b(your|a) server|server.side|(空间|磁盘|硬盘)(充足|足够|还有)'
cause: >-
  A write failed because the drive, or your quota on it, is full. That may be the drive with the cache or temporary
  folder, not the one with the project.
fixes:
  - text: >-
      pip unpacks into the temporary folder, which is often small. Point `TMPDIR` at a larger drive, and add
      `--no-cache-dir`.
    presumes: [python, shell]
    when: {context: 'Could not install packages'}
    unless: {message: 'quota'}
    tried: 'TMPDIR'
  - text: Docker keeps images and layers on a disk of its own. See what fills it with `docker system df`, and enlarge it or move its `data-root`.
    presumes: own-machine
    when: {message: '/var/lib/docker|failed to (register layer|copy files|solve)'}
  - text: Move Hugging Face's cache to a larger drive by setting `HF_HOME`.
    presumes: shell
    when: {context: 'huggingface|datasets/|transformers/'}
    tried: 'HF_HOME|cache_dir'
  - text: Find the full drive with `df -h` (and `df -i`, for too many files), and make room on it or write elsewhere.
    presumes: shell
    when: {os: [linux, macos]}
    tried: '\bdf -'
  - text: If it is the temporary folder, point `TMPDIR` (`TEMP` on Windows) at a larger drive.
    presumes: shell
    unless: {context: 'Could not install packages'}
    tried: 'TMPDIR'
sources:
  - 'huggingface_hub: constants.py'
  - https://docs.python.org/3/library/tempfile.html#tempfile.gettempdir
examples:
  match:
    - "OSError: [Errno 28] No space left on device: '/root/.cache/huggingface/hub/tmpab12'"
    - 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
  no_match:
    - 'RuntimeError: unable to write to file </torch_18_2853>: No space left on device (28)'
    - 'OSError: [Errno 28] inotify watch limit reached: No space left on device'
