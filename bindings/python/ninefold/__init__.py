"""Solves, explains, rates, generates and transforms Sudoku.

A puzzle is text in any format that Ninefold reads. Every call runs without the GIL, and Ctrl-C
ends it.
"""

from ._commands import *  # noqa: F401, F403
from ._commands import __all__ as __all__
from ._native import version as _version

__version__: str = _version().decode()

# Tracebacks and pickles then name a class as users import it.
for _public in (globals()[_name] for _name in __all__):
    if isinstance(_public, type):
        _public.__module__ = __name__
