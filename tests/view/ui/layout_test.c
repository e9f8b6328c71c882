#include "support/test.h"

#include "support/desk.h"

static void assert_rect(tine_rect actual, tine_rect expected) {
    assert_near(actual.x, expected.x, 0.01);
    assert_near(actual.y, expected.y, 0.01);
    assert_near(actual.width, expected.width, 0.01);
    assert_near(actual.height, expected.height, 0.01);
}

TEST(rectangles_are_cut_anchored_and_gridded) {
    tine_rect rest = {10, 20, 100, 50};
    assert_rect(tine_rect_cell(rest, 3, 2, 4, 5), (tine_rect){45, 47.5f, 30, 22.5f});
    assert_rect(tine_rect_anchor(rest, TINE_BOTTOM_RIGHT, 30, 10), (tine_rect){80, 60, 30, 10});
    assert_rect(tine_rect_anchor(rest, TINE_TOP, 300, 10), (tine_rect){10, 20, 100, 10});
    assert_rect(tine_rect_inset(rest, 10, 40), (tine_rect){20, 45, 80, 0});
    assert_rect(tine_rect_cut_left(&rest, 30), (tine_rect){10, 20, 30, 50});
    assert_rect(tine_rect_cut_bottom(&rest, 10), (tine_rect){40, 60, 70, 10});
    assert_rect(tine_rect_cut_right(&rest, 500), (tine_rect){40, 20, 70, 40});
    assert_near(rest.width, 0, 0);
}

typedef struct sample {
    tine_rect rect;
    const char *text;
    tine_text_style style;
} sample;

static tine_choice show_sample(desk *desk) {
    const sample *words = desk->subject;
    tine_paint_text(desk->ui, words->rect, words->text, &words->style);
    return TINE_CHOSE_NOTHING;
}

TEST(the_canvas_is_at_least_1280_by_720) {
    desk *desk = desk_open(show_sample, &(sample){0});
    const int32_t cases[][4] = {
        {960, 540, 1280, 720}, {3840, 2160, 1280, 720}, {2520, 1080, 1680, 720}, {1024, 768, 1280, 960}};
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        desk->width = cases[i][0];
        desk->height = cases[i][1];
        desk_frame(desk, NULL);
        assert_rect(tine_ui_screen(desk->ui), (tine_rect){0, 0, (float)cases[i][2], (float)cases[i][3]});
    }
    desk_close(desk);
}

// Lato's digits are 0.58 em wide. A line is 1.2 em high, and each further one adds 1.35.
TEST(text_wraps_at_spaces_and_newlines) {
    desk *desk = desk_open(show_sample, &(sample){0});
    tine_text_style style = {10, .wrap = true};
    tine_vec2 size = tine_measure_text(desk->ui, 40, "0000 00000  000", &style);
    assert_near(size.x, 29, 0.1);
    assert_near(size.y, 12 + 2 * 13.5, 0.01);
    assert_near(tine_measure_text(desk->ui, 400, "0\n\n0", &style).y, 12 + 2 * 13.5, 0.01);
    assert_true(tine_measure_text(desk->ui, 40, "00000000", &style).y < 12); // shrunk, not split
    assert_true(tine_measure_text(desk->ui, 40, "000000000000000000000000000000", &style).y > 20);
    style.anchor = TINE_CENTER;
    assert_near(tine_measure_text(desk->ui, 75, "000 000 000 000", &style).x, 2 * 17.4 + 2, 1); // two and two
    desk_close(desk);
}

TEST(text_grows_with_the_setting_until_it_must_shrink) {
    sample words = {{0, 0, 58, 100}, "0000", {.size = 20}};
    desk *desk = desk_open(show_sample, &words);
    const float settings[] = {1, 1.2f, 1.5f}, sizes[] = {20, 24, 25};
    for (int32_t i = 0; i < 3; i++) {
        desk->settings.text_size = settings[i];
        desk_frame(desk, NULL);
        assert_near(desk_text(desk, "0000")->text_size, sizes[i], 0.1);
    }
    desk_close(desk);
}

TEST(any_bytes_stay_within_any_rectangle) {
    char text[200] = "";
    sample words = {.text = text};
    desk *desk = desk_open(show_sample, &words);
    tine_random random = tine_random_stream(1, 0);
    for (int32_t round = 0; round < 500; round++) {
        int32_t length = 1 + tine_random_below(&random, sizeof text - 1);
        for (int32_t i = 0; i < length; i++)
            text[i] = (char)(tine_random_below(&random, 6) ? 1 + tine_random_below(&random, 255) : ' ');
        text[length] = '\0';
        words.rect = (tine_rect){5, 5, tine_random_between(&random, 1, 600), tine_random_between(&random, 1, 300)};
        words.style = (tine_text_style){tine_random_between(&random, 8, 90), .anchor = (tine_anchor)(round % 9),
                                        .wrap = round % 2};
        desk_frame(desk, NULL);
        assert_true(is_within(desk_text(desk, text)->rect, words.rect));
    }
    desk_close(desk);
}

TEST(no_screen_overflows_at_any_window_or_text_size) {
    tine_random random = tine_random_stream(2, 0);
    for (const desk_scene *scene = desk_scenes; scene->name; scene++) {
        desk *desk = desk_open_scene(scene->name);
        for (int32_t round = 0; round < 100; round++) {
            desk->width = 960 + tine_random_below(&random, 3840 - 959);
            desk->height = 540 + tine_random_below(&random, 2160 - 539);
            desk->settings.text_size = round % 4 ? tine_random_between(&random, 0.75f, 1.5f) : 1.5f;
            desk_frame(desk, NULL);
            assert_all_fits(desk);
        }
        desk_close(desk);
    }
}

TEST(on_a_phone_every_screen_fits_and_its_widgets_are_a_fingertip_high) {
    for (const desk_scene *scene = desk_scenes; scene->name; scene++) {
        desk *desk = desk_open_scene(scene->name);
        desk->width = 667;
        desk->height = 375;
        desk->finger_size = 44;
        desk_wait(desk, 0.5f);
        assert_all_fits(desk);
        int32_t count = 0;
        const tine_ui_element *elements = tine_ui_elements(desk->ui, &count);
        bool is_about_keys = desk_widget(desk, "Reset controls"), is_a_games_own = desk_widget(desk, "Difficulty");
        for (int32_t i = 0; i < count && !is_about_keys && !is_a_games_own; i++)
            assert_true(elements[i].text_size > 0 || elements[i].rect.height * 375 / 720 > 43.9f);
        desk_close(desk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rectangles_are_cut_anchored_and_gridded),
        cmocka_unit_test(the_canvas_is_at_least_1280_by_720),
        cmocka_unit_test(text_wraps_at_spaces_and_newlines),
        cmocka_unit_test(text_grows_with_the_setting_until_it_must_shrink),
        cmocka_unit_test(any_bytes_stay_within_any_rectangle),
        cmocka_unit_test(no_screen_overflows_at_any_window_or_text_size),
        cmocka_unit_test(on_a_phone_every_screen_fits_and_its_widgets_are_a_fingertip_high),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
