// What the prizes of rooms do for the hero. An upgrade's level is how many of its item the hero carries.
#include <tine/query.h>

#include "systems.h"

static const tine_field drone_fields[] = {
    TINE_FIELD(drone, orbit, .initial = "1.2", .max = 10, .unit = "m", .help = "From the hero."),
    TINE_FIELD(drone, height, .initial = "1.5", .max = 10, .unit = "m", .help = "Above the floor."),
    TINE_FIELD(drone, lap, .initial = "5", .min = 0.5, .max = 60, .unit = "s", .help = "For once round the hero."),
    TINE_FIELD(drone, sight, .initial = "8", .max = 40, .unit = "m", .help = "It shoots at the nearest within this."),
};
const tine_type drone_type =
    TINE_TYPE(drone, TINE_COMPONENT, "drone", drone_fields, .needs = TINE_TYPES(&tine_transform_type, &tine_gun_type));

static const tine_field overload_fields[] = {
    TINE_FIELD(overload, blast, .type = &tine_blast_type, .required = true, .help = "What it bursts with."),
    TINE_FIELD(overload, ticks, .max = 1e6, .help = "Until it does."),
};
const tine_type overload_type =
    TINE_TYPE(overload, TINE_COMPONENT, "overload", overload_fields, .needs = TINE_TYPES(&tine_transform_type));

static const float overload_fuse = 0.12f, wall_gap = 0.2f;

int32_t level_of(const tine_world *world, const upgrade *it) {
    return tine_inventory_count(world, TINE_STATE_OF(world, run)->hero, it->item);
}

static void fit(tine_world *world, const upgrade *it, tine_entity hero) {
    TINE_GET(world, hero, tine_health)->max += it->health;
    TINE_GET(world, hero, tine_mover)->speed += it->speed;
    TINE_GET(world, hero, tine_dash)->cooldown *= 1 - it->dash_saving;
    if (it->companion.id)
        TINE_GET(world, tine_spawn_prefab(world, it->companion), tine_transform)->position = hero_position(world);
}

void fit_upgrades(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    tine_entity hero = TINE_STATE_OF(world, run)->hero;
    TINE_EACH_EVENT (world, tine_pickup_event, found)
        for (const upgrade *it = rules->upgrades; it < rules->upgrades + rules->upgrade_count; it++) {
            if (it->item.id != found->item.id || !tine_same(found->collector, hero))
                continue;
            for (int32_t i = 0; i < found->count; i++)
                fit(world, it, hero);
            TINE_EMIT(world, happening, UPGRADED, hero, found->position, (int32_t)(it - rules->upgrades));
        }
}

static void blast_for_hero(tine_world *world, tine_ref blast, tine_vec3 feet) {
    tine_entity hero = TINE_STATE_OF(world, run)->hero;
    tine_explode(world, blast, tine_raised(feet, TINE_SETUP(world, setup)->shot_height), hero,
                 tine_team_of(world, hero));
}

// After the guns have fired, and before the fallen are counted.
void work_upgrades(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    tine_entity hero = TINE_STATE_OF(world, run)->hero;
    float haste = 1;
    for (const upgrade *it = rules->upgrades; it < rules->upgrades + rules->upgrade_count; it++) {
        haste += it->fire_rate * (float)level_of(world, it);
        TINE_EACH_EVENT (world, tine_dash_event, dash)
            if (it->dash_blast.id && !dash->began && tine_same(dash->entity, hero) && level_of(world, it) > 0)
                blast_for_hero(world, it->dash_blast, hero_position(world));
    }
    TINE_EACH_EVENT (world, tine_fire_event, fired)
        if (tine_same(fired->shooter, hero))
            TINE_GET(world, hero, tine_gun)->last_rate = TINE_LOOK_UP(world, tine_weapon, fired->weapon)->rate * haste;
    TINE_EACH (world, overload, charge, entity)
        if (charge->ticks > 0 && --charge->ticks == 0)
            blast_for_hero(world, charge->blast, tine_position_of(world, entity));
}

void perhaps_overload(tine_world *world, tine_entity fallen) {
    const setup *rules = TINE_SETUP(world, setup);
    for (const upgrade *it = rules->upgrades; it < rules->upgrades + rules->upgrade_count; it++) {
        float odds = it->burst.id ? it->burst_chance * (float)level_of(world, it) : 0;
        if (odds > 0 && tine_random_between(tine_world_random(world), 0, 1) < odds)
            *TINE_ADD(world, fallen, overload) = (overload){it->burst, tine_ticks(world, overload_fuse)};
    }
}

// Short of any wall, or it could shoot from the far side.
static tine_vec3 station_of(const tine_world *world, const drone *it, float share_of_lap) {
    int32_t lap = tine_ticks(world, it->lap);
    float angle = 2 * TINE_PI * ((float)(tine_now(world) % lap) / (float)lap + share_of_lap);
    tine_vec3 hub = tine_raised(hero_position(world), it->height);
    tine_vec3 out = tine_quat_rotate(tine_quat_from_yaw(angle), (tine_vec3){0, 0, 1});
    tine_contact wall = {0};
    bool cramped = tine_cast_ray(world, hub, tine_along(hub, out, it->orbit + wall_gap),
                                 (tine_filter){.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY)}, &wall);
    return tine_along(hub, out, cramped ? tine_max(wall.distance - wall_gap, 0) : it->orbit);
}

static bool find_prey(const tine_world *world, tine_vec3 from, float within, tine_vec3 *prey) {
    tine_entity nearest = {0};
    TINE_EACH (world, foe, each, entity) {
        tine_vec3 at = tine_raised(tine_position_of(world, entity), 0.6f);
        float distance = tine_vec3_distance(from, at);
        if (distance < within) {
            within = distance;
            nearest = entity;
            *prey = at;
        }
    }
    return nearest.generation && !tine_is_sheltered(world, from, *prey, nearest, (tine_entity){0});
}

void fly_drones(tine_world *world) {
    bool playing = tine_outcome_of(world) == TINE_RUNNING;
    int32_t number = 0;
    TINE_EACH (world, drone, it, entity) {
        tine_transform *place = TINE_GET(world, entity, tine_transform);
        tine_gun *gun = TINE_GET(world, entity, tine_gun);
        place->position = station_of(world, it, (float)number++ / (float)TINE_COUNT(world, drone));
        gun->trigger = playing && find_prey(world, place->position, it->sight, &gun->aim);
        tine_vec3 way = tine_flat_way(gun->trigger ? place->position : hero_position(world),
                                      gun->trigger ? gun->aim : place->position);
        place->rotation = tine_quat_from_yaw(tine_atan2(way.x, way.z));
    }
}
