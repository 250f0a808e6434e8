/* Paths in a 3D scene: they are seen in perspective, and share the depth buffer with polygons. */
#include "examples/support/viewer.h"

#include <string.h>

enum { WIDTH = 800, HEIGHT = 560 };

static GLuint heart, ring;

static GLuint stroked_path(const char *svg, GLfloat width)
{
    GLuint path = glGenPathsNV(1);
    glPathStringNV(path, GL_PATH_FORMAT_SVG_NV, (GLsizei)strlen(svg), svg);
    glPathParameterfNV(path, GL_PATH_STROKE_WIDTH_NV, width);
    glPathParameteriNV(path, GL_PATH_JOIN_STYLE_NV, GL_ROUND_NV);
    return path;
}

static bool make_paths(Drawing *drawing, const char *operand)
{
    (void)drawing, (void)operand;
    heart = stroked_path("M0 -.7 C-1.5 .3 -.5 1.1 0 .4 C.5 1.1 1.5 .3 0 -.7 Z", 0.07f);
    ring = stroked_path("M-2.3 0 A2.3 2.3 0 0 1 2.3 0 A2.3 2.3 0 0 1 -2.3 0 Z", 0.3f);
    GLfloat period = glGetPathLengthNV(ring, 0, 4) / 12;
    glPathDashArrayNV(ring, 2, (GLfloat[]){0.9f * period, 0.1f * period});
    return true;
}

/* The camera looks through the part of the drawing that the viewer shows. */
static void use_perspective(const Frame *frame)
{
    double scale = 0.62 / HEIGHT, pixel = frame->units_per_pixel * scale;
    double left = (frame->left - WIDTH / 2.0) * scale, top = (HEIGHT / 2.0 - frame->top) * scale;
    glMatrixLoadIdentityEXT(GL_PROJECTION);
    glMatrixFrustumEXT(GL_PROJECTION, left, left + pixel * frame->width,
                       top - pixel * frame->height, top, 1, 20);
    glLoadIdentity();
    glTranslated(0, 0.1, -7);
    glRotated(24, 1, 0, 0);
    glRotated(32 + frame->seconds * 20, 0, 1, 0);
}

/* An ordinary polygon, with a path on it. */
static void draw_face(GLubyte shade)
{
    glTranslated(0, 0, 1);
    glDisable(GL_STENCIL_TEST);
    glColor3ub(shade, (GLubyte)(shade * 2 / 3), (GLubyte)(shade + 70));
    glRectd(-1, -1, 1, 1);

    /* Both layers lie in the face's plane, so they leave its depth as it is. */
    glEnable(GL_STENCIL_TEST);
    glDepthMask(GL_FALSE);
    glColor3ub(0xF2, 0x60, 0x4F);
    glStencilThenCoverFillPathNV(heart, GL_COUNT_UP_NV, 0xFF, GL_BOUNDING_BOX_NV);
    glColor3ub(0xFF, 0xF1, 0xCF);
    glStencilThenCoverStrokePathNV(heart, 1, 0xFF, GL_BOUNDING_BOX_NV);
    glDepthMask(GL_TRUE);
}

static void draw(const Frame *frame)
{
    use_perspective(frame);
    /* The stencil step decides what is hidden, a little towards the eye; the cover just follows. */
    glEnable(GL_DEPTH_TEST);
    glPathStencilDepthOffsetNV(-1, -16);
    glPathCoverDepthFuncNV(GL_ALWAYS);

    static const struct {
        double yaw, pitch;
        GLubyte shade;
    } faces[] = {{0, 0, 75}, {90, 0, 48}, {180, 0, 75}, {270, 0, 48}, {0, -90, 111}};
    for (size_t i = 0; i < sizeof faces / sizeof *faces; i++) {
        glPushMatrix();
        glRotated(faces[i].yaw, 0, 1, 0);
        glRotated(faces[i].pitch, 1, 0, 0);
        draw_face(faces[i].shade);
        glPopMatrix();
    }

    glRotated(84, 1, 0, 0);
    glColor3ub(0xFF, 0xC4, 0x6B);
    glStencilThenCoverStrokePathNV(ring, 1, 0xFF, GL_BOUNDING_BOX_NV);
}

int main(int count, char **arguments)
{
    Drawing drawing = {.name = "space",
                       .width = WIDTH,
                       .height = HEIGHT,
                       .background = 0x120F2E,
                       .is_animated = true,
                       .open = make_paths,
                       .draw = draw};
    return viewer_main(&drawing, count, arguments);
}
