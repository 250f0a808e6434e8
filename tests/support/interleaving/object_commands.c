/* Commands that bind, write and delete the objects that draws read. */
#include "tests/support/interleaving/commands.h"

static void bind_program(Scene *scene, const unsigned *bits)
{
    unsigned kind = bits[0] % (PROGRAM_SEPARABLE + 3);
    if (kind > PROGRAM_SEPARABLE && scene->profile == PROFILE_COMPATIBILITY) {
        glUseProgram(0); /* Mesa 22 does not unbind a pipeline while a program is in use */
        glBindProgramPipeline(bits[1] % 4 ? 0 : scene->pipeline);
    }
    glUseProgram(kind < PROGRAM_SEPARABLE ? scene->programs[kind] : 0);
}

static void use_textures(Scene *scene, const unsigned *bits)
{
    unsigned index = bits[1] % OBJECT_COUNT, unit = bits[2] % 2;
    switch (bits[0] % 6) {
    case 0: glActiveTexture(GL_TEXTURE0 + unit); break;
    case 1: glBindSampler(unit, bits[3] % 2 ? scene->samplers[index] : 0); break;
    case 2:
        glProgramUniform1i(scene->programs[PROGRAM_TEXTURED], SAMPLER_LOCATION, (GLint)unit);
        break;
    case 3: glUseProgram(scene->programs[PROGRAM_TEXTURED]); break;
    default:
        if (scene->has_direct_state_access && bits[3] % 2)
            glBindTextureUnit(unit, scene->textures[index]);
        else
            glBindTexture(GL_TEXTURE_2D, scene->textures[index]);
    }
}

static void write_texture(Scene *scene, const unsigned *bits)
{
    unsigned index = bits[1] % OBJECT_COUNT;
    GLint wrap = (GLint)PICK(bits[2], GL_REPEAT, GL_CLAMP_TO_EDGE);
    const GLuint texels[] = {bits[3] | 0xC0u << 24, bits[4] | 0xC0u << 24, bits[5] | 0xC0u << 24,
                             ~0u};
    switch (bits[0] % (scene->has_direct_state_access ? 7 : 6)) {
    case 0: glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, texels); break;
    case 1:
        glTexImage2D(GL_TEXTURE_2D, 0, (GLint)PICK(bits[2], GL_RGBA8, GL_RGB8), 2, 2, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, texels);
        break;
    case 2: glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap); break;
    case 3: glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, (float)wrap); break;
    case 4: glSamplerParameteri(scene->samplers[index], GL_TEXTURE_WRAP_S, wrap); break;
    case 5: glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 30, 30, 2, 2); break;
    default:
        glTextureSubImage2D(scene->textures[index], 0, 0, 1, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                            texels);
    }
}

static void use_uniform_buffers(Scene *scene, const unsigned *bits)
{
    GLuint buffer = scene->uniform_buffers[bits[1] % OBJECT_COUNT];
    GLintptr offset = bits[2] % 2 * UNIFORM_BUFFER_SIZE / 2;
    const float color[] = {pick_float(bits[3], 0, 1), pick_float(bits[4], 0, 1), 1, 1};
    switch (bits[0] % 7) {
    case 0: glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer); break;
    case 1: glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, offset, sizeof color); break;
    case 2: glBindBuffer(GL_UNIFORM_BUFFER, buffer); break;
    case 3: glBufferSubData(GL_UNIFORM_BUFFER, offset, sizeof color, color); break;
    case 4:
        glBindBuffer(GL_COPY_READ_BUFFER, buffer);
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_UNIFORM_BUFFER, 32, offset, sizeof color);
        break;
    default: glUseProgram(scene->programs[PROGRAM_BLOCK]);
    }
}

static void recreate_object(Scene *scene, const unsigned *bits)
{
    unsigned index = bits[1] % OBJECT_COUNT;
    ProgramKind kind = bits[1] % PROGRAM_SEPARABLE;
    if (scene->profile == PROFILE_COMPATIBILITY) /* the lists may contain the object's name */
        glDeleteLists(1, OBJECT_COUNT);
    switch (bits[0] % 6) {
    case 0:
        glDeleteTextures(1, &scene->textures[index]);
        create_scene_texture(scene, index);
        break;
    case 1:
        glDeleteSamplers(1, &scene->samplers[index]);
        create_scene_sampler(scene, index);
        break;
    case 2:
        glDeleteBuffers(1, &scene->uniform_buffers[index]);
        create_scene_uniform_buffer(scene, index);
        break;
    case 3:
        glDeleteVertexArrays(1, &scene->vertex_arrays[index]);
        glDeleteBuffers(1, &scene->vertex_buffers[index]);
        create_scene_vertex_array(scene, index);
        break;
    case 4:
        glDeleteProgram(scene->programs[kind]);
        create_scene_program(scene, kind);
        glUseProgram(scene->programs[kind]);
        break;
    default: initialize_scene_program(scene, kind);
    }
}

static void change_queries(Scene *scene, const unsigned *bits)
{
    if (scene->is_query_active || scene->is_conditional) {
        end_scene_queries(scene);
    } else if (bits[0] % 2 && scene->profile != PROFILE_ES) {
        glBeginConditionalRender(scene->conditions[bits[1] % 2], GL_QUERY_WAIT);
        scene->is_conditional = true;
    } else {
        glBeginQuery(get_query_target(scene), scene->query);
        scene->is_query_active = true;
    }
}

static void synchronize(Scene *scene, const unsigned *bits)
{
    (void)scene;
    switch (bits[0] % 4) {
    case 0: glFinish(); break;
    case 1: glDeleteSync(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)); break;
    case 2: glMemoryBarrier(GL_ALL_BARRIER_BITS); break;
    default: glFlush();
    }
}

const CommandType object_commands[] = {
    COMMAND(bind_program, 5, 0),
    COMMAND(use_textures, 6, 0),
    COMMAND(write_texture, 4, 0),
    COMMAND(use_uniform_buffers, 6, 0),
    COMMAND(recreate_object, 2, OUTSIDE_LISTS),
    COMMAND(change_queries, 2, OUTSIDE_LISTS),
    COMMAND(synchronize, 3, 0),
    {0},
};
