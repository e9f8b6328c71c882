// Moving, stamina, lock-on, guns, the sword and the shield.
#include "trial.h"

static double level_speed(void) {
    return hypotf(HERO(tine_mover)->velocity.x, HERO(tine_mover)->velocity.z);
}

TEST(the_hero_walks_runs_and_sprints_relative_to_the_camera_and_turns_to_the_movement) {
    begin_trial(1);
    const uint32_t gaits[] = {BIT(TINE_HERO_WALK), 0, BIT(TINE_HERO_SPRINT)};
    const double speeds[] = {1.8, 5, 7.5};
    for (int32_t i = 0; i < 24; i++) {
        double camera = i * M_PI / 12, heading = camera - M_PI / 4; // ahead and to the right
        put_hero(AT(0, 0), 0);
        tine_input input = {gaits[i % 3], .move = {1, 1}, .aim_direction = V(sin(camera), -0.4, cos(camera))};
        act(input, 20);
        assert_vec3_near(HERO(tine_mover)->velocity, V(speeds[i % 3] * sin(heading), 0, speeds[i % 3] * cos(heading)),
                         0.01);
        assert_near(remainder(degrees_of(hero) - heading * 180 / M_PI, 360), 0, 0.01);
        assert_true(HERO(tine_mover)->grounded);
    }
}

TEST(one_press_is_one_jump_and_there_is_one_more_in_the_air) {
    begin_trial(1);
    const double height = 7.2 * 7.2 / (2 * 9.81 * 2.2);
    tine_input press = {.held = BIT(TINE_HERO_JUMP), .pressed = BIT(TINE_HERO_JUMP)};
    act(press, 20);
    assert_near(position_of(world, hero).y, 9.8 + height, 0.02);
    assert_true(tine_state_playing(world, hero, "jump"));
    act(press, 20);
    assert_near(position_of(world, hero).y, 9.8 + 2 * height, 0.03);
    assert_true(tine_state_playing(world, hero, "double_jump"));
    act(press, 18);
    assert_true(HERO(tine_mover)->velocity.y < -6 && tine_state_playing(world, hero, "fall"));
    act((tine_input){.held = BIT(TINE_HERO_JUMP)}, 2 * SECOND);
    assert_int_equal(QUEST->deeds[DEED_JUMP] + QUEST->deeds[DEED_DOUBLE_JUMP], 2);
}

TEST(the_hero_stays_on_the_ground_up_and_down_the_stairs) {
    begin_trial(1);
    put_hero(V(1, 1.8, 40), -90);
    for (int32_t tick = 0; tick < 200; tick++) {
        act((tine_input){.move = {0, tick < 100 ? 1 : -1}}, 1);
        assert_true(HERO(tine_mover)->grounded);
        if (tick == 99)
            assert_near(position_of(world, hero).y, 3, 0.02);
    }
}

TEST(sprinting_drains_stamina_until_it_is_forced_off_and_it_comes_back_after_a_pause) {
    begin_trial(1);
    tine_input sprint = {BIT(TINE_HERO_SPRINT), .move = {0, 1}};
    put_hero(AT(0, -7), 0);
    HERO(tine_stamina)->spent = 82;
    act(sprint, SECOND);
    assert_near(HERO(tine_stamina)->spent, 94, 0.01);
    act(sprint, 30 + 12);
    assert_near(level_speed(), 5, 0.01);
    tap(TINE_HERO_ROLL, 30);
    assert_int_equal(QUEST->deeds[DEED_ROLL], 0);
    assert_near(HERO(tine_stamina)->spent, 100, 0.01);
    yard_run(world, SECOND);
    assert_near(HERO(tine_stamina)->spent, 55, 0.01);
    tap(TINE_HERO_ROLL, 1);
    assert_near(HERO(tine_stamina)->spent, 79, 0.01);
}

TEST(spikes_hurt_in_ticks_and_a_roll_crosses_them_unharmed) {
    begin_trial(1);
    put_hero(V(-8.4, 1.8, 52), 90);
    tap(TINE_HERO_ROLL, SECOND);
    assert_true(position_of(world, hero).x > -5.8);
    assert_near(lost_by(world, hero), 0, 0);
    put_hero(V(-7, 1.8, 52), 90);
    yard_run(world, 30);
    assert_near(lost_by(world, hero), 8, 0);
    assert_int_equal(RUN_COUNTING(world, 2 * 36, tine_hurt_event), 2);
}

TEST(the_rules_keep_the_view_for_a_camera_and_ignore_one_that_is_no_direction) {
    begin_trial(1);
    act((tine_input){.aim_direction = {3, 0, 4}}, 1);
    act((tine_input){.move = {NAN, INFINITY}, .look = {NAN, 0}, .aim_direction = {NAN, 0, 0}}, 5);
    assert_vec3_near(HERO(tine_steering)->view, V(0.6, 0, 0.8), 1e-6);
    assert_vec3_near(position_of(world, hero), AT(0, 0), 0.02);
}

static void flick(float radians) {
    act((tine_input){.look = {radians, 0}, .aim_origin = UP(AT(0, -4), 2), .aim_direction = {0, 0, 1}}, 1);
    yard_run(world, 25);
}

TEST(a_lock_takes_the_nearest_in_sight_follows_flicks_and_moves_on_from_the_fallen) {
    begin_trial(1);
    tine_entity left = put_statue(AT(3, 5)), middle = put_statue(AT(0, 5)), right = put_statue(AT(-4, 5));
    put_statue(AT(0, -3));
    yard_block(world, AT(-1, -2), UP(AT(1, -1.8), 3));
    yard_run(world, 1);
    tap(TINE_HERO_LOCK, 1);
    assert_true(tine_same(HERO(tine_lock_on)->target, middle));
    flick(0.1f);
    assert_true(tine_same(HERO(tine_lock_on)->target, middle));
    flick(0.2f);
    assert_true(tine_same(HERO(tine_lock_on)->target, right));
    assert_near(degrees_of(hero), atan2(-4, 5) * 180 / M_PI, 0.1);
    place_of(world, left)->position = AT(-6, 3);
    yard_run(world, 2);
    flick(0.2f);
    assert_true(tine_same(HERO(tine_lock_on)->target, left));
    hurt(left, 1e5f);
    yard_run(world, 1);
    assert_true(tine_same(HERO(tine_lock_on)->target, middle));
    hurt(middle, 1e5f);
    hurt(right, 1e5f);
    yard_run(world, 1);
    assert_int_equal(HERO(tine_lock_on)->target.generation, 0);
}

static tine_input aiming_at(tine_vec3 point) {
    tine_vec3 eye = UP(AT(-1.5, -2), 1.6);
    return (tine_input){BIT(TINE_HERO_AIM), .aim_origin = eye, .aim_direction = tine_vec3_sub(point, eye)};
}

// Holds the trigger for so many ticks, and waits for what it fired.
static void fire(const char *gun, tine_vec3 point, int32_t ticks) {
    tine_input input = aiming_at(point);
    use(gun);
    act(input, 15);
    input.held |= input.pressed = BIT(TINE_HERO_ATTACK);
    act(input, ticks);
    act(aiming_at(point), 90);
}

TEST(each_gun_fires_in_its_own_way_and_cover_before_the_muzzle_stops_a_shot) {
    begin_trial(1);
    const char *const kit[] = {"pistol", "repeater", "blunderbuss", "crossbow", "mortar", "shot", "bolts", "grenades"};
    for (int32_t i = 0; i < TINE_LENGTH(kit); i++)
        give(kit[i], 1);
    give("bullets", 10);
    tine_entity statue = put_statue(AT(0, 2.2));
    fire("pistol", UP(AT(0, 2.2), 1.2), SECOND);
    assert_near(lost_by(world, statue), 14, 0);
    fire("repeater", UP(AT(0, 2.2), 1.2), SECOND - 1);
    assert_near(lost_by(world, statue), 14 + 8 * 8, 0);
    fire("blunderbuss", UP(AT(0.1, 2.2), 1.2), 1);
    assert_near(lost_by(world, statue), 78 + 8 * 8, 0);
    fire("crossbow", UP(AT(0, 2.2), 1.2), 1);
    assert_near(lost_by(world, statue), 142 + 45, 0);
    place_of(world, statue)->position = AT(0, 8);
    yard_run(world, 2);
    assert_int_equal(TINE_COUNT(world, tine_projectile), 1);
    TINE_EACH (world, tine_projectile, bolt, entity)
        assert_vec3_near(position_of(world, entity), UP(AT(0, 8), 1.2), 0.45);

    yard_block(world, AT(-0.5, 1.5), UP(AT(0.5, 1.7), 1.5)); // the camera sees past it
    fire("pistol", UP(AT(0, 8), 1.2), 1);
    assert_int_equal(carried("bullets"), 0);
    assert_near(lost_by(world, statue), 187, 0);
    fire("mortar", UP(AT(0, 8), 1.2), 1);
    assert_near(lost_by(world, statue), 187 + 70, 1);
}

TEST(a_bolt_is_drawn_in_the_body_that_it_hit_and_leans_with_it) {
    begin_trial(1);
    give("crossbow", 1);
    give("bolts", 1);
    tine_entity statue = put_statue(AT(0, 4));
    fire("crossbow", UP(AT(0.08, 4), 1.2), 1);
    const tine_projectile *bolt = tine_rows_of(world, &tine_projectile_type).items;
    const tine_animation *animation =
        TINE_LOOK_UP(world, tine_animation, PART(world, statue, tine_animator)->animation);
    int32_t chest = tine_model_find_node(tine_data_model(data, animation->model), "chest");
    tine_transform drawn = {0};
    tine_animate(world, statue, "die");
    for (int32_t i = 0; i < 8; i++, yard_run(world, 12)) {
        assert_true(tine_projectile_in_figure(world, bolt, place_of(world, statue), 1, &drawn));
        assert_true(tine_vec3_distance(drawn.position, tine_animator_node(world, statue, chest).position) < 0.13f);
    }
    assert_true(drawn.position.y < 9.8f + 0.7f);
}

// Presses attack until the next hit, and returns its damage.
static float next_hit(tine_entity statue) {
    float before = lost_by(world, statue);
    for (int32_t tick = 0; tick < 2 * SECOND && lost_by(world, statue) == before; tick++)
        tap(TINE_HERO_ATTACK, 1);
    return lost_by(world, statue) - before;
}

TEST(the_sword_is_drawn_hurts_in_its_window_chains_into_a_spin_and_is_holstered) {
    begin_trial(1);
    tine_entity statue = put_statue(AT(0, 1.5));
    assert_false(tine_blade_in_hand(world, HERO(tine_melee)));
    tap(TINE_HERO_ATTACK, 18 + 10); // the draw, and the wind-up of 0.18 s
    assert_true(tine_blade_in_hand(world, HERO(tine_melee)));
    assert_near(lost_by(world, statue), 0, 0);
    yard_run(world, 2);
    assert_near(lost_by(world, statue), 14, 0);
    const float chain[] = {14, 20, 32, 14, 14};
    for (int32_t i = 0; i < TINE_LENGTH(chain); i++)
        assert_near(next_hit(statue), chain[i], 0);
    yard_run(world, 2 * SECOND);
    assert_near(next_hit(statue), 14, 0);
    yard_run(world, 2 * SECOND);
    tap(HOLSTER, 20);
    assert_int_equal(HERO(tine_melee)->stance, TINE_MELEE_HOLSTERED);
}

TEST(a_swing_is_drawn_to_an_enemy_and_a_roll_pressed_in_it_waits_for_the_blow_and_cuts_the_recovery) {
    begin_trial(1);
    tine_entity statue = put_statue(AT(2.5, 2.5));
    tap(HOLSTER, 20);
    tap(TINE_HERO_ATTACK, 5);
    tap(TINE_HERO_ROLL, 13);
    assert_near(degrees_of(hero), 45, 2);
    assert_near(lost_by(world, statue), 14, 0);
    assert_false(HERO(tine_dash)->dashing);
    yard_run(world, 4); // the window shuts at 0.28 s, and three ticks later for the hit-stop
    assert_true(tine_state_playing(world, hero, "roll"));
    yard_run(world, 15);
    tap(TINE_HERO_ATTACK, 5);
    assert_null(tine_attack_of(world, hero));
    yard_run(world, 12);
    assert_true(tine_state_playing(world, hero, "attack_1"));
}

static void strike_hero(double from_z) {
    tine_land_blow(world, hero, &(tine_blow){{.damage = 20}, .team = 2, .direction = V(0, 0, -from_z)});
}

TEST(the_shield_takes_blows_from_the_front_until_stamina_runs_out_and_the_hero_is_stunned) {
    begin_trial(1);
    tine_input block = {BIT(TINE_HERO_BLOCK), .move = {0, 0}};
    act(block, 20);
    strike_hero(1);
    assert_near(HERO(tine_stamina)->spent, 1 + 30, 0.01);
    assert_near(lost_by(world, hero), 0, 0);
    strike_hero(-1);
    assert_near(lost_by(world, hero), 20, 0);
    for (int32_t i = 0; i < 3; i++)
        strike_hero(1);
    assert_near(lost_by(world, hero), 20, 0);
    act((tine_input){block.held, BIT(TINE_HERO_JUMP) | BIT(TINE_HERO_ATTACK), .move = {1, 0}}, 89);
    assert_true(tine_state_playing(world, hero, "stunned"));
    assert_vec3_near(position_of(world, hero), AT(0, 0), 0.02);
    strike_hero(1);
    assert_near(lost_by(world, hero), 40, 0);
    yard_run(world, 2);
    assert_true(tine_state_playing(world, hero, "move"));
}

TEST(a_roll_goes_as_far_as_its_clip_and_the_gun_points_at_the_aim_over_strafing_legs) {
    begin_trial(1);
    act((tine_input){.pressed = BIT(TINE_HERO_ROLL), .move = {-1, 0}}, 1);
    yard_run(world, SECOND);
    assert_vec3_near(position_of(world, hero), AT(4, 0), 0.25);

    put_hero(AT(0, 0), 0);
    give("pistol", 1);
    use("pistol");
    tine_input input = aiming_at(UP(AT(0, 20), 9));
    input.move.x = 1;
    act(input, SECOND);
    assert_near(level_speed(), 5 * 0.55, 0.01);
    assert_true(tine_state_playing(world, hero, "strafe") && tine_state_playing(world, hero, "aim"));
    tine_transform muzzle;
    assert_true(tine_socket(world, hero, "muzzle", &muzzle));
    assert_vec3_near(tine_quat_rotate(muzzle.rotation, V(0, 0, 1)),
                     tine_vec3_normalize(tine_vec3_sub(HERO(tine_gun)->aim, muzzle.position)), 0.05);
}

TEST(forks_and_saves_keep_step_from_the_middle_of_a_roll_and_of_a_combo) {
    begin_trial(1);
    tap(TINE_HERO_ROLL, 12);
    assert_true(HERO(tine_dash)->dashing);
    assert_copies_keep_step(world, SECOND);
    put_hero(AT(0, 0), 0);
    tine_entity statue = put_statue(AT(0, 1.5));
    next_hit(statue);
    next_hit(statue);
    assert_true(HERO(tine_animator)->held_ticks > 0);
    assert_copies_keep_step(world, 2 * SECOND);
    assert_near(lost_by(world, statue), 14 + 14 + 20, 0);
}

// How far the feet slide, in all, while they are on the ground.
static double skid_during(tine_input input, int32_t ticks) {
    static const char *const feet[] = {"foot_l", "foot_r"};
    tine_vec3 before[2] = {0};
    double skid = 0;
    for (int32_t tick = 0; tick <= ticks; tick++) {
        if (tick > 0)
            act(input, 1);
        tine_posture posture = {0};
        tine_figure_posture(world, hero, 1, &posture);
        for (int32_t i = 0; i < 2; i++) {
            tine_vec3 ankle = tine_posture_point(&posture, tine_model_find_node(posture.model, feet[i]));
            tine_vec3 now = tine_transform_point(place_of(world, hero), ankle);
            now.y = ankle.y;
            if (tick > 0 && tine_max(now.y, before[i].y) < 0.13f)
                skid += hypotf(now.x - before[i].x, now.z - before[i].z);
            before[i] = now;
        }
        tine_posture_free(&posture);
    }
    return skid;
}

TEST(planted_feet_slide_little_as_an_aiming_strafe_starts_and_reverses) {
    for (int32_t way = 0; way < 4; way++) {
        begin_trial(1);
        give("pistol", 1);
        use("pistol");
        tine_input input = {.held = BIT(TINE_HERO_AIM), .aim_origin = UP(AT(0, 0), 1.5), .aim_direction = V(0, 0, 1)};
        act(input, 30 + 7 * way);
        input.move = way < 2 ? (tine_vec2){way ? 1 : -1, 0} : (tine_vec2){0, way == 2 ? 1 : -1};
        double start = skid_during(input, 20);
        act(input, 15 + 5 * way);
        double steady = skid_during(input, 20);
        input.move = (tine_vec2){-input.move.x, -input.move.y};
        double reversal = skid_during(input, 20);
        assert_true(start < 0.2 && steady < 0.02 && reversal < 0.3); // without traction, up to 0.6 and 1.4
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_walks_runs_and_sprints_relative_to_the_camera_and_turns_to_the_movement),
        cmocka_unit_test(one_press_is_one_jump_and_there_is_one_more_in_the_air),
        cmocka_unit_test(the_hero_stays_on_the_ground_up_and_down_the_stairs),
        cmocka_unit_test(sprinting_drains_stamina_until_it_is_forced_off_and_it_comes_back_after_a_pause),
        cmocka_unit_test(spikes_hurt_in_ticks_and_a_roll_crosses_them_unharmed),
        cmocka_unit_test(the_rules_keep_the_view_for_a_camera_and_ignore_one_that_is_no_direction),
        cmocka_unit_test(a_lock_takes_the_nearest_in_sight_follows_flicks_and_moves_on_from_the_fallen),
        cmocka_unit_test(each_gun_fires_in_its_own_way_and_cover_before_the_muzzle_stops_a_shot),
        cmocka_unit_test(a_bolt_is_drawn_in_the_body_that_it_hit_and_leans_with_it),
        cmocka_unit_test(the_sword_is_drawn_hurts_in_its_window_chains_into_a_spin_and_is_holstered),
        cmocka_unit_test(
            a_swing_is_drawn_to_an_enemy_and_a_roll_pressed_in_it_waits_for_the_blow_and_cuts_the_recovery),
        cmocka_unit_test(the_shield_takes_blows_from_the_front_until_stamina_runs_out_and_the_hero_is_stunned),
        cmocka_unit_test(a_roll_goes_as_far_as_its_clip_and_the_gun_points_at_the_aim_over_strafing_legs),
        cmocka_unit_test(forks_and_saves_keep_step_from_the_middle_of_a_roll_and_of_a_combo),
        cmocka_unit_test(planted_feet_slide_little_as_an_aiming_strafe_starts_and_reverses),
    };
    return cmocka_run_group_tests(tests, load_game, end_game);
}
