#include "font/engine.h"

#include FT_MODULE_H
#include <stdlib.h>

static void *reallocate(FT_Memory memory, long old_size, long size, void *block)
{
    (void)old_size;
    FontEngine *engine = memory->user;
    block = reallocarray(block, (size_t)size, 1);
    engine->has_run_out |= !block;
    return block;
}

static void *allocate(FT_Memory memory, long size)
{
    return reallocate(memory, 0, size, NULL);
}

static void release(FT_Memory memory, void *block)
{
    (void)memory;
    free(block);
}

FontEngine *font_engine_create(void)
{
    FontEngine *engine = malloc(sizeof *engine);
    if (!engine)
        return NULL;
    *engine = (FontEngine){.memory = {engine, allocate, release, reallocate}};
    if (!FT_New_Library(&engine->memory, &engine->freetype))
        FT_Add_Default_Modules(engine->freetype);
    if (engine->freetype && !engine->has_run_out)
        return engine;
    font_engine_destroy(engine);
    return NULL;
}

void font_engine_destroy(FontEngine *engine)
{
    if (engine && engine->freetype)
        FT_Done_Library(engine->freetype);
    free(engine);
}

bool font_engine_take_failure(FontEngine *engine)
{
    bool has_run_out = engine->has_run_out;
    engine->has_run_out = false;
    return has_run_out;
}
