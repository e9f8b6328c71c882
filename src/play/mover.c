// A character's tick: it is carried, changes its stance, steers, jumps, and then moves across and up or down.
#include "tine/mover.h"

#include "tine/flat.h"

#include "play/mover_sweeps.h"

enum { MAX_STRIDES = 32 };

static const float newtons_a_kilogram = 9.8f;

typedef struct character {
    tine_world *world;
    tine_entity entity;
    tine_mover *mover;
    tine_sweeper walker;
    tine_vec3 feet;
    tine_quat rotation;
    float seconds;
} character;

static void announce(const character *it, tine_mover_deed deed, float speed) {
    TINE_EMIT(it->world, tine_mover_event, it->entity, deed, speed);
}

// A prop that it could lift. The character's own body, which yields to nothing, kicks such a thing away at great speed
// when it is trodden on, so its spin and its rise must not throw the character in turn.
static bool is_loose(const tine_mover *mover, const tine_body *ground) {
    return ground && ground->motion == TINE_DYNAMIC && ground->mass * newtons_a_kilogram < mover->push_force;
}

// The ground has already made this tick's move. Its velocity and spin give that move exactly, with no stored position
// that a shift of the origin or a teleport could leave stale.
static void ride(character *it) {
    const tine_body *ground = TINE_GET(it->world, it->mover->ground, tine_body);
    it->mover->turn = 0;
    if (!ground || ground->motion == TINE_STATIC)
        return;
    tine_vec3 travel = tine_vec3_scale(ground->velocity, it->seconds);
    float angle = tine_vec3_length(ground->spin) * it->seconds;
    if (angle > 0 && !is_loose(it->mover, ground)) {
        tine_vec3 arm = tine_vec3_sub(it->feet, tine_vec3_sub(tine_body_center(it->world, it->mover->ground), travel));
        tine_vec3 turned = tine_quat_rotate(tine_quat_about(tine_vec3_normalize(ground->spin), angle), arm);
        travel = tine_vec3_add(travel, tine_vec3_sub(turned, arm));
        it->mover->turn = ground->spin.y * it->seconds;
        tine_quat facing = tine_quat_mul(tine_quat_from_yaw(it->mover->turn), it->rotation);
        it->rotation = tine_quat_normalize(facing);
    }
    tine_sweeper rider = it->walker;
    rider.filter.skip[1] = it->mover->ground;
    it->feet = tine_sweeper_stride(&rider, it->feet, (tine_support){0}, tine_flat(travel)).feet;
    tine_sweeper_rise(&rider, &it->feet, travel.y);
}

static void change_stance(character *it) {
    tine_mover *mover = it->mover;
    if (mover->crouch == mover->crouched)
        return;
    tine_vec3 feet = it->feet;
    tine_contact ceiling;
    if (mover->crouched &&
        tine_sweeper_sweep(&it->walker, &feet, (tine_vec3){0, mover->height - mover->crouch_height, 0}, &ceiling))
        return;
    mover->crouched = mover->crouch;
    it->walker.height = tine_mover_height(mover);
    announce(it, mover->crouched ? TINE_MOVER_CROUCHED : TINE_MOVER_STOOD, 0);
}

static void steer(const character *it) {
    tine_mover *mover = it->mover;
    float speed = mover->crouched ? mover->crouch_speed : mover->sprint ? mover->sprint_speed : mover->speed;
    tine_vec3 wanted = tine_vec3_scale(tine_capped(tine_flat(mover->wish), 1), speed);
    float most = (mover->grounded ? mover->acceleration : mover->air_acceleration) * it->seconds;
    tine_vec3 change = tine_capped(tine_vec3_sub(wanted, tine_flat(mover->velocity)), most);
    mover->velocity = tine_vec3_add(mover->velocity, change);
}

static void take_footing(const character *it, tine_support footing) {
    tine_mover *mover = it->mover;
    bool grounded = footing.entity.generation;
    if (mover->grounded && !grounded) {
        const tine_body *ground = TINE_GET(it->world, mover->ground, tine_body);
        tine_vec3 carried = is_loose(mover, ground) ? tine_flat(ground->velocity)
                                                    : tine_body_velocity_at(it->world, mover->ground, it->feet);
        mover->drift = tine_flat(carried);
        mover->velocity.y += tine_max(carried.y, 0);
    }
    if (grounded && !mover->grounded)
        announce(it, TINE_MOVER_LANDED, fabsf(mover->velocity.y));
    if (grounded) {
        mover->velocity.y = 0;
        mover->drift = (tine_vec3){0};
        mover->air_jumps_made = 0;
    }
    mover->grounded = grounded;
    mover->ground = footing.entity;
    mover->ground_normal = footing.normal;
    mover->ground_rise = grounded ? footing.height - it->feet.y : 0;
}

static void jump_if_it_may(const character *it) {
    tine_mover *mover = it->mover;
    if (mover->grounded)
        mover->late_jump_ticks = tine_ticks(it->world, mover->late_jump_seconds) + 1;
    if (mover->jump)
        mover->early_jump_ticks = tine_ticks(it->world, mover->early_jump_seconds) + 1;
    bool from_ground = mover->late_jump_ticks > 0 && mover->early_jump_ticks > 0;
    bool from_air = mover->jump && mover->air_jumps_made < mover->air_jumps;
    if (!mover->crouched && (from_ground || from_air)) {
        mover->air_jumps_made += !from_ground;
        mover->late_jump_ticks = mover->early_jump_ticks = 0;
        mover->velocity.y = mover->jump_speed;
        announce(it, TINE_MOVER_JUMPED, mover->jump_speed);
    }
    mover->late_jump_ticks -= mover->late_jump_ticks > 0;
    mover->early_jump_ticks -= mover->early_jump_ticks > 0;
    if (mover->grounded && mover->velocity.y > 0)
        take_footing(it, (tine_support){0});
}

static tine_vec3 held_back(tine_vec3 velocity, tine_vec3 normal, float most_into) {
    float excess = -tine_vec3_dot(velocity, normal) - most_into;
    return excess > 0 ? tine_along(velocity, normal, excess) : velocity;
}

// A prop is pushed through its centre, so that it slides, and is followed as fast as it gives way.
static void meet_wall(const character *it, const tine_contact *wall, float seconds) {
    tine_mover *mover = it->mover;
    const tine_body *body = TINE_GET(it->world, wall->entity, tine_body);
    float receding = body ? tine_max(-tine_vec3_dot(body->velocity, wall->normal), 0) : 0;
    float closing = -tine_vec3_dot(mover->velocity, wall->normal) - receding;
    if (body && body->motion == TINE_DYNAMIC && closing > 0) {
        float impulse = tine_min(body->mass * closing * seconds / it->seconds, mover->push_force * seconds);
        tine_body_impulse(it->world, wall->entity, tine_vec3_scale(wall->normal, -impulse),
                          tine_body_center(it->world, wall->entity));
        receding += impulse / body->mass;
    }
    mover->velocity = held_back(mover->velocity, wall->normal, receding);
    mover->drift = held_back(mover->drift, wall->normal, 0);
}

// In strides short enough that none spans two stairs.
static void move_across(character *it, tine_vec3 drift) {
    tine_mover *mover = it->mover;
    tine_vec3 travel = tine_vec3_scale(tine_vec3_add(tine_flat(mover->velocity), drift), it->seconds);
    float strides = tine_clamp(ceilf(2 * tine_vec3_length(travel) / mover->radius), 1, MAX_STRIDES);
    for (int32_t i = 0; i < (int32_t)strides; i++) {
        tine_support footing = {mover->ground, mover->ground_normal, it->feet.y + mover->ground_rise};
        tine_stride stride = tine_sweeper_stride(&it->walker, it->feet, footing, tine_vec3_scale(travel, 1 / strides));
        it->feet = stride.feet;
        take_footing(it, stride.footing);
        for (int32_t wall = 0; wall < stride.wall_count; wall++)
            meet_wall(it, &stride.walls[wall], it->seconds / strides);
    }
}

static void fly(character *it) {
    tine_mover *mover = it->mover;
    float gravity = TINE_STATE_OF(it->world, tine_physics)->gravity.y * mover->gravity_scale;
    float before = mover->velocity.y;
    mover->velocity.y = tine_max(before + gravity * it->seconds, -mover->max_fall_speed);
    bool stopped = !tine_sweeper_rise(&it->walker, &it->feet, (before + mover->velocity.y) / 2 * it->seconds);
    bool falling = mover->velocity.y <= 0;
    if (falling)
        take_footing(it, tine_sweeper_settle(&it->walker, &it->feet, 0));
    if (stopped)
        mover->velocity.y = 0;
    if (stopped && before < 0 && !mover->grounded)
        mover->late_jump_ticks = tine_ticks(it->world, mover->late_jump_seconds) + 1; // wedged: it may jump out
}

static tine_body *body_of(tine_world *world, tine_entity entity) {
    tine_body *body = TINE_GET(world, entity, tine_body);
    if (!body) {
        body = TINE_ADD(world, entity, tine_body);
        body->layer = TINE_LAYER_PLAYER;
    }
    return body;
}

// The mover's sizes are in metres whatever the scale of its model.
static void fit_body(tine_body *body, const tine_mover *mover, tine_vec3 scale) {
    const float least = 0.001f, most = 1e5f; // that a shape can be
    float radius = tine_clamp(mover->radius / tine_max(fabsf(scale.x), fabsf(scale.z)), least, most / 2);
    body->shape = tine_standing_capsule_shape(radius, tine_clamp(tine_mover_height(mover) / scale.y, 2 * radius, most));
    body->motion = TINE_KINEMATIC;
}

static void move_character(tine_world *world, tine_entity entity, tine_mover *mover) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    TINE_ASSERT(place, "entity %u.%u has a mover, and no transform", entity.index, entity.generation);
    tine_complaint complaint;
    TINE_ASSERT(tine_mover_type.check(mover, NULL, &complaint), "mover: %s", complaint.cause);
    TINE_ASSERT(mover->radius >= 0.04f, "mover.radius is %g; start from TINE_ADD's defaults", (double)mover->radius);
    TINE_ASSERT(isfinite(tine_vec3_dot(mover->wish, mover->velocity)), "mover.wish or mover.velocity is not finite");
    tine_body *body = body_of(world, entity);
    character it = {world,
                    entity,
                    mover,
                    tine_sweeper_of(world, entity),
                    place->position,
                    place->rotation,
                    tine_tick_seconds(world)};
    ride(&it);
    tine_sweeper_escape(&it.walker, &it.feet);
    if (!mover->grounded && mover->velocity.y <= 0)
        take_footing(&it, tine_sweeper_settle(&it.walker, &it.feet, 0));
    change_stance(&it);
    if (!mover->driven)
        steer(&it);
    tine_vec3 drift = mover->drift; // none in the tick of a jump, in which the ground has already carried it
    jump_if_it_may(&it);
    move_across(&it, tine_vec3_add(drift, tine_flat(mover->shove)));
    if (!mover->grounded)
        fly(&it);
    mover->jump = mover->driven = false;
    mover->shove = (tine_vec3){0};
    fit_body(body, mover, place->scale);
    tine_body_teleport(world, entity, it.feet, it.rotation);
}

void tine_run_movers(tine_world *world) {
    TINE_EACH (world, tine_mover, mover, entity)
        move_character(world, entity, mover);
}
