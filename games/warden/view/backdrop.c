// Music, and the sounds that go on.
#include "view.h"

static tine_ref music_wanted(view *it) {
    const tine_world *world = it->frame->world;
    bool in_yard = TINE_STATE_OF(world, quest)->area == 0;
    tine_count_down(&it->show.tension, it->style.calm_time, it->frame->world_seconds);
    TINE_EACH (world, foe, enemy, entity)
        if (is_alert(it, entity))
            it->show.tension = 1;
    if (it->frame->showing == TINE_SHOWING_TITLE)
        return it->style.title_music;
    if (it->show.outcome != TINE_RUNNING)
        return (tine_ref){0}; // the ending has a tune of its own
    if (it->show.tension > 0 && !TINE_STATE_OF(world, quest)->cleared)
        return the_boss(world).generation ? it->style.boss_music : it->style.fight_music;
    return in_yard ? it->style.yard_music : it->style.keep_music;
}

void play_backdrop(view *it) {
    tine_audio_set_music(it->frame->audio, music_wanted(it));
    tine_frame_loop(it->frame, &it->ambience, it->style.ambience, NULL);
}
