// Jolt's block in a save, altered and then given a true seal.
#include "support/yard.h"

#include <string.h>

#include "physics/mirror.h"
#include "tine/save.h"

// It has contacts, a joint, and a slot that has been given up.
static tine_world *small_world(void) {
    tine_world *world = yard_with_floor();
    tine_entity gone = yard_crate(world, V(4, 0.5, 0)), post = yard_crate(world, V(0, 0.5, 0));
    tine_joint *hinge = TINE_ADD(world, yard_crate(world, V(1.2, 0.5, 0)), tine_joint);
    hinge->kind = TINE_JOINT_HINGE;
    hinge->other = post;
    yard_run(world, 3);
    tine_destroy(world, gone);
    yard_run(world, 1);
    return world;
}

static void reseal(uint8_t *block, size_t size) {
    uint64_t seal = tine_hash(block + sizeof seal, size - sizeof seal, tine_jolt_version());
    memcpy(block, &seal, sizeof seal);
}

TEST(with_any_one_bit_changed_the_world_loads_and_plays_on) {
    tine_world *world = small_world();
    tine_buffer save = {0}, whole = {0};
    tine_world_write(world, &save);
    tine_physics_extension.write(tine_mirror_of(world), &whole);
    uint8_t *block = memmem(save.bytes, save.size, whole.bytes, whole.size);
    require(block);
    for (size_t bit = 8 * sizeof(uint64_t); bit < 8 * whole.size; bit++) {
        memcpy(block, whole.bytes, whole.size);
        block[bit / 8] ^= (uint8_t)(1 << bit % 8);
        reseal(block, whole.size);
        tine_world *loaded = tine_world_read(&(tine_world_def){.rules = &yard_rules}, save.bytes, save.size, NULL);
        require(loaded);
        yard_crate(loaded, V(-4, 0.5, 0));
        yard_run(loaded, 2);
        tine_world_destroy(tine_world_fork(loaded));
        TINE_EACH (loaded, tine_transform, place, entity)
            assert_true(isfinite(tine_vec3_length(place->position)));
        tine_world_destroy(loaded);
    }
    tine_buffer_free(&whole);
    tine_buffer_free(&save);
    tine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(with_any_one_bit_changed_the_world_loads_and_plays_on)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
