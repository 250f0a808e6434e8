/*
 * Records single triangles and quadrilaterals in the draw list, where passing them to the driver
 * would force a flush. Applications use them as covers, to erase clips, and between paths.
 */
#include "api/display_list/compiler.h"
#include "api/intercept/command.h"
#include "api/mixed/mixed.h"
#include "hooks.h"

/* Locks the group if it returns true. */
static bool begin_primitive(Context *context)
{
    Renderer *renderer = &context->renderer;
    if (!context_tracks_state(context) ||
        !(renderer_has_pending_draws(renderer) || renderer_has_dirty_stencil(renderer) ||
          renderer->has_stored_stencil) ||
        !is_target_bound(context))
        return false;
    renderer_update_view(renderer);
    bool uses_stencil = renderer->state.attributes.fragment.enables & ENABLED(STENCIL_TEST);
    if (!(uses_stencil || renderer_has_pending_draws(renderer)) ||
        renderer->mixed.state.raster.is_enabled || !renderer_may_record_primitive(renderer))
        return false;
    context_lock(context);
    return true;
}

/* `vertices` is NULL if they could not be computed. */
static bool end_primitive(Context *context, GLenum mode, const ShadedVertex *vertices, int count)
{
    Status status = STATUS_OK;
    bool is_recorded =
        vertices && renderer_record_primitive(&context->renderer, mode, vertices, count, &status);
    context_unlock(context);
    context_report_status(context,
                          is_recorded || status != STATUS_UNSUPPORTED ? status : STATUS_OK);
    return is_recorded;
}

static bool record_fixed_vertices(Context *context, GLenum mode, const FixedVertex *input,
                                  int count)
{
    ShadedVertex vertices[MAX_PRIMITIVE_VERTICES];
    return end_primitive(
        context, mode,
        count >= 3 && renderer_transform_vertices(&context->renderer, input, count, vertices)
            ? vertices
            : NULL,
        count);
}

/* The texture coordinates are set only if they matter. */
static FixedVertex get_current_vertex(Context *context)
{
    GlStateCache *state = &context->renderer.state;
    state_cache_require(state, STATE_COLOR | STATE_TEXTURING);
    if (state->attributes.texturing.enabled_targets[0])
        state_cache_require(state, STATE_TEXCOORD);
    FixedVertex vertex = {.position = {0, 0, 0, 1}};
    memcpy(vertex.color, state->attributes.color, sizeof vertex.color);
    memcpy(vertex.texcoord, state->attributes.texcoord, sizeof vertex.texcoord);
    return vertex;
}

/* Rectangles */

bool record_glRectf(Context *context, GLfloat x1, GLfloat y1, GLfloat x2, GLfloat y2)
{
    if (!context->driver.has_fixed_function || !begin_primitive(context))
        return false;
    FixedVertex corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = get_current_vertex(context);
        corners[i].position[0] = i == 1 || i == 2 ? x2 : x1;
        corners[i].position[1] = i >= 2 ? y2 : y1;
    }
    return record_fixed_vertices(context, GL_POLYGON, corners, COUNT_OF(corners));
}

bool record_glRectd(Context *context, GLdouble x1, GLdouble y1, GLdouble x2, GLdouble y2)
{
    return record_glRectf(context, (GLfloat)x1, (GLfloat)y1, (GLfloat)x2, (GLfloat)y2);
}

bool record_glRecti(Context *context, GLint x1, GLint y1, GLint x2, GLint y2)
{
    return record_glRectd(context, x1, y1, x2, y2);
}

bool record_glRects(Context *context, GLshort x1, GLshort y1, GLshort x2, GLshort y2)
{
    return record_glRectf(context, x1, y1, x2, y2);
}

bool record_glRectfv(Context *context, const GLfloat *v1, const GLfloat *v2)
{
    return record_glRectf(context, v1[0], v1[1], v2[0], v2[1]);
}

/* Immediate mode */

bool record_glBegin(Context *context, GLenum mode)
{
    if (!context->driver.has_fixed_function || mode < GL_TRIANGLES || mode > GL_POLYGON ||
        !begin_primitive(context))
        return false;
    context_unlock(context);
    PrimitiveCapture *capture = &context->capture;
    capture->current = get_current_vertex(context);
    capture->mode = mode;
    capture->vertex_count = 0;
    capture->sets_color = capture->sets_texcoord = false;
    capture->is_active = true;
    context->inside_begin_end = true;
    return true;
}

static void send_attributes(Context *context, const FixedVertex *vertex)
{
    if (context->capture.sets_color)
        context->driver.gl.Color4fv(vertex->color);
    if (context->capture.sets_texcoord)
        context->driver.gl.TexCoord4fv(vertex->texcoord);
}

void abort_primitive_capture(Context *context)
{
    PrimitiveCapture *capture = &context->capture;
    const char *call = context->call;
    capture->is_active = context->inside_begin_end = false;
    context->call = "glBegin";
    begin_command(context, (CommandClass){STATE_COLOR | STATE_TEXCOORD,
                                          EFFECT_GEOMETRY | EFFECT_OBSERVES_STENCIL});
    before_glBegin(context, capture->mode);
    context->driver.gl.Begin(capture->mode);
    after_glBegin(context, capture->mode);
    for (int i = 0; i < capture->vertex_count; i++) {
        send_attributes(context, &capture->vertices[i]);
        context->driver.gl.Vertex4fv(capture->vertices[i].position);
    }
    send_attributes(context, &capture->current);
    context->call = call;
}

bool record_glColor4f(Context *context, GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha)
{
    PrimitiveCapture *capture = &context->capture;
    if (!capture->is_active)
        return false;
    memcpy(capture->current.color, (GLfloat[]){red, green, blue, alpha},
           sizeof capture->current.color);
    capture->sets_color = true;
    return true;
}

bool record_glColor3f(Context *context, GLfloat red, GLfloat green, GLfloat blue)
{
    return record_glColor4f(context, red, green, blue, 1);
}

/* Earlier vertices of an untextured primitive have no known coordinates to pass on. */
bool record_glTexCoord2f(Context *context, GLfloat s, GLfloat t)
{
    PrimitiveCapture *capture = &context->capture;
    if (!capture->is_active || (capture->vertex_count && !capture->sets_texcoord))
        return false;
    memcpy(capture->current.texcoord, (GLfloat[]){s, t, 0, 1}, sizeof capture->current.texcoord);
    capture->sets_texcoord = true;
    return true;
}

bool record_glTexCoord2fv(Context *context, const GLfloat *v)
{
    return record_glTexCoord2f(context, v[0], v[1]);
}

bool record_glTexCoord2i(Context *context, GLint s, GLint t)
{
    return record_glTexCoord2f(context, (GLfloat)s, (GLfloat)t);
}

bool record_glTexCoord1f(Context *context, GLfloat s)
{
    return record_glTexCoord2f(context, s, 0);
}

bool record_glVertex4f(Context *context, GLfloat x, GLfloat y, GLfloat z, GLfloat w)
{
    PrimitiveCapture *capture = &context->capture;
    if (!capture->is_active || capture->vertex_count == MAX_PRIMITIVE_VERTICES)
        return false;
    memcpy(capture->current.position, (GLfloat[]){x, y, z, w}, sizeof capture->current.position);
    capture->vertices[capture->vertex_count++] = capture->current;
    return true;
}

bool record_glVertex3f(Context *context, GLfloat x, GLfloat y, GLfloat z)
{
    return record_glVertex4f(context, x, y, z, 1);
}

bool record_glVertex2f(Context *context, GLfloat x, GLfloat y)
{
    return record_glVertex4f(context, x, y, 0, 1);
}

bool record_glVertex3fv(Context *context, const GLfloat *v)
{
    return record_glVertex4f(context, v[0], v[1], v[2], 1);
}

bool record_glVertex2fv(Context *context, const GLfloat *v)
{
    return record_glVertex4f(context, v[0], v[1], 0, 1);
}

bool record_glVertex3d(Context *context, GLdouble x, GLdouble y, GLdouble z)
{
    return record_glVertex4f(context, (GLfloat)x, (GLfloat)y, (GLfloat)z, 1);
}

bool record_glVertex2d(Context *context, GLdouble x, GLdouble y)
{
    return record_glVertex3d(context, x, y, 0);
}

bool record_glVertex2i(Context *context, GLint x, GLint y)
{
    return record_glVertex3d(context, x, y, 0);
}

bool record_glEnd(Context *context)
{
    PrimitiveCapture *capture = &context->capture;
    if (!capture->is_active)
        return false;
    capture->is_active = context->inside_begin_end = false;
    if (!begin_primitive(context) ||
        !record_fixed_vertices(context, capture->mode, capture->vertices, capture->vertex_count)) {
        abort_primitive_capture(context);
        return false;
    }

    GlStateCache *state = begin_state_change(context, capture->sets_texcoord ? STATE_TEXCOORD : 0);
    memcpy(state->attributes.color, capture->current.color, sizeof state->attributes.color);
    if (capture->sets_texcoord)
        memcpy(state->attributes.texcoord, capture->current.texcoord,
               sizeof state->attributes.texcoord);
    state_cache_mark_known(state, (capture->sets_color ? STATE_COLOR : 0) |
                                      (capture->sets_texcoord ? STATE_TEXCOORD : 0));
    send_attributes(context, &capture->current);
    return true;
}

void after_glBegin(Context *context, GLenum mode)
{
    if (context->driver.has_fixed_function && mode <= GL_PATCHES)
        list_track_primitive(context, true);
}

void after_glEnd(Context *context)
{
    list_track_primitive(context, false);
}

/* Vertex arrays */

static bool fetch_index(Renderer *renderer, GLenum type, size_t offset, GLuint *index)
{
    GlStateCache *state = &renderer->state;
    state_cache_require(state, STATE_VERTEX_ARRAY | STATE_VERTEX_FORMAT | STATE_BUFFER_DATA);
    return !(state->attributes.fragment.enables &
             (ENABLED(PRIMITIVE_RESTART) | ENABLED(FIXED_PRIMITIVE_RESTART))) &&
           !renderer_shares_objects(renderer) &&
           vertex_fetch_index(&state->vertices, state->driver, state->vertex_array, type, offset,
                              index);
}

/* Without an `index_type`, `first` is the first vertex. Otherwise it is the offset of the indices.
 */
static bool record_vertices(Context *context, GLenum mode, GLsizei count, GLenum index_type,
                            size_t first)
{
    if (count < 3 || count > MAX_PRIMITIVE_VERTICES || !begin_primitive(context))
        return false;
    ShadedVertex vertices[MAX_PRIMITIVE_VERTICES];
    bool ok = true;
    for (size_t i = 0; ok && i < (size_t)count; i++) {
        GLuint index = (GLuint)(first + i);
        ok = (!index_type || fetch_index(&context->renderer, index_type,
                                         first + i * get_index_size(index_type), &index)) &&
             renderer_fetch_vertex(&context->renderer, index, &vertices[i]);
    }
    return end_primitive(context, mode, ok ? vertices : NULL, count);
}

bool record_glDrawArrays(Context *context, GLenum mode, GLint first, GLsizei count)
{
    return first >= 0 && record_vertices(context, mode, count, GL_NONE, (size_t)first);
}

bool record_glDrawElements(Context *context, GLenum mode, GLsizei count, GLenum type,
                           const void *indices)
{
    return get_index_size(type) && record_vertices(context, mode, count, type, (size_t)indices);
}

bool record_glDrawRangeElements(Context *context, GLenum mode, GLuint start, GLuint end,
                                GLsizei count, GLenum type, const void *indices)
{
    return start <= end && record_glDrawElements(context, mode, count, type, indices);
}
