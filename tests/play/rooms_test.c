#include "support/yard.h"

#include <string.h>

#include "tine/health.h"
#include "tine/import.h"
#include "tine/rooms.h"
#include "tine/save.h"

enum { WIDTH = 20, DEPTH = 12, BOXES = 3 };

typedef struct diary {
    int32_t visits;
} diary;

static const tine_field diary_fields[] = {TINE_FIELD(diary, visits, .help = "Times entered.")};
static const tine_type diary_type = TINE_TYPE(diary, TINE_COMPONENT, "diary", diary_fields);

static tine_ref prefab(const tine_world *world, const char *name) {
    return tine_data_find(tine_world_data(world), &tine_prefab_type, name);
}

static tine_entity spawn_at(tine_world *world, const char *name, tine_vec3 position) {
    tine_entity entity = tine_spawn_prefab(world, prefab(world, name));
    place_of(world, entity)->position = position;
    return entity;
}

static void furnish(tine_world *world, tine_entity room, tine_random *random) {
    tine_vec3 center = place_of(world, room)->position;
    tine_room_fix(world, room, spawn_at(world, "floor", center));
    for (int32_t i = 0; i < BOXES; i++) {
        tine_vec3 spot = V(3 * i - 3, 0.5, tine_random_between(random, -4, 4));
        tine_room_furnish(world, room, spawn_at(world, "box", tine_vec3_add(center, spot)), prefab(world, "box"));
    }
}

static void count_visits(tine_world *world) {
    TINE_EACH_EVENT (world, tine_room_event, event) {
        diary *it = TINE_GET(world, tine_room_at(world, event->cell), diary);
        if (it && event->change == TINE_ROOM_ENTERED)
            it->visits++;
    }
}

static void start(tine_world *world) {
    *TINE_STATE_OF(world, tine_rooms) = (tine_rooms){WIDTH, DEPTH, 1, .focus = spawn_at(world, "walker", V(0, 0, 0))};
}

#define RULES_KEEPING(...)                                                                                             \
    {                                                                                                                  \
        .name = "rooms", .types = TINE_TYPES(TINE_ROOM_TYPES, TINE_HEALTH_TYPES, &diary_type), .start = start,         \
        .systems = TINE_SYSTEMS(tine_run_rooms, count_visits, tine_step_physics),                                      \
        .extensions = {TINE_PHYSICS_EXTENSION,                                                                         \
                       TINE_ROOMS_EXTENSION((&(tine_room_plan){furnish, &diary_type, {__VA_ARGS__}}))},                \
    }
static const tine_rules rules = RULES_KEEPING({&tine_health_type, "lost"}, {&tine_body_type, "asleep"});
static const tine_rules later_rules = RULES_KEEPING({&tine_body_type, "asleep"}, {&tine_health_type, "lost"});

static int set_up(void **state) {
    test_write("data/things.yaml",
               "prefabs:\n"
               "  walker: {transform: {}}\n"
               "  floor: {transform: {}, body: {shape: {size: [20, 1, 12], offset: [0, -0.5, 0]}}}\n"
               "  box: {transform: {}, health: {max: 80}, body: {motion: dynamic, asleep: true}}\n"
               "  rat: {transform: {}, health: {max: 5}}\n");
    tine_error error = {0};
    *state =
        tine_import_data(&(tine_data_source){.types = rules.types, .folders = TINE_CHOICES(test_path("data"))}, &error);
    assert_string_equal(error.message, "");
    return 0;
}

static int tear_down(void **state) {
    tine_data_destroy(*state);
    return 0;
}

static tine_world *new_world(void **state, uint64_t seed) {
    tine_world *world = tine_world_create(&(tine_world_def){&rules, *state, .seed = seed});
    yard_run(world, 1);
    return world;
}

static tine_transform *walker_of(tine_world *world) {
    return place_of(world, TINE_STATE_OF(world, tine_rooms)->focus);
}

static void go(tine_world *world, int32_t x, int32_t z) {
    walker_of(world)->position = tine_vec3_add(walker_of(world)->position, V(x * WIDTH, 0, z * DEPTH));
    yard_run(world, 1);
}

// Of the middle room, from left to right.
typedef struct contents {
    int32_t count;
    tine_entity entities[8];
    tine_vec3 positions[8];
    float lost[8];
} contents;

static contents contents_of(tine_world *world) {
    contents it = {0};
    TINE_EACH (world, tine_health, health, entity) {
        tine_vec3 position = place_of(world, entity)->position;
        if (fabsf(position.x) > WIDTH / 2.0f || fabsf(position.z) > DEPTH / 2.0f)
            continue;
        require(it.count < 8);
        int32_t at = it.count++;
        for (; at > 0 && it.positions[at - 1].x > position.x; at--) {
            it.entities[at] = it.entities[at - 1];
            it.positions[at] = it.positions[at - 1];
            it.lost[at] = it.lost[at - 1];
        }
        it.entities[at] = entity;
        it.positions[at] = position;
        it.lost[at] = health->lost;
    }
    return it;
}

static void assert_same_contents(const contents *a, const contents *b) {
    assert_int_equal(a->count, b->count);
    for (int32_t i = 0; i < a->count; i++) {
        assert_vec3_near(a->positions[i], b->positions[i], 1e-4);
        assert_near(a->lost[i], b->lost[i], 0);
    }
}

static tine_world *reloaded(const tine_world *world, const tine_rules *under) {
    tine_buffer bytes = {0};
    tine_world_write(world, &bytes);
    tine_error error = {0};
    tine_world *copy =
        tine_world_read(&(tine_world_def){under, .data = tine_world_data(world)}, bytes.bytes, bytes.size, &error);
    assert_string_equal(error.message, "");
    tine_buffer_free(&bytes);
    return copy;
}

// One box is broken, one damaged and one left alone, and a hurt rat moves in.
static contents mess_up(tine_world *world) {
    contents before = contents_of(world);
    tine_destroy(world, before.entities[0]);
    tine_hurt(world, before.entities[1], &(tine_damage){.amount = 30});
    tine_entity rat = spawn_at(world, "rat", V(7.25, 0, -2));
    tine_room_lodge(world, rat, prefab(world, "rat"));
    tine_hurt(world, rat, &(tine_damage){.amount = 2});
    return contents_of(world);
}

TEST(exactly_nine_rooms_are_live_wherever_the_walker_goes) {
    tine_world *world = new_world(state, 1);
    tine_random random = tine_random_stream(5, 0);
    double x = 0, z = 0;
    for (int32_t step = 0; step < 300; step++) {
        tine_vec3 stride = V(tine_random_below(&random, 61) - 30, 0, tine_random_below(&random, 41) - 20);
        walker_of(world)->position = tine_vec3_add(walker_of(world)->position, stride);
        x += stride.x;
        z += stride.z;
        yard_run(world, 1);
        tine_cell expected = {(int32_t)floor(x / WIDTH + 0.5), (int32_t)floor(z / DEPTH + 0.5)};
        assert_int_equal(TINE_COUNT(world, tine_room), 9);
        assert_int_equal(TINE_COUNT(world, tine_body), 9 * (BOXES + 1));
        for (int32_t i = 0; i < 9; i++) {
            tine_entity room = tine_room_at(world, (tine_cell){expected.x + i % 3 - 1, expected.z + i / 3 - 1});
            assert_vec3_near(place_of(world, room)->position, V((i % 3 - 1) * WIDTH, 0, (floor(i / 3.0) - 1) * DEPTH),
                             0);
        }
        assert_vec3_near(walker_of(world)->position, V(x - expected.x * WIDTH, 0, z - expected.z * DEPTH), 0);
    }
    tine_world_destroy(world);
}

TEST(a_room_depends_on_the_seed_and_its_cell_and_not_on_the_route) {
    tine_world *direct = new_world(state, 7), *roundabout = new_world(state, 7), *other = new_world(state, 8);
    go(direct, 5, -3);
    go(other, 5, -3);
    for (int32_t i = 0; i < 9; i++)
        go(roundabout, i < 7, -(i < 3));
    go(roundabout, -2, 0);
    contents a = contents_of(direct), b = contents_of(roundabout), c = contents_of(other);
    assert_int_equal(a.count, BOXES);
    assert_same_contents(&a, &b);
    assert_true(a.positions[0].z != c.positions[0].z);
    tine_world_destroy(direct);
    tine_world_destroy(roundabout);
    tine_world_destroy(other);
}

TEST(a_room_comes_back_as_it_was_left_also_from_a_save_and_a_fork) {
    tine_world *world = new_world(state, 1);
    contents left = mess_up(world);
    assert_int_equal(left.count, 3);
    go(world, 1, 0);
    go(world, 1, 0);
    assert_int_equal(tine_rooms_kept(world).things, 2);
    assert_int_equal(((const diary *)tine_room_note(world, (tine_cell){0, 0}))->visits, 1);
    assert_null(tine_room_note(world, (tine_cell){-1, 0}));
    tine_world *worlds[] = {world, tine_world_fork(world), reloaded(world, &rules), reloaded(world, &later_rules)};
    for (int32_t i = 0; i < TINE_LENGTH(worlds); i++) {
        for (int32_t trip = 0; trip < 3; trip++) {
            go(worlds[i], trip % 2 ? 2 : -2, 0);
        }
        contents found = contents_of(worlds[i]);
        assert_same_contents(&found, &left);
        assert_int_equal(((const diary *)tine_room_note(worlds[i], (tine_cell){0, 0}))->visits, 3);
    }
    assert_int_equal(tine_world_hash(worlds[1]), tine_world_hash(world));
    assert_int_equal(tine_world_hash(worlds[2]), tine_world_hash(world));
    for (int32_t i = 0; i < TINE_LENGTH(worlds); i++)
        tine_world_destroy(worlds[i]);
}

TEST(a_thing_stays_in_the_room_that_it_was_moved_to) {
    tine_world *world = new_world(state, 1);
    tine_entity near = contents_of(world).entities[0], far = contents_of(world).entities[1];
    tine_body_teleport(world, near, V(WIDTH + 8, 0.5, 0), TINE_NO_ROTATION);
    tine_body_teleport(world, far, V(5 * WIDTH + 8, 0.5, 0), TINE_NO_ROTATION);
    yard_run(world, 1);
    assert_false(tine_alive(world, far));
    const int32_t strides[] = {5, -4, -1, 5, -5, 1}, counts[] = {4, 4, 1, 4, 1, 4};
    for (int32_t i = 0; i < TINE_LENGTH(strides); i++) {
        go(world, strides[i], 0);
        assert_int_equal(contents_of(world).count, counts[i]);
    }
    tine_world_destroy(world);
}

TEST(kept_rooms_stay_within_their_bytes_and_untouched_ones_cost_nothing) {
    tine_world *world = new_world(state, 1);
    for (int32_t room = 1; room <= 400; room++) {
        if (room % 2)
            mess_up(world);
        go(world, 1, 0);
        tine_kept_counts kept = tine_rooms_kept(world);
        assert_int_equal(kept.rooms, room - 1);
        assert_int_equal(kept.things, room / 2 * 2);
        assert_true(kept.bytes <= 256 * (size_t)kept.rooms + 64 * (size_t)kept.things);
    }
    tine_world_destroy(world);
}

TEST(what_is_kept_counts_in_the_hash) {
    tine_world *a = new_world(state, 1), *b = new_world(state, 1);
    tine_hurt(a, contents_of(a).entities[0], &(tine_damage){.amount = 10});
    tine_hurt(b, contents_of(b).entities[0], &(tine_damage){.amount = 20});
    go(a, 3, 0);
    go(b, 3, 0);
    assert_true(tine_world_hash(a) != tine_world_hash(b));
    tine_world_destroy(a);
    tine_world_destroy(b);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exactly_nine_rooms_are_live_wherever_the_walker_goes),
        cmocka_unit_test(a_room_depends_on_the_seed_and_its_cell_and_not_on_the_route),
        cmocka_unit_test(a_room_comes_back_as_it_was_left_also_from_a_save_and_a_fork),
        cmocka_unit_test(a_thing_stays_in_the_room_that_it_was_moved_to),
        cmocka_unit_test(kept_rooms_stay_within_their_bytes_and_untouched_ones_cost_nothing),
        cmocka_unit_test(what_is_kept_counts_in_the_hash),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
