#include "conformance/runner/options.h"

#include "conformance/runner/departures.h"
#include "conformance/runner/run.h"

#include <GL/nvpr_emu.h>
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: nvpr-conformance [OPTION]... [PATTERN]...\n"
    "Tests NV_path_rendering and its companion extensions against their specifications.\n"
    "A PATTERN, such as stroke or 'fill.*/core/4x', chooses the runs whose names contain it.\n"
    "\n"
    "  --native         test the driver's own extension, not the emulation\n"
    "  --device N       use EGL device N, counting from 0\n"
    "  --profile NAME   compatibility, core or es; repeatable (default: all)\n"
    "  --samples N      repeatable (default: 0, and 4 and 8 where the driver has them)\n"
    "  --timeout N      give up on a run after N seconds (default: 60)\n"
    "  --tap            print TAP\n"
    "  --junit FILE     write JUnit XML\n"
    "  --report FILE    write an HTML page with pictures\n"
    "  --list           list the cases and the sections that they test\n"
    "  --departures     list the known departures of NVIDIA's driver\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 if nothing failed, 1 if something did, 2 if testing was impossible.\n";

static int parse_number(const char *option, int least, int most)
{
    char *end;
    long number = strtol(optarg, &end, 10);
    if (end == optarg || *end || number < least || number > most)
        errx(EXIT_CANNOT_TEST, "%s takes a number from %d to %d, not '%s'", option, least, most,
             optarg);
    return (int)number;
}

static Profile parse_profile(void)
{
    for (Profile profile = 0; profile < PROFILE_COUNT; profile++)
        if (!strcmp(optarg, profile_names[profile]))
            return profile;
    errx(EXIT_CANNOT_TEST, "--profile takes compatibility, core or es, not '%s'", optarg);
}

Options options_parse(int argc, char **argv)
{
    static const struct option known[] = {{"native", no_argument, NULL, 'n'},
                                          {"device", required_argument, NULL, 'd'},
                                          {"profile", required_argument, NULL, 'p'},
                                          {"samples", required_argument, NULL, 's'},
                                          {"timeout", required_argument, NULL, 't'},
                                          {"tap", no_argument, NULL, 'T'},
                                          {"junit", required_argument, NULL, 'j'},
                                          {"report", required_argument, NULL, 'r'},
                                          {"list", no_argument, NULL, 'l'},
                                          {"departures", no_argument, NULL, 'D'},
                                          {"help", no_argument, NULL, 'h'},
                                          {"version", no_argument, NULL, 'V'},
                                          {0}};
    Options options = {.device = HEADLESS_ANY_DEVICE, .timeout = 60};
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        switch (option) {
        case 'n': options.is_native = true; break;
        case 'd': options.device = parse_number("--device", 0, HEADLESS_MOST_DEVICES - 1); break;
        case 'p': options.profiles[parse_profile()] = options.has_profiles = true; break;
        case 's':
            options.samples[parse_number("--samples", 0, MOST_SAMPLES)] = true;
            options.has_samples = true;
            break;
        case 't': options.timeout = parse_number("--timeout", 1, 24 * 60 * 60); break;
        case 'T': options.is_tap = true; break;
        case 'j': options.junit = optarg; break;
        case 'r': options.report = optarg; break;
        case 'l': options.is_listing = true; break;
        case 'D': departures_print(); exit(EXIT_SUCCESS);
        case 'h': fputs(usage, stdout); exit(EXIT_SUCCESS);
        case 'V': printf("nvpr-conformance %s\n", nvprEmuVersion()); exit(EXIT_SUCCESS);
        default: errx(EXIT_CANNOT_TEST, "--help lists the options");
        }
    }
    options.patterns = argv + optind;
    return options;
}
