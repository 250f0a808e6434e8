#include "mixed/clip_mask.h"

#include "backend/tile_buffers.h"
#include "gl/program_cache.h"
#include "gl/vertex_arrays.h"
#include "mixed/reduction.h"
#include "shaders.h"

enum { SLICES_PER_CHANNEL = 4 };
enum { COLOR };

/* Multiples of 1/15 are exact in 8 bits, and far enough apart to survive rounding in blending. */
static void draw_slice_bit(const Program *program, const GladGLContext *gl, int slice)
{
    GLfloat color[4] = {0};
    color[slice / SLICES_PER_CHANNEL] = (float)(1 << slice % SLICES_PER_CHANNEL) / 15;
    gl->Uniform4fv(program->uniforms[COLOR], 1, color);
    gl->DrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static bool test_slices(StateGuard *guard, ClipMask *mask, const Device *device,
                        const SampleSlices *slices, StencilTest test, PixelBox box)
{
    static const ProgramSource source = {.name = "solid.frag",
                                         .vertex = shader_viewport_vert,
                                         .fragment = shader_solid_frag,
                                         .uniforms = {"solid"}};
    const GladGLContext *gl = device->gl;
    override_with_new_framebuffer(guard, GL_DRAW_FRAMEBUFFER);
    scratch_attach(&mask->texture, device->driver, 0);
    gl->DrawBuffers(1, &(GLenum){GL_COLOR_ATTACHMENT0});
    slices_attach(slices, GL_DRAW_FRAMEBUFFER, 0);

    override_to_fill_box(guard, box);
    override_scissor(guard, box.left, box.bottom, box.right - box.left, box.top - box.bottom);
    override_stencil_test(guard, test, 0, GL_KEEP, GL_KEEP);
    override_for_scratch(guard, ALL_CHANNELS);
    override_blend(guard, make_additive_blend(GL_ONE, GL_ONE, GL_ONE, GL_ONE));
    const Program *program = program_cache_use(device, &source, (ProgramFeatures){0});
    if (!program || gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE ||
        !bind_bare_vertex_array(device, &mask->vertex_array))
        return false;

    gl->ClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    for (int slice = 0; slice < slices->count; slice++) {
        slices_attach(slices, GL_DRAW_FRAMEBUFFER, slice);
        draw_slice_bit(program, gl, slice);
    }
    return true;
}

bool override_with_clip_mask(StateGuard *guard, ClipMask *mask, const Device *device,
                             const SampleSlices *slices, StencilTest test, TileBox tiles,
                             PixelBox area)
{
    area = pixel_box_intersect(area, slices_get_box(slices));
    PixelBox box = pixel_box_intersect(tile_box_to_pixels(tiles), area);
    if (pixel_box_is_empty(box))
        return true;
    if (!slices_prepare(slices) || !scratch_reserve(&mask->texture, device, GL_RGBA8, 1, area))
        return false;

    StateGuard test_guard;
    guard_begin(&test_guard, device->driver);
    bool ok = test_slices(&test_guard, mask, device, slices, test, box);
    guard_end(&test_guard);

    save_texture_bindings(guard, GL_TEXTURE_2D, get_clip_mask_unit(device->driver), 1);
    device->gl->BindTexture(GL_TEXTURE_2D, mask->texture.name);
    return ok;
}
