#include "support/studio.h"
#include "tine/decals.h"

static const tine_vec3 up = {0, 1, 0};

// The picture's values are multiplied, and 0.214 is the light that shows as a half.
static const tine_color halving = {0.214f, 0.214f, 0.214f, 1};

static void add_box(studio *set, tine_vec3 low, tine_vec3 high) {
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, (tine_bounds){low, high}, TINE_WHITE);
    tine_draw_model(set->list, studio_keep(set, tine_mesh_finish(&builder)), placed(0, 0, 0));
}

static void add_floor(studio *set) {
    tine_draw_model(set->list, studio_unlit_square(set, 12, grey(0.6f)), placed(0, 0, 0)); // shows as 203
}

STUDIO_TEST(a_stain_darkens_its_disc_and_nothing_far_above_it) {
    add_floor(set);
    tine_draw_model(set->list, studio_unlit_square(set, 0.5f, grey(0.6f)), placed(0, 1.5f, 1));
    tine_draw_decal(set->list, &(tine_decal){TINE_DECAL_DISC, {0, 0, 0}, up, 4, .color = halving});
    studio_shoot(set);
    assert_near(studio_pixel(set, xyz(1.6f, 0, 0))[0], 203 / 2.0, 2);
    assert_shows(set, xyz(2, 0, 0), grey(0.6f), 1);
    assert_shows(set, xyz(1.5f, 0, 1.5f), grey(0.6f), 1);
    assert_shows(set, xyz(0, 1.5f, 1), grey(0.6f), 1);

    set->view.camera.position.y = 0.8f; // inside its box
    studio_shoot(set);
    assert_near(studio_pixel(set, xyz(0, 0, 0))[0], 203 / 2.0, 2);
}

STUDIO_TEST(in_the_dark_only_a_marker_shows_and_it_climbs_a_wall_but_not_its_back) {
    add_box(set, xyz(-5, -1, -5), xyz(5, 0, 5));
    add_box(set, xyz(0.5f, 0, -5), xyz(0.6f, 3, 5));
    tine_draw_decal(set->list, &(tine_decal){TINE_DECAL_DISC, {-3, 0, 0}, up, 2, .color = grey(1)});
    tine_draw_decal(set->list, &(tine_decal){TINE_DECAL_DISC, {0, 0, 0}, up, 4, 0, rgb(0, 0.5f, 0), .unlit = true});
    set->view.camera = tine_camera_look_at(xyz(-7, 5, 0), xyz(0, 0, 0));
    studio_shoot(set);
    assert_shows(set, xyz(-3, 0, 0), grey(0), 0);
    assert_shows(set, xyz(-1, 0, 0), rgb(0, 0.5f, 0), 1);
    assert_shows(set, xyz(0.5f, 0.5f, 0), rgb(0, 0.5f, 0), 1);
    set->view.camera = tine_camera_look_at(xyz(7, 5, 0), xyz(0, 0, 0));
    studio_shoot(set);
    assert_shows(set, xyz(0.6f, 0.5f, 0), grey(0), 0);
}

static void shoot_pool(studio *set, const tine_decals *decals) {
    tine_draw_list_clear(set->list);
    add_floor(set);
    tine_decals_draw(decals, set->list);
    studio_shoot(set);
}

STUDIO_TEST(a_pool_fades_with_age_follows_a_shift_and_drops_its_oldest) {
    tine_decal_kind kind = {TINE_DECAL_DISC, .size = 1, .color = grey(0), .life = 10, .fade_out = 0.4f};
    tine_decals *decals = tine_decals_create(2);
    for (int32_t i = 0; i < 3; i++)
        tine_decals_add(decals, &kind, xyz((float)(2 * i - 2), 0, 0), up, 1);
    tine_decals_shift(decals, xyz(0, 0, 3));
    shoot_pool(set, decals);
    assert_shows(set, xyz(-2, 0, 3), grey(0.6f), 1);
    assert_shows(set, xyz(0, 0, 3), grey(0), 0);
    assert_shows(set, xyz(0, 0, 0), grey(0.6f), 1);
    tine_decals_update(decals, 8);
    shoot_pool(set, decals);
    assert_near(studio_pixel(set, xyz(2, 0, 3))[0], 203 / 2.0, 2);
    tine_decals_update(decals, 2);
    assert_int_equal(tine_decals_count(decals), 0);
    tine_decals_destroy(decals);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stain_darkens_its_disc_and_nothing_far_above_it),
        cmocka_unit_test(in_the_dark_only_a_marker_shows_and_it_climbs_a_wall_but_not_its_back),
        cmocka_unit_test(a_pool_fades_with_age_follows_a_shift_and_drops_its_oldest),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
