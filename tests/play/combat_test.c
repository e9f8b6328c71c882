#include "support/test.h"

#include "support/garden.h"
#include "tine/cadence.h"
#include "tine/homing.h"
#include "tine/import.h"
#include "tine/path.h"

static const tine_rules rules = {.name = "combat",
                                 .types = TINE_TYPES(TINE_HOMING_TYPES, TINE_PATH_TYPES),
                                 .systems = TINE_SYSTEMS(tine_run_walkers, tine_run_statuses, tine_run_homing_shots)};
static tine_data *data;
static tine_world *world;

static int set_up(void **state) {
    (void)state;
    test_write("data/combat.yaml",
               "elements:\n"
               "  fire: {}\n  water: {}\n  air: {}\n"
               "  wood: {weak_to: fire, armoured_against: water, immune_to: air}\n"
               "statuses:\n"
               "  slow: {duration: 2, speed: 0.5}\n"
               "  burn: {duration: 1, damage_per_second: 0.6}\n"
               "  curse: {duration: 1, exposure: 1.5}\n"
               "shots:\n"
               "  dart: {}\n"
               "  bomb: {flight_ticks: 25, arc: 2, splash_radius: 1.5}\n"
               "paths:\n"
               "  zigzag: {points: [[0, 0, 0], [4, 0, 0], [4, 0, 3], [9, 0, 3], [9, 0, -5]]}\n"
               "prefabs:\n"
               "  dummy: {transform: {}, health: {element: wood, team: 2}, statuses: {}, walker: {}}\n");
    data = tine_import_data(
        &(tine_data_source){.types = rules.types, .folders = (const char *const[]){test_path("data"), NULL}}, NULL);
    world = tine_world_create(&(tine_world_def){.rules = &rules, .data = data});
    return data ? 0 : -1;
}

static int tear_down(void **state) {
    (void)state;
    tine_world_destroy(world);
    tine_data_destroy(data);
    return 0;
}

#define NAMED(T, name) tine_data_find(data, &T##_type, name)

static tine_entity dummy_at(float x) {
    tine_entity entity = tine_spawn_prefab(world, NAMED(tine_prefab, "dummy"));
    TINE_GET(world, entity, tine_transform)->position.x = x;
    return entity;
}

static float lost(tine_entity entity) {
    return TINE_GET(world, entity, tine_health)->lost;
}

TEST(damage_follows_the_element_table_and_kills_once) {
    tine_entity target = dummy_at(0);
    const char *elements[] = {"fire", "water", "air", "wood"};
    const float totals[] = {20, 25, 25, 35};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(tine_hurt(world, target, &(tine_damage){.amount = 10, NAMED(tine_element, elements[i])}),
                         i != 2);
        assert_true(lost(target) == totals[i]);
    }
    assert_false(tine_hurt(world, target, &(tine_damage){.amount = 10, .team = 2}));
    assert_true(tine_heal(world, target, 50) == 35);
    tine_hurt(world, target, &(tine_damage){.amount = 500});
    tine_hurt(world, target, &(tine_damage){.amount = 500});
    assert_true(TINE_COUNT(world, tine_death_event) == 1 && tine_heal(world, target, 50) == 0 && lost(target) == 100);
}

TEST(slow_and_burn_have_their_own_timers_and_refresh_without_stacking) {
    tine_entity target = dummy_at(0);
    tine_walker_place(world, target, NAMED(tine_path, "zigzag"), 0);
    tine_afflict(world, target, NAMED(tine_status, "slow"), 0, (tine_entity){0});
    tine_afflict(world, target, NAMED(tine_status, "slow"), 0, (tine_entity){0});
    tine_afflict(world, target, NAMED(tine_status, "burn"), 10, (tine_entity){0});
    for (int tick = 1; tick <= 180; tick++) {
        tine_world_tick(world, NULL);
        assert_near(lost(target), 0.1 * (tick < 90 ? tick : 90), 1e-4); // 6 a second, for 30 ticks and 60 more
        if (tick == 30)
            tine_afflict(world, target, NAMED(tine_status, "burn"), 10, (tine_entity){0});
    }
    assert_near(TINE_GET(world, target, tine_walker)->distance, 2 * 0.5 + 1, 1e-4);
}

TEST(exposure_lasts_as_long_as_its_status_and_immunity_stops_both) {
    tine_entity target = dummy_at(0);
    tine_hit hit = {{.amount = 10, NAMED(tine_element, "air")}, NAMED(tine_status, "curse")};
    assert_false(tine_strike(world, target, &hit));
    hit.damage.element = (tine_ref){0};
    tine_strike(world, target, &hit);
    tine_strike(world, target, &hit);
    run_ticks(world, 60);
    tine_strike(world, target, &hit);
    assert_true(lost(target) == 10 + 15 + 10);
}

static int ticks_until_impact(void) {
    int64_t launch = tine_now(world);
    do
        tine_world_tick(world, NULL);
    while (TINE_COUNT(world, tine_impact_event) == 0 && tine_now(world) < launch + 1000);
    return (int)(tine_now(world) - 1 - launch);
}

TEST(a_shot_arrives_after_forty_ticks_at_any_distance_and_speed) {
    for (int i = 0; i < 6; i++) {
        tine_entity target = dummy_at(0);
        TINE_GET(world, target, tine_walker)->speed = (float)(i * i);
        tine_walker_place(world, target, NAMED(tine_path, "zigzag"), 0);
        tine_vec3 from = {(float)(i * i * i), 1, 0};
        tine_launch(world,
                    &(tine_homing_shot){
                        .kind = NAMED(tine_homing_shot_kind, "dart"), .target = target, .from = from, .damage = 7});
        assert_int_equal(ticks_until_impact(), 40);
        TINE_EACH_EVENT (world, tine_impact_event, impact)
            assert_near(tine_vec3_distance(impact->position, TINE_GET(world, target, tine_transform)->position), 0,
                        1e-4);
        assert_true(lost(target) == 7 && TINE_COUNT(world, tine_homing_shot) == 0);
    }
}

TEST(splash_hurts_each_once_even_when_the_target_is_gone) {
    tine_entity target = dummy_at(5), near = dummy_at(6.5f), far = dummy_at(6.51f);
    tine_homing_shot bomb = {.kind = NAMED(tine_homing_shot_kind, "bomb"), .target = target, .damage = 7};
    tine_launch(world, &bomb);
    assert_int_equal(ticks_until_impact(), 25);
    assert_true(lost(target) == 7 && lost(near) == 7 && lost(far) == 0);
    tine_launch(world, &bomb);
    tine_destroy(world, target);
    assert_int_equal(ticks_until_impact(), 25);
    assert_true(lost(near) == 14 && lost(far) == 0);
}

// The zigzag, worked out by hand.
static tine_vec3 expected_point(float along) {
    if (along < 7)
        return along < 4 ? (tine_vec3){along, 0, 0} : (tine_vec3){4, 0, along - 4};
    return along < 12 ? (tine_vec3){along - 3, 0, 3} : (tine_vec3){9, 0, 15 - tine_min(along, 20)};
}

TEST(walkers_turn_every_corner_at_any_speed_and_arrive_once) {
    const float speeds[] = {0.7f, 3, 61, 500, 1e5f};
    for (int i = 0; i < 5; i++) {
        tine_entity walker = dummy_at(0);
        TINE_GET(world, walker, tine_walker)->speed = speeds[i];
        tine_walker_place(world, walker, NAMED(tine_path, "zigzag"), 0);
        int arrivals = 0;
        for (int tick = 1; tick < 1800; tick++) {
            tine_world_tick(world, NULL);
            tine_vec3 position = TINE_GET(world, walker, tine_transform)->position;
            assert_near(tine_vec3_distance(position, expected_point(speeds[i] * (float)tick / 60)), 0, 2e-3);
            assert_near(tine_path_gap(TINE_DEF(data, tine_path, NAMED(tine_path, "zigzag")), position), 0, 1e-5);
            arrivals += TINE_COUNT(world, tine_arrival_event);
        }
        assert_int_equal(arrivals, 1);
        assert_near(tine_quat_rotate(TINE_GET(world, walker, tine_transform)->rotation, (tine_vec3){0, 0, 1}).z, -1,
                    1e-6);
    }
}

TEST(a_cadence_holds_its_rate_for_an_hour_and_stores_nothing_up) {
    const float rates[] = {0.35f, 1.3f, 7, 45, 150};
    const int expected[] = {1260, 4680, 25200, 162000, 540000};
    for (int i = 0; i < 5; i++) {
        tine_cadence cadence = {0};
        for (int tick = 0; tick < 1000; tick++)
            tine_cadence_charge(&cadence, rates[i]);
        int shots = 0;
        for (int tick = 0; tick <= 216000; tick++)
            for (tine_cadence_charge(&cadence, rates[i]); tine_cadence_is_ready(&cadence); shots++)
                tine_cadence_spend(world, &cadence);
        assert_int_equal(shots, expected[i] + 1); // one at the start, and one on the hour
    }
}

int main(void) {
#define FRESH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        FRESH(damage_follows_the_element_table_and_kills_once),
        FRESH(slow_and_burn_have_their_own_timers_and_refresh_without_stacking),
        FRESH(exposure_lasts_as_long_as_its_status_and_immunity_stops_both),
        FRESH(a_shot_arrives_after_forty_ticks_at_any_distance_and_speed),
        FRESH(splash_hurts_each_once_even_when_the_target_is_gone),
        FRESH(walkers_turn_every_corner_at_any_speed_and_arrive_once),
        FRESH(a_cadence_holds_its_rate_for_an_hour_and_stores_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
