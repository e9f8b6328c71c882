#include "support/puppet.h"

#include "tine/bake.h"
#include "tine/bot.h"
#include "tine/locomotion.h"
#include "tine/mover.h"
#include "tine/navigation.h"

static const tine_rules bare = {"bare", .types = TINE_TYPES(TINE_ANIMATOR_TYPES),
                                .systems = TINE_SYSTEMS(tine_run_animators, tine_apply_root_motion)};
static const tine_rules solid = {"solid", .types = TINE_TYPES(TINE_FIGURE_TYPES, TINE_MOVER_TYPES),
                                 .systems = TINE_SYSTEMS(tine_run_animators, tine_apply_root_motion, tine_step_physics,
                                                         tine_run_movers, tine_report_motion, tine_place_feet),
                                 .extensions = {TINE_PHYSICS_EXTENSION}};

TEST(root_motion_is_even_across_the_seams_of_a_loop_and_leaves_the_pose) {
    puppet it = puppet_open(&bare, "root: root, states: {name: a, clip: Stride, rate: 1.1, root_motion: travel}");
    for (int32_t tick = 0; tick < 600; tick++) {
        float before = puppet_place(&it)->position.z;
        puppet_run(&it, 1);
        assert_near(puppet_place(&it)->position.z - before, 0.0367, 0.00005);
        assert_near(puppet_node(&it, "hips").position.z, puppet_place(&it)->position.z, 1e-5);
    }
    assert_near(puppet_place(&it)->position.z, 22, 0.002);
    tine_animator_advance(it.world, it.entity, 10);
    tine_apply_root_motion(it.world);
    assert_near(puppet_place(&it)->position.z, 44, 0.002);
    puppet_close(&it);
}

TEST(a_ping_pong_comes_back_to_where_it_began) {
    puppet it = puppet_open(&bare, "root: root, states: {name: a, clip: Stride, ping_pong: true, root_motion: travel}");
    puppet_run(&it, 42);
    assert_at(puppet_place(&it)->position, 0, 0, 1.4f);
    puppet_run(&it, 42);
    assert_at(puppet_place(&it)->position, 0, 0, 0);
    puppet_close(&it);
}

TEST(a_turning_loop_walks_a_square_in_the_size_and_heading_of_its_model) {
    puppet it = puppet_open(
        &bare, "root: root, scale: 2, turn: 90, states: {name: a, clip: Curve, root_motion: travel_and_turn}");
    static const float corners[][2] = {{2, 0}, {2, -2}, {0, -2}, {0, 0}};
    for (int32_t i = 0; i < 4; i++) {
        puppet_run(&it, 25);
        tine_vec3 hand = tine_transform_point(puppet_place(&it), (tine_vec3){1, 3, 0});
        assert_at(puppet_node(&it, "hand").position, hand.x, hand.y, hand.z);
        puppet_run(&it, 35);
        assert_at(puppet_place(&it)->position, corners[i][0], 0, corners[i][1]);
    }
    puppet_close(&it);
}

TEST(a_roll_covers_its_distance_at_any_rate_whether_or_not_its_clip_travels) {
    puppet it = puppet_open(
        &bare, "root: root, states: [{name: stand, clip: Still}, {name: roll, clip: Stride, root_motion: travel, "
               "distance: 3, loop: false, then: stand}, {name: slide, clip: Still, root_motion: travel, distance: 3, "
               "loop: false}]");
    tine_random random = tine_random_stream(4, 0);
    for (int32_t i = 0; i < 40; i++) {
        tine_animator *animator = TINE_GET(it.world, it.entity, tine_animator);
        require(animator);
        animator->speed = tine_random_between(&random, 1, 30);
        puppet_place(&it)->position.z = 0;
        tine_animate(it.world, it.entity, i % 2 ? "roll" : "slide");
        puppet_run(&it, 125);
        assert_at(puppet_place(&it)->position, 0, 0, 3);
        assert_false(animator->root_moves);
    }
    puppet_close(&it);
}

static void add_block(tine_world *world, tine_vec3 center, tine_vec3 size) {
    tine_entity block = tine_spawn(world);
    TINE_ADD(world, block, tine_transform)->position = center;
    TINE_ADD(world, block, tine_body)->shape = tine_box_shape(size);
}

static puppet open_yard(void) {
    puppet it = puppet_open(
        &solid, "root: root, parameters: [{name: forward}, {name: grounded}], states: [{name: stand, clip: Still}, "
                "{name: back, clip: Still}, {name: roll, clip: Stride, duration: 0.2, root_motion: travel, distance: "
                "3, loop: false, then: stand}], "
                "transitions: {from: stand, to: back, when: [grounded, forward < -1]}, " PUPPET_FEET);
    add_block(it.world, (tine_vec3){0, -0.5f, 0}, (tine_vec3){20, 1, 20});
    TINE_ADD(it.world, it.entity, tine_mover);
    TINE_ADD(it.world, it.entity, tine_footing);
    puppet_run(&it, 5);
    return it;
}

TEST(a_roll_drives_a_mover_stops_at_a_wall_and_forks_in_the_middle) {
    puppet it = open_yard();
    add_block(it.world, (tine_vec3){0, 1, 5}, (tine_vec3){20, 2, 0.02f});
    tine_animate(it.world, it.entity, "roll");
    puppet_run(&it, 12);
    assert_near(puppet_place(&it)->position.z, 3, 0.001);
    tine_animate(it.world, it.entity, "roll");
    puppet_run(&it, 3);
    tine_error error = {0};
    tine_bot_verify(&(tine_bot){.name = "idle"}, it.world, 60, 2, &error);
    assert_string_equal(error.message, "");
    tine_mover *mover = TINE_GET(it.world, it.entity, tine_mover);
    require(mover);
    assert_near(puppet_place(&it)->position.z, 4.99 - mover->radius, 0.03);
    mover->wish = (tine_vec3){0, 0, -1};
    puppet_run(&it, 20);
    assert_true(tine_state_playing(it.world, it.entity, "back"));
    puppet_close(&it);
}

static const tine_rules meshed = {
    "meshed", .types = TINE_TYPES(TINE_ANIMATOR_TYPES, TINE_NAV_TYPES),
    .systems = TINE_SYSTEMS(tine_run_animators, tine_apply_root_motion, tine_run_navigation, tine_report_motion),
    .extensions = {TINE_NAV_EXTENSION}};

TEST(a_nav_agent_reports_its_speed_and_rolls_no_further_than_its_mesh) {
    puppet it = puppet_open(
        &meshed, "root: root, parameters: {name: speed}, transitions: {from: stand, to: walk, when: speed > 1}, "
                 "states: [{name: stand, clip: Still}, {name: walk, clip: Walk}, {name: roll, clip: Stride, "
                 "root_motion: travel}]");
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, (tine_bounds){{-5, -0.2f, -5}, {5, 0, 5}}, TINE_WHITE);
    tine_model *floor = tine_mesh_finish(&builder);
    tine_nav_level level;
    tine_value_init(&tine_nav_level_type, &level);
    tine_entity tile = tine_spawn(it.world);
    TINE_ADD(it.world, tile, tine_transform);
    TINE_ADD(it.world, tile, tine_nav_tile)->navmesh =
        tine_data_add_navmesh(it.data, "floor", tine_bake_navmesh(floor, &level.bake, NULL));
    tine_free(floor);
    tine_nav_go_to(TINE_ADD(it.world, it.entity, tine_nav_agent), (tine_vec3){3, 0, 0});
    puppet_run(&it, 180);
    assert_true(tine_state_playing(it.world, it.entity, "walk"));
    tine_nav_stop(TINE_GET(it.world, it.entity, tine_nav_agent));
    *puppet_place(&it) = tine_transform_at((tine_vec3){0});
    tine_animate(it.world, it.entity, "roll");
    puppet_run(&it, 60);
    assert_near(puppet_place(&it)->position.z, 2, 0.01);
    puppet_run(&it, 200);
    assert_near(puppet_place(&it)->position.z, 4.5, 0.5);
    puppet_close(&it);
}

TEST(each_foot_finds_its_own_stair) {
    puppet it = open_yard();
    add_block(it.world, (tine_vec3){1, 0.1f, 2}, (tine_vec3){2, 0.2f, 2});
    tine_body_teleport(it.world, it.entity, (tine_vec3){0.02f, 0.25f, 2}, TINE_NO_ROTATION);
    puppet_run(&it, 60);
    assert_near(puppet_node(&it, "foot_l").position.y, 0.3, 0.002);
    assert_near(puppet_node(&it, "foot_r").position.y, 0.1, 0.002);
    assert_near(puppet_node(&it, "hips").position.y, 1, 0.002);
    puppet_close(&it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(root_motion_is_even_across_the_seams_of_a_loop_and_leaves_the_pose),
        cmocka_unit_test(a_ping_pong_comes_back_to_where_it_began),
        cmocka_unit_test(a_turning_loop_walks_a_square_in_the_size_and_heading_of_its_model),
        cmocka_unit_test(a_roll_covers_its_distance_at_any_rate_whether_or_not_its_clip_travels),
        cmocka_unit_test(a_roll_drives_a_mover_stops_at_a_wall_and_forks_in_the_middle),
        cmocka_unit_test(a_nav_agent_reports_its_speed_and_rolls_no_further_than_its_mesh),
        cmocka_unit_test(each_foot_finds_its_own_stair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
