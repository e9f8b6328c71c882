#include "systems.h"

static void begin_expedition(tine_world *world) {
    tine_stages_run(world,
                    TINE_SYSTEMS(raise_island, build_sites, make_solid, tine_sync_physics, place_deposits, fill_nests,
                                 choose_weather, spawn_craft, tine_sync_physics, park_craft, spawn_hero));
}

const tine_rules outpost_rules = {
    .name = "outpost",
    .setup = &setup_type,
    .types =
        TINE_TYPES(TINE_VEHICLE_TYPES, TINE_PILOT_TYPES, TINE_TURRET_TYPES, TINE_FIRST_PERSON_TYPES, TINE_GROUND_TYPES,
                   TINE_LEVEL_TYPES, TINE_STRUCTURE_TYPES, TINE_LIGHT_TYPES, TINE_STORY_TYPES, TINE_RECIPE_TYPES,
                   TINE_PICKUP_TYPES, TINE_HAZARD_TYPES, &site_type, &expedition_type, &logbook_type, &door_type,
                   &hoop_type, &weather_type, &shown_type, &solid_type, &prop_type, &companion_type, &deposit_type,
                   &foe_type, &nest_type, &geyser_type, &storm_type, &happening_type),
    .start = begin_expedition,
    .systems = TINE_SYSTEMS(
        obey_orders, steer_hero, fit_gear, run_weather, run_geysers, run_nests, fly_drones, run_hunt, run_doors,
        tine_run_ground, tine_fly_hovers, hold_to_bounds, tine_run_stamina, tine_run_knock_backs, tine_step_physics,
        tine_crash_hovers, tine_run_flight_logs, judge_ground, tine_run_vehicles, tine_run_movers,
        tine_run_first_persons, tine_run_turrets, tine_run_guns, tine_run_projectiles, tine_run_hazards, suffer_falls,
        tine_run_senses, tine_run_pickups, fly_hoops, run_scanner, sing_stones, tine_run_discoveries, tine_run_stories,
        work_props, remove_fallen_foes, mend_or_rescue, lead_companions, raise_alerts, keep_logbook, keep_score),
    .extensions = {TINE_PHYSICS_EXTENSION},
};
