// Terrain following: the rate of climb that keeps the clearance over all the ground ahead, and under all the roofs.
#include "play/hover/craft.h"

enum { SAMPLES = 8 };

static const float urgency = 2;           // per second, with which a gap in height is closed
static const float soonest = 0.3f;        // seconds; nearer ground is no more urgent
static const float touch_speed = 1;       // m/s, at which it meets the ground
static const float flare = 1.1f;          // m/s more for each metre of clearance
static const float held_clearance = 1.5f; // over water, and where it must not land
static const float creep = 2;             // m/s that need no clearance
static const float look_up_slope = 0.8f;  // from this line it looks down on ground that is higher than itself
static const float plannable = 0.8f;      // share of the climb that it counts on

float tine_craft_floor(const tine_craft *craft, tine_vec3 from) {
    tine_vec3 floor = from;
    tine_contact hit;
    tine_sweep_point(craft->world, &floor, tine_raised(from, -2 * craft->hover->max_clearance - 20), craft->filter,
                     &hit);
    return tine_max(floor.y, craft->sea_level);
}

// The highest that its position should be over a floor, under whatever is above `from`.
static float roof_limit(const tine_craft *craft, tine_vec3 from, float floor, float reach) {
    const tine_hover *hover = craft->hover;
    tine_contact roof;
    if (!tine_cast_ray(craft->world, from, tine_raised(from, reach), craft->filter, &roof))
        return INFINITY;
    return tine_max(roof.point.y - hover->belly - hover->head_room, (roof.point.y + floor) / 2);
}

// The same, for a gap at the foot of a wall.
static float gap_limit(const tine_craft *craft, const tine_contact *wall) {
    const tine_hover *hover = craft->hover;
    tine_vec3 before = tine_along(wall->point, craft->way, -hover->radius);
    float floor = tine_craft_floor(craft, before);
    before.y = floor + 3 * hover->belly;
    tine_vec3 under = tine_along(before, craft->way, 2 * hover->radius);
    if (before.y >= wall->point.y || tine_cast_ray(craft->world, before, under, craft->filter, NULL))
        return INFINITY;
    return roof_limit(craft, under, floor, craft->position.y + hover->belly - before.y);
}

static float wanted_clearance(const tine_craft *craft) {
    const tine_hover *hover = craft->hover;
    float least = hover->over_water || hover->held_off ? held_clearance : 0;
    float skimming = hover->following * hover->skim * (craft->speed - creep);
    float wanted = tine_max(tine_lever_clearance(hover), tine_max(least, skimming));
    return wanted > 0 ? wanted : -touch_speed / urgency;
}

typedef struct outlook {
    float clearance; // that is wanted
    float climb, most_climb, most_speed;
} outlook;

static void keep_over(const tine_craft *craft, outlook *it, float floor, float seconds) {
    float rise = floor + craft->hover->belly + it->clearance - craft->position.y;
    it->climb = tine_max(it->climb, rise > 0 ? rise / tine_max(seconds, soonest) : rise * urgency);
    // Only ground that is higher than that below slows it: the lever alone never does.
    float grade = tine_min(rise, floor - (craft->position.y - craft->hover->belly - craft->hover->clearance));
    if (grade > 0)
        it->most_speed =
            tine_min(it->most_speed, plannable * craft->hover->climb_speed * craft->speed * seconds / grade);
}

static void keep_under(const tine_craft *craft, outlook *it, float limit, float seconds) {
    float room = limit - craft->position.y;
    it->most_climb = tine_min(it->most_climb, room < 0 ? room * urgency : room / tine_max(seconds, 1 / urgency));
}

static void look_ahead(const tine_craft *craft, outlook *it, const tine_contact *wall, float reach_up) {
    const tine_hover *hover = craft->hover;
    float open = wall->entity.generation ? wall->distance : INFINITY;
    float gap = tine_craft_is_wall(craft, wall) ? gap_limit(craft, wall) : INFINITY;
    keep_under(craft, it, gap, 0);
    tine_vec3 slope = tine_raised(craft->way, look_up_slope), top = craft->position;
    tine_contact hit;
    if (isfinite(open))
        tine_sweep_point(craft->world, &top,
                         tine_along(top, slope, craft->speed * hover->foresight + 2 * hover->radius), craft->filter,
                         &hit);
    float open_above = tine_vec3_length(tine_flat(tine_vec3_sub(top, craft->position)));
    for (int32_t i = 1; i <= SAMPLES; i++) {
        float share = (float)i / SAMPLES, seconds = hover->foresight * share * (0.4f + 0.6f * share);
        float distance = craft->speed * seconds;
        if (distance < open) {
            tine_vec3 from = tine_along(craft->position, craft->way, distance);
            float floor = tine_craft_floor(craft, from);
            keep_over(craft, it, floor, seconds);
            keep_under(craft, it, roof_limit(craft, from, floor, reach_up), seconds);
        } else if (isinf(gap) && distance + hover->radius < open_above) {
            tine_vec3 from = tine_along(craft->position, slope, distance + hover->radius);
            keep_over(craft, it, tine_craft_floor(craft, from), seconds);
        }
    }
    if (isfinite(open) && !tine_craft_is_wall(craft, wall) && it->clearance > 0)
        keep_over(craft, it, wall->point.y, tine_max(open / craft->speed, soonest));
}

tine_lift_plan tine_craft_follow(const tine_craft *craft, const tine_contact *wall) {
    const tine_hover *hover = craft->hover;
    float clearance = wanted_clearance(craft), plain = (clearance - hover->clearance) * urgency;
    outlook it = {clearance, plain, INFINITY, INFINITY};
    if (hover->following > 0) {
        float reach_up = hover->belly + hover->head_room + hover->climb_speed;
        float floor = craft->position.y - hover->belly - hover->clearance;
        keep_under(craft, &it, roof_limit(craft, craft->position, floor, reach_up), 0);
        if (craft->speed > creep / 2)
            look_ahead(craft, &it, wall, reach_up);
    }
    float guided = tine_max(tine_min(it.climb, it.most_climb), -touch_speed - flare * tine_max(hover->clearance, 0));
    return (tine_lift_plan){
        tine_clamp(tine_lerp(plain, guided, hover->following), -hover->sink_speed, hover->climb_speed), it.most_speed};
}
