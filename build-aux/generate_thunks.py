"""Writes a thunk for every GL command, and the prototypes of the hooks that the thunks call.

usage: generate_thunks.py GL_XML OUTPUT_DIRECTORY API_SOURCE...

A hook is a function in an API source whose name is one of these, and whose parameters are the
context and then the command's own. It also applies to the command's aliases. In call order:

    record_glFoo    returns true if it has added the command to the draw list; nothing else runs
    classify_glFoo  returns the CommandClass, where that depends on the arguments
    track_glFoo     returns true if it has updated the state cache, so that the class is not needed
    before_glFoo    runs before the driver's glFoo
    exec_glFoo      runs instead of it
    after_glFoo     runs after it, and also receives its result, if it has one

The commands of the emulated extensions run with the share group locked.
"""
import pathlib
import re
import sys

from interception import write_interception, write_name_claims
from list_commands import (write_compile_or_execute, is_compiled, is_replayed, write_action,
                           write_compilation, write_saved_type)
from mixed_calls import isolate_in_driver_list, wrap_for_mixed_samples
from registry import Command, read_commands

# The result type of each stage's hooks. That of exec is the command's.
STAGES = {"record": "bool", "classify": "CommandClass", "track": "bool", "before": "void",
          "exec": "", "after": "void"}
HOOK_DEFINITION = re.compile(rf"^\w[\w *]*?\b((?:{'|'.join(STAGES)})_gl\w+)\(", re.MULTILINE)

THUNKS_HEAD = """\
#include "hooks.h"
#include "api/display_list/arrays.h"
#include "api/display_list/compiler.h"
#include "api/intercept/track.h"
#include "api/mixed/mixed.h"
#include "api/path/generation.h"
#include "dispatch/thunks.h"
"""


def write_prototypes(command: Command, hooks: set[str]) -> list[str]:
    parameters = ", ".join(["Context *context", *(p.declaration for p in command.parameters)])
    result = "" if command.result == "void" else f", {command.result} result"
    return [f"{result_type or command.result} {hook}({parameters}{result * (stage == 'after')});"
            for stage, result_type in STAGES.items()
            if (hook := f"{stage}_{command.name}") in hooks]


def wrap_with_context_lock(command: Command, statement: str) -> str:
    return (f'if (context_enter(context, "{command.name}")) '
            f"{{ {statement} context_end_command(context); }}")


def write_emulated_body(command: Command, hooks: set[str], forward: str) -> list[str]:
    """Returns the statements for an emulated context. They store the return value in `result`."""
    arguments = ", ".join(["context", *(p.name for p in command.parameters)])
    result = "" if command.result == "void" else ", result"
    calls = {stage: f"{hook}({arguments}{result * (stage == 'after')})" for stage in STAGES
             for name in (command.core_name, command.name) if (hook := f"{stage}_{name}") in hooks}
    before, call, after = (calls[stage] + ";" if stage in calls else ""
                           for stage in ("before", "exec", "after"))
    call = ("" if command.result == "void" else "result = ") + (call or forward)
    if command.is_path_command and "exec" in calls:
        call = wrap_with_context_lock(command, call)
        if is_compiled(command):
            call = write_compile_or_execute(command, call)
    statements = [*write_interception(command, calls), *write_name_claims(command), before,
                  wrap_for_mixed_samples(command, call), after]
    return [statement for statement in isolate_in_driver_list(command, statements) if statement]


def write_thunk(index: int, command: Command, hooks: set[str]) -> str:
    parameters = ", ".join(p.declaration for p in command.parameters) or "void"
    arguments = ", ".join(p.name for p in command.parameters)
    forward = f"(({command.result} (*)({parameters}))dispatch_thread.driver[{index}])({arguments});"
    body = write_emulated_body(command, hooks, forward)
    head = f"static {command.result} thunk_{command.name}({parameters})"
    actions = ""
    if is_replayed(command):
        thunk_call = f"thunk_{command.name}({arguments});"
        forward_call = thunk_call if command.is_path_command else forward
        actions = (f"{head};\n" + write_saved_type(command)
                   + write_action(command, "replay", thunk_call)
                   + write_action(command, "forward", forward_call))
        body = [f"if (list_accepts_state_item(context)) "
                f"{{ {write_compilation(command, f'forward_{command.name}')} return; }}", *body]
    elif is_compiled(command) and (hook := f"exec_{command.name}") in hooks:
        actions = write_saved_type(command) + write_action(
            command, "replay", wrap_with_context_lock(command, f"{hook}(context, {arguments});"))

    if command.result == "void":
        body = [f"if (!context) {{ {forward} return; }}", *body]
    else:
        body = [f"if (!context) return {forward}", f"{command.result} result = 0;", *body,
                "return result;"]
    body = ["Context *context = dispatch_thread.context;", *body]
    lines = "".join(f"    {line}\n" for line in body)
    return f"{actions}{head}\n{{\n{lines}}}\n"


def write_thunk_table(commands: list[Command], hooks: set[str]) -> str:
    rows = "".join(f'    {{"{c.name}", (Proc)thunk_{c.name}, '
                   f'{str(c.is_path_command and f"exec_{c.name}" in hooks).lower()}}},\n'
                   for c in commands)
    return f"const Thunk thunks[] = {{\n{rows}}};\nconst size_t thunk_count = {len(commands)};\n"


def write_if_changed(file: pathlib.Path, text: str) -> None:
    if not file.exists() or file.read_text() != text:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)


def main(registry_file: str, directory: str, *sources: str) -> None:
    commands = read_commands(registry_file)
    hooks = {hook for source in sources
             for hook in HOOK_DEFINITION.findall(pathlib.Path(source).read_text())}
    declarations = [line for command in commands for line in write_prototypes(command, hooks)]
    write_if_changed(pathlib.Path(directory, "hooks.h"),
                     "\n".join(["#pragma once", '#include "context/context.h"', *declarations, ""]))
    thunks = [write_thunk(index, command, hooks) for index, command in enumerate(commands)]
    write_if_changed(pathlib.Path(directory, "thunks.c"),
                     "\n".join([THUNKS_HEAD, *thunks, write_thunk_table(commands, hooks)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
