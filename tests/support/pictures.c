#include "tests/support/pictures.h"

static struct {
    Target target;
    int samples;
    GLuint textures[2]; /* in place of the renderbuffers, if it is multisampled */
    uint64_t counters[NVPR_EMU_COUNTER_COUNT];
} canvas;

/* Compiling a context's shaders takes far longer than a picture does. */
static void use_context(const char *debug)
{
    static struct {
        const char *debug;
        EGLContext context;
    } kept[8];
    size_t i = 0;
    while (kept[i].debug && strcmp(kept[i].debug, debug) != 0)
        assert_in_range(++i, 0, sizeof kept / sizeof *kept - 1);
    if (!kept[i].debug) {
        kept[i].context = open_context(PROFILE_COMPATIBILITY, debug);
        kept[i].debug = debug;
    }
    assert_true(headless_make_current(kept[i].context));
}

static void attach_textures(void)
{
    static const GLenum formats[] = {GL_RGBA8, GL_DEPTH24_STENCIL8};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_STENCIL_ATTACHMENT};
    if (!GLAD_GL_ARB_stencil_texturing)
        skip();
    glGenTextures(2, canvas.textures);
    for (int i = 0; i < 2; i++) {
        glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, canvas.textures[i]);
        glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, canvas.samples, formats[i],
                                canvas.target.width, canvas.target.height, GL_TRUE);
        glFramebufferTexture(GL_FRAMEBUFFER, attachments[i], canvas.textures[i], 0);
    }
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void restore_initial_state(void)
{
    while (state_integer(GL_ATTRIB_STACK_DEPTH))
        glPopAttrib();
    glColor4f(1, 1, 1, 1); /* Mesa 22 does not pop one that was set just before a nested push */
    glUseProgram(0);
    glLoadIdentity();
}

void start_picture(Setting setting, int width, int height)
{
    use_context(setting.debug);
    restore_initial_state();
    canvas.target = open_target(width, height, setting.samples);
    canvas.samples = setting.samples;
    if (setting.samples)
        attach_textures();
    for (NvprEmuCounter counter = 0; counter < NVPR_EMU_COUNTER_COUNT; counter++)
        canvas.counters[counter] = nvprEmuCounter(counter);
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    use_usual_cover();
}

uint64_t counted(NvprEmuCounter counter)
{
    return nvprEmuCounter(counter) - canvas.counters[counter];
}

static void attach_shader(GLuint program, GLenum stage, const char *head, const char *body)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, (const char *[]){head, body}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLint use_color_program(Profile profile)
{
    const char *version = profile == PROFILE_ES ? "#version 300 es\n" : "#version 330\n";
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, version, "void main() { gl_Position = vec4(0); }");
    attach_shader(program, GL_FRAGMENT_SHADER, version,
                  "uniform highp vec4 paint; out highp vec4 color; void main() { color = paint; }");
    glLinkProgram(program);
    glUseProgram(program);
    return glGetUniformLocation(program, "paint");
}

/* Lays the texture's samples out one above the other. */
static Rgba *read_samples(GLuint texture, bool is_stencil)
{
    GLuint program = glCreateProgram();
    attach_shader(
        program, GL_FRAGMENT_SHADER,
        is_stencil ? "#version 150\nuniform usampler2DMS image; const float scale = 1.0 / 255.0;"
                   : "#version 150\nuniform sampler2DMS image; const float scale = 1.0;",
        "out vec4 color; void main() { ivec2 p = ivec2(gl_FragCoord.xy), s = textureSize(image);"
        "color = scale * vec4(texelFetch(image, p % s, p.y / s.y)); }");
    glLinkProgram(program);
    glUseProgram(program);

    Target sheet = open_target(canvas.target.width, canvas.target.height * canvas.samples, 0);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, texture);
    if (is_stencil) /* any sooner, and NVIDIA's driver would not draw to it */
        glTexParameteri(GL_TEXTURE_2D_MULTISAMPLE, GL_DEPTH_STENCIL_TEXTURE_MODE, GL_STENCIL_INDEX);
    glRecti(0, 0, sheet.width, sheet.height);
    Rgba *samples = target_read_color(&sheet);
    assert_non_null(samples);
    target_destroy(&sheet);
    glUseProgram(0);
    glDeleteProgram(program);
    return samples;
}

static void read_multisampled(Picture *picture)
{
    for (int i = 0; i < picture->samples; i++)
        glGetMultisamplefv(GL_SAMPLE_POSITION, (GLuint)i, picture->positions[i]);
    picture->colors = read_samples(canvas.textures[0], false);
    Rgba *values = read_samples(canvas.textures[1], true);
    picture->stencil = (uint8_t *)values;
    for (size_t i = 0; i < picture->count; i++)
        picture->stencil[i] = values[i].r;
    glDeleteTextures(2, canvas.textures);
}

Picture finish_picture(void)
{
    restore_initial_state();
    Picture picture = {canvas.target.width, canvas.target.height,
                       canvas.samples ? canvas.samples : 1, .positions = {{0.5f, 0.5f}}};
    picture.count = (size_t)picture.width * (size_t)picture.height * (size_t)picture.samples;
    if (canvas.samples) {
        read_multisampled(&picture);
    } else {
        picture.colors = target_read_color(&canvas.target);
        picture.stencil = target_read_stencil(&canvas.target);
    }
    target_destroy(&canvas.target);
    assert_true(picture.colors && picture.stencil);
    assert_gl_error(GL_NO_ERROR);
    return picture;
}

void picture_free(Picture *picture)
{
    free(picture->colors);
    free(picture->stencil);
}

bool is_picture_blank(const Picture *picture)
{
    for (size_t i = 1; i < picture->count; i++)
        if (packed(picture->colors[i]) != packed(picture->colors[0]) ||
            picture->stencil[i] != picture->stencil[0])
            return false;
    return true;
}

void assert_same_pictures(Picture a, Picture b, int levels)
{
    bool is_blank = is_picture_blank(&a) && is_picture_blank(&b);
    assert_same_pictures_allow_blank(a, b, levels);
    if (is_blank)
        fail_msg("both %dx%d images are blank, so the comparison is vacuous", a.width, a.height);
}

void assert_same_pictures_allow_blank(Picture a, Picture b, int levels)
{
    assert_int_equal(a.count, b.count);
    for (int i = 0; i < (int)a.count; i++) {
        Rgba p = a.colors[i], q = b.colors[i];
        if (a.stencil[i] != b.stencil[i] || abs(p.r - q.r) > levels || abs(p.g - q.g) > levels ||
            abs(p.b - q.b) > levels || abs(p.a - q.a) > levels)
            fail_msg("sample %d of (%d, %d) is %08X with stencil %02X, and %08X with stencil %02X",
                     i / a.width / a.height, i % a.width, i / a.width % a.height, packed(p),
                     a.stencil[i], packed(q), b.stencil[i]);
    }
    picture_free(&a);
    picture_free(&b);
}

GLuint random_curved_path(Random *random, double size)
{
    static const GLubyte by_degree[] = {GL_MOVE_TO_NV, GL_LINE_TO_NV, GL_QUADRATIC_CURVE_TO_NV,
                                        GL_CUBIC_CURVE_TO_NV};
    enum { RING = 4 };
    GLubyte commands[2 * RING];
    float coords[6 * 2 * RING];
    GLsizei count = 0;
    for (int i = 0; i < 2 * RING; i++) {
        int degree = i % RING ? 1 + random_below(random, 3) : 0;
        commands[i] = by_degree[degree];
        for (int left = degree ? 2 * degree : 2; left > 0; left--)
            coords[count++] = random_float(random, -0.3 * size, 1.3 * size);
    }
    return path_of((Steps){commands, 2 * RING, coords, count});
}

void random_view(Random *random, double size, float matrix[9])
{
    double angle = random_between(random, 0, 2 * M_PI), middle = size / 2;
    double tilt = random_below(random, 3) ? 0 : 1 / size;
    for (int axis = 0; axis < 2; axis++) {
        double scale = random_between(random, 0.5, 2) * (random_below(random, 4) ? 1 : -1);
        double w = random_between(random, -tilt, tilt), turn = angle + axis * M_PI / 2;
        float *column = axis ? &matrix[3] : matrix;
        column[0] = (float)(scale * cos(turn) + middle * w);
        column[1] = (float)(scale * sin(turn) + middle * w);
        column[2] = (float)w;
    }
    for (int row = 0; row < 3; row++)
        matrix[6 + row] =
            (float)((row < 2 ? middle : 1) - middle * (matrix[row] + matrix[3 + row]));
}

void use_random_color(Random *random, bool is_opaque)
{
    float color[4] = {[3] = is_opaque ? 1 : random_float(random, 0.2, 0.9)};
    for (int i = 0; i < 3; i++)
        color[i] = random_float(random, 0, color[3]);
    glColor4fv(color);
}
