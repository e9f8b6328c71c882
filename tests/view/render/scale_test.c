#include "support/studio.h"

STUDIO_TEST(a_scaled_scene_fills_the_picture_the_right_way_up_and_labels_stay_sharp) {
    tine_draw_model(set->list, studio_unlit_square(set, 2, rgb(0.5f, 0, 0)), placed(3, 0, 3));
    tine_draw_bar(set->list, xyz(0, 0, 0), (tine_vec2){2, 2}, 1, rgb(0, 1, 0));
    set->view.scale = 0.5f;
    tine_target *targets[] = {NULL, tine_target_create(STUDIO_SIZE, STUDIO_SIZE)};
    for (int32_t i = 0; i < TINE_LENGTH(targets); i++) {
        set->view.target = targets[i];
        studio_shoot(set);
        assert_shows(set, xyz(3, 0, 3), rgb(0.5f, 0, 0), 1);
        assert_shows(set, xyz(3, 0, -3), grey(0), 0);
        assert_in_range(studio_pixel(set, xyz(4.03f, 0, 3))[0], 20, 120);
        assert_int_equal(studio_pixel(set, xyz(0.97f, 0, 0))[1], 255);
        assert_in_range(studio_pixel(set, xyz(1.03f, 0, 0))[1], 0, 30);
    }
    tine_target_destroy(targets[1]);
}

// A device whose frames cost so much at full scale, by their pixels, on a screen of 60 Hz. Counts the changes of scale.
static float run_device(tine_scaler *scaler, float full_cost, float seconds, int32_t *changes) {
    float scale = tine_scaler_update(scaler, 0);
    while (seconds > 0) {
        float frame = tine_max(full_cost * scale * scale, 1.0f / 60), next = tine_scaler_update(scaler, frame);
        *changes += next != scale;
        scale = next;
        seconds -= frame;
    }
    return scale;
}

static void the_scaler_finds_the_largest_scale_that_holds_and_then_rests(void **state) {
    (void)state;
    tine_scaler scaler = {0};
    int32_t changes = 0;
    tine_scaler_update(&scaler, 3); // one stall
    assert_near(run_device(&scaler, 0.01f, 5, &changes), 1, 0);
    assert_int_equal(changes, 0);
    assert_near(run_device(&scaler, 0.045f, 2, &changes), 0.7, 1e-6); // 22 ms, where 0.84 gives 32
    assert_near(run_device(&scaler, 0.5f, 5, &changes), 0.5, 0);
    assert_near(run_device(&scaler, 0.01f, 12, &changes), 1, 0);

    run_device(&scaler, 0.035f, 120, &changes); // 0.7 is easy, and 0.84 just too slow
    changes = 0;
    run_device(&scaler, 0.035f, 120, &changes);
    assert_in_range(changes, 1, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scaled_scene_fills_the_picture_the_right_way_up_and_labels_stay_sharp),
        cmocka_unit_test(the_scaler_finds_the_largest_scale_that_holds_and_then_rests),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
