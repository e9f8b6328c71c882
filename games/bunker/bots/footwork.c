// Tries a walk in each direction against where the dangers will be, and takes the best.
#include "scavenger.h"

#include <string.h>

enum { DIRECTIONS = 16, MAX_DANGERS = 96, ATTENTION_WHIM = 2 };

static const float foresight[] = {0.1f, 0.25f, 0.45f}; // seconds
static const float danger_distance = 10, dash_danger = 9, room_to_run = 4;

typedef struct danger {
    tine_vec3 position, velocity;
    float radius, weight; // it hurts within the radius
    float dread;          // and is unwelcome for this much farther
} danger;

typedef struct dangers {
    danger items[MAX_DANGERS];
    int32_t count;
} dangers;

// The nearest are kept.
static void add(const scavenger *it, dangers *all, danger one) {
    float distance = tine_flat_distance(one.position, it->position);
    int32_t at = all->count;
    for (int32_t i = 0; i < all->count && all->count == MAX_DANGERS; i++) {
        float other = tine_flat_distance(all->items[i].position, it->position);
        at = other > distance ? i : at;
        distance = tine_max(distance, other);
    }
    if (distance < danger_distance && at < MAX_DANGERS) {
        all->items[at] = one;
        all->count += at == all->count;
    }
}

static void add_foes(const scavenger *it, dangers *all) {
    for (const sighting *seen = it->foes; seen < it->foes + it->foe_count; seen++) {
        const tine_nav_agent *agent = TINE_GET(it->world, seen->entity, tine_nav_agent);
        float size = agent ? agent->radius : 0.5f;
        bool armed = TINE_GET(it->world, seen->entity, tine_gun);
        bool attacking = seen->state && seen->state->move != TINE_MOVE_CHASE && strcmp(seen->state->name, "rise") != 0;
        add(it, all,
            (danger){seen->position, seen->velocity, armed ? 1.0f : size * size * 7 + 0.7f,
                     (attacking && !armed ? 12.0f : 3.0f) * size, armed ? 2.0f : 3.0f});
    }
}

static void add_shots(const scavenger *it, dangers *all) {
    TINE_EACH (it->world, tine_projectile, shot, entity) {
        const tine_weapon *weapon = TINE_LOOK_UP(it->world, tine_weapon, shot->weapon);
        const tine_blast *blast = TINE_LOOK_UP(it->world, tine_blast, weapon->blast);
        tine_vec3 position = tine_position_of(it->world, entity);
        if (weapon->projectile.lobbed && blast) {
            float gravity = weapon->projectile.gravity, rise = shot->velocity.y;
            float fall = (rise + sqrtf(rise * rise + 2 * gravity * tine_max(position.y, 0))) / gravity;
            add(it, all,
                (danger){tine_along(position, shot->velocity, fall), .radius = blast->radius + 0.5f,
                         .weight = shot->ticks_left < 25 ? 10 : 4, .dread = 1});
        } else if (!tine_same(shot->shooter, it->hero)) {
            add(it, all, (danger){position, shot->velocity, 0.65f, 10, 0.5f});
        }
    }
    TINE_EACH (it->world, tine_explosive, barrel, entity) {
        const tine_health *health = TINE_GET(it->world, entity, tine_health);
        if (it->foe_count > 0)
            add(it, all,
                (danger){tine_position_of(it->world, entity),
                         .radius = TINE_LOOK_UP(it->world, tine_blast, barrel->blast)->radius - 1,
                         .weight = health && health->lost > 0 ? 2 : 0.3f, .dread = 1.5f});
    }
}

// By the nearest that each comes during the last stretch of the walk.
static float danger_at(const dangers *all, tine_vec3 from, tine_vec3 to, float start, float end) {
    float sum = 0;
    for (const danger *one = all->items; one < all->items + all->count; one++) {
        tine_vec3 gap = tine_vec3_sub(tine_along(one->position, one->velocity, start), from);
        tine_vec3 change = tine_vec3_sub(tine_vec3_scale(one->velocity, end - start), tine_vec3_sub(to, from));
        gap.y = change.y = 0;
        float when = tine_clamp(-tine_vec3_dot(gap, change) / (tine_vec3_dot(change, change) + 1e-6f), 0, 1);
        float distance = tine_vec3_length(tine_along(gap, change, when));
        float unease = tine_clamp(1 - (distance - one->radius) / one->dread, 0, 1);
        sum += one->weight * (distance < one->radius ? 1.5f - 0.5f * distance / one->radius : 0.3f * unease * unease);
    }
    return sum;
}

static tine_vec3 direction_at(int32_t index) {
    return tine_quat_rotate(tine_quat_from_yaw(2 * TINE_PI * (float)index / DIRECTIONS), (tine_vec3){0, 0, 1});
}

// A door that is not cleared beyond is a wall in a fight, or it would wake another wave.
static float free_length(const scavenger *it, tine_vec3 way, float longest) {
    tine_vec3 start = it->position, stop = it->position;
    tine_nav_nearest(it->world, it->position, 1, &start);
    tine_nav_walk_line(it->world, start, tine_along(start, way, longest), &stop);
    float length = tine_flat_distance(start, stop);
    if (visit_at(it->world, tine_cell_at(it->world, stop)).entered)
        return length;
    float to_side = (ROOM_WIDTH / 2.0f - 1 - start.x * copysignf(1, way.x)) / (fabsf(way.x) + 1e-6f);
    float to_end = (ROOM_DEPTH / 2.0f - 1 - start.z * copysignf(1, way.z)) / (fabsf(way.z) + 1e-6f);
    return tine_clamp(tine_min(to_side, to_end), 0, length);
}

static float danger_of_walk(const scavenger *it, const dangers *all, tine_vec3 way, float length) {
    float speed = TINE_GET(it->world, it->hero, tine_mover)->speed, sum = 0, start = 0;
    tine_vec3 from = it->position;
    for (int32_t i = 0; i < TINE_LENGTH(foresight); i++) {
        tine_vec3 to = tine_along(it->position, way, tine_min(speed * foresight[i], length));
        sum += danger_at(all, from, to, start, foresight[i]);
        from = to;
        start = foresight[i];
    }
    return sum / (float)TINE_LENGTH(foresight);
}

static void dash_if_safer(const scavenger *it, const dangers *all, float danger_of_walking, tine_input *input) {
    const tine_dash *dash = TINE_GET(it->world, it->hero, tine_dash);
    if (!it->skill.dodges || danger_of_walking < dash_danger || tine_dash_readiness(it->world, dash) < 1)
        return;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        tine_vec3 way = direction_at(i);
        tine_vec3 end = tine_along(it->position, way, free_length(it, way, dash->speed * dash->duration));
        float there = danger_at(all, end, end, dash->duration, dash->duration + 0.3f);
        if (there < danger_of_walking) {
            danger_of_walking = there;
            input->move = right_and_north(way);
            input->pressed |= 1u << DASH;
        }
    }
}

void pick_way(const scavenger *it, tine_vec3 wanted, tine_input *input) {
    dangers all;
    all.count = 0;
    if (tine_bot_whim(it->world, 0.5f, ATTENTION_WHIM) < it->skill.attention)
        add_foes(it, &all);
    if (it->skill.dodges)
        add_shots(it, &all);
    input->move = right_and_north(wanted);
    float standing = danger_of_walk(it, &all, wanted, 0);
    if (standing == 0 && danger_of_walk(it, &all, wanted, room_to_run) == 0)
        return;
    tine_vec3 heading = tine_vec3_normalize(TINE_GET(it->world, it->hero, tine_mover)->velocity);
    float best = standing, danger_of_best = standing;
    input->move = (tine_vec2){0};
    for (int32_t i = 0; i <= DIRECTIONS; i++) {
        tine_vec3 way = i < DIRECTIONS ? direction_at(i) : tine_vec3_normalize(wanted);
        float length = free_length(it, way, room_to_run), risk = danger_of_walk(it, &all, way, length);
        float cramp = (1 - length / room_to_run) * tine_min(standing, 2) * 0.6f + (length < 0.2f ? 1.0f : 0.0f);
        float cost = risk + cramp - 0.7f * tine_vec3_dot(way, wanted) - 0.1f * tine_vec3_dot(way, heading) + 0.12f;
        if (cost < best) {
            best = cost;
            danger_of_best = risk;
            input->move = right_and_north(way);
        }
    }
    dash_if_safer(it, &all, danger_of_best, input);
}
