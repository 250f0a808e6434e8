/*
 * Times each workload in the emulation, in any driver's own extension, and in Cairo.
 * usage: drawing [WORKLOAD-PATTERN | FILE.svg]...
 */
#include "bench/applications.h"
#include "bench/cairo_peer.h"
#include "bench/workloads.h"
#include "examples/svg/scene.h"

#include <fnmatch.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char *svg_file;
static SvgScene *svg_scene;

static void draw_nothing(int frame)
{
    (void)frame;
}

/* NaN if there is no such implementation. */
static double time_workload(const Workload *workload, Implementation implementation)
{
    EGLContext context = open_context(workload->profile, implementation);
    if (context == EGL_NO_CONTEXT)
        return NAN;
    Target target = start_scene(SCENE_SIZE);
    workload->load();
    double milliseconds = milliseconds_a_gl_frame(workload->draw);
    if (svg_scene)
        svg_scene_free(svg_scene);
    svg_scene = NULL;
    target_destroy(&target);
    close_context(context);
    return milliseconds;
}

static void report_peer(const char *name, double theirs, double ours)
{
    if (!isnan(theirs))
        printf("   %s %8.3f %6.2fx", name, theirs, theirs / ours);
}

static void report(const Workload *workload)
{
    double ours = time_workload(workload, EMULATION);
    printf("%-18s %8.3f", workload->name, ours);
    report_peer("the driver", time_workload(workload, DRIVERS_OWN), ours);
    report_peer("Cairo", milliseconds_in_cairo(workload->name), ours);
    putchar('\n');
    fflush(stdout);
}

static void load_nothing(void)
{
}

static void load_svg(void)
{
    svg_scene = svg_scene_load(svg_file);
    if (!svg_scene)
        exit(EXIT_FAILURE);
}

static void draw_svg(int frame)
{
    (void)frame;
    double scale = SCENE_SIZE / fmax(svg_scene_width(svg_scene), svg_scene_height(svg_scene));
    glMatrixScaledEXT(GL_PATH_MODELVIEW_NV, scale, scale, 1);
    svg_scene_draw(svg_scene);
}

/* Reports the entries of `table` whose names match `pattern`, and returns their number. */
static size_t report_table(const Workload *table, size_t entry_count, const char *pattern)
{
    size_t match_count = 0;
    for (size_t i = 0; i < entry_count; i++) {
        if (fnmatch(pattern, table[i].name, 0) == 0) {
            report(&table[i]);
            match_count++;
        }
    }
    return match_count;
}

static void report_matching(const char *pattern)
{
    size_t match_count = report_table(workloads, workload_count, pattern);
    match_count += report_table(application_workloads, application_workload_count, pattern);
    if (match_count == 0) {
        svg_file = pattern;
        report(&(Workload){svg_file, PROFILE_COMPATIBILITY, load_svg, draw_svg});
    }
}

int main(int argc, char **argv)
{
    printf("ms a frame at %dx%d, %d samples: the emulation, then its peers\n", SCENE_SIZE,
           SCENE_SIZE, SAMPLES);
    report(&(Workload){"the clear alone", PROFILE_COMPATIBILITY, load_nothing, draw_nothing});
    if (argc == 1)
        report_matching("*");
    for (int arg = 1; arg < argc; arg++)
        report_matching(argv[arg]);
    return EXIT_SUCCESS;
}
