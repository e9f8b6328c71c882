#include "support/airfield.h"

#include "tine/chase_camera.h"

static tine_data *data;
static tine_chase chase;
static tine_camera_rig eyes;

static int set_up(void **state) {
    (void)state;
    tine_value_init(&tine_camera_rig_type, &eyes);
    tine_camera_rig behind = eyes;
    behind.distance = 9, behind.height = 2, behind.blend = 0.8f;
    eyes.distance = eyes.lag = eyes.rest_pitch = 0, eyes.blend = 0.8f;
    data = tine_data_create(NULL);
    tine_value_init(&tine_chase_type, &chase);
    chase.rig = tine_data_add(data, &tine_camera_rig_type, "behind", &behind);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    tine_data_destroy(data);
    return 0;
}

static tine_camera film(tine_chase_camera *camera, tine_world *world, tine_entity hero) {
    yard_run(world, 1);
    bool walks = TINE_GET(world, hero, tine_mover);
    tine_chase_frame frame = {{world, hero, position_of(world, hero), .viewport = {16, 9}, .seconds = 1.0f / 60,
                               .head = V(0, walks ? -0.02 : 0, 0)},
                              walks ? &eyes : NULL,
                              place_of(world, hero)->rotation,
                              body_of(world, hero)->velocity};
    return tine_chase_camera_update(camera, data, &chase, &frame);
}

TEST(it_widens_with_speed_and_lags_and_leans_into_a_turn) {
    tine_world *world = airfield_create(true);
    tine_entity craft = airfield_craft(world, V(0, 10, 0), 0, 40);
    PART(world, craft, tine_hover)->stick.cyclic.y = 1;
    tine_chase_camera camera = {0};
    tine_camera seen = {0};
    for (int32_t i = 0; i < 300; i++)
        seen = film(&camera, world, craft);
    assert_near(seen.field_of_view / TINE_DEGREE, 74, 0.5);
    assert_true(seen.position.z < position_of(world, craft).z - 10);
    PART(world, craft, tine_hover)->stick.pedals = 1;
    for (int32_t i = 0; i < 60; i++)
        seen = film(&camera, world, craft);
    assert_true(tine_camera_right(&seen).y < -0.03f && tine_camera_right(&seen).y > -0.12f);
    assert_true(tine_yaw_of(seen.rotation) > tine_yaw_of(place_of(world, craft)->rotation) + 0.1f);
    arena_destroy(world);
}

TEST(it_keeps_out_of_a_bank_and_blends_into_the_eyes_of_a_walker) {
    tine_world *world = airfield_create(true);
    yard_block(world, V(-50, 0, -50), V(50, 30, -5));
    tine_entity craft = airfield_craft(world, V(0, 1, 0), 0, 0), walker = arena_spawn(world, "pilot", V(3, 0, 0));
    tine_chase_camera camera = {0};
    tine_camera last = film(&camera, world, craft);
    for (int32_t i = 0; i < 360; i++) {
        tine_camera seen = film(&camera, world, i < 30 || (i > 50 && i < 200) ? craft : walker);
        assert_true(seen.position.z > -4.8f && tine_vec3_distance(seen.position, last.position) < 0.7f);
        last = seen;
    }
    assert_vec3_near(last.position, V(3, 1.53, 0), 0.03);
    assert_near(tine_camera_forward(&last).y, 0, 0.02);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_widens_with_speed_and_lags_and_leans_into_a_turn),
        cmocka_unit_test(it_keeps_out_of_a_bank_and_blends_into_the_eyes_of_a_walker),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
