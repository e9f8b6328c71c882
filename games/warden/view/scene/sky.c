// The hour of the day, which moves on with the quest.
#include "../view.h"

static const float air_ahead = 7;

static const hour *hour_wanted(const view *it) {
    const tine_world *world = it->frame->world;
    const staging *style = &it->style;
    if (it->frame->showing == TINE_SHOWING_TITLE)
        return &style->title.hour;
    if (keep_is_won(world))
        return &style->dawn;
    if (the_boss(world).generation && health_share(it, the_boss(world)) < style->wrath_health)
        return &style->wrath;
    int32_t last = style->hour_count > 0 ? style->hour_count - 1 : 0;
    return &style->hours[tine_clamp_int(TINE_STATE_OF(world, quest)->area, 0, last)];
}

void set_sky(view *it) {
    sky *now = &it->show.sky;
    const hour *wanted = hour_wanted(it);
    const tine_environment *goal = TINE_DEF(it->frame->data, tine_environment, wanted->light);
    if (wanted->light.id != now->hour.light.id) {
        now->before = now->light;
        now->change = now->hour.light.id ? 1 : 0;
    }
    now->hour = *wanted;
    tine_count_down(&now->change, it->style.hour_time, it->frame->world_seconds);
    if (goal)
        now->light = tine_environment_mix(goal, &now->before, tine_smoothstep(0, 1, now->change));
    // A sun that moves has the scenery's shadows drawn again in every frame.
    if (goal && tine_settings_quality(it->frame->settings) == TINE_QUALITY_LOW) {
        now->light.sun_azimuth = goal->sun_azimuth;
        now->light.sun_elevation = goal->sun_elevation;
    }
    it->frame->environment = goal ? &now->light : NULL;
}

void draw_air(const view *it) {
    const tine_frame *frame = it->frame;
    tine_vec3 ahead = tine_vec3_scale(tine_camera_forward(&frame->camera), air_ahead);
    tine_frame_emit(frame, it->show.sky.hour.air, tine_effect_at(tine_vec3_add(frame->camera.position, ahead)),
                    frame->world_seconds);
}
