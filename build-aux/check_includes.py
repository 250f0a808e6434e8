#!/usr/bin/env python3
"""Checks that each directory of src/ includes only from itself and those listed above it.

usage: check_includes.py [FILE...]

src/local.mk lists the directories in order. Without arguments, every C file in src/ is checked.
Other arguments than those files are ignored. Each violation is printed as file:line, and makes the
exit status 1.
"""
import os
import pathlib
import re
import sys
from typing import Iterator

SOURCE_ROOT = pathlib.Path(__file__).resolve().parent.parent / "src"
LISTED_DIRECTORY = re.compile(r"^include src/([^/\s]+)/local\.mk\s*$", re.MULTILINE)
INCLUDE = re.compile(r'\s*#\s*include\s*"([^"]+)"')


def get_directory(file: pathlib.Path) -> str:
    """Returns the directory of src/ that contains `file`, or "" if none does."""
    parts = file.relative_to(SOURCE_ROOT).parts if SOURCE_ROOT in file.parents else ()
    return parts[0] if len(parts) > 1 else ""


def find_included_directory(file: pathlib.Path, name: str) -> str:
    """Returns the directory of the header `name`, searching in the compiler's order for `file`."""
    for base in (file.parent, SOURCE_ROOT, SOURCE_ROOT.parent):
        if (base / name).is_file():
            return get_directory((base / name).resolve())
    return ""


def find_violations(file: pathlib.Path, directories: list[str]) -> Iterator[str]:
    directory, path = get_directory(file), os.path.relpath(file)
    if directory not in directories:
        yield f"{path}:1: src/local.mk does not list src/{directory}"
        return
    allowed = directories[:directories.index(directory) + 1]
    for number, line in enumerate(file.read_text(encoding="utf-8").split("\n"), start=1):
        match = INCLUDE.match(line)
        if match and (included := find_included_directory(file, match[1])) not in ["", *allowed]:
            yield (f'{path}:{number}: includes "{match[1]}", but src/local.mk does not list '
                   f"src/{included} above src/{directory}")


def main(arguments: list[str]) -> int:
    directories = LISTED_DIRECTORY.findall((SOURCE_ROOT / "local.mk").read_text(encoding="utf-8"))
    files = [pathlib.Path(name).resolve() for name in arguments] or sorted(SOURCE_ROOT.rglob("*"))
    violations = [violation for file in files
                  if file.suffix in (".c", ".h") and get_directory(file)
                  for violation in find_violations(file, directories)]
    for violation in violations:
        print(violation)
    return 1 if violations else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
