#include "program/registry.h"

#include "gl/state_guard.h"
#include "program/predefined_macros.h"

#include <stdio.h>

LinkedProgram *program_registry_find(ProgramRegistry *programs, GLuint name)
{
    LinkedProgram **recent = &programs->recent[name % RECENT_PROGRAM_COUNT];
    if (!*recent || (*recent)->name != name)
        HASH_FIND(hh, programs->by_name, &name, sizeof name, *recent);
    return *recent;
}

bool program_registry_contains(ProgramRegistry *programs, GLuint name, const LinkedProgram *program,
                               uint64_t revision)
{
    return program_registry_find(programs, name) == program && program->revision <= revision;
}

static void free_program(LinkedProgram *program)
{
    shader_sources_free(&program->source);
    for (CoverProgramVariant variant = 0; variant < COVER_VARIANT_COUNT; variant++)
        uniform_mirror_free(&program->cover_programs[variant].mirror);
    fragment_stage_free(&program->stage);
    uniform_cache_free(&program->uniforms);
    shader_model_free(&program->model);
    free(program->generators);
    free(program);
}

void program_registry_remove(ProgramRegistry *programs, const Device *device, GLuint name)
{
    LinkedProgram *program = program_registry_find(programs, name);
    if (!program)
        return;
    for (CoverProgramVariant variant = 0; variant < COVER_VARIANT_COUNT; variant++)
        object_delete(device, GL_PROGRAM, program->cover_programs[variant].name);
    programs->revision++;
    programs->recent[name % RECENT_PROGRAM_COUNT] = NULL;
    HASH_DEL(programs->by_name, program);
    free_program(program);
}

bool program_registry_add(ProgramRegistry *programs, const Device *device, GLuint name,
                          ShaderSources source)
{
    program_registry_remove(programs, device, name);
    LinkedProgram *program = malloc(sizeof *program);
    if (program) {
        *program = (LinkedProgram){.name = name, .source = source, .revision = programs->revision};
        HASH_ADD(hh, programs->by_name, name, sizeof name, program);
        if (hash_was_added(program))
            return true;
    }
    shader_sources_free(&source);
    free(program);
    return false;
}

void program_registry_free(ProgramRegistry *programs)
{
    hash_dispose(programs->by_name, free_program);
    LinkedProgram **internal = &programs->fixed_function[0][0][0];
    for (size_t i = 0; i < sizeof programs->fixed_function / sizeof(LinkedProgram *); i++)
        if (internal[i])
            free_program(internal[i]);
}

static char *write_fixed_function_source(FixedFunctionKey key)
{
    static const char *const samplers[] = {"sampler1D", "sampler2D", "sampler2DRect"};
    static const char *const functions[] = {"primary", "(primary * texel)", "texel"};
    char *text;
    int length =
        key.color == TEXEL_IGNORED && key.alpha == TEXEL_IGNORED
            ? asprintf(&text, "#version 330 compatibility\nin vec4 color;\n"
                              "void main() { gl_FragColor = clamp(color, 0.0, 1.0); }\n")
            : asprintf(
                  &text,
                  "#version 330 compatibility\nin vec4 color;\nin vec4 texcoord;\n"
                  "uniform %s image;\nvoid main() {\n"
                  "vec4 primary = clamp(color, 0.0, 1.0), texel = textureProj(image, texcoord);\n"
                  "gl_FragColor = clamp(vec4(%s.rgb, %s.a), 0.0, 1.0);\n}\n",
                  samplers[key.kind], functions[key.color], functions[key.alpha]);
    return length < 0 ? NULL : text;
}

LinkedProgram *program_registry_get_fixed_function(ProgramRegistry *programs, FixedFunctionKey key)
{
    LinkedProgram **program = &programs->fixed_function[key.kind][key.color][key.alpha];
    if (*program)
        return *program;
    char *text = write_fixed_function_source(key);
    *program = text ? malloc(sizeof **program) : NULL;
    if (*program)
        **program = (LinkedProgram){.source.text = {text, strlen(text) + 1, strlen(text) + 1},
                                    .is_known_linked = true};
    else
        free(text);
    return *program;
}

bool linked_program_is_linked(LinkedProgram *program, const Driver *driver)
{
    if (!program->is_known_linked || program->source.is_inferred)
        program->is_known_linked =
            driver_get_program_integer(driver, program->name, GL_LINK_STATUS);
    return program->is_known_linked;
}

bool linked_program_read(LinkedProgram *program, const Driver *driver)
{
    if (program->generators)
        return true;
    char *predefined = list_predefined_macros(driver);
    if (predefined && fragment_stage_read(&program->stage, program->source.text.items,
                                          program->source.text.count, predefined))
        program->generators = calloc(program->stage.inputs.count + 1, sizeof(Generator));
    if (!program->generators)
        fragment_stage_free(&program->stage);
    free(predefined);
    return program->generators;
}

bool linked_program_prepare(LinkedProgram *program, ProgramRegistry *programs, const Driver *driver)
{
    if (program->uniforms.program != program->name)
        programs->caches_uniforms = true;
    if (!linked_program_read(program, driver) ||
        !uniform_cache_build(&program->uniforms, driver, program->name))
        return false;
    uniform_cache_set_epoch(&program->uniforms,
                            atomic_load_explicit(&programs->uniform_epoch, memory_order_relaxed));
    return true;
}

Status linked_program_build(LinkedProgram *program, const Device *device,
                            CoverProgramVariant variant)
{
    CoverProgram *cover_program = &program->cover_programs[variant];
    if (cover_program->name)
        return STATUS_OK;
    if (program->is_variant_unavailable[variant] ||
        program->stage.generated_count > MAX_GENERATED_INPUTS)
        return STATUS_UNSUPPORTED;

    StateGuard guard;
    guard_begin(&guard, device->driver);
    Status status =
        cover_program_build(cover_program, device, program->name ? &program->uniforms : NULL,
                            &program->source, &program->stage, variant);
    guard_end(&guard);
    program->is_variant_unavailable[variant] = status == STATUS_UNSUPPORTED;
    return status;
}
