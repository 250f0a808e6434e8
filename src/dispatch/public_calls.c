#include "api/intercept/command.h"
#include "config.h"
#include "context/statistics.h"
#include "dispatch/thunks.h"

#include <GL/nvpr_emu.h>

const char *nvprEmuVersion(void)
{
    return PACKAGE_VERSION;
}

int nvprEmuIsEmulated(void)
{
    return dispatch_thread.context != NULL;
}

uint64_t nvprEmuCounter(NvprEmuCounter counter)
{
    if (!dispatch_thread.context || (unsigned)counter >= NVPR_EMU_COUNTER_COUNT)
        return 0;
    return context_get_counter(dispatch_thread.context, counter);
}

void nvprEmuShowTiles(int enabled)
{
    Context *context = dispatch_thread.context;
    if (!context)
        return;
    context->call = __func__;
    begin_command(context, (CommandClass){.effects = EFFECT_OBSERVES_COLOR});
    unsigned *debug = &context->renderer.debug;
    *debug = enabled ? *debug | DEBUG_TILES : *debug & ~(unsigned)DEBUG_TILES;
}

void nvprEmuSetSamples(int samples)
{
    Context *context = dispatch_thread.context;
    if (!context)
        return;
    context->call = __func__;
    invalidate_state(context, STATE_TARGET);
    context->options.samples = round_up_sample_count(samples);
}
