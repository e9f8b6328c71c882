// The guardians: a clip and a sign for each mood, and a cold light.
#include "../hud/hud.h"

static const float chest_height = 1.4f, body_radius = 1, fade_rate = 9;

static void pose_guardian(const view *it, mood_blend *blend, mood now, const tine_model *model, tine_posture *posture) {
    static const char *const clips[MOOD_COUNT] = {"drift", "search", "chase", "boo", "sulk"};
    if (now != blend->shown)
        blend->times[blend->shown = now] = 0;
    tine_clip_sample samples[MOOD_COUNT];
    int32_t count = 0;
    for (int32_t i = 0; i < MOOD_COUNT; i++) {
        int32_t clip = tine_model_find_clip(model, clips[i], NULL);
        blend->weights[i] = tine_damp(blend->weights[i], i == (int32_t)now ? 1 : 0, fade_rate, it->frame->seconds);
        if (clip < 0 || blend->weights[i] < 0.01f)
            continue;
        float duration = tine_max(TINE_SPAN(model, model->clips, tine_clip)[clip].duration, 0.01f);
        blend->times[i] = fmodf(blend->times[i] + it->frame->world_seconds, duration);
        samples[count++] = (tine_clip_sample){clip, blend->times[i], blend->weights[i]};
    }
    tine_posture_blend(posture, model, samples, count);
}

// It draws back as it rears up, or its face would be over the top of the picture.
static tine_vec3 drawn_at(const view *it, int32_t number, const tine_transform *at) {
    return tine_transform_point(
        at, tine_vec3_scale(it->style.guardian.recoil, it->show.guardians[number].weights[STARTLING]));
}

void draw_guardian(view *it, int32_t number, tine_transform at, mood now) {
    const guardian_look *look = &it->style.guardian;
    tine_instance instance = tine_instance_of(model_of(it, look->model), at);
    tine_posture_room room;
    tine_posture *posture = tine_posture_in(&room);
    pose_guardian(it, &it->show.guardians[number], now, instance.model, posture);
    instance.posture = posture;
    instance.transform.position = drawn_at(it, number, &at);
    instance.no_shadow = true;
    instance.tint.a =
        tine_smoothstep(0.4f, body_radius,
                        tine_flat_distance(at.position, it->frame->camera.position)); // the player may walk through it
    instance.glow = now == SULKING ? 0.05f : 0.22f;
    tine_draw_instance(it->frame->list, &instance);
    tine_frame_emit(it->frame, look->wake, tine_effect_at(at.position), it->frame->world_seconds);
}

static void draw_mood(const view *it, tine_vec3 at, mood now) {
    static const char *const signs[MOOD_COUNT] = {NULL, "?", "!", "Boo!", "z z z"};
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    float sign_size = it->style.guardian.sign_size;
    at = tine_raised(at, it->style.guardian.sign_height + 0.04f * wave(it, 4, 0));
    bool dazzled = now == CHASING && carries(it->frame->world, TORCH);
    if (signs[now] && tine_frame_sees(it->frame, at))
        tine_frame_label(it->frame, dazzled ? "Too bright!" : signs[now], at,
                         now >= STARTLING || dazzled ? sign_size / 2 : sign_size,
                         now == CHASING     ? late_color(theme)
                         : now == LISTENING ? theme->accent
                                            : theme->text);
}

void draw_guardians(view *it) {
    tine_frame *frame = it->frame;
    const guardian_look *look = &it->style.guardian;
    int32_t number = 0;
    TINE_EACH (frame->world, guardian, one, entity) {
        if (number == MAX_GUARDIANS)
            break;
        tine_transform at = tine_frame_transform(frame, entity);
        tine_vec3 chest = tine_transform_point(&at, (tine_vec3){0, chest_height, 0.6f});
        tine_frame_loop(frame, &it->drifts[number], frame->world_seconds > 0 ? look->drift : (tine_ref){0}, &chest);
        tine_audio_adjust(frame->audio, it->drifts[number].voice, one->mood == SULKING ? 0.4f : 1,
                          one->mood == CHASING ? 1.2f : 1);
        draw_confined(it, (tine_light){chest, look->light.color, look->light.intensity, .range = look->light.range});
        if (is_in_sight(it, at.position, body_radius)) {
            draw_guardian(it, number, at, one->mood);
            draw_mood(it, drawn_at(it, number, &at), one->mood);
        }
        number++;
    }
    for (; number < MAX_GUARDIANS; number++)
        tine_frame_loop(frame, &it->drifts[number], (tine_ref){0}, NULL);
}
