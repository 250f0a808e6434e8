/* Command arrays, through editing, transforming and the geometric queries. */
#include "path/derive.h"
#include "path/queries.h"
#include "tests/fuzz/paths.h"

static void splice(Input *input, Path *path)
{
    size_t first = take_byte(input) % 16, deleted = take_byte(input) % 4;
    Path inserted = path_empty();
    take_commands(input, &inserted, take_byte(input) % 16);
    CommandArray commands = path_command_array(&inserted);
    must(path_splice(path, first, deleted, &commands));
    path_free(&inserted);
}

static void transform(Input *input, Path *path)
{
    float m[6];
    take_floats(input, m, COUNT_OF(m));
    const float matrix[16] = {m[0], m[1], [4] = m[2], m[3], [10] = 1, [12] = m[4], m[5], 0, 1};
    Path result = path_empty();
    if (derive_transformed(&result, path, matrix)) {
        CommandArray commands = path_command_array(&result);
        must(path_respecify(path, &commands));
    }
    path_free(&result);
}

static void query(Input *input, Path *path)
{
    CommandRange range = {take_byte(input) % (path->commands.count + 1), 0};
    range.count = take_byte(input) % (path->commands.count - range.first + 1);
    float values[3];
    take_floats(input, values, COUNT_OF(values));
    double length;
    Place place;
    int winding;
    if (path_length(path, range, &length))
        must(length >= 0 && path_place_along(path, range, values[0], &place));
    path_winding(path, PATH_FILL, (Point){values[1], values[2]}, &winding);
    path_winding(path, PATH_STROKE, (Point){values[1], values[2]}, &winding);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const steps[])(Input *, Path *) = {splice, transform, query};
    Input input = {data, data + size};
    Path path = path_empty();
    for (int i = 0; i < 8 && has_more(&input); i++) {
        steps[take_byte(&input) % COUNT_OF(steps)](&input, &path);
        check_commands(&path);
    }
    path_free(&path);
    return 0;
}
