// Seeing blows and shots come, and meeting them with a roll or the shield.
#include "squire.h"

static const float foresight = 0.55f, last_moment = 0.15f; // seconds
static const float parry_share = 0.4f;

typedef struct threat {
    float seconds, damage;
    tine_vec3 from; // the level direction
    bool all_round, blade;
} threat;

static threat next_blow(const squire *it, threat soonest) {
    TINE_EACH (it->world, foe, each, entity) {
        const tine_attack *attack = tine_attack_of(it->world, entity);
        if (!attack)
            continue;
        tine_vec3 place = tine_position_of(it->world, entity);
        float gap = tine_vec3_distance(place, it->position) - attack->reach,
              seconds = tine_seconds_to_hit(it->world, entity);
        if (attack->lunge > 0)
            seconds += tine_max(gap - 0.5f, 0) * attack->lunge_seconds / attack->lunge;
        bool reaches = gap < attack->lunge + (attack->arc > 6 ? 0.8f : seconds > 0 ? 1.8f : 0.6f);
        if (reaches && seconds < soonest.seconds)
            soonest = (threat){seconds, attack->harm.damage, tine_flat_way(it->position, place), attack->arc > 6,
                               attack->lunge == 0};
    }
    return soonest;
}

static threat next_shot(const squire *it, threat soonest) {
    tine_vec3 middle = tine_middle_of(it->world, it->hero);
    TINE_EACH (it->world, tine_projectile, shot, entity) {
        if (shot->spent || tine_same(shot->shooter, it->hero))
            continue;
        tine_vec3 gap = tine_vec3_sub(middle, tine_position_of(it->world, entity));
        float seconds = tine_vec3_dot(gap, shot->velocity) / tine_vec3_dot(shot->velocity, shot->velocity);
        if (seconds > 0 && seconds < tine_min(soonest.seconds, 2 * last_moment) &&
            tine_flat_distance(gap, tine_vec3_scale(shot->velocity, seconds)) < 0.6f)
            soonest = (threat){seconds, shot->damage, tine_flat_way(shot->velocity, (tine_vec3){0}), false, false};
    }
    return soonest;
}

// To the side that has ground, as traps and walls have none.
static tine_vec3 way_to_roll(const squire *it, const threat *coming) {
    float turn =
        (coming->all_round ? 165.0f : 75.0f) * (tine_bot_whim(it->world, 2, 4) < 0.5f ? TINE_DEGREE : -TINE_DEGREE);
    tine_vec3 way = tine_quat_rotate(tine_quat_from_yaw(turn), coming->from);
    bool clear = tine_nav_walk_line(it->world, it->position, tine_along(it->position, way, 3), NULL);
    return clear ? way : tine_quat_rotate(tine_quat_from_yaw(-turn), coming->from);
}

bool defend(squire *it) {
    threat coming = next_shot(it, next_blow(it, (threat){.seconds = foresight}));
    if (coming.seconds >= foresight || tine_bot_whim(it->world, 1, 5) > it->skill.attention)
        return false;
    const tine_guard *guard = TINE_GET(it->world, it->hero, tine_guard);
    tine_entity locked = TINE_GET(it->world, it->hero, tine_lock_on)->target;
    float stamina = tine_stamina_share(it->world, it->hero) * tine_stamina_max(it->world, it->hero);
    bool covered = !locked.generation || tine_faces(it->world, it->hero, coming.from, guard->arc * 0.8f);
    it->view = locked.generation ? tine_flat_way(it->position, tine_position_of(it->world, locked)) : coming.from;
    if (covered && coming.blade && it->skill.thorough && tine_bot_whim(it->world, 3, 7) < parry_share &&
        !tine_is_exhausted(it->world, it->hero)) {
        if (coming.seconds <= last_moment)
            hold(it, TINE_HERO_BLOCK);
    } else if (covered && coming.damage < 20 && stamina > coming.damage * guard->cost + 20 &&
               tine_bot_whim(it->world, 3, 6) < 0.65f) {
        hold(it, TINE_HERO_BLOCK);
    } else if (coming.seconds <= last_moment || tine_is_exhausted(it->world, it->hero)) {
        it->way = way_to_roll(it, &coming);
        if (!TINE_GET(it->world, it->hero, tine_dash)->dashing)
            press(it, TINE_HERO_ROLL);
    }
    return true;
}
