#include "tine/path.h"

#include "tine/flat.h"
#include "tine/status.h"

static float leg_length(const tine_path *path, int32_t leg) {
    return tine_vec3_distance(path->points[leg], path->points[leg + 1]);
}

static bool check_path(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_path *path = value;
    if (path->point_count < 2)
        return tine_complain(complaint, "points", -1, "a path needs two points or more");
    for (int32_t leg = 0; leg + 1 < path->point_count; leg++)
        if (leg_length(path, leg) < 1e-3f)
            return tine_complain(complaint, "points", leg + 1, "this point is the same as the one before it");
    return true;
}

static const tine_field path_fields[] = {
    TINE_LIST(tine_path, points, point_count, .min = -1e6, .max = 1e6, .unit = "m", .required = true,
              .help = "From start to end."),
};
const tine_type tine_path_type = TINE_TYPE(tine_path, TINE_DEFINITION, "paths", path_fields, .check = check_path);

static const tine_field walker_fields[] = {
    TINE_FIELD(tine_walker, path, .type = &tine_path_type, .help = "What it follows; it stands still without one."),
    TINE_FIELD(tine_walker, speed, .initial = "1", .max = 1e6, .unit = "m/s", .help = "Before status effects."),
    TINE_FIELD(tine_walker, distance, .max = 1e9, .unit = "m", .help = "How far along it is."),
    TINE_FIELD(tine_walker, arrived, .runtime = true, .help = "Whether it has reached the end."),
    TINE_FIELD(tine_walker, leg, .runtime = true, .help = "The point that it last passed."),
    TINE_FIELD(tine_walker, leg_start, .unit = "m", .runtime = true, .help = "How far along that point is."),
    TINE_FIELD(tine_walker, leg_length, .unit = "m", .runtime = true, .help = "From there to the next; 0 if unknown."),
};
const tine_type tine_walker_type =
    TINE_TYPE(tine_walker, TINE_COMPONENT, "walker", walker_fields, .needs = TINE_TYPES(&tine_transform_type));
const tine_type tine_arrival_event_type = TINE_EVENT_TYPE(tine_arrival_event);

float tine_path_length(const tine_path *path) {
    float length = 0;
    for (int32_t leg = 0; leg + 1 < path->point_count; leg++)
        length += leg_length(path, leg);
    return length;
}

static void find_leg(const tine_path *path, tine_walker *walker) {
    walker->leg = 0;
    walker->leg_start = 0;
    walker->leg_length = leg_length(path, 0);
    while (walker->leg + 2 < path->point_count && walker->distance >= walker->leg_start + walker->leg_length) {
        walker->leg_start += walker->leg_length;
        walker->leg_length = leg_length(path, ++walker->leg);
    }
}

static tine_vec3 position_on(const tine_path *path, const tine_walker *walker) {
    float share = tine_clamp((walker->distance - walker->leg_start) / walker->leg_length, 0, 1);
    return tine_vec3_lerp(path->points[walker->leg], path->points[walker->leg + 1], share);
}

tine_vec3 tine_path_point(const tine_path *path, float distance) {
    tine_walker walker = {.distance = distance};
    find_leg(path, &walker);
    return position_on(path, &walker);
}

float tine_path_gap(const tine_path *path, tine_vec3 point) {
    float least = INFINITY;
    for (int32_t leg = 0; leg + 1 < path->point_count; leg++) {
        tine_vec3 start = path->points[leg], span = tine_vec3_sub(path->points[leg + 1], start);
        float share = tine_clamp(tine_vec3_dot(tine_vec3_sub(point, start), span) / tine_vec3_dot(span, span), 0, 1);
        least = tine_min(least, tine_vec3_distance_squared(point, tine_along(start, span, share)));
    }
    return sqrtf(least);
}

static void move(tine_world *world, tine_entity entity, tine_walker *walker) {
    const tine_path *path = TINE_LOOK_UP(world, tine_path, walker->path);
    tine_transform *place = TINE_GET(world, entity, tine_transform);
    if (!place)
        place = TINE_ADD(world, entity, tine_transform);
    // The leg may be one that the path has lost since the world was saved.
    if (walker->distance < walker->leg_start || walker->distance >= walker->leg_start + walker->leg_length ||
        walker->leg < 0 || walker->leg + 1 >= path->point_count) {
        find_leg(path, walker);
        place->rotation = tine_quat_facing(tine_vec3_sub(path->points[walker->leg + 1], path->points[walker->leg]));
    }
    place->position = position_on(path, walker);
}

void tine_walker_place(tine_world *world, tine_entity entity, tine_ref path, float distance) {
    tine_walker *walker = TINE_GET(world, entity, tine_walker);
    TINE_ASSERT(walker && path.id, "tine_walker_place: %s", walker ? "the path is null" : "the entity has no walker");
    *walker = (tine_walker){.path = path, .speed = walker->speed, .distance = distance};
    move(world, entity, walker);
}

void tine_run_walkers(tine_world *world) {
    float seconds = tine_tick_seconds(world);
    TINE_EACH (world, tine_walker, walker, entity) {
        if (walker->arrived || !walker->path.id)
            continue;
        const tine_statuses *statuses = TINE_GET(world, entity, tine_statuses);
        walker->distance += walker->speed * (statuses ? statuses->speed : 1) * seconds;
        move(world, entity, walker);
        if (walker->distance >= walker->leg_start + walker->leg_length) {
            walker->distance = walker->leg_start + walker->leg_length;
            walker->arrived = true;
            TINE_EMIT(world, tine_arrival_event, entity);
        }
    }
}
