"""Generates the mixed-sample wrappers for the commands that use framebuffers.

The functions named here are declared in src/api/mixed/mixed.h.
"""
from collections.abc import Callable

from command_classes import DRAWS, matches
from registry import Command

Wrapper = Callable[[Command, str], str]

COPIES = r"Copy(Pixels|(Multi)?Tex(ture)?(Sub)?Image[123]D|Color(Sub)?Table|Convolution).*"

# The commands other than draws that a display list may contain and still be called once per pass.
REPEATABLE = (r"(Vertex|Normal|(Secondary)?Color|(Multi)?TexCoord|EvalCoord|EvalPoint)P?[1-4].*|"
              r"VertexAttrib[ILP]?[1-4].*|FogCoord.*|EdgeFlag.*|Material.*|ShadeModel|ArrayElement|"
              r".*Pointer|(En|Dis)ableClientState|End|NewList")


def _get_parameter_names(command: Command) -> list[str]:
    return [parameter.name for parameter in command.parameters]


def _write_image_argument(command: Command) -> str:
    names = _get_parameter_names(command)
    name = next((name for name in ("renderbuffer", "texture") if name in names), "0")
    target = ("GL_RENDERBUFFER" if name == "renderbuffer" else "target" if "target" in names else
              "GL_TEXTURE_2D_MULTISAMPLE" + "_ARRAY" * ("depth" in names))
    return f"(ImageArgument){{{target}, {name}}}"


def _wrap_storage(command: Command, call: str) -> str:
    names = _get_parameter_names(command)
    samples = "" if "samples" in names else "GLsizei samples = 0; "
    layers = "depth" if "depth" in names else "1"
    return (f'{samples}StorageCall storage = {{.call = "{command.name}", '
            f".image = {_write_image_argument(command)}, .shape = {{.format = internalformat, "
            f".samples = samples, .width = width, .height = height, .layers = {layers}}}}}; "
            f"storage_begin(context, &storage, &samples, &width, &height); {call} "
            "storage_end(context, &storage);")


def _wrap_storage_query(command: Command, call: str) -> str:
    level = "level == 0 && " * ("level" in _get_parameter_names(command))
    return (f"{call} GLint value; if (params && {level}"
            f"query_placeholder(context, {_write_image_argument(command)}, pname, &value)) "
            "*params = (__typeof__(*params))value;")


def _wrap_attachment(command: Command, call: str) -> str:
    selector = ".framebuffer = framebuffer" if "Named" in command.name else ".target = target"
    layer = "layer" if "Layer" in command.name else "0"
    return (f'AttachmentCall attach = {{.call = "{command.name}", {selector}, '
            f".point = attachment, .layer = {layer}}}; "
            f"attachment_begin(context, &attach); {call} attachment_end(context, &attach);")


def _wrap_status_check(command: Command, call: str) -> str:
    framebuffer = ("find_mixed_framebuffer(context, framebuffer)" if "Named" in command.name else
                   "find_bound_mixed_framebuffer(context, target)")
    return f"{call} result = compute_framebuffer_status(context, {framebuffer}, result);"


def _get_draw_kind(command: Command) -> str:
    return {"glDrawPixels": "get_pixel_draw_kind(format)",
            "glCopyPixels": "get_pixel_draw_kind(type)",
            "glBitmap": "DRAW_PIXELS"}.get(command.name, "DRAW_ARRAYS")


def _wrap_draw(command: Command, call: str) -> str:
    return f'FOR_EACH_PASS(context, "{command.name}", {_get_draw_kind(command)}) {call}'


def _wrap_read(command: Command, call: str) -> str:
    is_never_compiled = str("Read" in command.name).lower()
    return ("FramebufferRead read; "
            f"begin_framebuffer_read(context, &read, {is_never_compiled}); {call} "
            "end_framebuffer_read(context, &read);")


def _wrap_named_blit(command: Command, call: str) -> str:
    names = _get_parameter_names(command)
    return (f"StateGuard binding; if (bind_if_mixed(context, &binding, {', '.join(names[:2])})) "
            f"{{ exec_glBlitFramebuffer(context, {', '.join(names[2:])}); guard_end(&binding); }} "
            f"else {call}")


# Every row that matches applies, the first innermost.
WRAPPERS: list[tuple[str, Wrapper]] = [
    (r"(Named)?RenderbufferStorage.*|Tex(ture)?(Image|Storage)[23]DMultisample(EXT)?",
     _wrap_storage),
    (r"Get(Named)?RenderbufferParameteriv(EXT)?|GetTex(ture)?LevelParameter[if]v(EXT)?",
     _wrap_storage_query),
    (r"(Named)?Framebuffer(Renderbuffer|Texture).*", _wrap_attachment),
    (r"Check(Named)?FramebufferStatus(EXT)?", _wrap_status_check),
    (rf"{DRAWS}|(Draw|Copy)Pixels", _wrap_draw),
    (rf"Readn?Pixels|{COPIES}", _wrap_read),
    (r"BlitNamedFramebuffer", _wrap_named_blit),
]


def is_repeatable(command: Command) -> bool:
    return matches(command, rf"{REPEATABLE}|{DRAWS}|(Draw|Copy)Pixels|Begin|{COPIES}")


def wrap_for_mixed_samples(command: Command, call: str) -> str:
    for pattern, wrapper in WRAPPERS:
        if matches(command, pattern):
            call = wrapper(command, call)
    return call


def isolate_in_driver_list(command: Command, statements: list[str]) -> list[str]:
    """Records the command's framebuffer use in an open list. See src/api/mixed/lists.c."""
    uses = [*[f"get_draw_effect({_get_draw_kind(command)})"]
            * matches(command, f"{DRAWS}|(Draw|Copy)Pixels|Begin"),
            *["EFFECT_READ"] * matches(command, COPIES)]
    if uses:
        return [f"before_framebuffer_use(context, {' | '.join(uses)});", *statements,
                "after_framebuffer_use(context);" * (command.name != "glBegin")]
    if command.name == "glEnd":
        return [*statements, "after_framebuffer_use(context);"]
    return statements
