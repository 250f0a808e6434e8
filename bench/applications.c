#include "bench/applications.h"

#include "bench/garden.h"
#include "examples/support/program.h"

#include <math.h>

enum {
    CLIP_BIT = 0x80,
    WINDING_BITS = 0x7F,
    GROUP_SIZE = 25, /* shapes per clip path */
    GROUP_COUNT = FLOWERS / GROUP_SIZE,
    RAMP_COUNT = 8,
    RAMP_WIDTH = 256,
    /* An interval of n selects every nth shape. */
    STROKE_INTERVAL = 3,
    GRADIENT_INTERVAL = 5,
    RECTANGLE_COVER_INTERVAL = 6,
    SPRITE_INTERVAL = 12,
    LINE_INTERVAL = 4,
};

typedef struct {
    float left, bottom, right, top;
} Bounds;

static GLuint first_shape, first_clip;
static Bounds shape_bounds[FLOWERS], clip_bounds[GROUP_COUNT];
static const float (*colors)[4];

/* Scene */

static Bounds query_bounds(GLuint path)
{
    float box[4];
    glGetPathParameterfvNV(path, GL_PATH_OBJECT_BOUNDING_BOX_NV, box);
    return (Bounds){box[0], box[1], box[2], box[3]};
}

static void load_shapes(void)
{
    first_shape = paths_of(the_garden()->flowers, FLOWERS);
    colors = the_garden()->colors;
    for (GLuint i = 0; i < FLOWERS; i++) {
        shape_bounds[i] = query_bounds(first_shape + i);
        glPathParameterfNV(first_shape + i, GL_PATH_STROKE_WIDTH_NV, 1.5f);
    }
}

/* The clip paths differ in position and size, so each group has a different scissor box. */
static void load_shapes_and_clips(void)
{
    load_shapes();
    GLuint first_source = paths_of(the_garden()->clips, CLIPS);
    first_clip = glGenPathsNV(GROUP_COUNT);
    for (GLuint i = 0; i < GROUP_COUNT; i++) {
        float offset[] = {220 * cosf((float)i), 220 * sinf((float)i)};
        glTransformPathNV(first_clip + i, first_source + i % CLIPS, GL_TRANSLATE_2D_NV, offset);
        clip_bounds[i] = query_bounds(first_clip + i);
    }
    glDeletePathsNV(first_source, CLIPS);
}

static float get_rotation_radians(int frame)
{
    return degrees_turned(frame) * (float)M_PI / 180;
}

/* Sets the scissor box to enclose `bounds` under the rotation of `frame`, with a 2-pixel margin. */
static void set_scissor_box(Bounds bounds, int frame)
{
    const float center = SCENE_SIZE / 2.0f;
    float cosine = cosf(get_rotation_radians(frame)), sine = sinf(get_rotation_radians(frame));
    float x = (bounds.left + bounds.right) / 2 - center;
    float y = (bounds.bottom + bounds.top) / 2 - center;
    float width = bounds.right - bounds.left, height = bounds.top - bounds.bottom;
    float box_width = width * fabsf(cosine) + height * fabsf(sine) + 4;
    float box_height = width * fabsf(sine) + height * fabsf(cosine) + 4;
    glScissor((GLint)(center + x * cosine - y * sine - box_width / 2),
              (GLint)(center + x * sine + y * cosine - box_height / 2), (GLsizei)box_width,
              (GLsizei)box_height);
}

static void set_color_writes(GLboolean enabled)
{
    glColorMask(enabled, enabled, enabled, enabled);
}

static void fill_shape(GLuint index)
{
    glStencilThenCoverFillPathNV(first_shape + index, GL_COUNT_UP_NV, WINDING_BITS,
                                 GL_BOUNDING_BOX_NV);
}

/* Creates a texture of `target` whose texels are `width` by `height` premultiplied colors. */
static GLuint create_texture(GLenum target, GLsizei width, GLsizei height, const void *texels)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    if (target == GL_TEXTURE_1D)
        glTexImage1D(target, 0, GL_RGBA8, width, 0, GL_RGBA, GL_FLOAT, texels);
    else
        glTexImage2D(target, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_FLOAT, texels);
    glGenerateMipmap(target);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    return texture;
}

/* SVG viewer: no state is assumed to persist from one path to the next. */

static GLuint ramp_textures[RAMP_COUNT];

static void load_ramps(void)
{
    load_shapes();
    for (int ramp = 0; ramp < RAMP_COUNT; ramp++) {
        float texels[RAMP_WIDTH][4];
        const float *start = colors[ramp], *end = colors[ramp + RAMP_COUNT];
        for (int i = 0; i < RAMP_WIDTH; i++)
            for (int channel = 0; channel < 4; channel++)
                texels[i][channel] =
                    start[channel] + (end[channel] - start[channel]) * (float)i / (RAMP_WIDTH - 1);
        ramp_textures[ramp] = create_texture(GL_TEXTURE_1D, RAMP_WIDTH, 1, texels);
    }
}

static void load_without_stencil_clears(void)
{
    load_shapes();
    set_frame_clear_mask(GL_COLOR_BUFFER_BIT);
}

/* `clip_bit` is the stencil bit that a sample must have set, or 0 for no clipping. */
static void begin_stencil_step(GLuint clip_bit)
{
    set_color_writes(GL_FALSE);
    glDepthMask(GL_FALSE);
    glPathStencilFuncNV(clip_bit ? GL_EQUAL : GL_ALWAYS, (GLint)clip_bit, clip_bit);
}

static void begin_cover_step(GLenum function, GLint reference, GLuint mask, bool is_opaque)
{
    set_color_writes(GL_TRUE);
    glDepthMask(GL_TRUE);
    if (is_opaque) {
        glDisable(GL_BLEND);
    } else {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(function, reference, mask);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    glStencilMask(mask);
}

static void set_solid_paint(const float color[4])
{
    glPathTexGenNV(GL_TEXTURE0, GL_NONE, 0, NULL);
    glColor4fv(color);
}

static void set_ramp_paint(GLuint index)
{
    Bounds bounds = shape_bounds[index];
    float scale = 1 / (bounds.right - bounds.left);
    glBindTexture(GL_TEXTURE_1D, ramp_textures[index % RAMP_COUNT]);
    glEnable(GL_TEXTURE_1D);
    glPathTexGenNV(GL_TEXTURE0, GL_OBJECT_LINEAR, 1, (float[]){scale, 0, -bounds.left * scale});
    glColor4f(1, 1, 1, 1);
}

static void draw_viewer_shape(GLuint index, GLuint clip_bit, bool has_ramp)
{
    GLuint path = first_shape + index;
    GLuint winding_mask = 0xFF & ~clip_bit;
    begin_stencil_step(clip_bit);
    glStencilFillPathNV(path, GL_COUNT_UP_NV, winding_mask);
    begin_cover_step(GL_NOTEQUAL, 0, winding_mask, colors[index][3] == 1 && !has_ramp);
    if (has_ramp)
        set_ramp_paint(index);
    else
        set_solid_paint(colors[index]);
    glCoverFillPathNV(path, GL_CONVEX_HULL_NV);
    if (has_ramp)
        glDisable(GL_TEXTURE_1D);

    if (index % STROKE_INTERVAL == 0) {
        begin_stencil_step(clip_bit);
        glStencilStrokePathNV(path, 1, 1);
        begin_cover_step(GL_EQUAL, 1, 1, true);
        set_solid_paint((float[]){0, 0, 0, 1});
        glCoverStrokePathNV(path, GL_CONVEX_HULL_NV);
    }
}

/* Restores the stencil write mask, which also applies to the next frame's glClear. */
static void end_viewer_frame(void)
{
    glStencilMask(0xFF);
}

static void draw_viewer(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < FLOWERS; i++)
        draw_viewer_shape(i, 0, false);
    end_viewer_frame();
}

static void draw_viewer_with_ramps(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < FLOWERS; i++)
        draw_viewer_shape(i, 0, i % GRADIENT_INTERVAL == 0);
    end_viewer_frame();
}

static void erase_clip_with_quad(Bounds bounds)
{
    set_color_writes(GL_FALSE);
    glStencilMask(0xFF);
    glStencilFunc(GL_ALWAYS, 0, 0);
    glStencilOp(GL_ZERO, GL_ZERO, GL_ZERO);
    glBegin(GL_QUADS);
    glVertex2f(bounds.left - 1, bounds.bottom - 1);
    glVertex2f(bounds.right + 1, bounds.bottom - 1);
    glVertex2f(bounds.right + 1, bounds.top + 1);
    glVertex2f(bounds.left - 1, bounds.top + 1);
    glEnd();
    set_color_writes(GL_TRUE);
}

static void draw_viewer_with_clips(int frame)
{
    for (GLuint group = 0; group < GROUP_COUNT; group++) {
        glEnable(GL_SCISSOR_TEST);
        set_scissor_box(clip_bounds[group], frame);
        begin_stencil_step(0);
        glStencilFillPathNV(first_clip + group, GL_INVERT, CLIP_BIT);
        for (GLuint i = group * GROUP_SIZE; i < (group + 1) * GROUP_SIZE; i++)
            draw_viewer_shape(i, CLIP_BIT, false);
        glDisable(GL_SCISSOR_TEST);
        erase_clip_with_quad(clip_bounds[group]);
    }
}

/* Other applications in the compatibility profile */

/* The stencil step is not clipped, so the cover also resets the samples that fail its test. */
static void draw_with_cover_clips(int frame)
{
    (void)frame;
    for (GLuint group = 0; group < GROUP_COUNT; group++) {
        glStencilMask(0xFF);
        glStencilFillPathNV(first_clip + group, GL_INVERT, CLIP_BIT);
        glStencilMask(WINDING_BITS);
        glStencilFunc(GL_LESS, CLIP_BIT, 0xFF);
        glStencilOp(GL_ZERO, GL_ZERO, GL_ZERO);
        for (GLuint i = group * GROUP_SIZE; i < (group + 1) * GROUP_SIZE; i++) {
            glColor4fv(colors[i]);
            fill_shape(i);
        }
        glStencilMask(0xFF);
        glStencilFunc(GL_ALWAYS, 0, 0xFF);
        set_color_writes(GL_FALSE);
        glCoverFillPathNV(first_clip + group, GL_BOUNDING_BOX_NV);
        set_color_writes(GL_TRUE);
    }
}

static void load_scene_graph(void)
{
    load_shapes();
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_BLEND);
}

/* Each node saves the state, sets its own transform and paint, and restores the state. */
static void draw_scene_graph(int frame)
{
    for (GLuint i = 0; i < FLOWERS; i++) {
        glPushAttrib(GL_COLOR_BUFFER_BIT | GL_CURRENT_BIT | GL_ENABLE_BIT | GL_STENCIL_BUFFER_BIT);
        glPushMatrix();
        glTranslatef(4 * sinf((float)frame + (float)i), 0, 0);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_NOTEQUAL, 0, WINDING_BITS);
        if (colors[i][3] < 1)
            glEnable(GL_BLEND);
        glColor4fv(colors[i]);
        fill_shape(i);
        glPopMatrix();
        glPopAttrib();
    }
}

static void load_tilted_plane(void)
{
    load_shapes();
    set_frame_clear_mask(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glMatrixLoadIdentityEXT(GL_PROJECTION);
    glMatrixFrustumEXT(GL_PROJECTION, -200, 200, -200, 200, 500, 3000);
    glMatrixTranslatefEXT(GL_PROJECTION, 0, 0, -1300);
    glMatrixRotatefEXT(GL_PROJECTION, -40, 1, 0, 0);
    glMatrixTranslatefEXT(GL_PROJECTION, -SCENE_SIZE / 2.0f, -SCENE_SIZE / 2.0f, 0);
    glEnable(GL_DEPTH_TEST);
    /* The offset prevents z-fighting between the coplanar paths. */
    glPathStencilDepthOffsetNV(-0.5f, -8);
    glPathCoverDepthFuncNV(GL_ALWAYS);
}

/* A triangle intersects the plane and occludes some of the paths. */
static void draw_tilted_plane(int frame)
{
    (void)frame;
    glDisable(GL_STENCIL_TEST);
    glColor3f(0.6f, 0.6f, 0.6f);
    glBegin(GL_TRIANGLES);
    glVertex3f(200, 300, -100);
    glVertex3f(800, 300, -100);
    glVertex3f(500, 600, 300);
    glEnd();
    glEnable(GL_STENCIL_TEST);
    for (GLuint i = 0; i < FLOWERS; i++) {
        glColor4fv(colors[i]);
        fill_shape(i);
    }
}

/* Lines cannot join a batch of paths, so this measures the fixed cost of a flush. */
static void draw_with_lines(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < FLOWERS; i++) {
        glColor4fv(colors[i]);
        fill_shape(i);
        if (i % LINE_INTERVAL == 0) {
            glDisable(GL_STENCIL_TEST);
            glColor3f(0, 0, 0);
            glBegin(GL_LINES);
            glVertex2f(shape_bounds[i].left, shape_bounds[i].bottom);
            glVertex2f(shape_bounds[i].right, shape_bounds[i].top);
            glEnd();
            glEnable(GL_STENCIL_TEST);
        }
    }
}

/* Core profile */

typedef struct {
    GLuint name;
    GLint color_location, bounds_location, rotation_location;
} RectangleProgram;

static GLuint solid_program, gradient_program;
static GLint solid_color_location, stop_colors_location, gradient_offset_location;
static RectangleProgram sprite_program, cover_program;

static void load_path_programs(void)
{
    solid_program = fragment_program("#version 330\n"
                                     "uniform vec4 color;\n"
                                     "out vec4 result;\n"
                                     "void main() { result = color; }\n");
    solid_color_location = glGetUniformLocation(solid_program, "color");
    gradient_program = fragment_program(
        "#version 330\n"
        "uniform vec4 stop_colors[2];\n"
        "in float offset;\n"
        "out vec4 result;\n"
        "void main() { result = mix(stop_colors[0], stop_colors[1], clamp(offset, 0.0, 1.0)); }\n");
    stop_colors_location = glGetUniformLocation(gradient_program, "stop_colors");
    gradient_offset_location =
        glGetProgramResourceLocation(gradient_program, GL_FRAGMENT_INPUT_NV, "offset");
}

static void attach_shader(GLuint program, GLenum type, const char *source)
{
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/* The uniform `bounds` is in clip coordinates, before the rotation of the frame. */
static RectangleProgram create_rectangle_program(const char *fragment_source)
{
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER,
                  "#version 330\n"
                  "layout(location = 0) in vec2 corner;\n"
                  "uniform vec4 bounds;\n"
                  "uniform mat2 rotation;\n"
                  "out vec2 uv;\n"
                  "void main() {\n"
                  "    uv = corner;\n"
                  "    gl_Position = vec4(rotation * mix(bounds.xy, bounds.zw, corner), 0, 1);\n"
                  "}\n");
    attach_shader(program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program);
    return (RectangleProgram){program, glGetUniformLocation(program, "color"),
                              glGetUniformLocation(program, "bounds"),
                              glGetUniformLocation(program, "rotation")};
}

static void bind_unit_square(void)
{
    static const float corners[] = {0, 0, 1, 0, 0, 1, 1, 1};
    GLuint vertex_array = 0, buffer = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
}

static void draw_rectangle(const RectangleProgram *program, Bounds bounds, const float color[4],
                           int frame)
{
    const float scale = 2.0f / SCENE_SIZE;
    float cosine = cosf(get_rotation_radians(frame)), sine = sinf(get_rotation_radians(frame));
    glUseProgram(program->name);
    glUniform4fv(program->color_location, 1, color);
    glUniform4f(program->bounds_location, bounds.left * scale - 1, bounds.bottom * scale - 1,
                bounds.right * scale - 1, bounds.top * scale - 1);
    glUniformMatrix2fv(program->rotation_location, 1, GL_FALSE,
                       (float[]){cosine, sine, -sine, cosine});
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

/* Shapes of even `index` are solid, and the others have a gradient. */
static void fill_shape_with_program(GLuint index)
{
    if (index % 2 == 0) {
        glUseProgram(solid_program);
        glUniform4fv(solid_color_location, 1, colors[index]);
    } else {
        Bounds bounds = shape_bounds[index];
        float scale = 1 / (bounds.top - bounds.bottom);
        glUseProgram(gradient_program);
        glUniform4fv(stop_colors_location, 2, (const float *)&colors[index - 1]);
        glProgramPathFragmentInputGenNV(gradient_program, gradient_offset_location,
                                        GL_OBJECT_LINEAR, 1,
                                        (float[]){0, scale, -bounds.bottom * scale});
    }
    fill_shape(index);
}

static void load_two_programs(void)
{
    load_shapes();
    load_path_programs();
}

static void draw_with_two_programs(int frame)
{
    (void)frame;
    for (GLuint i = 0; i < FLOWERS; i++)
        fill_shape_with_program(i);
}

static void load_sprites(void)
{
    load_two_programs();
    bind_unit_square();
    create_texture(GL_TEXTURE_2D, 8, 8, colors);
    sprite_program =
        create_rectangle_program("#version 330\n"
                                 "uniform sampler2D image;\n"
                                 "uniform vec4 color;\n"
                                 "in vec2 uv;\n"
                                 "out vec4 result;\n"
                                 "void main() { result = color * texture(image, uv); }\n");
}

static void draw_with_sprites(int frame)
{
    for (GLuint i = 0; i < FLOWERS; i++) {
        fill_shape_with_program(i);
        if (i % SPRITE_INTERVAL == 0) {
            float x = shape_bounds[i].left, y = shape_bounds[i].bottom;
            glDisable(GL_STENCIL_TEST);
            draw_rectangle(&sprite_program, (Bounds){x, y, x + 32, y + 32}, (float[]){1, 1, 1, 1},
                           frame);
            glEnable(GL_STENCIL_TEST);
        }
    }
}

static void load_canvas(void)
{
    load_shapes_and_clips();
    load_path_programs();
    bind_unit_square();
    cover_program = create_rectangle_program("#version 330\n"
                                             "uniform vec4 color;\n"
                                             "out vec4 result;\n"
                                             "void main() { result = color; }\n");
}

static void fill_shape_with_rectangle(GLuint index, int frame)
{
    Bounds bounds = shape_bounds[index];
    glStencilFillPathNV(first_shape + index, GL_COUNT_UP_NV, WINDING_BITS);
    draw_rectangle(&cover_program,
                   (Bounds){bounds.left - 1, bounds.bottom - 1, bounds.right + 1, bounds.top + 1},
                   colors[index], frame);
}

/* Each group erases a color rectangle, draws under a clip path, and clears the clip bit. */
static void draw_canvas(int frame)
{
    glEnable(GL_SCISSOR_TEST);
    glStencilFunc(GL_NOTEQUAL, 0, WINDING_BITS);
    for (GLuint group = 0; group < GROUP_COUNT; group++) {
        set_scissor_box(shape_bounds[group], frame);
        glClear(GL_COLOR_BUFFER_BIT);
        set_scissor_box(clip_bounds[group], frame);
        glPathStencilFuncNV(GL_ALWAYS, 0, 0xFF);
        glStencilFillPathNV(first_clip + group, GL_INVERT, CLIP_BIT);
        glPathStencilFuncNV(GL_EQUAL, CLIP_BIT, CLIP_BIT);
        glStencilMask(WINDING_BITS);
        for (GLuint i = group * GROUP_SIZE; i < (group + 1) * GROUP_SIZE; i++) {
            if (i % RECTANGLE_COVER_INTERVAL == 0)
                fill_shape_with_rectangle(i, frame);
            else
                fill_shape_with_program(i);
        }
        glStencilMask(0xFF);
        glClear(GL_STENCIL_BUFFER_BIT);
    }
    glDisable(GL_SCISSOR_TEST);
}

const Workload application_workloads[] = {
    {"app viewer", PROFILE_COMPATIBILITY, load_shapes, draw_viewer},
    {"app viewer ramps", PROFILE_COMPATIBILITY, load_ramps, draw_viewer_with_ramps},
    {"app viewer clips", PROFILE_COMPATIBILITY, load_shapes_and_clips, draw_viewer_with_clips},
    {"app single clear", PROFILE_COMPATIBILITY, load_without_stencil_clears, draw_viewer},
    {"app cover clips", PROFILE_COMPATIBILITY, load_shapes_and_clips, draw_with_cover_clips},
    {"app scene graph", PROFILE_COMPATIBILITY, load_scene_graph, draw_scene_graph},
    {"app tilted plane", PROFILE_COMPATIBILITY, load_tilted_plane, draw_tilted_plane},
    {"app lines", PROFILE_COMPATIBILITY, load_shapes, draw_with_lines},
    {"app two programs", PROFILE_CORE, load_two_programs, draw_with_two_programs},
    {"app sprites", PROFILE_CORE, load_sprites, draw_with_sprites},
    {"app canvas", PROFILE_CORE, load_canvas, draw_canvas},
};
const size_t application_workload_count =
    sizeof application_workloads / sizeof *application_workloads;
