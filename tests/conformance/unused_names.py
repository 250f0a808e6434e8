"""Prints the commands and tokens of the four extensions that no conformance case uses.

Usage: unused_names.py GL_XML SOURCE_FOLDER OBJECT...
"""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

EXTENSIONS = [
    "GL_NV_path_rendering",
    "GL_NV_path_rendering_shared_edge",
    "GL_NV_framebuffer_mixed_samples",
    "GL_EXT_raster_multisample",
]


def required(registry: ElementTree.ElementTree, kind: str) -> set[str]:
    return {
        entry.attrib["name"]
        for extension in EXTENSIONS
        for entry in registry.findall(f"extensions/extension[@name='{extension}']/require/{kind}")
    }


def main(gl_xml: str, folder: str, *objects: str) -> None:
    registry = ElementTree.parse(gl_xml)
    commands, tokens = required(registry, "command"), required(registry, "enum")
    if not commands or not tokens:
        sys.exit(f"{gl_xml} does not describe the extensions")

    # The compiler's word is taken for commands, so one in a comment or in dead code does not count.
    symbols = subprocess.check_output(["nm", "--undefined-only", *objects], text=True)
    called = set(re.findall(r"\bglad_(gl\w+)", symbols))
    source = "".join(path.read_text() for path in Path(folder).glob("*/*.c"))
    code = re.sub(r'"[^"\n]*"|/\*.*?\*/', "", source, flags=re.DOTALL)
    named = set(re.findall(r"\bGL_\w+", code))
    for name in sorted((commands - called) | (tokens - named)):
        print(name)


if __name__ == "__main__":
    main(*sys.argv[1:])
