// What is swept is a skin smaller than the capsule, and stops a skin short. So it never grazes the floor or wall that
// it moves along, and the seams in those are out of its reach.
#include "play/mover_sweeps.h"

#include "tine/flat.h"

enum { MAX_ESCAPES = 4, MAX_OVERLAPS = 8 };

static const float skin = 0.004f;
static const float look_ahead = 0.05f;  // finds a surface before the skin is used up, at all but the flattest angles
static const float unnoticed = 0.0002f; // moves below this are the noise of the queries
static const float edge_inset = 0.02f;

tine_sweeper tine_sweeper_of(const tine_world *world, tine_entity entity) {
    const tine_mover *mover = TINE_GET(world, entity, tine_mover);
    const tine_body *body = TINE_GET(world, entity, tine_body);
    tine_filter filter = {body ? tine_layer_bits(body->ignores, body->ignore_count) : 0,
                          {entity},
                          body ? body->layer : TINE_LAYER_PLAYER,
                          true};
    float least_ground_y = tine_cos(mover->max_slope) - 0.001f; // a slope of just the limit counts
    return (tine_sweeper){world, filter, mover->radius, tine_mover_height(mover), mover->step_height, least_ground_y};
}

// `room` is how far the whole capsule can go: below zero where it is already within the skin.
static bool find_room(const tine_sweeper *walker, tine_vec3 feet, tine_vec3 direction, float length, tine_contact *hit,
                      float *room) {
    tine_shape core = tine_capsule_shape(walker->radius - skin, walker->height - 2 * skin);
    tine_vec3 middle = tine_raised(feet, walker->height / 2);
    if (!tine_cast_shape(walker->world, &core, (tine_pose){middle, TINE_NO_ROTATION},
                         tine_along(middle, direction, length + look_ahead), walker->filter, hit))
        return false;
    *room = hit->distance - skin / tine_max(-tine_vec3_dot(direction, hit->normal), skin / look_ahead);
    return *room < length;
}

bool tine_sweeper_sweep(const tine_sweeper *walker, tine_vec3 *feet, tine_vec3 travel, tine_contact *hit) {
    float length = tine_vec3_length(travel), room = 0;
    bool blocked = length > 1e-7f && find_room(walker, *feet, tine_vec3_scale(travel, 1 / length), length, hit, &room);
    *feet = tine_vec3_add(*feet, blocked ? tine_vec3_scale(travel, tine_max(room, 0) / length) : travel);
    return blocked;
}

// A dynamic body gives way by itself, and the smallest chip would otherwise shove the character.
static bool is_unyielding(const tine_world *world, tine_entity entity) {
    const tine_body *body = TINE_GET(world, entity, tine_body);
    return body && body->motion != TINE_DYNAMIC;
}

void tine_sweeper_escape(const tine_sweeper *walker, tine_vec3 *feet) {
    tine_shape capsule = tine_standing_capsule_shape(walker->radius, walker->height);
    for (int32_t tries = 0; tries < MAX_ESCAPES; tries++) {
        tine_contact overlaps[MAX_OVERLAPS], in_the_way;
        int32_t count = tine_overlap(walker->world, &capsule, (tine_pose){*feet, TINE_NO_ROTATION}, walker->filter,
                                     overlaps, MAX_OVERLAPS);
        const tine_contact *deepest = overlaps;
        while (deepest < overlaps + count && !is_unyielding(walker->world, deepest->entity))
            deepest++;
        if (deepest == overlaps + count || -deepest->distance < skin / 4)
            return;
        tine_vec3 way_out = tine_vec3_scale(deepest->normal, -deepest->distance);
        if (tine_sweeper_sweep(walker, feet, way_out, &in_the_way)) {
            float into = tine_vec3_dot(way_out, in_the_way.normal);
            tine_sweeper_sweep(walker, feet, tine_vec3_sub(way_out, tine_vec3_scale(in_the_way.normal, into)),
                               &in_the_way);
        }
    }
}

static bool is_ground(const tine_sweeper *walker, tine_vec3 normal) {
    return normal.y >= walker->least_ground_y;
}

static bool ground_below(const tine_sweeper *walker, tine_vec3 from, float depth, tine_contact *hit) {
    return tine_cast_ray(walker->world, from, tine_raised(from, -depth), walker->filter, hit) && hit->distance > 0 &&
           is_ground(walker, hit->normal);
}

// On an edge, a contact's normal is the capsule's own, and says nothing of the surface behind the edge.
static bool is_edge_of_ground(const tine_sweeper *walker, const tine_contact *contact, tine_vec3 *normal) {
    tine_vec3 inward = tine_vec3_scale(tine_vec3_normalize(tine_flat(contact->normal)), -edge_inset);
    tine_contact top;
    if (!ground_below(walker, tine_raised(tine_vec3_add(contact->point, inward), 2 * edge_inset), 3 * edge_inset, &top))
        return false;
    *normal = top.normal;
    return true;
}

// Far down the side of an edge, it holds only while climbing, or over a lower step: at a brink it slips off.
static tine_support set_down(const tine_sweeper *walker, tine_vec3 *feet, float reach, bool climbing) {
    tine_contact hit, lower;
    float room = 0;
    if (!find_room(walker, *feet, (tine_vec3){0, -1, 0}, reach + skin, &hit, &room))
        return (tine_support){0};
    tine_vec3 landed = fabsf(room) < unnoticed ? *feet : tine_raised(*feet, -tine_max(room, -skin));
    tine_support footing = {hit.entity, hit.normal, hit.point.y};
    if (!is_ground(walker, hit.normal) && !(is_edge_of_ground(walker, &hit, &footing.normal) &&
                                            (climbing || ground_below(walker, tine_raised(landed, edge_inset),
                                                                      walker->step_height + edge_inset, &lower))))
        return (tine_support){0};
    *feet = landed;
    return footing;
}

tine_support tine_sweeper_settle(const tine_sweeper *walker, tine_vec3 *feet, float reach) {
    return set_down(walker, feet, reach, false);
}

static tine_stride slide(const tine_sweeper *walker, tine_vec3 feet, tine_vec3 travel) {
    tine_stride stride = {.feet = feet};
    tine_contact hit;
    for (int32_t i = 0; i < TINE_MAX_SLIDES; i++) {
        tine_vec3 from = stride.feet;
        if (!tine_sweeper_sweep(walker, &stride.feet, travel, &hit))
            break;
        travel = tine_flat(tine_vec3_sub(travel, tine_vec3_sub(stride.feet, from)));
        if (is_ground(walker, hit.normal)) {
            travel.y = tine_max(-tine_vec3_dot(travel, hit.normal) / hit.normal.y, 0);
            continue;
        }
        bool overhead = hit.normal.y < -0.99f; // met on the way up a ramp, and has no side to slide along
        hit.normal = tine_vec3_normalize(overhead ? tine_vec3_scale(travel, -1) : tine_flat(hit.normal));
        travel = tine_vec3_sub(travel, tine_vec3_scale(hit.normal, tine_vec3_dot(travel, hit.normal)));
        stride.walls[stride.wall_count++] = hit;
        for (int32_t earlier = 0; earlier < stride.wall_count - 1; earlier++)
            if (tine_vec3_dot(travel, stride.walls[earlier].normal) < -0.01f * tine_vec3_length(travel))
                return stride; // in a corner
    }
    return stride;
}

static float progress(const tine_stride *stride, tine_vec3 from, tine_vec3 travel) {
    return tine_vec3_dot(tine_vec3_sub(stride->feet, from), tine_vec3_normalize(travel));
}

static bool step_up(const tine_sweeper *walker, tine_vec3 feet, tine_support footing, tine_vec3 travel,
                    tine_stride *blocked) {
    tine_vec3 lifted = feet;
    tine_contact ceiling;
    tine_sweeper_sweep(walker, &lifted, (tine_vec3){0, walker->step_height + skin, 0}, &ceiling);
    tine_stride over = slide(walker, lifted, travel);
    if (progress(&over, feet, travel) <= progress(blocked, feet, travel) + 0.01f * tine_vec3_length(travel))
        return false;
    over.footing = set_down(walker, &over.feet, over.feet.y - feet.y, true);
    if (!over.footing.entity.generation || over.footing.height < feet.y + skin ||
        over.footing.height - footing.height > walker->step_height + skin / 2)
        return false;
    *blocked = over;
    return true;
}

tine_stride tine_sweeper_stride(const tine_sweeper *walker, tine_vec3 feet, tine_support footing, tine_vec3 travel) {
    tine_stride stride = slide(walker, feet, travel);
    if (!footing.entity.generation)
        return stride;
    if (stride.wall_count > 0) {
        if (step_up(walker, feet, footing, travel, &stride))
            return stride;
        // A creeping move does not carry the swept capsule over a high step at all, for the skin.
        tine_vec3 wall = stride.walls[0].normal;
        float lacking = 2 * skin + tine_vec3_dot(travel, wall);
        if (lacking > 0 &&
            step_up(walker, feet, footing, tine_vec3_sub(travel, tine_vec3_scale(wall, lacking)), &stride))
            return stride;
    }
    stride.footing = tine_sweeper_settle(walker, &stride.feet, walker->step_height);
    return stride;
}

bool tine_sweeper_rise(const tine_sweeper *walker, tine_vec3 *feet, float rise) {
    tine_vec3 travel = {0, rise, 0};
    tine_contact hit;
    for (int32_t i = 0; i < TINE_MAX_SLIDES; i++) {
        tine_vec3 from = *feet;
        if (!tine_sweeper_sweep(walker, feet, travel, &hit))
            return true;
        if (rise > 0 ? hit.normal.y < -0.5f : is_ground(walker, hit.normal))
            return false;
        travel = tine_vec3_sub(travel, tine_vec3_sub(*feet, from));
        travel = tine_vec3_sub(travel, tine_vec3_scale(hit.normal, tine_vec3_dot(travel, hit.normal)));
        if (travel.y * rise <= 0)
            return false;
    }
    return false;
}
