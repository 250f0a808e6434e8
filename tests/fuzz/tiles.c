/* A fill or a stroke, transformed by any matrix and tiled. Checks what the tiler relies on. */
#include "draw/shape.h"
#include "path/parameters.h"
#include "tests/fuzz/paths.h"
#include "tile/cpu/tiler.h"

#include "shaders/shared/snap.glsl"

enum { SIZE = 64 };

static void take_style(Input *input, Path *path)
{
    for (int left = take_byte(input) % 4; left > 0; left--) {
        GLenum name = take_number_parameter(input);
        path_set_parameter(path, name, take_float(input));
    }
    path_set_parameter(path, GL_PATH_END_CAPS_NV, take_cap(input));
    path_set_parameter(path, GL_PATH_DASH_CAPS_NV, take_cap(input));
    path_set_parameter(path, GL_PATH_JOIN_STYLE_NV, take_join(input));

    float dashes[3];
    size_t count = take_byte(input) % (COUNT_OF(dashes) + 1);
    for (size_t i = 0; i < count; i++)
        dashes[i] = (float)greater(fabsf(take_float(input)), 0);
    must(path_set_dashes(path, dashes, count));
}

static Camera take_camera(Input *input)
{
    Camera camera = {
        .modelview = {[0] = 1, [5] = 1, [10] = 1, [15] = 1},
        .projection = {[0] = 2.0f / SIZE, [5] = 2.0f / SIZE, [10] = 1, [12] = -1, -1, 0, 1},
        .viewport = {.rectangle = {0, 0, SIZE, SIZE},
                     .scale = {SIZE / 2.0, SIZE / 2.0},
                     .center = {SIZE / 2.0, SIZE / 2.0},
                     .box = {.right = SIZE, .top = SIZE}}};
    for (int left = take_byte(input) % 8; left > 0; left--) {
        int index = take_byte(input) % 16;
        camera.modelview[index] = take_float(input);
    }
    return camera;
}

static void check_edges(const TransformedShape *shape)
{
    Transform t = shape->transform;
    const Vertex *first = shape->polyline->vertices, *ring = first;
    for (const Vertex *v = first; v < first + shape->polyline->count; v++) {
        if (v->x >= RING_BREAK) {
            must(v - ring > 3 && v[-1].x == ring->x && v[-1].y == ring->y);
            ring = v + 1;
        } else if (v > ring) {
            SnappedVertex from = snap_vertex(t, is_projective(t), v[-1].x, v[-1].y);
            SnappedVertex to = snap_vertex(t, is_projective(t), v->x, v->y);
            must(labs((long)to.x - from.x) < MAX_EDGE_UNITS);
            must(labs((long)to.y - from.y) < MAX_EDGE_UNITS);
        }
    }
}

static void check_tiling(const VisibleShape *visible, PixelBox area)
{
    Batch batch = {0};
    TileDraw draw = {.box = pixel_box_to_tiles(visible->bounds),
                     .rule = RULE_NONZERO,
                     .flags = visible->is_scissored ? DRAW_SCISSORED : 0,
                     .output_kind = OUTPUT_STENCIL_DELTA,
                     .color_list = NO_LIST,
                     .barrier_list = NO_LIST,
                     .output_list = batch_add_list(&batch),
                     .scissor = area};
    must(batch_add_draw(&batch, &draw, (ShapeSet){.shapes = &visible->shape, .count = 1}, NULL) ==
         STATUS_OK);

    Tiler tiler = {0};
    must(tiler_bin(&tiler, &batch, 0, SIZE / TILE_SIZE, true));
    must((size_t)tiler.counters.listed_edges <= batch.totals.edge_list_bound);
    SamplePattern samples = get_standard_samples(4);
    Modulation modulation = get_linear_modulation(get_slice_count(&samples));
    Band band = {
        .tile_count = count_tiles(draw.box), .samples = &samples, .modulation = &modulation};
    must(tiler_composite(&tiler, &band));
    must(tiler.texels.count <=
         TILE_PIXELS * batch_compute_block_bound(&batch, NULL, (ShapeSet){0}, &samples));
    tiler_free(&tiler);
    batch_free(&batch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {data, data + size};
    PathShape shape = take_one_of(&input, PATH_FILL, PATH_STROKE);
    Camera camera = take_camera(&input);
    Path path = path_empty();
    take_style(&input, &path);
    take_commands(&input, &path, 16);

    PathTransform transform;
    path_transform_init(&transform, &camera, NULL);
    Polygon scratch[2] = {0};
    const ShapeRequest request = {.path = &path,
                                  .shape = shape,
                                  .transform = &transform,
                                  .viewport = camera.viewport.box,
                                  .area = camera.viewport.box,
                                  .scratch = scratch};
    VisibleShape visible;
    if (transform_shape(&request, &visible) == SHAPE_VISIBLE) {
        check_edges(&visible.shape);
        check_tiling(&visible, request.area);
        polyline_release(visible.shape.polyline);
    }
    polygon_free(&scratch[0]);
    polygon_free(&scratch[1]);
    path_free(&path);
    return 0;
}
