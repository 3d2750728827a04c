"""A pytest plugin for the suite under wine, where ms_toollib cannot be loaded.

Only the tests that call it skip, and the rest of their files still run.
"""

import sys
from types import ModuleType

import pytest


class Unloadable(ModuleType):
    def __getattr__(self, name):
        if name.startswith("cal_") or name.endswith("Video"):
            pytest.skip("ms_toollib needs bcryptprimitives.dll, which wine 8 lacks")
        raise AttributeError(name)


sys.modules["ms_toollib"] = Unloadable("ms_toollib")
