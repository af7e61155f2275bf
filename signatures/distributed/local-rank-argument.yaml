id: local-rank-argument
title: The script does not accept the launcher's local rank argument
reply: comment
match:
  - message: 'unrecogni[sz]ed arguments?:? ?\W{0,3}local[-_]?rank'
  - message: '(no such option|Unknown command line flag|Could not consume arg):? \W{0,3}local[-_]rank'
  - message: 'not used by the HfArgumentParser: \W{0,5}local[-_]rank'
cause: '`torch.distributed.launch` passes the script `--local-rank` from PyTorch 2.0 on, and `--local_rank` before that, as DeepSpeed does. The script does not define the spelling that it got.'
fixes:
  - text: Accept both spellings, with `parser.add_argument("--local-rank", "--local_rank", type=int, default=0)`.
    presumes: python
    tried: '"--local-rank", ?"--local_rank"'
  - text: Launch with `torchrun`, which passes no such argument, and read the rank from `int(os.environ["LOCAL_RANK"])`.
    presumes: pytorch
sources:
  - 'pytorch: torch/distributed/launch.py'
examples:
  match:
    - 'train.py: error: unrecognized arguments: --local-rank=1'
    - 'run.py: error: unrecognized arguments: --local_rank=0'
    - "ValueError: Some specified arguments are not used by the HfArgumentParser: ['--local-rank=0']"
  no_match:
    - 'train.py: error: unrecognized arguments: --batch-size 8'
    - 'usage: train.py [-h] [--local_rank LOCAL_RANK]'
