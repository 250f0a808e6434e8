/* The two grammars. Nothing here is malformed ASCII85, which can crash NVIDIA's driver. */
#include "conformance/support/calls.h"

#define M GL_MOVE_TO_NV
#define L GL_LINE_TO_NV
#define Z GL_CLOSE_PATH_NV
#define IN_SVG GL_PATH_FORMAT_SVG_NV
#define IN_PS GL_PATH_FORMAT_PS_NV

/* The text is a literal, which may hold NULs. */
#define parse(format, text) glPathStringNV(PATH, format, sizeof(text) - 1, text)

#define expect_parsed(format, text, ...)                                                           \
    (glDeletePathsNV(PATH, 1), parse(format, text),                                                \
     expect_equal(integer_state(GL_PATH_ERROR_POSITION_NV), -1), expect_path(PATH, __VA_ARGS__))

/* The specification asks only for a position near the fault. */
#define expect_rejected(format, text)                                                              \
    (specify(PATH, COMMANDS(M), COORDS(7, 8)), parse(format, text),                                \
     expect_between(integer_state(GL_PATH_ERROR_POSITION_NV), 0, sizeof(text) - 1),                \
     expect_path(PATH, COMMANDS(M), COORDS(7, 8)))

CASE(SVG, every_letter)
{
    expect_parsed(IN_SVG, "M1 2L3 4H5V6Q1 2 3 4T5 6C1 2 3 4 5 6S1 2 3 4A5 6 7 1 0 8 9Z",
                  COMMANDS(M, L, GL_HORIZONTAL_LINE_TO_NV, GL_VERTICAL_LINE_TO_NV,
                           GL_QUADRATIC_CURVE_TO_NV, GL_SMOOTH_QUADRATIC_CURVE_TO_NV,
                           GL_CUBIC_CURVE_TO_NV, GL_SMOOTH_CUBIC_CURVE_TO_NV, GL_ARC_TO_NV, Z),
                  COORDS(1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 7,
                         1, 0, 8, 9));
    expect_parsed(IN_SVG, "M1 2m1 2l3 4h5v6q1 2 3 4t5 6c1 2 3 4 5 6s1 2 3 4a5 6 7 0 1 8 9z",
                  COMMANDS(M, GL_RELATIVE_MOVE_TO_NV, GL_RELATIVE_LINE_TO_NV,
                           GL_RELATIVE_HORIZONTAL_LINE_TO_NV, GL_RELATIVE_VERTICAL_LINE_TO_NV,
                           GL_RELATIVE_QUADRATIC_CURVE_TO_NV,
                           GL_RELATIVE_SMOOTH_QUADRATIC_CURVE_TO_NV, GL_RELATIVE_CUBIC_CURVE_TO_NV,
                           GL_RELATIVE_SMOOTH_CUBIC_CURVE_TO_NV, GL_RELATIVE_ARC_TO_NV, Z),
                  COORDS(1, 2, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5,
                         6, 7, 0, 1, 8, 9));
}

CASE(SVG, numbers_and_separators)
{
    expect_parsed(IN_SVG, " \t\r\nM 1,2 L +3 , -4 ", COMMANDS(M, L), COORDS(1, 2, 3, -4));
    expect_parsed(IN_SVG, "M.25.75L2e1-5E-1", COMMANDS(M, L), COORDS(0.25f, 0.75f, 20, -0.5f));
}

CASE(SVG, implicit_commands)
{
    expect_parsed(IN_SVG, "M1 2 3 4 5 6m1 1 2 2",
                  COMMANDS(M, L, L, GL_RELATIVE_MOVE_TO_NV, GL_RELATIVE_LINE_TO_NV),
                  COORDS(1, 2, 3, 4, 5, 6, 1, 1, 2, 2));
}

CASE(SVG, arc_flags_run_together, .follows_driver = "a separator follows each flag of an arc")
{
    expect_parsed(IN_SVG, "M0 0A6 6 0 104 3", COMMANDS(M, GL_ARC_TO_NV),
                  COORDS(0, 0, 6, 6, 0, 1, 0, 4, 3));
}

CASE(SVG, length_ends_the_string)
{
    glPathStringNV(PATH, GL_PATH_FORMAT_SVG_NV, 4, "M1 23 L4 5");
    expect_path(PATH, COMMANDS(M), COORDS(1, 2));
}

CASE(SVG, bad_svg_leaves_the_path)
{
    expect_rejected(IN_SVG, "L1 2");
    expect_rejected(IN_SVG, "M1 2 L3");
    expect_rejected(IN_SVG, "M1 2 A1 1 0 2 0 3 4");
    expect_rejected(IN_SVG, "M1 2?");
    expect_equal(integer_state(GL_PATH_ERROR_POSITION_NV), 4);
    expect_parsed(IN_SVG, "M1 2", COMMANDS(M), COORDS(1, 2));
}

CASE(SVG, string_errors)
{
    expect_error(GL_INVALID_ENUM, glPathStringNV(PATH, BAD_ENUM, 4, "M1 2"));
    expect_error(GL_INVALID_VALUE, glPathStringNV(PATH, GL_PATH_FORMAT_SVG_NV, -1, "M1 2"));
    expect_equal(glIsPathNV(PATH), GL_FALSE);
}

CASE(POSTSCRIPT, every_operator)
{
    expect_parsed(IN_PS,
                  "ucache 0 0 9 9 setbbox 1 2 moveto 3 4 rmoveto 5 6 lineto 7 8 rlineto "
                  "1 2 3 4 5 6 curveto 6 5 4 3 2 1 rcurveto closepath",
                  COMMANDS(M, GL_RELATIVE_MOVE_TO_NV, L, GL_RELATIVE_LINE_TO_NV,
                           GL_CUBIC_CURVE_TO_NV, GL_RELATIVE_CUBIC_CURVE_TO_NV, Z),
                  COORDS(1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1));
    expect_parsed(IN_PS, "1 2 3 0 90 arc 4 5 6 90 0 arcn 20 5 20 20 2 arct",
                  COMMANDS(GL_CIRCULAR_CCW_ARC_TO_NV, GL_CIRCULAR_CW_ARC_TO_NV,
                           GL_CIRCULAR_TANGENT_ARC_TO_NV),
                  COORDS(1, 2, 3, 0, 90, 4, 5, 6, 90, 0, 20, 5, 20, 20, 2));
}

CASE(POSTSCRIPT, numbers_and_comments)
{
    expect_parsed(IN_PS, "16#1f 2#101 moveto % 9 9 lineto\n-1.5 2e1 lineto", COMMANDS(M, L),
                  COORDS(31, 5, -1.5f, 20));
}

CASE(POSTSCRIPT, binary_tokens)
{
    expect_parsed(IN_PS, "\x84\0\0\1\2\x85\3\1\0\0\x92\x6B \x86\1\4\x8A\x3F\xC0\0\0\x92\x63",
                  COMMANDS(M, L), COORDS(258, 259, 260, 1.5f));
}

CASE(POSTSCRIPT, short_and_little_endian_tokens)
{
    expect_parsed(IN_PS, "\x87\2\1\x88\7\x92\x6B \x8B\0\0\xC0\x3F\x88\1\x92\x63", COMMANDS(M, L),
                  COORDS(258, 7, 1.5f, 1));
}

CASE(POSTSCRIPT, fixed_point_tokens)
{
    expect_parsed(IN_PS, "\x89\x01\0\0\0\5\x89\x22\0\5\x92\x6B", COMMANDS(M), COORDS(2.5f, 1.25f));
}

CASE(POSTSCRIPT, encoded_paths)
{
    expect_parsed(IN_PS, "{1 2 3 4 }<01030A>", COMMANDS(M, L, Z), COORDS(1, 2, 3, 4));
    expect_parsed(IN_PS, "{1 2 3 4 }\x8E\3\1\3\12", COMMANDS(M, L, Z), COORDS(1, 2, 3, 4));
    expect_parsed(IN_PS, "{1 2 3 4 5 6 }<012203>", COMMANDS(M, L, L), COORDS(1, 2, 3, 4, 5, 6));
    expect_parsed(IN_PS, "\x95\x20\0\4\0\1\0\2\0\3\0\4<01030A>", COMMANDS(M, L, Z),
                  COORDS(1, 2, 3, 4));
}

CASE(POSTSCRIPT, even_number_of_opcodes)
{
    expect_parsed(IN_PS, "{1 2 3 4 }<0103>", COMMANDS(M, L), COORDS(1, 2, 3, 4));
}

CASE(POSTSCRIPT, bad_postscript_leaves_the_path)
{
    expect_rejected(IN_PS, "1 moveto");
    expect_rejected(IN_PS, "1 2 moveto 3 4 drawto");
}
