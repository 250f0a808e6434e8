/* One HTML page that needs no other file, and no script. */
#include "conformance/runner/documents.h"

#include <png.h>
#include <string.h>

static const char head[] =
    "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
    "<meta name=viewport content='width=device-width'>\n"
    "<title>NV_path_rendering conformance</title>\n<style>\n"
    "body { font: 15px/1.5 system-ui, sans-serif; max-width: 60em; margin: 2em auto;"
    " padding: 0 1em; color: #1c2128; background: #fff }\n"
    "h2 { margin: 2em 0 .5em; font-size: 1.15em } small, figcaption, .none { color: #667 }\n"
    "table { border-collapse: collapse; width: 100% } a { color: #0a58b0 }\n"
    "td, th, details { padding: .2em .5em; border-bottom: 1px solid #e3e6ea; text-align: left }\n"
    "td:nth-child(n+3), th:nth-child(n+3) { text-align: right }\n"
    "summary { cursor: pointer; overflow-wrap: anywhere } summary b { margin-right: .7em }\n"
    "pre { white-space: pre-wrap; overflow-wrap: anywhere; background: #f4f5f7; padding: .6em }\n"
    "figure { display: inline-block; margin: 0 1em .5em 0 } p { margin: .5em 0 }\n"
    "img { display: block; width: 192px; image-rendering: pixelated; background: #000 }\n"
    ".passed { color: #17692f } .failed { color: #c01c28; font-weight: bold }\n"
    ".skipped { color: #667 } .departed { color: #8f5b00 }\n"
    "</style>\n<h1>NV_path_rendering conformance</h1>\n";

static void write_base64(FILE *file, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < size; i += 3) {
        size_t left = size - i;
        unsigned group = 0;
        for (size_t j = 0; j < 3; j++)
            group = group << 8 | (j < left ? bytes[i + j] : 0);
        for (size_t j = 0; j < 4; j++)
            fputc(j <= left ? digits[group >> (18 - 6 * j) & 63] : '=', file);
    }
}

static void write_picture(FILE *file, const Rgba *pixels, const char *caption)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = SIDE, .height = SIDE, .format = PNG_FORMAT_RGBA};
    uint8_t png[sizeof *pixels * SIDE * SIDE * 2];
    png_alloc_size_t size = sizeof png;
    fprintf(file, "<figure><img alt='%s' src='data:image/png;base64,", caption);
    if (png_image_write_to_memory(&image, png, &size, false, pixels, -4 * SIDE, NULL))
        write_base64(file, png, size);
    fprintf(file, "'><figcaption>%s</figcaption></figure>\n", caption);
}

static void write_run(FILE *file, const Run *run, bool with_pictures)
{
    static const char *const captions[PICTURE_COUNT] = {"expected", "observed", "difference"};
    const char *outcome = outcome_names[run->outcome];
    fprintf(file, "<p>%s: <span class=%s>%s</span></p>\n", strchr(run->name, '/') + 1, outcome,
            outcome);
    if (*run->message)
        write_escaped(file, "<pre>", run->message, "</pre>\n");
    for (PictureKind kind = 0; with_pictures && run->has_pictures && kind < PICTURE_COUNT; kind++)
        write_picture(file, run->pictures[kind], captions[kind]);
}

static Outcome overall(const Run *first, const Run *end)
{
    static const int weights[OUTCOME_COUNT] = {[PASSED] = 1, [DEPARTED] = 2, [FAILED] = 3};
    Outcome outcome = SKIPPED;
    for (const Run *run = first; run < end; run++)
        if (weights[run->outcome] > weights[outcome])
            outcome = run->outcome;
    return outcome;
}

/* Of the runs that passed, only the first shows its pictures. */
static void write_case(FILE *file, const Run *first, const Run *end)
{
    Outcome outcome = overall(first, end);
    fprintf(file, "<details%s><summary><b class=%s>%s</b> %s</summary>\n",
            outcome == FAILED ? " open" : "", outcome_names[outcome], outcome_names[outcome],
            first->case_name);
    if (first->test->follows_driver)
        write_escaped(file, "<p><i>This case follows NVIDIA's driver. In the specification, ",
                      first->test->follows_driver, ".</i></p>\n");
    for (const Run *run = first; run < end; run++)
        write_run(file, run, run == first || run->outcome != PASSED);
    fputs("</details>\n", file);
}

static void write_counts(FILE *file, const Plan *plan, Section section)
{
    static const Outcome columns[] = {PASSED, FAILED, SKIPPED, DEPARTED};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        size_t count = plan_count(plan, section, columns[i]);
        fprintf(file, "<td class=%s>%zu", count ? outcome_names[columns[i]] : "none", count);
    }
    fputc('\n', file);
}

static bool starts_section(const Plan *plan, const Run *run)
{
    return run == plan->runs || run->test->section != run[-1].test->section;
}

static void write_summary(FILE *file, const Plan *plan)
{
    const Subject *subject = plan->subject;
    fprintf(file, "<p>%s", subject->is_native ? "The driver's own extension" : "The emulation");
    write_escaped(file, " on <b>", subject->renderer, "</b>");
    write_escaped(file, " (", subject->vendor, ")");
    write_escaped(file, ", ", subject->version, "</p>\n");
    fputs("<table>\n<tr><th>Subject<th>Section<th>Passed<th>Failed<th>Skipped<th>Departed\n"
          "<tr><td><b>All runs</b><td>",
          file);
    write_counts(file, plan, SECTION_COUNT);
    for (const Run *run = plan->runs; run < plan->runs + plan->count; run++) {
        if (!starts_section(plan, run))
            continue;
        const Citation *citation = &citations[run->test->section];
        fprintf(file, "<tr><td><a href='#%s'>%s</a><td><small>%s %s</small>", citation->prefix,
                citation->title, citation->extension, citation->number);
        write_counts(file, plan, run->test->section);
    }
    fputs("</table>\n<p>In a difference picture, red pixels are wrong, and grey ones lie on an edge"
          " and may go either way. A departure is a known failure of NVIDIA's driver.</p>\n",
          file);
}

void write_report(FILE *file, const Plan *plan)
{
    fputs(head, file);
    write_summary(file, plan);
    const Run *end = plan->runs + plan->count;
    for (const Run *first = plan->runs, *next = first; first < end; first = next) {
        const Citation *citation = &citations[first->test->section];
        if (starts_section(plan, first))
            fprintf(file, "<h2 id=%s>%s <small>%s %s</small></h2>\n", citation->prefix,
                    citation->title, citation->extension, citation->number);
        while (next < end && next->test == first->test)
            next++;
        write_case(file, first, next);
    }
    fputs("</html>\n", file);
}
