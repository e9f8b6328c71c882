#include "support/stage_set.h"

#include "tine/ground.h"
#include "tine/light.h"

static const tine_rules rules = {"shade", .types = TINE_TYPES(TINE_GROUND_TYPES, TINE_LIGHT_TYPES),
                                 .systems = TINE_SYSTEMS(tine_run_ground, tine_step_physics),
                                 .extensions = {TINE_PHYSICS_EXTENSION}};

// At 3 up for 4 along, the shadow of a mesa 60 m high ends 80 m beyond its rim.
TEST(a_mesa_shades_the_ground_though_it_has_no_bodies) {
    tine_world *world = set_create(&rules, "terrains:\n"
                                           "  plain:\n"
                                           "    materials: {name: rock}\n"
                                           "    features: [{kind: mesa, points: [[0, 60, 0]], radius: 20, edge: 4}]\n");
    const tine_daylight day = {V(-4, 3, 0), .sun = 1, .sky = 0.25f};
    assert_near(tine_light_at(world, V(95, 0, 0), V(0, 1, 0), &day), 0.6 + 0.25, 1e-4);
    tine_spawn_ground(world, NAMED(world, tine_terrain, "plain"));
    yard_run(world, 1);
    assert_near(tine_light_at(world, V(95, 0, 0), V(0, 1, 0), &day), 0.25, 1e-4);
    assert_near(tine_light_at(world, V(105, 0, 0), V(0, 1, 0), &day), 0.6 + 0.25, 1e-4);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_mesa_shades_the_ground_though_it_has_no_bodies)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
