#include "support/stage_set.h"

#include "support/desk.h"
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
    "  lift: {prefabs: [raft, hopper]}\n"
    "  chasm: {prefabs: [floor, ledge, leaper]}\n"
    "curves:\n"
    "  still: {keys: [[0, 0], [1, 0]], loops: true}\n"
    "prefabs:\n"
    "  floor: {transform: {position: [0, -0.5, 0]}, body: {motion: static, shape: {size: [20, 1, 20]}}}\n"
    "  runner: {transform: {position: [1, 0, 0]}, player: {deepest_fall: 5}, mover: {height: 2}, steering: {}}\n"
    "  walker: {transform: {position: [0, 0, 3]}, player: {}, mover: {speed: 2}, first_person: {bob: still}}\n"
    "  ledge: {transform: {position: [19, -0.5, 0]}, body: {shape: {size: [4, 1, 4]}}}\n"
    "  leaper: {transform: {}, player: {}, mover: {air_jumps: 1, jump_speed: 6}, steering: {}}\n"
    "  hopper: {transform: {}, player: {short_jump: 0.5}, mover: {jump_speed: 8}, steering: {}}\n"
    "  raft: {transform: {position: [0, -0.5, 0]}, body: {shape: {size: [2, 1, 2]}},\n"
    "         shuttle: {travel: [4, 2, 0], duration: 2, pause: 1, delay: 0.5}}\n"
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

TEST(a_shuttle_waits_carries_the_player_pauses_and_comes_back) {
    tine_world *world = set_create(&rules, yaml);
    tine_enter_scene(world, "lift");
    tine_entity raft = tine_rows_of(world, &tine_shuttle_type).entities[0];
    const struct {
        int32_t ticks;
        float share;
    } legs[] = {{30, 0}, {30, 0.15625f}, {30, 0.5f}, {60, 1}, {60, 1}, {60, 0.5f}, {60, 0}, {120, 0.5f}};
    for (size_t i = 0; i < sizeof legs / sizeof *legs; i++) {
        run(world, (tine_input){0}, legs[i].ticks);
        assert_vec3_near(tine_position_of(world, raft), V(4 * legs[i].share, 2 * legs[i].share - 0.5f, 0), 1e-4);
        assert_vec3_near(feet(world), V(4 * legs[i].share, 2 * legs[i].share, 0), 0.1);
    }
    PART(world, raft, tine_shuttle)->stopped = true;
    run(world, (tine_input){0}, 30);
    assert_vec3_near(tine_position_of(world, raft), V(2, 0.5f, 0), 1e-4);
    PART(world, raft, tine_shuttle)->stopped = false;
    assert_copies_keep_step(world, 120);
    arena_destroy(world);
}

static float peak_of_jump(uint32_t released) {
    tine_world *world = set_create(&rules, yaml);
    tine_enter_scene(world, "lift");
    PART(world, tine_rows_of(world, &tine_shuttle_type).entities[0], tine_shuttle)->stopped = true;
    run(world, (tine_input){0}, 5);
    run(world, (tine_input){.pressed = 1u << TINE_HERO_JUMP, .released = released}, 1);
    float peak = 0;
    for (int32_t tick = 0; tick < 60; tick++) {
        run(world, (tine_input){0}, 1);
        peak = tine_max(peak, feet(world).y);
    }
    arena_destroy(world);
    return peak;
}

TEST(letting_go_cuts_a_jump_short) {
    assert_near(peak_of_jump(0), 8 * 8 / (2 * 9.81), 0.1);
    assert_near(peak_of_jump(1u << TINE_HERO_JUMP), 8 / 60.0 + 4 * 4 / (2 * 9.81), 0.1);
}

// One jump at 6 m/s carries it 6.1 m, and the gap is 7 m.
TEST(a_bot_crosses_a_gap_with_a_double_jump) {
    tine_world *world = set_create(&rules, yaml);
    tine_enter_scene(world, "chasm");
    int32_t jumps = 0;
    for (int32_t tick = 0; tick < 360; tick++) {
        tine_input input = {0};
        tine_walk_to(world, V(19, 0, 0), &input);
        tine_jump_gaps(world, &input);
        jumps += tine_pressed(&input, TINE_HERO_JUMP);
        tine_world_tick(world, &input);
    }
    assert_int_equal(jumps, 2);
    assert_vec3_near(feet(world), V(19, 0, 0), 0.7);
    arena_destroy(world);
}

TEST(a_player_that_could_never_move_is_refused) {
    assert_set_refuses(&rules,
                       "camera_rigs: {behind: {}}\nscenes: {default: {prefabs: statue, camera: behind}}\n"
                       "prefabs: {statue: {transform: {}, player: {}, mover: {}}}\n",
                       "needs a 'steering' or a 'first_person'");
}

static tine_choice show_badges(desk *at) {
    const tine_frame frame = {.ui = at->ui};
    tine_frame_badge(&frame, TINE_TOP_LEFT, "Coins");
    tine_frame_badge(&frame, TINE_BOTTOM, "Time");
    tine_frame_badge(&frame, TINE_TOP_LEFT, "Lives");
    tine_frame_badge(&frame, TINE_BOTTOM, "Lap");
    return TINE_CHOSE_NOTHING;
}

TEST(badges_at_one_anchor_form_a_column_anew_in_each_frame) {
    desk *at = desk_open(show_badges, NULL);
    tine_rect coins = desk_text(at, "Coins")->rect, lap = desk_text(at, "Lap")->rect;
    assert_true(coins.y < 50 && desk_text(at, "Lives")->rect.y > coins.y + coins.height);
    assert_true(lap.y > 500 && desk_text(at, "Time")->rect.y > lap.y + lap.height);
    assert_all_fits(at);
    desk_close(at);
}

static void glitter(tine_world *world) {
    if (tine_now(world) == 3)
        tine_flourish_at(world, "glitter", feet(world));
}

TEST(a_bots_run_fails_on_a_flourish_that_the_data_lacks) {
    tine_rules glittering = rules;
    glittering.systems = TINE_SYSTEMS(glitter);
    const tine_game game = {"Scenes", .folder = test_path("game"), &glittering,
                            .bots = (const tine_bot[]){{"idle", NULL}, {NULL, NULL}}};
    char *sim[] = {"scenes", "sim", "--bot", "idle", "--ticks", "9"};
    test_write("game/data/game.yaml", yaml);
    assert_int_equal(tine_main(&game, TINE_LENGTH(sim), sim), 1);
    test_write("game/data/effects.yaml", "flourishes: {glitter: {shake: 0.1}}\n");
    assert_int_equal(tine_main(&game, TINE_LENGTH(sim), sim), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_is_known_at_once_and_distances_are_to_its_whole_height),
        cmocka_unit_test(a_bot_walks_to_the_nearest_thing),
        cmocka_unit_test(a_fall_ends_at_home_and_in_a_fork_too),
        cmocka_unit_test(another_scene_replaces_the_entities_and_keeps_the_score),
        cmocka_unit_test(a_shuttle_waits_carries_the_player_pauses_and_comes_back),
        cmocka_unit_test(letting_go_cuts_a_jump_short),
        cmocka_unit_test(a_bot_crosses_a_gap_with_a_double_jump),
        cmocka_unit_test(a_player_that_could_never_move_is_refused),
        cmocka_unit_test(badges_at_one_anchor_form_a_column_anew_in_each_frame),
        cmocka_unit_test(a_bots_run_fails_on_a_flourish_that_the_data_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
