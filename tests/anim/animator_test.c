#include "support/gltf.h"

#include <stdio.h>
#include <string.h>

#include "tine/animator.h"
#include "tine/bot.h"
#include "tine/import.h"

static const char *const state_names[] = {"beat", "a", "b", "c", "strike", "fall", "still"};

// Asks for a random state now and then, and lets what the animation does count toward the state of the world.
static void fidget(tine_world *world) {
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    tine_random *random = tine_world_random(world);
    TINE_EACH (world, tine_animator, animator, entity) {
        if (tine_random_below(random, 6) == 0)
            (tine_random_below(random, 2) ? tine_animate : tine_animate_afresh)(
                world, entity, state_names[tine_random_below(random, TINE_LENGTH(state_names))]);
        animator->speed = tine_random_between(random, 0, 3);
        standing->score += (int64_t)(1e6f * tine_animator_node(world, entity, 1).position.y);
    }
    standing->score += TINE_COUNT(world, tine_animation_event);
    standing->progress_tick = tine_now(world);
}

static const tine_rules calm = {"calm", .types = TINE_TYPES(TINE_ANIMATOR_TYPES),
                                .systems = TINE_SYSTEMS(tine_run_animators)};
static const tine_rules restless = {"restless", .types = TINE_TYPES(TINE_ANIMATOR_TYPES),
                                    .systems = TINE_SYSTEMS(tine_run_animators, fidget)};

// An arm about Z with a hand 1 m out. Clips of a second: Sweep turns it to 90 degrees; A, B and C hold 0, 90 and -90.
static void write_arm(void) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "SCALAR", 0, 1);
    const float half = 0.70710678f;
    GLTF_FLOATS(&file, "VEC4", 0, 0, 0, 1, 0, 0, half, half);
    GLTF_FLOATS(&file, "VEC4", 0, 0, 0, 1, 0, 0, 0, 1);
    GLTF_FLOATS(&file, "VEC4", 0, 0, half, half, 0, 0, half, half);
    GLTF_FLOATS(&file, "VEC4", 0, 0, -half, half, 0, 0, -half, half);
    tine_buffer text = {0};
    tine_buffer_print(
        &text, "'nodes': [{'rotation': [0, 0, 1, 0], 'children': [1]}, {'translation': [1, 0, 0]}], 'animations': [");
    for (int32_t i = 0; i < 4; i++)
        tine_buffer_print(&text,
                          "{'name': '%s', 'samplers': [{'input': 0, 'output': %d}], 'channels': [{'sampler': 0, "
                          "'target': {'node': 0, 'path': 'rotation'}}]},",
                          TINE_CHOICES("Sweep", "A", "B", "C")[i], i + 1);
    tine_buffer_print(&text, "{}]");
    gltf_finish(&file, "arm.gltf", (const char *)text.bytes);
    tine_buffer_free(&text);
}

static tine_data *load(const char *states, tine_error *error) {
    char text[2048];
    snprintf(text, sizeof text,
             "prefabs:\n  arm: {transform: {}, animator: {animation: arm}}\n"
             "animations:\n  arm:\n    model: arm.gltf\n    states:\n%s",
             states);
    test_write("data/arm.yaml", text);
    return tine_import_data(&(tine_data_source){.types = calm.types,
                                                .folders = TINE_CHOICES(test_path("data")),
                                                .asset_folders = TINE_CHOICES(test_path("."))},
                            error);
}

static int set_up(void **state) {
    write_arm();
    *state = load(
        "    - {name: beat, clip: Sweep, events: [{name: s, time: 0}, {name: m, time: 0.5}, {name: e, time: 1}]}\n"
        "    - {name: a, clip: A, fade: 0.3}\n"
        "    - {name: b, clip: B, fade: 0.3}\n"
        "    - {name: c, clip: C, fade: 0.3}\n"
        "    - {name: strike, clip: Sweep, rate: 2, fade: 0, loop: false, then: beat, events: [{name: h, time: "
        "0.3}, {name: x, time: 1}], windows: [{name: cut, from: 0.2, to: 0.4}, {name: last, from: 0.999, to: 1}]}\n"
        "    - {name: fall, clip: Sweep, loop: false, events: {name: x, time: 1}}\n"
        "    - {name: still, clip: '#4', loop: false, then: still}\n",
        NULL);
    return *state ? 0 : -1;
}

static int tear_down(void **state) {
    tine_data_destroy(*state);
    return 0;
}

typedef struct scene {
    tine_world *world;
    tine_entity arm;
    char heard[256]; // each event's name, and a dot for each end
} scene;

static scene open_scene(void **state, const tine_rules *rules, uint64_t seed, const char *first) {
    tine_world *world = tine_world_create(&(tine_world_def){.rules = rules, .data = *state, .seed = seed});
    scene opened = {world, .arm = tine_spawn_prefab(world, tine_data_find(*state, &tine_prefab_type, "arm"))};
    assert_true(!first || tine_animate(world, opened.arm, first));
    return opened;
}

static void listen(scene *at) {
    TINE_EACH_EVENT (at->world, tine_animation_event, event)
        at->heard[strlen(at->heard)] = event->name[0];
    TINE_EACH_EVENT (at->world, tine_animation_end, end)
        at->heard[strlen(at->heard)] = '.';
}

static void run(scene *at, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        tine_world_tick(at->world, NULL);
        listen(at);
    }
}

static tine_animator *animator_of(const scene *at) {
    tine_animator *animator = TINE_GET(at->world, at->arm, tine_animator);
    require(animator);
    return animator;
}

static double degrees_of(tine_vec3 hand) {
    return atan2f(hand.y, hand.x) / TINE_DEGREE;
}

static double arm_angle(const scene *at) {
    return degrees_of(tine_animator_node(at->world, at->arm, 1).position);
}

static void assert_whole_weight(const tine_animator *animator) {
    double sum = 0;
    for (int32_t i = 0; i < animator->playing_count; i++)
        sum += animator->playing[i].weight;
    assert_near(sum, 1, 1e-6);
}

TEST(events_at_the_ends_of_a_loop_come_in_order_by_ticks_and_in_one_long_step) {
    const char *expected = "smesmesmesmesmesmesmesmesmesm";
    scene ticked = open_scene(state, &calm, 1, NULL), leapt = open_scene(state, &calm, 1, NULL);
    run(&ticked, 585);
    tine_animator_advance(leapt.world, leapt.arm, 9.75f);
    listen(&leapt);
    assert_string_equal(ticked.heard, expected);
    assert_string_equal(leapt.heard, expected);
    assert_near(tine_animator_time(*state, animator_of(&ticked)), 0.75, 0);
    assert_near(tine_animator_time(*state, animator_of(&leapt)), 0.75, 0);
    tine_world_destroy(ticked.world);
    tine_world_destroy(leapt.world);
}

TEST(an_event_comes_on_its_very_tick_and_a_state_hands_over_at_its_end) {
    scene at = open_scene(state, &calm, 1, "strike");
    run(&at, 8);
    assert_string_equal(at.heard, "");
    run(&at, 1);
    assert_string_equal(at.heard, "h");
    run(&at, 20);
    assert_string_equal(tine_animator_state(*state, animator_of(&at))->name, "strike");
    run(&at, 1);
    assert_string_equal(at.heard, "hx.");
    assert_string_equal(tine_animator_state(*state, animator_of(&at))->name, "beat");
    tine_world_destroy(at.world);
}

TEST(a_state_with_nothing_to_follow_ends_once_and_holds_until_it_is_asked_for_afresh) {
    scene at = open_scene(state, &calm, 1, "fall");
    run(&at, 100);
    assert_true(tine_animate(at.world, at.arm, "fall"));
    assert_false(tine_animate(at.world, at.arm, "fly"));
    run(&at, 100);
    assert_string_equal(at.heard, "x.");
    assert_near(arm_angle(&at), 90, 0.01);
    tine_animate_afresh(at.world, at.arm, "fall");
    run(&at, 60);
    assert_string_equal(at.heard, "x.x.");
    tine_world_destroy(at.world);
}

TEST(time_cut_up_in_any_way_passes_the_same_events) {
    for (uint64_t seed = 1; seed <= 50; seed++) {
        tine_random random = tine_random_stream(seed, 0);
        scene at = open_scene(state, &calm, 1, "strike");
        for (int32_t left = 5250; left > 0;) {
            int32_t milliseconds =
                tine_clamp_int(tine_random_below(&random, 1 << tine_random_below(&random, 14)), 0, left);
            tine_animator_advance(at.world, at.arm, (float)milliseconds / 1000);
            left -= milliseconds;
        }
        listen(&at);
        assert_string_equal(at.heard, "hxsmesmesmesmesm.");
        assert_near(tine_animator_time(*state, animator_of(&at)), 0.75, 0);
        tine_world_destroy(at.world);
    }
}

TEST(a_window_is_open_on_the_ticks_that_touch_it_at_any_speed) {
    scene at = open_scene(state, &calm, 1, "strike");
    for (int32_t tick = 1; tick <= 40; tick++) {
        run(&at, 1);
        assert_int_equal(tine_in_window(at.world, at.arm, "cut"), tick >= 7 && tick <= 12);
        assert_int_equal(tine_in_window(at.world, at.arm, "last"), tick == 30);
        assert_int_equal(tine_state_playing(at.world, at.arm, "strike"), tick < 30);
        assert_near(tine_state_progress(at.world, at.arm, "strike"), tick < 30 ? tick / 30.0 : -1, 1e-6);
    }
    for (int32_t speed = 1; speed <= 100; speed++) {
        animator_of(&at)->speed = (float)speed;
        tine_animate_afresh(at.world, at.arm, "strike");
        for (int32_t tick = 0; !tine_in_window(at.world, at.arm, "cut"); tick++) {
            assert_true(tick < 7);
            tine_world_tick(at.world, NULL);
        }
        tine_animate(at.world, at.arm, "a");
        assert_false(tine_in_window(at.world, at.arm, "cut"));
    }
    tine_world_destroy(at.world);
}

// At rest the arm is at 180 degrees, so any share of the rest would show.
TEST(a_fade_is_interrupted_on_the_next_tick_without_a_jump) {
    scene at = open_scene(state, &calm, 1, "a");
    assert_near(arm_angle(&at), 0, 0.01);
    tine_animate(at.world, at.arm, "b");
    run(&at, 9);
    assert_near(arm_angle(&at), 45, 0.01);
    tine_animate(at.world, at.arm, "c");
    assert_near(arm_angle(&at), 45, 0.01);
    for (int32_t tick = 0; tick < 18; tick++) {
        double before = arm_angle(&at);
        run(&at, 1);
        assert_near(before - arm_angle(&at), 135.0 / 18, 0.1);
        assert_whole_weight(animator_of(&at));
    }
    assert_near(arm_angle(&at), -90, 0.01);
    run(&at, 1);
    assert_int_equal(animator_of(&at)->playing_count, 1);
    tine_world_destroy(at.world);
}

TEST(wavering_between_two_loops_keeps_two_playing_and_an_interrupted_state_is_silent) {
    scene at = open_scene(state, &calm, 1, "a");
    for (int32_t tick = 0; tick < 40; tick++) {
        tine_animate(at.world, at.arm, tick % 2 ? "a" : "b");
        run(&at, 1);
        assert_true(animator_of(&at)->playing_count <= 2);
    }
    tine_animate(at.world, at.arm, "strike");
    run(&at, 8);
    tine_animate(at.world, at.arm, "a");
    run(&at, 60);
    assert_string_equal(at.heard, "");
    tine_world_destroy(at.world);
}

static double drawn_angle(const scene *at, float blend) {
    tine_posture posture = {0};
    tine_affine nodes[2];
    tine_animator_posture(tine_world_data(at->world), animator_of(at), blend, &posture);
    tine_posture_place(&posture, &TINE_NO_MOVE, NULL, 0, nodes);
    tine_posture_free(&posture);
    return degrees_of(tine_affine_point(&nodes[1], (tine_vec3){0}));
}

TEST(the_view_sees_between_ticks_and_across_the_seam_of_a_loop) {
    scene at = open_scene(state, &calm, 1, NULL);
    assert_near(drawn_angle(&at, 0.5f), 0, 0.05);
    run(&at, 20);
    assert_near(drawn_angle(&at, 0), 28.5, 0.05);
    assert_near(drawn_angle(&at, 0.5f), 29.25, 0.05);
    run(&at, 40);
    assert_near(drawn_angle(&at, 0.5f), 89.25, 0.05);
    assert_near(drawn_angle(&at, 1), 0, 0.05);
    tine_world_destroy(at.world);
}

TEST(random_requests_keep_whole_weights_and_are_exact_under_fork_and_save) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        scene at = open_scene(state, &restless, seed, NULL);
        for (int32_t tick = 0; tick < 600; tick++) {
            tine_world_tick(at.world, NULL);
            assert_whole_weight(animator_of(&at));
        }
        tine_error error = {0};
        tine_bot_verify(&(tine_bot){.name = "idle"}, at.world, 1200, 7, &error);
        assert_string_equal(error.message, "");
        assert_int_equal(tine_now(at.world), 1200);
        tine_world_destroy(at.world);
    }
}

TEST(faults_in_data_name_the_line_and_the_nearest_name) {
    static const char *const cases[][2] = {
        {"    - {name: a, clip: Swep}", "arm.yaml:7:7: arm.gltf: there is no clip 'Swep'; did you mean 'Sweep'?"},
        {"    - {name: walk, clip: A, loop: false, then: wlk}", "there is no state 'wlk'; did you mean 'walk'?"},
        {"    - {name: a, clip: A, then: a}", "give it 'loop: false'"},
        {"    - {name: a, clip: A}\n    - {name: a, clip: B}", "arm.yaml:8:7: there is already a state 'a'"},
        {"    - {name: a, clip: A, events: {name: x, time: 1.5}}", "event 'x' is at 1.5 s, but clip 'A' ends at 1 s"},
        {"    - {name: a, clip: A, events: [{name: x, time: 1}, {name: y}]}", "in the order of their times"}};
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        tine_error error = {0};
        assert_null(load(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_at_the_ends_of_a_loop_come_in_order_by_ticks_and_in_one_long_step),
        cmocka_unit_test(an_event_comes_on_its_very_tick_and_a_state_hands_over_at_its_end),
        cmocka_unit_test(a_state_with_nothing_to_follow_ends_once_and_holds_until_it_is_asked_for_afresh),
        cmocka_unit_test(time_cut_up_in_any_way_passes_the_same_events),
        cmocka_unit_test(a_window_is_open_on_the_ticks_that_touch_it_at_any_speed),
        cmocka_unit_test(a_fade_is_interrupted_on_the_next_tick_without_a_jump),
        cmocka_unit_test(wavering_between_two_loops_keeps_two_playing_and_an_interrupted_state_is_silent),
        cmocka_unit_test(the_view_sees_between_ticks_and_across_the_seam_of_a_loop),
        cmocka_unit_test(random_requests_keep_whole_weights_and_are_exact_under_fork_and_save),
        cmocka_unit_test(faults_in_data_name_the_line_and_the_nearest_name),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
