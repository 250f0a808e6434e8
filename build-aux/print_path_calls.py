"""Prints X(name, arguments) for each command of NV_path_rendering, with every argument zero.

usage: print_path_calls.py GL_XML
"""
import sys
import xml.etree.ElementTree as ET

from registry import read_commands

names = {node.get("name") for node in ET.parse(sys.argv[1]).iterfind(
    "extensions/extension[@name='GL_NV_path_rendering']/require/command")}
for command in read_commands(sys.argv[1]):
    if command.name in names:
        print(f"X({command.name}, ({', '.join('0' for _ in command.parameters)}))")
