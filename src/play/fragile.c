#include "tine/fragile.h"

#include "tine/flat.h"
#include "tine/grab.h"
#include "tine/query.h"

// Contacts from about the same side within this time are one impact, as when a thing lands on a corner and then flat.
static const float impact_seconds = 0.15f, same_side = 0.7f;
static const float seam_height = 0.03f, seam_lift = 0.002f, level_speed = 0.5f;

static bool check_kind(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_fragile_kind *kind = value;
    if (kind->least_value > kind->greatest_value)
        return tine_complain(complaint, "greatest_value", -1, "'greatest_value' is at least 'least_value'");
    tine_shape hull = tine_hull_shape(kind->model);
    return tine_shape_type.check(&hull, data, complaint);
}

#define KIND(...) TINE_FIELD(tine_fragile_kind, __VA_ARGS__)
static const tine_field kind_fields[] = {
    KIND(label, .required = true, .help = "Its name, as the player sees it."),
    KIND(model, .required = true, .for_rules = true, .help = "What it looks like; its hull collides."),
    KIND(mass, .initial = "2", .min = 0.01, .max = 1e4, .unit = "kg", .help = "Heavy things lag behind the hand."),
    KIND(sound, .help = "The cue of its being damaged."),
    KIND(shatter_sound, .help = "The cue of its end; `sound` if empty."),
    KIND(safe_speed, .initial = "1.5", .min = 0.5, .max = 1000, .unit = "m/s", .help = "Slower impacts are free."),
    KIND(multiplier, .initial = "20", .max = 1e9, .unit = "s/m", .help = "Value lost for each m/s above that."),
    KIND(least_value, .initial = "100", .min = 1, .max = 1e7, .help = "Of a new one."),
    KIND(greatest_value, .initial = "100", .min = 1, .max = 1e7, .help = "Of a new one."),
    KIND(shard_color, .initial = "#c08a5a", .help = "Of its pieces."),
};
const tine_type tine_fragile_kind_type =
    TINE_TYPE(tine_fragile_kind, TINE_DEFINITION, "fragile_kinds", kind_fields, .check = check_kind);

#define ROW(...) TINE_FIELD(tine_fragile, __VA_ARGS__)
static const tine_field fragile_fields[] = {
    ROW(kind, .type = &tine_fragile_kind_type, .required = true, .help = "What it is."),
    ROW(full_value, .runtime = true, .help = "As it was rolled."),
    ROW(value, .runtime = true, .help = "What is left of that."),
    ROW(last_velocity, .unit = "m/s", .runtime = true, .help = "After the last tick."),
    ROW(last_spin, .unit = "rad/s", .runtime = true, .help = "After the last tick."),
    ROW(last_position, .unit = "m", .in_world = true, .runtime = true, .help = "After the last tick."),
    ROW(last_rotation, .runtime = true, .help = "After the last tick."),
    ROW(held_back, .runtime = true, .help = "The share of that tick's move that the physics took back."),
    ROW(impact_normal, .runtime = true, .help = "Of the last impact, into it."),
    ROW(impact_speed, .unit = "m/s", .runtime = true, .help = "Of the last impact."),
    ROW(impact_ticks, .runtime = true, .help = "Left in which a contact is part of that impact."),
};
const tine_type tine_fragile_type = TINE_TYPE(tine_fragile, TINE_COMPONENT, "fragile", fragile_fields, .fleeting = true,
                                              .needs = TINE_TYPES(&tine_transform_type));
const tine_type tine_fragile_event_type = TINE_EVENT_TYPE(tine_fragile_event);

static const tine_fragile_kind *kind_of(const tine_world *world, const tine_fragile *fragile) {
    const tine_fragile_kind *kind = TINE_LOOK_UP(world, tine_fragile_kind, fragile->kind);
    TINE_ASSERT(kind, "fragile.kind is null");
    return kind;
}

static void fit_body(tine_world *world, tine_entity entity, const tine_fragile_kind *kind) {
    tine_body *body = TINE_GET(world, entity, tine_body);
    if (!body) {
        body = TINE_ADD(world, entity, tine_body);
        body->shape = tine_hull_shape(kind->model);
        body->motion = TINE_DYNAMIC;
        body->layer = TINE_LAYER_PROP;
        body->ignores[body->ignore_count++] = TINE_LAYER_PLAYER;
        body->spin_damping = 1; // so that a vase on its side comes to rest
    }
    body->mass = kind->mass;
}

void tine_fragile_roll(tine_world *world, tine_entity entity, tine_random *random) {
    tine_fragile *fragile = TINE_GET(world, entity, tine_fragile);
    TINE_ASSERT(fragile, "tine_fragile_roll: the entity is dead, or is not fragile");
    const tine_fragile_kind *kind = kind_of(world, fragile);
    fragile->value = fragile->full_value =
        (float)(kind->least_value + tine_random_below(random, kind->greatest_value - kind->least_value + 1));
    fit_body(world, entity, kind);
}

typedef struct impact {
    tine_entity other;
    tine_vec3 point, normal; // into the thing
    float speed;
} impact;

// The next facet of a rolling thing comes down fast, though the thing itself mostly goes along the surface.
static bool is_rolling(const tine_world *world, const tine_fragile *fragile, const impact *hit) {
    tine_vec3 passing = tine_vec3_sub(fragile->last_velocity, tine_body_velocity_at(world, hit->other, hit->point));
    float fall = -tine_vec3_dot(passing, hit->normal);
    float along = tine_vec3_length(tine_along(passing, hit->normal, fall));
    return hit->normal.y > same_side && fall < 0.6f * hit->speed && along > tine_max(fall, hit->speed / 3);
}

// A thing rests a little inside the floor, so it can meet the hidden side of the next slab.
static bool is_seam(const tine_world *world, tine_entity entity, const impact *hit) {
    tine_filter others = {.skip = {entity}};
    tine_vec3 over = tine_raised(hit->point, seam_height), way = tine_vec3_normalize(tine_flat(hit->normal));
    tine_vec3 before = tine_along(over, way, seam_height), beyond = tine_along(over, way, -seam_height);
    return hit->normal.y < 0.99f && hit->normal.y > -same_side && !tine_cast_ray(world, before, beyond, others, NULL) &&
           tine_cast_ray(world, before, tine_raised(before, -2 * seam_height), others, NULL);
}

static bool is_loose(const tine_world *world, tine_entity entity) {
    const tine_grabbable *grabbable = TINE_GET(world, entity, tine_grabbable);
    return !grabbable || !grabbable->holder.generation;
}

// Physics gives the speed of a whole tick, in which the thing was short of the surface or already in it. This is the
// speed that its fall has just at the surface.
static float speed_at_contact(const tine_world *world, tine_entity entity, const tine_fragile *fragile,
                              const impact *hit, float gap) {
    const tine_body *body = TINE_GET(world, entity, tine_body), *other = TINE_GET(world, hit->other, tine_body);
    if (!other || other->motion != TINE_STATIC || !is_loose(world, entity))
        return hit->speed;
    float seconds = tine_tick_seconds(world);
    float pull = -body->gravity_scale * tine_vec3_dot(TINE_STATE_OF(world, tine_physics)->gravity, hit->normal);
    float speed = hit->speed - pull * seconds / 2, fall = gap - fragile->held_back * hit->speed * seconds;
    return sqrtf(tine_max(speed * speed + 2 * pull * fall, 0));
}

// `tripped` tells whether it met a seam.
static impact worst_impact(const tine_world *world, tine_entity entity, const tine_fragile *fragile, bool *tripped) {
    impact worst = {.speed = kind_of(world, fragile)->safe_speed};
    TINE_EACH_EVENT (world, tine_collision_event, event) {
        bool first = tine_same(event->a, entity);
        if (!first && !tine_same(event->b, entity))
            continue;
        impact hit = {first ? event->b : event->a, event->point, tine_vec3_scale(event->normal, first ? -1 : 1),
                      event->closing_speed};
        if (TINE_GET(world, hit.other, tine_fragile) || is_rolling(world, fragile, &hit))
            continue;
        bool seam = is_seam(world, entity, &hit); // where only its fall counts
        *tripped |= seam;
        hit.speed = seam ? tine_min(hit.speed, -fragile->last_velocity.y)
                         : speed_at_contact(world, entity, fragile, &hit, event->gap);
        if (hit.speed > worst.speed)
            worst = hit;
    }
    if (tine_world_lists(world, &tine_hand_event_type))
        TINE_EACH_EVENT (world, tine_hand_event, event)
            if (event->deed == TINE_HAND_STRUCK && tine_same(event->thing, entity) && event->speed > worst.speed)
                worst = (impact){event->holder, event->point, event->normal, event->speed};
    return worst;
}

static void suffer(tine_world *world, tine_entity entity, tine_fragile *fragile, const impact *hit) {
    const tine_fragile_kind *kind = kind_of(world, fragile);
    bool goes_on = fragile->impact_ticks > 0 && tine_vec3_dot(fragile->impact_normal, hit->normal) > same_side;
    float lost = (hit->speed - (goes_on ? fragile->impact_speed : kind->safe_speed)) * kind->multiplier;
    if (lost <= 0)
        return;
    fragile->impact_normal = hit->normal;
    fragile->impact_speed = hit->speed;
    fragile->impact_ticks = tine_ticks(world, impact_seconds);
    bool shattered = fragile->value - lost < 1;
    lost = shattered ? fragile->value : lost;
    fragile->value -= lost;
    TINE_EMIT(world, tine_fragile_event, entity, hit->other, fragile->kind, hit->point, tine_body_center(world, entity),
              hit->speed, lost, fragile->value, shattered);
    if (shattered)
        tine_destroy(world, entity);
}

// Not if the game has moved it since.
static bool was_sliding(const tine_world *world, tine_entity entity, const tine_fragile *fragile) {
    float moved = tine_vec3_distance(fragile->last_position, TINE_GET(world, entity, tine_transform)->position);
    float speed = tine_vec3_length(fragile->last_velocity);
    return fabsf(fragile->last_velocity.y) < level_speed && speed > level_speed &&
           moved < speed * tine_tick_seconds(world) + seam_height;
}

// It goes on as if the floor had been one body.
static void slide_on(tine_world *world, tine_entity entity, const tine_fragile *fragile) {
    tine_body *body = TINE_GET(world, entity, tine_body);
    tine_vec3 velocity = tine_flat(fragile->last_velocity);
    tine_vec3 travel = tine_raised(tine_vec3_scale(velocity, tine_tick_seconds(world)), seam_lift);
    tine_vec3 center = tine_vec3_add(fragile->last_position, tine_quat_rotate(fragile->last_rotation, body->center));
    tine_filter others = {tine_layer_bits(body->ignores, body->ignore_count), .skip = {entity}};
    if (tine_cast_ray(world, center, tine_vec3_add(center, travel), others, NULL))
        return;
    tine_body_teleport(world, entity, tine_vec3_add(fragile->last_position, travel), fragile->last_rotation);
    body->velocity = velocity;
    body->spin = fragile->last_spin;
}

static void note_motion(const tine_world *world, tine_entity entity, tine_fragile *fragile) {
    const tine_body *body = TINE_GET(world, entity, tine_body);
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    tine_vec3 center_was =
        tine_vec3_add(fragile->last_position, tine_quat_rotate(fragile->last_rotation, body->center));
    float due = tine_vec3_length(body->velocity) * tine_tick_seconds(world);
    float made = tine_vec3_distance(center_was, tine_body_center(world, entity));
    fragile->held_back = made < due ? 1 - made / due : 0;
    fragile->last_position = place->position;
    fragile->last_rotation = place->rotation;
    fragile->last_velocity = body->velocity;
    fragile->last_spin = body->spin;
}

void tine_run_fragiles(tine_world *world) {
    TINE_EACH (world, tine_fragile, fragile, entity) {
        if (fragile->full_value <= 0)
            tine_fragile_roll(world, entity, tine_world_random(world));
        fit_body(world, entity, kind_of(world, fragile));
        fragile->impact_ticks -= fragile->impact_ticks > 0;
        const tine_grabbable *grabbable = TINE_GET(world, entity, tine_grabbable);
        bool tripped = false;
        impact hit = worst_impact(world, entity, fragile, &tripped);
        if (tripped && !hit.other.generation && is_loose(world, entity) && was_sliding(world, entity, fragile))
            slide_on(world, entity, fragile);
        note_motion(world, entity, fragile);
        if (hit.other.generation && !(grabbable && grabbable->sheltered_ticks > 0))
            suffer(world, entity, fragile, &hit);
    }
}
