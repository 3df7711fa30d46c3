"""A deep copy that behaves as the original does.

copy.deepcopy() goes wrong in two ways. It copies a marker such as `FREE = object()`, whose whole
meaning is its identity. And it leaves a lambda, or a method such as `self.columns.append`, tied to
the original. Pickling walks the same objects, and lets us decide for each. So a copy is pickled and
at once unpickled, and what must not be copied is passed on the side, by its place in a list.
"""

import copy
import copyreg
import gc
import io
import pickle
import sys
import threading
import weakref
from collections.abc import Callable
from types import CellType, CodeType, FunctionType, MappingProxyType, MethodType, ModuleType
from typing import Any, TypeVar

T = TypeVar("T")

_SHARED = (
    type,
    ModuleType,
    CodeType,
    property,
    weakref.ref,
    type(threading.Lock()),
    type(threading.RLock()),
)
_DICT_VIEWS: dict[type, Callable[[Any], object]] = {
    type({}.keys()): dict.keys,
    type({}.values()): dict.values,
    type({}.items()): dict.items,
    MappingProxyType: MappingProxyType,
}
_PROTOCOL = 4


def names_in(code: CodeType) -> set[str]:
    """The globals and the attributes that it mentions."""
    inner = (names_in(part) for part in code.co_consts if isinstance(part, CodeType))
    return set(code.co_names).union(*inner)


def _kept(place: int) -> Any:
    """Stands in a pickle for an object that was passed on the side; see _Unpickler."""


def _fill_cell(cell: CellType, contents: tuple[Any]) -> None:
    (cell.cell_contents,) = contents


def _new_function(old: FunctionType, cells: tuple[CellType, ...] | None) -> FunctionType:
    return FunctionType(old.__code__, dict(old.__globals__), old.__name__, None, cells)


def _fill_function(function: FunctionType, state: tuple[Any, ...]) -> None:
    function.__defaults__, function.__kwdefaults__, attributes, names = state
    function.__dict__.update(attributes)
    function.__globals__.update(names)


class _AsItIs:
    def __init__(self, thing: object) -> None:
        self.thing = thing


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, original: object) -> None:
        super().__init__(file, _PROTOCOL)
        self.kept: list[Any] = []
        self._original = original
        self._memo: dict[int, Any] = {}

    def _keep(self, thing: object) -> Any:
        self.kept.append(thing)
        return _kept, (len(self.kept) - 1,)

    def reducer_override(self, thing: Any) -> Any:
        """Pickle asks this about everything but numbers, texts and the built-in containers."""
        if thing is _kept:
            return NotImplemented
        if isinstance(thing, _AsItIs):
            return self._keep(thing.thing)
        if isinstance(thing, FunctionType):
            return self._function(thing)
        if isinstance(thing, MethodType):
            return MethodType, (thing.__func__, thing.__self__)
        if isinstance(thing, CellType):
            if thing == CellType():
                return CellType, ()
            return CellType, (), (thing.cell_contents,), None, None, _fill_cell
        if isinstance(thing, _SHARED) or (
            isinstance(thing, io.IOBase) and not isinstance(thing, (io.StringIO, io.BytesIO))
        ):
            return self._keep(thing)
        if type(thing) in _DICT_VIEWS:
            return _DICT_VIEWS[type(thing)], tuple(gc.get_referents(thing))
        if view := _numpy_view(thing):
            return view
        if hasattr(type(thing), "__deepcopy__"):
            return self._keep(copy.deepcopy(thing, self._memo))
        reducer = copyreg.dispatch_table.get(type(thing))
        recipe: Any = reducer(thing) if reducer else thing.__reduce_ex__(_PROTOCOL)
        if isinstance(recipe, str) or (thing is not self._original and _is_marker(recipe)):
            return self._keep(thing)
        return recipe

    def _function(self, function: FunctionType) -> Any:
        """One that may lead to the original is made again, with copies of what it refers to."""
        names = {
            name: self._original
            for name in names_in(function.__code__)
            if function.__globals__.get(name) is self._original
        }
        local = "<" in function.__qualname__
        defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
        if not (
            names
            or function.__closure__
            or any(local or default is self._original for default in defaults)
        ):
            return self._keep(function)
        state = function.__defaults__, function.__kwdefaults__, function.__dict__, names
        return (
            _new_function,
            (_AsItIs(function), function.__closure__),
            state,
            None,
            None,
            _fill_function,
        )


def _is_marker(recipe: tuple[Any, ...]) -> bool:
    """Whether an object is made from its class alone, and holds nothing."""
    return (
        getattr(recipe[0], "__name__", "") == "__newobj__"
        and len(recipe[1]) == 1
        and all(part is None for part in recipe[2:])
    )


def _numpy_view(thing: Any) -> Any:
    """How to make an array that is a view of another, so that their copies share memory too."""
    array = getattr(sys.modules.get("numpy"), "ndarray", None)
    if type(thing) is not array or type(base := thing.base) is not array:
        return None
    if not base.flags.forc or base.dtype.hasobject or not thing.size:
        return None
    offset = thing.ctypes.data - base.ctypes.data
    return array, (thing.shape, thing.dtype, base, offset, thing.strides)


class _Unpickler(pickle.Unpickler):
    kept: list[Any]

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == (__name__, _kept.__name__):
            return self.kept.__getitem__
        return super().find_class(module, name)


def copy_of(original: T) -> T:
    """Raises TypeError if it holds something that can be neither copied nor shared."""
    file = io.BytesIO()
    pickler = _Pickler(file, original)
    try:
        pickler.dump(original)
        unpickler = _Unpickler(io.BytesIO(file.getvalue()))
        unpickler.kept = pickler.kept
        return unpickler.load()  # type: ignore[no-any-return]
    except Exception as error:
        raise TypeError(
            f"a result is a copy, but this {type(original).__name__} can't be copied "
            f"({error}); give it a __deepcopy__()"
        ) from error
