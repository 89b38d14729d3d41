"""Describes this Python, and compiles the modules that are named. Even Python 2 can begin it."""

import os
import py_compile
import sys

folders = [folder for folder in sys.path if folder and os.path.exists(folder)]
prefix = getattr(sys, "base_prefix", sys.prefix)
program = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
facts = [str(sys.version_info[0]), str(sys.version_info[1]), program, prefix] + folders
with open("facts", "wb") as file:
    file.write("\n".join(facts).encode("utf-8"))

for module in sys.argv[1:]:
    py_compile.compile(module + ".py", module + ".pyc", doraise=True)
