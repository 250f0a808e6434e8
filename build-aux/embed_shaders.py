"""Turns the shaders into C strings, or has glslang check every variant of them.

usage: embed_shaders.py embed OUTPUT_STEM SHADER...
       embed_shaders.py check GLSLANG SHADER...

A shader says what it must compile as in comments such as these. Each variant is checked: every
version with every combination of values.

    // versions: 330, 300 es
    // HAS_TEXELS: 0, 1
"""
import itertools
import pathlib
import re
import subprocess
import sys

INCLUDE = re.compile(r'^#include "(.*)"$', re.MULTILINE)
COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
VARIANTS = re.compile(r"^// (\w+): (.*)$", re.MULTILINE)


def expanded(file: pathlib.Path) -> str:
    return INCLUDE.sub(lambda match: expanded(file.parent / match[1]), file.read_text())


def embed(stem: str, files: list[pathlib.Path]) -> None:
    header, source = "#pragma once\n", '#include "shaders.h"\n'
    for file in files:
        declaration = f"const char shader_{file.name.replace('.', '_')}[]"
        lines = [line.strip().replace("\\", "\\\\")
                 for line in COMMENT.sub("", expanded(file)).splitlines() if line.strip()]
        header += f"extern {declaration};\n"
        source += declaration + " =" + "".join(f'\n    "{line}\\n"' for line in lines) + ";\n"
    pathlib.Path(stem + ".h").write_text(header)
    pathlib.Path(stem + ".c").write_text(source)


def check(glslang: str, file: pathlib.Path) -> bool:
    text = expanded(file)
    choices = {name: values.split(", ") for name, values in VARIANTS.findall(text)}
    for version, *values in itertools.product(choices.pop("versions"), *choices.values()):
        head = f"#version {version}\nprecision highp float;\nprecision highp int;\n"
        head += "".join(f"#define {name} {value}\n" for name, value in zip(choices, values))
        done = subprocess.run([glslang, "--stdin", "-S", file.suffix[1:]], input=head + text,
                              text=True, capture_output=True)
        if done.returncode:
            print(f"{file} fails with:\n{head}{done.stdout}")
            return False
    return True


def main(action: str, argument: str, *names: str) -> int:
    files = [pathlib.Path(name) for name in names]
    if action == "embed":
        embed(argument, files)
        return 0
    return int(not all([check(argument, file) for file in files if file.suffix != ".glsl"]))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
