// Enemies: entering, abilities, defeat and leaks.
#include "systems.h"

static const float spawn_spacing = 0.3f; // metres between the pieces of one that splits

void spawn_enemy(tine_world *world, tine_ref kind, float distance) {
    const enemy_kind *stats = TINE_LOOK_UP(world, enemy_kind, kind);
    tine_entity entity = tine_spawn_prefab(world, stats->prefab);
    tine_add(world, entity, &enemy_type, &(enemy){.kind = kind, .born = tine_now(world)});
    tine_health *health = TINE_GET(world, entity, tine_health);
    health->max = stats->health * TINE_STATE_OF(world, match)->toughness;
    health->element = stats->element;
    TINE_GET(world, entity, tine_walker)->speed = stats->speed;
    tine_walker_place(world, entity, map_of(world)->path, distance);
    TINE_EMIT(world, happening, ENEMY_ENTERED, entity, kind, .position = tine_position_of(world, entity));
}

static bool act_on(tine_world *world, tine_entity user, const ability *power, tine_entity target) {
    if (tine_vec3_distance(tine_position_of(world, user), tine_position_of(world, target)) > power->radius)
        return false;
    bool healed = tine_heal(world, target, power->heal * TINE_GET(world, user, tine_health)->max) > 0;
    return tine_afflict(world, target, power->status, 1, user) || healed;
}

static void use(tine_world *world, tine_entity user, const ability *power) {
    bool did_anything = power->spawns.id || power->trigger == ON_DEATH;
    if (power->reach == REACH_SELF)
        did_anything |= act_on(world, user, power, user);
    if (power->reach == REACH_ALLIES)
        TINE_EACH (world, enemy, ally, entity)
            did_anything |= !tine_same(entity, user) && act_on(world, user, power, entity);
    if (power->reach == REACH_TOWERS)
        TINE_EACH (world, tower, it, entity)
            did_anything |= act_on(world, user, power, entity);
    float distance = TINE_GET(world, user, tine_walker)->distance;
    for (int32_t i = 0; power->spawns.id && i < power->spawn_count; i++)
        spawn_enemy(world, power->spawns, tine_max(0, distance - spawn_spacing * (float)i));
    if (did_anything)
        TINE_EMIT(world, happening, ABILITY_USED, user, power->flourish, tine_position_of(world, user),
                  .radius = power->radius);
}

void use_abilities(tine_world *world) {
    int64_t now = tine_now(world);
    TINE_EACH (world, enemy, it, entity) {
        const enemy_kind *kind = TINE_LOOK_UP(world, enemy_kind, it->kind);
        bool was_wounded = it->wounded;
        for (const ability *power = kind->abilities; power < kind->abilities + kind->ability_count; power++) {
            bool due = false;
            if (power->trigger == ON_TIMER) {
                due = now > it->born && (int32_t)(now - it->born) % tine_ticks(world, power->every) == 0;
            } else if (power->trigger == ON_WOUND && !was_wounded) {
                const tine_health *health = TINE_GET(world, entity, tine_health);
                due = it->wounded = health->lost * 2 > health->max;
            }
            if (due)
                use(world, entity, power);
        }
    }
}

static void leave_the_road(tine_world *world, tine_entity entity, occasion what, int32_t amount) {
    float distance = TINE_GET(world, entity, tine_walker)->distance;
    match *state = TINE_STATE_OF(world, match);
    state->wave_advance = tine_max(state->wave_advance, distance / tine_path_length(road_of(world)));
    TINE_EMIT(world, happening, what, entity, TINE_GET(world, entity, enemy)->kind, tine_position_of(world, entity),
              .amount = amount, .distance = distance);
    tine_destroy(world, entity);
}

static const enemy_kind *kind_of(const tine_world *world, tine_entity entity) {
    return TINE_LOOK_UP(world, enemy_kind, TINE_GET(world, entity, enemy)->kind);
}

void settle_defeats_and_leaks(tine_world *world) {
    match *state = TINE_STATE_OF(world, match);
    TINE_EACH_EVENT (world, tine_death_event, death) {
        const enemy_kind *kind = kind_of(world, death->target);
        for (int32_t i = 0; i < kind->ability_count; i++)
            if (kind->abilities[i].trigger == ON_DEATH)
                use(world, death->target, &kind->abilities[i]);
        tower *victor = TINE_GET(world, death->source, tower);
        if (victor)
            victor->defeated++;
        state->defeated++;
        earn(world, kind->bounty);
        leave_the_road(world, death->target, ENEMY_DEFEATED, kind->bounty);
    }
    TINE_EACH_EVENT (world, tine_arrival_event, arrival) {
        if (tine_health_left(TINE_GET(world, arrival->walker, tine_health)) <= 0)
            continue; // struck down at the very door
        int32_t cost = tine_clamp_int(kind_of(world, arrival->walker)->lives, 0, state->lives);
        state->lives -= cost;
        state->wave_leaks += cost;
        leave_the_road(world, arrival->walker, ENEMY_LEAKED, cost);
    }
}
