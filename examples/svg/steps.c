#include "examples/svg/steps.h"

#include "examples/support/program.h"
#include "examples/svg/document.h"

#include <utlist.h>

/* Texture coordinates 0 are the place in the gradient's own space. */
static const char gradient_source[] =
    "#version 120\n"
    "uniform sampler1D ramp;\n"
    "uniform bool is_radial;\n"
    "uniform int spread;\n"
    "uniform vec3 focus;\n"
    "uniform vec4 color;\n"
    "void main() {\n"
    "    float t = gl_TexCoord[0].x;\n"
    "    if (is_radial) {\n" /* which of the circles from the focus to the rim passes here? */
    "        vec3 p = vec3(gl_TexCoord[0].xy, 0) - focus, d = vec3(0, 0, 1) - focus;\n"
    "        vec3 cone = vec3(-1, -1, 1);\n"
    "        float a = dot(d * cone, d), b = dot(p * cone, d), c = dot(p * cone, p);\n"
    "        t = (b + sqrt(max(b * b - a * c, 0.0))) / a;\n"
    "    }\n"
    "    if (spread == 1) t = 1.0 - abs(mod(t, 2.0) - 1.0);\n"
    "    if (spread == 2) t = fract(t);\n"
    "    gl_FragColor = texture1D(ramp, t) * color;\n"
    "}\n";

void scene_adopt(SvgScene *scene, Object object)
{
    Object *kept = allocate(sizeof *kept);
    *kept = object;
    LL_PREPEND(scene->objects, kept);
}

void scene_prepare_gradients(SvgScene *scene)
{
    if (!scene->gradient_program)
        scene->gradient_program = fragment_program(gradient_source);
}

void svg_scene_free(SvgScene *scene)
{
    for (Step *step = scene->steps, *next; step; step = next) {
        next = step->next;
        free(step);
    }
    for (Object *object = scene->objects, *next; object; object = next) {
        next = object->next;
        if (object->path)
            glDeletePathsNV(object->path, 1);
        else
            glDeleteTextures(1, &object->texture);
        free(object);
    }
    glDeleteProgram(scene->gradient_program);
    free(scene);
}

double svg_scene_width(const SvgScene *scene)
{
    return scene->page.width;
}

double svg_scene_height(const SvgScene *scene)
{
    return scene->page.height;
}

size_t svg_scene_paint_count(const SvgScene *scene)
{
    return scene->paint_count;
}

static void use_gradient(GLuint program, const Paint *paint)
{
    const Gradient *gradient = &paint->gradient;
    mat3s rows = glms_mat3_transpose(gradient->from_path);
    glPathTexGenNV(GL_TEXTURE0, GL_OBJECT_LINEAR, 2, (const GLfloat *)rows.raw);
    glBindTexture(GL_TEXTURE_1D, gradient->ramp);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "is_radial"), gradient->is_radial);
    glUniform1i(glGetUniformLocation(program, "spread"), (GLint)gradient->spread);
    glUniform3fv(glGetUniformLocation(program, "focus"), 1, gradient->focus.raw);
    glUniform4fv(glGetUniformLocation(program, "color"), 1, paint->color.raw);
}

static void stop_gradient(void)
{
    glUseProgram(0);
    glPathTexGenNV(GL_TEXTURE0, GL_NONE, 0, NULL);
}

/* Outside all clips every bit can count windings. */
static GLuint winding_mask(int clip_level)
{
    return clip_level ? (1u << WINDING_BITS) - 1 : 0xFF;
}

/* Stencil steps then reach only the samples that are inside so many clips. */
static void use_clip_level(int level)
{
    glPathStencilFuncNV(level ? GL_EQUAL : GL_ALWAYS, level << WINDING_BITS, ~winding_mask(1));
    glStencilMask(winding_mask(level));
    glStencilFunc(GL_NOTEQUAL, 0, winding_mask(level));
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
}

static void fill(const Step *step, GLuint mask)
{
    glStencilThenCoverFillPathNV(step->path, GL_COUNT_UP_NV, step->is_even_odd ? 1 : mask,
                                 GL_BOUNDING_BOX_NV);
}

static void paint(const SvgScene *scene, const Step *step)
{
    if (step->paint.gradient.ramp)
        use_gradient(scene->gradient_program, &step->paint);
    else
        glColor4fv(step->paint.color.raw);
    if (step->kind == STEP_FILL)
        fill(step, winding_mask(step->clip_level));
    else
        glStencilThenCoverStrokePathNV(step->path, 1, winding_mask(step->clip_level),
                                       GL_BOUNDING_BOX_NV);
    if (step->paint.gradient.ramp)
        stop_gradient();
}

/* Raises the samples inside the path by one level, or brings back those that were raised. */
static void change_clip(const Step *step)
{
    GLint outer = step->clip_level << WINDING_BITS, inner = outer + (1 << WINDING_BITS);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glStencilMask(0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    if (step->kind == STEP_CLIP) {
        glPathStencilFuncNV(GL_EQUAL, outer, ~winding_mask(1));
        glStencilFunc(GL_NOTEQUAL, inner, winding_mask(1));
        fill(step, winding_mask(1));
    } else {
        glStencilFunc(GL_LESS, outer, 0xFF);
        glCoverFillPathNV(step->path, GL_BOUNDING_BOX_NV);
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static void use_transform(const mat3s *m)
{
    glMatrixPopEXT(GL_MODELVIEW);
    glMatrixPushEXT(GL_MODELVIEW);
    glMatrixMult3x2fNV(GL_MODELVIEW, (GLfloat[]){m->m00, m->m01, m->m10, m->m11, m->m20, m->m21});
}

static bool is_same_transform(const mat3s *a, const mat3s *b)
{
    for (int column = 0; column < 3; column++)
        if (!glms_vec3_eqv(a->col[column], b->col[column]))
            return false;
    return true;
}

void svg_scene_draw(const SvgScene *scene)
{
    glEnable(GL_STENCIL_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glMatrixPushEXT(GL_MODELVIEW);
    for (const Step *step = scene->steps, *last = NULL; step; last = step, step = step->next) {
        if (!last || !is_same_transform(&last->transform, &step->transform))
            use_transform(&step->transform);
        if (step->kind >= STEP_CLIP) {
            change_clip(step);
            continue;
        }
        if (!last || last->kind >= STEP_CLIP || last->clip_level != step->clip_level)
            use_clip_level(step->clip_level);
        paint(scene, step);
    }
    glMatrixPopEXT(GL_MODELVIEW);
    use_clip_level(0);
}
