#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "support/garden.h"
#include "tine/file.h"
#include "tine/path.h"
#include "tine/save.h"

typedef struct old_ship {
    int32_t fuel, state;
    float dropped;
    tine_ref route;
    char pilot[8];
} old_ship;

typedef struct new_ship {
    char captain[32];
    tine_ref route;
    int32_t added, state;
    float fuel;
} new_ship;

static const tine_field old_fields[] = {
    TINE_FIELD(old_ship, fuel, .help = ""),    TINE_FIELD(old_ship, state, .choices = TINE_CHOICES("docked", "flying")),
    TINE_FIELD(old_ship, dropped, .help = ""), TINE_FIELD(old_ship, route, .type = &tine_path_type),
    TINE_FIELD(old_ship, pilot, .help = ""),
};
static const tine_type old_ship_type = TINE_TYPE(old_ship, TINE_COMPONENT, "ship", old_fields);

static const tine_field new_fields[] = {
    TINE_FIELD(new_ship, captain, .was = "pilot"),
    TINE_FIELD(new_ship, route, .type = &tine_path_type),
    TINE_FIELD(new_ship, added, .initial = "42"),
    TINE_FIELD(new_ship, state, .choices = TINE_CHOICES("lost", "docked", "landing", "flying")),
    TINE_FIELD(new_ship, fuel, .help = ""),
};
static const tine_type new_ship_type = TINE_TYPE(new_ship, TINE_COMPONENT, "vessel", new_fields, .was = "ship");

static tine_error error;
static const tine_world_def garden_def = {.rules = &garden_rules};

TEST(a_save_opens_after_fields_types_and_data_change) {
    const tine_rules before = {.name = "ships", .types = TINE_TYPES(&bug_type, &old_ship_type)};
    const tine_rules after = {.name = "ships", .setup = &garden_type, .types = TINE_TYPES(&new_ship_type)};
    tine_data *old_data = tine_data_create(NULL), *new_data = tine_data_create(&garden_type);
    tine_ref old_route = tine_data_add(old_data, &tine_path_type, "north", NULL);
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &before, .data = old_data});
    tine_entity ship = tine_spawn(world);
    TINE_ADD(world, ship, bug);
    *TINE_ADD(world, ship, old_ship) = (old_ship){70, 1, 3, old_route, "Ada"};
    assert_true(tine_save_write(world, test_path("ships.save"), NULL));
    tine_world_destroy(world);

    tine_world_def def = {.rules = &after, .data = new_data};
    tine_data_add(new_data, &tine_path_type, "south", NULL);
    assert_null(tine_save_read(&def, test_path("ships.save"), &error));
    assert_contains(error.message, "ships.save: it needs 'north' among the paths");
    tine_ref new_route = tine_data_add(new_data, &tine_path_type, "north", NULL);
    world = tine_save_read(&def, test_path("ships.save"), NULL);
    require(world);
    const new_ship *it = TINE_GET(world, ship, new_ship);
    assert_true(it->fuel == 70 && it->state == 3 && it->added == 42 && it->route.id == new_route.id);
    assert_string_equal(it->captain, "Ada");
    assert_int_equal(TINE_SETUP(world, garden)->size, 20);
    tine_world_destroy(world);
    tine_data_destroy(old_data);
    tine_data_destroy(new_data);
}

static void record_garden(uint64_t seed, int64_t from, int64_t until, uint64_t *final_hash) {
    tine_world *world =
        tine_world_create(&(tine_world_def){.rules = &garden_rules, .seed = seed, .setup = &(garden){3}});
    tine_bot_play(&garden_bot, world, from, NULL);
    tine_replay *replay = tine_replay_create(world);
    tine_bot_play(&garden_bot, world, until, replay);
    assert_true(tine_replay_write(replay, world, test_path("garden.replay"), NULL));
    assert_true(tine_save_write(world, test_path("garden.save"), NULL));
    *final_hash = tine_world_hash(world);
    tine_replay_destroy(replay);
    tine_world_destroy(world);
}

static uint64_t play_back(const tine_world_def *def) {
    tine_replay *replay = tine_replay_read(def, test_path("garden.replay"), NULL);
    require(replay);
    tine_world *world = tine_world_fork(tine_replay_start(replay));
    error = (tine_error){0};
    while (tine_now(world) < tine_replay_end(replay) && tine_replay_play(replay, world, NULL, &error))
        continue;
    uint64_t hash = tine_world_hash(world);
    tine_world_destroy(world);
    tine_replay_destroy(replay);
    return hash;
}

TEST(a_replay_ends_on_the_recorded_hash_from_any_start) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        uint64_t hash = 0;
        record_garden(seed, (int64_t)seed % 2 * 333, 1500, &hash);
        assert_true(play_back(&garden_def) == hash && error.count == 0);
    }
}

static int64_t tick_of_change;

static void age_once_more(tine_world *world) {
    TINE_EACH (world, bug, it, entity)
        it->age += tine_now(world) == tick_of_change - 1;
}

TEST(a_replay_under_changed_rules_names_the_first_tick_that_differs) {
    tine_rules changed = garden_rules;
    changed.systems = TINE_SYSTEMS(garden_rules.systems[0], garden_rules.systems[1], age_once_more);
    const int64_t starts[] = {0, 0, 333}, ticks[] = {1, 777, 601};
    for (int32_t i = 0; i < TINE_LENGTH(ticks); i++) {
        record_garden(1, starts[i], 1500, &(uint64_t){0});
        tick_of_change = ticks[i];
        play_back(&(tine_world_def){.rules = &changed});
        char wanted[128];
        snprintf(wanted, sizeof wanted, "garden.replay: at tick %lld the game first differs", (long long)ticks[i]);
        assert_contains(error.message, wanted);
        assert_contains(error.message, "the rules or assets have changed");
    }
}

// Never write these again: a change of format adds files beside them.
TEST(a_stored_save_and_replay_go_on_to_the_hashes_that_they_had) {
    tine_world *world = tine_save_read(&garden_def, TEST_SOURCE_FOLDER "/tests/world/stored/version-1.save", NULL);
    tine_replay *replay =
        tine_replay_read(&garden_def, TEST_SOURCE_FOLDER "/tests/world/stored/version-2.replay", NULL);
    require(world && replay);
    tine_world *played = tine_world_fork(tine_replay_start(replay));
    assert_true(tine_now(world) == 300 && tine_replay_end(replay) == 700);
    while (tine_now(world) < 700)
        assert_true(tine_replay_play(replay, world, NULL, NULL));
    while (tine_now(played) < 700)
        assert_true(tine_replay_play(replay, played, NULL, NULL));
    tine_world_destroy(world);
    tine_world_destroy(played);
    tine_replay_destroy(replay);
}

TEST(a_file_from_a_newer_release_is_refused_with_its_version) {
    record_garden(1, 0, 20, &(uint64_t){0});
    assert_true(tine_record_write(&garden_type, &(garden){9}, NULL, test_path("garden.record"), NULL));
    const char *names[] = {"garden.save", "garden.replay", "garden.record"};
    for (int32_t i = 0; i < TINE_LENGTH(names); i++) {
        tine_buffer file = {0};
        require(tine_file_read(test_path(names[i]), 1 << 20, &file, NULL));
        file.bytes[8] = 9;
        memcpy(file.bytes + 16, &(uint64_t){tine_hash(file.bytes + 24, file.size - 24, 9)}, 8);
        const char *path = test_write_bytes("newer", file.bytes, file.size);
        error = (tine_error){0};
        assert_false(i == 0   ? tine_save_read(&garden_def, path, &error) != NULL
                     : i == 1 ? tine_replay_read(&garden_def, path, &error) != NULL
                              : tine_record_read(&garden_type, &(garden){0}, NULL, path, &error));
        assert_contains(error.message, "newer: the file has format version 9, from a newer release");
        tine_buffer_free(&file);
    }
}

static bool opens(const char *name, const tine_buffer *bytes, size_t size) {
    const char *path = test_write_bytes("damaged", bytes->bytes, size);
    error = (tine_error){0};
    tine_world *world = strstr(name, "save") ? tine_save_read(&garden_def, path, &error) : NULL;
    tine_replay *replay = strstr(name, "save") ? NULL : tine_replay_read(&garden_def, path, &error);
    tine_world_destroy(world);
    tine_replay_destroy(replay);
    assert_true(world || replay || strncmp(error.message, path, strlen(path)) == 0);
    return world || replay;
}

TEST(every_cut_and_every_changed_byte_is_refused) {
    uint64_t hash = 0;
    record_garden(1, 0, 20, &hash);
    const char *names[] = {"garden.save", "garden.replay"};
    for (int i = 0; i < 2; i++) {
        tine_buffer bytes = {0};
        require(tine_file_read(test_path(names[i]), 1 << 20, &bytes, NULL));
        for (size_t at = 0; at < bytes.size; at++) {
            assert_false(opens(names[i], &bytes, at));
            bytes.bytes[at] ^= (uint8_t)(1 << at % 8);
            assert_false(opens(names[i], &bytes, bytes.size));
            bytes.bytes[at] ^= (uint8_t)(1 << at % 8);
        }
        assert_contains(error.message, "the file is damaged");
        assert_true(opens(names[i], &bytes, bytes.size));
        assert_false(opens(names[1 - i], &bytes, bytes.size));
        assert_contains(error.message, i ? "is a replay, not a save" : "is a save, not a replay");
        tine_buffer_free(&bytes);
    }
    assert_null(
        tine_save_read(&(tine_world_def){.rules = &(tine_rules){.name = "other"}}, test_path(names[0]), &error));
    assert_contains(error.message, "belongs to 'garden', not to 'other'");
}

TEST(altered_worlds_past_the_checksum_never_crash_the_reader) {
    tine_world *world = garden_create(1);
    run_ticks(world, 100);
    tine_random random = tine_random_stream(1, 0);
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
        tine_buffer bytes = {0};
        tine_world_write(world, &bytes);
        bytes.bytes[tine_random_below(&random, (int32_t)bytes.size)] = (uint8_t)tine_random_bits(&random);
        tine_world *loaded = tine_world_read(&garden_def, bytes.bytes, bytes.size, NULL);
        refused += !loaded;
        if (loaded)
            assert_int_equal(tine_world_diff(world, loaded, NULL), tine_world_hash(world) != tine_world_hash(loaded));
        tine_world_destroy(loaded);
        tine_buffer_free(&bytes);
    }
    assert_true(refused > 100);
    tine_world_destroy(world);
}

TEST(a_save_carries_the_changes_made_to_its_data) {
    tine_data *changed = tine_data_create(&garden_type), *fresh = tine_data_create(&garden_type);
    assert_true(tine_data_set(changed, "size=7", NULL));
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &garden_rules, .data = changed});
    assert_true(tine_save_write(world, test_path("set.save"), NULL));
    assert_true(tine_data_set_as_stored(fresh, &garden_rules, test_path("set.save"), NULL));
    assert_int_equal(((const garden *)tine_data_setup(fresh))->size, 7);
    tine_world_destroy(world);
    tine_data_destroy(changed);
    tine_data_destroy(fresh);
}

TEST(a_record_keeps_good_values_and_defaults_the_rest) {
    garden value = {5};
    assert_false(tine_record_read(&garden_type, &value, NULL, test_path("none"), NULL));
    assert_int_equal(value.size, 5);
    assert_true(tine_record_write(&garden_type, &(garden){9}, NULL, test_path("record"), NULL));
    assert_true(tine_record_read(&garden_type, &value, NULL, test_path("record"), NULL) && value.size == 9);
    assert_true(tine_record_write(&garden_type, &(garden){-1}, NULL, test_path("record"), NULL));
    assert_true(tine_record_read(&garden_type, &value, NULL, test_path("record"), NULL) && value.size == 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_opens_after_fields_types_and_data_change),
        cmocka_unit_test(a_replay_ends_on_the_recorded_hash_from_any_start),
        cmocka_unit_test(a_replay_under_changed_rules_names_the_first_tick_that_differs),
        cmocka_unit_test(a_stored_save_and_replay_go_on_to_the_hashes_that_they_had),
        cmocka_unit_test(a_file_from_a_newer_release_is_refused_with_its_version),
        cmocka_unit_test(every_cut_and_every_changed_byte_is_refused),
        cmocka_unit_test(altered_worlds_past_the_checksum_never_crash_the_reader),
        cmocka_unit_test(a_save_carries_the_changes_made_to_its_data),
        cmocka_unit_test(a_record_keeps_good_values_and_defaults_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
