"""The commands of the Khronos registry, as C declarations."""
import xml.etree.ElementTree as ET
from dataclasses import dataclass

EXTENSIONS = ("GL_NV_path_rendering", "GL_NV_framebuffer_mixed_samples")


@dataclass(frozen=True)
class Parameter:
    name: str
    declaration: str
    object_class: str  # "texture", "buffer" and so on, if it names GL objects
    length: str


@dataclass(frozen=True)
class Command:
    name: str
    core_name: str  # the command that this one is an alias of, or its own name
    result: str
    parameters: list[Parameter]
    is_path_command: bool  # of one of the EXTENSIONS


def _get_text(node: ET.Element) -> str:
    return "".join(node.itertext())


def _parse_parameter(node: ET.Element) -> Parameter:
    name = node.findtext("name", "")
    declaration = _get_text(node)
    if name == "context":  # the thunks need this name
        name, declaration = name + "_", declaration + "_"
    return Parameter(name, declaration, node.get("class", ""), node.get("len", ""))


def read_commands(registry_file: str) -> list[Command]:
    """Returns every command, sorted by name in strcmp order."""
    root = ET.parse(registry_file).getroot()
    path_commands = {node.get("name") for extension in EXTENSIONS for node in root.iterfind(
        f"extensions/extension[@name='{extension}']/require/command")}
    commands = []
    for node in root.iterfind("commands/command"):
        name = node.findtext("proto/name", "")
        alias = node.find("alias")
        parameters = [_parse_parameter(p) for p in node.iterfind("param")]
        commands.append(Command(name, name if alias is None else alias.get("name", name),
                                _get_text(node[0]).removesuffix(name).strip(), parameters,
                                name in path_commands))
    return sorted(commands, key=lambda command: command.name)
