// How agents keep apart. Three rules, from soft to hard: steer away from the press and round whoever is ahead; give way
// to whoever has the right of way; and never take more than a share of the gap to anyone, which bounds every overlap.
#include "nav/agents.h"

#include <string.h>

enum { LANES = TINE_NAV_LANES };

typedef float floats __attribute__((vector_size(sizeof(float) * LANES)));
typedef int32_t masks __attribute__((vector_size(sizeof(int32_t) * LANES)));

// Lengths are in metres, and gaps are between the edges of two agents.
static const float passing_gap = 0.1f;
static const float keep_right = 0.05f; // settles the side in a meeting head on
static const float lane_gain = 2.5f; // keeps it right of those who come the other way, so that two streams share a door
static const float swerve_gain = 0.7f, widest_swerve = 1.5f;
static const float press_gain = 2;
static const float precedence = 0.35f; // how much of the press of those ahead with farther to go it ignores
static const float stall_seconds = 1.2f, stalled_gap = 0.16f;
static const float kept_gap = 0.03f, meeting_cosine = -0.3f, sidestep = 0.7f;
static const float slight_overlap = 0.01f;

static floats load(const float *values) {
    floats loaded;
    memcpy(&loaded, values, sizeof loaded);
    return loaded;
}

static floats only(masks where, floats values) {
    return (floats)(where & (masks)values);
}

static floats magnitude(floats values) {
    return (floats)((masks)values & INT32_MAX);
}

static float total(floats values) {
    return (values[0] + values[1]) + (values[2] + values[3]);
}

typedef struct survey {
    float swerve;    // to the left
    tine_vec2 press; // toward the thick of those that walk
    int32_t near_count;
    int32_t near[4 * TINE_NAV_MOST_CONTACTS + LANES];
} survey;

static void take_survey(const tine_nav_tick *tick, const tine_nav_walker *walker, tine_vec2 heading, float distance,
                        survey *out) {
    const tine_nav_crowd *crowd = &tick->crowd;
    const tine_nav_agent *agent = walker->agent;
    tine_vec3 at = agent->progress.position;
    float near_gap = tine_max(stalled_gap, 2 * agent->speed * tick->seconds), pace = 1 / tine_max(agent->speed, 0.01f);
    floats swerve = {0}, press_x = {0}, press_z = {0};
    int32_t near_count = 0;
    const int32_t *middle = crowd->cell_starts + tine_nav_crowd_cell(crowd, at);
    for (const int32_t *row = middle - crowd->columns; row <= middle + crowd->columns; row += crowd->columns) {
        for (int32_t first = row[-1]; first < row[2]; first += LANES) {
            masks slots = (masks){0, 1, 2, 3} + first;
            floats x = load(crowd->x + first) - at.x, z = load(crowd->z + first) - at.z;
            floats touch = load(crowd->radius + first) + agent->radius, squared = x * x + z * z;
            masks others =
                (slots < row[2]) & (slots != walker->slot) & (magnitude(load(crowd->y + first) - at.y) < agent->height);

            floats ahead = x * heading.x + z * heading.y, aside = z * heading.x - x * heading.y + keep_right;
            floats closing =
                1 - (load(crowd->velocity_x + first) * heading.x + load(crowd->velocity_z + first) * heading.y) * pace;
            floats sight = touch + TINE_NAV_LOOK_AHEAD;
            floats nearness = 1 - squared / (sight * sight), directness = 1 - magnitude(aside) / (touch + passing_gap);
            masks in_the_way =
                others & (ahead > 0) & (ahead < distance) & (closing > 0) & (nearness > 0) & (directness > 0);
            floats urge = only(in_the_way, nearness * directness * closing);
            swerve += only(aside < 0, urge) - only(aside >= 0, urge);

            floats intent_x = load(crowd->intent_x + first), intent_z = load(crowd->intent_z + first);
            floats agreement = intent_x * heading.x + intent_z * heading.y;
            swerve += only(others & (nearness > 0) & (ahead > 0) & (agreement < 0), nearness * agreement * lane_gain);

            floats weight =
                only(others & (nearness > 0), nearness * nearness * (intent_x * intent_x + intent_z * intent_z));
            weight -= only((ahead > 0) & (load(crowd->remaining + first) > agent->remaining), weight * precedence);
            press_x += x * weight;
            press_z += z * weight;

            masks near = others & (squared < (touch + near_gap) * (touch + near_gap));
            if (near_count > TINE_LENGTH(out->near) - LANES)
                continue;
            for (int32_t lane = 0; lane < LANES; lane++) {
                out->near[near_count] = first + lane;
                near_count -= near[lane];
            }
        }
    }
    out->swerve = total(swerve);
    out->press = (tine_vec2){total(press_x), total(press_z)};
    out->near_count = near_count;
}

static void add_contact(tine_nav_company *company, tine_nav_contact contact) {
    if (company->contact_count < TINE_NAV_MOST_CONTACTS) {
        company->contacts[company->contact_count++] = contact;
        return;
    }
    tine_nav_contact *loosest = company->contacts;
    for (int32_t i = 1; i < TINE_NAV_MOST_CONTACTS; i++)
        if (company->contacts[i].room > loosest->room)
            loosest = &company->contacts[i];
    if (contact.room < loosest->room)
        *loosest = contact;
}

static tine_vec2 intent_of(const tine_nav_crowd *crowd, int32_t slot) {
    return (tine_vec2){crowd->intent_x[slot], crowd->intent_z[slot]};
}

// Of two that go the same way the one behind gives way, and of two that meet the one with farther to go. Giving way is
// keeping a gap, backwards if need be. That leaves the other room to move, and passes the retreat on down a queue.
static tine_vec2 giving_way(const tine_nav_crowd *crowd, const tine_nav_walker *walker, int32_t other, tine_vec2 toward,
                            float closeness, tine_vec2 pace) {
    tine_vec2 mine = intent_of(crowd, walker->slot), theirs = intent_of(crowd, other);
    bool meet = dot(mine, theirs) < meeting_cosine;
    float own_way = crowd->remaining[walker->slot], their_way = crowd->remaining[other];
    bool gives =
        meet ? dot(theirs, toward) < 0 && (own_way > their_way || (own_way == their_way && walker->slot > other))
             : dot(along(mine, theirs, 1), toward) > 0;
    if (!gives || dot(theirs, theirs) == 0)
        return pace;
    float receding =
        dot((tine_vec2){crowd->velocity_x[other], crowd->velocity_z[other]}, toward) / walker->agent->speed;
    float allowed = tine_max(receding, 0) - closeness;
    // Stepping aside may lead into a wall, while the way that it came by is sure to be open.
    if (allowed < 0)
        pace = along(pace, along(pace, mine, 1), tine_max(allowed, -1));
    float excess = dot(pace, toward) - allowed;
    if (excess <= 0)
        return pace;
    pace = along(pace, toward, -excess);
    return meet
               ? along(pace, left_of(theirs), tine_min(excess, 1) * (cross(theirs, toward) <= 0 ? sidestep : -sidestep))
               : pace;
}

// Two agents on the very same spot part in opposite directions, which differ from pair to pair.
static tine_vec2 parting(int32_t own, int32_t other) {
    float angle = (float)((own + other) % 64) * 2.4f;
    return times((tine_vec2){tine_cos(angle), tine_sin(angle)}, own < other ? 1 : -1);
}

// One that is stalled ignores the press and gives more room, or two that meet in a doorway would stand off for ever.
static bool is_stalled(const tine_nav_agent *agent, float seconds) {
    return agent->status == TINE_NAV_BLOCKED || (float)agent->progress.stalled_ticks * seconds > stall_seconds;
}

static tine_vec2 steered(tine_vec2 heading, float wariness, const survey *seen) {
    tine_vec2 press = times(seen->press, press_gain * wariness);
    float ahead = 1 - dot(press, heading);
    float aside = tine_clamp(seen->swerve * swerve_gain, -widest_swerve, widest_swerve) - cross(heading, press);
    return unit(along(times(heading, ahead), left_of(heading), aside));
}

void tine_nav_look_round(const tine_nav_tick *tick, const tine_nav_walker *walker, tine_vec2 heading, float distance,
                         tine_nav_company *company) {
    const tine_nav_crowd *crowd = &tick->crowd;
    const tine_nav_agent *agent = walker->agent;
    survey seen;
    take_survey(tick, walker, heading, distance, &seen);
    bool stalled = is_stalled(agent, tick->seconds);
    company->pace = steered(heading, stalled ? 0 : tine_min(distance, 1), &seen);
    company->separation = (tine_vec2){0};
    company->contact_count = 0;
    company->crushed = false;
    for (int32_t i = 0; i < seen.near_count; i++) {
        int32_t other = seen.near[i];
        tine_vec2 offset = minus((tine_vec2){crowd->x[other], crowd->z[other]}, flat(agent->progress.position));
        float apart = length_of(offset), gap = apart - agent->radius - crowd->radius[other];
        tine_vec2 toward = apart > 1e-5f ? times(offset, 1 / apart) : parting(walker->slot, other);
        // Each takes half of the gap, and more or less as the two move along together.
        tine_vec2 together =
            along(flat(agent->velocity), (tine_vec2){crowd->velocity_x[other], crowd->velocity_z[other]}, 1);
        float give = crowd->give[walker->slot] + crowd->give[other], spare = tine_max(gap + give, 0);
        add_contact(company, (tine_nav_contact){
                                 toward, tine_clamp((spare + dot(together, toward) * tick->seconds) / 2, 0, spare)});
        if (gap < -slight_overlap) {
            bool walking = distance > 0 || crowd->intent_x[other] != 0 || crowd->intent_z[other] != 0;
            if (!walking || gap + give < -slight_overlap)
                company->separation =
                    along(company->separation, toward, (walking ? gap + give - 2 * TINE_NAV_LEAST_GIVE : gap) / 2);
            company->crushed |=
                gap + tine_nav_most_give(agent->radius) + tine_nav_most_give(crowd->radius[other]) < -slight_overlap;
        }
        if (distance > 0)
            company->pace = giving_way(crowd, walker, other, toward,
                                       1 - (gap + give) / (stalled ? stalled_gap : kept_gap), company->pace);
    }
    company->pace = no_longer_than(company->pace, 1);
    if (company->crushed)
        company->contact_count = 0;
}

// Standing still always keeps to the limits, so there is an answer. It is found limit by limit: when one is broken,
// the best step that keeps to all so far lies on its line.
tine_vec2 tine_nav_nearest_free_step(const tine_nav_company *company, tine_vec2 wanted) {
    tine_vec2 step = wanted;
    for (int32_t i = 0; i < company->contact_count; i++) {
        const tine_nav_contact *broken = &company->contacts[i];
        if (dot(step, broken->toward) <= broken->room)
            continue;
        tine_vec2 foot = times(broken->toward, broken->room), line = left_of(broken->toward);
        float slide = dot(wanted, line);
        for (const tine_nav_contact *earlier = company->contacts; earlier < broken; earlier++) {
            float rate = dot(line, earlier->toward), spare = earlier->room - dot(foot, earlier->toward);
            if (slide * rate > spare && fabsf(rate) > 1e-3f)
                slide = spare / rate;
        }
        step = along(foot, line, slide);
    }
    return step;
}

float tine_nav_free_share(const tine_nav_company *company, tine_vec2 taken, tine_vec2 more) {
    float share = 1;
    for (int32_t i = 0; i < company->contact_count; i++) {
        const tine_nav_contact *contact = &company->contacts[i];
        float spare = tine_max(contact->room - dot(taken, contact->toward), 0), needed = dot(more, contact->toward);
        if (needed * share > spare + 1e-6f)
            share = spare / needed;
    }
    return share;
}
