/* The trampolines, built here against mocks that record their calls. */
#include "tests/testing.h"

#include "dispatch/trampoline.c" // NOLINT(bugprone-suspicious-include)

static const CommandClass read_class = {.effects = EFFECT_OBSERVES_COLOR};
static const CommandClass swap_class = {.effects = EFFECT_OVERWRITES_BOUND};

static struct {
    int read_count, swap_count, stop_count;
} calls;

static Context mock_context = {.renderer.defers = true};
_Thread_local DispatchThread dispatch_thread = {.context = &mock_context};

void prepare_command(Context *context, CommandClass class)
{
    assert_ptr_equal(context, &mock_context);
    calls.read_count += class.effects == read_class.effects;
    calls.swap_count += class.effects == swap_class.effects;
}

void context_stop_deferring(Context *context)
{
    context->renderer.defers = false;
    calls.stop_count++;
}

static int get_read_count(void)
{
    return calls.read_count;
}

static int get_swap_count(void)
{
    return calls.swap_count;
}

static void the_context_is_prepared_before_the_call(void **state)
{
    (void)state;
    Proc read = trampoline_create((Proc)get_read_count, "glRead", read_class);
    Proc swap = trampoline_create((Proc)get_swap_count, "glSwap", swap_class);
    assert_int_equal(((int (*)(void))read)(), 1);
    assert_string_equal(mock_context.call, "glRead");
    assert_int_equal(((int (*)(void))swap)(), 1);
    assert_string_equal(mock_context.call, "glSwap");
    assert_int_equal(calls.read_count, 1);
    assert_int_equal(calls.stop_count, 0);
}

static void deferring_stops_when_no_trampoline_is_left(void **state)
{
    (void)state;
    static char never_called[TRAMPOLINE_COUNT];
    Proc first = trampoline_create((Proc)get_swap_count, "glSwap", swap_class);
    size_t count = 0;
    while (trampoline_create((Proc)&never_called[count], "glOther", read_class) !=
           (Proc)&never_called[count]) {
        assert_int_equal(calls.stop_count, 0);
        assert_true(++count < TRAMPOLINE_COUNT);
    }
    assert_true(count >= TRAMPOLINE_COUNT - 2);
    assert_int_equal(calls.stop_count, 1);
    assert_true(trampoline_create((Proc)get_swap_count, "glSwap", swap_class) == first);

    /* Any other context stops at its next call through a trampoline, and only once. */
    mock_context.renderer.defers = true;
    for (int i = 0; i < 2; i++) {
        ((int (*)(void))first)();
        assert_int_equal(calls.stop_count, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_context_is_prepared_before_the_call),
        cmocka_unit_test(deferring_stops_when_no_trampoline_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
