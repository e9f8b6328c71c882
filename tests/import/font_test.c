#include "support/test.h"

#include "tine/font.h"
#include "tine/import.h"

static tine_font *lato;

static int import_lato(void **state) {
    (void)state;
    lato = tine_import_font(&(tine_importer){0}, TEST_SHARE_FOLDER "/fonts/Lato-Bold.ttf", NULL);
    return !lato;
}

static int free_lato(void **state) {
    (void)state;
    tine_free(lato);
    return 0;
}

// At a point in ems from the glyph's origin.
static float distance_at(uint32_t codepoint, float x, float y) {
    const tine_glyph *glyph = tine_font_glyph(lato, codepoint);
    float u = tine_lerp(glyph->uv_low.x, glyph->uv_high.x, (x - glyph->low.x) / (glyph->high.x - glyph->low.x));
    float v = tine_lerp(glyph->uv_low.y, glyph->uv_high.y, (y - glyph->low.y) / (glyph->high.y - glyph->low.y));
    int32_t texel =
        (int32_t)(v * (float)lato->atlas_height) * lato->atlas_width + (int32_t)(u * (float)lato->atlas_width);
    return (float)(TINE_SPAN(lato, lato->atlas, uint8_t)[texel] - 128) / 255 * lato->distance_range;
}

TEST(metrics_are_in_ems) {
    assert_near(lato->cap_height, 0.72, 0.01);
    assert_near(lato->line_height, 1.2, 0.01);
    assert_near(lato->ascent + lato->descent, 1, 0.01);
    assert_near(tine_font_width(lato, "0000"), 4 * 0.58, 0.01);
    assert_near(tine_font_width(lato, ""), 0, 0);
}

TEST(the_field_measures_distance_to_the_outline) {
    float middle = tine_font_glyph(lato, 'I')->advance / 2, texel = 1.0f / 64;
    assert_near(distance_at('I', middle, -lato->cap_height - 0.06f), -0.06, texel);
    assert_near(distance_at('I', middle, -0.03f), 0.03, texel);
    assert_near(distance_at('O', tine_font_glyph(lato, 'O')->advance / 2, -0.36f), -0.125, texel);
}

TEST(pairs_are_kerned) {
    assert_true(tine_font_width(lato, "AV") < tine_font_width(lato, "A") + tine_font_width(lato, "V") - 0.03f);
}

TEST(the_pen_draws_what_the_font_covers_and_replaces_the_rest) {
    tine_pen pen = {.font = lato, .text = "éЖΩ€漢\xFF"};
    const uint32_t expected[] = {0xE9, 0x416, 0x3A9, 0x20AC, TINE_REPLACEMENT, TINE_REPLACEMENT};
    for (int32_t i = 0; i < TINE_LENGTH(expected); i++) {
        const tine_glyph *glyph = tine_pen_next(&pen);
        require(glyph);
        assert_int_equal(glyph->codepoint, expected[i]);
        assert_true(glyph->high.x > glyph->low.x);
    }
    assert_null(tine_pen_next(&pen));
    float width = pen.x;
    assert_null(tine_pen_next(&pen));
    assert_near(pen.x, width, 0);
}

TEST(malformed_text_is_replaced_and_never_swallows_what_follows) {
    const char *samples[] = {"\x80z", "\xC3z", "\xE2\x82z", "\xE0\x80\x80z", "\xED\xA0\x80z", "\xF4\x90\x80\x80z"};
    for (int32_t i = 0; i < TINE_LENGTH(samples); i++) {
        assert_int_equal(tine_utf8_next(&samples[i]), TINE_REPLACEMENT);
        assert_int_equal(tine_utf8_next(&samples[i]), 'z');
    }
    const char *cut_short = "\xF0\x9F\x98\x80\xF0\x9F";
    assert_int_equal(tine_utf8_next(&cut_short), 0x1F600);
    assert_int_equal(tine_utf8_next(&cut_short), TINE_REPLACEMENT);
    assert_int_equal(tine_utf8_next(&cut_short), 0);
}

TEST(appending_keeps_characters_whole) {
    char text[6] = "a";
    tine_utf8_append(text, sizeof text, "\n\xFFé€z");
    assert_string_equal(text, "aé");
}

TEST(a_file_that_is_no_font_is_an_error) {
    tine_error error = {0};
    assert_null(tine_import_font(&(tine_importer){0}, test_write("letter.ttf", "Dear reader"), &error));
    assert_contains(error.message, "letter.ttf: not a TrueType");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(metrics_are_in_ems),
        cmocka_unit_test(the_field_measures_distance_to_the_outline),
        cmocka_unit_test(pairs_are_kerned),
        cmocka_unit_test(the_pen_draws_what_the_font_covers_and_replaces_the_rest),
        cmocka_unit_test(malformed_text_is_replaced_and_never_swallows_what_follows),
        cmocka_unit_test(appending_keeps_characters_whole),
        cmocka_unit_test(a_file_that_is_no_font_is_an_error),
    };
    return cmocka_run_group_tests(tests, import_lato, free_lato);
}
