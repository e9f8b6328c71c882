#include "support/studio.h"

static const tine_color red = {1, 0, 0, 1};

// The camera looks straight at a planet 20 degrees across, with the sun behind it.
static tine_vec3 face_a_planet(studio *set, float rings) {
    set->look.planets[0] = (tine_planet){0, 40 * TINE_DEGREE, 20 * TINE_DEGREE, red, red, .rings = rings};
    set->look.planet_count = 1;
    set->look.sun_azimuth = TINE_PI;
    set->look.sun_elevation = -40 * TINE_DEGREE;
    tine_vec3 middle = tine_vec3_scale(tine_sky_direction(0, 40 * TINE_DEGREE), 10);
    set->view.camera = tine_camera_look_at(xyz(0, 0, 0), middle);
    return middle;
}

static const uint8_t *beside(const studio *set, tine_vec3 middle, float radii) {
    return studio_pixel(set, xyz(radii * 10 * tanf(10 * TINE_DEGREE), middle.y, middle.z));
}

STUDIO_TEST(a_planet_has_its_size_and_its_rings_stand_clear_of_it) {
    tine_vec3 middle = face_a_planet(set, 0);
    studio_shoot(set);
    assert_shows(set, middle, rgb(0.9f, 0, 0), 2);
    assert_true(beside(set, middle, 0.9f)[0] > 150 && beside(set, middle, 1.1f)[0] == 0);
    assert_int_equal(beside(set, middle, 1.5f)[0], 0);

    face_a_planet(set, 2);
    studio_shoot(set);
    assert_true(beside(set, middle, 1.15f)[0] == 0 && beside(set, middle, 1.5f)[0] > 90);
    assert_int_equal(beside(set, middle, 2.15f)[0], 0);
}

STUDIO_TEST(a_planet_is_behind_all_else_and_dark_against_the_sun) {
    tine_vec3 middle = face_a_planet(set, 0);
    set->look.sun_azimuth = 0;
    set->look.sun_elevation = 40 * TINE_DEGREE;
    studio_shoot(set);
    assert_shows(set, middle, grey(0), 1);

    face_a_planet(set, 0);
    tine_transform lid = placed(0, 3, 0);
    lid.rotation = tine_quat_about(xyz(1, 0, 0), TINE_PI);
    tine_draw_model(set->list, studio_unlit_square(set, 40, rgb(0, 0.5f, 0)), lid);
    studio_shoot(set);
    assert_shows(set, middle, rgb(0, 0.5f, 0), 1);
}

STUDIO_TEST(a_mix_is_between_its_ends_and_fades_a_planet_that_one_lacks) {
    tine_environment storm = set->look;
    face_a_planet(set, 0);
    set->look.fog_start = 100;
    storm.fog_start = 20;
    storm.sky_zenith = grey(0.8f);
    tine_environment mixed = tine_environment_mix(&set->look, &storm, 0.25f);
    assert_near(mixed.fog_start, 80, 1e-4);
    assert_near(mixed.sky_zenith.g, 0.2, 1e-6);
    assert_int_equal(mixed.planet_count, 1);
    assert_near(mixed.planets[0].color.a, 0.75, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planet_has_its_size_and_its_rings_stand_clear_of_it),
        cmocka_unit_test(a_planet_is_behind_all_else_and_dark_against_the_sun),
        cmocka_unit_test(a_mix_is_between_its_ends_and_fades_a_planet_that_one_lacks),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
