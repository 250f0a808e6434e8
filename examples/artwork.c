#include "examples/artwork.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = ARTWORK_WIDTH, HEIGHT = ARTWORK_HEIGHT, HORIZON = 470, SUN_X = 700, SUN_Y = 352 };

static const Color NIGHT = 0x120F2EFF, CREAM = 0xFFF1CFFF, GOLD = 0xFFC46BFF, CORAL = 0xF2604FFF;

static double between(double low, double high)
{
    return low + (high - low) * drand48();
}

static Color mixed(Color from, Color to, double share)
{
    Color color = 0;
    for (int shift = 0; shift < 32; shift += 8)
        color |= (Color)lround((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share)
                 << shift;
    return color;
}

static Color faded(Color color, double opacity)
{
    return mixed(color & 0xFFFFFF00, color, opacity);
}

static Color dusk(double height)
{
    static const Color stops[] = {0xFFD98AFF, 0xFFA262FF, 0xEA6A6BFF,
                                  0x9C4483FF, 0x4E2F78FF, 0x221D54FF};
    double place = fmin(height * 5, 4.999);
    return mixed(stops[(int)place], stops[(int)place + 1], fmod(place, 1));
}

/* A wavy line across the picture, and all that is under it. */
static void trace_band(Sketch *sketch, double y, double swell)
{
    fprintf(sketch->pen, "M0 %d V%f", HEIGHT, y);
    for (int x = 300; x <= WIDTH; x += 300) {
        double crest = y + between(-swell, swell);
        fprintf(sketch->pen, "S%d %f %d %f", x - 130, crest + between(-swell, swell), x, crest);
    }
    fprintf(sketch->pen, "V%d Z", HEIGHT);
}

static void add_sky(Sketch *sketch)
{
    for (int y = 0; y < HORIZON; y += 26) {
        trace_band(sketch, y, y ? 9 : 0);
        sketch_fill(sketch, dusk(fmax(1 - y / 430.0, 0)));
    }
    for (int i = 0; i < 130; i++) {
        double y = 6 + 190 * pow(drand48(), 1.7), size = 1.2 + 5 * pow(drand48(), 5);
        sketch->placement = (Placement){between(8, WIDTH - 8), y, size, 0};
        fputs("M0 -1 Q0 0 1 0 Q0 0 0 1 Q0 0 -1 0 Q0 0 0 -1 Z", sketch->pen);
        sketch_fill(sketch, faded(CREAM, 1 - y / 230));
    }
    for (int ring = 5; ring >= 0; ring--) {
        sketch->placement = (Placement){SUN_X, SUN_Y, 72 + ring * (18 + ring * 5), 0};
        fputs("M-1 0 A1 1 0 0 1 1 0 A1 1 0 0 1 -1 0 Z", sketch->pen);
        sketch_fill(sketch, ring ? faded(0xFFE0A0FF, 0.24 - ring * 0.038) : CREAM);
    }
}

/* One stroke, so its overlapping bars are blended only once. */
static void add_cloud(Sketch *sketch, Placement placement, Color color)
{
    sketch->placement = placement;
    fputs("M-42 -24 H6 M-84 -12 H58 M-124 0 H104 M128 0 H146 M-30 12 H70", sketch->pen);
    sketch_stroke(sketch, color, 13);
}

/* A jagged way from a summit at the origin down to (x, 1), or back up it. */
static void trace_slope(Sketch *sketch, const double *offsets, double x, int from, int to)
{
    for (int i = from, step = to > from ? 1 : -1; i != to + step; i += step)
        fprintf(sketch->pen, "L%f %f", x * i / 8 + offsets[i], i / 8.0);
}

static void add_mountain(Sketch *sketch, double x, double height, Color rock, bool has_snow)
{
    double shaded[9] = {0}, ridge[9] = {0}, lit[9] = {0};
    for (int i = 1; i < 9; i++) {
        shaded[i] = between(-0.07, 0.07), lit[i] = between(-0.07, 0.07);
        ridge[i] = between(0.01, 0.06) * (i % 2 ? -1 : 1) * sqrt(i / 2.0);
    }
    double sunward = x < SUN_X ? 1.35 : -1.35;
    const struct {
        const double *offsets;
        double x;
        Color rock, snow;
    } faces[] = {{shaded, -sunward, rock, mixed(rock, 0xE9C4E8FF, 0.55)},
                 {lit, sunward, mixed(rock, 0xFF7C8AFF, 0.36), 0xFFDDC4FF}};
    sketch->placement = (Placement){x, HORIZON - height, height, 0};
    for (int side = 0; side < 2; side++)
        for (int depth = 8; depth >= (has_snow ? 2 : 8); depth -= 6) {
            fputs("M0 0", sketch->pen);
            trace_slope(sketch, faces[side].offsets, faces[side].x, 1, depth);
            if (depth == 2) /* the snow line */
                fprintf(sketch->pen, "l%f -.04 l%f .13 l%f -.09", faces[side].x * -0.07,
                        faces[side].x * -0.02, faces[side].x * -0.07);
            trace_slope(sketch, ridge, sunward * 0.06, depth == 2 ? 3 : 8, 1);
            sketch_fill(sketch, depth == 2 ? faces[side].snow : faces[side].rock);
        }
}

static void add_mountains(Sketch *sketch)
{
    static const struct {
        double x, height, nearness;
    } peaks[] = {{585, 92, 0},     {790, 78, 0},    {680, 48, 0.05},  {890, 150, 0.25},
                 {470, 165, 0.25}, {95, 205, 0.4},  {1160, 190, 0.4}, {1015, 232, 0.5},
                 {290, 262, 0.55}, {455, 84, 0.75}, {905, 70, 0.75},  {120, 128, 0.9},
                 {1110, 112, 0.9}};
    for (size_t i = 0; i < sizeof peaks / sizeof *peaks; i++)
        add_mountain(sketch, peaks[i].x, peaks[i].height,
                     mixed(0xC9667FFF, 0x352566FF, sqrt(peaks[i].nearness)), peaks[i].height > 140);
}

static void add_lake(Sketch *sketch)
{
    sketch->placement = IN_PLACE;
    for (int y = HORIZON; y < HEIGHT; y += 12) {
        double depth = (double)(y - HORIZON) / (HEIGHT - HORIZON);
        trace_band(sketch, y, depth * 5);
        sketch_fill(sketch, mixed(dusk(0.22 + depth * 0.78), 0x3A2A70FF, 0.22));
    }
    for (int row = 0; row < 24; row++) {
        double y = HORIZON + 4 + row * (4 + row * 0.15), reach = between(14, 74 - row * 1.6);
        fprintf(sketch->pen, "M%f %f h%f", SUN_X - reach + between(-14, 14), y, 2 * reach);
        sketch_stroke(sketch, faded(mixed(CREAM, GOLD, row / 23.0), 0.95 - row * 0.033),
                      2 + row * 0.12);
    }
    for (int i = 0; i < 70; i++)
        fprintf(sketch->pen, "M%f %f h%f", between(0, WIDTH - 60), between(HORIZON + 6, HEIGHT - 6),
                between(8, 60));
    sketch_stroke(sketch, faded(CREAM, 0.16), 1.6);
}

static void add_pine(Sketch *sketch, double x, double y, double height, Color color)
{
    sketch->placement = (Placement){x, y, height, between(-2, 2)};
    for (int tier = 0; tier < 9; tier++) {
        double top = -1 + tier * 0.085, left = 0.05 + tier * between(0.017, 0.024),
               right = 0.05 + tier * between(0.017, 0.024);
        fprintf(sketch->pen, "M0 %f q%f .15 %f .2 Q0 %f %f %f q%f -.05 %f -.2 Z", top, right * 0.3,
                right, top + 0.16, -left, top + 0.2, left * 0.7, left);
    }
    fputs("M-.012 -.3 h.024 l.006 .36 h-.036 Z", sketch->pen);
    sketch_fill(sketch, color);
}

/* Wooded land that reaches into the lake from one side, down to a point at (tip, y). */
static void add_headland(Sketch *sketch, double side, double tip, double y, double rise,
                         Color color)
{
    double run = side - tip;
    sketch->placement = (Placement){tip, y, 1, 0};
    fprintf(sketch->pen, "M0 0 Q%f %f %f %f V0 Z", run / 2, rise * 0.8, run, rise * 0.9);
    sketch_fill(sketch, faded(color, 0.4));
    fprintf(sketch->pen, "M0 0 Q%f %f %f %f V%f Z", run / 2, -rise * 0.9, run, -rise, rise * 0.25);
    sketch_fill(sketch, color);
    int count = (int)(fabs(run) / rise * 4);
    for (int i = 0; i < count; i++) {
        double t = 0.12 + 0.83 * (i + drand48()) / count, ground = y - rise * t * (1.8 - 0.8 * t);
        add_pine(sketch, tip + run * t, ground + rise * 0.22, rise * between(1.1, 2) * (0.45 + t),
                 color);
    }
}

static void add_boat(Sketch *sketch, Placement placement)
{
    sketch->placement = placement;
    fputs("M-24 7 H22 L2 46 Z", sketch->pen);
    sketch_fill(sketch, faded(NIGHT, 0.22));
    fputs("M-1 -66 Q-8 -30 -27 -8 H-1 Z", sketch->pen);
    sketch_fill(sketch, CREAM);
    fputs("M2 -58 Q24 -36 25 -8 Q12 -12 2 -8 Z", sketch->pen);
    sketch_fill(sketch, GOLD);
    fputs("M-31 -4 H33 Q26 7 18 7 H-23 Z M-.5 -70 h2 V-4 h-2 Z", sketch->pen);
    sketch_fill(sketch, NIGHT);
}

/* The part of an envelope between two seams, which run from -1 at the left to 1 at the right. */
static void trace_gores(Sketch *sketch, double left, double right)
{
    fprintf(sketch->pen, "M0 -100 C%f -100 %f -58 %f -6 C%f 48 %f 84 %f 122", 58 * right,
            100 * right, 100 * right, 100 * right, 46 * right, 22 * right);
    fprintf(sketch->pen, "H%f C%f 84 %f 48 %f -6 C%f -58 %f -100 0 -100 Z", 22 * left, 46 * left,
            100 * left, 100 * left, 100 * left, 58 * left);
}

static void add_balloon(Sketch *sketch, Placement placement, Color first, Color second)
{
    sketch->placement = placement;
    fputs("M-21 122 L-12 152 M-7 122 L-4 152 M7 122 L4 152 M21 122 L12 152", sketch->pen);
    sketch_stroke(sketch, NIGHT, 1.4);
    fputs("M0 146 C-9 140 -4 132 0 122 C4 132 9 140 0 146 Z", sketch->pen);
    sketch_fill(sketch, GOLD);
    /* Each pair of gores is the middle of a wider one, so that no sky shows at the seams. */
    for (int pair = 0; pair < 5; pair++) {
        double seam = cos(pair * M_PI / 9);
        trace_gores(sketch, -seam, seam);
        sketch_fill(sketch, pair % 2 ? second : first);
    }
    double away = placement.x < SUN_X ? -1 : 1;
    for (int shade = 0; shade < 3; shade++) {
        trace_gores(sketch, away * (0.05 + shade * 0.3), away);
        sketch_fill(sketch, faded(0x2A1458FF, 0.14));
    }
    fputs("M-22 122 H22", sketch->pen);
    sketch_stroke(sketch, NIGHT, 5);
    fputs("M-15 151 H15 L12 169 Q12 172 8 172 H-8 Q-12 172 -12 169 Z", sketch->pen);
    sketch_fill(sketch, 0x2B1838FF);
}

static void add_birds(Sketch *sketch)
{
    for (int i = -3; i <= 4; i++) {
        sketch->placement = (Placement){610 + 21 * abs(i) + between(-4, 4), 232 + 9 * i,
                                        between(0.6, 0.9), between(-14, 14)};
        fputs("M-11 -3 Q-4 -7 0 1 Q4 -7 11 -3", sketch->pen);
        sketch_stroke(sketch, 0x3A1F52FF, 2);
    }
}

static void add_reeds(Sketch *sketch, double left, double right)
{
    for (int i = 0; i < 46; i++) {
        double t = drand48();
        sketch->placement = (Placement){left + (right - left) * t, HEIGHT,
                                        between(0.35, 1.1) * (0.4 + sin(t * M_PI) * 0.6), 0};
        double lean = between(-45, 45);
        fprintf(sketch->pen, "M-4 0 Q-3 -80 %f -130 Q3 -76 4 0 Z", lean);
        sketch_fill(sketch, NIGHT);
    }
}

void artwork_compose(Sketch *sketch)
{
    srand48(7);
    add_sky(sketch);
    add_cloud(sketch, (Placement){170, 205, 1.1, 0}, faded(0xFFB4A0FF, 0.3));
    add_cloud(sketch, (Placement){1010, 170, 1.15, 0}, faded(0xFFB4A0FF, 0.25));
    add_cloud(sketch, (Placement){812, 322, 0.75, 0}, faded(CREAM, 0.55));
    add_cloud(sketch, (Placement){560, 290, 0.6, 0}, faded(CREAM, 0.4));
    add_mountains(sketch);
    add_lake(sketch);
    add_headland(sketch, 0, 520, HORIZON + 8, 17, 0x33235FFF);
    add_headland(sketch, WIDTH, 830, HORIZON + 16, 22, 0x2B1E56FF);
    add_headland(sketch, 0, 370, 560, 44, 0x1E1745FF);
    add_headland(sketch, WIDTH, 900, 628, 78, NIGHT);
    add_boat(sketch, (Placement){566, 556, 0.95, 0});
    add_reeds(sketch, 30, 330);
    add_birds(sketch);
    add_balloon(sketch, (Placement){852, 232, 0.2, 0}, CREAM, 0x7A4BB0FF);
    add_balloon(sketch, (Placement){770, 112, 0.42, 2}, GOLD, 0x1F9E9AFF);
    add_balloon(sketch, (Placement){448, 136, 0.9, -3}, CORAL, CREAM);
}
