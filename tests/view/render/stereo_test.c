#include "support/desk.h"
#include "support/studio.h"

#include <stdlib.h>

#include "tine/panels.h"
#include "tine/stereo.h"

enum { HALF = STUDIO_SIZE / 2 };

// The eyes are 1 m apart, and each fills its own half of the window with that half of the studio's view.
static tine_stereo_view both_halves(const studio *set) {
    return (tine_stereo_view){
        .head = set->view.camera,
        .eyes =
            {{{{0.5f, 0, 0}, {0, 0, 0, 1}}, -0.5f, 0, -0.5f, 0.5f, .width = HALF, .height = STUDIO_SIZE},
             {{{-0.5f, 0, 0}, {0, 0, 0, 1}}, 0, 0.5f, -0.5f, 0.5f, .x = HALF, .width = HALF, .height = STUDIO_SIZE}},
        .environment = &set->look};
}

static void shoot_stereo(studio *set, const tine_stereo_view *view) {
    set->counts = tine_render_stereo(set->renderer, set->list, view);
    tine_free(set->picture);
    set->picture = tine_read_window(STUDIO_SIZE, STUDIO_SIZE);
}

static double mean_difference(const tine_image *a, const tine_image *b, int32_t first_column) {
    double total = 0;
    for (int32_t row = 0; row < STUDIO_SIZE; row++)
        for (int32_t i = (row * STUDIO_SIZE + first_column) * 4, end = i + HALF * 4; i < end; i++)
            total += abs(TINE_SPAN(a, a->pixels, uint8_t)[i] - TINE_SPAN(b, b->pixels, uint8_t)[i]);
    return total / (STUDIO_SIZE * HALF * 4);
}

STUDIO_TEST(each_eye_sees_what_a_camera_in_its_place_sees) {
    set->look.sun_intensity = 0.3f;
    set->look.sun_elevation = 1;
    set->look.sky_nadir = rgb(0, 0, 0.5f);
    set->look.sky_horizon = rgb(30, 0, 0);
    tine_draw_model(set->list, studio_square(set, 8, 32, grey(0.5f), NULL), placed(0, 0, 0));
    for (int32_t side = -1; side <= 1; side += 2) {
        float x = 2 * (float)side;
        tine_draw_model(set->list, studio_square(set, 1, 4, rgb(0, 1, 0), NULL), placed(x, 3, -1));
        tine_draw_light(set->list,
                        &(tine_light){.position = {x, 0.5f, 2}, .color = grey(1), .intensity = 3, .range = 2});
        tine_draw_decal(set->list, &(tine_decal){TINE_DECAL_DISC, {x, 0, 0}, {0, 1, 0}, 1, .color = rgb(1, 0, 0)});
    }
    tine_stereo_view view = both_halves(set);
    tine_render_counts counts = tine_render_stereo(set->renderer, set->list, &view);
    tine_image *stereo = tine_read_window(STUDIO_SIZE, STUDIO_SIZE);
    for (int32_t eye = 0; eye < TINE_EYES; eye++) {
        set->view.camera.position.x = eye == 0 ? -0.5f : 0.5f;
        studio_shoot(set);
        assert_near(mean_difference(stereo, set->picture, eye * HALF), 0, 0.4);
        assert_true(mean_difference(stereo, set->picture, (1 - eye) * HALF) > 4);
    }
    assert_int_equal(counts.instances, 3);
    assert_int_equal(counts.shadow_draw_calls, set->counts.shadow_draw_calls);
    tine_free(stereo);
}

STUDIO_TEST(what_only_one_eye_sees_is_not_culled) {
    const tine_model *speck = studio_unlit_square(set, 0.3f, rgb(1, 0, 0));
    tine_draw_model(set->list, speck, placed(5.25f, 0, 0)); // the head's own view ends at 5
    tine_draw_model(set->list, speck, placed(6, 0, 0));
    tine_stereo_view view = both_halves(set);
    shoot_stereo(set, &view);
    assert_true(studio_pixel(set, xyz(4.75f, 0, 0))[0] > 200);
    assert_int_equal(set->counts.culled, 1);
}

STUDIO_TEST(the_vignette_spares_the_middle_and_the_blackout_spares_only_the_overlay) {
    tine_draw_tile(set->list, xyz(0, 0, 0), (tine_vec2){30, 30}, grey(1));
    tine_stereo_view view = both_halves(set);
    view.vignette = 1;
    shoot_stereo(set, &view);
    assert_shows(set, xyz(1, 0, 0), grey(1), 1);
    assert_shows(set, xyz(4.8f, 0, 4.8f), grey(0), 1);

    tine_draw_list *overlay = tine_draw_list_create();
    tine_draw_tile(overlay, xyz(3, -1, 0), (tine_vec2){2, 2}, rgb(0, 1, 0)); // under the floor
    view.blackout = 1;
    view.overlay = overlay;
    shoot_stereo(set, &view);
    assert_shows(set, xyz(-1, 0, 0), grey(0), 1);
    assert_shows(set, xyz(2.3f, 0, 0), rgb(0, 1, 0), 1);
    tine_draw_list_destroy(overlay);
}

static tine_choice show_nothing(desk *it) {
    (void)it;
    return TINE_CHOSE_NOTHING;
}

STUDIO_TEST(a_panel_shows_its_canvas_upright_behind_nearer_things_and_follows_changes) {
    desk *it = desk_open(show_nothing, NULL);
    tine_panels *panels = tine_panels_create();
    tine_quat facing_up = tine_quat_from_angles(-TINE_PI / 2, 0, 0);
    const tine_color colors[] = {rgb(1, 0, 0), rgb(1, 0, 0), rgb(0, 0, 1)};
    for (int32_t i = 0; i < TINE_LENGTH(colors); i++) {
        tine_draw_list_clear(set->list);
        tine_draw_model(set->list, studio_unlit_square(set, 1, grey(0)), placed(-3, 0.01f, -1));
        tine_panels_begin(panels, &(tine_ui_frame){it->data, .controls = it->controls});
        tine_ui *ui = tine_panels_add(panels, &(tine_panel){{{0, 0, 0}, facing_up}, {8, 4}, 80});
        assert_near(tine_ui_screen(ui).height, 40, 0);
        tine_paint_box(ui, (tine_rect){0, 0, 40, 20}, &(tine_box){.fill = colors[i]});
        tine_panels_draw(panels, set->renderer, set->list);
        studio_shoot(set);
        assert_shows(set, xyz(-1, 0, -1), colors[i], 1);
        assert_shows(set, xyz(1, 0, -1), grey(0), 1);
        assert_shows(set, xyz(-1, 0, 1), grey(0), 1);
        assert_shows(set, xyz(-3, 0, -1), grey(0), 1);
    }
    tine_panels_destroy(panels);
    desk_close(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_eye_sees_what_a_camera_in_its_place_sees),
        cmocka_unit_test(what_only_one_eye_sees_is_not_culled),
        cmocka_unit_test(the_vignette_spares_the_middle_and_the_blackout_spares_only_the_overlay),
        cmocka_unit_test(a_panel_shows_its_canvas_upright_behind_nearer_things_and_follows_changes),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
