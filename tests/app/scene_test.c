#include "support/stage_set.h"

#include "tine/scene.h"

static bool leaving;
static tine_entity player_at_start;

static void start(tine_world *world) {
    tine_start_scene(world);
    player_at_start = tine_the_player(world);
}

static void leave(tine_world *world) {
    if (leaving)
        tine_enter_scene(world, "far");
    leaving = false;
}

static const tine_rules rules = {"scenes", .types = TINE_TYPES(TINE_SCENE_TYPES), .start = start,
                                 .systems = TINE_SYSTEMS(TINE_SCENE_SYSTEMS, leave),
                                 .extensions = {TINE_SCENE_EXTENSIONS}};

static const char yaml[] =
    "scenes:\n"
    "  default: {prefabs: [floor, runner, near_post, far_post]}\n"
    "  far: {prefabs: [floor, walker]}\n"
    "curves:\n"
    "  still: {keys: [[0, 0], [1, 0]], loops: true}\n"
    "prefabs:\n"
    "  floor: {transform: {position: [0, -0.5, 0]}, body: {motion: static, shape: {size: [20, 1, 20]}}}\n"
    "  runner: {transform: {position: [1, 0, 0]}, player: {deepest_fall: 5}, mover: {height: 2}, steering: {}}\n"
    "  walker: {transform: {position: [0, 0, 3]}, player: {}, mover: {speed: 2}, first_person: {bob: still}}\n"
    "  near_post: {transform: {position: [4, 1, 4]}, appearance: {}}\n"
    "  far_post: {transform: {position: [1, 6, -6]}, appearance: {}}\n";

static tine_vec3 feet(const tine_world *world) {
    return tine_position_of(world, tine_the_player(world));
}

static void run(tine_world *world, tine_input input, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++)
        tine_world_tick(world, &input);
}

TEST(the_player_is_known_at_once_and_distances_are_to_its_whole_height) {
    tine_world *world = set_create(&rules, yaml);
    assert_true(player_at_start.generation && tine_same(player_at_start, tine_the_player(world)));
    const tine_entity *posts = tine_rows_of(world, &tine_appearance_type).entities;
    assert_near(tine_distance_to_player(world, posts[0]), 5, 1e-5);
    assert_near(tine_distance_to_player(world, posts[1]), sqrt(4 * 4 + 6 * 6), 1e-5);
    assert_true(isinf(tine_distance_to_player(world, (tine_entity){0})));
    arena_destroy(world);
}

TEST(a_bot_walks_to_the_nearest_thing) {
    tine_world *world = set_create(&rules, yaml);
    for (int32_t tick = 0; tick < 120; tick++) {
        tine_input input = {0};
        tine_walk_to_nearest(world, &tine_appearance_type, &input);
        tine_world_tick(world, &input);
    }
    assert_vec3_near(feet(world), V(4, 0, 4), 0.7);
    assert_true(TINE_STATE_OF(world, tine_standing)->progress_tick > 50);
    arena_destroy(world);
}

TEST(a_fall_ends_at_home_and_in_a_fork_too) {
    tine_world *world = set_create(&rules, yaml);
    for (int32_t tick = 0; tick < 600 && feet(world).y > -1; tick++)
        run(world, (tine_input){.move = {0, 1}, .aim_direction = V(1, 0, 0)}, 1);
    assert_true(feet(world).x > 10);
    assert_copies_keep_step(world, 120);
    assert_int_equal(PART(world, tine_the_player(world), tine_player)->falls, 1);
    assert_vec3_near(feet(world), V(1, 0, 0), 0.05);
    arena_destroy(world);
}

TEST(another_scene_replaces_the_entities_and_keeps_the_score) {
    tine_world *world = set_create(&rules, yaml);
    TINE_STATE_OF(world, tine_standing)->score = 7;
    leaving = true;
    run(world, (tine_input){0}, 1);
    assert_false(tine_alive(world, player_at_start));
    assert_int_equal(TINE_COUNT(world, tine_transform), 2);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, 7);
    run(world, (tine_input){.move = {0, 1}, .aim_direction = V(-1, 0, 0)}, 120);
    assert_vec3_near(feet(world), V(-4, 0, 3), 0.2);
    tine_enter_scene(world, "default");
    assert_int_equal(TINE_COUNT(world, tine_transform), 4);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_is_known_at_once_and_distances_are_to_its_whole_height),
        cmocka_unit_test(a_bot_walks_to_the_nearest_thing),
        cmocka_unit_test(a_fall_ends_at_home_and_in_a_fork_too),
        cmocka_unit_test(another_scene_replaces_the_entities_and_keeps_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
