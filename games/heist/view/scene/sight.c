// Where the eye is, what it can see from there, and the light of that place.
#include "../view.h"

static const float half_chamber = CHAMBER_SIZE / 2.0f, passage_length = 2, half_passage = 1, room_height = 12;
static const float daylight_ends = 3.5f, daylight_begins = -3; // in from the pyramid's threshold

tine_vec3 ahead_of_way(tine_way way) {
    return tine_ahead_of((float)way * TINE_PI / 2);
}

static float from_middle(tine_vec3 point, tine_vec3 middle) {
    return tine_max(fabsf(point.x - middle.x), fabsf(point.z - middle.z));
}

static bool is_open(const view *it, tine_cell cell, tine_way way) {
    const tine_world *world = it->frame->world;
    if (tine_same_cell(cell, porch_cell(world)))
        return way == TINE_PLUS_Z;
    return tine_maze_has_door(TINE_STATE_OF(world, tine_maze), cell, way) &&
           chamber_at(world, tine_cell_toward(cell, way));
}

void find_place(view *it) {
    const tine_world *world = it->frame->world;
    it->cell = tine_cell_at(world, it->frame->camera.position);
    phase now = on_title(it) ? ON_PORCH : shows_tableau(it) ? IN_MUSEUM : raid_of(it)->phase;
    // A head can lean out of its room, through a wall.
    if (now != IN_MUSEUM && !on_title(it) && !chamber_at(world, it->cell))
        it->cell = tine_cell_at(world, hero_position(world));
    it->place = now == IN_MUSEUM ? MUSEUM : chamber_at(world, it->cell) ? TOMB : PORCH;
    if (it->place != TOMB)
        it->cell = it->place == MUSEUM ? museum_cell(world) : porch_cell(world);
    for (tine_way way = 0; way < TINE_NO_WAY; way++) {
        int32_t *count = &it->chambers_seen[way];
        *count = 0;
        for (tine_cell cell = it->cell; (float)*count * CHAMBER_SIZE < it->style.sight && is_open(it, cell, way);
             cell = tine_cell_toward(cell, way))
            ++*count;
    }
}

const place_look *look_of_place(const view *it, place where) {
    return where == MUSEUM ? &it->style.museum : where == PORCH ? &it->style.porch : &it->style.tomb;
}

// Seen from above, with x across the way and y along it, both from the middle of the eye's chamber.
static bool shows_through(tine_vec2 eye, tine_vec2 center, float radius, float opening) {
    float gap = opening - eye.y, depth = center.y - eye.y;
    if (gap < 0.3f || center.y < opening + radius)
        return true;
    float low = (-half_passage - eye.x) / gap, high = (half_passage - eye.x) / gap, aside = center.x - eye.x;
    return aside + radius * hypotf(1, low) > low * depth && aside - radius * hypotf(1, high) < high * depth;
}

bool is_in_sight(const view *it, tine_vec3 center, float radius) {
    tine_vec3 middle = tine_cell_center(it->frame->world, it->cell);
    tine_vec3 eye = tine_vec3_sub(it->frame->camera.position, middle), at = tine_vec3_sub(center, middle);
    if (from_middle(center, middle) <= half_chamber + 0.01f)
        return true;
    for (tine_way way = 0; way < TINE_NO_WAY; way++) {
        tine_vec3 ahead = ahead_of_way(way), right = tine_right_of(ahead);
        tine_vec2 from = {tine_vec3_dot(eye, right), tine_vec3_dot(eye, ahead)};
        tine_vec2 to = {tine_vec3_dot(at, right), tine_vec3_dot(at, ahead)};
        if (to.y < half_chamber || fabsf(to.x) > half_chamber)
            continue;
        bool shows = to.y < half_chamber + (float)it->chambers_seen[way] * CHAMBER_SIZE &&
                     to.y - from.y - radius < it->style.sight;
        for (int32_t door = 0; shows && door < it->chambers_seen[way]; door++) {
            float border = half_chamber + (float)door * CHAMBER_SIZE;
            shows =
                shows_through(from, to, radius, it->place == PORCH && door == 0 ? border : border - passage_length) &&
                shows_through(from, to, radius, border + passage_length);
        }
        return shows;
    }
    return false;
}

bool is_in_passage(const view *it, tine_vec3 point) {
    const tine_world *world = it->frame->world;
    return from_middle(point, tine_cell_center(world, tine_cell_at(world, point))) > half_chamber - passage_length;
}

int32_t shadows_allowed(const view *it) {
    const fire_look *look = &it->style.fire;
    int32_t quality = (int32_t)tine_settings_quality(it->frame->settings);
    return quality < look->quality_count ? look->shadows[quality] : 0;
}

// A lamp that has a room or a shadow has everything near it lit at each pixel, at three times the cost in software.
// Without them it draws in instead, as the eye leaves its chamber, until it barely crosses the wall.
void draw_confined(const view *it, tine_light light) {
    const tine_world *world = it->frame->world;
    tine_cell cell = tine_cell_at(world, light.position);
    tine_vec3 middle = tine_cell_center(world, cell);
    if (shadows_allowed(it) == 0) {
        float away = tine_smoothstep(half_chamber, half_chamber + 2 * passage_length,
                                     from_middle(it->frame->camera.position, middle));
        float to_next = half_chamber + 2 * passage_length - from_middle(light.position, middle);
        light.range = tine_lerp(light.range, tine_min(light.range, to_next), away);
    } else if (chamber_at(world, cell) && !is_in_passage(it, light.position)) {
        light.room =
            (tine_light_box){middle, {CHAMBER_SIZE - passage_length, room_height, CHAMBER_SIZE - passage_length}, 0};
    }
    if (is_in_sight(it, light.position, light.range))
        tine_draw_light(it->frame->list, &light);
}

static const tine_environment *environment_of(const view *it, place where) {
    return TINE_DEF(it->frame->data, tine_environment, look_of_place(it, where)->environment);
}

// Travel fills the air itself with light, which works in a headset as on a screen.
static void fill_air(tine_environment *air, tine_color color, float share) {
    if (share <= 0)
        return;
    tine_environment filled = *air;
    filled.fog_color = filled.sky_zenith = filled.sky_horizon = filled.sky_nadir = color;
    filled.fog_start = filled.clouds = filled.vignette = 0;
    filled.planet_count = 0;
    float density = air->fog_density + 9 * share * share * share;
    *air = tine_environment_mix(air, &filled, tine_min(3 * share, 1));
    air->fog_density = density;
}

float daylight_at(const view *it, tine_vec3 point) {
    float depth = point.z - tine_cell_center(it->frame->world, hall_cell(it->frame->world)).z + half_chamber;
    return raid_of(it)->phase == ON_PORCH ? 1 - tine_smoothstep(daylight_begins, daylight_ends, depth) : 0;
}

static tine_environment on_threshold(const view *it) {
    const tine_environment *porch = environment_of(it, PORCH);
    tine_environment air =
        tine_environment_mix(porch, environment_of(it, TOMB), 1 - daylight_at(it, it->frame->camera.position));
    air.shadow_distance = air.sun_intensity > 0 ? porch->shadow_distance : 0; // or the sun would come through the walls
    float looking_out = tine_smoothstep(0, 0.6f, -tine_camera_forward(&it->frame->camera).z);
    air.sky_horizon = tine_color_mix(air.sky_horizon, porch->sky_horizon, looking_out);
    air.sky_zenith = tine_color_mix(air.sky_zenith, porch->sky_zenith, looking_out);
    return air;
}

static tine_environment in_tomb(const view *it) {
    const collapse_look *look = &it->style.collapse;
    return tine_environment_mix(environment_of(it, TOMB),
                                TINE_DEF(it->frame->data, tine_environment, look->environment),
                                tine_max(1 - seconds_left(it) / look->dusty_seconds, 0));
}

void choose_environment(view *it) {
    if (on_title(it))
        it->environment = *TINE_DEF(it->frame->data, tine_environment, it->style.title.environment);
    else if (it->place == MUSEUM)
        it->environment = *environment_of(it, it->place);
    else if (raid_of(it)->phase != ON_PORCH)
        it->environment = in_tomb(it);
    else
        it->environment = on_threshold(it);
    it->environment.saturation *= 1 - 0.6f * it->show.fright;
    bool gentle = it->frame->settings->reduce_flashing || in_headset(it);
    fill_air(&it->environment, gentle ? it->style.gate.gentle_whiteout : it->style.gate.whiteout,
             tine_max(it->show.whiteout, it->show.gate_charge));
    it->frame->environment = &it->environment;
}
