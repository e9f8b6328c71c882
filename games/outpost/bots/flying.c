// In the air: crossing the island, fighting, and landing.
#include "explorer.h"

enum { SAMPLES = 8 };

static const float cruising_clearance = 18, look_ahead = 200, final_approach = 30;
static const float fighting_range = 130, circle_radius = 42, circle_lead = 0.9f, dodge_room = 6;

// Enough to pass over all the ground between here and there, as far as it looks.
static float clearance_toward(const tine_world *world, tine_vec3 to) {
    tine_land land = tine_land_of(world);
    tine_vec3 at = hero_position(world), way = tine_flat_way(at, to);
    float reach = tine_min(tine_flat_distance(at, to), look_ahead), below = tine_land_height(&land, at), top = below;
    for (int32_t i = 1; i <= SAMPLES; i++)
        top = tine_max(top, tine_land_height(&land, tine_along(at, way, reach * (float)i / SAMPLES)));
    return top - below + cruising_clearance;
}

static void fly_to(const tine_world *world, const skill *it, tine_vec3 to, bool land, tine_input *input) {
    tine_course course = {to,           clearance_toward(world, to), it->speed,
                          .land = land, .reaction = it->reaction,    .noise = it->stick_noise};
    tine_stick stick = tine_pilot(world, TINE_STATE_OF(world, expedition)->craft, &course);
    input->move = stick.cyclic;
    input->look = (tine_vec2){stick.pedals, stick.collective};
}

void land_on(const tine_world *world, const skill *it, tine_entity pad, tine_input *input) {
    tine_vec3 deck = tine_position_of(world, pad), at = hero_position(world);
    fly_to(world, it, deck, tine_flat_distance(at, deck) < final_approach && at.y > deck.y, input);
}

static void shoot_at(const tine_world *world, const skill *it, tine_entity target, tine_input *input) {
    tine_random random = tine_random_stream(tine_world_seed(world), (uint64_t)(tine_now(world) / tine_ticks(world, 1)));
    tine_quat slip = tine_quat_from_angles(tine_random_between(&random, -0.5f, 0.5f) * it->aim_noise,
                                           tine_random_between(&random, -1, 1) * it->aim_noise, 0);
    tine_quat toward = tine_quat_facing(tine_vec3_sub(tine_middle_of(world, target), hero_position(world)));
    input->aim_origin = hero_position(world);
    input->aim_direction = tine_quat_rotate(tine_quat_mul(toward, slip), (tine_vec3){0, 0, 1});
    input->held |= (uint32_t)TINE_GET(world, TINE_STATE_OF(world, expedition)->craft, tine_turret)->on_target << FIRE;
}

// A hunter comes by itself, so it is met over the place that the bot is bound for.
static void fight(const tine_world *world, const skill *it, tine_entity target, tine_vec3 to, tine_input *input) {
    const foe *enemy = TINE_GET(world, target, foe);
    tine_vec3 middle =
        enemy->hunts ? to : tine_position_of(world, TINE_GET(world, enemy->nest, nest) ? enemy->nest : target);
    tine_vec3 out = tine_flat_way(middle, hero_position(world));
    float bearing = tine_atan2(out.x, out.z) + (it->dodges ? circle_lead : circle_lead / 6);
    fly_to(world, it, tine_along(middle, tine_ahead_of(bearing), circle_radius), false, input);
}

static bool dodge_lightning(const tine_world *world, const skill *it, tine_input *input) {
    tine_vec3 at = hero_position(world);
    TINE_EACH (world, storm, sky, entity)
        if (it->dodges && sky->charged && tine_flat_distance(at, sky->target) < sky->strike_radius + dodge_room) {
            fly_to(world, it, tine_along(at, tine_flat_way(sky->target, at), 10 * dodge_room), false, input);
            return true;
        }
    return false;
}

void fly_errand(const tine_world *world, const skill *it, const errand *task, tine_input *input) {
    tine_entity craft = TINE_STATE_OF(world, expedition)->craft, pad = nearest_pad(world, task->to);
    tine_vec3 at = hero_position(world), to = task->on_foot ? tine_position_of(world, pad) : task->to;
    tine_entity threat = nearest_foe(world, at, fighting_range);
    if (threat.generation)
        shoot_at(world, it, threat, input);
    if (TINE_GET(world, craft, tine_hover)->landed && task->on_foot && tine_flat_distance(at, to) < final_approach)
        input->pressed |= 1u << USE;
    else if (dodge_lightning(world, it, input))
        return;
    else if (threat.generation && tine_flat_distance(at, to) < fighting_range)
        fight(world, it, threat, to, input);
    else if (task->on_foot)
        land_on(world, it, pad, input);
    else
        fly_to(world, it, to, false, input);
}
