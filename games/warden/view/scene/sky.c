// The hour of the day, which moves on with the quest.
#include "../parts.h"

static tine_ref hour_wanted(const view *it) {
    const tine_world *world = it->frame->world;
    const quest *state = TINE_STATE_OF(world, quest);
    const staging *style = &it->style;
    if (it->frame->showing == TINE_SHOWING_TITLE)
        return style->title.environment;
    if (keep_is_won(world))
        return style->dawn;
    if (the_boss(world).generation && health_share(it, the_boss(world)) < style->wrath_health)
        return style->wrath;
    return style->hours[tine_clamp_int(state->area, 0, tine_clamp_int(style->hour_count - 1, 0, MAX_AREAS))];
}

void set_sky(view *it) {
    sky *now = &it->show.sky;
    tine_ref wanted = hour_wanted(it);
    const tine_environment *goal = TINE_DEF(it->frame->data, tine_environment, wanted);
    if (!goal)
        return;
    if (wanted.id != now->hour.id) {
        now->before = now->light;
        now->change = now->hour.id ? 1 : 0;
        now->hour = wanted;
    }
    tine_run_down(&now->change, it->style.hour_time, it->frame->world_seconds);
    now->light = tine_environment_mix(goal, &now->before, tine_smoothstep(0, 1, now->change));
    it->frame->environment = &now->light;
}
