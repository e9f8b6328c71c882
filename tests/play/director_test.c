#include "support/test.h"

#include "support/garden.h"
#include "tine/director.h"
#include "tine/save.h"

// A game in which the forecast can be worked out: 200 ticks after the choice, the score falls by the seed's remainder
// modulo the walls that the player has built.
typedef struct siege {
    uint64_t attack;
    int64_t lands;
    int32_t walls;
} siege;

static const tine_field siege_fields[] = {TINE_FIELD(siege, attack, .help = ""), TINE_FIELD(siege, lands, .help = ""),
                                          TINE_FIELD(siege, walls, .initial = "1000")};
static const tine_type siege_type = TINE_TYPE(siege, TINE_STATE, "siege", siege_fields);

static void besiege(tine_world *world) {
    siege *it = TINE_STATE_OF(world, siege);
    it->walls += tine_world_input(world, 0)->command.value;
    TINE_EACH_EVENT (world, tine_director_event, choice)
        *it = (siege){choice->seed, tine_now(world) + 200, it->walls};
    if (it->lands && tine_now(world) == it->lands)
        TINE_STATE_OF(world, tine_standing)->score -= (int64_t)(it->attack % (uint64_t)it->walls);
}

static bool has_landed(const tine_world *fork) {
    return tine_now(fork) > TINE_STATE_OF(fork, siege)->lands;
}

static void measure(const tine_world *fork, tine_forecast *forecast) {
    forecast->harm = (float)-TINE_STATE_OF(fork, tine_standing)->score;
}

static const tine_judge judge = {has_landed, measure, 60};
static const tine_rules rules = {.name = "siege",
                                 .types = TINE_TYPES(TINE_DIRECTOR_TYPES, &siege_type),
                                 .systems = TINE_SYSTEMS(besiege),
                                 .extensions = {TINE_DIRECTOR_EXTENSION(&judge)}};

static tine_world *deciding(tine_jobs *jobs, int32_t candidates, float severity) {
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &rules, .seed = 9, .jobs = jobs});
    tine_director_begin(world, candidates, severity, 30);
    return world;
}

TEST(it_ranks_by_harm_picks_by_severity_and_foretells_exactly) {
    const float severities[] = {0, 0.5f, 1};
    const int ranks[] = {0, 50, 99};
    for (int i = 0; i < 3; i++) {
        tine_jobs *jobs = tine_jobs_create(i + 1);
        tine_world *world = deciding(jobs, 100, severities[i]);
        run_ticks(world, 30);
        assert_int_equal(TINE_STATE_OF(world, siege)->lands, 0);
        run_ticks(world, 201);
        const tine_director *director = TINE_STATE_OF(world, tine_director);
        for (int rank = 0; rank < 100; rank++) {
            assert_true(director->candidates[rank].harm == (float)(director->candidates[rank].seed % 1000));
            assert_true(rank == 0 || director->candidates[rank - 1].harm <= director->candidates[rank].harm);
        }
        assert_int_equal(director->chosen, ranks[i]);
        assert_true((float)-TINE_STATE_OF(world, tine_standing)->score == director->candidates[ranks[i]].harm);
        tine_world_destroy(world);
        tine_jobs_destroy(jobs);
    }
}

TEST(a_save_or_fork_in_between_comes_to_the_same_choice) {
    tine_jobs *jobs = tine_jobs_create(2);
    for (int32_t ticks = 0; ticks <= 31; ticks++) {
        tine_world *world = deciding(NULL, 10, 1);
        for (int32_t i = 0; i < ticks; i++) // the player changes what a new search would find
            tine_world_tick(world, &(tine_input){.command.value = 1});
        assert_true(tine_save_write(world, test_path("siege.save"), NULL));
        tine_world *fork = tine_world_fork(world);
        tine_world *loaded =
            tine_save_read(&(tine_world_def){.rules = &rules, .jobs = jobs}, test_path("siege.save"), NULL);
        require(loaded);
        assert_true(tine_world_hash(loaded) == tine_world_hash(world));
        run_ticks(world, 300);
        uint64_t hash = tine_world_hash(world);
        tine_world_destroy(world);
        run_ticks(fork, 300);
        run_ticks(loaded, 300);
        assert_true(tine_world_hash(fork) == hash && tine_world_hash(loaded) == hash);
        tine_world_destroy(fork);
        tine_world_destroy(loaded);
    }
    tine_world *abandoned = deciding(jobs, 100, 1);
    run_ticks(abandoned, 1);
    tine_world_destroy(abandoned);
    tine_jobs_destroy(jobs);
}

TEST(without_threads_a_late_search_holds_the_tick_and_goes_on_in_slices) {
    tine_world *world = deciding(NULL, 100, 1);
    while (tine_world_prepare(world, 0))
        tine_world_tick(world, NULL);
    assert_int_equal(tine_now(world), 30);
    int slices = 0;
    while (!tine_world_prepare(world, 0))
        slices++;
    assert_true(slices >= 100); // a call with no time to spare does one slice, never a whole search
    tine_world_tick(world, NULL);
    assert_int_equal(TINE_COUNT(world, tine_director_event), 1);
    tine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_ranks_by_harm_picks_by_severity_and_foretells_exactly),
        cmocka_unit_test(a_save_or_fork_in_between_comes_to_the_same_choice),
        cmocka_unit_test(without_threads_a_late_search_holds_the_tick_and_goes_on_in_slices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
