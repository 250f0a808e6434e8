/* Walks the document in the order of painting, and writes down the steps. */
#include "examples/svg/css.h"
#include "examples/svg/paint.h"
#include "examples/svg/shapes.h"

#include <utlist.h>

/* References may multiply the weight of a file, but not without end. */
enum { MOST_DEPTH = 512, MOST_GROWTH = 100, FREE_WEIGHT = 16 << 20 };

typedef struct {
    Document document;
    SvgScene *scene;
    size_t allowance; /* of weight, for the elements that are still to be visited */
    int depth, clip_level;
    bool is_clipping; /* shapes add to a clip, and paint nothing */
} Loader;

static void visit(Loader *loader, Element *element, Style style, const Element *user);

static Step *add_step(Loader *loader, Step step)
{
    Step *added = allocate(sizeof *added);
    *added = step;
    DL_APPEND(loader->scene->steps, added);
    loader->scene->paint_count += step.kind < STEP_CLIP;
    return added;
}

static Step step_of(const Loader *loader, StepKind kind, GLuint path, const Style *style)
{
    const char *rule = style->values[kind == STEP_CLIP ? CLIP_RULE : FILL_RULE];
    return (Step){kind, loader->clip_level, path, is_text(rule, "evenodd"),
                  .transform = style->transform};
}

/* If this succeeds, `leave` must follow. */
static bool enter(Loader *loader, Element *element)
{
    Document *document = &loader->document;
    if (element->weight > loader->allowance)
        fail(document, element->line, "references multiply the drawing too many times");
    if (loader->depth == MOST_DEPTH)
        fail(document, element->line, "references are nested too deeply");
    if (document->has_failed)
        return false;
    loader->allowance -= element->weight;
    if (element->is_open) {
        skip(document, element, "references from an element to itself");
        return false;
    }
    loader->depth++;
    return element->is_open = true;
}

static void leave(Loader *loader, Element *element)
{
    loader->depth--;
    element->is_open = false;
}

static void visit_children(Loader *loader, const Element *element, const Style *style)
{
    for (Element *child = element->children; child; child = child->next)
        visit(loader, child, *style, NULL);
}

/* Clips */

/* The steps after `before`, up to `last`, have made the clips above `outer_level`. */
typedef struct {
    int outer_level;
    const Step *before, *last;
} Clips;

static const Step *last_step(const Loader *loader)
{
    return loader->scene->steps ? loader->scene->steps->prev : NULL;
}

static Clips no_clips(const Loader *loader)
{
    return (Clips){loader->clip_level, last_step(loader), last_step(loader)};
}

static void undo_clips(Loader *loader, const Clips *clips)
{
    for (const Step *step = clips->last; step != clips->before;
         step = step == loader->scene->steps ? NULL : step->prev)
        add_step(loader, *step)->kind = STEP_UNCLIP;
    loader->clip_level = clips->outer_level;
}

static bool may_clip(Loader *loader, const Element *element)
{
    if (loader->is_clipping)
        skip(&loader->document, element, "clips on the shapes of a clip path");
    else if (loader->clip_level == MOST_CLIP_LEVELS)
        skip(&loader->document, element, "clips within more than %d others", MOST_CLIP_LEVELS - 1);
    else
        return true;
    return false;
}

static void add_clip_shapes(Loader *loader, Element *clip, Element *clipped, const Style *outer)
{
    Document *document = &loader->document;
    Style style = {.transform = outer->transform, .viewport = outer->viewport};
    style.values[CLIP_RULE] = property_in_place(document, clip, "clip-rule");
    style_enter(&style, document, clip);
    if (is_text(attribute(clip, "clipPathUnits"), "objectBoundingBox")) {
        if (!is_shape(clipped)) {
            skip(document, clipped, "clips in objectBoundingBox units on groups");
            return;
        }
        GLuint path = shape_path(loader->scene, document, clipped, outer, false);
        if (path)
            style.transform = glms_mat3_mul(style.transform, box_transform(path_box(path)));
    }
    loader->is_clipping = true;
    visit_children(loader, clip, &style);
    loader->is_clipping = false;
    loader->clip_level++;
}

/* `owner` is the element that is clipped, or a clip path that is clipped in its turn. */
static void add_clip_path(Loader *loader, const Element *owner, Element *clipped,
                          const Style *style)
{
    const char *reference = property(&loader->document, owner, "clip-path");
    Element *clip = document_find(&loader->document, reference);
    if (!reference || is_text(reference, "none"))
        return;
    if (!clip || !is_text(clip->name, "clipPath")) {
        skip(&loader->document, owner, "clips that name no <clipPath> in the file");
    } else if (enter(loader, clip)) {
        add_clip_path(loader, clip, clipped, style);
        if (may_clip(loader, owner))
            add_clip_shapes(loader, clip, clipped, style);
        leave(loader, clip);
    }
}

/* Elements */

static void add_paint(Loader *loader, const Element *element, const Style *style, StepKind kind,
                      GLuint path)
{
    Step step = step_of(loader, kind, path, style);
    bool is_fill = kind == STEP_FILL;
    if (!read_paint(loader->scene, &loader->document, element, style,
                    style->values[is_fill ? FILL : STROKE], path, &step.paint))
        return;
    step.paint.color.w *=
        style->opacity * fraction_or(style->values[is_fill ? FILL_OPACITY : STROKE_OPACITY], 1);
    if (step.paint.color.w > 0)
        add_step(loader, step);
}

static bool strokes_first(const char *order)
{
    const char *stroke = order ? strstr(order, "stroke") : NULL;
    return stroke && (!strstr(order, "fill") || stroke < strstr(order, "fill"));
}

static void visit_shape(Loader *loader, Element *element, const Style *style)
{
    const char *const *values = style->values;
    if (is_text(values[VISIBILITY], "hidden") || is_text(values[VISIBILITY], "collapse"))
        return;
    bool is_stroked = values[STROKE] && !is_text(values[STROKE], "none") && stroke_width(style) > 0;
    GLuint path = shape_path(loader->scene, &loader->document, element, style, is_stroked);
    if (!path)
        return;
    if (loader->is_clipping) {
        add_step(loader, step_of(loader, STEP_CLIP, path, style));
        return;
    }
    if (is_stroked && strokes_first(values[PAINT_ORDER]))
        add_paint(loader, element, style, STEP_STROKE, path);
    add_paint(loader, element, style, STEP_FILL, path);
    if (is_stroked && !strokes_first(values[PAINT_ORDER]))
        add_paint(loader, element, style, STEP_STROKE, path);
}

static float own_length(const Style *style, const Element *element, const char *name,
                        float fallback)
{
    return length_in(style->viewport, name, element ? attribute(element, name) : NULL, fallback);
}

static void move_to_corner(Style *style, const Element *element)
{
    mat3s move =
        affine(1, 0, 0, 1, own_length(style, element, "x", 0), own_length(style, element, "y", 0));
    style->transform = glms_mat3_mul(style->transform, move);
}

/* An svg or a symbol. The `use` that leads to it, if any, may give it another size. */
static void visit_viewport(Loader *loader, Element *element, Style style, const Element *user)
{
    Box port = loader->scene->page, view;
    Clips clips = no_clips(loader);
    if (element->parent) {
        move_to_corner(&style, element);
        port.width = own_length(&style, element, "width", style.viewport.width);
        port.height = own_length(&style, element, "height", style.viewport.height);
        port.width = own_length(&style, user, "width", port.width);
        port.height = own_length(&style, user, "height", port.height);
        if (port.width <= 0 || port.height <= 0)
            return;
        const char *overflow = property(&loader->document, element, "overflow");
        if (!is_text(overflow, "visible") && !is_text(overflow, "auto") &&
            may_clip(loader, element)) {
            GLuint path = box_path(loader->scene, port);
            clips.last = add_step(loader, step_of(loader, STEP_CLIP, path, &style));
            loader->clip_level++;
        }
    }
    style.viewport = port;
    if (read_view_box(attribute(element, "viewBox"), &view)) {
        mat3s fit = fit_view_box(view, port, attribute(element, "preserveAspectRatio"));
        style.transform = glms_mat3_mul(style.transform, fit);
        style.viewport = view;
    }
    visit_children(loader, element, &style);
    undo_clips(loader, &clips);
}

static void visit_use(Loader *loader, const Element *element, const Style *style)
{
    Element *used = document_find(&loader->document, attribute(element, "href"));
    if (used)
        visit(loader, used, *style, element);
    else
        skip(&loader->document, element, "references to what is not in the file");
}

/* Takes the first choice that needs no extension and no particular language. */
static void visit_switch(Loader *loader, const Element *element, const Style *style)
{
    Element *child = element->children;
    while (child && (!*child->name || attribute(child, "requiredExtensions") ||
                     attribute(child, "systemLanguage")))
        child = child->next;
    if (child)
        visit(loader, child, *style, NULL);
}

static void visit_content(Loader *loader, Element *element, const Style *style, const Element *user)
{
    const char *name = element->name;
    if (is_shape(element))
        visit_shape(loader, element, style);
    else if (is_text(name, "g") || is_text(name, "a"))
        visit_children(loader, element, style);
    else if (is_text(name, "svg") || is_text(name, "symbol"))
        visit_viewport(loader, element, *style, user);
    else if (is_text(name, "use"))
        visit_use(loader, element, style);
    else if (is_text(name, "switch"))
        visit_switch(loader, element, style);
    else
        skip(&loader->document, element, "<%s>", name);
}

static bool is_drawn(const Document *document, const Element *element, const Element *user)
{
    static const char *const never_drawn[] = {
        "",     "clipPath", "defs",    "desc",           "filter", "linearGradient", "marker",
        "mask", "metadata", "pattern", "radialGradient", "style",  "title",          "view"};
    for (size_t i = 0; i < sizeof never_drawn / sizeof *never_drawn; i++)
        if (is_text(element->name, never_drawn[i]))
            return false;
    if (is_text(element->name, "symbol"))
        return user;
    return !is_text(property(document, element, "display"), "none");
}

static void visit(Loader *loader, Element *element, Style style, const Element *user)
{
    Document *document = &loader->document;
    if (!enter(loader, element))
        return;
    if (is_drawn(document, element, user)) {
        float outer_opacity = style.opacity;
        size_t paint_count = loader->scene->paint_count;
        style_enter(&style, document, element);
        if (is_text(element->name, "use"))
            move_to_corner(&style, element);
        Clips clips = no_clips(loader);
        add_clip_path(loader, element, element, &style);
        if (!loader->is_clipping)
            clips.last = last_step(loader);
        visit_content(loader, element, &style, user);
        undo_clips(loader, &clips);
        if (style.opacity < outer_opacity && loader->scene->paint_count > paint_count + 1)
            skip(document, element, "group opacity: each fill and stroke is faded on its own");
    }
    leave(loader, element);
}

/* A side that is missing, or a percentage, follows from the view box. */
static Box page_of(const Element *root)
{
    float width = length_or(attribute(root, "width"), 0, 0);
    float height = length_or(attribute(root, "height"), 0, 0);
    Box view;
    if (!read_view_box(attribute(root, "viewBox"), &view))
        return (Box){0, 0, width > 0 ? width : 300, height > 0 ? height : 150}; /* as browsers do */
    if (width <= 0)
        width = height > 0 ? height * (view.width / view.height) : view.width;
    return (Box){0, 0, width, height > 0 ? height : width * (view.height / view.width)};
}

SvgScene *svg_scene_load(const char *file)
{
    Loader loader = {.scene = allocate(sizeof(SvgScene))};
    Document *document = &loader.document;
    bool is_loaded = document_read(document, file);
    if (is_loaded) {
        Box page = loader.scene->page = page_of(document->root);
        if (!isnormal(page.width) || !isnormal(page.height))
            fail(document, document->root->line, "the page has no usable size");
        loader.allowance = document->weight * MOST_GROWTH + FREE_WEIGHT;
        Style style = {.opacity = 1, .transform = glms_mat3_identity(), .viewport = page};
        visit(&loader, document->root, style, NULL);
        is_loaded = !document->has_failed;
    }
    document_free(document);
    if (is_loaded)
        return loader.scene;
    svg_scene_free(loader.scene);
    return NULL;
}
