#include "support/studio.h"

#include "tine/import.h"

STUDIO_TEST(equal_meshes_share_a_draw_and_unseen_ones_are_culled) {
    const tine_model *kinds[] = {studio_unlit_square(set, 0.5f, rgb(0.5f, 0, 0)),
                                 studio_unlit_square(set, 0.5f, rgb(0, 0.5f, 0))};
    for (int32_t i = -20; i <= 20; i++)
        tine_draw_model(set->list, kinds[i & 1], placed((float)i * 1.1f, 0, 0));
    tine_draw_model(set->list, kinds[0], placed(0, 11, 0));
    tine_draw_model(set->list, kinds[0], placed(0, -200, 0));
    tine_draw_model(set->list, NULL, placed(0, 0, 0));
    studio_shoot(set);
    assert_int_equal(set->counts.instances, 9);
    assert_int_equal(set->counts.culled, 34);
    assert_int_equal(set->counts.triangles, 18);
    assert_int_equal(set->counts.draw_calls, 2);
    for (int32_t i = -4; i <= 4; i++)
        assert_shows(set, xyz((float)i * 1.1f, 0, 0), i & 1 ? rgb(0, 0.5f, 0) : rgb(0.5f, 0, 0), 1);
}

STUDIO_TEST(far_parts_of_scenery_are_culled) {
    const tine_model *square = studio_unlit_square(set, 1, grey(0.5f));
    for (int32_t i = 0; i < 10; i++)
        tine_draw_model(set->list, square, placed((float)i * 100, 0, 0));
    tine_scenery *scenery = tine_scenery_create(set->renderer, set->list);
    tine_draw_list_clear(set->list);
    tine_draw_scenery(set->list, scenery);
    studio_shoot(set);
    assert_int_equal(set->counts.culled, 9);
    tine_renderer_forget(set->renderer, &square->asset);
    studio_shoot(set);
    assert_shows(set, xyz(0, 0, 0), grey(0.5f), 1);
    tine_scenery_destroy(scenery);
}

STUDIO_TEST(a_silhouette_shows_only_where_scenery_hides_its_model) {
    tine_draw_model(set->list, studio_unlit_square(set, 2, grey(0.5f)), placed(-1, 1, 0));
    tine_scenery *roof = tine_scenery_create(set->renderer, set->list);
    tine_draw_list_clear(set->list);
    tine_draw_scenery(set->list, roof);
    tine_instance figure = tine_instance_of(studio_unlit_square(set, 1, rgb(0, 0.5f, 0)), placed(0, 0, 0));
    figure.silhouette = rgb(0.5f, 0, 0);
    tine_draw_instance(set->list, &figure);
    figure.transform.position.y = -0.1f; // behind the first, which is no scenery
    tine_draw_instance(set->list, &figure);
    studio_shoot(set);
    assert_shows(set, xyz(-0.25f, 0, 0), rgb(0.5f, 0, 0), 1);
    assert_shows(set, xyz(0.25f, 0, 0), rgb(0, 0.5f, 0), 1);
    assert_shows(set, xyz(-1.2f, 1, 0), grey(0.5f), 1);
    tine_scenery_destroy(roof);
}

STUDIO_TEST(backs_are_culled_and_mirrored_models_keep_their_fronts) {
    set->look.sun_intensity = 0.5f;
    const tine_model *square = studio_square(set, 1, 1, TINE_WHITE, NULL);
    tine_draw_model(set->list, square, (tine_transform){{-2, 0, 0}, TINE_NO_ROTATION, {-1, 1, 1}});
    tine_draw_model(set->list, square, (tine_transform){{2, 0, 0}, TINE_NO_ROTATION, {1, -1, 1}});
    set->look.sky_nadir = set->look.sky_horizon = rgb(0, 0, 1);
    studio_shoot(set);
    assert_shows(set, xyz(-2, 0, 0), grey(0.505f), 1);
    assert_shows(set, xyz(2, 0, 0), rgb(0, 0, 1), 1);
}

STUDIO_TEST(a_pose_moves_a_node_and_wind_bends_what_is_high) {
    tine_node_pose lifted = {0, placed(2, 2, 0)};
    tine_instance leaf = tine_instance_of(studio_unlit_square(set, 0.5f, grey(0.5f)), placed(0, 0, 0));
    leaf.poses = &lifted;
    leaf.pose_count = 1;
    leaf.sway = 0.5f;
    tine_draw_instance(set->list, &leaf);
    set->view.seconds = 0.5f;
    studio_shoot(set);
    assert_shows(set, xyz(2, 2, 0), grey(0.5f), 1);
    assert_shows(set, xyz(0, 0, 0), grey(0), 0);
    set->look.wind = 1;
    studio_shoot(set);
    assert_shows(set, xyz(2, 2, 0), grey(0), 0);
}

static void add_glass(studio *set, tine_color color, float height) {
    tine_material glass = tine_material_default();
    glass.shading = TINE_SHADING_UNLIT;
    glass.alpha_mode = TINE_ALPHA_BLEND;
    tine_draw_model(set->list, studio_square(set, 1.5f, 1, tine_color_fade(color, 0.5f), &glass), placed(0, height, 0));
}

STUDIO_TEST(glass_and_sprites_blend_from_far_to_near_in_any_order_of_adding) {
    // 0.5 is stored as 188, and each layer halves what is behind it.
    for (int32_t order = 0; order < 2; order++) {
        tine_draw_list_clear(set->list);
        add_glass(set, order ? rgb(0.5f, 0, 0) : rgb(0, 0, 0.5f), order ? 3 : 1);
        tine_draw_sprite(set->list, &(tine_sprite){TINE_SPRITE_BALL, {0, 2, 0}, 2, .color = {0, 0.5f, 0, 0.5f}});
        add_glass(set, order ? rgb(0, 0, 0.5f) : rgb(0.5f, 0, 0), order ? 1 : 3);
        studio_shoot(set);
        for (int channel = 0; channel < 3; channel++)
            assert_near(studio_pixel(set, xyz(0, 0, 0))[channel], 94.0 / (1 << channel), 2);
    }
}

STUDIO_TEST(a_faded_model_shows_only_its_outside) {
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, (tine_bounds){{-0.5f, 0, -0.5f}, {0.5f, 1, 0.5f}}, rgb(0, 0.5f, 0));
    tine_mesh_box(&builder, (tine_bounds){{-0.5f, 1, -0.5f}, {0.5f, 2, 0.5f}}, rgb(0.5f, 0, 0));
    tine_instance ghost = tine_instance_of(studio_keep(set, tine_mesh_finish(&builder)), placed(0, 0, 0));
    ghost.glow = 1;
    ghost.tint.a = 0.5f;
    tine_draw_instance(set->list, &ghost);
    studio_shoot(set);
    assert_near(studio_pixel(set, xyz(0, 0, 0))[0], 94, 1);
    assert_int_equal(studio_pixel(set, xyz(0, 0, 0))[1], 0);
}

STUDIO_TEST(marks_have_their_sizes_and_hide_behind_solids) {
    tine_draw_disc(set->list, xyz(0, 0, 0), 1, rgb(1, 0, 0));
    tine_draw_ring(set->list, xyz(0, 0, 0), 2, 0.5f, rgb(0, 1, 0));
    tine_draw_line(set->list, xyz(-4, 0, 3), xyz(4, 0, 3), 0.4f, rgb(0, 0, 1));
    tine_draw_tile(set->list, xyz(0, 0, -4), (tine_vec2){4, 1}, grey(0.2f));
    tine_draw_model(set->list, studio_unlit_square(set, 0.5f, grey(0.5f)), placed(0, 1, 0));
    studio_shoot(set);
    assert_shows(set, xyz(0, 0, 0), grey(0.5f), 1);
    assert_shows(set, xyz(0.6f, 0, 0.6f), rgb(1, 0, 0), 1);
    assert_shows(set, xyz(0, 0, -1.4f), grey(0), 0);
    assert_shows(set, xyz(-2.1f, 0, 0), rgb(0, 1, 0), 1);
    assert_shows(set, xyz(2.4f, 0, 0), grey(0), 0);
    assert_shows(set, xyz(3.8f, 0, 3), rgb(0, 0, 1), 1);
    assert_shows(set, xyz(0, 0, 3.4f), grey(0), 0);
    assert_shows(set, xyz(1.8f, 0, -4.3f), grey(0.2f), 1);
}

STUDIO_TEST(labels_show_over_solids_in_windows_and_targets) {
    tine_font *font = tine_import_font(&(tine_importer){.cache_folder = test_path("cache")},
                                       TEST_SHARE_FOLDER "/fonts/Quicksand-Bold.ttf", NULL);
    require(font);
    tine_draw_model(set->list, studio_unlit_square(set, 9, rgb(0, 0, 0.5f)), placed(0, 1, 0));
    tine_draw_bar(set->list, xyz(0, 0, -3), (tine_vec2){4, 0.5f}, 0.25f, rgb(0, 1, 0));
    tine_draw_text(set->list, font, "T", xyz(0, 0, 2), 4, rgb(1, 0, 0));
    for (int32_t pass = 0; pass < 2; pass++) {
        set->view.target = pass ? tine_target_create(200, 120) : NULL;
        studio_shoot(set);
        assert_shows(set, xyz(-1.2f, 0, -3), rgb(0, 1, 0), 1);
        assert_shows(set, xyz(-0.8f, 0, -3), grey(0.02f), 25);
        assert_shows(set, xyz(0, 0, 3), rgb(1, 0, 0), 1);
        assert_shows(set, xyz(0.8f, 0, 0.82f), rgb(1, 0, 0), 1);
        assert_shows(set, xyz(1, 0, 3), rgb(0, 0, 0.5f), 1);
        tine_target_destroy(set->view.target);
    }
    tine_free(font);
}

STUDIO_TEST(a_transparent_target_is_upright_and_survives_a_png) {
    set->look.sky_nadir = grey(1);
    set->view.target = tine_target_create(64, 64);
    set->view.transparent = true;
    tine_draw_model(set->list, studio_unlit_square(set, 2, rgb(0.5f, 0, 0)), placed(-3, 0, -3));
    add_glass(set, rgb(0, 0.5f, 0), 0);
    studio_shoot(set);
    tine_target_destroy(set->view.target);
    const uint8_t *pixels = TINE_SPAN(set->picture, set->picture->pixels, uint8_t);
    assert_near(pixels[(12 * 64 + 12) * 4], 188, 1);
    assert_int_equal(pixels[(12 * 64 + 12) * 4 + 3], 255);
    assert_int_equal(pixels[(52 * 64 + 12) * 4 + 3], 0);
    assert_shows(set, xyz(0, 0, 0), rgb(0, 0.5f, 0), 2);
    assert_near(studio_pixel(set, xyz(0, 0, 0))[3], 128, 1);

    require(tine_image_write_png(set->picture, test_path("portrait.png"), NULL));
    tine_image *read = tine_import_image(&(tine_importer){0}, test_path("portrait.png"), NULL);
    require(read);
    assert_int_equal(read->asset.id, set->picture->asset.id);
    tine_free(read);
}

STUDIO_TEST(slanted_edges_are_smoothed) {
    tine_transform turned = placed(0, 0, 0);
    turned.rotation = tine_quat_from_angles(0, 0.3f, 0);
    tine_draw_model(set->list, studio_unlit_square(set, 4, grey(0.5f)), turned);
    studio_shoot(set);
    int32_t between = 0;
    for (uint32_t i = 0; i < set->picture->pixels.count; i += 4) {
        uint8_t red = TINE_SPAN(set->picture, set->picture->pixels, uint8_t)[i];
        between += red > 25 && red < 163;
    }
    assert_in_range(between, 100, 600); // the outline is 256 pixels long
}

STUDIO_TEST(water_moves_and_foams_at_the_shore) {
    set->look.sun_intensity = 0.6f;
    tine_material water = tine_material_default();
    water.shading = TINE_SHADING_WATER;
    tine_draw_model(set->list, studio_square(set, 4, 4, (tine_color){0, 0.2f, 1, 1}, &water), placed(-2, 0, 0));
    tine_draw_model(set->list, studio_square(set, 4, 4, (tine_color){0, 0.2f, 1, 0}, &water), placed(2, 0, 0));
    studio_shoot(set);
    uint64_t before = set->picture->asset.id;
    assert_in_range(studio_pixel(set, xyz(-2, 0, 0))[0], 0, 100);
    assert_in_range(studio_pixel(set, xyz(2, 0, 0))[0], 190, 255);
    set->view.seconds = 1;
    studio_shoot(set);
    assert_int_not_equal(set->picture->asset.id, before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_meshes_share_a_draw_and_unseen_ones_are_culled),
        cmocka_unit_test(far_parts_of_scenery_are_culled),
        cmocka_unit_test(a_silhouette_shows_only_where_scenery_hides_its_model),
        cmocka_unit_test(backs_are_culled_and_mirrored_models_keep_their_fronts),
        cmocka_unit_test(a_pose_moves_a_node_and_wind_bends_what_is_high),
        cmocka_unit_test(glass_and_sprites_blend_from_far_to_near_in_any_order_of_adding),
        cmocka_unit_test(a_faded_model_shows_only_its_outside),
        cmocka_unit_test(marks_have_their_sizes_and_hide_behind_solids),
        cmocka_unit_test(labels_show_over_solids_in_windows_and_targets),
        cmocka_unit_test(a_transparent_target_is_upright_and_survives_a_png),
        cmocka_unit_test(slanted_edges_are_smoothed),
        cmocka_unit_test(water_moves_and_foams_at_the_shore),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
