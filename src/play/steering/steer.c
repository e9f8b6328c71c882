// From the input record to what each part of a hero is asked to do.
#include "tine/steering.h"

typedef struct hero {
    tine_world *world;
    tine_entity entity;
    tine_steering *steering;
    const tine_input *input;
    tine_transform *place;
    tine_mover *mover;
    // Any of these may be NULL.
    tine_dash *dash;
    tine_melee *melee;
    tine_guard *guard;
    tine_gun *gun;
    tine_lock_on *lock;

    tine_ray view;
    tine_vec3 wish;
    bool able, rolling, committed;
} hero;

static bool is_some(tine_vec3 v) {
    float length = tine_vec3_length(v);
    return length > 1e-4f && isfinite(length);
}

static tine_vec3 level(tine_vec3 direction) {
    return tine_flat_way((tine_vec3){0}, direction);
}

static tine_vec3 facing(const hero *it) {
    return tine_forward_of(it->place->rotation);
}

tine_vec2 tine_move_along(tine_vec3 view, tine_vec3 direction) {
    tine_vec3 ahead = level(view);
    return (tine_vec2){direction.z * ahead.x - direction.x * ahead.z, direction.x * ahead.x + direction.z * ahead.z};
}

static void read_view_and_wish(hero *it) {
    tine_steering *steering = it->steering;
    const tine_input *input = it->input;
    bool given = is_some(input->aim_direction) && isfinite(tine_vec3_length(input->aim_origin));
    steering->view = given                     ? tine_vec3_normalize(input->aim_direction)
                     : is_some(steering->view) ? steering->view
                                               : facing(it);
    it->view = (tine_ray){given ? input->aim_origin : tine_middle_of(it->world, it->entity), steering->view};
    tine_vec3 ahead = is_some(level(steering->view)) ? level(steering->view) : facing(it);
    tine_vec3 wish = {ahead.x * input->move.y - ahead.z * input->move.x, 0,
                      ahead.z * input->move.y + ahead.x * input->move.x};
    it->wish = is_some(wish) ? tine_vec3_scale(wish, 1 / tine_max(tine_vec3_length(wish), 1)) : (tine_vec3){0};
}

static void steer_lock(const hero *it) {
    tine_steering *steering = it->steering;
    if (tine_pressed(it->input, TINE_HERO_LOCK))
        tine_toggle_lock(it->world, it->entity, it->view);
    steering->flick_rest_ticks -= steering->flick_rest_ticks > 0;
    bool listens = it->lock->target.generation && !steering->aiming && steering->flick_rest_ticks == 0;
    float kept = tine_max(1 - tine_tick_seconds(it->world) / steering->flick_seconds, 0);
    steering->flick = listens && isfinite(it->input->look.x) ? steering->flick * kept + it->input->look.x : 0;
    if (fabsf(steering->flick) < steering->flick_angle)
        return;
    tine_flick_lock(it->world, it->entity, it->view, steering->flick > 0 ? TINE_FLICK_RIGHT : TINE_FLICK_LEFT);
    steering->flick_rest_ticks = tine_ticks(it->world, steering->flick_rest);
    steering->flick = 0;
}

// The later press replaces the earlier, so that a roll is never followed by the attack that it was meant to prevent.
static void note_presses(const hero *it) {
    tine_steering *steering = it->steering;
    int32_t ticks = tine_ticks(it->world, steering->early_press_seconds) + 1;
    steering->roll_ticks -= steering->roll_ticks > 0;
    steering->attack_ticks -= steering->attack_ticks > 0;
    if (tine_pressed(it->input, TINE_HERO_ROLL)) {
        steering->roll_ticks = ticks;
        steering->attack_ticks = 0;
        if (it->melee)
            it->melee->early_press_ticks = 0;
    } else if (tine_pressed(it->input, TINE_HERO_ATTACK)) {
        steering->attack_ticks = ticks;
        steering->roll_ticks = 0;
    }
}

static void turn_to(const hero *it, tine_vec3 way, float rate) {
    if (!is_some(level(way)))
        return;
    float yaw = tine_turn_toward(tine_yaw_of(it->place->rotation), tine_atan2(way.x, way.z),
                                 rate * tine_tick_seconds(it->world));
    it->place->rotation = tine_quat_from_yaw(yaw);
}

static void cut_recovery_short(const hero *it) {
    if (!tine_attack_of(it->world, it->entity))
        return;
    tine_cancel_attack(it->world, it->entity);
    tine_animate(it->world, it->entity, "move");
}

static void roll_if_it_may(hero *it) {
    bool tired = it->dash->stamina > 0 && tine_is_exhausted(it->world, it->entity);
    if (it->steering->roll_ticks == 0 || !it->able || it->dash->dashing || it->dash->cooldown_ticks > 1 ||
        it->committed || !it->mover->grounded || tired)
        return;
    cut_recovery_short(it);
    turn_to(it, it->wish, INFINITY);
    it->steering->roll_ticks = 0;
    it->dash->start = it->rolling = true;
}

static void steer_hands(const hero *it) {
    tine_steering *steering = it->steering;
    bool free = it->able && !it->rolling && !it->committed;
    steering->aiming = free && it->gun && it->gun->weapon.id && tine_held(it->input, TINE_HERO_AIM);
    bool blocks = free && it->guard && !steering->aiming && tine_held(it->input, TINE_HERO_BLOCK);
    bool swings = it->melee && steering->attack_ticks > 0 && !steering->aiming && !it->rolling && it->able;
    if (steering->aiming || (blocks && !swings && (!it->melee || it->melee->early_press_ticks == 0)))
        cut_recovery_short(it);
    if (it->guard)
        it->guard->raise = blocks;
    if (it->gun)
        it->gun->trigger = steering->aiming && (tine_held(it->input, TINE_HERO_ATTACK) || steering->attack_ticks > 0);
    if (steering->aiming)
        it->gun->aim = tine_aim_point(it->world, it->entity, it->gun->weapon, it->view);
    if (swings)
        it->melee->press = true;
    if (swings || steering->aiming)
        steering->attack_ticks = 0;
    if (free && tine_pressed(it->input, TINE_HERO_INTERACT) && !tine_attack_of(it->world, it->entity))
        tine_interact(it->world, it->entity, tine_interaction_for(it->world, it->entity).thing);
}

static void wind_up(const hero *it) {
    const tine_steering *steering = it->steering;
    tine_vec3 way = is_some(it->wish) ? it->wish : facing(it);
    tine_entity enemy = it->lock ? it->lock->target : (tine_entity){0};
    if (it->lock && !enemy.generation)
        enemy = tine_enemy_toward(it->world, it->entity, way, steering->draw_arc, steering->draw_range);
    const tine_transform *there = TINE_GET(it->world, enemy, tine_transform);
    turn_to(it, there ? tine_vec3_sub(there->position, it->place->position) : way, steering->attack_turn_rate);
    float distance = there ? tine_vec3_distance(there->position, it->place->position) : INFINITY;
    if (distance >= steering->draw_range)
        return;
    const tine_body *body = TINE_GET(it->world, enemy, tine_body);
    float spare = distance - steering->draw_gap - (body ? body->shape.radius : 0);
    float step = tine_clamp(spare, 0, steering->draw_speed * tine_tick_seconds(it->world));
    tine_nudge(it->world, it->entity, tine_vec3_scale(tine_flat_way(it->place->position, there->position), step));
}

static void hasten(float *speed, tine_hastened *kept, tine_stat_change haste) {
    if (*speed != kept->given)
        kept->bare = *speed;
    *speed = kept->given = tine_stat_apply(haste, kept->bare);
}

static void steer_feet(const hero *it) {
    tine_steering *steering = it->steering;
    tine_mover *mover = it->mover;
    bool guarding = it->guard && it->guard->raise && !tine_is_exhausted(it->world, it->entity);
    const tine_transform *target = it->lock ? TINE_GET(it->world, it->lock->target, tine_transform) : NULL;
    mover->sprint = tine_held(it->input, TINE_HERO_SPRINT) && is_some(it->wish) && !guarding && !steering->aiming &&
                    !it->rolling && !tine_is_exhausted(it->world, it->entity);
    steering->strafing = steering->aiming || guarding || (target && !mover->sprint);
    float pace = steering->aiming     ? steering->aim_pace
                 : guarding           ? steering->guard_pace
                 : steering->strafing ? steering->lock_pace
                                      : 1;
    if (tine_held(it->input, TINE_HERO_WALK))
        pace = tine_min(pace, steering->walk_pace);
    tine_stat_change haste = tine_stat_of(it->world, it->entity, TINE_STAT_SPEED);
    hasten(&mover->speed, &steering->run, haste);
    hasten(&mover->sprint_speed, &steering->sprint, haste);
    mover->wish = it->able ? tine_vec3_scale(it->wish, pace) : (tine_vec3){0};
    mover->jump = it->able && !it->rolling && tine_pressed(it->input, TINE_HERO_JUMP);
    if (!it->able || it->rolling)
        return;
    if (tine_attack_of(it->world, it->entity)) {
        if (it->committed && !it->melee->active)
            wind_up(it);
    } else if (steering->aiming || (guarding && !target)) {
        turn_to(it, steering->view, steering->attack_turn_rate);
    } else {
        turn_to(it, steering->strafing ? tine_vec3_sub(target->position, it->place->position) : it->wish,
                steering->turn_rate);
    }
}

void tine_steer_heroes(tine_world *world) {
    static const tine_input untouched;
    TINE_EACH (world, tine_steering, steering, entity) {
        bool heeds = !steering->off && steering->player < tine_world_players(world) && !tine_is_dead(world, entity);
        hero it = {world,
                   entity,
                   steering,
                   heeds ? tine_world_input(world, steering->player) : &untouched,
                   TINE_GET(world, entity, tine_transform),
                   TINE_GET(world, entity, tine_mover),
                   TINE_GET(world, entity, tine_dash),
                   TINE_GET(world, entity, tine_melee),
                   TINE_GET(world, entity, tine_guard),
                   TINE_GET(world, entity, tine_gun),
                   TINE_GET(world, entity, tine_lock_on),
                   .able = tine_can_act(world, entity),
                   .committed = tine_seconds_to_hit(world, entity) < INFINITY};
        TINE_ASSERT(it.place && it.mover, "an entity with a steering needs a transform and a mover");
        it.rolling = it.dash && it.dash->dashing && it.dash->ticks_left > 0;
        read_view_and_wish(&it);
        note_presses(&it);
        if (it.lock)
            steer_lock(&it);
        if (it.dash)
            roll_if_it_may(&it);
        steer_hands(&it);
        steer_feet(&it);
    }
}
