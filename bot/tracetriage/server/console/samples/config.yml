mode: comment # comment | label | shadow | off
note: This code is tested with PyTorch 2.x only.

signatures:
  # Uncomment the next line to change a built-in one.
  # shm-exhaustion: {fixes: ["Use `./run-docker.sh`."]}

  # A reply of your own:
  wrong-class-count:
    title: The cfg file does not fit your data
    contains: is invalid for input of size
    cause: The cfg file names another number of classes.
    fixes: Set `classes` and `filters` in the cfg file.
