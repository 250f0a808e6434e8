/* Steps, covers and ordinary primitives. */
#include "tests/support/interleaving/commands.h"

void define_scene_path(GLuint path, unsigned seed)
{
    Random random = random_from(seed);
    float coords[14], size = random_below(&random, 2) ? SCENE_SIZE + 16 : 24;
    float origin[2] = {random_float(&random, -8, SCENE_SIZE + 8 - size)};
    origin[1] = random_float(&random, -8, SCENE_SIZE + 8 - size);
    for (int i = 0; i < 14; i++)
        coords[i] = origin[i % 2] + random_float(&random, 0, size);
    if (random_below(&random, 4))
        glPathCommandsNV(path, 4, (const GLubyte *)"MLQC", 14, GL_FLOAT, coords);
    else /* contains whole tiles */
        glPathCommandsNV(path, 1, (GLubyte[]){GL_RECT_NV}, 4, GL_FLOAT,
                         (float[]){origin[0], origin[1], size, size});
    glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, random_float(&random, 1, 12));
}

static GLuint pick_path(unsigned word)
{
    return FIRST_PATH + word % PATH_COUNT;
}

static GLenum pick_fill_mode(unsigned word)
{
    return PICK(word, GL_COUNT_UP_NV, GL_COUNT_UP_NV, GL_COUNT_DOWN_NV, GL_INVERT);
}

static GLuint pick_fill_mask(unsigned word)
{
    return PICK(word, 0xFF, 0xFF, 0xFF, 0x7F, 0x0F, 0x01);
}

/* Techniques may round depth differently, so no two commands draw in the same plane. */
static float get_depth(const Scene *scene)
{
    return scene->varies_depth ? (float)(scene->command_index * 37 % 211 - 105) / 400 + 0.001f : 0;
}

static void begin_paths(Scene *scene, const unsigned *bits)
{
    if (bits[7] % 4)
        set_paint(scene, bits + 8);
    if (scene->varies_depth) {
        glMatrixPushEXT(GL_PATH_MODELVIEW_NV);
        glMatrixTranslatefEXT(GL_PATH_MODELVIEW_NV, 0, 0, get_depth(scene));
    }
}

static void end_paths(const Scene *scene)
{
    if (scene->varies_depth)
        glMatrixPopEXT(GL_PATH_MODELVIEW_NV);
}

/* Paths */

void fill_path(Scene *scene, const unsigned *bits)
{
    begin_paths(scene, bits);
    glStencilThenCoverFillPathNV(pick_path(bits[0]), pick_fill_mode(bits[1]),
                                 pick_fill_mask(bits[2]),
                                 PICK(bits[3], GL_BOUNDING_BOX_NV, GL_CONVEX_HULL_NV));
    end_paths(scene);
}

static void stroke_path(Scene *scene, const unsigned *bits)
{
    begin_paths(scene, bits);
    glStencilThenCoverStrokePathNV(pick_path(bits[0]),
                                   bits[1] % 2 ? 1 : pick_stencil_value(bits[2]),
                                   pick_stencil_mask(bits[3]), GL_CONVEX_HULL_NV);
    end_paths(scene);
}

static void stencil_path(Scene *scene, const unsigned *bits)
{
    begin_paths(scene, bits);
    if (bits[1] % 3 == 0)
        glStencilFillPathNV(pick_path(bits[0]), pick_fill_mode(bits[2]), pick_fill_mask(bits[3]));
    else if (bits[1] % 3 == 1)
        glStencilFillPathNV(pick_path(bits[0]), GL_INVERT, pick_stencil_mask(bits[3]));
    else
        glStencilStrokePathNV(pick_path(bits[0]), pick_stencil_value(bits[2]),
                              pick_stencil_mask(bits[3]));
    end_paths(scene);
}

static void cover_path(Scene *scene, const unsigned *bits)
{
    begin_paths(scene, bits);
    (bits[1] % 3 ? glCoverFillPathNV : glCoverStrokePathNV)(pick_path(bits[0]), GL_BOUNDING_BOX_NV);
    end_paths(scene);
}

static void fill_instances(Scene *scene, const unsigned *bits)
{
    float offsets[6];
    for (int i = 0; i < 6; i++)
        offsets[i] = pick_float(bits[4] >> i, -20, 20);
    begin_paths(scene, bits);
    /* Instances share a plane, so the depth test between them would depend on rounding. */
    GLenum mode = scene->varies_depth || bits[3] % 2 ? GL_BOUNDING_BOX_OF_BOUNDING_BOXES_NV
                                                     : GL_BOUNDING_BOX_NV;
    glStencilThenCoverFillPathInstancedNV(
        3, GL_UNSIGNED_BYTE, (GLubyte[]){0, bits[0] % PATH_COUNT, 1}, FIRST_PATH,
        pick_fill_mode(bits[1]), pick_fill_mask(bits[2]), mode, GL_TRANSLATE_2D_NV, offsets);
    end_paths(scene);
}

static void fill_with_masked_step(Scene *scene, const unsigned *bits)
{
    begin_paths(scene, bits);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glStencilFillPathNV(pick_path(bits[0]), pick_fill_mode(bits[1]), pick_fill_mask(bits[2]));
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    if (bits[3] % 4 == 0)
        define_scene_path(pick_path(bits[0]), bits[4]);
    glCoverFillPathNV(pick_path(bits[0]), GL_BOUNDING_BOX_NV);
    end_paths(scene);
}

/* Sets bit 7 inside a path, and clips later paths by the step's test or by the cover's. */
static void set_clip_path(Scene *scene, const unsigned *bits)
{
    begin_paths(scene, bits);
    glPathStencilFuncNV(GL_ALWAYS, 0, 0xFF);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glStencilMask(0xFF);
    glStencilFunc(GL_NOTEQUAL, 0x80, 0x7F);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glStencilThenCoverFillPathNV(pick_path(bits[0]), GL_COUNT_UP_NV, 0x7F, GL_BOUNDING_BOX_NV);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glStencilMask(0x7F);
    glStencilOp(GL_ZERO, GL_ZERO, GL_ZERO);
    if (bits[1] % 2)
        glPathStencilFuncNV(GL_EQUAL, 0x80, 0x80);
    else
        glStencilFunc(GL_LESS, 0x80, 0xFF);
    end_paths(scene);
}

static void redefine_path(Scene *scene, const unsigned *bits)
{
    (void)scene;
    if (bits[1] % 2)
        glDeletePathsNV(pick_path(bits[0]), 1);
    define_scene_path(pick_path(bits[0]), bits[2]);
}

/* Primitives */

typedef struct {
    float at[VERTEX_COUNT][2]; /* a rectangle's corners in order, then its two triangles */
} Vertices;

/*
 * A driver may decide either way for a sample on an edge. With these fractions and an odd height,
 * no sample lies on a side or a diagonal.
 */
static Vertices make_rectangle(const unsigned *bits)
{
    float left = (float)(bits[0] % 30) + 1.0f / 64, bottom = (float)(bits[1] % 30) + 1.0f / 32;
    float right = left + (float)(bits[0] / 32 % 33 + 1),
          top = bottom + (float)(bits[1] / 32 % 17 * 2 + 1);
    if (bits[2] % 3 == 0) {
        left = 1.0f / 64, bottom = 1.0f / 32;
        right = left + SCENE_SIZE - 1, top = bottom + SCENE_SIZE - 1;
    }
    float x0 = bits[2] & 64 ? left : right, x1 = bits[2] & 64 ? right : left;
    return (Vertices){{{x0, bottom},
                       {x1, bottom},
                       {x1, top},
                       {x0, top},
                       {x0, bottom},
                       {x1, bottom},
                       {x1, top},
                       {x0, bottom},
                       {x1, top},
                       {x0, top}}};
}

/* Loads matrices that are exact in floats, so that the vertices keep their fractions. */
static void begin_primitive(Scene *scene, const unsigned *bits)
{
    set_paint(scene, bits + 8);
    if (scene->samples) /* llvmpipe 22 shifts the scissor box of multisampled geometry */
        glDisable(GL_SCISSOR_TEST);
    if (scene->profile == PROFILE_COMPATIBILITY) {
        glDisable(GL_CLIP_PLANE0); /* clipping would create arbitrary edges */
        glMatrixPushEXT(GL_MODELVIEW);
        glMatrixLoadIdentityEXT(GL_MODELVIEW);
        glMatrixTranslatefEXT(GL_MODELVIEW, 0, 0, get_depth(scene));
    }
    if (scene->varies_depth) {
        for (ProgramKind kind = 0; kind < PROGRAM_COUNT; kind++)
            glProgramUniform4f(scene->programs[kind], PLACEMENT_LOCATION, -1, -1, -get_depth(scene),
                               2.0f / SCENE_SIZE);
    }
}

static void end_primitive(const Scene *scene)
{
    if (scene->profile == PROFILE_COMPATIBILITY)
        glMatrixPopEXT(GL_MODELVIEW);
}

static void draw_rectangle(Scene *scene, const unsigned *bits)
{
    Vertices vertices = make_rectangle(bits);
    const float *a = vertices.at[0], *b = vertices.at[2];
    begin_primitive(scene, bits);
    switch (bits[3] % 5) {
    case 0: glRectf(a[0], a[1], b[0], b[1]); break;
    case 1: glRectd(a[0], a[1], b[0], b[1]); break;
    case 2: glRectfv(a, b); break;
    case 3: glRecti(0, 0, SCENE_SIZE, SCENE_SIZE); break;
    default: glRects((GLshort)(bits[0] % 16 * 2), 2, 60, 48);
    }
    end_primitive(scene);
}

static void emit_vertex(unsigned word, const float *position)
{
    switch (word % 6) {
    case 0: glVertex2fv(position); break;
    case 1: glVertex2d(position[0], position[1]); break;
    case 2: glVertex3f(position[0], position[1], 0); break;
    case 3: glVertex3fv((float[]){position[0], position[1], 0}); break;
    case 4: glVertex4f(position[0], position[1], 0, 1); break;
    default: glVertex2f(position[0], position[1]);
    }
}

/* All but the first two are errors between glBegin and glEnd. */
static void interrupt_primitive(unsigned word)
{
    switch (word % 9) {
    case 0: glColor3f(0.2f, 0.9f, 0.4f); break;
    case 1: glNormal3f(0, 0, 1); break;
    case 2: glStencilFunc(GL_NEVER, 1, 1); break;
    case 3: glEnable(GL_SCISSOR_TEST); break;
    case 4: glClear(GL_STENCIL_BUFFER_BIT); break;
    case 5: glTranslatef(9, 9, 0); break;
    case 6: glPushAttrib(GL_ALL_ATTRIB_BITS); break;
    case 7: glRecti(0, 0, 8, 8); break;
    default: fill(FIRST_PATH);
    }
}

static void draw_immediate(Scene *scene, const unsigned *bits)
{
    static const struct {
        GLenum mode;
        const char *indices;
    } forms[] = {
        {GL_QUADS, "0123"},          {GL_POLYGON, "0123"},     {GL_TRIANGLE_FAN, "0123"},
        {GL_TRIANGLE_STRIP, "0132"}, {GL_QUAD_STRIP, "0132"},  {GL_TRIANGLES, "012"},
        {GL_TRIANGLES, "012023"},    {GL_TRIANGLES, "012032"}, {GL_QUADS, "012"},
        {GL_TRIANGLES, "0123"},      {GL_QUADS, "01230123"},   {GL_TRIANGLE_STRIP, "0123"}};
    Vertices vertices = make_rectangle(bits);
    size_t form = bits[3] % (sizeof forms / sizeof *forms);
    begin_primitive(scene, bits);
    glBegin(forms[form].mode);
    for (unsigned i = 0; forms[form].indices[i]; i++) {
        if (i == bits[4] % 12)
            interrupt_primitive(bits[5]);
        emit_vertex(bits[6] + i, vertices.at[forms[form].indices[i] - '0']);
    }
    glEnd();
    end_primitive(scene);
}

static void write_vertices(Scene *scene, const unsigned *bits)
{
    Vertices vertices = make_rectangle(bits);
    GLuint buffer = scene->vertex_buffers[bits[3] % OBJECT_COUNT];
    if (bits[4] % 5 == 0 && scene->has_direct_state_access) {
        glNamedBufferSubData(buffer, 0, sizeof vertices, &vertices);
        return;
    }
    GLenum target = bits[4] % 5 == 1 ? GL_COPY_WRITE_BUFFER : GL_ARRAY_BUFFER;
    glBindBuffer(target, buffer);
    if (bits[5] % 3 == 0) {
        glBufferData(target, sizeof vertices, &vertices, GL_STREAM_DRAW);
    } else if (bits[5] % 3 == 1) {
        glBufferSubData(target, 0, sizeof vertices, &vertices);
    } else {
        memcpy(glMapBufferRange(target, 0, sizeof vertices, GL_MAP_WRITE_BIT), &vertices,
               sizeof vertices);
        glUnmapBuffer(target);
    }
}

static void draw_arrays(Scene *scene, const unsigned *bits)
{
    if (bits[6] % 2)
        write_vertices(scene, bits);
    glBindVertexArray(scene->vertex_arrays[bits[3] % OBJECT_COUNT]);
    begin_primitive(scene, bits);
    switch (bits[7] % 7) {
    case 0: glDrawArrays(GL_TRIANGLE_FAN, 0, 4); break;
    case 1: glDrawArrays(GL_TRIANGLES, 4, 6); break;
    case 2: glDrawArrays(GL_TRIANGLES, 1, 3); break;
    case 3: glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, NULL); break;
    case 4: glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, (const void *)12); break;
    case 5: glDrawRangeElements(GL_TRIANGLES, 0, 3, 3, GL_UNSIGNED_SHORT, (const void *)6); break;
    default: glDrawArrays(GL_TRIANGLES, 4, 8);
    }
    end_primitive(scene);
}

static void cover_with_primitive(Scene *scene, const unsigned *bits)
{
    glStencilFillPathNV(pick_path(bits[13]), pick_fill_mode(bits[14]), 0xFF);
    (scene->profile == PROFILE_COMPATIBILITY && bits[15] % 4 ? draw_rectangle : draw_arrays)(scene,
                                                                                             bits);
}

/* The step is outside the query, since the number of its samples that count is unspecified. */
static void count_cover_samples(Scene *scene, const unsigned *bits)
{
    GLuint query, result = 0;
    glGenQueries(1, &query); /* llvmpipe 22 sometimes returns the previous result of a reused one */
    end_scene_queries(scene);
    glStencilFillPathNV(pick_path(bits[0]), GL_COUNT_UP_NV, 0xFF);
    glBeginQuery(get_query_target(scene), query);
    (bits[15] % 3 ? cover_path : draw_arrays)(scene, bits);
    glEndQuery(get_query_target(scene));
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &result);
    observe_value(scene, "the occlusion query's result", result);
    glDeleteQueries(1, &query);
}

static void transfer_pixels(Scene *scene, const unsigned *bits)
{
    GLubyte values[4 * 4 * 4];
    memset(values, (GLubyte)bits[0], sizeof values);
    glDisable(GL_SCISSOR_TEST);
    glWindowPos3f((float)(bits[1] % 56), (float)(bits[2] % 56), (1 - get_depth(scene)) / 2);
    switch (bits[3] % 3) {
    case 0: glDrawPixels(4, 4, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, values); break;
    case 1: glDrawPixels(4, 4, GL_RGBA, GL_UNSIGNED_BYTE, values); break;
    default: glCopyPixels(24, 24, 8, 8, GL_STENCIL);
    }
}

const CommandType draw_commands[] = {
    COMMAND(fill_path, 14, IN_EVERY_SEED),
    COMMAND(stroke_path, 4, 0),
    COMMAND(stencil_path, 5, 0),
    COMMAND(cover_path, 5, 0),
    COMMAND(fill_instances, 3, 0),
    COMMAND(fill_with_masked_step, 3, 0),
    COMMAND(set_clip_path, 3, 0),
    COMMAND(redefine_path, 2, 0),
    COMMAND(draw_rectangle, 5, NEEDS_COMPATIBILITY),
    COMMAND(draw_immediate, 5, NEEDS_COMPATIBILITY),
    COMMAND(write_vertices, 2, 0),
    COMMAND(draw_arrays, 6, 0),
    COMMAND(cover_with_primitive, 4, 0),
    COMMAND(count_cover_samples, 1, OUTSIDE_LISTS),
    COMMAND(transfer_pixels, 1, NEEDS_COMPATIBILITY),
    {0},
};
