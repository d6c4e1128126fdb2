"""Times `audit` on a generated folder of 2,000 source files.

python -m benchmarks.audit_speed
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.build_speed import measure, report

PACKAGES, MODULES = 40, 48  # and a script and a config for each package
LAYER = """
class Block{n}(nn.Module):
    def __init__(self, width, dropout=0.1):
        super().__init__()
        self.linear, self.drop = nn.Linear(width, width), nn.Dropout(dropout)

    def forward(self, x):
        return x + self.drop(self.linear(x))
"""
SCRIPT = """
import argparse
import torch
{imports}
parser = argparse.ArgumentParser()
parser.add_argument("--config")
parser.add_argument("--lr", type=float, default=3e-4)
args = parser.parse_args()
model = torch.nn.Sequential({blocks})
optimizer = torch.optim.AdamW(model.parameters(), lr=args.lr)
"""


def generate(root: Path) -> None:
    body = "from torch import nn\n" + "".join(LAYER.format(n=n) for n in range(20))
    for package in (f"part{number}" for number in range(PACKAGES)):
        (root / package).mkdir(parents=True)
        for module in range(MODULES):
            (root / package / f"layers{module}.py").write_text(body)
        imports = "\n".join(f"from {package} import layers{module}" for module in range(MODULES))
        blocks = ", ".join(f"layers{module}.Block0(64)" for module in range(MODULES))
        (root / package / "train.py").write_text(SCRIPT.format(imports=imports, blocks=blocks))
        (root / package / "config.yaml").write_text("epochs: 10\nweight_decay: 0.01\n")


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        home, code = Path(scratch), Path(scratch, "code")
        generate(code)
        measure("-m", "paperlens", "build", "sample", "--no-model", home=home)
        cost = measure("-m", "paperlens", "audit", "sample", str(code), home=home, expect=1)
    held = [
        report("Seconds", cost.seconds, "2,000 files", most=20),
        report("Megabytes", cost.megabytes, "2,000 files", most=500),
    ]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
