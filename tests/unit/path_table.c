/* Names, promised paths, edits, and what happens to them when memory runs out. */
#include "path/derive.h"
#include "path/flattened.h"
#include "path/name_list.h"
#include "path/parameters.h"
#include "path/table.h"
#include "tests/support/random_paths.h"
#include "tests/support/steps.h"

#include <string.h>

/* Its item n is a line to x = n. */
typedef struct {
    PathSource source;
    int made;
    bool destroyed;
} Lines;

static bool make_line(PathSource *source, uint32_t item, Path *path)
{
    ((Lines *)source)->made++;
    return path_append(path, 'H', (float[COMMAND_MAX_COORDS]){(float)item});
}

static void mark_destroyed(PathSource *source)
{
    ((Lines *)source)->destroyed = true;
}

enum { WINDOW = 300, NO_PATH = -1 };

/* Applies one random operation to the table, and to an array of what each name should hold. */
static void operate(Random *random, PathTable *table, Lines *lines, GLuint base, int *model)
{
    int first = random_below(random, WINDOW), mark = random_below(random, 1000);
    int count = 1 + random_below(random, WINDOW - first) / (1 + random_below(random, 20));
    NameRange range = name_range(base + (GLuint)first, (uint32_t)count);
    int operation = random_below(random, 3);
    if (operation == 0) {
        Path path = path_empty();
        assert_true(make_line(&lines->source, (uint32_t)mark, &path));
        assert_true(path_table_put(table, range.first, &path));
        model[first] = mark;
    } else if (operation == 1) {
        NameSource from = {&lines->source, (uint32_t)mark - range.first};
        assert_true(path_table_promise(table, range, from));
        for (int i = 0; i < count; i++)
            if (model[first + i] == NO_PATH)
                model[first + i] = mark + i;
    } else {
        assert_true(path_table_delete(table, range));
        for (int i = 0; i < count; i++)
            model[first + i] = NO_PATH;
    }
}

static void the_table_agrees_with_an_array(void **state)
{
    (void)state;
    const GLuint bases[] = {0, 0xFFF0, 0u - WINDOW};
    for (unsigned trial = 0; trial < COUNT_OF(bases); trial++) {
        Random random = random_from(trial);
        Lines lines = {.source = {1, make_line, mark_destroyed}};
        PathTable *table = path_table_create();
        int model[WINDOW];
        memset(model, NO_PATH, sizeof model);
        for (int step = 0; step < 3000; step++) {
            operate(&random, table, &lines, bases[trial], model);
            for (GLuint i = 0; i < WINDOW; i++)
                assert_int_equal(path_table_has(table, bases[trial] + i), model[i] != NO_PATH);
            int probe = random_below(&random, WINDOW);
            const Path *path = path_table_find(table, bases[trial] + (GLuint)probe);
            assert_int_equal(path ? (int)path->coords.items[0] : NO_PATH, model[probe]);
        }
        path_table_destroy(table);
        assert_int_equal(lines.source.references, 1);
    }
}

static void a_promised_path_is_made_once_and_only_when_found(void **state)
{
    (void)state;
    Lines lines = {.source = {1, make_line, mark_destroyed}};
    PathTable *table = path_table_create();
    assert_true(
        path_table_promise(table, (NameRange){1, INT32_MAX}, (NameSource){&lines.source, 10}));
    path_source_release(&lines.source);
    assert_true(path_table_has(table, 5000));
    assert_int_equal(path_table_origin(table, 5000).item, 5010);
    assert_int_equal(lines.made, 0);
    assert_ptr_equal(path_table_find(table, 5000), path_table_find(table, 5000));
    assert_int_equal(lines.made, 1);
    assert_int_equal(path_table_reserve(table, 3), INT32_MAX + 1u);
    assert_false(lines.destroyed);
    assert_true(path_table_delete(table, name_range(0, UINT32_MAX)));
    assert_true(lines.destroyed);
    path_table_destroy(table);
}

static void names_run_out_and_come_back(void **state)
{
    (void)state;
    PathTable *table = path_table_create();
    assert_int_equal(path_table_reserve(table, INT32_MAX), 1);
    assert_int_equal(path_table_reserve(table, INT32_MAX), INT32_MAX + 1u);
    assert_int_equal(path_table_reserve(table, 2), 0);
    assert_int_equal(path_table_reserve(table, 1), UINT32_MAX);
    assert_true(path_table_delete(table, name_range(70, 5)));
    assert_int_equal(path_table_reserve(table, 6), 0);
    assert_int_equal(path_table_reserve(table, 5), 70);
    path_table_destroy(table);
}

static Polyline *keep_polyline(Path *path, PathShape shape)
{
    Polygon scratch = {0};
    Polyline *polyline = path_keep_polyline(path, shape, 0, &scratch);
    assert_non_null(polyline);
    polygon_free(&scratch);
    return polyline;
}

static void an_edit_outdates_only_what_it_changes(void **state)
{
    (void)state;
    Random random = random_from(1);
    Path path = random_path(&random, 5), same = path_empty();
    assert_true(derive_copy(&same, &path));
    Polyline *fill = keep_polyline(&path, PATH_FILL), *stroke = keep_polyline(&path, PATH_STROKE);
    uint64_t revision = path_revision(&path);

    CommandArray commands = path_command_array(&same);
    assert_true(path_respecify(&path, &commands));
    assert_true(path_set_dashes(&path, NULL, 0));
    assert_int_equal(path_set_parameter(&path, GL_PATH_STROKE_WIDTH_NV, 1), PARAMETER_SET);
    assert_int_equal(path_set_parameter(&path, GL_PATH_FILL_MASK_NV, 3), PARAMETER_SET);
    assert_int_equal(path_revision(&path), revision);
    assert_ptr_equal(path_kept_polyline(&path, PATH_STROKE, 0), stroke);

    assert_int_equal(path_set_parameter(&path, GL_PATH_END_CAPS_NV, GL_ROUND_NV), PARAMETER_SET);
    assert_true(path_revision(&path) > revision);
    assert_null(path_kept_polyline(&path, PATH_STROKE, 0));
    assert_ptr_equal(path_kept_polyline(&path, PATH_FILL, 0), fill);

    assert_true(path_splice(&path, 2, 1, &(CommandArray){.coords.type = GL_FLOAT}));
    assert_null(path_kept_polyline(&path, PATH_FILL, 0));
    path_free(&path);
    path_free(&same);
}

/* Arrays grow through reallocarray alone, so this one takes the place of libc's. */
static int growths_until_failure = -1;

void *reallocarray(void *items, size_t count, size_t size)
{
    return growths_until_failure-- == 0 ? NULL : realloc(items, count * size);
}

static void a_failed_edit_changes_nothing(void **state)
{
    (void)state;
    Random random = random_from(2);
    Path inserted = random_path(&random, 50);
    CommandArray commands = path_command_array(&inserted);
    for (int failing = 0; failing < 2; failing++) {
        Path path = random_path(&random, 5), before = path_empty();
        assert_true(derive_copy(&before, &path));
        growths_until_failure = failing;
        assert_false(path_splice(&path, 1, 2, &commands));
        assert_true(paths_are_consistent(&path, &before));
        assert_memory_equal(path.coords.items, before.coords.items,
                            before.coords.count * sizeof(float));
        path_free(&path);
        path_free(&before);
    }
    growths_until_failure = 1;
    assert_null(path_outline(&inserted));
    assert_non_null(path_outline(&inserted));
    path_free(&inserted);
}

static void assert_names(GLenum type, const void *array, const float *expected, size_t count)
{
    NameList list = {type, array, 1000};
    for (size_t i = 0; i < count; i++) {
        GLuint name = 0;
        assert_int_equal(name_list_next(&list, &name), !isnan(expected[i]));
        assert_true(isnan(expected[i]) || name == (GLuint)(1000 + expected[i]));
    }
}

static void every_name_type_is_decoded(void **state)
{
    (void)state;
    assert_names(GL_BYTE, (GLbyte[]){-5, 7}, COORDS(-5, 7));
    assert_names(GL_SHORT, (GLshort[]){-300, 300}, COORDS(-300, 300));
    assert_names(GL_FLOAT, (GLfloat[]){65, 2.75f, -3}, COORDS(65, 2, -3));
    assert_names(GL_2_BYTES, "\1\2\3\4", COORDS(0x102, 0x304));
    assert_names(GL_3_BYTES, "\1\2\3\4\5\6", COORDS(0x10203, 0x40506));
    assert_names(GL_4_BYTES, "\0\2\3\4", COORDS(0x20304));
    assert_names(GL_UTF8_NV, "a\u00E9\u20AC\U0001F600\xC3",
                 COORDS('a', 0xE9, 0x20AC, 0x1F600, NAN));
    assert_names(GL_UTF8_NV, "\xF4\x90\x80\x80", COORDS(NAN));
    assert_names(GL_UTF16_NV, u"a\U0001F600\U0010FFFF\xD800z", COORDS('a', 0x1F600, 0x10FFFF, NAN));
}

static void idle_paths_keep_geometry_within_the_budget(void **state)
{
    (void)state;
    enum { PATHS = 400, BUSY = 1 };
    PathTable *table = path_table_create();
    Lines lines = {{1, make_line, mark_destroyed}, 0, false};
    assert_true(path_table_promise(table, name_range(BUSY, PATHS), (NameSource){&lines.source, 0}));
    Path *paths[PATHS], *busy = path_table_find(table, BUSY);
    assert_non_null(path_outline(busy));
    size_t budget = 40 * path_derived_size(busy);

    for (GLuint i = 0; i < PATHS; i++) {
        paths[i] = path_table_find(table, BUSY + i);
        assert_non_null(path_outline(paths[i]));
        assert_true(path_table_find(table, BUSY)->has_outline);
        path_table_trim(table, budget);
    }
    size_t kept = 0;
    for (GLuint i = 0; i < PATHS; i++) {
        kept += path_derived_size(paths[i]);
        assert_near(path_outline(path_table_find(table, BUSY + i))->hull.max.x, BUSY + i, 0);
    }
    assert_in_range(kept, budget / 2, 2 * budget);
    path_table_destroy(table);
}

static void idle_promised_paths_give_up_their_commands_unless_edited(void **state)
{
    (void)state;
    enum { PLAIN = 1, EDITED, REPLACED };
    PathTable *table = path_table_create();
    Lines lines = {{1, make_line, mark_destroyed}, 0, false};
    assert_true(
        path_table_promise(table, (NameRange){PLAIN, REPLACED}, (NameSource){&lines.source, 0}));
    Path *plain = path_table_find(table, PLAIN), replacement = path_empty();
    plain->parameters.fill_mode = GL_INVERT;
    path_set_coords(path_table_find(table, EDITED), 0,
                    (CoordArray){.type = GL_BYTE, .count = 1, .values = "\11"});
    assert_non_null(path_table_find(table, REPLACED));
    for (int i = 0; i < 2; i++) /* the first finds them all in use */
        path_table_trim(table, 0);
    assert_null(plain->coords.items);

    assert_true(path_table_put(table, REPLACED, &replacement));
    assert_int_equal(path_table_find(table, REPLACED)->commands.count, 0);
    assert_near(path_table_find(table, EDITED)->coords.items[0], 9, 0);
    assert_ptr_equal(path_table_find(table, PLAIN), plain);
    assert_near(plain->coords.items[0], PLAIN, 0);
    assert_int_equal(plain->parameters.fill_mode, GL_INVERT);
    path_table_destroy(table);
    assert_int_equal(lines.source.references, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_agrees_with_an_array),
        cmocka_unit_test(a_promised_path_is_made_once_and_only_when_found),
        cmocka_unit_test(names_run_out_and_come_back),
        cmocka_unit_test(an_edit_outdates_only_what_it_changes),
        cmocka_unit_test(a_failed_edit_changes_nothing),
        cmocka_unit_test(idle_paths_keep_geometry_within_the_budget),
        cmocka_unit_test(idle_promised_paths_give_up_their_commands_unless_edited),
        cmocka_unit_test(every_name_type_is_decoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
