/* Random calls among changes of everything that shades a cover come out as they do one by one. */
#include "tests/support/random_calls.h"
#include "tests/support/shaders.h"
#include "tests/support/thorough.h"

enum { ROUNDS = 16, TEXTURES = 3, UNITS = 2, FIRST_TEXTURE = 5000 };

/* None has a jump that the two ways could round to different sides of. */
static const char *const sources[] = {
    TINTED,
    "uniform vec4 tint; in vec2 uv; out vec4 color;"
    "void main() { color = tint * vec4(clamp(uv, 0, 1), 1, 1); }",
    "uniform vec4 tint; uniform sampler2D image; out vec4 color;"
    "void main() { color = tint * texture(image, floor(gl_FragCoord.xy) / 32); }",
    "uniform vec4 tint; out vec4 color;"
    "void main() { if (int(gl_FragCoord.x) % 8 < 2) discard; color = tint; }",
    "uniform vec4 tint; out vec4 color;"
    "void main() { color = gl_FrontFacing ? tint : tint.gbra; }",
};
enum { GENERATING = 1, TEXTURED, PROGRAMS = sizeof sources / sizeof *sources };

/* Covers ignore it, but without it `uv` would be undefined in a rectangle. */
static const char rectangle_shader[] = "#version 330 compatibility\nout vec2 uv;"
                                       "void main() { gl_Position = ftransform(); uv = vec2(1); }";

typedef GLuint Programs[PROGRAMS];

static void set_up_shading(Random *random, Programs programs)
{
    for (int i = 0; i < PROGRAMS; i++) {
        if (!programs[i])
            programs[i] = use_program(rectangle_shader, sources[i]);
        glUseProgram(programs[i]);
        glUniform4f(uniform("tint"), 0.1f * (float)i, 0.6f, 0.3f, 0.8f);
        if (i == GENERATING)
            set_input(programs[i], "uv", (float[]){0.5f, 1}, 2);
        if (i == TEXTURED)
            glUniform1i(uniform("image"), 0);
    }
    glUseProgram(0);
    for (GLuint i = 0; i < TEXTURES; i++) {
        float texels[2 * 2 * 4];
        for (size_t j = 0; j < sizeof texels / sizeof *texels; j++)
            texels[j] = random_float(random, 0.6, 1);
        glBindTexture(GL_TEXTURE_2D, FIRST_TEXTURE + i);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 2, 0, GL_RGBA, GL_FLOAT, texels);
    }
    glClear(GL_STENCIL_BUFFER_BIT); /* a stencil texture is not trusted after any upload */
}

static void change_generation(Random *random, const Programs programs)
{
    float coefficients[4][3];
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 3; j++)
            coefficients[i][j] = j < 2 ? random_float(random, 0, 0.003) : 0.6f;
    GLenum mode = ONE_OF(random, GL_NONE, GL_OBJECT_LINEAR, GL_PATH_OBJECT_BOUNDING_BOX_NV);
    GLint components = mode == GL_NONE ? 0 : 2;
    switch (random_below(random, 3)) {
    case 0:
        glPathColorGenNV(GL_PRIMARY_COLOR, mode, mode == GL_NONE ? GL_NONE : GL_RGBA,
                         *coefficients);
        break;
    case 1: glPathTexGenNV(GL_TEXTURE0, mode, components, *coefficients); break;
    default:
        glProgramPathFragmentInputGenNV(programs[GENERATING],
                                        input_location(programs[GENERATING], "uv"), mode,
                                        components, *coefficients);
    }
}

static void change_paint(Random *random, const Programs programs)
{
    GLuint program = (GLuint)state_integer(GL_CURRENT_PROGRAM);
    float red = random_float(random, 0, 0.6), alpha = random_float(random, 0.6, 1);
    if (program == programs[TEXTURED] && random_below(random, 2))
        glUniform1i(uniform("image"), random_below(random, UNITS));
    else if (program)
        glUniform4f(uniform("tint"), red, 0.6f - red, 0.3f, alpha);
    else
        use_random_color(random, random_below(random, 2));
}

typedef enum { PROGRAM, BINDING, TEXTURING, GENERATION, BLEND, PAINT, ANY_CALL, KINDS } Kind;

static void change(Kind kind, Random *random, const Programs programs)
{
    int choice = random_below(random, PROGRAMS + 3);
    switch (kind) {
    case PROGRAM: glUseProgram(choice < PROGRAMS ? programs[choice] : 0); break;
    case BINDING:
        glActiveTexture(GL_TEXTURE0 + (GLenum)random_below(random, UNITS));
        glBindTexture(GL_TEXTURE_2D, FIRST_TEXTURE + (GLuint)choice % TEXTURES);
        break;
    case TEXTURING: (choice < 3 ? glEnable : glDisable)(GL_TEXTURE_2D); break;
    case GENERATION: change_generation(random, programs); break;
    case BLEND:
        (choice < 6 ? glEnable : glDisable)(GL_BLEND);
        glBlendEquation(choice ? GL_FUNC_ADD : GL_MAX);
        break;
    case PAINT: change_paint(random, programs); break;
    default: make_random_call(random);
    }
}

/* Each seed leaves out some kinds of change, since all together would keep every batch short. */
static Picture draw(Setting setting, unsigned seed, Programs programs)
{
    Random random = random_from(seed);
    start_picture(setting, CALLS_SIZE, CALLS_SIZE);
    set_up_shading(&random, programs);
    start_random_calls(&random);
    for (Kind kind = 0; kind < KINDS; kind++)
        change(kind, &random, programs);

    int kinds_in_use = random_below(&random, 1 << KINDS);
    for (int round = 0; round < ROUNDS; round++) {
        for (Kind kind = 0; kind < KINDS; kind++)
            if (kinds_in_use >> kind & 1 && random_below(&random, 2))
                change(kind, &random, programs);
        fill_random_path(&random);
    }
    return finish_picture();
}

static void deferral_is_invisible_among_changes_of_shading(void **state)
{
    Setting setting = *(Setting *)*state, one_by_one = {"nobatch", setting.samples};
    Programs programs[2] = {0};
    uint64_t batched = 0, exact = 0;
    unsigned seed_count = is_thorough() ? 1000 : 60, blank_count = 0;
    for (unsigned seed = 0; seed < seed_count; seed++) {
        Picture deferred = draw(setting, seed, programs[0]);
        batched += counted(NVPR_EMU_BATCHED_COVERS);
        exact += counted(NVPR_EMU_EXACT_COVERS);
        blank_count += is_picture_blank(&deferred);
        assert_same_pictures_allow_blank(deferred, draw(one_by_one, seed, programs[1]),
                                         CALLS_ROUNDING);
    }
    assert_in_range(blank_count, 0, seed_count / 10);
    assert_true(batched > 100 && exact > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in(deferral_is_invisible_among_changes_of_shading, "cpu", 4),
        test_in(deferral_is_invisible_among_changes_of_shading, "gpu", 0),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
