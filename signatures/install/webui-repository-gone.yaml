id: webui-repository-gone
title: The web UI clones a repository that no longer exists
reply: comment
tfidf: false
match:
  - message: 'repository \W?https://github\.com/Stability-AI/stablediffusion(\.git)?/?\W? not found'
  - message: 'Couldn.t (clone|fetch) Stable Diffusion\.'
    context: 'Repository not found|Authentication failed|could not read Username'
cause: The launcher fetches `Stability-AI/stablediffusion`, which has been removed from GitHub.
fixes:
  - text: In AUTOMATIC1111's web UI, run `git switch dev` and `git pull`. That branch uses a mirror.
    presumes: shell
    tried: '(switch|checkout) dev\b|dev branch'
  - text: In another fork, set `STABLE_DIFFUSION_REPO` to a mirror that you trust, such as the one on that branch.
    risk: The mirror's code runs with your rights.
sources:
  - 'stable-diffusion-webui: modules/launch_utils.py'
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/17255
examples:
  match:
    - "fatal: repository 'https://github.com/Stability-AI/stablediffusion.git/' not found"
  no_match:
    - "fatal: repository 'https://github.com/someone/extension.git/' not found"
