/* Gradients in a core profile: a fragment shader paints the cover, from an input that it is given.
 */
#include "examples/support/program.h"
#include "examples/support/viewer.h"

#include <string.h>

static const char fragment_source[] =
    "#version 330 core\n"
    "in vec2 place;\n" /* from -1 to 1 across the path's box */
    "uniform int kind;\n"
    "out vec4 color;\n"
    "void main() {\n"
    "    float turn = abs(atan(place.x, -place.y)) / 3.14159265;\n"
    "    float t = float[](0.5 + 0.5 * place.y, length(place), turn)[kind];\n"
    "    const vec3 gold = vec3(1, .8, .4), coral = vec3(1, .4, .3), violet = vec3(.4, .2, .8);\n"
    "    t = 2 * clamp(t, 0, 1);\n"
    "    color = vec4(t < 1 ? mix(gold, coral, t) : mix(coral, violet, t - 1), 1);\n"
    "}\n";

typedef enum { LINEAR, RADIAL, CONIC, KIND_COUNT } Kind;

static const char *const outlines[KIND_COUNT] = {
    [LINEAR] = "M150 50 L260 125 L218 270 H82 L40 125 Z M150 130 L120 160 L150 190 L180 160 Z",
    [RADIAL] = "M395 105 A55 55 0 0 1 505 105 A55 55 0 0 1 505 215 A55 55 0 0 1 395 215"
               "A55 55 0 0 1 395 105 Z",
    [CONIC] = "M655 160 A95 95 0 0 1 845 160 A95 95 0 0 1 655 160 Z",
};

static GLuint program, paths;

static bool prepare(Drawing *drawing, const char *operand)
{
    (void)drawing, (void)operand;
    paths = glGenPathsNV(KIND_COUNT);
    for (GLuint i = 0; i < KIND_COUNT; i++)
        glPathStringNV(paths + i, GL_PATH_FORMAT_SVG_NV, (GLsizei)strlen(outlines[i]), outlines[i]);
    glPathParameterfNV(paths + CONIC, GL_PATH_STROKE_WIDTH_NV, 36);

    /* There is no vertex shader. Each component of the input is a x + b y + c. */
    static const GLfloat coefficients[2][3] = {{2, 0, -1}, {0, 2, -1}};
    program = fragment_program(fragment_source);
    GLint place = glGetProgramResourceLocation(program, GL_FRAGMENT_INPUT_NV, "place");
    glProgramPathFragmentInputGenNV(program, place, GL_PATH_OBJECT_BOUNDING_BOX_NV, 2,
                                    *coefficients);
    return true;
}

static void draw(const Frame *frame)
{
    (void)frame;
    glUseProgram(program);
    GLint kind = glGetUniformLocation(program, "kind");
    glUniform1i(kind, LINEAR);
    glStencilThenCoverFillPathNV(paths + LINEAR, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
    glUniform1i(kind, RADIAL);
    glStencilThenCoverFillPathNV(paths + RADIAL, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
    glUniform1i(kind, CONIC);
    glStencilThenCoverStrokePathNV(paths + CONIC, 1, 0xFF, GL_BOUNDING_BOX_NV);
}

int main(int count, char **arguments)
{
    Drawing drawing = {.name = "gradients",
                       .profile = PROFILE_CORE,
                       .width = 900,
                       .height = 320,
                       .background = 0x120F2E,
                       .open = prepare,
                       .draw = draw};
    return viewer_main(&drawing, count, arguments);
}
