/* An EGL vendor with NV_path_rendering of its own, which draws nothing. */
#pragma once

enum { MOCK_PLATFORM = 0x7E57, MOCK_PATH = 4242 };

/*
 * Every function whose name starts with glMockSum is this one, and unknown to gl.xml. It has more
 * arguments of both kinds than fit in registers, and gives their sum, each times its position.
 */
typedef long MockSum(int a, int b, int c, int d, int e, int f, int g, int h, int i, float j,
                     double k, float l, double m, float n, double o, float p, double q, float r);
