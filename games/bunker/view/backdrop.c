// Music and the sounds that go on.
#include "view.h"

static void play_swarm(view *it) {
    const tine_frame *frame = it->frame;
    tine_vec3 hero = hero_position(frame->world), nearest = {0};
    int32_t count = 0;
    TINE_EACH (frame->world, foe, enemy, entity) {
        const look *kind = look_of(frame->world, entity);
        tine_vec3 at = tine_position_of(frame->world, entity);
        if (kind && kind->swarms &&
            (count++ == 0 || tine_vec3_distance_squared(at, hero) < tine_vec3_distance_squared(nearest, hero)))
            nearest = at;
    }
    tine_frame_loop(frame, &it->swarm, count > 0 && frame->in_control ? it->style.swarm : (tine_ref){0}, &nearest);
    if (count > 0)
        tine_audio_adjust(frame->audio, it->swarm.voice, tine_min(sqrtf((float)count / (float)it->style.horde_size), 1),
                          1);
}

void play_backdrop(view *it) {
    const tine_frame *frame = it->frame;
    const staging *style = &it->style;
    tine_count_down(&it->show.tension, style->calm_time, frame->seconds);
    if (foes_to_come(frame->world) + TINE_COUNT(frame->world, foe) > 0)
        it->show.tension = 1;
    tine_ref music = it->show.tension > 0 ? style->fight_music : style->calm_music;
    if (frame->showing == TINE_SHOWING_TITLE)
        music = style->title_music;
    else if (it->show.outcome != TINE_RUNNING)
        music = (tine_ref){0}; // the ending has a tune of its own
    tine_audio_set_music(frame->audio, music);
    tine_frame_loop(frame, &it->ambience, style->ambience, NULL);
    tine_frame_loop(frame, &it->heartbeat, frame->in_control && is_low_on_health(it) ? style->heartbeat : (tine_ref){0},
                    NULL);
    play_swarm(it);
}
