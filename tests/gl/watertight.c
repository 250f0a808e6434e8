/* Abutting paths hit every sample exactly once, whichever techniques and back ends draw them. */
#include "tests/support/shaders.h"

enum { SIZE = 64, CELLS = 5, SEED_COUNT = 6, HIT_LEVEL = 51 };

typedef enum { COMPOSITED, MASKED, REAL_STENCIL, AFTER_FLUSH, TECHNIQUE_COUNT } Technique;

typedef struct {
    float x, y;
} Point;

/* A perturbed grid that extends beyond the target. Odd indices are control points. */
typedef struct {
    Point at[2 * CELLS + 1][2 * CELLS + 1];
} Mesh;

/* Even seeds put the points on multiples of 1/8, so that some edges pass through samples. */
static Mesh make_mesh(unsigned seed)
{
    Random random = random_from(seed);
    Mesh mesh;
    for (int row = 0; row <= 2 * CELLS; row++) {
        for (int column = 0; column <= 2 * CELLS; column++) {
            Point p = {(float)column * 10 - 14 + random_float(&random, -2, 2),
                       (float)row * 10 - 14};
            p.y += random_float(&random, -2, 2);
            mesh.at[row][column] = seed % 2 ? p : (Point){roundf(p.x * 8) / 8, roundf(p.y * 8) / 8};
        }
    }
    return mesh;
}

/* The sides are curves below and above, and lines at the left and right. */
static GLuint make_cell(const Mesh *mesh, int cell)
{
    int r = cell / CELLS * 2, c = cell % CELLS * 2;
    const Point points[] = {mesh->at[r][c],         mesh->at[r][c + 1],     mesh->at[r][c + 2],
                            mesh->at[r + 2][c + 2], mesh->at[r + 2][c + 1], mesh->at[r + 2][c]};
    return path_of((Steps){COMMANDS('M', 'Q', 'L', 'Q', 'Z'), &points->x, 12});
}

/* Each hit adds HIT_LEVEL to red. Neither shader's colour or discard can be known in advance. */
static void link_programs(GLuint programs[TECHNIQUE_COUNT])
{
    programs[MASKED] = use_program(
        NULL, "out vec4 color; void main() { color = vec4(0.2, gl_FragCoord.x / 640, 0, 0); }");
    programs[REAL_STENCIL] =
        use_program(NULL, "out vec4 color; void main() {"
                          "if (gl_FragCoord.x < -1) discard; color = vec4(0.2, 0, 0, 0); }");
    glColor4f(0.2f, 0, 0, 0);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void load_view(bool has_perspective)
{
    if (has_perspective)
        glMatrixLoad3x3fNV(GL_PATH_MODELVIEW_NV,
                           (float[]){1.1f, 0.05f, 0.002f, -0.03f, 1.2f, 0.001f, 0, 0, 1});
}

static void assert_hit_once(Picture picture, unsigned seed)
{
    for (size_t i = 0; i < picture.count; i++)
        if (abs(picture.colors[i].r - HIT_LEVEL) > 1 || picture.stencil[i])
            fail_msg("seed %u: sample %zu of (%zu, %zu) has %d hits and stencil value %d", seed,
                     i / SIZE / SIZE, i % SIZE, i / SIZE % SIZE,
                     (picture.colors[i].r + 1) / HIT_LEVEL, picture.stencil[i]);
    picture_free(&picture);
}

static void techniques_leave_no_gap_or_overlap(void **state)
{
    for (unsigned seed = 0; seed < SEED_COUNT; seed++) {
        start_picture(*(Setting *)*state, SIZE, SIZE);
        GLuint programs[TECHNIQUE_COUNT] = {0};
        link_programs(programs);
        load_view(seed >= SEED_COUNT / 2);
        Mesh mesh = make_mesh(seed);
        for (int cell = 0; cell < CELLS * CELLS; cell++) {
            Technique technique =
                (Technique)((unsigned)(cell % CELLS + cell / CELLS * 2) + seed) % TECHNIQUE_COUNT;
            if (technique == AFTER_FLUSH)
                glFlush();
            glUseProgram(programs[technique]);
            fill(make_cell(&mesh, cell));
        }
        assert_true(counted(NVPR_EMU_BATCHES) > 1);
        assert_true(counted(NVPR_EMU_EXACT_COVERS) > 0);
        assert_hit_once(finish_picture(), seed);
    }
}

/* A context has one back end, so each draws every fourth cell, and the images are added. */
static void back_ends_leave_no_gap_or_overlap(void **state)
{
    static const char *const modes[] = {"cpu", "gpu", "triangles", "nobatch"};
    enum { MODE_COUNT = sizeof modes / sizeof *modes };
    for (unsigned seed = 0; seed < SEED_COUNT; seed++) {
        Mesh mesh = make_mesh(seed);
        Picture pictures[MODE_COUNT];
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            start_picture((Setting){modes[mode], ((Setting *)*state)->samples}, SIZE, SIZE);
            glColor4f(0.2f, 0, 0, 1);
            load_view(seed >= SEED_COUNT / 2);
            for (int cell = mode; cell < CELLS * CELLS; cell += MODE_COUNT)
                fill(make_cell(&mesh, cell));
            pictures[mode] = finish_picture();
        }
        for (int mode = 1; mode < MODE_COUNT; mode++) {
            for (size_t i = 0; i < pictures->count; i++)
                pictures[0].colors[i].r += pictures[mode].colors[i].r;
            picture_free(&pictures[mode]);
        }
        assert_hit_once(pictures[0], seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_each_executor(techniques_leave_no_gap_or_overlap),
        test_in(back_ends_leave_no_gap_or_overlap, "all", 0),
        test_in(back_ends_leave_no_gap_or_overlap, "all", 4),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
