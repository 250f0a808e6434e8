"""The statements of a thunk that keep the draw list and the state cache in step with a command.

The functions that they call are those of src/api/intercept/command.h and track.h.
"""
import re

from command_classes import NEVER_COMPILED, classify_command, matches
from mixed_calls import is_repeatable
from registry import Command

# An application may use a name of these classes that it never generated, or probe for one.
SHARED_NAME_CLASSES = {"texture": "GL_TEXTURE", "buffer": "GL_BUFFER",
                       "renderbuffer": "GL_RENDERBUFFER", "framebuffer": "GL_FRAMEBUFFER"}

UNIFORM_COMMAND = re.compile(r"gl(Program)?Uniform(Matrix)?([1-4](?:x[2-4])?)(f|i|ui|d)(v?)")
UNIFORM_TYPES = {"f": ("GLfloat", "GL_FLOAT"), "i": ("GLint", "GL_INT"),
                 "ui": ("GLuint", "GL_UNSIGNED_INT"), "d": ("GLdouble", "GL_DOUBLE")}


def join_bits(prefix: str, names: str) -> str:
    return " | ".join(prefix + name for name in names.split()) or "0"


def write_class(command: Command, classify_call: str) -> str:
    """Returns an expression of the type CommandClass."""
    row = classify_command(command)
    list_effects = ("" if matches(command, NEVER_COMPILED) else
                    "COMPILED" if is_repeatable(command) else "COMPILED UNREPEATABLE")
    if classify_call:
        return f"add_effects({classify_call}, {join_bits('EFFECT_', list_effects)})"
    return (f"(CommandClass){{{join_bits('STATE_', row.state)}, "
            f"{join_bits('EFFECT_', f'{row.effects} {list_effects}')}}}")


def write_uniform_tracking(command: Command) -> str:
    match = UNIFORM_COMMAND.fullmatch(command.core_name)
    if not match:
        return ""
    has_program, is_matrix, size, suffix, is_array = match.groups()
    scalar, gl_type = UNIFORM_TYPES[suffix]
    names = [parameter.name for parameter in command.parameters]
    component_count = int(size[0]) * (int(size[-1]) if is_matrix else 1)
    gl_type += f"_MAT{size}" if is_matrix else f"_VEC{size}" * (size != "1")
    values = names[-1] if is_array else f"({scalar}[]){{{', '.join(names[-component_count:])}}}"
    uniform = (f"&(UniformCommand){{location, {'count' if is_array else 1}, "
               f"{'transpose ? GL_NONE : ' * bool(is_matrix)}{gl_type}, "
               f"{component_count} * sizeof({scalar}), {values}}}")
    return (f"track_program_uniform(context, program, {uniform})" if has_program else
            f"track_uniform(context, {uniform})")


def write_object_tracking(command: Command) -> str:
    """The object is given by its name, or as the one that is bound to `target`."""
    kind = classify_command(command).written_object
    names = [parameter.name for parameter in command.parameters]
    if kind and kind in names:
        return f"track_{kind}_write(context, GL_NONE, {kind}, class)"
    if kind and "target" in names and "texunit" not in names:
        return f"track_{kind}_write(context, target, 0, class)"
    return ""


def write_interception(command: Command, calls: dict[str, str]) -> list[str]:
    """`calls` has a call of each of the command's hooks, by stage."""
    if command.is_path_command:
        return []
    statements = [f'context->call = "{command.name}";']
    if "record" in calls:
        statements.append(f"if (context->uses_paths && {calls['record']}) return;")
    command_class = write_class(command, calls.get("classify", ""))
    statements.append(f"const CommandClass class = {command_class};")
    trackers = [call for call in (calls.get("track"), write_uniform_tracking(command),
                                  write_object_tracking(command)) if call]
    writes_buffer = classify_command(command).written_object == "buffer"
    guard = "should_track_buffer_write" if writes_buffer else "context_tracks_state"
    condition = f"if (!({guard}(context) && ({' || '.join(trackers)}))) "
    return [*statements, condition * bool(trackers) + "begin_command(context, class);"]


def write_name_claims(command: Command) -> list[str]:
    """Returns statements that move internal objects away from the names that the command uses."""
    claims = []
    for parameter in command.parameters:
        kind = SHARED_NAME_CLASSES.get(parameter.object_class)
        if not kind:
            continue
        if "*" not in parameter.declaration:
            claims.append(f"context_claim_name(context, {kind}, {parameter.name});")
        elif command.name.startswith("glDelete"):
            claims.append(f"for (GLsizei i = 0; {parameter.name} && i < {parameter.length}; i++) "
                          f"context_claim_name(context, {kind}, {parameter.name}[i]);")
    return claims
