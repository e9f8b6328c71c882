#include "support/puppet.h"

#include "tine/bot.h"
#include "tine/save.h"

static const tine_rules calm = {"calm", .types = TINE_TYPES(TINE_FIGURE_TYPES),
                                .systems = TINE_SYSTEMS(tine_run_animators)};

static tine_vec3 hips_of(const puppet *it) {
    return puppet_node(it, "hips").position;
}

static double chest_yaw(const puppet *it) {
    tine_vec3 ahead = tine_quat_rotate(puppet_node(it, "chest").rotation, (tine_vec3){0, 0, 1});
    return atan2f(ahead.x, ahead.z) / TINE_DEGREE;
}

static void set(puppet *it, const char *parameter, float value) {
    assert_true(tine_set_parameter(it->world, it->entity, parameter, value));
}

static bool plays(const puppet *it, const char *name) {
    return tine_state_playing(it->world, it->entity, name);
}

static int32_t events_in(puppet *it, int32_t ticks) {
    int32_t count = 0;
    for (int32_t i = 0; i < ticks; i++) {
        puppet_run(it, 1);
        count += TINE_COUNT(it->world, tine_animation_event);
    }
    return count;
}

TEST(a_blend_keeps_its_clips_in_phase_and_its_events_follow) {
    puppet it = puppet_open(&calm, "parameters: {name: s}, states: {name: go, by: s, events: [{name: l, time: 0.25}, "
                                   "{name: r, time: 0.75}], blend: [{clip: Walk, at: 1}, {clip: Run, at: 3}]}");
    assert_false(tine_set_parameter(it.world, it.entity, "t", 1));
    assert_false(tine_set_parameter(it.world, it.entity, "s", NAN));
    set(&it, "s", 2); // a cycle takes 0.75 s
    assert_int_equal(events_in(&it, 18), 1);
    assert_at(hips_of(&it), 0.4f, 1, 0.5f);
    assert_int_equal(events_in(&it, 450), 20);
    set(&it, "s", 9);
    puppet_run(&it, 6);
    assert_at(hips_of(&it), 0.6f, 1, 1);
    puppet_close(&it);
}

TEST(a_state_that_follows_a_speed_covers_the_ground_stride_for_stride) {
    puppet it = puppet_open(
        &calm, "parameters: {name: s}, states: [{name: go, by: s, follow: s, events: {name: step, time: 0.5}, "
               "blend: [{clip: Still, at: 0}, {clip: Walk, at: 1}, {clip: Run, at: 4}]}, "
               "{name: plain, clip: Walk, follow: s, ground_speed: 2, fade: 0}]");
    assert_int_equal(events_in(&it, 200), 0);
    // Walk covers 1 m a cycle, and Run 2 m.
    static const float speeds_and_strides[][2] = {{0.5f, 0.5f}, {1, 1}, {2.5f, 1.5f}, {4, 2}, {7, 2}};
    for (int32_t i = 0; i < TINE_LENGTH(speeds_and_strides); i++) {
        tine_animate_afresh(it.world, it.entity, "go");
        set(&it, "s", speeds_and_strides[i][0]);
        puppet_run(&it, 12);
        assert_near(tine_state_progress(it.world, it.entity, "go") * speeds_and_strides[i][1],
                    0.2 * speeds_and_strides[i][0], 1e-4);
    }
    tine_animate(it.world, it.entity, "plain");
    set(&it, "s", -3);
    puppet_run(&it, 20);
    assert_at(hips_of(&it), 0.7f + 0.5f - 1, 1, 0); // on from the phase of the gait before
    puppet_close(&it);
}

TEST(the_speed_of_a_gait_is_measured_by_its_feet) {
    // At this scale, Run carries the feet 3 m a cycle.
    puppet it = puppet_open(&calm, PUPPET_FEET
                            ", scale: 3, parameters: {name: s, initial: 9}, states: {name: go, clip: Run, follow: s}");
    puppet_run(&it, 10);
    assert_near(tine_state_progress(it.world, it.entity, "go"), 0.5, 1e-4);
    puppet_close(&it);
}

TEST(a_blend_in_a_plane_comes_to_its_parameters_or_the_nearest_edge) {
    puppet it = puppet_open(&calm, "parameters: [{name: a}, {name: b}], states: {name: go, rate: 0, by: [a, b], blend: "
                                   "[{clip: Walk, at: [0, 0]}, {clip: Tall, at: [1, 0]}, {clip: Run, at: [0, 1]}, "
                                   "{clip: Walk, at: [-1, 0]}, {clip: Walk, at: [0, -1]}]}");
    tine_random random = tine_random_stream(1, 0);
    for (int32_t i = 0; i < 500; i++) {
        float a = tine_random_between(&random, -1, 1), b = tine_random_between(&random, -1, 1);
        set(&it, "a", a);
        set(&it, "b", b);
        puppet_run(&it, 1);
        float beyond = tine_max(fabsf(a) + fabsf(b) - 1, 0) / 2;
        assert_at(hips_of(&it), 0, 1 + tine_max(a - beyond, 0), tine_max(b - beyond, 0));
    }
    puppet_close(&it);
}

TEST(a_square_of_clips_blends_without_a_jump) {
    puppet it = puppet_open(
        &calm,
        "parameters: [{name: a}, {name: b}], states: {name: go, rate: 0, by: [a, b], blend: "
        "[{clip: Walk, at: [0, 0]}, {clip: Walk, at: [1, 0]}, {clip: Run, at: [1, 1]}, {clip: Walk, at: [0, 1]}]}");
    for (int32_t row = 0; row < 5; row++) {
        float before = 0;
        set(&it, "b", 0.1f + 0.2f * (float)row);
        for (int32_t i = -5; i <= 105; i++) {
            set(&it, "a", (float)i / 100);
            puppet_run(&it, 1);
            assert_near(hips_of(&it).z, before, 0.0101);
            before = hips_of(&it).z;
        }
    }
    puppet_close(&it);
}

TEST(a_state_plays_part_of_a_clip_stretched_or_backward_on_a_fitted_model) {
    puppet it = puppet_open(
        &calm, "scale: 2, turn: 90, offset: [0, 1, 0], states: [{name: a, clip: Walk, from: 0.2, to: 0.6, duration: 2, "
               "events: {name: x, time: 1.5}}, {name: b, clip: Walk, backward: true, fade: 0}]");
    assert_int_equal(events_in(&it, 89), 0);
    assert_int_equal(events_in(&it, 1), 1);
    assert_at(hips_of(&it), 0, 3, -1);
    tine_animate(it.world, it.entity, "b");
    puppet_run(&it, 15);
    assert_at(hips_of(&it), 0, 3, -1.5f);
    puppet_close(&it);
}

TEST(transitions_follow_parameters_and_leave_states_that_code_asks_for_alone) {
    puppet it = puppet_open(
        &calm, "parameters: [{name: grounded, initial: 1}, {name: rise}], states: [{name: stand, clip: Still}, "
               "{name: jump, clip: Walk}, {name: fall, clip: Tall}, {name: land, clip: Run, loop: false, then: stand}, "
               "{name: roll, clip: Walk}], "
               "transitions: [{from: [stand, land], to: jump, when: [not grounded, rise > 0], fade: 0}, "
               "{from: [stand, jump], to: fall, when: [not grounded, rise<=0], after: 0.1}, {from: fall, to: land, "
               "when: grounded}]");
    puppet_run(&it, 10);
    assert_true(plays(&it, "stand"));
    set(&it, "grounded", 0);
    set(&it, "rise", 3);
    puppet_run(&it, 1);
    assert_at(hips_of(&it), 1 / 60.0f, 1, 0);
    set(&it, "rise", 0);
    puppet_run(&it, 5);
    assert_true(plays(&it, "jump"));
    puppet_run(&it, 1);
    assert_true(plays(&it, "fall"));
    set(&it, "grounded", 1);
    puppet_run(&it, 29);
    assert_true(plays(&it, "land"));
    puppet_run(&it, 1);
    assert_true(plays(&it, "stand"));
    tine_animate(it.world, it.entity, "roll");
    set(&it, "grounded", 0);
    puppet_run(&it, 30);
    assert_true(plays(&it, "roll"));
    puppet_close(&it);
}

TEST(a_layer_covers_its_mask_by_its_weight_with_fades_and_windows_of_its_own) {
    puppet it = puppet_open(&calm, "parameters: {name: w, initial: 1}, layers: {name: upper, mask: spine, by: w}, "
                                   "states: [{name: walk, clip: Walk}, "
                                   "{name: run, clip: Run}, {name: free, layer: upper, fade: 0.5}, {name: swing, "
                                   "layer: upper, clip: Twist, loop: false, then: free, "
                                   "fade: 0.5, windows: {name: cut, from: 0.4, to: 0.6}}]");
    puppet_run(&it, 6);
    assert_true(plays(&it, "free"));
    tine_animate(it.world, it.entity, "swing");
    puppet_run(&it, 15);
    assert_near(chest_yaw(&it), 22.5 / 2, 0.05);
    assert_at(hips_of(&it), 0.35f, 1, 0);
    set(&it, "w", 0.2f);
    puppet_run(&it, 15);
    assert_near(chest_yaw(&it), 9, 0.05);
    tine_animate(it.world, it.entity, "run");
    assert_true(tine_in_window(it.world, it.entity, "cut") && plays(&it, "swing") && plays(&it, "run"));
    set(&it, "w", 1);
    puppet_run(&it, 45);
    assert_near(chest_yaw(&it), 45, 0.05);
    puppet_close(&it);
}

TEST(an_additive_layer_adds_the_difference_from_its_start_or_its_reference) {
    puppet it = puppet_open(
        &calm,
        "layers: [{name: a, additive: true, weight: 0.5}, {name: b, additive: true, reference: Still, except: spine}], "
        "states: [{name: base, clip: Aside}, {name: twist, layer: a, clip: Twist}, {name: lift, layer: b, clip: "
        "Twist}]");
    puppet_run(&it, 40);
    assert_near(chest_yaw(&it), 30 + 60 * 0.5, 0.05);
    assert_at(hips_of(&it), 0, 5, 0);
    puppet_close(&it);
}

#define GO                                                                                                             \
    "{name: go, by: [a, b], follow: [a, b], events: {name: s, time: 0.5}, blend: [{clip: Still, at: [0, 0]}, {clip: "  \
    "Walk, at: [0, 1]}, {clip: Run, at: [1, 0]}]}"
#define ROLL "{name: roll, clip: Curve, root_motion: travel_and_turn, loop: false, then: go, fade: 1}"
#define UPPER "{name: free, layer: upper}, {name: swing, layer: upper, clip: Twist, fade: 1}"
#define LEAN "{name: lean, layer: lean, clip: Twist}"
#define REST                                                                                                           \
    "root: root, aim: {joints: [spine, chest]}, transitions: {from: free, to: swing, when: a > 0.9}, layers: [{name: " \
    "upper, mask: spine}, {name: lean, additive: true}]"
static const char whole_graph[] =
    REST ", parameters: [{name: a, ease: 0.3}, {name: b}], states: [" GO "," ROLL "," UPPER "," LEAN "]";

static void fidget(tine_world *world) {
    static const char *const names[] = {"go", "roll", "free", "swing", "lean"};
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    tine_random *random = tine_world_random(world);
    TINE_EACH (world, tine_animator, animator, entity) {
        if (tine_random_below(random, 3) == 0)
            (tine_random_below(random, 2) ? tine_animate : tine_animate_afresh)(
                world, entity, names[tine_random_below(random, TINE_LENGTH(names))]);
        tine_set_parameter(world, entity, tine_random_below(random, 2) ? "a" : "b", tine_random_between(random, -1, 1));
        if (tine_now(world) % 50 < 30)
            tine_aim_body(world, entity, (tine_vec3){tine_random_between(random, -5, 5), 1, 3});
        for (int32_t node = 0; node < 12; node++)
            standing->score += (int64_t)(1e6f * tine_animator_node(world, entity, node).position.x);
    }
    standing->progress_tick = tine_now(world);
}

static const tine_rules restless = {"restless", .types = TINE_TYPES(TINE_FIGURE_TYPES),
                                    .systems = TINE_SYSTEMS(tine_run_animators, fidget)};

TEST(random_requests_keep_each_layer_whole_and_are_exact_under_fork_and_save) {
    puppet it = puppet_open(&restless, whole_graph);
    const tine_animator *animator = TINE_GET(it.world, it.entity, tine_animator);
    require(animator);
    const tine_animation *animation = TINE_DEF(it.data, tine_animation, animator->animation);
    int32_t most = 0;
    for (int32_t tick = 0; tick < 3000; tick++) {
        puppet_run(&it, 1);
        double sums[3] = {0};
        for (int32_t i = 0; i < animator->playing_count; i++)
            sums[animation->states[animator->playing[i].state].layer_index] += animator->playing[i].weight;
        for (int32_t layer = 0; layer < 3; layer++)
            assert_near(sums[layer], 1, 1e-5);
        most = animator->playing_count > most ? animator->playing_count : most;
    }
    assert_int_equal(most, TINE_MAX_PLAYING);
    tine_error error = {0};
    tine_bot_verify(&(tine_bot){.name = "idle"}, it.world, 4000, 7, &error);
    assert_string_equal(error.message, "");
    puppet_close(&it);
}

TEST(a_save_in_mid_fade_goes_on_the_same_after_states_and_parameters_are_reordered) {
    puppet it = puppet_open(&calm, whole_graph);
    set(&it, "a", 0.95f);
    puppet_run(&it, 9);
    tine_animate(it.world, it.entity, "roll");
    puppet_run(&it, 9);
    tine_buffer saved = {0};
    tine_world_write(it.world, &saved);
    puppet other = {puppet_data(&calm,
                                REST ", parameters: [{name: b}, {name: new}, {name: a, ease: 0.3}], states: [" ROLL
                                     "," LEAN "," GO "," UPPER "]",
                                NULL),
                    .entity = it.entity};
    other.world = tine_world_read(&(tine_world_def){.rules = &calm, .data = other.data}, saved.bytes, saved.size, NULL);
    require(other.world);
    for (int32_t tick = 0; tick < 90; tick++) {
        assert_near(tine_vec3_distance(puppet_node(&it, "hand").position, puppet_node(&other, "hand").position), 0, 0);
        puppet_run(&it, 1);
        puppet_run(&other, 1);
    }
    tine_buffer_free(&saved);
    puppet_close(&other);
    puppet_close(&it);
}

TEST(a_value_set_after_loading_takes_effect) {
    puppet it = puppet_open(&calm, "states: {name: a, clip: Walk}");
    assert_false(tine_data_set(it.data, "animations.puppet.states.0.clip=Nothing", NULL));
    assert_true(tine_data_set(it.data, "animations.puppet.states.0.clip=Run", NULL));
    puppet_run(&it, 15);
    assert_at(hips_of(&it), 0.5f, 1, 1);
    puppet_close(&it);
}

#define PLAIN "states: [{name: a, clip: Walk}, {name: b, clip: Run}]"
#define BLEND(by, second) "parameters: [{name: x}, {name: y}], states: {name: a, by: " by ", blend: [" second "]}"

TEST(faults_in_a_graph_are_named) {
    static const char *const cases[][2] = {
        {"states: {name: a}", "needs a 'clip' or a 'blend'"},
        {"states: {name: a, clip: Walk, from: 2}", "within clip 'Walk', which ends at 1 s"},
        {"states: {name: a, clip: Walk, windows: {name: w, from: 1, to: 2}}", "window 'w' opens at 1 s"},
        {"states: {name: a, clip: Walk, root_motion: travel}", "the animation's 'root'"},
        {"parameters: {name: x}, states: {name: a, clip: Walk, follow: x}", "'ground_speed'"},
        {"layers: {name: upper}, states: [{name: a, clip: Walk}, {name: b, layer: uper}]",
         "there is no layer 'uper'; did you mean 'upper'?"},
        {"layers: {name: upper}, " PLAIN, "no state has 'layer: upper'"},
        {"layers: {name: u}, states: [{name: a, clip: Walk, loop: false, then: b}, {name: b, layer: u}]",
         "'b' is in another layer"},
        {"layers: {name: u, mask: spin}, " PLAIN, "puppet.gltf: there is no node 'spin'; did you mean 'spine'?"},
        {BLEND("z", "{clip: Walk, at: 0}, {clip: Run, at: 1}"), "there is no parameter 'z'"},
        {BLEND("x", "{clip: Walk, at: 1}, {clip: Run, at: 1}"), "in the order of their 'at'"},
        {BLEND("x", "{clip: Walk, at: 1}"), "two clips at least"},
        {BLEND("[x, y]", "{clip: Walk, at: 0}, {clip: Run, at: 1}"), "a number in 'at' for each"},
        {BLEND("[x, y]", "{clip: Walk, at: [0, 0]}, {clip: Run, at: [1, 1]}, {clip: Run, at: [2, 2]}"), "on one line"},
        {"parameters: {name: x}, transitions: {to: b, when: x => 1}, " PLAIN, "'x => 1' is no condition"},
        {"parameters: {name: x}, transitions: {to: b, when: x y}, " PLAIN, "'x y' is no condition"},
        {"transitions: {from: b, to: b, after: 1}, " PLAIN, "must be another state"},
        {"aim: {joints: [chest, spine]}, " PLAIN, "'spine' is not below 'chest'"},
        {"feet: {legs: {upper: thigh_l, middle: shin_l, end: foot_l}}, " PLAIN, "legs need a 'pelvis'"},
        {"feet: {pelvis: hips, legs: {upper: thigh_l, middle: shin_r, end: foot_r}}, " PLAIN,
         "'shin_r' is not below 'thigh_l'"},
        {"grips: {socket: s}, " PLAIN, "'upper' needs a value"},
    };
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        tine_error error = {0};
        assert_null(puppet_data(&calm, cases[i][0], &error));
        assert_contains(error.message, "puppet.yaml:2:");
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_keeps_its_clips_in_phase_and_its_events_follow),
        cmocka_unit_test(a_state_that_follows_a_speed_covers_the_ground_stride_for_stride),
        cmocka_unit_test(the_speed_of_a_gait_is_measured_by_its_feet),
        cmocka_unit_test(a_blend_in_a_plane_comes_to_its_parameters_or_the_nearest_edge),
        cmocka_unit_test(a_square_of_clips_blends_without_a_jump),
        cmocka_unit_test(a_state_plays_part_of_a_clip_stretched_or_backward_on_a_fitted_model),
        cmocka_unit_test(transitions_follow_parameters_and_leave_states_that_code_asks_for_alone),
        cmocka_unit_test(a_layer_covers_its_mask_by_its_weight_with_fades_and_windows_of_its_own),
        cmocka_unit_test(an_additive_layer_adds_the_difference_from_its_start_or_its_reference),
        cmocka_unit_test(random_requests_keep_each_layer_whole_and_are_exact_under_fork_and_save),
        cmocka_unit_test(a_save_in_mid_fade_goes_on_the_same_after_states_and_parameters_are_reordered),
        cmocka_unit_test(a_value_set_after_loading_takes_effect),
        cmocka_unit_test(faults_in_a_graph_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
