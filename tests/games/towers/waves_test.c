#include "games/towers/match.h"

#include "view/looks.h"

static const tine_bot novice = {"novice", novice_think}, expert = {"expert", expert_think};

static bool is_running(void) {
    return TINE_STATE_OF(world, tine_standing)->outcome == TINE_RUNNING;
}

TEST(thirty_waves_open_as_written_grow_steadily_and_end_in_a_win) {
    START(2, "lives=1000");
    const char *opening[] = {"normal", "fire", "rock"};
    float toughness = 1;
    int waves = 0;
    while (is_running()) {
        tine_bot_play(&expert, world, tine_now(world) + 1, NULL);
        TINE_EACH_EVENT (world, happening, event) {
            if (event->what != WAVE_STARTED)
                continue;
            const wave *group = &state_of_match->wave;
            assert_true(state_of_match->number == ++waves && group->count == 20);
            int bosses = 0;
            for (int32_t i = 0; i < group->count; i++) {
                bosses += look_of_enemy(data, group->enemies[i])->boss;
                if (waves <= 3)
                    assert_string_equal(tine_data_name(data, TINE_DEF(data, enemy_kind, group->enemies[i])->element.id),
                                        opening[waves - 1]);
            }
            assert_int_equal(bosses, waves % 10 == 0);
            TINE_EACH (world, enemy, first, entity) {
                float grown =
                    TINE_GET(world, entity, tine_health)->max / TINE_DEF(data, enemy_kind, first->kind)->health;
                assert_near(grown / toughness, waves == 1 ? 1 : 1.04, 0.01 + 1e-6);
                toughness = grown;
            }
        }
    }
    assert_true(waves == 30 && TINE_STATE_OF(world, tine_standing)->outcome == TINE_WON);
    give_order((tine_command){.kind = ORDER_KEEP_GOING});
    tine_bot_play(&expert, world, 1000000, NULL);
    assert_true(TINE_STATE_OF(world, tine_standing)->outcome == TINE_LOST && state_of_match->number > 31);
}

// Plays a fork with nobody touching anything, from the director's fork to the end of the wave, and counts lives and
// gold from the purse rather than from the rules' own tallies. Returns the lives lost.
static int32_t check_forecast(void) {
    tine_world *untouched = tine_world_fork(world);
    const match *after = TINE_STATE_OF(untouched, match);
    while (after->phase != RESTING && after->lives > 0)
        tine_world_tick(untouched, NULL);
    const tine_director *director = TINE_STATE_OF(untouched, tine_director);
    const tine_forecast *chosen = &director->candidates[director->chosen];
    int32_t lost = state_of_match->lives - after->lives;
    assert_int_equal(chosen->figures[FORECAST_LEAKS], lost);
    assert_int_equal(chosen->figures[FORECAST_PAY], after->money - state_of_match->money);
    for (int32_t i = 1; i < director->candidate_count; i++)
        assert_true(director->candidates[i - 1].figures[FORECAST_LEAKS] <=
                    director->candidates[i].figures[FORECAST_LEAKS]);
    tine_world_destroy(untouched);
    return lost;
}

static void check_every_forecast(const tine_bot *bot, int32_t *waves, int32_t *leaky) {
    while (is_running()) {
        phase before = state_of_match->phase;
        tine_bot_play(bot, world, tine_now(world) + 1, NULL);
        if (before == RESTING && state_of_match->phase == SCOUTING) {
            tine_world_tick(world, NULL); // the fork now shares this world's search, which halves the work
            *leaky += check_forecast() > 0;
            ++*waves;
        }
    }
}

TEST(the_forecast_is_exact_for_every_wave_of_twenty_seeds) {
    const char *levels[] = {"difficulty=easy", "difficulty=normal", "difficulty=hard"};
    const char *maps[] = {"map=meadow", "map=frost", "map=ember"};
    int32_t waves = 0, leaky = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        START(seed, levels[seed % 3], maps[seed / 3 % 3]);
        check_every_forecast(seed % 2 ? &expert : &novice, &waves, &leaky);
    }
    print_message("%d forecasts, %d of them with leaks\n", waves, leaky);
    assert_true(waves > 300 && leaky > 50);
}

TEST(a_hundred_candidates_work_too) {
    START(1, "candidates=100", "waves=5", "difficulty=hard");
    int32_t waves = 0, leaky = 0;
    check_every_forecast(&novice, &waves, &leaky);
    assert_true(waves >= 1 && TINE_STATE_OF(world, tine_director)->chosen == 99);
}

// `make sweep` has the same over many more seeds.
TEST(difficulty_and_skill_both_tell) {
    const char *levels[] = {"difficulty=easy", "difficulty=normal", "difficulty=hard"};
    int32_t reached[3] = {0}, expert_wins = 0;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        for (int level = 0; level < 3; level++) {
            START(seed, levels[level]);
            tine_bot_play(&novice, world, INT64_MAX, NULL);
            reached[level] += state_of_match->number;
        }
        START(seed, levels[NORMAL]);
        tine_bot_play(&expert, world, INT64_MAX, NULL);
        expert_wins += TINE_STATE_OF(world, tine_standing)->outcome == TINE_WON;
    }
    assert_true(reached[EASY] > reached[NORMAL] && reached[NORMAL] > reached[HARD] && expert_wins >= 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thirty_waves_open_as_written_grow_steadily_and_end_in_a_win),
        cmocka_unit_test(the_forecast_is_exact_for_every_wave_of_twenty_seeds),
        cmocka_unit_test(a_hundred_candidates_work_too),
        cmocka_unit_test(difficulty_and_skill_both_tell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
