/* The SVG and PostScript grammars. */
#include "path/edit.h"
#include "path/ps.h"
#include "path/svg.h"
#include "tests/support/steps.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef ParseResult Parser(Scanner *scanner, Path *path);

/* A literal, which may hold NULs, without its terminator. */
#define TEXT(literal) literal, sizeof(literal) - 1

/* Gives the error position, or -1. The copy has no terminator, for a sanitizer to watch. */
static ptrdiff_t parse(Parser *parser, const char *text, size_t length, Path *path)
{
    uint8_t *copy = malloc(length ? length : 1);
    memcpy(copy, text, length);
    Scanner scanner = {copy, copy + length};
    *path = path_empty();
    ParseResult result = parser(&scanner, path);
    ptrdiff_t position = scanner.at - copy;
    free(copy);
    assert_int_not_equal(result, PARSE_OUT_OF_MEMORY);
    assert_in_range(position, result == PARSE_OK ? length : 0, length);
    assert_int_equal(commands_coord_count(path->commands.items, path->commands.count),
                     path->coords.count);
    return result == PARSE_OK ? -1 : position;
}

static void assert_parses(Parser *parser, const char *text, size_t length, const char *letters,
                          const float *coords, size_t coord_count)
{
    Path path;
    assert_int_equal(parse(parser, text, length, &path), -1);
    assert_int_equal(path.commands.count, strlen(letters));
    for (size_t i = 0; letters[i]; i++)
        assert_int_equal(path.commands.items[i], command_table[(uint8_t)letters[i]].stored);
    assert_int_equal(path.coords.count, coord_count);
    assert_memory_equal(path.coords.items, coords, coord_count * sizeof(float));
    path_free(&path);
}

static ptrdiff_t error_position(Parser *parser, const char *text, size_t length)
{
    Path path;
    ptrdiff_t position = parse(parser, text, length, &path);
    path_free(&path);
    return position;
}

static void assert_rounds_as_libc(const char *text)
{
    float value = 0, expected = strtof(text, NULL);
    Scanner scanner = {(const uint8_t *)text, (const uint8_t *)strchr(text, '\0')};
    assert_true(scanner_number(&scanner, &value));
    assert_ptr_equal(scanner.at, scanner.end);
    assert_memory_equal(&value, &expected, sizeof value);
}

static void numbers_are_correctly_rounded(void **state)
{
    (void)state;
    const char *const hard[] = {"-0",
                                "1e999",
                                "1e-999",
                                "1e99999999999999999999999",
                                "1.4e-45",
                                "16777217",
                                "16777217.00000000000000000001",
                                "3.4028235e38",
                                "0.000000000000000000000000000001e30",
                                "1.00000005960464478"};
    for (size_t i = 0; i < COUNT_OF(hard); i++)
        assert_rounds_as_libc(hard[i]);
    Random random = random_from(1);
    for (int trial = 0; trial < 100000; trial++) {
        char text[80];
        double value = random_between(&random, -1, 1) * exp(random_between(&random, -30, 30));
        snprintf(text, sizeof text, trial % 2 ? "%.*e" : "%.*f", random_below(&random, 24), value);
        assert_rounds_as_libc(text);
    }
}

static void svg_parses_as_people_save_it(void **state)
{
    (void)state;
    assert_parses(parse_svg, TEXT("M.5.5-1e1-2"), "ML", COORDS(0.5f, 0.5f, -10, -2));
    assert_parses(parse_svg, TEXT("\tm1,2 3 4\r\nzh5E+1 , 6.\r\n"), "mlzhh",
                  COORDS(1, 2, 3, 4, 50, 6));
    assert_parses(parse_svg, TEXT("M10 10a8 8 0 1116 0"), "Ma",
                  COORDS(10, 10, 8, 8, 0, 1, 1, 16, 0));
}

static void a_decimal_comma_changes_nothing(void **state)
{
    (void)state;
    if (access("generated/locales/comma/LC_NUMERIC", F_OK) != 0)
        skip(); /* localedef is not installed */
    setenv("LOCPATH", "generated/locales", true);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_parses(parse_svg, TEXT("M1.5,2.5e-30"), "M", COORDS(1.5f, 2.5e-30f));
    setlocale(LC_NUMERIC, "C");
}

static void svg_fails_at_the_offending_character(void **state)
{
    (void)state;
    assert_int_equal(error_position(parse_svg, TEXT("M10 10 L20")), 10);
    assert_int_equal(error_position(parse_svg, TEXT("M1 2 L3 x")), 8);
    assert_int_equal(error_position(parse_svg, TEXT("M1 2,L3 4")), 5);
    assert_int_equal(error_position(parse_svg, TEXT("M1 --2")), 4);
    assert_int_equal(error_position(parse_svg, TEXT("M0 0A1 1 0 2 0 5 5")), 11);
    assert_int_equal(error_position(parse_svg, TEXT(" L1 2")), 1);
    assert_int_equal(error_position(parse_svg, TEXT("M1 2\0")), 4);
}

static void postscript_reads_every_kind_of_number(void **state)
{
    (void)state;
    assert_parses(parse_ps, TEXT("16#fF %c\n-1.5e1 moveto"), "M", COORDS(255, -15));
    assert_parses(parse_ps, TEXT("\x87\xFE\xFF\x88\x80\x92\x6B"), "M", COORDS(-2, -128));
    assert_parses(parse_ps, TEXT("\x8B\0\0\xC0\x3F\x8A\xC0\x20\0\0lineto"), "L",
                  COORDS(1.5f, -2.5f));
    assert_parses(parse_ps, TEXT("\x89\x22\0\x05\x89\x81\x03\0\0\0rlineto"), "l",
                  COORDS(1.25f, 1.5f));

    const float pair[] = {0.75f, -3};
    char single[] = "\x8C....1 moveto", array[] = "\x95\x31..........<01>";
    memcpy(&single[1], pair, sizeof(float));
    memcpy(&array[2], &(uint16_t){2}, sizeof(uint16_t));
    memcpy(&array[4], pair, sizeof pair);
    assert_parses(parse_ps, TEXT(single), "M", COORDS(0.75f, 1));
    assert_parses(parse_ps, TEXT(array), "M", pair, 2);
}

static void postscript_reads_every_encoded_form(void **state)
{
    (void)state;
    assert_parses(parse_ps, TEXT("{1 2 3 4 }<0103>"), "ML", COORDS(1, 2, 3, 4));
    assert_parses(parse_ps, TEXT("{1 2 3 4 }\x8F\0\x02\x22\x04"), "ll", COORDS(1, 2, 3, 4));
    assert_parses(parse_ps, TEXT("{1 2 9 9 }\x90\x02\0\x01\x0A"), "MZ", COORDS(1, 2));
    assert_parses(parse_ps, TEXT("<~Pop&.!!`K1~><~!<~>"), "M", COORDS(7, 9));

    Path path;
    assert_int_equal(parse(parse_ps, TEXT("closepath"), &path), -1);
    assert_int_equal(path.commands.count, 1);
    path_free(&path);
}

static void postscript_rejects_what_is_malformed(void **state)
{
    (void)state;
    const char *const malformed[] = {
        "8#9 0 moveto", "2#12 0 moveto", "1 2 3 moveto", "1 2 3 4 5 6 7 curveto",
        "{1 2 }<0103>", "{1 2 }<0120>",  "{1 2 }<0122>", "{1 2 }<~!~>",
        "{1 2 }<~!z~>", "{}<~uuuuu~>",   "{1 2 }<~!<",   "<~~><01>",
        "{1 2}<01>",    "{}<>",          "1 2 moveto %",
    };
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_int_not_equal(error_position(parse_ps, malformed[i], strlen(malformed[i])), -1);
}

/* What is checked is in `parse`: the position stays in the text, and the path is consistent. */
static void damaged_strings_are_read_within_their_length(void **state)
{
    (void)state;
    const char *const samples[] = {"M1.5e3,2a5 5 0 01-3 4c1 2 3 4 5 6z",
                                   "1 2#11 moveto\x89\x22\x01\x05\x86\x01\x01\x92\x63%c\n",
                                   "\x95\x20\x01\x01<~!<~>", "{1 2 3 4 }<~!<WF~>",
                                   "<~Pop&.!!`K1~>\x8E\x01\x01"};
    Random random = random_from(2);
    for (size_t trial = 0; trial < 50000; trial++) {
        char text[64];
        size_t sample = trial % COUNT_OF(samples);
        int length = snprintf(text, sizeof text, "%s", samples[sample]);
        text[random_below(&random, length)] = (char)random_below(&random, 256);
        error_position(sample ? parse_ps : parse_svg, text,
                       (size_t)random_below(&random, length + 1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_correctly_rounded),
        cmocka_unit_test(svg_parses_as_people_save_it),
        cmocka_unit_test(a_decimal_comma_changes_nothing),
        cmocka_unit_test(svg_fails_at_the_offending_character),
        cmocka_unit_test(postscript_reads_every_kind_of_number),
        cmocka_unit_test(postscript_reads_every_encoded_form),
        cmocka_unit_test(postscript_rejects_what_is_malformed),
        cmocka_unit_test(damaged_strings_are_read_within_their_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
