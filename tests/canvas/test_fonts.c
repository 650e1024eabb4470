/* Scripts that Inter lacks. These need DejaVu Sans, or another font with Hebrew and Arabic. */
#include "canvas/fonts.h"
#include "support/check.h"

#define ALEF "\u05D0"
#define VAV "\u05D5"
#define SHIN "\u05E9"
#define BEH "\u0628"
#define UNASSIGNED "\U000D0000"

static const Font FONT = {WEIGHT_REGULAR, 40};

/* The place of the letter that looks like `letter` does alone, from the left; or -1. */
static int place_of(Fonts *fonts, const char *text, const char *letter)
{
    GlyphArray glyphs = {0};
    const Box all = {{-1000, -1000}, {1000, 1000}};
    fonts_set_line(fonts, FONT, letter, vec2(0, 0), all, &glyphs);
    fonts_set_line(fonts, FONT, text, vec2(0, 0), all, &glyphs);
    int place = -1;
    for (size_t i = glyphs.count; i-- > 1;) {
        const Glyph *glyph = &glyphs.items[i];
        if (glyph->height == glyphs.items[0].height &&
            abs(glyph->width - glyphs.items[0].width) <= 1) {
            place = (int)i - 1;
        }
    }
    ARRAY_FREE(glyphs);
    return place;
}

TEST(the_systems_fonts_stand_in_and_what_none_has_is_a_box)
{
    Fonts *fonts = fonts_create();
    const double box = fonts_measure(fonts, FONT, UNASSIGNED);
    assert_true(box > 0 && fonts_measure(fonts, FONT, "\xFF") == box);
    assert_true(fonts_measure(fonts, FONT, VAV) < fonts_measure(fonts, FONT, SHIN) / 2);
    assert_int_equal(place_of(fonts, SHIN, UNASSIGNED), -1);
    assert_near(fonts_measure(fonts, FONT, "a\u200F\uFE0F"), fonts_measure(fonts, FONT, "a"), 0);
    fonts_destroy(fonts);
}

TEST(hebrew_runs_from_the_right_and_numbers_in_it_from_the_left)
{
    Fonts *fonts = fonts_create();
    assert_int_equal(place_of(fonts, VAV SHIN ALEF, VAV), 2);
    assert_int_equal(place_of(fonts, "W " VAV SHIN, VAV), 3);
    assert_int_equal(place_of(fonts, SHIN " 100", "1"), 0);

    const char *word = VAV SHIN;
    assert_near(fonts_caret(fonts, FONT, word, 0), fonts_measure(fonts, FONT, word), 1e-9);
    assert_near(fonts_caret(fonts, FONT, word, 2), fonts_measure(fonts, FONT, SHIN), 1e-9);
    assert_near(fonts_caret(fonts, FONT, word, 4), 0, 1e-9);
    assert_near(fonts_caret(fonts, FONT, "Wi", 1), fonts_measure(fonts, FONT, "W"), 1e-9);
    assert_near(fonts_caret(fonts, FONT, "Wi", 2), fonts_measure(fonts, FONT, "Wi"), 1e-9);
    fonts_destroy(fonts);
}

TEST(arabic_letters_join)
{
    Fonts *fonts = fonts_create();
    assert_at_most(fonts_measure(fonts, FONT, BEH BEH BEH), 2.2 * fonts_measure(fonts, FONT, BEH));
    fonts_destroy(fonts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_systems_fonts_stand_in_and_what_none_has_is_a_box),
        cmocka_unit_test(hebrew_runs_from_the_right_and_numbers_in_it_from_the_left),
        cmocka_unit_test(arabic_letters_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
