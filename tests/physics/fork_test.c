#include "support/yard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tine/bot.h"
#include "tine/model.h"
#include "tine/save.h"

enum { PROPS = 90, LINKS = 6, CHARACTERS = 5, MIDWAY = 70, END = 130 };

static tine_data *brawl_data(float room_height) {
    tine_data *data = tine_data_create(NULL);
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, (tine_bounds){{-5, -1, -5}, {5, 0, 5}}, TINE_WHITE);
    for (int32_t side = -1; side < 2; side += 2) {
        tine_mesh_box(&builder, (tine_bounds){V(5 * side - 1, 0, -5), V(5 * side + 1, room_height, 5)}, TINE_WHITE);
        tine_mesh_box(&builder, (tine_bounds){V(-5, 0, 5 * side - 1), V(5, room_height, 5 * side + 1)}, TINE_WHITE);
    }
    tine_data_add_asset(data, TINE_KIND_MODEL, "room", tine_mesh_finish(&builder));
    tine_mesh_box(&builder, (tine_bounds){{0, 0, 0}, {0.4f, 0.3f, 0.5f}}, TINE_WHITE);
    tine_data_add_asset(data, TINE_KIND_MODEL, "brick", tine_mesh_finish(&builder));
    return data;
}

static const tine_model_ref room = {1}, brick = {2};

static tine_vec3 any_vector(tine_world *world, float most) {
    float x = tine_random_between(tine_world_random(world), -most, most);
    float y = tine_random_between(tine_world_random(world), 0, most);
    return V(x, y, tine_random_between(tine_world_random(world), -most, most));
}

static void throw_in_prop(tine_world *world) {
    const tine_shape shapes[] = {tine_box_shape(V(0.5, 0.5, 0.5)), tine_sphere_shape(0.25f),
                                 tine_capsule_shape(0.15f, 0.7f), tine_hull_shape(brick)};
    tine_shape shape = shapes[tine_random_below(tine_world_random(world), TINE_LENGTH(shapes))];
    tine_entity prop = yard_body(world, TINE_DYNAMIC, shape, tine_vec3_add(any_vector(world, 3), V(0, 1, 0)));
    body_of(world, prop)->velocity = any_vector(world, 6);
}

static void start_brawl(tine_world *world) {
    yard_body(world, TINE_STATIC, tine_mesh_shape(room), V(0, 0, 0));
    tine_entity paddle = yard_body(world, TINE_KINEMATIC, tine_box_shape(V(3, 0.2, 0.6)), V(0, 0.1, 0)), link = {0};
    TINE_ADD(world, paddle, tine_trigger)->shape = tine_sphere_shape(1.5f);
    for (int32_t i = 0; i < LINKS; i++) {
        tine_entity next = yard_body(world, TINE_DYNAMIC, tine_box_shape(V(0.4, 0.2, 0.2)), V(0.5 * i, 3, 0));
        tine_joint *joint = TINE_ADD(world, next, tine_joint);
        joint->kind = i % 3 == 2 ? TINE_JOINT_FIXED : TINE_JOINT_HINGE;
        joint->other = link;
        joint->anchor.x = -0.25f;
        joint->axis = V(0, 0, 1);
        joint->min_angle = -2;
        link = next;
    }
    for (int32_t i = 0; i < CHARACTERS; i++)
        yard_character(world, V(i - 2, 0, 2));
    for (int32_t i = 0; i < PROPS; i++)
        throw_in_prop(world);
}

// Comes after the step, so that each fork and save holds changes that Jolt has not heard of yet.
static void meddle(tine_world *world) {
    tine_random *random = tine_world_random(world);
    TINE_EACH (world, tine_trigger, trigger, paddle)
        place_of(world, paddle)->rotation = tine_quat_about(V(0, 1, 0), (float)tine_now(world) / 30);
    TINE_EACH (world, tine_mover, mover, entity) {
        mover->wish = tine_now(world) % 15 ? mover->wish : any_vector(world, 1);
        mover->jump = tine_random_below(random, 30) == 0;
        mover->crouch ^= tine_random_below(random, 30) == 0;
    }
    TINE_EACH (world, tine_joint, joint, entity) {
        joint->motor_torque = tine_now(world) % 40 < 20 ? 0 : 5;
        joint->attached &= tine_random_below(random, 200) != 0;
    }
    TINE_EACH_EVENT (world, tine_collision_event, collision) {
        tine_standing *standing = TINE_STATE_OF(world, tine_standing);
        standing->score = (standing->score * 31 + collision->a.index + (int64_t)(collision->point.x * 1e4f)) % 1000003;
    }
    tine_contact hit;
    tine_vec3 from = tine_vec3_add(any_vector(world, 3), V(0, 5, 0));
    for (int32_t shot = 0; shot < 8; shot++) {
        if (!tine_cast_ray(world, from, V(any_vector(world, 4).x, -1, from.z), (tine_filter){0}, &hit))
            continue;
        tine_body_impulse(world, hit.entity, any_vector(world, shot ? 30 : 250), hit.point);
        tine_body *body = TINE_GET(world, hit.entity, tine_body);
        if (body && body->motion == TINE_DYNAMIC && shot == 1)
            body->bounce = tine_random_between(random, 0, 0.8f);
        if (body && body->motion == TINE_DYNAMIC && shot == 2)
            tine_destroy(world, hit.entity);
    }
    if (tine_now(world) % 5 == 0)
        throw_in_prop(world);
    if (tine_now(world) % 50 == 41)
        tine_shift_origin(world, tine_now(world) % 100 < 50 ? 1 : -1, 0, 0);
}

static const tine_rules brawl_rules = {"brawl", .types = TINE_TYPES(TINE_MOVER_TYPES), .start = start_brawl,
                                       .systems = TINE_SYSTEMS(tine_step_physics, tine_run_movers, meddle),
                                       .extensions = {TINE_PHYSICS_EXTENSION}};

static tine_world *brawl(const tine_data *data, uint64_t seed, tine_jobs *jobs, int32_t ticks) {
    tine_world *world = tine_world_create(&(tine_world_def){&brawl_rules, data, seed, .jobs = jobs});
    yard_run(world, ticks);
    return world;
}

static void assert_same_world(const tine_world *a, const tine_world *b) {
    tine_buffer where = {0};
    if (tine_world_diff(a, b, &where))
        fail_msg("%s", (const char *)where.bytes);
    assert_int_equal(tine_world_hash(a), tine_world_hash(b));
}

static void assert_verifies(tine_world *world, int64_t until, int32_t interval) {
    tine_error error = {0};
    tine_bot_verify(&(tine_bot){"idle", NULL}, world, until, interval, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(tine_now(world), until);
}

TEST(forks_and_saves_of_a_brawl_go_on_alike_on_one_thread_and_two) {
    tine_data *data = brawl_data(6);
    tine_jobs *jobs = tine_jobs_create(2);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        tine_world *alone = brawl(data, seed, NULL, 0), *helped = brawl(data, seed, jobs, 0);
        assert_verifies(alone, END, 7);
        assert_verifies(helped, END, 43);
        assert_same_world(alone, helped);
        assert_int_not_equal(TINE_STATE_OF(alone, tine_standing)->score, 0);
        tine_world_destroy(alone);
        tine_world_destroy(helped);
    }
    tine_jobs_destroy(jobs);
    tine_data_destroy(data);
}

TEST(a_copy_in_place_is_exact_whatever_it_replaces) {
    tine_data *data = brawl_data(6);
    tine_world *world = brawl(data, 1, NULL, 20), *copy = brawl(data, 2, NULL, 50);
    for (int32_t round = 0; round < 8; round++) {
        tine_world_copy(copy, world);
        yard_run(world, 12);
        yard_run(copy, 12);
        assert_same_world(world, copy);
        yard_run(round % 2 ? world : copy, 9);
    }
    tine_world *other = brawl(data, 3, NULL, 5);
    for (int32_t round = 0; round < 100; round++) // with no step between, which would tidy Jolt's trees
        tine_world_copy(copy, round % 2 ? world : other);
    assert_same_world(world, copy);
    tine_world_destroy(other);
    tine_world_destroy(copy);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

typedef struct futures {
    const tine_world *present;
    uint64_t hashes[4];
} futures;

static bool foresee(void *context, int32_t index) {
    futures *all = context;
    tine_world *fork = tine_world_fork(all->present);
    yard_run(fork, 20);
    all->hashes[index] = tine_world_hash(fork);
    tine_world_destroy(fork);
    return true;
}

TEST(forks_are_taken_and_run_on_several_threads_at_once) {
    tine_data *data = brawl_data(6);
    tine_jobs *jobs = tine_jobs_create(3);
    tine_world *world = brawl(data, 5, jobs, 30);
    futures all = {world, {0}};
    tine_jobs_run(jobs, TINE_LENGTH(all.hashes), foresee, &all);
    yard_run(world, 20);
    for (int32_t i = 0; i < TINE_LENGTH(all.hashes); i++)
        assert_int_equal(all.hashes[i], tine_world_hash(world));
    tine_world_destroy(world);
    tine_jobs_destroy(jobs);
    tine_data_destroy(data);
}

static int go_on_from_save(const char *path) {
    tine_data *data = brawl_data(6);
    tine_jobs *jobs = tine_jobs_create(2);
    tine_world *world = tine_save_read(&(tine_world_def){&brawl_rules, data, .jobs = jobs}, path, NULL);
    yard_run(world, END - MIDWAY);
    bool saved = tine_save_write(world, path, NULL);
    tine_world_destroy(world);
    tine_jobs_destroy(jobs);
    tine_data_destroy(data);
    return !saved;
}

TEST(a_save_goes_on_alike_in_another_process) {
    tine_data *data = brawl_data(6);
    tine_world *world = brawl(data, 4, NULL, MIDWAY);
    const char *path = test_path("brawl.save");
    assert_true(tine_save_write(world, path, NULL));
    char command[256]; // parity.sh names a twin: this program, on the other binding to Jolt
    snprintf(command, sizeof command,
             "${TEST_TWIN_RUNNER:+\"$TEST_TWIN_RUNNER\"} \"${TEST_TWIN:-/proc/$PPID/exe}\" %s >/dev/null", path);
    assert_int_equal(system(command), 0);
    yard_run(world, END - MIDWAY);
    tine_world *returned = tine_save_read(&(tine_world_def){&brawl_rules, data, .seed = 0}, path, NULL);
    require(returned);
    assert_same_world(world, returned);
    tine_world_destroy(returned);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

TEST(a_block_that_does_not_fit_is_dropped_and_the_bodies_are_made_from_their_components) {
    tine_data *data = brawl_data(6), *changed = brawl_data(7), *empty = tine_data_create(NULL);
    tine_world *world = brawl(data, 1, NULL, 30);
    tine_buffer save = {0};
    tine_world_write(world, &save);
    tine_error error = {0};
    assert_null(tine_world_read(&(tine_world_def){&brawl_rules, empty, .seed = 0}, save.bytes, save.size, &error));
    assert_contains(error.message, "body: a hull or mesh needs a 'model'");
    for (int32_t damaged = 0; damaged < 2; damaged++) {
        save.bytes[save.size - 100] ^= (uint8_t)damaged;
        tine_world_def def = {&brawl_rules, damaged ? data : changed, .seed = 0};
        tine_world *loaded = tine_world_read(&def, save.bytes, save.size, NULL);
        require(loaded);
        assert_int_not_equal(tine_world_hash(loaded), tine_world_hash(world));
        TINE_EACH (world, tine_transform, place, entity)
            assert_vec3_near(place_of(loaded, entity)->position, place->position, 0);
        tine_contact top;
        assert_true(tine_cast_ray(loaded, V(5, 20, 0), V(5, 0, 0), (tine_filter){0}, &top));
        assert_near(top.point.y, damaged ? 6 : 7, 0.001);
        assert_verifies(loaded, 40, 5);
        tine_world_destroy(loaded);
    }
    tine_buffer_free(&save);
    tine_world_destroy(world);
    tine_data_destroy(data);
    tine_data_destroy(changed);
    tine_data_destroy(empty);
}

TEST(outgrowing_the_room_for_bodies_or_contacts_changes_nothing_between_threads) {
    tine_jobs *jobs = tine_jobs_create(2);
    tine_world *worlds[2];
    for (int32_t i = 0; i < 2; i++) {
        tine_world *world = worlds[i] = tine_world_create(&(tine_world_def){&yard_rules, .jobs = i ? jobs : NULL});
        for (int32_t ball = 0; ball < 80; ball++) // 3160 contacts, where there is room for 1536
            yard_body(world, TINE_DYNAMIC, tine_sphere_shape(1), any_vector(world, 0.2f));
        assert_verifies(world, 3, 1);
        assert_int_equal(TINE_STATE_OF(world, tine_physics)->retaken_steps, 1);
        for (int32_t crate = 0; crate < 300; crate++)
            yard_crate(world, V(10 + 2 * crate, 0, 0));
        assert_verifies(world, 6, 3);
    }
    assert_same_world(worlds[0], worlds[1]);
    tine_world_destroy(worlds[0]);
    tine_world_destroy(worlds[1]);
    tine_jobs_destroy(jobs);
}

TEST(a_shift_of_the_origin_loses_no_bit_wakes_nothing_and_keeps_joints_and_footing) {
    tine_world *world = yard_create(&yard_rules, NULL);
    yard_block(world, V(500, -1, -10), V(530, 0, 10));
    tine_entity crate = yard_crate(world, V(512.3, 0.5, 0.7)), hung = yard_crate(world, V(515, 3, 0));
    tine_entity hero = yard_character(world, V(510.1, 0, 3));
    TINE_ADD(world, hung, tine_joint);
    yard_run(world, 60);
    tine_vec3 before = place_of(world, crate)->position;
    tine_shift_origin(world, 512, 0, 0);
    assert_int_equal(TINE_COUNT(world, tine_shift_event), 1);
    tine_contact hit;
    assert_true(tine_cast_ray(world, V(0.3, 5, 0.7), V(0.3, 0, 0.7), (tine_filter){0}, &hit));
    assert_true(tine_same(hit.entity, crate));
    body_of(world, hung)->asleep = false;
    yard_run(world, 1);
    assert_true(body_of(world, crate)->asleep && mover_of(world, hero)->grounded);
    assert_true((double)place_of(world, crate)->position.x == (double)before.x - 512);
    yard_run(world, 30);
    assert_vec3_near(place_of(world, hung)->position, V(3, 3, 0), 0.001);
    assert_int_equal(TINE_STATE_OF(world, tine_physics)->origin_x, 512);
    tine_world_destroy(world);
}

TEST(steady_ticks_take_no_more_memory) {
    tine_world *world = yard_with_floor();
    for (int32_t i = 0; i < 20; i++)
        body_of(world, yard_crate(world, V(i / 4.0 * 8, 0.5, 0)))->sleepless = true;
    mover_of(world, yard_character(world, V(0, 0, 5)))->wish.x = 1;
    yard_run(world, 10);
    size_t before = test_memory_in_use();
    yard_run(world, 200);
    assert_int_equal(test_memory_in_use(), before);
    tine_world_destroy(world);
}

#ifdef __EMSCRIPTEN__ // where Jolt has a small heap of its own, and no sanitizer watches it
static void play_fork_and_load(void) {
    tine_data *data = brawl_data(6);
    tine_world *world = tine_world_create(&(tine_world_def){&brawl_rules, data, .seed = 1});
    assert_verifies(world, 45, 9);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

TEST(forks_loads_and_restarts_give_their_memory_back) {
    play_fork_and_load();
    size_t before = test_memory_in_use();
    for (int32_t round = 0; round < 2; round++)
        play_fork_and_load();
    assert_near((double)test_memory_in_use(), (double)before, 2000); // malloc rounds by what lies free
}

static void fork_without_end(void) {
    tine_world *world = yard_with_floor();
    tine_sync_physics(world);
    for (int32_t i = 0; i < 1000; i++)
        tine_world_fork(world);
}

TEST(running_out_of_jolts_memory_is_explained) {
    assert_panics(fork_without_end, "Error: Physics has used up the 128 MB");
}
#endif

int main(int argc, char **argv) {
    if (argc == 2)
        return go_on_from_save(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forks_and_saves_of_a_brawl_go_on_alike_on_one_thread_and_two),
        cmocka_unit_test(a_copy_in_place_is_exact_whatever_it_replaces),
        cmocka_unit_test(forks_are_taken_and_run_on_several_threads_at_once),
        cmocka_unit_test(a_save_goes_on_alike_in_another_process),
        cmocka_unit_test(a_block_that_does_not_fit_is_dropped_and_the_bodies_are_made_from_their_components),
        cmocka_unit_test(outgrowing_the_room_for_bodies_or_contacts_changes_nothing_between_threads),
        cmocka_unit_test(a_shift_of_the_origin_loses_no_bit_wakes_nothing_and_keeps_joints_and_footing),
        cmocka_unit_test(steady_ticks_take_no_more_memory),
#ifdef __EMSCRIPTEN__
        cmocka_unit_test(forks_loads_and_restarts_give_their_memory_back),
        cmocka_unit_test(running_out_of_jolts_memory_is_explained),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
