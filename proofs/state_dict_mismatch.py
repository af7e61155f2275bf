"""Load weights saved from a `DataParallel` wrapper into the bare model."""

import sys

import torch

ADVICE = "Strip the prefix before loading"
FIXED = "--fixed" in sys.argv

torch.save(torch.nn.DataParallel(torch.nn.Linear(4, 2)).state_dict(), "model.pt")
weights = torch.load("model.pt")
if FIXED:
    weights = {name.removeprefix("module."): value for name, value in weights.items()}
torch.nn.Linear(4, 2).load_state_dict(weights)
