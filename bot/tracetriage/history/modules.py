"""Whether a package, at one commit, has a module, a name in a module, or a keyword of a function."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from tracetriage.history.outlines import Binding, Class, Import, Outline, Parameters, outline_of
from tracetriage.history.source import Tree

USUAL_FOLDERS = (".", "src", "python", "lib")  # That hold a package.
_MODULE_ENDINGS = ("", ".py", ".pyx", ".pyx.in", ".pyf", ".c", ".cpp")  # A folder, Python, or what is compiled.
_MOST_STARS = 30  # In one module. Past that, only those that are named like the wanted name are followed.
_MOST_HOPS = 8  # From one import or base class to the next.
_MOST_NEIGHBOURS = 60


class Presence(Enum):
    THERE = auto()
    CONDITIONAL = auto()  # It depends on what else is installed.
    ABSENT = auto()  # Its module or function is there, without it.
    NOT_IMPORTED = auto()  # A submodule, which is an attribute only once some code has imported it.
    UNKNOWN = auto()

    @property
    def is_had(self) -> bool:
        return self in (Presence.THERE, Presence.CONDITIONAL)

    @property
    def is_lacking(self) -> bool:
        return self in (Presence.ABSENT, Presence.NOT_IMPORTED)


class Sighting(NamedTuple):
    presence: Presence
    path: str = ""  # The file or folder that shows it.


_UNKNOWN = Sighting(Presence.UNKNOWN)


class Module(NamedTuple):
    name: str
    path: str  # Of its file, or of its folder if that has no `__init__.py`.
    outline: Outline | None  # None if the file cannot be parsed.
    children: tuple[str, ...] | None  # The names in its folder. None if it is no package.

    def target_of(self, imported: Import) -> str:
        """The full name of the module that one of its imports reads."""
        if not imported.level:
            return imported.module
        parts = self.name.split(".")
        steps_up = imported.level if self.children is None else imported.level - 1
        return ".".join(filter(None, [*parts[: len(parts) - steps_up], imported.module]))

    def child(self, name: str) -> str | None:
        """The file or folder of a submodule. It may be the source of a compiled one."""
        spellings = [name + ending for ending in _MODULE_ENDINGS]
        return next((spelling for spelling in spellings if spelling in (self.children or ())), None)

    @property
    def folder(self) -> str:
        return self.path.removesuffix("/__init__.py")


class _Found(NamedTuple):
    module: Module  # That binds it.
    binding: Binding
    is_conditional: bool = False


@dataclass
class Package:
    tree: Tree
    top: str  # Its import name. Imports of other packages are not followed.
    folders: Sequence[str]
    _searched: dict[tuple[str, str], _Found | None] = field(default_factory=dict)

    def has_module(self, name: str) -> Sighting:
        parent_name, _, last = name.rpartition(".")
        parent = self.module(parent_name)
        if not parent or parent.children is None:
            return _UNKNOWN
        child = parent.child(last)
        if child:
            return Sighting(Presence.THERE, f"{parent.folder}/{child}")
        if parent.outline and parent.outline.has_other_folders:
            return _UNKNOWN
        return Sighting(Presence.ABSENT, parent.path)

    def has_name(self, module_name: str, name: str, may_be_a_submodule: bool) -> Sighting:
        """An import statement loads a submodule. An attribute is one only if the package has imported it."""
        module = self.module(module_name) or self._module_bound_as(module_name)
        if not (module and module.outline):
            return _UNKNOWN
        found = self._find(module, name)
        if found:
            return Sighting(Presence.CONDITIONAL if found.is_conditional else Presence.THERE, found.module.path)
        child = module.child(name)
        if child:
            presence = Presence.THERE if may_be_a_submodule else Presence.NOT_IMPORTED
            return Sighting(presence, f"{module.folder}/{child}")
        return Sighting(Presence.ABSENT, module.path)

    def has_keyword(self, callee: str, keyword: str) -> Sighting:
        """`callee` is the full name of a function, a class or a method."""
        found = self._definition(callee)
        owner, _, method = callee.rpartition(".")
        if found and isinstance(found.binding, Class):
            found = self._method(found, "__init__")
        elif not found:
            found = self._method(self._definition(owner), method)
        if not (found and isinstance(found.binding, Parameters)):
            return _UNKNOWN
        if keyword in found.binding.names:
            return Sighting(Presence.THERE, found.module.path)
        return _UNKNOWN if found.binding.takes_any else Sighting(Presence.ABSENT, found.module.path)

    def module_with(self, name: str, around: str) -> str | None:
        """The module with the shortest name that offers a name, among those near `around`."""
        offering = [module.name for module in self._modules_near(around) if self._offers(module, name)]
        return min(offering, key=len, default=None)

    def parent_of(self, submodule: str, around: str) -> str | None:
        """The package near `around` that has a submodule of this name. Where several have, it is too common a name."""
        parents = [module.name for module in self._modules_near(around) if module.child(submodule)]
        return parents[0] if len(parents) == 1 else None

    def module(self, name: str) -> Module | None:
        if name != self.top and not name.startswith(f"{self.top}."):
            return None
        for folder in self._folders_in_use():
            path = path_of(name, folder)
            children = self.tree.folder(path)
            sources = {file: self.tree.file(file) for file in (f"{path}/__init__.py", f"{path}.py")}
            for file, source in sources.items():
                if source is not None:
                    is_package = file.endswith("/__init__.py")
                    return Module(name, file, self._outline(file, source), children if is_package else None)
            # A folder with only such files as `__version__.py` is filled when the package is built.
            if any(child.endswith(".py") and not child.startswith("__") for child in children):
                return Module(name, path, Outline(), children)
        return None

    def _modules_near(self, name: str) -> list[Module]:
        """The module itself, those above it, and their children."""
        parts = name.split(".")
        above = [".".join(parts[:length]) for length in range(len(parts), 0, -1)]
        packages = list(filter(None, map(self.module, above)))
        neighbours = [f"{package.name}.{child}" for package in packages for child in _submodules(package)]
        return list(filter(None, map(self.module, dict.fromkeys([*above, *neighbours[:_MOST_NEIGHBOURS]]))))

    def _folders_in_use(self) -> Sequence[str]:
        """The one that has the package. Until that is known, all of them, so that one request will do."""
        listings = {folder: self.tree.folder(path_of(self.top, folder)) for folder in self.folders}
        with_a_package = [folder for folder, names in listings.items() if "__init__.py" in names]
        with_a_namespace = [folder for folder, names in listings.items() if names]
        return with_a_package or with_a_namespace or self.folders

    def _outline(self, path: str, source: bytes) -> Outline | None:
        if b"attach_stub(" in source:  # lazy_loader takes a package's names from the stub beside it.
            source = self.tree.file(f"{path}i") or b""
        outline = outline_of(source)
        if not outline:
            self.tree.unreadable.append(path)
        return outline

    def _offers(self, module: Module, name: str) -> bool:
        """A module that only imports a name for its own use does not offer it, but a package does."""
        if not module.outline or name not in module.outline.bindings:
            return False
        binding = module.outline.bindings[name]
        if not isinstance(binding, Import):
            return True
        return module.children is not None and module.target_of(binding).startswith(self.top)

    def _find(self, module: Module, name: str) -> _Found | None:
        key = (module.name, name)
        if key not in self._searched:
            self._searched[key] = None  # Star imports may form a circle.
            self._searched[key] = self._search(module, name)
        return self._searched[key]

    def _search(self, module: Module, name: str) -> _Found | None:
        outline = module.outline or Outline()
        is_lazy = outline.lazy_names is not None  # Its imports stand under `if TYPE_CHECKING`, and yet they hold.
        if name in outline.bindings:
            return _Found(module, outline.bindings[name], name in outline.conditional and not is_lazy)
        # Whatever imports a submodule makes it an attribute of its package.
        targets = [f"{module.target_of(imported)}." for imported in outline.imports]
        if any(target.startswith(f"{module.name}.{name}.") for target in targets):
            return _Found(module, Import(0, f"{module.name}.{name}"))
        if name in (outline.lazy_names or ()):
            return _Found(module, None)
        for source, is_conditional in self._star_sources(module, name):
            found = self._find(source, name)
            if found:
                return found._replace(is_conditional=(is_conditional or found.is_conditional) and not is_lazy)
        return None

    def _star_sources(self, module: Module, name: str) -> Iterator[tuple[Module, bool]]:
        """The modules whose star import could bring the name, each with whether that import is conditional."""
        stars = module.outline.stars if module.outline else []
        if len(stars) > _MOST_STARS:  # As in transformers, where `LlamaModel` comes from `.llama`.
            stars = [star for star in stars if star[0].module.replace("_", "") in name.lower().replace("_", "")]
        for imported, is_conditional in stars[:_MOST_STARS]:
            source = self.module(module.target_of(imported))
            if source and source.outline and source.outline.offers_to_a_star(name):
                yield source, is_conditional

    def _module_bound_as(self, name: str) -> Module | None:
        """A module that is reached by another name than its own, through an import in its parent."""
        found = self._definition(name)
        return found.module if found and isinstance(found.binding, Import) else None

    def _definition(self, full_name: str, hops: int = _MOST_HOPS) -> _Found | None:
        """Where a name is defined, however many imports pass it on. For a module, that module with an `Import`."""
        parent_name, _, name = full_name.rpartition(".")
        if not (parent_name and hops):
            return None
        parent = self.module(parent_name)
        if not parent:
            alias = self._definition(parent_name, hops - 1)
            parent = alias.module if alias and isinstance(alias.binding, Import) else None
        found = self._find(parent, name) if parent else None
        if not (found and isinstance(found.binding, Import)):
            return found
        target = ".".join(filter(None, [found.module.target_of(found.binding), found.binding.name]))
        defined = self._definition(target, hops - 1) if target != full_name else None
        module = self.module(target)
        return defined or (_Found(module, found.binding) if module else None)

    def _method(self, owner: _Found | None, name: str, hops: int = _MOST_HOPS) -> _Found | None:
        """A class's method, its own or inherited. None where a base class from another package may have it."""
        if not (owner and isinstance(owner.binding, Class) and hops):
            return None
        definition = owner.binding
        if name in definition.methods:
            return _Found(owner.module, definition.methods[name])
        inherited = None
        if definition.bases:
            inherited = self._method(self._definition(f"{owner.module.name}.{definition.bases[0]}"), name, hops - 1)
        if name != "__init__" or not definition.fields:
            return inherited
        parameters = inherited.binding if inherited else None
        inherited_fields = parameters.names if isinstance(parameters, Parameters) else frozenset()
        return _Found(owner.module, Parameters(inherited_fields | definition.fields))


def path_of(module: str, folder: str) -> str:
    """Without an ending."""
    return "/".join([folder, *module.split(".")]).removeprefix("./")


def _submodules(package: Module) -> list[str]:
    names = (child.removesuffix(".py") for child in package.children or ())
    return [name for name in names if name.isidentifier() and not name.startswith(("_", "test"))]
