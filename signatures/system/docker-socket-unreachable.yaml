id: docker-socket-unreachable
title: Docker is not running, or you may not use it
reply: comment
match:
  - message: 'permission denied while trying to connect to the Docker (daemon|API)|Cannot connect to the Docker daemon at|Error while fetching server API version'
cause: The Docker client could not talk to its daemon.
fixes:
  - text: Add yourself to its group with `sudo usermod -aG docker $USER`, then log out and in.
    presumes: own-machine
    when: {message: 'permission'}
    risk: That group has the same power as root.
  - text: Start Docker Desktop, or run `sudo systemctl start docker`. `docker info` should then work as the same user.
    presumes: own-machine
sources:
  - https://docs.docker.com/engine/install/linux-postinstall/
examples:
  match:
    - 'docker: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
  no_match:
    - 'docker: Error response from daemon: pull access denied for trainer'
