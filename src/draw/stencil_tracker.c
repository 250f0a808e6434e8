#include "draw/stencil_tracker.h"

/* Regions */

void bit_regions_add(BitRegions *regions, int bits, PixelBox box)
{
    for (int rest = bits; rest; rest &= rest - 1) {
        int bit = lowest_bit((unsigned)rest);
        regions->boxes[bit] =
            regions->bits >> bit & 1 ? pixel_box_unite(regions->boxes[bit], box) : box;
    }
    regions->bits |= bits;
}

void bit_regions_remove(BitRegions *regions, int bits, PixelBox box)
{
    for (bits &= regions->bits; bits; bits &= bits - 1)
        if (pixel_box_contains(box, regions->boxes[lowest_bit((unsigned)bits)]))
            regions->bits &= ~(bits & -bits);
}

PixelBox bit_regions_get_bounds(const BitRegions *regions, int bits)
{
    bits &= regions->bits;
    PixelBox bounds = regions->boxes[lowest_bit((unsigned)bits)];
    for (; bits; bits &= bits - 1)
        bounds = pixel_box_unite(bounds, regions->boxes[lowest_bit((unsigned)bits)]);
    return bounds;
}

/* The tracker */

static bool is_same_view(StencilView a, StencilView b)
{
    return a.context == b.context && a.framebuffer == b.framebuffer;
}

static StencilContents *find_entry(StencilTracker *tracker, StencilView view)
{
    for (unsigned i = 0; i < TRACKED_STENCIL_COUNT; i++) {
        unsigned index = (tracker->last_found + i) % TRACKED_STENCIL_COUNT;
        if (is_same_view(tracker->entries[index].view, view))
            return &tracker->entries[tracker->last_found = index];
    }
    return NULL;
}

const StencilContents *stencil_tracker_find(StencilTracker *tracker, StencilView view)
{
    static const StencilContents unknown;
    const StencilContents *contents = find_entry(tracker, view);
    return contents ? contents : &unknown;
}

/* Textures of different names may be views of the same storage. */
static bool may_alias(ImageName a, ImageName b)
{
    return a.type == b.type && (a.type != GL_RENDERBUFFER || a.name == b.name);
}

void stencil_tracker_mark_foreign(StencilTracker *tracker, ImageName image, int bits, PixelBox box)
{
    for (unsigned i = 0; i < TRACKED_STENCIL_COUNT && !pixel_box_is_empty(box); i++)
        if (may_alias(tracker->entries[i].image, image))
            bit_regions_add(&tracker->entries[i].foreign, bits & ALL_STENCIL_BITS, box);
}

static void clear_contents(StencilContents *contents, int bits, int value, PixelBox box)
{
    if (pixel_box_contains(box, contents->known_box) || pixel_box_is_empty(contents->known_box)) {
        /* The other bits are unknown in the part that is new. */
        if (!pixel_box_contains(contents->known_box, box))
            bit_regions_add(&contents->foreign, ~bits & ALL_STENCIL_BITS, box);
        contents->known_box = box;
        contents->value = (contents->value & ~bits) | (value & bits);
        contents->foreign.bits &= ~bits;
        return;
    }
    int different_bits = (contents->value ^ value) & bits;
    bit_regions_remove(&contents->foreign, bits & ~different_bits, box);
    bit_regions_add(&contents->foreign, different_bits, box);
}

void stencil_tracker_mark_cleared(StencilTracker *tracker, StencilView view,
                                  const RenderTarget *target, int bits, int value, PixelBox box)
{
    if (pixel_box_is_empty(box))
        return;
    bits &= ALL_STENCIL_BITS;
    StencilContents *contents = find_entry(tracker, view);
    if (!contents) {
        contents = &tracker->entries[tracker->next_evicted++ % TRACKED_STENCIL_COUNT];
        *contents = (StencilContents){.view = view};
    }
    ImageName image = contents->image = target->stencil_image;
    contents->other_images[0] =
        target->has_more_draw_buffers ? (ImageName){.type = GL_DONT_CARE} : target->color_image;
    contents->other_images[1] = target->depth_image;
    clear_contents(contents, bits, value, box);
    tracker->knows_any = true;

    for (StencilContents *other = tracker->entries;
         other < tracker->entries + TRACKED_STENCIL_COUNT; other++)
        if (other != contents && may_alias(other->image, image))
            bit_regions_add(&other->foreign, (other->value ^ value) & bits, box);
}

static void update_knows_any(StencilTracker *tracker)
{
    bool knows_any = false;
    for (unsigned i = 0; i < TRACKED_STENCIL_COUNT; i++)
        knows_any |= tracker->entries[i].view.context != NULL;
    tracker->knows_any = knows_any;
}

static bool has_other_image(const StencilContents *contents, ImageName image)
{
    return contents->other_images[0].type == GL_DONT_CARE ||
           is_image_matched(image, contents->other_images[0]) ||
           is_image_matched(image, contents->other_images[1]);
}

void stencil_tracker_invalidate_image(StencilTracker *tracker, ImageName image, bool is_redefined)
{
    for (StencilContents *entry = tracker->entries;
         entry < tracker->entries + TRACKED_STENCIL_COUNT; entry++)
        if (is_image_matched(image, entry->image) ||
            (is_redefined && has_other_image(entry, image)))
            *entry = (StencilContents){0};
    update_knows_any(tracker);
}

void stencil_tracker_invalidate_view(StencilTracker *tracker, StencilView view)
{
    StencilContents *contents = find_entry(tracker, view);
    if (contents)
        *contents = (StencilContents){0};
    update_knows_any(tracker);
}
