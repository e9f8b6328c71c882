// One agent's tick: where its route leads, the step that the crowd and the walls allow, and its status.
#include "nav/agents.h"

enum { PORTALS_LOOKED_AHEAD = 12, PORTALS_SKIPPABLE = 4, MOST_SLIDES = 2, TICKS_A_CORNER_SERVES = 6 };

static const float corner_margin = 0.15f;
static const float past_portal = 0.03f;    // so that reaching a corner always means having crossed its portal
static const float at_the_end = 1e-3f;     // metres
static const float arrival_slack = 0.15f;  // how much farther a goal must get before an arrived agent sets off again
static const float least_headway = 0.5f;   // seconds at top speed
static const float separation_speed = 2.f; // metres a second, at most

typedef struct way {
    const int32_t *portals;
    int32_t count;
    bool whole;
} way;

// A chaser keeps no route of its own, and reads the next stretch from the field.
static way way_through_field(const tine_nav_graph *graph, const tine_nav_quarry *quarry, tine_nav_agent *agent,
                             int32_t room[PORTALS_LOOKED_AHEAD]) {
    tine_nav_progress *progress = &agent->progress;
    int32_t polygon = progress->polygon, count = 0;
    const tine_nav_lead *lead = &quarry->field[polygon];
    agent->remaining = lead->beyond + tine_vec3_distance(progress->position, lead->via);
    for (; polygon != quarry->place.polygon && count < PORTALS_LOOKED_AHEAD; count++) {
        room[PORTALS_LOOKED_AHEAD - 1 - count] = quarry->field[polygon].portal;
        polygon = graph->portals[quarry->field[polygon].portal].to;
    }
    return (way){room + PORTALS_LOOKED_AHEAD - count, count, polygon == quarry->place.polygon};
}

static void head_along(const tine_nav_tick *tick, tine_nav_agent *agent, way ahead) {
    const tine_nav_graph *graph = tick->graph;
    tine_nav_progress *progress = &agent->progress;
    tine_vec3 end = progress->end;
    if (!ahead.whole)
        end = graph->polygons[ahead.count ? graph->portals[ahead.portals[0]].to : progress->polygon].center;
    tine_nav_bend bend = tine_nav_first_bend(graph, progress->position, ahead.portals, ahead.count, end, corner_margin);
    progress->corner = bend.point;
    progress->corner_ticks = TICKS_A_CORNER_SERVES;
    progress->last_leg = bend.index == TINE_NAV_NONE && ahead.whole;
    if (progress->last_leg)
        agent->remaining = length_of(span(progress->position, end));
    if (bend.index == TINE_NAV_NONE)
        return;
    const tine_nav_portal *portal = &graph->portals[ahead.portals[bend.index]];
    progress->corner = tine_vec3_add(bend.point, raised(times(portal->forward, past_portal), 0));
    if (tine_nav_is_link(portal) &&
        length_of(span(progress->position, bend.point)) <= tine_max(agent->radius, agent->speed * tick->seconds)) {
        progress->on_link = true;
        progress->corner_ticks = 0;
        progress->corner = graph->portals[portal->reverse].left;
        progress->polygon = portal->to;
        progress->route_count = progress->planned ? bend.index : 0;
    }
}

// A corner changes little from one tick to the next, unless it is close or a moving target.
static void steer(const tine_nav_tick *tick, const tine_nav_walker *walker) {
    tine_nav_agent *agent = walker->agent;
    tine_nav_progress *progress = &agent->progress;
    tine_vec2 gap = span(progress->position, progress->corner);
    float near = tine_max(agent->radius, agent->speed * tick->seconds);
    if (progress->corner_ticks > 0 && dot(gap, gap) > near * near && !(walker->quarry && progress->last_leg)) {
        progress->corner_ticks--;
        return;
    }
    int32_t room[PORTALS_LOOKED_AHEAD];
    if (walker->quarry)
        head_along(tick, agent, way_through_field(tick->graph, walker->quarry, agent, room));
    else if (progress->planned)
        head_along(tick, agent, (way){progress->route, progress->route_count, progress->whole_route});
}

static void note_crossing(const tine_nav_graph *graph, tine_nav_progress *progress, int32_t crossed) {
    for (int32_t i = progress->route_count - 1; i >= 0 && i >= progress->route_count - PORTALS_SKIPPABLE; i--) {
        if (graph->portals[progress->route[i]].to == graph->portals[crossed].to) {
            progress->route_count = i;
            return;
        }
    }
    if (progress->route_count < TINE_NAV_ROUTE_LENGTH)
        progress->route[progress->route_count++] = graph->portals[crossed].reverse;
    else
        progress->planned = false;
}

static void take_step(const tine_nav_graph *graph, tine_nav_progress *progress, const tine_nav_company *company,
                      tine_vec2 step) {
    tine_nav_trace trace;
    trace.polygon = progress->polygon;
    trace.point = flat(progress->position);
    trace.rest = times(step, tine_nav_free_share(company, (tine_vec2){0}, step));
    trace.crossed_count = 0;
    const tine_nav_edge *wall = tine_nav_advance(graph, &trace);
    for (int32_t slides = 0; wall && slides < MOST_SLIDES; slides++) {
        tine_vec2 slide = along(trace.rest, wall->inward, -dot(trace.rest, wall->inward));
        trace.rest = times(slide, tine_nav_free_share(company, minus(trace.point, flat(progress->position)), slide));
        wall = tine_nav_advance(graph, &trace);
    }
    progress->planned &= trace.crossed_count < TINE_NAV_MOST_CROSSED;
    for (int32_t i = 0; i < trace.crossed_count && progress->planned; i++)
        note_crossing(graph, progress, trace.crossed[i]);
    progress->corner_ticks = trace.crossed_count > 0 ? 0 : progress->corner_ticks;
    progress->polygon = trace.polygon;
    progress->position = raised(trace.point, tine_nav_height(graph, trace.polygon, trace.point));
}

static tine_vec2 wanted_step(const tine_nav_agent *agent, tine_vec2 pace, float distance, float seconds) {
    tine_vec2 before = flat(agent->velocity);
    tine_vec2 change = no_longer_than(minus(times(pace, agent->speed), before), agent->acceleration * seconds);
    tine_vec2 velocity = no_longer_than(along(before, change, 1), agent->speed);
    // Inside its turning circle, momentum would carry it round and round the point.
    if (distance * agent->acceleration < dot(velocity, velocity))
        velocity = times(pace, length_of(velocity));
    return no_longer_than(times(velocity, seconds), distance);
}

// A turn about Y is the pair (y, w) of a quaternion, which can be found and blended without any angle.
static void face(tine_transform *transform, tine_vec2 heading, float turn) {
    tine_vec2 wanted = heading.y > 0 ? (tine_vec2){heading.x, 1 + heading.y} : (tine_vec2){1 - heading.y, heading.x};
    tine_vec2 now = {transform->rotation.y, transform->rotation.w};
    wanted = times(unit(wanted), dot(wanted, now) < 0 ? -1 : 1);
    tine_vec2 next = unit(along(now, no_longer_than(minus(wanted, now), turn / 2), 1));
    transform->rotation = (tine_quat){0, next.x, 0, next.y};
}

static bool is_at_goal(const tine_nav_agent *agent, tine_vec3 point, float slack) {
    tine_vec2 gap = span(point, agent->goal);
    float radius = tine_max(agent->arrival_radius, at_the_end) + slack;
    return dot(gap, gap) <= radius * radius && fabsf(point.y - agent->goal.y) <= agent->height;
}

static bool has_arrived(const tine_nav_agent *agent) {
    const tine_nav_progress *progress = &agent->progress;
    if (agent->status == TINE_NAV_ARRIVED)
        return is_at_goal(agent, progress->position, arrival_slack);
    return progress->last_leg && is_at_goal(agent, progress->position, 0) && is_at_goal(agent, progress->end, 0);
}

static tine_nav_status status_under_way(tine_nav_agent *agent, bool informed, float gained, float seconds) {
    tine_nav_progress *progress = &agent->progress;
    if (informed && (!progress->complete || !is_at_goal(agent, progress->end, 0)))
        return TINE_NAV_PARTIAL;
    progress->headway = tine_max(progress->headway + gained, -agent->radius);
    // Dithering between two corners gains on each in turn, so it must also have got away from where it was.
    float enough = tine_min(agent->radius, agent->speed * least_headway);
    float moved = length_of(span(progress->milestone, progress->position));
    if (!informed ||
        (progress->headway >= enough && moved >= tine_min(1.5f * agent->radius, agent->speed * least_headway))) {
        agent->remaining = tine_max(agent->remaining - tine_min(moved, progress->headway), 0);
        progress->milestone = progress->position;
        progress->headway = 0;
        progress->stalled_ticks = 0;
    } else if ((float)progress->stalled_ticks * seconds < agent->patience) {
        progress->stalled_ticks++;
    } else {
        return TINE_NAV_BLOCKED;
    }
    return TINE_NAV_MOVING;
}

// Returns the way that it means to go, or zero.
static tine_vec2 walk(const tine_nav_tick *tick, const tine_nav_walker *walker) {
    tine_nav_agent *agent = walker->agent;
    tine_nav_progress *progress = &agent->progress;
    tine_vec2 start = flat(progress->position), heading = span(progress->position, progress->corner);
    float distance = length_of(heading);
    bool routed = walker->quarry || progress->planned;
    // One that waits for a search carries on as it was.
    bool walks = agent->has_goal && !has_arrived(agent) && distance > at_the_end && agent->speed > 0 &&
                 (routed || dot(progress->intent, heading) > 0);
    heading = walks ? times(heading, 1 / distance) : (tine_vec2){0};
    distance = !walks ? 0 : progress->last_leg || !routed ? distance : INFINITY;

    tine_nav_company company;
    tine_nav_look_round(tick, walker, heading, distance, &company);
    tine_vec2 step =
        walks && !company.crushed ? wanted_step(agent, company.pace, distance, tick->seconds) : (tine_vec2){0};
    if (dot(company.separation, company.separation) > 0)
        step = no_longer_than(along(step, company.separation, 1),
                              tine_max(agent->speed, separation_speed) * tick->seconds);
    if (dot(step, step) > 0)
        take_step(tick->graph, progress, &company, tine_nav_nearest_free_step(&company, step));
    progress->intent = heading;

    float gained = dot(minus(flat(progress->position), start), heading);
    bool informed =
        walker->quarry || (routed && (agent->target.generation || same_point(agent->goal, progress->planned_goal)));
    if (agent->has_goal && !has_arrived(agent)) {
        agent->status = status_under_way(agent, informed, gained, tick->seconds);
    } else {
        agent->status = agent->has_goal ? TINE_NAV_ARRIVED : TINE_NAV_IDLE;
        progress->milestone = progress->position;
        progress->stalled_ticks = 0;
    }
    return heading;
}

static tine_vec2 cross_link(tine_nav_agent *agent, float seconds) {
    tine_nav_progress *progress = &agent->progress;
    tine_vec2 heading = unit(span(progress->position, progress->corner));
    float left = tine_vec3_distance(progress->position, progress->corner), step = agent->speed * seconds;
    progress->on_link = step < left;
    progress->position =
        progress->on_link ? tine_vec3_lerp(progress->position, progress->corner, step / left) : progress->corner;
    agent->remaining = tine_max(agent->remaining - step, 0);
    agent->status = TINE_NAV_CROSSING;
    return heading;
}

void tine_nav_move(const tine_nav_tick *tick, const tine_nav_walker *walker) {
    tine_nav_agent *agent = walker->agent;
    tine_nav_progress *progress = &agent->progress;
    if (progress->polygon == TINE_NAV_NONE) {
        agent->status = TINE_NAV_OFF_MESH;
        agent->velocity = (tine_vec3){0};
        return;
    }
    if (agent->has_goal && !progress->on_link)
        steer(tick, walker);
    tine_vec3 start = progress->position;
    tine_vec2 heading = progress->on_link ? cross_link(agent, tick->seconds) : walk(tick, walker);
    agent->velocity = tine_vec3_scale(tine_vec3_sub(progress->position, start), 1 / tick->seconds);
    walker->transform->position = progress->position;
    if (agent->turn_rate > 0 && dot(heading, heading) > 0)
        face(walker->transform, heading, agent->turn_rate * tick->seconds);
}
