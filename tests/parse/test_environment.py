import pytest

from tests.parse.pastes import crash


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (crash("KeyError: 1", r"C:\env\lib\site-packages\a.py") + "It works on Ubuntu.", {"os": "windows"}),
        (crash("KeyError: 1", "/usr/lib/python3.8/a.py") + "Windows 11, Docker", {"os": "linux", "container": True}),
        ("Ubuntu under WSL2, RTX 3060 Ti, CUDA 12.1", {"os": "wsl", "gpu": "RTX 3060 TI", "accelerator": "cuda"}),
        ("Docker Desktop on a MacBook", {"os": None, "container": True}),
        ("torch 2.3.0+rocm6.0 says CUDA is available. No container.", {"accelerator": "rocm", "container": False}),
        ("ROCM used to build PyTorch: N/A\nCUDA used to build PyTorch: 12.1", {"accelerator": "cuda"}),
        ("Intel Arc A770. The code says cuda.", {"accelerator": "xpu", "gpu": "ARC A770", "compute": None}),
        ("Ryzen 7 with Radeon Graphics, GeForce RTX 4060", {"accelerator": "cuda", "compute": "8.9"}),
        ("Radeon RX 7900 XTX: CUDA is not available", {"accelerator": "rocm", "gpu": "RX 7900 XTX"}),
        ("CUDA capability sm_120 is not compatible. It supports sm_50 sm_90.", {"compute": "12.0"}),
        ("Built for sm_50 sm_90", {"compute": None}),
        ("Quadro RTX 5000", {"compute": None}),
        ("NVIDIA RTX A1000", {"compute": "8.6"}),
        (crash("KeyError: 1", "/env/torch/nn/modules/container.py"), {"container": None}),
    ],
)
def test_the_platform(classifier, text, facts):
    environment = classifier.read("", text).environment
    assert {name: getattr(environment, name) for name in facts} == facts


def test_versions(classifier):
    text = "CUDA used to build PyTorch: 12.1\nPyTorch version: 2.4.0+cu121\n[pip3] numpy==1.26.4\ntransformers 4.44.2\n"
    versions = classifier.read("", text + crash("KeyError: 1", "/env/lib/python3.10/a.py")).environment.versions
    assert versions.items() >= {"torch": "2.4.0", "numpy": "1.26.4", "transformers": "4.44.2", "python": "3.10"}.items()


@pytest.mark.parametrize(
    ("text", "versions"),
    [
        ("Tried to allocate 2.00 GiB", {}),
        ("ipex-llm 2.2.0b20240826", {"ipex-llm": "2.2.0b20240826"}),
        ("sglang: 0.4.6.post5", {"sglang": "0.4.6.post5"}),
        ("- `fsspec` version: 2024.6.0", {"fsspec": "2024.6.0"}),
        ("- **numpy**: `1.26.4`", {"numpy": "1.26.4"}),
        ("vllm==0.10.1.1", {"vllm": "0.10.1.1"}),
        ("vllm 0.6.4.post2.dev12+gabc", {"vllm": "0.6.4.post2.dev12"}),
        ("tensorrt 10.3.0.26", {"tensorrt": "10.3.0.26"}),
        ("with 127.0.0.1, host 0.0.0.0, on 10.1.2.3 or at 34.1.2.3:80", {}),
    ],
)
def test_a_version_is_read_whole_and_an_address_is_none(classifier, text, versions):
    assert classifier.read("", text).environment.versions == versions
