// Flight over real terrain, whose collision comes and goes round the craft.
#include "support/stage_set.h"

#include "tine/ground.h"
#include "tine/pilot.h"

static const tine_rules rules = {
    "country", .types = TINE_TYPES(TINE_PILOT_TYPES, TINE_GROUND_TYPES),
    .systems = TINE_SYSTEMS(tine_run_ground, tine_fly_hovers, tine_step_physics, tine_crash_hovers),
    .extensions = {TINE_PHYSICS_EXTENSION}};

static const char yaml[] =
    "terrains:\n"
    "  wilds:\n"
    "    size: 1024\n"
    "    spacing: 4\n"
    "    materials: {name: rock}\n"
    "    layers: [{size: 260, height: 45}, {kind: ridges, size: 330, height: 70}, {kind: terraces, height: 22}]\n"
    "prefabs:\n"
    "  craft:\n"
    "    transform: {}\n"
    "    body: {shape: {size: [3, 1.2, 4]}, motion: dynamic, layer: player, ignores: player, mass: 900}\n"
    "    hover: {}\n"
    "    health: {}\n"
    "    explorer: {reach: 130}\n";

TEST(pilots_cross_rough_country_low_and_unharmed) {
    tine_world *world = set_create(&rules, yaml);
    tine_spawn_ground(world, NAMED(world, tine_terrain, "wilds"));
    tine_land land = tine_land_of(world);
    enum { CRAFTS = 40 };
    tine_entity crafts[CRAFTS];
    tine_course courses[CRAFTS];
    for (int32_t i = 0; i < CRAFTS; i++) {
        tine_vec3 from = V(420 * sin(i), 0, 420 * cos(i));
        courses[i] = (tine_course){V(-from.x, 0, -from.z), .clearance = (float)(3 + i % 4 * 4)};
        crafts[i] = arena_spawn(world, "craft", V(from.x, tine_land_height(&land, from) + 12, from.z));
        PART(world, crafts[i], tine_hover)->lever = 0.35f;
    }
    int32_t arrived = 0, hurt = 0;
    for (int32_t tick = 0; tick < 60 * 50; tick++) {
        for (int32_t i = 0; i < CRAFTS; i++)
            PART(world, crafts[i], tine_hover)->stick = tine_pilot(world, crafts[i], &courses[i]);
        yard_run(world, 1);
    }
    for (int32_t i = 0; i < CRAFTS; i++) {
        tine_vec3 at = position_of(world, crafts[i]);
        arrived += hypotf(at.x - courses[i].to.x, at.z - courses[i].to.z) < 15;
        hurt += lost_by(world, crafts[i]) > 0;
    }
    assert_int_equal(hurt, 0);
    assert_int_equal(arrived, CRAFTS);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pilots_cross_rough_country_low_and_unharmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
