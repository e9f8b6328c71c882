#include "support/stage_set.h"

#include "tine/first_person.h"

static tine_stroll stroll;

static void steer(tine_world *world) {
    TINE_EACH (world, tine_first_person, person, entity)
        tine_walk(world, entity, &stroll);
}

static const tine_rules rules = {
    "walk", .types = TINE_TYPES(TINE_FIRST_PERSON_TYPES),
    .systems = TINE_SYSTEMS(steer, tine_run_stamina, tine_step_physics, tine_run_movers, tine_run_first_persons),
    .extensions = {TINE_PHYSICS_EXTENSION}};

static const char yaml[] =
    "curves:\n"
    "  stride: {keys: [[0, 0], [0.25, 1], [0.75, -1], [1, 0]], loops: true, events: [{at: 0.25}, {at: 0.75}]}\n"
    "prefabs:\n"
    "  hero:\n"
    "    transform: {}\n"
    "    mover: {speed: 2.6, crouch_speed: 1.4, crouch_height: 0.9, jump_speed: 7.5, gravity_scale: 2.5}\n"
    "    stamina: {sprint_drain: 5, regain: 10, pause: 0}\n"
    "    first_person: {bob: stride}\n";

static tine_entity hero;

static tine_world *start(tine_stroll first) {
    tine_world *world = set_create(&rules, yaml);
    yard_block(world, V(-200, -1, -200), V(200, 0, 200));
    hero = arena_spawn(world, "hero", V(0, 0, 0));
    stroll = first;
    return world;
}

TEST(stamina_falls_five_a_second_takes_the_pace_with_it_and_recovers_ten) {
    tine_world *world = start((tine_stroll){{0, 1}, V(2, 1, 0), .run = true});
    assert_copies_keep_step(world, 600);
    assert_near(PART(world, hero, tine_stamina)->spent, 50, 0.002);
    assert_vec3_near(mover_of(world, hero)->velocity, V((2.6 + 4.5) / 2, 0, 0), 0.01);
    stroll = (tine_stroll){.move = {1, 0}};
    yard_run(world, 120);
    assert_near(PART(world, hero, tine_stamina)->spent, 30, 0.002);
    assert_vec3_near(mover_of(world, hero)->velocity, V(0, 0, 2.6), 0.01);
    stroll = (tine_stroll){{NAN, INFINITY}, V(NAN, 0, 0), .run = true};
    yard_run(world, 850);
    assert_near(tine_vec3_length(mover_of(world, hero)->velocity), 2.6, 0.01);
    arena_destroy(world);
}

TEST(the_head_rises_twice_for_each_sway_and_is_lowest_at_each_footstep) {
    tine_world *world = start((tine_stroll){.move = {0, 1}});
    yard_run(world, 60);
    const tine_first_person *person = PART(world, hero, tine_first_person);
    int32_t sways = 0, rises = 0, steps = 0;
    float widest = 0;
    bool left = person->left_foot;
    for (int32_t tick = 0; tick < 600; tick++) { // ten strides
        yard_run(world, 1);
        tine_vec3 before = tine_head_offset(person, 0, true), now = tine_head_offset(person, 1, true);
        sways += before.x < 0 && now.x >= 0;
        rises += before.y < 0 && now.y >= 0;
        widest = tine_max(widest, now.x);
        assert_vec3_near(tine_head_offset(person, 1, false), V(0, 0, 0), 0);
        TINE_EACH_EVENT (world, tine_footstep_event, step) {
            assert_true(step->left != left);
            assert_near(now.y, -0.02, 0.001);
            left = step->left, steps++;
        }
    }
    assert_true(sways == 10 && rises == 20 && steps == 20);
    assert_near(widest, 0.01, 0.0002);
    arena_destroy(world);
}

TEST(a_crouch_is_low_silent_and_cannot_jump_and_a_landing_dips) {
    tine_world *world = start((tine_stroll){{0, 1}, .run = true, .crouch = true, .jump = true});
    yard_run(world, 2);
    assert_near(tine_gaze_of(world, hero).origin.y, 1.65 - 0.9 * (1 - exp(-0.4)), 0.03);
    assert_int_equal(RUN_COUNTING(world, 200, tine_footstep_event), 0);
    assert_near(tine_gaze_of(world, hero).origin.y, 0.75, 0.03);
    assert_near(PART(world, hero, tine_stamina)->spent, 0, 0);
    stroll = (tine_stroll){0};
    yard_run(world, 60);
    stroll.jump = true;
    yard_run(world, 1);
    stroll.jump = false;
    float deepest = 0;
    for (int32_t tick = 0; tick < 120; tick++) {
        yard_run(world, 1);
        deepest = tine_max(deepest, PART(world, hero, tine_first_person)->head.dip);
    }
    assert_near(deepest, 0.014 * 7.5, 0.01);
    assert_near(PART(world, hero, tine_first_person)->head.dip, 0, 1e-4);
    arena_destroy(world);
    assert_set_refuses(&rules, "curves: {once: {keys: [[0, 0], [1, 1]]}}\nprefabs: {a: {first_person: {bob: once}}}",
                       "a curve that loops");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stamina_falls_five_a_second_takes_the_pace_with_it_and_recovers_ten),
        cmocka_unit_test(the_head_rises_twice_for_each_sway_and_is_lowest_at_each_footstep),
        cmocka_unit_test(a_crouch_is_low_silent_and_cannot_jump_and_a_landing_dips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
