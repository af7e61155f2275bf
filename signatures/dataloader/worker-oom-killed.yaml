id: worker-oom-killed
title: A DataLoader worker was killed
reply: comment
match:
  - message: '(loader|worker \(?pid).{0,50}killed by signal\W{0,3}(Kill|SIGKILL|9\b|已杀死)'
  - message: 'is killed by signal: ?(Killed|已杀死)'
overrides: [worker-exited]
cause: The worker received SIGKILL, which usually comes from the system when the machine, container or job runs out of RAM. GPU memory is not involved.
fixes:
  - text: Lower `num_workers`, to 0 if need be. Each worker can end up with its own copy of the dataset object.
    presumes: pytorch
    tried: '\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
  - text: Use a smaller batch.
    tried: '(reduc|lower|decreas|halv|smaller)\w*[^.\n]{0,15}batch|(tried|even|already)\b[^.\n]{0,25}batch.?size|batch.?size\W{0,4}(of |to |is |设置?[成为])?1\b'
  - text: Turn off any option that caches the dataset in RAM.
    when: {context: 'cache(.images)?(=True|=ram)|--cache'}
  - text: In a container or a cluster job, raise its memory limit (`--memory` in Docker, `--mem` in Slurm).
    presumes: own-machine
    when: {context: 'docker|\b(a|the|my) container\b|kubernetes|\bk8s\b|slurm|sbatch|\bsrun\b|cluster'}
    tried: '(increas|rais)\w+[^.\n]{0,20}memory limit'
  - text: Watch RAM use during the run. If it climbs steadily, look for lists that grow with each batch, and keep large per-sample metadata in NumPy arrays rather than Python lists.
sources:
  - 'pytorch: torch/utils/data/_utils/signal_handling.py'
  - 'docker/docs: content/manuals/engine/containers/resource_constraints.md'
  - https://slurm.schedmd.com/pdfs/summary.pdf
examples:
  match:
    - 'RuntimeError: DataLoader worker (pid 5120) is killed by signal: Killed.'
    - 'RuntimeError: DataLoader worker (pid 88) is killed by signal: Killed: 9.'
    - 'RuntimeError: DataLoader worker (pid 731) is killed by signal: Killed. Details are lost due to multiprocessing. Rerunning with num_workers=0 may give better error trace.'
  no_match:
    - 'RuntimeError: DataLoader worker (pid 5120) is killed by signal: Terminated.'
    - '[ERROR] Worker (pid:41) was sent SIGKILL! Perhaps out of memory?'
