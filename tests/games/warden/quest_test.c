// Items, the yard, gates, checkpoints, and whole games.
#include "trial.h"

static const char *hung_on(const char *socket) {
    const tine_attachments *all = HERO(tine_attachments);
    for (int32_t i = 0; i < all->item_count; i++)
        if (strcmp(all->items[i].socket, socket) == 0)
            return tine_data_name(data, all->items[i].model.id);
    return "";
}

TEST(a_potion_heals_and_is_used_up_but_not_at_full_health_and_junk_has_no_use) {
    begin_trial(1);
    give("potion", 6);
    give("cog", 1);
    assert_int_equal(HERO(tine_inventory)->stack_count, 3);
    tap(DRINK, 1);
    assert_int_equal(FIRST_EVENT(world, tine_item_event)->refusal, TINE_REFUSED_FULL_HEALTH);
    use("cog");
    assert_int_equal(FIRST_EVENT(world, tine_item_event)->refusal, TINE_REFUSED_NO_USE);
    give("potion_large", 1);
    hurt(hero, 50);
    tap(DRINK, 1);
    assert_near(lost_by(world, hero), 10, 0);
    hurt(hero, 85);
    tap(DRINK, 1);
    reload_world();
    assert_near(lost_by(world, hero), 5, 0);
    assert_int_equal(carried("potion"), 5);
    assert_int_equal(HERO(tine_inventory)->stack_count, 2);
}

TEST(the_yard_has_an_inventory_of_its_own_which_is_put_aside_at_the_gate) {
    new_game(1, NORMAL);
    stand_at(fixture_in(world, CHEST, 0), 1.3);
    tap(TINE_HERO_INTERACT, 1);
    assert_int_equal(carried("bullets"), 60);
    assert_int_equal(tine_gun_in_hand(world, hero), 0);
    skip_to(1);
    reload_world();
    assert_int_equal(carried("bullets"), 0);
    assert_int_equal(carried("potion"), 3);
    assert_int_equal(HERO(tine_gun)->weapon.id, 0);
    assert_int_equal(tine_inventory_count(world, QUEST->locker, ITEM("bullets")), 60);
    act((tine_input){.move = {0, 1}}, SECOND);
    assert_true(position_of(world, hero).z < 45); // the gate has shut
}

TEST(equipment_swaps_without_drift_and_shows_on_the_hero) {
    begin_trial(1);
    give("hat_hood", 1);
    give("hat_helm", 1);
    give("crossbow", 1);
    give("pistol", 1);
    for (int32_t i = 0; i < 200; i++)
        use(i % 2 ? "hat_helm" : "hat_hood");
    assert_int_equal(carried("hat_hood"), 1);
    hurt(hero, 60);
    assert_near(lost_by(world, hero), 60 / 1.2, 1e-4);
    assert_string_equal(hung_on("head_top"), "models/hat_helm.glb");
    assert_string_equal(hung_on("back"), "models/sword_worn.glb");
    tap(HOLSTER, 20);
    assert_string_equal(hung_on("back"), "");
    assert_string_equal(hung_on("hand_r"), "models/sword_worn.glb");
    tap(FIRST_GUN + 3, 1);
    act((tine_input){.held = BIT(TINE_HERO_AIM)}, 1);
    assert_string_equal(hung_on("hand_r"), "models/crossbow.glb");
    act((tine_input){BIT(TINE_HERO_AIM), BIT(NEXT_GUN), .move = {0, 0}}, 1);
    assert_string_equal(hung_on("hand_r"), "models/pistol.glb");
    assert_int_equal(HERO(tine_gun)->weapon.id, NAMED(world, tine_weapon, "pistol").id);
}

TEST(one_button_pulls_a_lever_once_its_area_is_clear_and_unlocks_the_treasury_with_its_key) {
    new_game(1, NORMAL);
    tine_entity gate = fixture_in(world, GATE, 0), door = fixture_in(world, DOOR, 5);
    spare_hero();
    stand_at(fixture_in(world, LEVER, 0), 1.3);
    tap(TINE_HERO_INTERACT, 1);
    assert_false(is_on(world, gate));
    clear_area_now();
    assert_string_equal(tine_interaction_for(world, hero).verb, "Pull");
    tap(TINE_HERO_INTERACT, 1);
    assert_true(is_on(world, gate));

    stand_at(door, -1.3);
    act((tine_input){.pressed = BIT(TINE_HERO_INTERACT), .move = {0, 1}}, SECOND);
    assert_near(position_of(world, hero).z, -3 - 0.15 - 0.35, 0.03);
    give("key", 1);
    act((tine_input){.pressed = BIT(TINE_HERO_INTERACT), .move = {0, 1}}, SECOND);
    assert_true(position_of(world, hero).z > 0);
    assert_int_equal(carried("key"), 0);
}

TEST(a_knocked_out_hero_returns_to_the_checkpoint_with_the_encounter_reset_while_lives_last) {
    new_game(1, HARD);
    hurt(hero, 30);
    skip_to(1);
    assert_near(tine_health_left(HERO(tine_health)), 75, 0);
    for (int32_t lives = 2; lives >= 0; lives--) {
        assert_int_equal(TINE_COUNT(world, foe), 3);
        tine_entity sentry = tine_rows_of(world, &foe_type).entities[0];
        assert_true(PART(world, sentry, tine_health)->max > 87 && lost_by(world, sentry) == 0);
        assert_true(tine_inventory_take(world, hero, ITEM("potion"), 3));
        hurt(sentry, 1e5f);
        put_hero(AT(0, 0), 0);
        hurt(hero, 75);
        yard_run(world, 3 * SECOND + 2);
        assert_int_equal(QUEST->lives, lives);
        assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, lives ? TINE_RUNNING : TINE_LOST);
        assert_true(lives == 0 ||
                    (lost_by(world, hero) == 0 && distance_to_hero(fixture_in(world, CHECKPOINT, 1)) < 1.6));
    }
}

TEST(a_new_shrine_gives_back_one_lost_life_and_the_count_of_enemies_takes_in_later_waves) {
    new_game(1, NORMAL);
    skip_to(1);
    assert_int_equal(QUEST->lives, 4);
    assert_int_equal(foes_left(world), 5);
    QUEST->lives = 2;
    skip_to(2);
    assert_int_equal(QUEST->lives, 3);
}

TEST(an_urn_breaks_to_one_blow_scores_and_leaves_what_it_held) {
    new_game(1, NORMAL);
    put_hero(AT(0, 0), 0);
    tine_entity urn = put("potion_urn", AT(0, 1.4), 0);
    tap(TINE_HERO_ATTACK, 3 * SECOND);
    assert_false(tine_alive(world, urn));
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, 10);
    assert_int_equal(carried("potion"), 1);
}

TEST(a_lesson_on_an_obstacle_lasts_until_the_hero_is_over_it) {
    new_game(1, NORMAL);
    act((tine_input){.move = {0, 1}}, 80);
    tap(TINE_HERO_JUMP, 10);
    tap(TINE_HERO_JUMP, SECOND);
    assert_string_equal(lesson_now(world)->marker, "jump");
    put_hero(V(-25, 0, 60.5), 180);
    assert_string_equal(lesson_now(world)->marker, "double_jump");
    put_hero(V(-25, 1.8, 59.5), 180);
    assert_string_equal(lesson_now(world)->marker, "melee");
}

TEST(a_hero_who_returns_has_some_ammunition_for_each_gun_that_was_found) {
    new_game(1, NORMAL);
    skip_to(1);
    give("crossbow", 1);
    use("crossbow");
    give("pistol", 1);
    give("bullets", 90);
    give("blunderbuss", 1);
    hurt(hero, 1000);
    yard_run(world, 3 * SECOND + 2);
    assert_true(carried("bolts") == 5 && carried("shot") == 5 && carried("bullets") == 90 && carried("grenades") == 0);
}

TEST(a_hero_returns_facing_the_way_on_with_no_flame_at_his_back) {
    for (int32_t area_index = 1; area_index <= 6; area_index++) {
        new_game(1, NORMAL);
        skip_to(area_index);
        tine_vec3 onward =
            tine_quat_rotate(place_of(world, fixture_in(world, GATE, area_index - 1))->rotation, V(0, 0, 1));
        hurt(hero, 1000);
        yard_run(world, 3 * SECOND + 2);
        assert_true(tine_vec3_dot(tine_quat_rotate(place_of(world, hero)->rotation, V(0, 0, 1)), onward) > 0.99f);
        tine_vec3 behind = tine_vec3_sub(position_of(world, hero), tine_vec3_scale(onward, 1.5f));
        assert_true(tine_vec3_distance(behind, position_of(world, fixture_in(world, CHECKPOINT, area_index))) > 1);
    }
}

TEST(the_expert_learns_each_lesson_in_order_opens_every_chest_and_wins_with_sword_shield_and_guns) {
    new_game(1001, NORMAL);
    const tine_bot expert = {"expert", expert_think};
    int32_t lessons = 0, blocks = 0, jams = 0, combos = 0;
    uint32_t guns = 0;
    while (tine_bot_step(&expert, world, NULL)) {
        TINE_EACH_EVENT (world, happening, news)
            if (news->what == LESSON_LEARNT)
                assert_int_equal(news->amount, lessons++);
        TINE_EACH_EVENT (world, tine_fire_event, shot)
            guns |= tine_same(shot->shooter, hero) ? BIT(tine_gun_in_hand(world, hero)) : 0;
        TINE_EACH_EVENT (world, tine_block_event, block)
            blocks += tine_same(block->entity, hero);
        TINE_EACH_EVENT (world, tine_mind_event, event) {
            jams += strcmp(event->state->name, "jam") == 0;
            combos += strcmp(event->state->name, "combo") == 0;
        }
    }
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->outcome, TINE_WON);
    assert_int_equal(lessons, 10);
    assert_true(jams >= 2 && combos >= 2);
    assert_int_equal(QUEST->deeds[DEED_LOOT], 15);
    assert_int_equal(QUEST->falls, 0);
    assert_in_range(__builtin_popcount(guns), 4, 5);
    assert_true(blocks > 10 && QUEST->deeds[DEED_ROLL] > 10 && QUEST->deeds[DEED_STRIKE] > 100);
}

TEST(no_run_of_jumps_and_rolls_leaves_the_level) {
    new_game(1, NORMAL);
    spare_hero();
    tine_random random = tine_random_stream(3, 0);
    const tine_model *level = level_model(world);
    for (int32_t node = -1; (node = tine_level_marker(level, "chest", node)) >= 0;) {
        for (int32_t way = 0; way < 8; way++) {
            tine_transform chest = marker_place(world, node);
            put_hero(UP(chest.position, 0.8), 45 * way);
            for (int32_t hop = 0; hop < 9; hop++)
                act((tine_input){.pressed = BIT(tine_random_below(&random, 8) ? TINE_HERO_JUMP : TINE_HERO_ROLL),
                                 .move = {0, 1}},
                    19);
            yard_run(world, 40);
            tine_vec3 at = position_of(world, hero);
            if (!HERO(tine_mover)->grounded && at.y < chest.position.y - 4)
                fail_msg("it fell at %g, %g", (double)at.x, (double)at.z);
        }
    }
    assert_int_equal(QUEST->falls, 0);
}

TEST(a_post_that_the_level_lacks_is_refused) {
    tine_error error = {0};
    assert_false(tine_data_set(data, "areas.1.foes.0.post=z", &error));
    assert_contains(error.message, "no post 'z' in area 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_potion_heals_and_is_used_up_but_not_at_full_health_and_junk_has_no_use),
        cmocka_unit_test(the_yard_has_an_inventory_of_its_own_which_is_put_aside_at_the_gate),
        cmocka_unit_test(equipment_swaps_without_drift_and_shows_on_the_hero),
        cmocka_unit_test(one_button_pulls_a_lever_once_its_area_is_clear_and_unlocks_the_treasury_with_its_key),
        cmocka_unit_test(a_new_shrine_gives_back_one_lost_life_and_the_count_of_enemies_takes_in_later_waves),
        cmocka_unit_test(an_urn_breaks_to_one_blow_scores_and_leaves_what_it_held),
        cmocka_unit_test(a_lesson_on_an_obstacle_lasts_until_the_hero_is_over_it),
        cmocka_unit_test(a_hero_who_returns_has_some_ammunition_for_each_gun_that_was_found),
        cmocka_unit_test(a_knocked_out_hero_returns_to_the_checkpoint_with_the_encounter_reset_while_lives_last),
        cmocka_unit_test(a_hero_returns_facing_the_way_on_with_no_flame_at_his_back),
        cmocka_unit_test(the_expert_learns_each_lesson_in_order_opens_every_chest_and_wins_with_sword_shield_and_guns),
        cmocka_unit_test(no_run_of_jumps_and_rolls_leaves_the_level),
        cmocka_unit_test(a_post_that_the_level_lacks_is_refused),
    };
    return cmocka_run_group_tests(tests, load_game, end_game);
}
