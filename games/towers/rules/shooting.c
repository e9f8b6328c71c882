// Towers picking their targets and firing.
#include "systems.h"

// What aiming needs of an enemy, gathered once a tick, since every idle tower looks at every enemy.
typedef struct prey {
    float x, z;
    float distance, health;
    tine_entity entity;
    tine_ref element;
    bool hidden;
} prey;

typedef struct herd {
    prey *all;
    int32_t count;
} herd;

static herd gather_prey(tine_world *world) {
    herd found = {tine_scratch(world, (size_t)TINE_COUNT(world, tine_walker) * sizeof(prey)), 0};
    TINE_EACH (world, tine_walker, walker, entity) {
        const tine_health *health = TINE_GET(world, entity, tine_health);
        tine_vec3 at = tine_position_of(world, entity);
        bool hidden = TINE_GET(world, entity, tine_statuses)->hidden;
        if (tine_health_left(health) > 0)
            found.all[found.count++] =
                (prey){at.x, at.z, walker->distance, tine_health_left(health), entity, health->element, hidden};
    }
    return found;
}

// Fills `chosen` with the enemies that the tower likes best, best first. It wastes no shot on the immune.
static int32_t choose_targets(const tine_world *world, const tower *it, const tower_kind *kind, herd enemies,
                              const prey **chosen) {
    float likings[MAX_TARGETS + 1]; // the last is a spare, for whichever drops out
    int32_t count = 0;
    for (const prey *one = enemies.all; one < enemies.all + enemies.count; one++) {
        float dx = one->x - (float)it->x, dz = one->z - (float)it->y, gap_squared = dx * dx + dz * dz;
        if (gap_squared > it->range * it->range || (one->hidden && !kind->sees_hidden))
            continue;
        tine_ref element = TINE_LOOK_UP(world, tine_homing_shot_kind, kind->shot)->element;
        if (tine_element_factor(tine_world_data(world), element, one->element) == 0)
            continue;
        float liking = it->targeting == AIM_FIRST       ? one->distance
                       : it->targeting == AIM_STRONGEST ? one->health
                                                        : -gap_squared;
        int32_t place = count < kind->targets ? count++ : count;
        for (; place > 0 && likings[place - 1] < liking; place--) {
            likings[place] = likings[place - 1];
            chosen[place] = chosen[place - 1];
        }
        likings[place] = liking;
        chosen[place] = one;
    }
    return count;
}

static bool fire(tine_world *world, tine_entity entity, tower *it, const tower_kind *kind, herd enemies) {
    const prey *chosen[MAX_TARGETS + 1];
    int32_t count = choose_targets(world, it, kind, enemies, chosen);
    if (count == 0)
        return false;
    it->shots++;
    it->target = chosen[0]->entity;
    bool critical = kind->critical_every && it->shots % kind->critical_every == 0;
    tine_homing_shot shot = {.kind = kind->shot,
                             .source = entity,
                             .from = {(float)it->x, kind->muzzle_height, (float)it->y},
                             .damage = it->damage * (critical ? kind->critical_factor : 1)};
    for (int32_t i = 0; i < count; i++) {
        shot.target = chosen[i]->entity;
        shot.aim_height = TINE_LOOK_UP(world, enemy_kind, TINE_GET(world, shot.target, enemy)->kind)->height;
        tine_launch(world, &shot);
    }
    TINE_EMIT(world, happening, TOWER_FIRED, entity, it->kind, shot.from, .amount = critical);
    return true;
}

void fire_towers(tine_world *world) {
    herd enemies = gather_prey(world);
    TINE_EACH (world, tower, it, entity) {
        if (tine_cadence_is_ready(&it->cadence) && enemies.count == 0) {
            it->cadence = (tine_cadence){0};
            continue;
        }
        if (TINE_GET(world, entity, tine_statuses)->stunned)
            continue;
        const tower_kind *kind = TINE_LOOK_UP(world, tower_kind, it->kind);
        tine_cadence_charge(&it->cadence, kind->rate);
        while (tine_cadence_is_ready(&it->cadence) && fire(world, entity, it, kind, enemies))
            tine_cadence_spend(world, &it->cadence);
    }
}
