// Where a held thing can be set down: upright, borne at all four sides, and touching nothing else.
#include "play/hands/spot.h"

#include "tine/puppet.h"

static const float level = 0.95f, step_down = 0.35f, farthest_down = 3, clearance = 0.02f, by_the_feet = 0.7f;
// Tried in turn: away from the holder and to the right, in half widths of the thing.
static const tine_vec2 nudges[] = {{0, 0},     {1, 0},  {-1, 0},  {0, 1},     {0, -1},     {1, 1},
                                   {1, -1},    {-1, 1}, {-1, -1}, {2, 0},     {-2, 0},     {0, 2.6f},
                                   {0, -2.6f}, {-3, 0}, {3, 0},   {-3, 2.6f}, {-3, -2.6f}, {-5, 0}};

typedef struct search {
    const tine_world *world;
    tine_entity holder, thing;
    tine_ball ball;
    tine_filter neighbours;
    float half_width, height;
} search;

tine_vec3 tine_rest_over(const tine_world *world, tine_entity thing, tine_vec3 spot) {
    float center = TINE_GET(world, thing, tine_grabbable)->hold.center.y;
    return tine_raised(spot, center - tine_bounds_of_thing(world, thing).low.y + 0.002f);
}

tine_vec3 tine_approach_to(const tine_ball *ball, tine_vec3 rest, tine_vec3 spot) {
    return tine_raised(rest, tine_max(spot.y + ball->radius - rest.y, 0) + 0.06f);
}

static bool bears(const search *it, tine_vec3 from, float depth, tine_contact *hit) {
    return tine_cast_ray(it->world, from, tine_raised(from, -depth), it->ball.filter, hit) && hit->distance > 0 &&
           hit->normal.y > level && TINE_GET(it->world, hit->entity, tine_body) &&
           TINE_GET(it->world, hit->entity, tine_body)->motion != TINE_DYNAMIC;
}

static bool has_room(const search *it, tine_vec3 spot) {
    tine_contact hit;
    for (int32_t side = 0; side < 4; side++) {
        tine_vec3 edge = tine_along(spot, tine_ahead_of((float)side * TINE_PI / 2), 0.6f * it->half_width);
        if (!bears(it, tine_raised(edge, clearance), 2 * clearance, &hit))
            return false;
    }
    float width = 2 * (it->half_width + clearance);
    tine_shape room = tine_box_shape((tine_vec3){width, it->height, width});
    if (tine_overlap(it->world, &room, (tine_pose){tine_raised(spot, it->height / 2 + clearance), TINE_NO_ROTATION},
                     it->neighbours, &hit, 1))
        return false;
    tine_vec3 over = tine_approach_to(&it->ball, tine_rest_over(it->world, it->thing, spot), spot);
    tine_vec3 from[] = {tine_pose_of_thing(it->world, it->thing).position, tine_spine_of(it->world, it->holder, 0)};
    for (int32_t i = 0; i < TINE_LENGTH(from); i++)
        if (!tine_ball_blocked(&it->ball, from[i], tine_vec3_sub(over, from[i]), &hit))
            return true;
    return false;
}

static bool find_near(const search *it, tine_vec3 point, float depth, tine_vec3 *spot) {
    // Along the world's axes, so that the choice holds while the holder walks by.
    tine_vec3 way = tine_vec3_sub(point, tine_body_center(it->world, it->holder));
    tine_vec3 away =
        fabsf(way.x) > fabsf(way.z) ? (tine_vec3){copysignf(1, way.x), 0, 0} : (tine_vec3){0, 0, copysignf(1, way.z)};
    float step = it->half_width + clearance;
    for (int32_t i = 0; i < TINE_LENGTH(nudges); i++) {
        tine_vec3 from =
            tine_along(tine_along(point, away, nudges[i].x * step), tine_right_of(away), nudges[i].y * step);
        tine_contact hit;
        if (bears(it, tine_raised(from, step_down / 2), depth, &hit) && has_room(it, hit.point)) {
            *spot = hit.point;
            return true;
        }
    }
    return false;
}

bool tine_puppet_spot(const tine_world *world, tine_entity entity, tine_hand hand, tine_vec3 point, tine_vec3 *spot) {
    tine_entity thing = tine_held_by(world, entity, hand);
    if (!thing.generation)
        return false;
    tine_bounds bounds = tine_bounds_of_thing(world, thing);
    tine_vec3 size = tine_vec3_sub(bounds.high, bounds.low);
    search it = {world,
                 entity,
                 thing,
                 tine_ball_for(world, entity, thing, 0),
                 .half_width = tine_max(size.x, size.z) / 2,
                 .height = size.y};
    // The left hand gives way to the right, so that two things bound for one spot do not both dodge.
    it.neighbours = it.ball.filter;
    it.neighbours.skip_layers &= ~TINE_LAYER_BIT(TINE_LAYER_HAND);
    it.neighbours.skip[1] = hand == TINE_LEFT_HAND ? thing : it.neighbours.skip[1];
    tine_pose head = tine_vr_head(world, entity);
    float distance = tine_min(tine_vec3_distance(head.position, point),
                              tine_vec3_distance(tine_pose_of_thing(world, thing).position, point));
    if (distance <= TINE_GET(world, entity, tine_hands)->pull_range &&
        (find_near(&it, point, step_down, spot) || find_near(&it, point, farthest_down, spot)))
        return true;
    const tine_transform *body = TINE_GET(world, entity, tine_transform);
    tine_vec3 aside = {hand == TINE_LEFT_HAND ? 0.3f : -0.3f, 0, by_the_feet};
    return find_near(&it, tine_transform_point(body, aside), 2 * step_down, spot) ||
           find_near(&it, body->position, 2 * step_down, spot);
}
