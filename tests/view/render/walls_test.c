// What walls do to light: shadows of lamps, rooms, interiors, and that the rules measure what the picture shows.
#include "support/studio.h"
#include "support/yard.h"

static const int32_t budgets[] = {[TINE_QUALITY_LOW] = 4, [TINE_QUALITY_MEDIUM] = 8, [TINE_QUALITY_HIGH] = 12};

static void add_box(studio *set, tine_vec3 low, tine_vec3 high) {
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, (tine_bounds){low, high}, TINE_WHITE);
    tine_draw_model(set->list, studio_keep(set, tine_mesh_finish(&builder)), placed(0, 0, 0));
}

static void add_floor(studio *set) {
    tine_draw_model(set->list, studio_square(set, 12, 12, TINE_WHITE, NULL), placed(0, 0, 0));
}

// On a white floor, from a light of that height and intensity whose range is far off. Gloss adds about a hundredth.
static tine_color on_floor(float intensity, float height, float aside) {
    float squared = height * height + aside * aside;
    return grey(1.01f * intensity / (1 + squared) * height / sqrtf(squared));
}

static tine_light lamp_at(tine_vec3 position, float intensity) {
    return (tine_light){position, grey(1), intensity, 60, .casts_shadow = true};
}

STUDIO_TEST(a_spots_shadow_falls_where_geometry_says) {
    add_floor(set);
    // Half way to the floor, so its shadow is twice as far out: from x = 2 to 4 and z = -1 to 1.
    add_box(set, xyz(0, 2, -0.5f), xyz(1, 2.01f, 0.5f));
    tine_light spot = lamp_at(xyz(-2, 4, 0), 20);
    spot.direction = xyz(1, -1, 0.1f);
    spot.inner_angle = 50 * TINE_DEGREE;
    spot.outer_angle = 55 * TINE_DEGREE;
    tine_draw_light(set->list, &spot);
    studio_shoot(set);
    assert_shows(set, xyz(2.2f, 0, 0), grey(0), 0);
    assert_shows(set, xyz(3.75f, 0, 0.85f), grey(0), 0);
    assert_shows(set, xyz(1.8f, 0, 0), on_floor(20, 4, 3.8f), 3);
    assert_shows(set, xyz(4.25f, 0, 0), on_floor(20, 4, 6.25f), 3);
    assert_shows(set, xyz(3, 0, -1.2f), on_floor(20, 4, hypotf(5, 1.2f)), 3);
}

STUDIO_TEST(a_lamp_behind_a_wall_lights_nothing_and_its_own_side_has_no_acne) {
    const tine_vec3 ways[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    for (const tine_vec3 *way = ways; way < ways + TINE_LENGTH(ways); way++) {
        tine_draw_list_clear(set->list);
        add_floor(set);
        tine_vec3 half = way->x != 0 ? xyz(0.05f, 2, 6) : xyz(6, 2, 0.05f);
        add_box(set, tine_vec3_scale(half, -1), half);
        tine_light lamp = lamp_at(xyz(-2 * way->x, 1, -2 * way->z), 1.2f);
        tine_draw_light(set->list, &lamp);
        studio_shoot(set);
        for (int32_t i = 0; i < 40 * 40; i++) {
            int32_t row = i / 40;
            tine_vec3 at = {((float)(i % 40 * 4 - 80) + 0.5f) / 16, 0, ((float)(row * 4 - 80) + 0.5f) / 16};
            float beyond = tine_vec3_dot(at, *way), aside = hypotf(at.x - lamp.position.x, at.z - lamp.position.z);
            if (fabsf(beyond) > 0.15f)
                assert_shows(set, at, beyond > 0 ? grey(0) : on_floor(1.2f, 1, aside), beyond > 0 ? 0 : 3);
        }
    }
}

STUDIO_TEST(shadows_of_still_lights_are_kept_until_something_moves) {
    add_floor(set);
    tine_scenery *scenery = tine_scenery_create(set->renderer, set->list);
    const tine_model *lid = studio_square(set, 1, 1, TINE_WHITE, NULL);
    const float places[] = {1, 1, -1, -1};
    for (int32_t frame = 0; frame < TINE_LENGTH(places); frame++) {
        tine_draw_list_clear(set->list);
        tine_draw_scenery(set->list, scenery);
        tine_draw_model(set->list, lid, placed(places[frame], 2, 0));
        tine_light lamp = lamp_at(xyz(0, 4, 0), 10);
        tine_draw_light(set->list, &lamp);
        studio_shoot(set);
        assert_shows(set, xyz(2.5f * places[frame], 0, 0), grey(0), 0);
        assert_shows(set, xyz(-2.5f * places[frame], 0, 0), on_floor(10, 4, 2.5f), 3);
        if (frame > 0) // the lid meets the faces below and to its side, and the floor is not drawn again
            assert_in_range(set->counts.shadow_draw_calls, frame == 2, frame == 2 ? 2 : 0);
    }
    tine_scenery_destroy(scenery);
}

// Faint ones, high above the floor and near the eye.
static void use_up_shadows(studio *set, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        tine_draw_light(set->list, &(tine_light){{(float)i / 8, 9, 0}, grey(1), 1e-6f, 60, .casts_shadow = true});
}

STUDIO_TEST(beyond_the_budget_a_light_keeps_to_its_room_or_goes_out) {
    add_floor(set);
    tine_light confined = lamp_at(xyz(-2, 1, 0), 1), loose = lamp_at(xyz(3, 1, 0), 1);
    confined.room = (tine_light_box){{-2, 1, 0}, {4, 2, 1}, TINE_PI / 4}; // its long side runs toward +X and -Z
    tine_draw_light(set->list, &confined);
    tine_draw_light(set->list, &loose);
    use_up_shadows(set, budgets[set->quality]);
    studio_shoot(set);
    assert_int_equal(set->counts.shadowed_lights, budgets[set->quality]);
    assert_shows(set, xyz(-1, 0, -1), on_floor(1, 1, sqrtf(2)), 3);
    assert_shows(set, xyz(-1, 0, 1), grey(0), 0);
    assert_shows(set, xyz(3, 0, 0), grey(0), 0);
}

STUDIO_TEST(a_shadow_that_is_taken_away_fades_and_so_does_its_return) {
    int32_t last = 0, darkest = 255;
    for (int32_t frame = 0; frame < 17; frame++) {
        tine_draw_list_clear(set->list);
        add_floor(set);
        tine_light lamp = lamp_at(xyz(0, 1, 0), 1);
        tine_draw_light(set->list, &lamp);
        use_up_shadows(set, budgets[set->quality] - (frame < 1 || frame > 8));
        set->view.seconds = 1 + (float)frame * 0.05f;
        studio_shoot(set);
        int32_t shown = (int32_t)(100 * tine_srgb_to_linear((float)studio_pixel(set, xyz(0, 0, 0))[0] / 255));
        assert_near(shown, frame > 0 ? last : 50, frame > 0 ? 10 : 1); // a sixth of 50 in a twentieth of a second
        darkest = shown < darkest ? shown : darkest;
        last = shown;
    }
    assert_int_equal(darkest, 0);
    assert_near(last, 50, 1);
}

STUDIO_TEST(a_shut_room_is_black_at_noon_in_fog_with_or_without_the_suns_shadow) {
    tine_value_init(&tine_environment_type, &set->look);
    set->look.mist_density = set->look.fog_density = 0.05f;
    set->look.fog_start = 0;
    tine_draw_model(set->list, studio_square(set, 80, 20, TINE_WHITE, NULL), placed(0, 0, 0));
    for (int32_t i = 0; i < 2; i++) {
        float side = i ? 4 : -4.1f;
        add_box(set, xyz(side, 0, -4.1f), xyz(side + 0.1f, 3, 4.1f));
        add_box(set, xyz(-4.1f, 0, side), xyz(4.1f, 3, side + 0.1f));
    }
    add_box(set, xyz(-4.1f, 3, -4.1f), xyz(4.1f, 3.1f, 4.1f));
    for (int32_t i = 0; i < 4; i++)
        tine_draw_interior(set->list, &(tine_interior){.size = {4, 3, 4}},
                           placed(i & 1 ? 2 : -2, 1.5f, i & 2 ? 2 : -2));
    set->view.camera = tine_camera_look_at(xyz(3, 1.5f, -3), xyz(-4, 1, 4));
    for (int32_t distance = 0; distance <= 600; distance += 600) {
        set->look.shadow_distance = (float)distance;
        studio_shoot(set);
        for (uint32_t i = 0; i < set->picture->pixels.count; i++)
            require(i % 4 == 3 || TINE_SPAN(set->picture, set->picture->pixels, uint8_t)[i] == 0);
    }
    set->view.camera = tine_camera_look_at(xyz(0, 5, 12), xyz(0, 1, 4));
    studio_shoot(set);
    assert_in_range(studio_pixel(set, xyz(0, 1, 4.1f))[0], 200, 255);
    assert_in_range(studio_pixel(set, xyz(0, 3.1f, 2))[0], 200, 255);
}

static tine_lamp *spawn_lamp(tine_world *world, tine_vec3 position, float intensity) {
    tine_entity entity = tine_spawn(world);
    TINE_ADD(world, entity, tine_transform)->position = position;
    tine_lamp *lamp = TINE_ADD(world, entity, tine_lamp);
    lamp->intensity = intensity;
    lamp->range = 6;
    return lamp;
}

// Whether no edge of a shadow, cone or box is near.
static bool is_even(const tine_world *world, tine_vec3 at, const tine_daylight *day) {
    float here = tine_light_at(world, at, xyz(0, 1, 0), day);
    for (int32_t i = 0; i < 4; i++) {
        tine_vec3 step = {i & 1 ? 0.2f : -0.2f, 0, i & 2 ? 0.2f : -0.2f};
        if ((tine_sky_share(world, at) == 1) != (tine_sky_share(world, tine_vec3_add(at, step)) == 1) ||
            fabsf(tine_light_at(world, tine_vec3_add(at, step), xyz(0, 1, 0), day) - here) > 0.25f * here + 0.002f)
            return false;
    }
    return true;
}

STUDIO_TEST(the_rules_measure_what_the_picture_shows) {
    const tine_rules rules = {"lit", .types = TINE_TYPES(TINE_PHYSICS_TYPES, TINE_LIGHT_TYPES),
                              .systems = TINE_SYSTEMS(tine_step_physics), .extensions = {TINE_PHYSICS_EXTENSION}};
    tine_world *world = yard_create(&rules, NULL);
    set->look.sun_intensity = 0.2f;
    set->look.sun_elevation = 0.6f;
    set->look.sun_azimuth = 1;
    set->look.ambient_above = set->look.ambient_below = TINE_WHITE;
    set->look.ambient_intensity = 0.1f;
    add_floor(set);
    add_box(set, xyz(-0.1f, 0, -2), xyz(0.1f, 1.5f, 2));
    yard_block(world, xyz(-0.1f, 0, -2), xyz(0.1f, 1.5f, 2));
    tine_entity room = tine_spawn(world);
    *TINE_ADD(world, room, tine_transform) = (tine_transform){{-2.5f, 1, 0}, tine_quat_from_yaw(-2.8f), {2, 1, 3}};
    *TINE_ADD(world, room, tine_interior) = (tine_interior){{2, 3, 2}, .daylight = 0.02f, {0, 0, 1}, 4, 0};
    spawn_lamp(world, xyz(-2, 1, 1), 0.6f)->bounce = 0.3f;
    spawn_lamp(world, xyz(-3, 1, -1), 0.3f)->casts_shadow = false;
    tine_lamp *spot = spawn_lamp(world, xyz(3, 2, 0), 1.5f);
    spot->direction = xyz(-1, -1, 0);
    spot->outer_angle = 0.9f;
    yard_run(world, 1);
    tine_draw_lighting(set->list, world, 0, (tine_entity){0});
    studio_shoot(set);

    tine_daylight day = tine_environment_daylight(&set->look);
    int32_t compared = 0;
    for (int32_t i = 0; i < 26 * 26; i++) {
        int32_t row = i / 26;
        tine_vec3 at = {((float)(i % 26 * 6 - 76) + 0.5f) / 16, 0, ((float)(row * 6 - 76) + 0.5f) / 16};
        if (fabsf(at.x) < 0.3f || !is_even(world, at, &day))
            continue;
        assert_shows(set, at, grey(1.02f * tine_light_at(world, at, xyz(0, 1, 0), &day)), 3);
        compared++;
    }
    assert_in_range(compared, 450, 26 * 26);
    tine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spots_shadow_falls_where_geometry_says),
        cmocka_unit_test(a_lamp_behind_a_wall_lights_nothing_and_its_own_side_has_no_acne),
        cmocka_unit_test(shadows_of_still_lights_are_kept_until_something_moves),
        cmocka_unit_test(beyond_the_budget_a_light_keeps_to_its_room_or_goes_out),
        cmocka_unit_test(a_shadow_that_is_taken_away_fades_and_so_does_its_return),
        cmocka_unit_test(a_shut_room_is_black_at_noon_in_fog_with_or_without_the_suns_shadow),
        cmocka_unit_test(the_rules_measure_what_the_picture_shows),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
