/* The time and memory that it takes to name, specify and load paths. Nothing is drawn. */
#include "bench/clock.h"
#include "bench/contexts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Each repeatable job is timed this often and for this long at least, and the best counts. */
enum { ROUNDS = 7 };
#define LEAST_SECONDS 0.05

/* A job that takes this long is not repeated or enlarged: a driver may need hours for the next. */
#define SLOW_SECONDS 0.1

static double best_seconds(void (*job)(GLsizei size), GLsizei size)
{
    double best = INFINITY, until = seconds() + LEAST_SECONDS;
    for (int round = 0; (round < ROUNDS || seconds() < until) && (!round || best < SLOW_SECONDS);
         round++) {
        double start = seconds();
        job(size);
        best = fmin(best, seconds() - start);
    }
    return best;
}

static void load_unicode(const char *label, GLenum missing_glyphs)
{
    enum { UNICODE = 0x110000 };
    double megabytes = allocated_megabytes(), start = seconds();
    GLuint base = glGenPathsNV(UNICODE);
    glPathGlyphRangeNV(base, GL_STANDARD_FONT_NAME_NV, "Sans", 0, 0, UNICODE, missing_glyphs, 0,
                       16);
    double milliseconds = 1e3 * (seconds() - start);
    megabytes = allocated_megabytes() - megabytes;
    GLint commands = 0;
    glGetPathParameterivNV(base + 'A', GL_PATH_COMMAND_COUNT_NV, &commands);
    if (commands)
        printf("all of Unicode, %-31s %8.2f ms %6.2f MB\n", label, milliseconds, megabytes);
    else
        printf("all of Unicode, %-31s no font was found\n", label);
    glDeletePathsNV(base, UNICODE);
}

enum { NAMINGS = 1000 };

static void generate_and_delete(GLsizei range)
{
    for (int i = 0; i < NAMINGS; i++)
        glDeletePathsNV(glGenPathsNV(range), range);
}

static void time_names(void)
{
    double time = 0;
    for (int bits = 0; bits <= 30 && time < SLOW_SECONDS / 100; bits += 10) {
        time = best_seconds(generate_and_delete, 1 << bits);
        printf("generate and delete %10d names %10s %8.0f ns\n", 1 << bits, "",
               1e9 * time / NAMINGS);
    }
}

static void append_lines(GLsizei count)
{
    glPathCommandsNV(1, 0, NULL, 0, GL_FLOAT, NULL);
    for (GLsizei i = 0; i < count; i++)
        glPathSubCommandsNV(1, i, 0, 1, (const GLubyte *)"L", 2, GL_FLOAT, (float[]){(float)i, 1});
    glDeletePathsNV(1, 1);
}

static void time_appending(void)
{
    double time = 0;
    for (GLsizei count = 1000; count <= 1000000 && time < SLOW_SECONDS / 4; count *= 10) {
        time = best_seconds(append_lines, count);
        printf("append a line, up to %7d %18s %8.0f ns\n", count, "", 1e9 * time / count);
    }
}

static void respecify(GLsizei count)
{
    static float coords[26];
    static const GLubyte commands[] = {GL_MOVE_TO_NV,        GL_CUBIC_CURVE_TO_NV,
                                       GL_CUBIC_CURVE_TO_NV, GL_CUBIC_CURVE_TO_NV,
                                       GL_CUBIC_CURVE_TO_NV, GL_CLOSE_PATH_NV};
    coords[25]++;
    for (GLuint name = 1; name <= (GLuint)count; name++)
        glPathCommandsNV(name, sizeof commands, commands, 26, GL_FLOAT, coords);
}

static char svg[8 << 20];

/* Lines and curves with random numbers of so many decimals, as editors and minifiers write them. */
static GLsizei write_svg(int decimals)
{
    unsigned short seed[3] = {1, 2, 3};
    int length = snprintf(svg, sizeof svg, "M0 0");
    while ((size_t)length < sizeof svg - 256) {
        int count = erand48(seed) < 0.3 ? 2 : 6;
        svg[length++] = count == 2 ? 'l' : 'c';
        for (int i = 0; i < count; i++) {
            double value = (erand48(seed) - 0.5) * pow(10, 3 * erand48(seed));
            length += snprintf(&svg[length], sizeof svg - (size_t)length, "%s%.*f",
                               i && value >= 0 ? "," : "", decimals, value);
        }
    }
    return length;
}

static void parse_svg(GLsizei length)
{
    glPathStringNV(1, GL_PATH_FORMAT_SVG_NV, length, svg);
    glDeletePathsNV(1, 1);
}

static void report(void)
{
    time_names();
    time_appending();
    printf("%-47s %8.0f ns\n", "respecify one of 10000 paths of four cubics",
           1e9 * best_seconds(respecify, 10000) / 10000);

    GLint error_position = -1;
    for (int decimals = 1; decimals <= 5 && error_position < 0; decimals += 2) {
        GLsizei length = write_svg(decimals);
        printf("parse SVG, numbers with %d decimals %12s %8.0f MB/s\n", decimals, "",
               length / best_seconds(parse_svg, length) / 1e6);
        glGetIntegerv(GL_PATH_ERROR_POSITION_NV, &error_position);
    }
    if (error_position >= 0) {
        fputs("the SVG was not parsed\n", stderr);
        exit(EXIT_FAILURE);
    }
    load_unicode("first font, skipping missing", GL_SKIP_MISSING_GLYPH_NV);
    load_unicode("again, using the missing glyph", GL_USE_MISSING_GLYPH_NV);
}

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (Implementation implementation = 0; implementation < IMPLEMENTATION_COUNT;
         implementation++) {
        EGLContext context = open_context(PROFILE_COMPATIBILITY, implementation);
        if (context != EGL_NO_CONTEXT) {
            puts(implementation == EMULATION ? "The emulation" : "The driver's own");
            report();
            close_context(context);
        } else if (implementation == EMULATION) {
            fputs("no context with NV_path_rendering could be made\n", stderr);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
