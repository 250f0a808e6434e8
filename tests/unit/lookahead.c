/* Which edited paths are flattened ahead of their draws, and that they get what a draw would. */
#include "path/lookahead.h"
#include "path/derive.h"
#include "path/flattened.h"
#include "path/table.h"
#include "tests/support/random_paths.h"

enum { FIRST = 1, PATHS = 300, LAST = FIRST + PATHS - 1 };
enum { LEVEL = -4 }; /* at which none of the random arcs is vast */

static struct {
    PathTable *table;
    Lookahead lookahead;
    ThreadPool workers;
    Polygon scratch;
} scene;

static Path *path_named(GLuint name)
{
    return path_table_find(scene.table, name);
}

static Polyline *draw(Path *path, PathShape shape, int level)
{
    Polyline *polyline = path_keep_polyline(path, shape, level, &scene.scratch);
    assert_non_null(polyline);
    return polyline;
}

/* Every path has been filled, and those with even names stroked. */
static int draw_scene(void **state)
{
    (void)state;
    Random random = random_from(1);
    scene.table = path_table_create();
    for (GLuint name = FIRST; name <= LAST; name++) {
        Path path = path_empty(), rest = random_path(&random, 8);
        CommandArray commands = path_command_array(&rest);
        assert_true(path_append(&path, 'H', (float[COMMAND_MAX_COORDS]){1}));
        assert_true(path_splice(&path, 1, 0, &commands) &&
                    path_table_put(scene.table, name, &path));
        path_free(&rest);
        draw(path_named(name), PATH_FILL, LEVEL);
        if (name % 2 == 0)
            draw(path_named(name), PATH_STROKE, LEVEL);
    }
    return 0;
}

static int free_scene(void **state)
{
    (void)state;
    path_table_destroy(scene.table);
    lookahead_free(&scene.lookahead);
    thread_pool_free(&scene.workers);
    polygon_free(&scene.scratch);
    return 0;
}

static void edit(GLuint first, GLuint last, float x)
{
    for (GLuint name = first; name <= last; name++)
        path_set_coords(path_named(name), 0, (CoordArray){&x, 1, GL_FLOAT});
}

static void begin_redraw(int level)
{
    assert_true(awaits_redraw(path_named(FIRST), PATH_FILL));
    look_ahead(&scene.lookahead, &scene.workers, scene.table, FIRST, PATH_FILL, level);
}

static bool is_ready(GLuint name, int level)
{
    return path_kept_polyline(path_named(name), PATH_FILL, level);
}

static void assert_as_if_drawn(Path *path, PathShape shape, int level)
{
    Path copy = path_empty();
    assert_true(derive_copy(&copy, path));
    const Polyline *guess = path_kept_polyline(path, shape, level),
                   *drawn = draw(&copy, shape, level);
    assert_non_null(guess);
    assert_int_equal(guess->count, drawn->count);
    assert_memory_equal(guess->vertices, drawn->vertices, polyline_slots(drawn) * sizeof(Vertex));
    path_free(&copy);
}

static void the_shapes_that_were_drawn_follow_the_zoom_of_the_first(void **state)
{
    (void)state;
    draw(path_named(LAST), PATH_FILL, LEVEL - 5);
    edit(FIRST, LAST, 50);
    begin_redraw(LEVEL + 1);
    assert_int_equal(scene.workers.thread_count > 0, thread_pool_get_concurrency(2) > 1);
    for (GLuint name = FIRST; name <= LAST; name++) {
        assert_as_if_drawn(path_named(name), PATH_FILL, name == LAST ? LEVEL - 4 : LEVEL + 1);
        if (name % 2 == 0)
            assert_as_if_drawn(path_named(name), PATH_STROKE, LEVEL + 1);
        else
            assert_null(path_named(name)->flattened[PATH_STROKE]);
    }
}

static void a_new_view_is_not_guessed_at(void **state)
{
    (void)state;
    edit(FIRST, LAST, 50);
    begin_redraw(LEVEL + 6);
    for (GLuint name = FIRST; name <= LAST; name++)
        assert_true(awaits_redraw(path_named(name), PATH_FILL));
}

static void a_guess_that_was_not_drawn_is_the_last(void **state)
{
    (void)state;
    edit(FIRST, LAST, 50);
    begin_redraw(LEVEL);
    draw(path_named(FIRST), PATH_FILL, LEVEL);
    draw(path_named(FIRST + 2), PATH_FILL, LEVEL);
    edit(FIRST, LAST, 60);
    begin_redraw(LEVEL);
    for (GLuint name = FIRST; name <= LAST; name++)
        assert_int_equal(is_ready(name, LEVEL), name == FIRST || name == FIRST + 2);
}

static void a_run_crosses_short_gaps_and_ends_at_a_long_one(void **state)
{
    (void)state;
    edit(FIRST, 10, 50);
    edit(15, 20, 50);
    edit(100, LAST, 50);
    assert_true(path_table_delete(scene.table, name_range(17, 1)));
    begin_redraw(LEVEL);
    assert_true(is_ready(15, LEVEL) && is_ready(20, LEVEL) && !is_ready(100, LEVEL));
}

static void a_path_that_has_become_vast_is_left_to_its_draw(void **state)
{
    (void)state;
    edit(FIRST, LAST, 50);
    edit(5, 5, 1e6f);
    edit(6, 6, INFINITY);
    begin_redraw(LEVEL);
    assert_true(!is_ready(5, LEVEL) && !is_ready(6, LEVEL) && is_ready(7, LEVEL));
}

static void a_path_put_in_the_place_of_another_counts_as_an_edit(void **state)
{
    (void)state;
    for (GLuint name = FIRST; name <= FIRST + 1; name++) {
        Path copy = path_empty();
        assert_true(derive_copy(&copy, path_named(LAST)) &&
                    path_table_put(scene.table, name, &copy));
        assert_false(is_ready(name, LEVEL));
    }
    begin_redraw(LEVEL);
    assert_as_if_drawn(path_named(FIRST + 1), PATH_FILL, LEVEL);
}

#define test_on_scene(function) cmocka_unit_test_setup_teardown(function, draw_scene, free_scene)

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_scene(the_shapes_that_were_drawn_follow_the_zoom_of_the_first),
        test_on_scene(a_new_view_is_not_guessed_at),
        test_on_scene(a_guess_that_was_not_drawn_is_the_last),
        test_on_scene(a_run_crosses_short_gaps_and_ends_at_a_long_one),
        test_on_scene(a_path_that_has_become_vast_is_left_to_its_draw),
        test_on_scene(a_path_put_in_the_place_of_another_counts_as_an_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
