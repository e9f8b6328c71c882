// Music, and the sounds that go on.
#include "view.h"

static const tine_ref silence;

static tine_ref music_now(const view *it) {
    const sounds *cues = &it->style.sounds;
    if (on_title(it) || raid_of(it)->phase == IN_MUSEUM)
        return cues->music_menu;
    if (raid_of(it)->phase != RAIDING)
        return silence; // the porch has the wind, and each ending a tune of its own
    return seconds_left(it) > it->style.collapse.hurry_seconds ? cues->music_raid : cues->music_hurry;
}

static void hush_the_world(view *it) {
    tine_frame_loop(it->frame, &it->hum, silence, NULL);
    for (int32_t i = 0; i < MAX_CRACKLES; i++)
        tine_frame_loop(it->frame, &it->crackles[i], silence, NULL);
    for (int32_t i = 0; i < MAX_GUARDIANS; i++)
        tine_frame_loop(it->frame, &it->drifts[i], silence, NULL);
}

void play_backdrop(view *it) {
    tine_frame *frame = it->frame;
    const place_look *here = look_of_place(it, it->place);
    tine_audio_set_music(frame->audio, music_now(it));
    tine_frame_loop(frame, &it->bed, here->ambience, NULL);
    bool between = it->place == TOMB && is_in_passage(it, frame->camera.position);
    tine_audio_set_reverb(frame->audio, between ? it->style.sounds.passage_reverb : here->reverb);
    bool rumbles = !on_title(it) && raid_of(it)->phase == RAIDING && frame->world_seconds > 0;
    tine_frame_loop(frame, &it->rumble, rumbles ? it->style.sounds.rumble : silence, NULL);
    tine_audio_adjust(frame->audio, it->rumble.voice, 0.12f + 0.88f * peril(it) * peril(it), 0.85f + 0.35f * peril(it));
    if (shows_tableau(it))
        hush_the_world(it);
    else
        tine_audio_muffle_by_scenery(frame->audio, frame->world);
}
