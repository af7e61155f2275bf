"""Read the reporter's platform, installation and versions. A fact that the text does not settle stays unknown."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Generic, Literal, TypeVar

import re2
from packaging.utils import canonicalize_name

from tracetriage.parse.characters import with_plain_digits

System = Literal["linux", "wsl", "windows", "macos"]
Accelerator = Literal["cuda", "rocm", "mps", "xpu"]
Installation = Literal["portable", "conda", "uv", "venv", "docker", "notebook", "packaged"]
_Fact = TypeVar("_Fact")


class _Clues(Generic[_Fact]):
    """Patterns that each show a fact, the most telling first. One pass over a text tries them all."""

    def __init__(self, *pairs: tuple[_Fact, str]) -> None:
        self._pairs = pairs

    @cached_property
    def _patterns(self) -> re2.Set:
        patterns = re2.Set.SearchSet()
        for _, pattern in self._pairs:
            patterns.Add(pattern)
        patterns.Compile()
        return patterns

    def all_in(self, text: str) -> list[_Fact]:
        return [self._pairs[index][0] for index in sorted(self._patterns.Match(text) or ())]

    def first_in(self, text: str) -> _Fact | None:
        return next(iter(self.all_in(text)), None)


# The patterns below read lower-cased text.
_SYSTEM_PATHS: _Clues[System] = _Clues(
    ("windows", r"(?m)^[a-z]:/|/lib/site-packages/|_win32\.py"),
    ("macos", r"(?m)^/(?:users|library|applications|opt/homebrew|usr/local/cellar)/"),
    ("linux", r"(?m)^/(?:home|root|workspace|content|kaggle|mnt|opt/conda|usr/lib)/|/dist-packages/"),
)
_SYSTEM_WORDS: _Clues[System] = _Clues(
    ("windows", r"windows|winerror|win ?1[01]\b|\.dll\b|dll load failed|\b[c-h]:\\"),
    ("macos", r"mac ?os|macbook|\bos ?x\b|apple silicon|darwin|\.dylib\b|\bmac\b"),
    ("linux", r"linux|ubuntu|centos|debian|colab|\.so\b|/home/"),
)
_WSL = _Clues(("wsl", r"wsl(?:[^a-z]|$)|microsoft-standard"))
_CONTAINER = _Clues(
    ("outside", r"\b(?:no|not|without|outside)(?: \w+){0,3} (?:docker|container)|bare.metal"),
    # "Container" does not count in a file's or a variable's name.
    ("inside", r"docker|kubernetes|\bk8s\b|podman|容器|containers?(?:[^s._]|\.[^p]|\.?$)"),
)

# What the framework prints outranks a card's name. ROCm and Intel users write "cuda" too, so that word comes last.
_BACKENDS: _Clues[Accelerator] = _Clues(
    ("rocm", r"\bhip (?:error|out of)|hiperror|no hip gpus|\+rocm|/opt/rocm|rocm[ -]?\d|rocblas"),
    ("xpu", r"\bxpu(?: out of|:\d)|torch[./]xpu|\+xpu\b|\b(?:ur|pi)_(?:result_)?error_"),
    ("mps", r"\bmps(?: backend| device|:0)|apple (?:silicon|m\d)"),
)
# Each pattern's groups hold the card's name.
_CARDS: dict[Accelerator, str] = {
    "cuda": r"\b((?:[rg]tx[ -]?(?:pro |a)?|gt ?)\d{3,4}(?: ?ti)?(?: ada)?|[2-5]0[5-9]0 ?ti"
    r"|(?:[ahvp]100|[ah]800|g?[hb]200|gb10|l40s?|a[456]000|a10g)\b|tesla [a-z]\d{1,3}|titan \w{1,5})"
    r"|(?:my| a) ([345]0[6-9]0 ?ti|[345]0[6-9]0\b)|\b([345]0[6-9]0)(?: gpu| card|显卡)"
    r"|nvidia ([345]0[5-9]0 ?ti|(?:[ahlt]\d{1,2}|[345]0[5-9]0)\b)",
    "rocm": r"\b(rx ?\d{3,4}(?: ?xtx?)?\b|[5-9]\d[05]0 ?xtx?\b|gfx\d{2,3}[\da]\b|mi[23]\d\d[ax]?\b|radeon \d{3,4}[ms])",
    "xpu": r"\b(arc(?:\(tm\))? (?:pro )?[ab]\d{2,3})\b",
}
_CARD_VENDORS: _Clues[Accelerator] = _Clues(*_CARDS.items())
_VENDORS: _Clues[Accelerator] = _Clues(
    ("rocm", r"radeon|instinct mi|\bamd (?:gpu|card|graphics)"),
    ("xpu", r"\bintel(?:\(r\))? (?:arc\b|i?gpu)"),
    ("cuda", r"cuda|nvidia|cudnn|geforce"),
)
_COMPUTE_BY_CARD = _Clues(
    ("12.1", r"gb10"),
    ("12.0", r"50[5-9]0|rtx[ -]?pro"),
    ("10.0", r"b200"),
    ("9.0", r"h[128]00|h20"),
    ("8.9", r"40[5-9]0|l4|ada$"),
    ("8.0", r"a[18]00\b|a30\b"),
    ("8.6", r"30[5-9]0|a\d000|a[14]0"),
    ("7.5", r"20[6-8]0|16[3-6]0|t4\b|titan rtx"),
    ("7.0", r"v100|titan v"),
    ("6.0", r"p100"),
    ("6.1", r"10[3-8]0|tesla p4|titan xp"),
    ("5.2", r"gtx[ -]?9[5-8]0|tesla m[46]0"),
    ("3.7", r"tesla k80"),
    ("3.5", r"tesla k[24]0|gtx[ -]?780|gt ?710"),
)
_CPU_GRAPHICS = re.compile("(?:with|w/) radeon")
_STATED_COMPUTE = re.compile(
    r"""
    (?: capability[ ]sm_? | (?:of[ ]cuda|has[ ]compute)[ ]capability[ ] | capability:[ ] )
    (\d{1,2}) \.? (\d) \b  # `8.6` or `86`.
    """,
    re.VERBOSE,
)
_ARCHITECTURE = re.compile(r"\bsm_?(\d{1,2})(\d)a?\b")

_PYTHON_FOLDER = re.compile(r"/(python_embedd?ed|system/python|runtime|python(?=/lib/site-packages/))/lib/")
_INSTALLATION_PATHS: _Clues[Installation] = _Clues(
    ("packaged", r"pyimod0\d|/_mei\d{3}|/cx_freeze/initscripts/|/onefile_\d"),
    ("portable", r"/python_embedd?ed/|_windows_portable|-aki[^/\n]{0,20}/python/"),
    ("portable", r"/(?:system/python|runtime)/lib/site-packages/"),
    ("notebook", r"ipython-input|/ipykernel_\d|(?m:^cell in ?\[|^/content/|^/kaggle/)"),
    ("docker", r"(?m)^/vllm-workspace/|^/sgl-workspace/"),
    ("uv", r"/uv/(?:python|tools|builds-v|archive-v|cache)"),
    ("conda", r"conda\d?/|/(?:miniforge|mambaforge|micromamba)\d?/"),
    ("venv", r"/\.?venv/lib/"),
)
_INSTALLATION_WORDS: _Clues[Installation] = _Clues(
    ("packaged", r"\[pyi-\d|failed to execute script|pyimod0\d"),
    ("portable", r"python_embedd?ed|_windows_portable|\bportable (?:version|build|install)|comfyui portable"),
    ("notebook", r"ipython-input|\bcell in ?\[\d|\b(?:in|on|using) (?:a |the |my |google )?(?:colab|kaggle|jupyter)"),
    ("docker", r"\bdocker[ -](?:run|exec|compose|image|container|build)|dockerfile"),
    ("docker", r"\b(?:in|using|via) (?:an? |the )?docker"),
    ("uv", r"\buv (?:pip|run|sync|add|venv)\b"),
    ("conda", r"\bconda (?:activate|create|install)|conda\d?[/\\]envs"),
)

_ALIASES = {"pytorch": "torch", "tf": "tensorflow", "tensorflow-gpu": "tensorflow", "sklearn": "scikit-learn"}
_DOTTED = re.compile(r"\.(?<=\d\.)\d")
_VERSION = re.compile(
    r"""
    (?<![a-z0-9_./-])
    (                                                                       # The package.
        [a-z][a-z0-9_-]{0,30}[a-z]
      | [a-z][a-z0-9_.-]{0,30}[a-z0-9] (?= == | [ ]{1,40}\d{1,4}\.\d{1,8}\.\d )  # `jinja2`, in a list of packages.
    )
    (?:[ ]version)? (?:[ ]\([^()\n]{0,60}\))?                               # "version (use the command below)"
    (?: [ \t]{0,40} (?:==?|:|is)? [ \t]{0,40} v? )
    (                                                                       # The version.
        \d{1,4} (?:\.\d{1,8}){1,4}
        (?:[.-]?(?:a|b|rc)\d{1,14})? (?:[.-]?post\d{1,14})? (?:[.-]?dev\d{0,14})?
    )
    (?! \d | [ ]?[kmgt]i?b\b )                                              # A size is none.
    (:\d)?                                                                  # A port shows it to be an address.
    """,
    re.VERBOSE,
)
# Versions may have four parts too, and NVIDIA's start with 10.
_ADDRESS = re.compile(
    r"""
      \S+ [ ] (?: \d{3}(?:\.\d{1,3}){3} | 0\.0\.0\.0 )
    | (?!nvidia|tensorrt|cu) \S+ [ ] 10(?:\.\d{1,3}){3}  # A private network.
    """,
    re.VERBOSE,
)
_PYTHON_PATH = re.compile(r"/python([23])\.?(\d{1,2})/")


def package_name(written: str) -> str:
    """One spelling for `PyTorch` and `torch`, and for `flash_attn` and `Flash-Attn`."""
    name = canonicalize_name(written.strip())
    return _ALIASES.get(name, name)


class Environment:
    """The reporter's machine and packages. Each fact is read when it is first asked for."""

    def __init__(self, text: str, paths: Iterable[str]) -> None:
        """`paths` are the frames' files. They outrank words, because they show where the code really ran."""
        self._text = with_plain_digits(text.lower())
        self._paths = with_plain_digits("\n".join(dict.fromkeys(paths)).lower())

    def __repr__(self) -> str:
        return f"Environment({self.as_json()})"

    def as_json(self) -> dict[str, object]:
        facts = ("os", "accelerator", "gpu", "container", "versions", "compute", "installation", "python_folder")
        return {fact: getattr(self, fact) for fact in facts}

    @cached_property
    def os(self) -> System | None:
        by_paths = _SYSTEM_PATHS.all_in(self._paths)
        paths_allow_wsl = not by_paths or by_paths == ["linux"]
        if paths_allow_wsl and _WSL.first_in(self._text):
            return "wsl"
        systems = by_paths or _SYSTEM_WORDS.all_in(self._text)
        may_be_only_the_host = not by_paths and systems != ["linux"]
        if may_be_only_the_host and "inside" in _CONTAINER.all_in(self._text):
            return None  # The host is named, but the code may have run in a Linux container.
        return systems[0] if len(systems) == 1 else None

    @cached_property
    def accelerator(self) -> Accelerator | None:
        known = _BACKENDS.first_in(self._text) or _CARD_VENDORS.first_in(self._text)
        # "With Radeon Graphics" is part of a processor's name, and does not show which GPU is used.
        return known or _VENDORS.first_in(_CPU_GRAPHICS.sub("", self._text))

    @cached_property
    def gpu(self) -> str | None:
        if self.accelerator not in _CARDS:
            return None
        card = re2.search(_CARDS[self.accelerator], self._text)
        return "".join(card.groups("")).upper() if card else None

    @cached_property
    def container(self) -> bool | None:
        place = _CONTAINER.first_in(self._text)
        return None if place is None else place == "inside"

    @cached_property
    def versions(self) -> Mapping[str, str]:
        """By package, with "python" and "cuda". A build's label, such as `+cu121`, is left off."""
        versions: dict[str, str] = {}
        # Or "CUDA used to build PyTorch: 12.1" would be read as PyTorch's version.
        text = self._text.replace(" used to build pytorch", "")
        text = text.replace("`", "").replace("**", "")  # Templates set a package's name as code, or in bold.
        # Few lines hold a version, and the search is slow.
        lines = filter(_DOTTED.search, text.split("\n"))
        for name, version, port in _VERSION.findall("\n".join(lines)):
            if not (port or _ADDRESS.fullmatch(f"{name} {version}")):
                versions.setdefault(_ALIASES.get(name, name), version)
        python = _PYTHON_PATH.search(self._paths)
        if python:
            versions["python"] = f"{python[1]}.{python[2]}"
        return versions

    def version_of(self, package: str) -> str | None:
        """The stated version of a package, however the report and the caller each spell its name."""
        wanted = package_name(package)
        return next((version for name, version in self.versions.items() if package_name(name) == wanted), None)

    @cached_property
    def compute(self) -> str | None:
        """An NVIDIA GPU's compute capability, such as "8.6"."""
        if self.accelerator not in ("cuda", None):
            return None
        stated = _STATED_COMPUTE.search(self._text)
        if stated:
            return f"{stated[1]}.{stated[2]}"
        known = self.gpu and _COMPUTE_BY_CARD.first_in(self.gpu.lower())
        if known:
            return known
        named = set(_ARCHITECTURE.findall(self._text))  # Several are the list that a build supports.
        return ".".join(named.pop()) if len(named) == 1 else None

    @cached_property
    def installation(self) -> Installation | None:
        seen = _INSTALLATION_PATHS.first_in(self._paths)
        said = _INSTALLATION_WORDS.first_in(self._text)
        ran_on_windows = "/lib/site-packages/" in self._paths  # Elsewhere `pythonX.Y` stands between the two.
        if said == "docker" and (not self.container or ran_on_windows):
            said = None
        # The path of a virtual or conda environment does not show what made it, or what it runs in.
        if seen in (None, "venv"):
            return said or seen
        if seen == "conda" and said in ("docker", "uv"):
            return said
        return seen

    @property
    def python_folder(self) -> str | None:
        """Where a portable build keeps python.exe. Only known names are given, since this goes into a command."""
        if self.installation != "portable":
            return None
        found = _PYTHON_FOLDER.search(self._text.replace("\\", "/"))
        if found:
            return found[1].replace("/", "\\")
        return "python_embeded" if "python_embeded" in self._text or "comfyui" in self._text else None
