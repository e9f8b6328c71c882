// Whom to shoot, and with what.
#include "scavenger.h"

enum { TARGETS_TRIED = 6, AIM_WHIM = 1 };

static const float longest_shot = 13, crowd_radius = 3, safe_from_barrels = 4.6f;

static const tine_weapon *weapon_at(const scavenger *it, int32_t place) {
    return TINE_LOOK_UP(it->world, tine_weapon, TINE_SETUP(it->world, setup)->arms[place].weapon);
}

static tine_contact first_in_line(const scavenger *it, tine_vec3 toward, uint32_t layers) {
    float height = TINE_SETUP(it->world, setup)->shot_height;
    tine_contact hit = {0};
    tine_cast_ray(it->world, (tine_vec3){it->position.x, height, it->position.z},
                  (tine_vec3){toward.x, height, toward.z}, (tine_filter){.skip_layers = ~layers}, &hit);
    return hit;
}

static bool is_a_near_barrel(const scavenger *it, tine_contact hit) {
    return hit.distance < safe_from_barrels && TINE_GET(it->world, hit.entity, tine_explosive);
}

// A crate in between is no reason to hold fire.
static bool is_in_the_clear(const scavenger *it, tine_vec3 position) {
    return !first_in_line(it, position, TINE_LAYER_BIT(TINE_LAYER_SCENERY)).entity.generation &&
           !(it->skill.dodges && is_a_near_barrel(it, first_in_line(it, position, TINE_LAYER_BIT(TINE_LAYER_PROP))));
}

static const sighting *choose_target(const scavenger *it) {
    float beyond = -1;
    for (int32_t tried = 0; tried < TARGETS_TRIED; tried++) {
        const sighting *next = NULL;
        for (const sighting *seen = it->foes; seen < it->foes + it->foe_count; seen++)
            if (seen->distance > beyond && (!next || seen->distance < next->distance))
                next = seen;
        if (!next || next->distance > longest_shot || is_in_the_clear(it, next->position))
            return next && next->distance <= longest_shot ? next : NULL;
        beyond = next->distance;
    }
    return NULL;
}

// The health that stands round a point, as far as one blast could take it.
static float health_round(const scavenger *it, tine_vec3 point) {
    float health = 0;
    for (const sighting *seen = it->foes; seen < it->foes + it->foe_count; seen++)
        health += tine_flat_distance(seen->position, point) < crowd_radius ? tine_min(seen->health, 120) : 0;
    return health;
}

static float merit_of(const scavenger *it, int32_t place, const sighting *target, float crowd) {
    const tine_weapon *weapon = weapon_at(it, place);
    const tine_blast *blast = TINE_LOOK_UP(it->world, tine_blast, weapon->blast);
    if (!it->skill.picks_arms)
        return blast ? -1 : (float)place;
    if (blast) {
        uint32_t solid = TINE_LAYER_BIT(TINE_LAYER_PROP) | TINE_LAYER_BIT(TINE_LAYER_ENEMY);
        tine_contact hit = first_in_line(it, target->position, solid);
        bool safe = target->distance > blast->radius + (weapon->projectile.lobbed ? 3 : 0.5f) &&
                    (!hit.entity.generation || hit.distance > blast->radius);
        return safe && crowd >= 120 ? 1000 : -1;
    }
    if (weapon->ammo.id && crowd < 30 && target->distance > 3)
        return -1;
    float width = 2 * target->distance * weapon->spread + 0.01f, cover = crowd > 2 * target->health ? 2.5f : 0.9f;
    float each =
        tine_min(weapon->harm.damage, target->health) * tine_min((float)weapon->pierce + 1, crowd / target->health);
    return target->distance > weapon->range ? -1
                                            : each * (float)weapon->pellets * weapon->rate * tine_min(cover / width, 1);
}

static int32_t choose_arm(const scavenger *it, const sighting *target) {
    float crowd = health_round(it, target->position), best = -INFINITY;
    int32_t held = TINE_STATE_OF(it->world, run)->arm, chosen = 0;
    for (int32_t place = 0; place < TINE_SETUP(it->world, setup)->arm_count; place++) {
        if (!has_arm(it->world, place) || shots_left(it->world, place) == 0)
            continue;
        float merit = merit_of(it, place, target, crowd) * (place == held ? 1.2f : 1);
        chosen = merit > best ? place : chosen;
        best = tine_max(best, merit);
    }
    return chosen;
}

static void fire(const scavenger *it, int32_t place, tine_vec3 point, tine_input *input) {
    tine_quat error = tine_quat_from_yaw((2 * tine_bot_whim(it->world, 0.2f, AIM_WHIM) - 1) * it->skill.aim_error);
    input->look = right_and_north(tine_quat_rotate(error, tine_vec3_sub(point, it->position)));
    if (place != TINE_STATE_OF(it->world, run)->arm)
        input->pressed |= 1u << (FIRST_ARM + place);
    if (weapon_at(it, place)->automatic || tine_now(it->world) % 8 < 4)
        input->held |= 1u << FIRE;
}

bool shoot_at_foes(const scavenger *it, tine_input *input) {
    const sighting *target = choose_target(it);
    if (!target)
        return false;
    int32_t place = choose_arm(it, target);
    float speed = weapon_at(it, place)->projectile.speed;
    float flight = speed > 0 && it->skill.picks_arms ? tine_min(target->distance / speed, 0.4f) : 0;
    fire(it, place, tine_along(target->position, target->velocity, flight), input);
    return true;
}

void shoot_at_crate(const scavenger *it, tine_entity crate, tine_input *input) {
    const tine_transform *place = TINE_GET(it->world, crate, tine_transform);
    if (place && tine_flat_distance(place->position, it->position) < longest_shot / 2 &&
        is_in_the_clear(it, place->position))
        fire(it, 0, place->position, input);
}
