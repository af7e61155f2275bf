"""A copy of a checkpoint stops half way. The fix deletes it and fetches it again."""

import sys
from pathlib import Path

import torch

ADVICE = "move the file and any cached copy aside, and download it again"
FIXED = "--fixed" in sys.argv

published, local = Path("published.pt"), Path("model.pt")
torch.save(torch.nn.Linear(256, 256).state_dict(), published)
local.write_bytes(published.read_bytes()[: published.stat().st_size // 2])
if FIXED:
    local.unlink()
    local.write_bytes(published.read_bytes())
torch.nn.Linear(256, 256).load_state_dict(torch.load(local))
