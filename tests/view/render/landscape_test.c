#include "tine/landscape.h"

#include <stdlib.h>

#include "support/studio.h"
#include "support/terrain.h"

#define WHITE "mottle: 0, materials: {name: a, color: '#ffffff'}"

typedef struct outdoors {
    tine_data *data;
    tine_landscape *landscape;
} outdoors;

static outdoors open_land(studio *set, tine_data *data) {
    set->look.shadow_distance = 0;
    return (outdoors){data, tine_landscape_create(data, terrain_in(data), set->quality)};
}

static void close_land(outdoors land) {
    tine_landscape_destroy(land.landscape);
    tine_data_destroy(land.data);
}

static void shoot(studio *set, outdoors land) {
    tine_draw_landscape(set->list, land.landscape, xyz(0, 0, 0), &set->view.camera, 1);
    studio_shoot(set);
    tine_draw_list_clear(set->list);
}

static const uint8_t *pixels_of(const studio *set) {
    return TINE_SPAN(set->picture, set->picture->pixels, uint8_t);
}

// From high up the view holds several levels, and all of it is ground or water, which have no red.
STUDIO_TEST(no_sky_shows_between_levels) {
    outdoors land =
        open_land(set, terrain_data("size: 256, spacing: 0.5, layers: {size: 6, height: 2, roughness: 0.8}, "
                                    "materials: {name: a, color: '#00ff00'}, "
                                    "water: {level: -1, shallow: '#0000ff', deep: '#0000ff', foam: '#0000ff'}"));
    set->look.sky_nadir = rgb(1, 0, 0);
    set->view.camera.far = 4000;
    tine_random random = tine_random_stream(3, 0);
    for (int32_t shot = 0; shot < 4; shot++) {
        set->view.camera.position = point_within(&random, 100, 60, 240);
        shoot(set, land);
        for (int32_t i = 0; i < STUDIO_SIZE * STUDIO_SIZE; i++)
            assert_in_range(pixels_of(set)[4 * i], 0, 8);
    }
    close_land(land);
}

// Through a long lens the skyline of a jagged wall fills the view, while the eye backs away across a change of level.
// The lens narrows to match, so the skyline moves only as the ground changes shape.
STUDIO_TEST(the_skyline_melts_from_level_to_level) {
    outdoors land =
        open_land(set, terrain_data("size: 16, spacing: 0.25, " WHITE ", layers: {size: 0.8, height: 2, octaves: 1}, "
                                    "features: [{kind: pad, points: [[-9, -5, 2], [9, -5, 2]], radius: 1.5, edge: 0.5},"
                                    "{kind: pad, points: [[0, -5, 60]], radius: 58, edge: 0.5}]"));
    set->look.sky_horizon = set->look.sky_zenith = set->look.sky_nadir = TINE_WHITE;
    enum { STEPS = 30 };
    int32_t first[STUDIO_SIZE], last[STUDIO_SIZE], most = 0, whole = 0;
    for (int32_t step = 0; step <= STEPS; step++) {
        float distance = 16 * powf(2, (float)step / STEPS);
        set->view.camera = tine_camera_look_at(xyz(0, 0, distance), xyz(0, 0, 0));
        set->view.camera.field_of_view = 2 * atanf(3 / distance);
        shoot(set, land);
        int32_t change = 0;
        whole = 0;
        for (int32_t x = 0; x < STUDIO_SIZE; x++) {
            int32_t sky = 0;
            while (sky < STUDIO_SIZE && pixels_of(set)[4 * (sky * STUDIO_SIZE + x)] > 128)
                sky++;
            if (step == 0)
                first[x] = last[x] = sky;
            change += abs(sky - last[x]);
            whole += abs(sky - first[x]);
            last[x] = sky;
        }
        most = change > most ? change : most;
    }
    assert_in_range(whole, 2 * STUDIO_SIZE, INT32_MAX);
    assert_in_range(most, 1, whole / 3);
    close_land(land);
}

STUDIO_TEST(what_is_drawn_near_is_what_queries_tell) {
    outdoors land = open_land(set, terrain_data("size: 64, mottle: 0, layers: {size: 5, height: 1.5}, "
                                                "materials: {name: a, color: '#00ff00'}"));
    set->look.ambient_above = set->look.ambient_below = grey(0.5f);
    set->look.ambient_intensity = 1;
    tine_land ground = land_in(land.data);
    tine_random random = tine_random_stream(4, 0);
    for (int32_t i = 0; i < 6; i++) {
        tine_vec3 at = point_within(&random, 25, 0, 0);
        at.y = tine_land_height(&ground, at);
        set->view.camera.position = xyz(at.x, at.y + 3, at.z);
        set->view.camera.field_of_view = 0.05f;
        tine_draw_disc(set->list, xyz(at.x, at.y + (i & 1 ? 0.01f : -0.01f), at.z), 1, rgb(1, 0, 0));
        shoot(set, land);
        assert_shows(set, at, i & 1 ? rgb(1, 0, 0) : rgb(0, 0.5f, 0), 3);
    }
    close_land(land);
}

// A mesa 20 m high, under a sun 45 degrees up toward +X, shades the ground out to 20 m from its rim.
STUDIO_TEST(the_ground_shades_itself_near_and_far_and_follows_the_sun) {
    outdoors land = open_land(
        set, terrain_data("size: 128, " WHITE ", features: {kind: mesa, points: [[0, 20, 0]], radius: 10, edge: 2}"));
    set->look.sun_intensity = 0.5f;
    set->look.sun_elevation = TINE_PI / 4;
    set->view.camera.position.y = 100;
    set->view.camera.far = 1000;
    for (int32_t i = 0; i < 4; i++) {
        float side = i & 1 ? -1 : 1;
        set->look.sun_azimuth = side * TINE_PI / 2;
        set->look.shadow_distance = i < 2 ? 200 : 20;
        shoot(set, land);
        assert_shows(set, xyz(-22 * side, 0, 0), grey(0), 3);
        assert_shows(set, xyz(-36 * side, 0, 0), grey(0.5f * sqrtf(0.5f)), 3);
        assert_shows(set, xyz(22 * side, 0, 0), grey(0.5f * sqrtf(0.5f)), 3);
    }
    close_land(land);
}

STUDIO_TEST(a_lamp_lights_the_ground) {
    outdoors land = open_land(set, terrain_data("size: 64, " WHITE));
    tine_draw_light(set->list, &(tine_light){xyz(1, 2, 1), TINE_WHITE, .intensity = 2, .range = 50});
    shoot(set, land);
    assert_shows(set, xyz(1, 0, 1), grey(0.4f), 4);
    close_land(land);
}

static int32_t plant_pixels(studio *set, outdoors land, float height) {
    set->view.camera.position.y = height;
    set->view.camera.field_of_view = 2 * atanf(8 / height);
    shoot(set, land);
    int32_t count = 0;
    for (int32_t i = 0; i < STUDIO_SIZE * STUDIO_SIZE; i++)
        count += pixels_of(set)[4 * i] > 128;
    return count;
}

// The same 16 m square from ever higher up. It has 256 plants, each 4 pixels wide.
STUDIO_TEST(plants_dwindle_with_distance) {
    tine_data *data =
        terrain_data("size: 64, " WHITE ", scatters: {density: 10000, sight: 100, scale: [1, 1], glow: 1}");
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, (tine_bounds){{-0.2f, 0, -0.2f}, {0.2f, 0.3f, 0.2f}}, TINE_WHITE);
    ((tine_terrain *)TINE_DEF(data, tine_terrain, terrain_in(data)))->scatters[0].model.id =
        tine_data_add_asset(data, TINE_KIND_MODEL, "box", tine_mesh_finish(&builder));
    outdoors land = open_land(set, data);
    set->view.camera.far = 1000;
    int32_t all = plant_pixels(set, land, 16), last = all;
    assert_near(all, 256 * 4 * 4 + 400, 500); // their sides show a little too
    for (int32_t height = 20; height <= 100; height += 4) {
        int32_t now = plant_pixels(set, land, (float)height);
        assert_near(now, last, all * 0.35);
        last = now;
    }
    assert_int_equal(last, 0);
    close_land(land);
}

STUDIO_TEST(the_ground_takes_interiors_rooms_and_decals) {
    outdoors land = open_land(set, terrain_data("size: 64, spacing: 1, " WHITE));
    set->look.sun_intensity = 0.5f;
    tine_draw_interior(set->list, &(tine_interior){.size = {4, 2, 8}}, placed(-2, 0, 0));
    tine_draw_light(set->list, &(tine_light){{-2, 1, 2}, grey(1), 1, 50, .room = {{-2, 0, 2}, {4, 4, 4}, 0}});
    tine_draw_decal(set->list, &(tine_decal){TINE_DECAL_DISC, {3, 0, -3}, {0, 1, 0}, 2, .color = grey(0)});
    shoot(set, land);
    assert_shows(set, xyz(-2, 0, -1), grey(0), 0);
    assert_shows(set, xyz(-2, 0, 2), grey(0.505f), 2);
    assert_shows(set, xyz(0.5f, 0, 2), grey(0.5f), 1);
    assert_shows(set, xyz(3, 0, -3), grey(0), 0);
    close_land(land);
}

STUDIO_TEST(a_chart_has_east_to_the_right_and_south_down) {
    (void)set;
    tine_data *data = terrain_data("size: 256, base: 10, materials: {name: a, color: '#00ff00'}, "
                                   "features: {kind: pad, points: [[64, -10, -64]], radius: 30, edge: 4}, "
                                   "water: {level: 0, shallow: '#0000ff', deep: '#0000ff'}");
    tine_land land = tine_land_at(data, terrain_in(data), xyz(500, 0, 0));
    tine_target *chart = tine_land_chart(&land, 256, 16);
    tine_image *picture = tine_read_target(chart);
    for (size_t quarter = 0; quarter < 4; quarter++) {
        const uint8_t *pixel =
            TINE_SPAN(picture, picture->pixels, uint8_t) + 4 * (16 * (4 + quarter / 2 * 8) + 4 + quarter % 2 * 8);
        bool lake = quarter == 1;
        assert_int_equal(pixel[2], lake ? 255 : 0);
        assert_true(lake ? pixel[1] == 0 : pixel[1] > 200);
    }
    tine_free(picture);
    tine_target_destroy(chart);
    tine_data_destroy(data);
}

// A crack takes 0.035 of a plate's width on each side, so 1 - 0.93^2 of the ground. Only the cracks glow.
STUDIO_TEST(cracks_take_their_share_of_the_ground_and_all_of_its_glow) {
    outdoors land =
        open_land(set, terrain_data("size: 64, spacing: 1, mottle: 0, materials: {name: a, color: '#ff0000', "
                                    "second_color: '#00ff00', cracks: 3, glow: 1}"));
    shoot(set, land);
    int32_t cracked = 0;
    for (int32_t i = 0; i < STUDIO_SIZE * STUDIO_SIZE; i++)
        cracked += pixels_of(set)[4 * i] > 180;
    assert_near((float)cracked / (STUDIO_SIZE * STUDIO_SIZE), 0.135, 0.04);
    close_land(land);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_takes_interiors_rooms_and_decals),
        cmocka_unit_test(no_sky_shows_between_levels),
        cmocka_unit_test(the_skyline_melts_from_level_to_level),
        cmocka_unit_test(what_is_drawn_near_is_what_queries_tell),
        cmocka_unit_test(the_ground_shades_itself_near_and_far_and_follows_the_sun),
        cmocka_unit_test(cracks_take_their_share_of_the_ground_and_all_of_its_glow),
        cmocka_unit_test(a_lamp_lights_the_ground),
        cmocka_unit_test(plants_dwindle_with_distance),
        cmocka_unit_test(a_chart_has_east_to_the_right_and_south_down),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
