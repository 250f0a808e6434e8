#include "dispatch/trampoline.h"

#include "api/intercept/command.h"
#include "dispatch/thunks.h"

#include <stdatomic.h>
#include <stdio.h>

/*
 * Covers every argument register of the common ABIs, and more stack words than any GL command
 * takes. Forwarding all of them forwards the arguments of any signature.
 */
#define EIGHT(type, x)                                                                             \
    type x##0, type x##1, type x##2, type x##3, type x##4, type x##5, type x##6, type x##7
#define PARAMETERS EIGHT(intptr_t, a), EIGHT(intptr_t, b), EIGHT(intptr_t, c), EIGHT(double, x)
#define ARGUMENTS EIGHT(, a), EIGHT(, b), EIGHT(, c), EIGHT(, x)

typedef intptr_t AnyFunction(PARAMETERS);

typedef struct {
    Proc target;
    CommandClass class;
    char name[64];
} TrampolineSlot;

enum { TRAMPOLINE_COUNT = 512 };

static pthread_mutex_t slots_lock = PTHREAD_MUTEX_INITIALIZER;
static TrampolineSlot slots[TRAMPOLINE_COUNT];
static atomic_bool is_bypassed;

/*
 * Identifies the called trampoline without moving its arguments, so that each trampoline is only a
 * jump.
 */
static _Thread_local const TrampolineSlot *current_slot __attribute__((tls_model("initial-exec")));

__attribute__((noinline)) static intptr_t call_target(PARAMETERS)
{
    const TrampolineSlot *slot = current_slot;
    Context *context = dispatch_thread.context;
    trampoline_report_bypass();
    if (context) {
        context->call = slot->name;
        begin_command(context, slot->class);
    }
    return ((AnyFunction *)slot->target)(ARGUMENTS);
}

/* Applies `X` to the octal numbers from 0000 to 0777. */
// clang-format off
#define TIMES_8(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4) X(n##5) X(n##6) X(n##7)
#define TIMES_64(X, n) TIMES_8(X, n##0) TIMES_8(X, n##1) TIMES_8(X, n##2) TIMES_8(X, n##3) \
                       TIMES_8(X, n##4) TIMES_8(X, n##5) TIMES_8(X, n##6) TIMES_8(X, n##7)
#define EACH_TRAMPOLINE(X) TIMES_64(X, 00) TIMES_64(X, 01) TIMES_64(X, 02) TIMES_64(X, 03) \
                      TIMES_64(X, 04) TIMES_64(X, 05) TIMES_64(X, 06) TIMES_64(X, 07)
// clang-format on

#define DEFINE_TRAMPOLINE(n)                                                                       \
    static intptr_t trampoline_##n(PARAMETERS)                                                     \
    {                                                                                              \
        current_slot = &slots[n];                                                                  \
        return call_target(ARGUMENTS);                                                             \
    }
#define LIST_TRAMPOLINE(n) trampoline_##n,

EACH_TRAMPOLINE(DEFINE_TRAMPOLINE)

static AnyFunction *const trampolines[TRAMPOLINE_COUNT] = {EACH_TRAMPOLINE(LIST_TRAMPOLINE)};

Proc trampoline_create(Proc target, const char *name, CommandClass class)
{
    pthread_mutex_lock(&slots_lock);
    size_t i = 0;
    while (i < TRAMPOLINE_COUNT && slots[i].target && slots[i].target != target)
        i++;
    if (i < TRAMPOLINE_COUNT && !slots[i].target) {
        slots[i] = (TrampolineSlot){.target = target, .class = class};
        snprintf(slots[i].name, sizeof slots[i].name, "%s", name);
    }
    pthread_mutex_unlock(&slots_lock);
    if (i < TRAMPOLINE_COUNT)
        return (Proc)trampolines[i];

    is_bypassed = true;
    trampoline_report_bypass();
    return target;
}

void trampoline_report_bypass(void)
{
    if (is_bypassed && dispatch_thread.context && dispatch_thread.context->renderer.defers)
        context_stop_deferring(dispatch_thread.context);
}
