#include "support/airfield.h"

static const tine_rules rules = {
    "airfield", .types = TINE_TYPES(TINE_PILOT_TYPES, TINE_VEHICLE_TYPES, TINE_TURRET_TYPES),
    .systems =
        TINE_SYSTEMS(tine_fly_hovers, tine_step_physics, tine_crash_hovers, tine_run_flight_logs, tine_run_vehicles,
                     tine_run_movers, tine_run_turrets, tine_run_guns, tine_run_projectiles, tine_run_senses),
    .extensions = {TINE_PHYSICS_EXTENSION}};

static const char yaml[] =
    "weapons:\n"
    "  cannon: {rate: 1, automatic: true, range: 300, harm: {damage: 1}, projectile: {speed: 120, lifetime: 3}}\n"
    "  mortar: {extends: cannon, projectile: {speed: 60, gravity: 10}}\n"
    "prefabs:\n"
    "  craft:\n"
    "    transform: {}\n"
    "    body: {shape: {size: [3, 1.2, 4]}, motion: dynamic, layer: spare_1, ignores: spare_1, mass: 900}\n"
    "    hover: {}\n"
    "    health: {team: 1}\n"
    "  pilot: {transform: {}, mover: {speed: 3}, health: {team: 1}, noticeable: {}}\n"
    "  sentry:\n"
    "    transform: {}\n"
    "    health: {team: 2}\n"
    "    gun: {weapon: cannon}\n"
    "    turret: {pivot: [0, 2, 0], yaw_speed: 90, pitch_speed: 30}\n"
    "    senses: {sight: 80, field_of_view: 360}\n";

tine_world *airfield_create(bool with_ground) {
    tine_world *world = set_create(&rules, yaml);
    if (with_ground)
        yard_block(world, V(-2000, -10, -2000), V(2000, 0, 2000));
    tine_sync_physics(world);
    return world;
}

tine_entity airfield_craft(tine_world *world, tine_vec3 position, float yaw, float speed) {
    tine_entity craft = arena_spawn(world, "craft", position);
    place_of(world, craft)->rotation = tine_quat_from_yaw(yaw);
    body_of(world, craft)->velocity = V(speed * tine_sin(yaw), 0, speed * tine_cos(yaw));
    tine_hover *hover = PART(world, craft, tine_hover);
    hover->lever = tine_lever_for(hover, position.y - hover->belly);
    return craft;
}
