// Music and the sounds that go on.
#include "view.h"

enum { SHORE_PROBES = 8 };

static const float calm_time = 5, shore_reach = 70, hum_reach = 300, winded = 0.3f;
static const tine_ref silence;

static void sound(const view *it, tine_loop *loop, tine_ref cue, float gain, float pitch) {
    tine_frame_loop(it->frame, loop, gain > 0.01f ? cue : silence, NULL);
    tine_audio_adjust(it->frame->audio, loop->voice, tine_min(gain, 1), pitch);
}

static void play_craft(view *it, float heard) {
    const sounds *cues = &it->style.sounds;
    const flight *craft = &it->show.craft;
    const tine_hover *hover = TINE_GET(it->frame->world, expedition_of(it)->craft, tine_hover);
    float rush = tine_vec3_length(craft->velocity) / hover->cruise_speed;
    float effort = 0.2f * craft->push + 0.15f * rush + 0.012f * craft->velocity.y;
    sound(it, &it->engine, cues->engine, heard * craft->power, 0.62f + 0.38f * craft->power + effort);
    sound(it, &it->rush, cues->rush, heard * rush * rush, 0.8f + 0.4f * rush);
    sound(it, &it->spray, cues->spray,
          hover->over_water ? heard * craft->power * (1 - hover->clearance / it->style.craft.wash_height) : 0, 1);
}

static void play_alarm(view *it) {
    const tine_world *world = it->frame->world;
    const expedition *state = expedition_of(it);
    bool alarming = is_aboard(world) ? health_share(it, state->craft) <= it->style.low_health
                                     : tine_stamina_share(world, state->hero) < winded;
    sound(it, &it->alarm, is_aboard(world) ? it->style.sounds.low_hull : it->style.sounds.breath,
          alarming && it->frame->in_control ? 1 : 0, 1);
}

// 1 where land and sea meet below the camera.
static float shore_share(const view *it) {
    tine_vec3 eye = it->frame->camera.position;
    float sea = it->land.terrain->water.level, wet = 0;
    for (int32_t i = 0; i < SHORE_PROBES; i++)
        if (tine_land_height(&it->land,
                             tine_along(eye, tine_ahead_of(2 * TINE_PI * (float)i / SHORE_PROBES), shore_reach)) < sea)
            wet += 1.0f / SHORE_PROBES;
    return tine_min(3 * wet, 1.3f - wet) * (1 - tine_smoothstep(0, shore_reach, eye.y - sea));
}

static void play_hums(view *it, bool heard) {
    const tine_world *world = it->frame->world;
    struct {
        tine_ref cue;
        tine_vec3 at;
    } nearest[MAX_HUMS] = {0};
    TINE_EACH (world, shown, thing, entity) {
        const look *its = look_of(world, entity);
        tine_vec3 at = tine_position_of(world, entity);
        if (!heard || !its || !its->hum.id || distance_to(it, at) > hum_reach ||
            state_of(it, entity, its->active) < 0.5f)
            continue;
        int32_t slot = 0;
        while (slot < MAX_HUMS - 1 && nearest[slot].cue.id && nearest[slot].cue.id != its->hum.id)
            slot++;
        if (!nearest[slot].cue.id || distance_to(it, at) < distance_to(it, nearest[slot].at)) {
            nearest[slot].cue = its->hum;
            nearest[slot].at = at;
        }
    }
    for (int32_t i = 0; i < MAX_HUMS; i++)
        tine_frame_loop(it->frame, &it->hums[i], nearest[i].cue, &nearest[i].at);
}

static tine_ref music_now(view *it, bool indoors, bool lit) {
    const tine_world *world = it->frame->world;
    const sounds *cues = &it->style.sounds;
    tine_count_down(&it->show.tension, calm_time, it->frame->seconds);
    if (nearest_foe(world, hero_position(world), it->style.danger_range).generation)
        it->show.tension = 1;
    if (on_title(it))
        return cues->music_title;
    if (tine_outcome_of(world) != TINE_RUNNING || expedition_of(it)->finale_ticks > 0 || is_relighting(it))
        return silence; // the ending and the power each have a tune of their own
    if (indoors)
        return lit ? cues->music_lit : cues->music_dark;
    return it->show.tension > 0 ? cues->music_danger : cues->music_flight;
}

void play_backdrop(view *it) {
    const tine_frame *frame = it->frame;
    const sounds *cues = &it->style.sounds;
    bool indoors = it->show.shelter > 0.6f,
         lit = is_in_station(it) && tine_circuit_is_live(frame->world, it->style.mains);
    bool heard = !on_title(it) && (frame->in_control ? frame->speed > 0 : frame->world_seconds > 0);
    tine_audio_set_music(frame->audio, music_now(it, indoors, lit));
    tine_ref room = lit ? cues->station_hum : is_in_station(it) ? cues->station_dark : cues->cave;
    sound(it, &it->bed, indoors ? room : cues->ambience, 1, 1);
    sound(it, &it->surf, cues->surf, indoors ? 0 : shore_share(it), 1);
    sound(it, &it->storm, cues->storm, heard ? TINE_STATE_OF(frame->world, weather)->storm : 0, 1);
    play_craft(it, heard ? 1 : 0);
    play_alarm(it);
    play_hums(it, heard);
}
