// What the player is told: the outlook on a wave, the cause of a defeat, and the best results.
#include "games/towers/match.h"

#include "view/outlook.h"

static const tine_bot novice = {"novice", novice_think};

static const prophecy *foresee(outlook *it) {
    uint64_t hash = tine_world_hash(world);
    do
        outlook_follow(it, world, 400);
    while (it->fork);
    assert_true(tine_world_hash(world) == hash);
    return outlook_on(it, world);
}

static bool is_running(void) {
    return TINE_STATE_OF(world, tine_standing)->outcome == TINE_RUNNING;
}

TEST(the_outlook_follows_the_defence) {
    START(1, "money=5000");
    outlook it = {0};
    assert_null(outlook_on(&it, world));
    const prophecy *foreseen = foresee(&it);
    assert_true(foreseen->lives == 10 && foreseen->passing[0] == 20 && foreseen->passing[STRETCHES - 1] == 20);
    assert_near(foreseen->furthest, 5 + 3 + 3 + 7 + 6 + 4 + 5 + 4 + 5, 0.1); // the whole road

    outlook_follow(&it, world, 1);
    assert_null(it.fork); // nothing has changed
    for (int32_t y = 2; y < 6; y++)
        build_at("furnace", 5, y);
    foreseen = foresee(&it);
    assert_true(foreseen->lives == 30 && foreseen->passing[0] == 20 && foreseen->passing[STRETCHES / 2] == 0);
    outlook_forget(&it);
}

TEST(the_outlook_is_exact_whenever_it_is_taken) {
    int leaking = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        START(seed, "difficulty=hard", "lives=1000", "candidates=3");
        tine_bot_play(&novice, world, 12000 + 1700 * (int64_t)seed, NULL);
        while (state_of_match->phase > FIGHTING)
            run_ticks(world, 1);
        outlook it = {0};
        int32_t before = state_of_match->lives, foreseen = foresee(&it)->lives;
        while (state_of_match->phase <= FIGHTING)
            run_ticks(world, 1);
        assert_int_equal(state_of_match->lives, foreseen);
        assert_null(outlook_on(&it, world));
        leaking += foreseen < before;
        outlook_forget(&it);
    }
    assert_true(leaking >= 3);
}

TEST(a_defeat_names_the_tower_that_was_missing) {
    START(1, "lives=1");
    build_at("lantern", 18, 8);
    while (is_running())
        run_ticks(world, 1);
    tine_report report = {0};
    towers_game.report(world, &report);
    assert_string_equal(report.message,
                        "The keep fell to a wave of Grumbles.\nThey fear the Furnace, and you had none.");
}

TEST(the_career_keeps_the_best_of_each_map_and_difficulty) {
    const struct {
        const char *map, *level, *lives;
    } matches[] = {{"map=meadow", "difficulty=easy", "lives=50"}, // with no towers, each wave costs 20
                   {"map=meadow", "difficulty=easy", "lives=30"},
                   {"map=frost", "difficulty=easy", "lives=30"},
                   {"map=frost", "difficulty=hard", "lives=70"}};
    career so_far = {0};
    for (int32_t i = 0; i < TINE_LENGTH(matches); i++) {
        START(1, matches[i].map, matches[i].level, matches[i].lives, "waves=3");
        while (is_running())
            run_ticks(world, 1);
        advance_career(world, &so_far);
    }
    assert_true(best_result(&so_far, "meadow", EASY) == 2 && best_result(&so_far, "frost", EASY) == 1);
    assert_true(best_result(&so_far, "frost", HARD) == 3 && best_result(&so_far, "meadow", HARD) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_outlook_follows_the_defence),
        cmocka_unit_test(the_outlook_is_exact_whenever_it_is_taken),
        cmocka_unit_test(a_defeat_names_the_tower_that_was_missing),
        cmocka_unit_test(the_career_keeps_the_best_of_each_map_and_difficulty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
