// A craft's tick: the stick and the assists become one force and one torque.
#include "play/hover/craft.h"

static const float lift_response = 7, turn_response = 5; // per second
static const float dive_share = 0.45f;                   // of the lift, with which it can push down
static const float free_roll = 3;                        // full tilts a second, at full stick with no levelling
static const float carried_share = 0.8f;                 // of a slide's energy, that grip turns into speed
static const float still_speed = 0.5f, still_seconds = 0.2f, dislodged_speed = 3;

static tine_stick sound_stick(tine_stick stick) {
    tine_vec3 cyclic = tine_capped((tine_vec3){tine_axis(stick.cyclic.x), tine_axis(stick.cyclic.y), 0}, 1);
    return (tine_stick){{cyclic.x, cyclic.y}, tine_axis(stick.pedals), tine_axis(stick.collective)};
}

static float steering_of(const tine_stick *stick) {
    return tine_min(sqrtf(stick->cyclic.x * stick->cyclic.x + stick->cyclic.y * stick->cyclic.y), 1);
}

// About its own axes. Exact for a box or a ball; levelling takes up the difference for other shapes.
static tine_vec3 inertia_of(const tine_hover *hover, const tine_body *body, tine_vec3 scale) {
    if (body->shape.kind == TINE_SHAPE_SPHERE) {
        float radius = body->shape.radius * scale.x, all = 0.4f * body->mass * radius * radius;
        return (tine_vec3){all, all, all};
    }
    tine_vec3 box = body->shape.size, size = {1.5f * hover->radius, 2 * hover->belly, 1.5f * hover->radius};
    if (body->shape.kind == TINE_SHAPE_BOX)
        size = (tine_vec3){box.x * scale.x, box.y * scale.y, box.z * scale.z};
    float x = size.x * size.x, y = size.y * size.y, z = size.z * size.z;
    return tine_vec3_scale((tine_vec3){y + z, x + z, x + y}, body->mass / 12);
}

// The turn that takes one direction to another. `fallback` is its axis where they are opposite.
static tine_vec3 turn_between(tine_vec3 from, tine_vec3 to, tine_vec3 fallback) {
    tine_vec3 axis = tine_vec3_cross(from, to);
    float sine = tine_vec3_length(axis);
    return tine_vec3_scale(sine > 1e-6f ? tine_vec3_scale(axis, 1 / sine) : fallback,
                           tine_atan2(sine, tine_vec3_dot(from, to)));
}

static tine_vec3 spin_up(const tine_craft *craft, tine_quat rotation, tine_vec3 spin, tine_vec3 ahead) {
    const tine_hover *hover = craft->hover;
    const tine_stick *stick = &hover->stick;
    tine_vec3 sky = {0, 1, 0}, up = tine_quat_rotate(rotation, sky), roll = tine_flat(spin);
    float pace = tine_clamp(tine_vec3_dot(craft->velocity, ahead) / hover->cruise_speed, 0, 1);
    tine_vec3 asked = tine_along(tine_vec3_scale(ahead, stick->cyclic.y), tine_right_of(ahead), stick->cyclic.x);
    asked = tine_vec3_scale(asked, hover->max_tilt);
    tine_vec3 lean = tine_along(asked, tine_right_of(ahead), stick->pedals * hover->bank * pace);
    float tilt = tine_vec3_length(lean);
    tine_vec3 goal = tine_raised(tine_vec3_scale(tine_vec3_normalize(lean), tine_sin(tilt)), tine_cos(tilt));
    tine_vec3 error = turn_between(up, goal, tine_forward_of(rotation));
    tine_vec3 levelled = tine_vec3_scale(tine_along(error, roll, -hover->anticipation),
                                         tine_lerp(hover->firm, hover->gentle, steering_of(stick)));
    tine_vec3 by_hand =
        tine_vec3_scale(tine_vec3_sub(tine_vec3_scale(tine_vec3_cross(sky, asked), free_roll), roll), turn_response);
    float turn = (-stick->pedals * hover->turn_speed - spin.y) * turn_response;
    return tine_capped(tine_raised(tine_vec3_lerp(by_hand, levelled, hover->levelling), turn), hover->agility);
}

// Drag equals the thrust at cruising speed.
static tine_vec3 drag_on(const tine_craft *craft, tine_vec3 ahead) {
    const tine_hover *hover = craft->hover;
    tine_vec3 velocity = tine_flat(craft->velocity), right = tine_right_of(ahead);
    tine_vec3 wind = tine_vec3_sub(TINE_STATE_OF(craft->world, tine_air)->wind, velocity);
    float rate = hover->thrust / hover->cruise_speed * (1 + tine_vec3_length(wind) / hover->cruise_speed) / 2;
    float idle = 1 - steering_of(&hover->stick);
    tine_vec3 drag = tine_vec3_scale(wind, tine_min(rate, (float)tine_tick_rate(craft->world) / 2));
    drag = tine_along(drag, velocity, -hover->idle_drag * idle * idle * idle);
    float slide = tine_vec3_dot(velocity, right), forward = tine_vec3_dot(velocity, ahead);
    drag = tine_along(drag, right, -slide * hover->grip);
    return forward > 1
               ? tine_along(drag, ahead,
                            carried_share * hover->grip * slide * slide * forward / (craft->speed * craft->speed))
               : drag;
}

static void push(const tine_craft *craft, const tine_transform *place, tine_body *body) {
    const tine_hover *hover = craft->hover;
    tine_vec3 up = tine_quat_rotate(place->rotation, (tine_vec3){0, 1, 0});
    tine_vec3 ahead = tine_ahead_of(tine_yaw_of(place->rotation));
    tine_contact wall = tine_craft_look(craft, craft->position, craft->way, tine_craft_look_ahead(craft));
    tine_lift_plan plan = tine_craft_follow(craft, &wall);

    float upright = tine_clamp(2 * up.y, 0, 1); // on its side or its back, the engine is of no use
    tine_vec3 lean = tine_vec3_scale(tine_flat(up), 1 / tine_sin(hover->max_tilt));
    tine_vec3 thrust = tine_vec3_scale(tine_capped(lean, 1.3f), hover->thrust * upright);
    // Grip and wind can press it toward a wall as thrust can, so only what slows it is left out of the braking.
    tine_vec3 drag = drag_on(craft, ahead);
    tine_vec3 slowing = tine_vec3_scale(craft->way, tine_min(tine_vec3_dot(drag, craft->way), 0));
    thrust = tine_vec3_add(thrust, tine_vec3_sub(drag, slowing));
    tine_vec3 force = tine_vec3_add(tine_craft_brake(craft, &wall, thrust), slowing);
    float excess = tine_clamp((craft->speed - plan.most_speed) * lift_response, 0, hover->brake);
    force = tine_along(force, craft->way, -excess * hover->following);
    float weight = -TINE_STATE_OF(craft->world, tine_physics)->gravity.y * body->gravity_scale;
    float rise = tine_clamp((plan.climb - craft->velocity.y) * lift_response, -dive_share * hover->lift, hover->lift);
    force = tine_along(tine_raised(force, (weight + rise) * upright), tine_flat(craft->velocity), body->damping);
    body->force = tine_along(body->force, force, body->mass);

    tine_vec3 own =
        tine_quat_rotate(tine_quat_inverse(place->rotation), spin_up(craft, place->rotation, body->spin, ahead));
    tine_vec3 inertia = inertia_of(hover, body, place->scale);
    own = (tine_vec3){own.x * inertia.x, own.y * inertia.y, own.z * inertia.z};
    body->torque = tine_vec3_add(body->torque, tine_quat_rotate(place->rotation, own));
}

// With the lever down it sinks until something holds it up, so to be still is to have landed.
static void note_landing(tine_world *world, tine_entity entity, const tine_craft *craft) {
    tine_hover *hover = craft->hover;
    bool may = hover->lever == 0 && hover->clearance < hover->radius && !hover->over_water;
    bool still = tine_vec3_length(craft->velocity) < (hover->landed ? dislodged_speed : still_speed);
    int32_t needed = tine_ticks(world, still_seconds);
    bool resting = may && still && (hover->landed || !hover->held_off);
    hover->still_ticks = resting ? tine_clamp_int(hover->still_ticks + 1, 0, needed) : 0;
    bool landed = resting && hover->still_ticks == needed;
    if (landed != hover->landed)
        TINE_EMIT(world, tine_hover_event, entity, landed ? TINE_HOVER_LANDED : TINE_HOVER_TOOK_OFF,
                  .point = craft->position);
    hover->landed = landed;
}

void tine_fly_hovers(tine_world *world) {
    TINE_EACH (world, tine_hover, hover, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        tine_body *body = TINE_GET(world, entity, tine_body);
        TINE_ASSERT(place && body && body->motion == TINE_DYNAMIC, "a hover needs a transform and a dynamic body");
        hover->stick = sound_stick(hover->stick);
        float moved = hover->stick.collective * hover->lever_speed * tine_tick_seconds(world);
        hover->lever = tine_clamp(tine_axis(hover->lever) + moved, 0, 1);
        float speed = tine_vec3_length(tine_flat(body->velocity));
        tine_craft craft = {world,
                            hover,
                            {~TINE_LAYER_BIT(TINE_LAYER_SCENERY), .skip = {entity}},
                            place->position,
                            body->velocity,
                            tine_vec3_scale(tine_flat(body->velocity), speed > 0.01f ? 1 / speed : 0),
                            speed,
                            tine_sea_level(world)};
        float floor = tine_craft_floor(&craft, craft.position);
        hover->clearance = craft.position.y - hover->belly - floor;
        hover->over_water = floor <= craft.sea_level;
        note_landing(world, entity, &craft);
        if (!hover->landed && !hover->off && !tine_is_dead(world, entity))
            push(&craft, place, body);
    }
}

static void crash(tine_world *world, tine_entity entity, const tine_collision_event *bump, float side) {
    const tine_hover *hover = TINE_GET(world, entity, tine_hover);
    if (!hover || bump->closing_speed <= hover->safe_speed)
        return;
    float damage = (bump->closing_speed - hover->safe_speed) * hover->crash_damage;
    TINE_EMIT(world, tine_hover_event, entity, TINE_HOVER_CRASHED, bump->point, bump->closing_speed, damage);
    tine_hurt(world, entity, &(tine_damage){damage, .direction = tine_vec3_scale(bump->normal, side)});
}

void tine_crash_hovers(tine_world *world) {
    TINE_EACH_EVENT (world, tine_collision_event, bump) {
        crash(world, bump->a, bump, -1);
        crash(world, bump->b, bump, 1);
    }
}
