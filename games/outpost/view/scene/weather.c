// The light of the day, clouds, and the storm with its rain and lightning.
#include "../view.h"

enum { PUFF_SIDES = 9, PUFF_RINGS = 4, PUFFS = 5, STORM_PUFFS = 34, DROPS = 220, BOLT_JOINTS = 12 };

static const float mote_box = 36, strike_time = 0.45f, adapting = 4;

static tine_vec3 puff_point(int32_t side, int32_t ring) {
    float around = 2 * TINE_PI * ((float)side + 0.5f * (float)ring) / PUFF_SIDES;
    float rise = TINE_PI * ((float)ring / (PUFF_RINGS + 1) - 0.5f);
    tine_vec3 point = tine_sky_direction(around, rise);
    point.y *= point.y < 0 ? 0.4f : 1;
    return point;
}

tine_model *make_puff(void) {
    tine_mesh_builder builder = {0};
    for (int32_t ring = 0; ring <= PUFF_RINGS; ring++)
        for (int32_t side = 0; side < PUFF_SIDES; side++) {
            if (ring > 0)
                tine_mesh_triangle(&builder, puff_point(side, ring), puff_point(side + 1, ring),
                                   puff_point(side, ring + 1), TINE_WHITE);
            if (ring < PUFF_RINGS)
                tine_mesh_triangle(&builder, puff_point(side + 1, ring), puff_point(side + 1, ring + 1),
                                   puff_point(side, ring + 1), TINE_WHITE);
        }
    return tine_mesh_finish(&builder);
}

static float overcast(const view *it) {
    return is_staged(it) ? 0 : TINE_STATE_OF(it->frame->world, weather)->storm;
}

// The day goes by as stories are told.
static tine_environment hour_of_day(view *it) {
    const sky_look *sky = &it->style.sky;
    float due = on_title(it) ? 0 : (float)expedition_of(it)->stories_told;
    it->show.hour = is_staged(it) ? due : tine_min(it->show.hour + it->frame->world_seconds / sky->hour_seconds, due);
    int32_t last = sky->hour_count - 1, hour = tine_clamp_int((int32_t)it->show.hour, 0, last);
    return tine_environment_mix(TINE_DEF(it->frame->data, tine_environment, sky->hours[hour]),
                                TINE_DEF(it->frame->data, tine_environment, sky->hours[hour + (hour < last)]),
                                it->show.hour - floorf(it->show.hour));
}

void choose_environment(view *it) {
    tine_frame *frame = it->frame;
    const sky_look *sky = &it->style.sky;
    float shelter = on_foot(it) ? 1 - tine_sky_share(frame->world, frame->camera.position) : 0;
    it->show.shelter = tine_damp(it->show.shelter, shelter, adapting, frame->seconds);
    tine_environment clear = hour_of_day(it);
    const tine_environment *indoors = TINE_DEF(frame->data, tine_environment, sky->indoors);
    it->environment = tine_environment_mix(&clear, TINE_DEF(frame->data, tine_environment, sky->storm), overcast(it));
    it->environment.sun_azimuth = clear.sun_azimuth;
    it->environment.sun_elevation = clear.sun_elevation;
    // Deep indoors the sun would only show the seams of the roof.
    it->environment.sun_intensity *= 1 - tine_smoothstep(0.9f, 0.99f, it->show.shelter);
    it->environment.exposure = tine_lerp(it->environment.exposure, indoors->exposure, it->show.shelter);
    it->environment.vignette = tine_lerp(it->environment.vignette, indoors->vignette, it->show.shelter);
    tine_count_down(&it->show.strike, strike_time, frame->world_seconds);
    if (!frame->settings->reduce_flashing)
        it->environment.ambient_intensity += it->show.strike * it->show.strike;
    frame->environment = &it->environment;
}

static float wrapped(double offset) {
    return (float)(offset - mote_box * floor(offset / mote_box + 0.5));
}

// They fill a box ahead of the camera, and wrap round it as it moves, so none is stored.
void draw_motes(const view *it, tine_vec3 drift, tine_vec3 streak, int32_t count, tine_color color) {
    const tine_camera *camera = &it->frame->camera;
    tine_vec3 middle = tine_along(camera->position, tine_camera_forward(camera), mote_box * 0.4f);
    for (int32_t i = 0; i < count; i++) {
        tine_vec3 offset = {wrapped(mote_box * tine_quirk(i, 1) + drift.x * it->clock - middle.x),
                            wrapped(mote_box * tine_quirk(i, 2) + drift.y * it->clock - middle.y),
                            wrapped(mote_box * tine_quirk(i, 3) + drift.z * it->clock - middle.z)};
        tine_vec3 at = tine_vec3_add(middle, offset);
        float presence = (1 - tine_smoothstep(0.35f * mote_box, 0.55f * mote_box, tine_vec3_length(offset))) *
                         tine_smoothstep(2, 5, distance_to(it, at));
        if (presence > 0)
            tine_draw_line(it->frame->list, at, tine_vec3_add(at, streak), 0.025f, tine_color_fade(color, presence));
    }
}

static void draw_puff(const view *it, tine_vec3 at, float size, float height, tine_color color) {
    tine_instance instance =
        tine_instance_of(it->puff, (tine_transform){at, tine_quat_from_yaw(size), {size, height, size}});
    instance.tint = (tine_color){color.r, color.g, color.b, 1};
    instance.flash = color;
    instance.no_shadow = true;
    tine_draw_instance(it->frame->list, &instance);
}

static void draw_clouds(const view *it) {
    const sky_look *sky = &it->style.sky;
    float bounds = TINE_SETUP(it->frame->world, setup)->bounds;
    tine_color lit = tine_color_mix(it->environment.sky_horizon, it->environment.sun_color, 0.6f);
    float light = tine_min(it->environment.sun_intensity * it->environment.sun_intensity, 1);
    tine_color color = {sky->cloud.r * lit.r * light, sky->cloud.g * lit.g * light, sky->cloud.b * lit.b * light,
                        sky->cloud.a};
    for (int32_t i = 0; i < sky->clouds; i++) {
        float angle = 2.4f * (float)i + tine_turned_by(it->clock, 0.002f), size = 30 + 28 * tine_quirk(i, 4);
        tine_vec3 heart = {0, sky->cloud_height * (0.8f + 0.5f * tine_quirk(i, 5)), 0};
        heart = tine_along(heart, tine_ahead_of(angle), bounds * (0.45f + tine_quirk(i, 6)));
        for (int32_t j = 0; j < PUFFS; j++) {
            float along = (float)j - (PUFFS - 1) / 2.0f,
                  share = (1 - 0.25f * fabsf(along)) * (0.8f + 0.4f * tine_quirk(i, 7 + j));
            tine_vec3 at =
                tine_along(heart, tine_ahead_of(angle + 1.2f + 0.7f * tine_quirk(j, i)), along * size * 0.85f);
            draw_puff(it, at, size * share, size * share * 0.7f, color);
        }
    }
}

static void draw_storm_clouds(const view *it, const storm *tempest, tine_vec3 heart) {
    const sky_look *sky = &it->style.sky;
    for (int32_t i = 0; i < STORM_PUFFS; i++) {
        float out = sqrtf(((float)i + 0.5f) / STORM_PUFFS),
              size = tempest->radius * (0.5f - 0.2f * out) * (0.8f + 0.4f * tine_quirk(i, 8));
        float angle = 2.4f * (float)i + tine_turned_by(it->clock, 0.09f - 0.06f * out);
        tine_vec3 at =
            tine_along(tine_raised(heart, sky->storm_height * (0.8f + 0.3f * out + 0.15f * tine_quirk(i, 9))),
                       tine_ahead_of(angle), out * 1.3f * tempest->radius);
        tine_color color = tine_color_mix(sky->storm_cloud, tine_color_fade(sky->lightning, sky->storm_cloud.a),
                                          0.07f * tine_quirk(i, 10) + 0.06f * out);
        draw_puff(it, at, size * tempest->strength, size * tempest->strength * 0.65f, color);
    }
}

static void draw_bolt(const view *it, tine_vec3 from, tine_vec3 to, float life, int32_t shape) {
    float width = (0.35f + 0.002f * distance_to(it, to)) * life, jag = 0.05f * tine_vec3_distance(from, to);
    tine_vec3 last = from;
    for (int32_t i = 1; i <= BOLT_JOINTS; i++) {
        float along = 1 - powf(1 - (float)i / BOLT_JOINTS, 2);
        tine_vec3 next = tine_along(tine_vec3_lerp(from, to, along), tine_ahead_of(7 * tine_quirk(shape, i)),
                                    jag * sqrtf(1 - along));
        tine_draw_line(it->frame->list, last, next, 3.5f * width, tine_color_fade(it->style.sky.lightning, 0.35f));
        tine_draw_line(it->frame->list, last, next, width, TINE_WHITE);
        last = next;
    }
}

// Harmless, and seen from across the island.
static void draw_far_lightning(const view *it, const storm *tempest, tine_vec3 heart) {
    double turn = it->clock / tempest->interval;
    int32_t shape = (int32_t)turn;
    float life = 1 - (float)(turn - shape) * tempest->interval / strike_time;
    if (life <= 0 || tempest->strength < 1 || it->frame->settings->reduce_flashing)
        return;
    tine_vec3 cloud = tine_along(tine_raised(heart, it->style.sky.storm_height),
                                 tine_ahead_of(7 * tine_quirk(shape, 0)), tempest->radius / 2);
    draw_bolt(it, cloud, tine_raised(heart, it->style.sky.storm_height / 5), life, shape);
}

void draw_weather(view *it) {
    const tine_frame *frame = it->frame;
    const tine_world *world = frame->world;
    draw_clouds(it);
    TINE_EACH (world, storm, tempest, entity) {
        if (tempest->strength <= 0 || finale_seconds(it) > 0)
            continue;
        draw_storm_clouds(it, tempest, tine_position_of(world, entity));
        draw_far_lightning(it, tempest, tine_position_of(world, entity));
        if (!tempest->charged)
            continue;
        float progress = 1 - (float)tempest->ticks * tine_tick_seconds(world) / tempest->warning;
        tine_color warning = tine_ui_theme(frame->ui)->bad;
        tine_vec3 level = {tempest->target.x, tine_max(tempest->target.y + 0.3f, hero_position(world).y - 1),
                           tempest->target.z};
        tine_draw_warning(frame->list, level, tempest->strike_radius, progress, warning);
        tine_draw_line(frame->list, tempest->target, tine_raised(tempest->target, it->style.sky.storm_height),
                       0.25f * progress, tine_color_fade(it->style.sky.lightning, 0.6f));
    }
    if (it->show.strike > 0)
        draw_bolt(it, tine_raised(it->show.strike_at, it->style.sky.storm_height), it->show.strike_at, it->show.strike,
                  (int32_t)fabsf(it->show.strike_at.x));
    tine_vec3 fall = {5, -24, 2};
    draw_motes(it, fall, tine_vec3_scale(tine_vec3_sub(fall, it->show.craft.velocity), 0.05f),
               (int32_t)(overcast(it) * DROPS), it->style.sky.rain);
}
