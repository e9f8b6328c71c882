#include "tine/pilot.h"

#include <string.h>

#include "tine/flat.h"

static const float usual_clearance = 12, final_clearance = 3, glide_slope = 0.25f;
static const float approach = 0.5f;       // m/s for each metre to go
static const float slowing_share = 0.35f; // of the thrust, that it plans to stop with
static const float eagerness = 1.5f;      // per second; more would swing a pilot who reacts late
static const float pedal_gain = 1.1f, lever_gain = 4;
static const float blocked_share = 0.35f, blocked_speed = 4;
static const float wobble_seconds = 0.25f;

static const tine_field sighting_fields[] = {
    TINE_FIELD(tine_sighting, position, .unit = "m", .in_world = true, .help = "Where it was."),
    TINE_FIELD(tine_sighting, velocity, .unit = "m/s", .help = "How it moved."),
    TINE_FIELD(tine_sighting, yaw, .unit = TINE_DEGREES, .help = "How it faced."),
    TINE_FIELD(tine_sighting, lever, .help = "Its collective."),
    TINE_FIELD(tine_sighting, blocked, .help = "Whether an obstacle held it."),
};
static const tine_type sighting_type = TINE_TYPE(tine_sighting, TINE_PLAIN, "sighting", sighting_fields);

static const tine_field log_fields[] = {
    TINE_LIST(tine_flight_log, sightings, count, .type = &sighting_type, .runtime = true, .help = "One a tick."),
};
const tine_type tine_flight_log_type =
    TINE_TYPE(tine_flight_log, TINE_COMPONENT, "flight_log", log_fields, .needs = TINE_TYPES(&tine_hover_type));

static tine_sighting sight(const tine_world *world, tine_entity craft) {
    const tine_transform *place = TINE_GET(world, craft, tine_transform);
    const tine_body *body = TINE_GET(world, craft, tine_body);
    const tine_hover *hover = TINE_GET(world, craft, tine_hover);
    TINE_ASSERT(place && body && hover, "a craft needs a transform, a body and a hover");
    bool blocked = hover->thrust_share < blocked_share && tine_vec3_length(tine_flat(body->velocity)) < blocked_speed;
    return (tine_sighting){place->position, body->velocity, tine_yaw_of(place->rotation), hover->lever, blocked};
}

void tine_run_flight_logs(tine_world *world) {
    TINE_EACH (world, tine_flight_log, log, craft) {
        log->count += log->count < TINE_FLIGHT_LOG_TICKS;
        memmove(log->sightings + 1, log->sightings, (size_t)(log->count - 1) * sizeof *log->sightings);
        log->sightings[0] = sight(world, craft);
    }
}

static tine_sighting recall(const tine_world *world, tine_entity craft, float seconds) {
    const tine_flight_log *log = TINE_GET(world, craft, tine_flight_log);
    TINE_ASSERT(log || seconds <= 0, "a pilot with a `reaction` needs a craft with a flight_log");
    if (seconds <= 0 || log->count == 0)
        return sight(world, craft);
    return log->sightings[tine_clamp_int(tine_ticks(world, seconds), 0, log->count - 1)];
}

static tine_stick wobble(const tine_world *world, tine_entity craft, tine_stick stick, float noise) {
    uint64_t spell = (uint64_t)(tine_now(world) / tine_clamp_int(tine_ticks(world, wobble_seconds), 1, INT32_MAX));
    tine_random random = tine_random_stream(tine_world_seed(world) + craft.index, spell);
    float *axes[] = {&stick.cyclic.x, &stick.cyclic.y, &stick.pedals, &stick.collective};
    for (int32_t i = 0; i < TINE_LENGTH(axes); i++)
        *axes[i] = tine_axis(tine_axis(*axes[i]) + noise * tine_random_between(&random, -1, 1));
    return stick;
}

tine_stick tine_pilot(const tine_world *world, tine_entity craft, const tine_course *course) {
    const tine_hover *hover = TINE_GET(world, craft, tine_hover);
    if (!hover)
        return (tine_stick){0};
    tine_sighting seen = recall(world, craft, course->reaction);
    tine_vec3 way = tine_flat_way(seen.position, course->to), ahead = tine_ahead_of(seen.yaw);
    float distance = tine_vec3_length(tine_flat(tine_vec3_sub(course->to, seen.position)));
    float left = fabsf(distance - course->stand_off), top = course->speed > 0 ? course->speed : hover->cruise_speed;
    float speed = tine_min(top, tine_min(approach * left, sqrtf(2 * slowing_share * hover->thrust * left)));
    tine_vec3 wanted = tine_vec3_scale(way, distance < course->stand_off ? -speed : speed);
    tine_vec3 lean = tine_along(tine_vec3_scale(wanted, 1 / hover->cruise_speed),
                                tine_vec3_sub(wanted, tine_flat(seen.velocity)), eagerness / hover->thrust);
    lean = tine_capped(lean, 1);
    tine_stick stick = {.cyclic = {tine_vec3_dot(lean, tine_right_of(ahead)), tine_vec3_dot(lean, ahead)}};
    if (distance > 4 * hover->radius || course->stand_off > 0)
        stick.pedals = -pedal_gain * tine_wrap_angle(tine_atan2(way.x, way.z) - seen.yaw);

    float clearance = course->clearance > 0 ? course->clearance : usual_clearance;
    if (course->land)
        clearance = tine_min(clearance, final_clearance + glide_slope * left);
    stick.collective = lever_gain * (tine_lever_for(hover, clearance) - seen.lever);
    if (seen.blocked && left > hover->look_ahead / 2)
        stick.collective = 1;
    // Once it is down, it does not take off again for a small miss.
    if (course->land && left < hover->radius * (seen.lever == 0 ? 2.0f : 1.0f))
        stick.collective = -1;
    return wobble(world, craft, stick, course->noise);
}
