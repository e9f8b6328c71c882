#include "tine/lock_on.h"

#include "play/within_reach.h"

static bool check_lock_on(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_lock_on *it = value;
    if (it->keep_range < it->range)
        return tine_complain(complaint, "keep_range", -1, "%g is less than the range of %g", (double)it->keep_range,
                             (double)it->range);
    return true;
}

static const tine_field lock_on_fields[] = {
    TINE_FIELD(tine_lock_on, range, .initial = "15", .max = 2000, .unit = "m",
               .help = "Within which it takes a target."),
    TINE_FIELD(tine_lock_on, keep_range, .initial = "20", .max = 2000, .unit = "m",
               .help = "Beyond which it loses one."),
    TINE_FIELD(tine_lock_on, lose_seconds, .initial = "1", .max = 600, .unit = "s",
               .help = "Out of sight, after which it loses one."),
    TINE_FIELD(tine_lock_on, eye_height, .initial = "1.6", .max = 100, .unit = "m", .help = "From which it looks."),
    TINE_FIELD(tine_lock_on, target, .runtime = true, .help = "What it is locked on."),
    TINE_FIELD(tine_lock_on, unseen_ticks, .runtime = true, .help = "Since it last saw that."),
};
const tine_type tine_lock_on_type = TINE_TYPE(tine_lock_on, TINE_COMPONENT, "lock_on", lock_on_fields,
                                              .check = check_lock_on, .needs = TINE_TYPES(&tine_transform_type));
const tine_type tine_lock_event_type = TINE_EVENT_TYPE(tine_lock_event);

typedef struct seeker {
    const tine_world *world;
    tine_entity entity;
    const tine_lock_on *lock;
    tine_vec3 position;
    int32_t team;
} seeker;

static seeker seeker_of(const tine_world *world, tine_entity entity) {
    const tine_lock_on *lock = TINE_GET(world, entity, tine_lock_on);
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    TINE_ASSERT(lock && place, "an entity that locks on needs a lock_on and a transform");
    return (seeker){world, entity, lock, place->position, tine_team_of(world, entity)};
}

// Infinite for what is no enemy.
static float distance_to(const seeker *it, tine_entity other) {
    const tine_health *health = TINE_GET(it->world, other, tine_health);
    const tine_transform *place = TINE_GET(it->world, other, tine_transform);
    const tine_statuses *statuses = TINE_GET(it->world, other, tine_statuses);
    bool enemy = health && place && health->team && health->team != it->team && tine_health_left(health) > 0;
    return enemy && !(statuses && statuses->hidden) ? tine_vec3_distance(it->position, place->position) : INFINITY;
}

// Its middle, or its head over low cover.
static bool sees(const seeker *it, tine_entity other) {
    tine_vec3 eye = {it->position.x, it->position.y + it->lock->eye_height, it->position.z};
    tine_vec3 middle = tine_middle_of(it->world, other);
    tine_vec3 head = tine_vec3_lerp(TINE_GET(it->world, other, tine_transform)->position, middle, 1.8f);
    return !tine_hidden_from(it->world, eye, middle, it->entity, other) ||
           !tine_hidden_from(it->world, eye, head, it->entity, other);
}

// To the right of the view's centre. It grows from left to right on the screen, and passes 90 degrees behind the view.
static float bearing_of(const tine_world *world, tine_ray view, tine_entity other) {
    tine_vec3 forward = tine_vec3_normalize(view.direction),
              offset = tine_vec3_sub(tine_middle_of(world, other), view.origin);
    tine_vec3 right = tine_vec3_normalize(tine_vec3_cross(forward, (tine_vec3){0, 1, 0}));
    return tine_atan2(tine_vec3_dot(offset, right), tine_vec3_dot(offset, forward));
}

static bool is_behind(const tine_world *world, tine_ray view, tine_entity other) {
    return tine_vec3_dot(tine_vec3_sub(tine_middle_of(world, other), view.origin), view.direction) < 0;
}

static tine_entity nearest_enemy(const seeker *it, tine_ray view) {
    tine_entity best = {0};
    float least = INFINITY;
    TINE_EACH (it->world, tine_health, health, other) {
        float distance = distance_to(it, other);
        if (distance <= it->lock->range && distance < least && !is_behind(it->world, view, other) && sees(it, other)) {
            least = distance;
            best = other;
        }
    }
    return best;
}

tine_entity tine_enemy_toward(const tine_world *world, tine_entity entity, tine_vec3 direction, float arc,
                              float range) {
    seeker it = seeker_of(world, entity);
    tine_vec3 ahead = tine_flat_way((tine_vec3){0}, direction);
    tine_entity best = {0};
    TINE_EACH (world, tine_health, health, other) {
        float distance = distance_to(&it, other);
        if (distance >= range)
            continue;
        tine_vec3 way = tine_flat_way(it.position, TINE_GET(world, other, tine_transform)->position);
        if (tine_max(tine_vec3_dot(way, ahead), -1) >= tine_cos(arc / 2) && sees(&it, other)) {
            range = distance;
            best = other;
        }
    }
    return best;
}

static void lock_to(tine_world *world, tine_entity entity, tine_entity target) {
    tine_lock_on *lock = TINE_GET(world, entity, tine_lock_on);
    if (!tine_same(target, lock->target))
        TINE_EMIT(world, tine_lock_event, entity, target);
    lock->target = target;
    lock->unseen_ticks = 0;
}

bool tine_toggle_lock(tine_world *world, tine_entity entity, tine_ray view) {
    seeker it = seeker_of(world, entity);
    lock_to(world, entity, it.lock->target.generation ? (tine_entity){0} : nearest_enemy(&it, view));
    return it.lock->target.generation;
}

bool tine_flick_lock(tine_world *world, tine_entity entity, tine_ray view, tine_flick side) {
    seeker it = seeker_of(world, entity);
    tine_entity target = it.lock->target, best = {0};
    if (!TINE_GET(world, target, tine_transform))
        return false;
    float from = bearing_of(world, view, target), least = INFINITY;
    TINE_EACH (world, tine_health, health, other) {
        if (distance_to(&it, other) > it.lock->range || is_behind(world, view, other))
            continue;
        float gap = (bearing_of(world, view, other) - from) * (float)side;
        // Of two in one line, the later entity counts as being to the right, so that flicks reach both.
        bool beyond = gap > 0 || (gap == 0 && ((int64_t)other.index - target.index) * side > 0);
        bool nearer = gap < least || (gap == least && ((int64_t)other.index - best.index) * side < 0);
        if (beyond && nearer && sees(&it, other)) {
            least = gap;
            best = other;
        }
    }
    if (best.generation)
        lock_to(world, entity, best);
    return best.generation;
}

void tine_run_lock_ons(tine_world *world) {
    TINE_EACH (world, tine_lock_on, lock, entity) {
        if (!lock->target.generation)
            continue;
        seeker it = seeker_of(world, entity);
        bool in_range = distance_to(&it, lock->target) <= lock->keep_range;
        lock->unseen_ticks = in_range && !sees(&it, lock->target) ? lock->unseen_ticks + 1 : 0;
        if (tine_is_dead(world, entity))
            lock_to(world, entity, (tine_entity){0});
        else if (!in_range || lock->unseen_ticks > tine_ticks(world, lock->lose_seconds))
            lock_to(world, entity, nearest_enemy(&it, (tine_ray){0}));
    }
}
