// Where a state walks, and which way it faces.
#include "play/brain/thinker.h"

#include "tine/flat.h"

static const float near_enough = 0.35f;     // to a place that it walks to
static const float rethink_seconds = 0.25f; // for the moves that are relative to the target
static const float strafe_stride = 2;

static tine_vec3 turned(tine_vec3 way, float angle) {
    return tine_quat_rotate(tine_quat_from_yaw(angle), way);
}

// As far along as the ground allows.
static tine_vec3 end_of_walk(const tine_thinker *it, tine_vec3 from, tine_vec3 way, float distance) {
    tine_vec3 stop = from;
    tine_nav_walk_line(it->world, from, tine_along(from, way, distance), &stop);
    return stop;
}

static void walk_to(const tine_thinker *it, tine_vec3 goal) {
    it->agent->arrival_radius = near_enough;
    tine_nav_go_to(it->agent, goal);
}

static void follow(const tine_thinker *it, tine_entity entity) {
    it->agent->arrival_radius = tine_max(it->state->distance, near_enough);
    tine_nav_chase(it->agent, entity);
}

static void wander(const tine_thinker *it) {
    tine_random *random = tine_world_random(it->world);
    tine_vec3 way = turned((tine_vec3){0, 0, 1}, tine_random_between(random, -TINE_PI, TINE_PI));
    walk_to(it, end_of_walk(it, it->mind->home, way, it->state->distance * sqrtf(tine_random_between(random, 0, 1))));
}

// Along a wall, where one is behind it.
static void back_off(const tine_thinker *it) {
    tine_vec3 here = it->place->position, threat = it->senses->last_known, best = here;
    float lacking = it->state->distance - tine_vec3_distance(here, threat);
    for (int32_t i = 0; i < 5 && lacking > near_enough; i++) {
        int32_t steps_aside = (i + 1) / 2 * (i % 2 ? 1 : -1);
        tine_vec3 way = turned(tine_flat_way(threat, here), (float)steps_aside * 40 * TINE_DEGREE);
        tine_vec3 end = end_of_walk(it, here, way, lacking);
        if (tine_vec3_distance_squared(end, threat) > tine_vec3_distance_squared(best, threat))
            best = end;
    }
    walk_to(it, best);
}

static void strafe(const tine_thinker *it) {
    tine_vec3 here = it->place->position, threat = it->senses->last_known;
    float radius = it->state->distance > 0 ? it->state->distance : tine_vec3_distance(here, threat);
    tine_vec3 round = turned(tine_flat_way(threat, here), (float)it->mind->side * tine_min(strafe_stride / radius, 1));
    tine_vec3 wanted = tine_along(threat, round, radius);
    tine_vec3 end = end_of_walk(it, here, tine_flat_way(here, wanted), strafe_stride);
    if (tine_vec3_distance(end, here) < 2 * near_enough)
        it->mind->side = -it->mind->side;
    walk_to(it, end);
}

void tine_brain_begin_move(tine_thinker *it) {
    if (!it->agent)
        return;
    tine_vec3 here = it->place->position;
    tine_nav_stop(it->agent);
    if (it->state->move == TINE_MOVE_WANDER)
        wander(it);
    else if (it->state->move == TINE_MOVE_HOME)
        walk_to(it, it->mind->home);
    else if (it->state->move == TINE_MOVE_CHARGE)
        walk_to(it, end_of_walk(it, here, tine_flat_way(here, tine_brain_ahead(it, 1)), it->state->distance));
    else if (it->state->move == TINE_MOVE_STRAFE)
        it->mind->side = tine_random_below(tine_world_random(it->world), 2) ? 1 : -1;
}

static void move_by_target(tine_thinker *it) {
    tine_brain_move move = it->state->move;
    bool rethinks = it->mind->ticks % tine_clamp_int(tine_ticks(it->world, rethink_seconds), 1, INT32_MAX) == 0;
    if (move == TINE_MOVE_CHASE && tine_is_alert(it->senses))
        follow(it, it->senses->target);
    else if (move == TINE_MOVE_CHASE || move == TINE_MOVE_INVESTIGATE)
        walk_to(it, it->senses->last_known);
    else if (move == TINE_MOVE_BACK_OFF && rethinks)
        back_off(it);
    else if (move == TINE_MOVE_STRAFE && rethinks)
        strafe(it);
}

void tine_brain_keep_moving(tine_thinker *it) {
    if (!it->agent)
        return;
    const tine_statuses *statuses = TINE_GET(it->world, it->entity, tine_statuses);
    it->agent->speed = it->brain->speed * it->state->pace * (statuses ? statuses->speed : 1);
    if (it->state->move == TINE_MOVE_TO_ALLY && it->mind->patient.generation)
        follow(it, it->mind->patient);
    else if (it->state->move == TINE_MOVE_TO_ALLY || (it->state->move == TINE_MOVE_CHASE && !tine_brain_has_place(it)))
        tine_nav_stop(it->agent);
    else if (it->state->move == TINE_MOVE_INVESTIGATE && it->senses && it->mind->ticks > 0 &&
             tine_brain_has_arrived(it))
        it->senses->lead_ticks = 0;
    else if (tine_brain_has_place(it))
        move_by_target(it);
}

// Getting as near as the ground allows counts, or a goal on a table would hold it for ever.
bool tine_brain_has_arrived(const tine_thinker *it) {
    const tine_nav_agent *agent = it->agent;
    if (!agent || agent->status == TINE_NAV_ARRIVED || agent->status == TINE_NAV_OFF_MESH)
        return true;
    if (!agent->has_goal && !agent->target.generation)
        return true;
    return agent->status == TINE_NAV_PARTIAL && agent->progress.last_leg && agent->remaining < near_enough;
}

static float yaw_toward(const tine_thinker *it, tine_vec3 point) {
    return tine_atan2(point.x - it->place->position.x, point.z - it->place->position.z);
}

void tine_brain_turn(tine_thinker *it) {
    tine_brain_face face = it->state->face;
    if (it->agent)
        it->agent->turn_rate = face == TINE_FACE_TRAVEL ? it->brain->turn_rate : 0;
    if (face == TINE_FACE_TRAVEL || it->mind->swung || (face == TINE_FACE_FIXED && it->state->sweep == 0))
        return;
    float seconds = tine_tick_seconds(it->world), yaw = tine_yaw_of(it->place->rotation), wanted = yaw;
    const tine_transform *patient = TINE_GET(it->world, it->mind->patient, tine_transform);
    if (face == TINE_FACE_TARGET && tine_brain_has_place(it))
        wanted = yaw_toward(it, it->senses->last_known) + it->state->lead;
    else if (face == TINE_FACE_ALLY && patient)
        wanted = yaw_toward(it, patient->position);
    yaw = face == TINE_FACE_FIXED ? yaw + it->state->sweep * seconds
                                  : tine_turn_toward(yaw, wanted, it->brain->turn_rate * seconds);
    it->place->rotation = tine_quat_from_yaw(yaw);
}
