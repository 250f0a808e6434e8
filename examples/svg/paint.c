#include "examples/svg/paint.h"

#include "examples/svg/css.h"
#include "examples/svg/shapes.h"

enum { RAMP_SIZE = 1024, MOST_TEMPLATES = 32 };

/* A gradient, and then those that it takes its missing attributes and its stops from. */
typedef struct {
    Element *elements[MOST_TEMPLATES];
    int count;
    Box viewport;
} Chain;

static bool is_gradient(const Element *element)
{
    return element &&
           (is_text(element->name, "linearGradient") || is_text(element->name, "radialGradient"));
}

static const char *inherited(const Chain *chain, const char *name)
{
    const char *value = NULL;
    for (int i = 0; !value && i < chain->count; i++)
        value = attribute(chain->elements[i], name);
    return value;
}

static float coordinate(const Chain *chain, const char *name, const char *initial)
{
    float fallback = length_in(chain->viewport, name, initial, 0);
    return length_in(chain->viewport, name, inherited(chain, name), fallback);
}

static const Element *stop_from(const Element *element)
{
    while (element && !is_text(element->name, "stop"))
        element = element->next;
    return element;
}

static vec4s stop_color(Document *document, const Element *stop)
{
    vec4s color = {{0, 0, 0, 1}};
    color_of(document, stop, property(document, stop, "stop-color"),
             property_in_place(document, stop, "color"), &color);
    color.w *= fraction_or(property(document, stop, "stop-opacity"), 1);
    return color;
}

/* The first and last texels are what padding repeats, so they hold the outermost stops. */
static void fill_ramp(Document *document, const Element *stop, vec4s ramp[RAMP_SIZE])
{
    vec4s from = ramp[0] = stop_color(document, stop);
    float start = 0;
    int texel = 1;
    for (; stop; stop = stop_from(stop->next)) {
        vec4s to = stop_color(document, stop);
        float end = fmaxf(fraction_or(attribute(stop, "offset"), 0) * RAMP_SIZE, start);
        for (; texel < RAMP_SIZE - 1 && (float)texel + 0.5f < end; texel++)
            ramp[texel] = glms_vec4_lerp(from, to, ((float)texel + 0.5f - start) / (end - start));
        from = to, start = end;
    }
    while (texel < RAMP_SIZE)
        ramp[texel++] = from;
}

static GLuint make_ramp(SvgScene *scene, Document *document, const Element *first_stop)
{
    vec4s ramp[RAMP_SIZE];
    fill_ramp(document, first_stop, ramp);
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_1D, texture);
    glTexImage1D(GL_TEXTURE_1D, 0, GL_RGBA8, RAMP_SIZE, 0, GL_RGBA, GL_FLOAT, ramp);
    glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    scene_adopt(scene, (Object){.texture = texture});
    scene_prepare_gradients(scene);
    return texture;
}

/* 0 if no gradient in the chain has a stop. */
static GLuint ramp_of(SvgScene *scene, Document *document, const Chain *chain)
{
    for (int i = 0; i < chain->count; i++) {
        Element *owner = chain->elements[i];
        if (!owner->object && stop_from(owner->children))
            owner->object = make_ramp(scene, document, stop_from(owner->children));
        if (owner->object)
            return owner->object;
    }
    return 0;
}

/* These two give the way from the gradient's own space to that of its attributes. */
static mat3s place_line(const Chain *chain)
{
    float x = coordinate(chain, "x1", "0"), y = coordinate(chain, "y1", "0");
    float dx = coordinate(chain, "x2", "100%") - x, dy = coordinate(chain, "y2", "0") - y;
    return affine(dx, dy, -dy, dx, x, y);
}

static mat3s place_circle(const Chain *chain, vec3s *focus)
{
    float x = coordinate(chain, "cx", "50%"), y = coordinate(chain, "cy", "50%");
    float radius = fmaxf(coordinate(chain, "r", "50%"), 0);
    if (radius > 0) {
        vec2s centre = {{length_in(chain->viewport, "fx", inherited(chain, "fx"), x) - x,
                         length_in(chain->viewport, "fy", inherited(chain, "fy"), y) - y}};
        /* As in SVG 1.1, the focus is kept inside the rim. */
        float inner = glm_clamp(coordinate(chain, "fr", "0") / radius, 0, 0.99f);
        float scale = 1 / fmaxf(radius, glms_vec2_norm(centre) / (0.999f - inner));
        *focus = (vec3s){{centre.x * scale, centre.y * scale, inner}};
    }
    return affine(radius, 0, 0, radius, x, y);
}

static Spread spread_of(const char *method)
{
    if (is_text(method, "reflect"))
        return SPREAD_REFLECT;
    return is_text(method, "repeat") ? SPREAD_REPEAT : SPREAD_PAD;
}

static bool read_gradient(SvgScene *scene, Document *document, Element *element, Box viewport,
                          GLuint path, Gradient *gradient)
{
    Chain chain = {.viewport = viewport};
    for (Element *next = element; is_gradient(next) && chain.count < MOST_TEMPLATES;
         next = document_find(document, attribute(next, "href")))
        chain.elements[chain.count++] = next;

    mat3s to_path = glms_mat3_identity();
    if (!is_text(inherited(&chain, "gradientUnits"), "userSpaceOnUse")) {
        to_path = box_transform(path_box(path));
        chain.viewport = (Box){0, 0, 1, 1};
    }
    if (!apply_transforms(inherited(&chain, "gradientTransform"), &to_path))
        skip(document, element, "transforms that cannot be read");

    gradient->ramp = ramp_of(scene, document, &chain);
    gradient->is_radial = is_text(element->name, "radialGradient");
    mat3s place = gradient->is_radial ? place_circle(&chain, &gradient->focus) : place_line(&chain);
    if (isnormal(glms_mat3_det(place))) {
        gradient->spread = spread_of(inherited(&chain, "spreadMethod"));
        gradient->from_path = glms_mat3_inv(glms_mat3_mul(to_path, place));
    } else { /* one of no length is its last stop everywhere */
        *gradient = (Gradient){gradient->ramp, .from_path = affine(0, 0, 0, 0, 1, 0)};
    }
    return gradient->ramp && isnormal(glms_mat3_det(to_path));
}

bool read_paint(SvgScene *scene, Document *document, const Element *element, const Style *style,
                const char *text, GLuint path, Paint *paint)
{
    *paint = (Paint){.color = {{1, 1, 1, 1}}};
    if (text && !strncmp(text, "url(", 4)) {
        Element *server = document_find(document, text);
        if (is_gradient(server))
            return read_gradient(scene, document, server, style->viewport, path, &paint->gradient);
        if (server)
            skip(document, server, "<%s> as a paint", server->name);
        else
            skip(document, element, "references to what is not in the file");
        text += strcspn(text, ")");
        text += strspn(text, ") "); /* to the colour to fall back on */
        if (!*text)
            return false;
    }
    return !is_text(text, "none") &&
           color_of(document, element, text, style->values[COLOR], &paint->color);
}
