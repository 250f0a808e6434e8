"""Generates the code that compiles path commands and frequent state commands into display lists.

See src/context/list_table.h.
"""
import re

from command_classes import matches
from registry import Command

# The size in bytes of each array, by parameter name. The first expression whose arguments the
# command has applies. The functions are declared in src/api/display_list/arrays.h.
ARRAY_SIZES = {
    "charcodes": ["get_names_size({numGlyphs}, {type}, {charcodes})"],
    "coeffs": ["get_coefficients_size({genMode}, {components})",
               "get_coefficients_size({genMode}, count_color_format_components({colorFormat}))"],
    "commands": ["get_array_size({numCommands}, 1)"],
    "coords": ["get_coords_size({numCoords}, {coordType})"],
    "dashArray": ["get_array_size({dashCount}, sizeof(GLfloat))"],
    "fontName": ["get_font_name_size({fontTarget}, {fontName})"],
    "paths": ["get_names_size({numPaths}, {pathNameType}, {paths})",
              "get_array_size({numPaths}, sizeof(GLuint))"],
    "pathString": ["get_array_size({length}, 1)"],
    "transformValues": ["get_transforms_size({numPaths}, {transformType})",
                        "get_transforms_size(1, {transformType})"],
    "v": ["get_array_size({n} == MODULATION_TABLE_SIZE ? {n} : 0, sizeof(GLfloat))"],
    "value": ["sizeof *{value}"],
    "weights": ["get_array_size({numPaths}, sizeof(GLfloat))"],
}


# These are also stored as items if that needs no extra driver list, so that calling the list
# updates the state cache from their arguments. Each is a command that every driver compiles.
REPLAYED = (r"(En|Dis)able|Color[34](f|ub|d)v?|ColorMask|Blend(Func|Equation)(Separate)?|"
            r"Depth(Func|Mask)|Stencil(Func|Op|Mask)(Separate)?|Viewport|Scissor|TexEnv[if]|"
            r"TexParameter[if]|ActiveTexture|BindTexture|UseProgram|Uniform[1-4][fi]|Uniform4fv|"
            r"Rect[sifd]|MatrixMode|(Push|Pop)Matrix|LoadIdentity|(Load|Mult)Matrix[fd]|"
            r"(Rotate|Scale|Translate)[fd]|Ortho|"
            r"Matrix(Load|Mult|Push|Pop|Rotate|Scale|Translate|Ortho).*")


def is_replayed(command: Command) -> bool:
    return matches(command, REPLAYED)


def is_compiled(command: Command) -> bool:
    """Queries and deletions execute immediately, and the driver compiles the matrix commands."""
    return (command.is_path_command and command.result == "void"
            and not re.match("gl(Get|Delete|Matrix)", command.name))


def _count_state_values(command: Command) -> str:
    if shape := re.search(r"(\d)x(\d)", command.name):
        return f"{shape[1]} * {shape[2]}"
    return "16" if "Matrix" in command.name else command.parameters[-1].length


def _write_array_size(command: Command, array: str) -> str:
    if is_replayed(command):
        count = _count_state_values(command)
        return (f"get_array_size(count, 4 * sizeof *{array})" if "count" in count else
                f"{count} * sizeof *{array}")
    names = {p.name: p.name for p in command.parameters}
    return next(size.format(**names) for size in ARRAY_SIZES[array]
                if names.keys() >= set(re.findall(r"{(\w+)}", size)))


def write_saved_type(command: Command) -> str:
    """The first member keeps every array's offset above 0, which terminates ListCommand.arrays."""
    members = " ".join(f"{p.declaration};" for p in command.parameters)
    return f"typedef struct {{ char first_member; {members} }} Saved_{command.name};\n"


def write_action(command: Command, prefix: str, statement: str) -> str:
    """Returns a ListAction that runs `statement` on the saved arguments."""
    unpacked = " ".join(f"{p.declaration} = saved->{p.name};" for p in command.parameters)
    return (f"static void {prefix}_{command.name}(Context *context, const void *arguments)\n{{\n"
            f"    const Saved_{command.name} *saved = arguments;\n"
            f"    (void)context, (void)saved; {unpacked}\n    {statement}\n}}\n")


def write_compilation(command: Command, forward: str = "NULL") -> str:
    saved = f"Saved_{command.name}"
    values = ", ".join(["0", *(p.name for p in command.parameters)])
    arrays = ", ".join(f"{{offsetof({saved}, {p.name}), {_write_array_size(command, p.name)}}}"
                       for p in command.parameters if "*" in p.declaration)
    return (f"list_compile(context, &(ListCommand){{.action = replay_{command.name}, "
            f".arguments = &({saved}){{{values}}}, .size = sizeof({saved}), "
            f".arrays = {{{arrays or '{0}'}}}, .forward = {forward}}});")


def write_compile_or_execute(command: Command, statement: str) -> str:
    return ("lists_start_splitting(context); if (context->open_list.name) "
            f"{write_compilation(command)} else {statement}")
