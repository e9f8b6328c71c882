#include "tine/flourish.h"

#include <stdarg.h>
#include <stdio.h>

#include "tine/scene.h"

static const tine_field flourish_fields[] = {
    TINE_FIELD(tine_flourish, effect, .type = &tine_effect_type, .help = "Its particles."),
    TINE_FIELD(tine_flourish, cue, .type = &tine_cue_type, .help = "Its sound."),
    TINE_FIELD(tine_flourish, shake, .max = 1, .help = "How hard it shakes the camera."),
};
const tine_type tine_flourish_type = TINE_TYPE(tine_flourish, TINE_DEFINITION, "flourishes", flourish_fields);
// Not beside the scene, which needs physics: every program names this type.
const tine_type tine_flourish_event_type = TINE_EVENT_TYPE(tine_flourish_event);

static const tine_field shine_fields[] = {
    TINE_FIELD(tine_shine, color, .initial = "#ffb060", .help = "Of the light."),
    TINE_FIELD(tine_shine, intensity, .max = 100, .help = "0 for no light."),
    TINE_FIELD(tine_shine, range, .initial = "2", .min = 0.1, .max = 20, .unit = "m", .help = "How far it reaches."),
    TINE_FIELD(tine_shine, flicker, .max = 1, .help = "The share by which it wavers."),
};
const tine_type tine_shine_type = TINE_TYPE(tine_shine, TINE_PLAIN, "light", shine_fields);

float tine_quirk(int32_t index, int32_t salt) {
    tine_random random = tine_random_stream((uint64_t)index, (uint32_t)salt);
    return tine_random_between(&random, 0, 1);
}

tine_words tine_say(const char *format, ...) {
    tine_words said;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(said.text, sizeof said.text, format, arguments);
    va_end(arguments);
    return said;
}

void tine_frame_flourish(tine_frame *frame, tine_ref flourish, tine_effect_place place) {
    const tine_flourish *it = TINE_DEF(frame->data, tine_flourish, flourish);
    if (!it)
        return;
    tine_particles_play(frame->particles, TINE_DEF(frame->data, tine_effect, it->effect), place);
    if (frame->showing == TINE_SHOWING_TITLE)
        return;
    tine_audio_play_at(frame->audio, it->cue, place.position);
    tine_shake_add(&frame->shake, it->shake);
}

void tine_frame_emit(const tine_frame *frame, tine_ref effect, tine_effect_place place, float seconds) {
    tine_particles_emit(frame->particles, TINE_DEF(frame->data, tine_effect, effect), place, seconds);
}

void tine_frame_shine(const tine_frame *frame, const tine_shine *shine, tine_vec3 position, double clock) {
    if (shine->intensity <= 0)
        return;
    float waver = sinf(tine_turned_by(clock, 11) + position.x) * sinf(tine_turned_by(clock, 4.3f) + position.z);
    float flicker = frame->settings->reduce_flashing ? 0 : shine->flicker;
    tine_draw_light(frame->list, &(tine_light){.position = position,
                                               .color = shine->color,
                                               .intensity = shine->intensity * (1 + flicker * waver),
                                               .range = shine->range});
}

void tine_frame_shaft(const tine_frame *frame, tine_vec3 from, tine_vec3 to, tine_vec2 widths, tine_color color) {
    tine_vec3 across =
        tine_vec3_normalize(tine_vec3_cross(tine_vec3_sub(to, from), tine_vec3_sub(frame->camera.position, from)));
    tine_color clear = tine_color_fade(color, 0);
    for (int32_t side = -1; side <= 1 && color.a > 0; side += 2)
        tine_draw_ribbon(frame->list,
                         &(tine_rib){from, tine_along(from, across, (float)side * widths.x / 2), color, clear},
                         &(tine_rib){to, tine_along(to, across, (float)side * widths.y / 2), clear, clear});
}

void tine_frame_loop(const tine_frame *frame, tine_loop *loop, tine_ref cue, const tine_vec3 *position) {
    if (loop->cue.id != cue.id || !tine_audio_is_playing(frame->audio, loop->voice)) {
        tine_audio_stop(frame->audio, loop->voice);
        *loop = (tine_loop){cue, position ? tine_audio_play_at(frame->audio, cue, *position)
                                          : tine_audio_play(frame->audio, cue)};
    } else if (position) {
        tine_audio_move(frame->audio, loop->voice, *position);
    }
}

void tine_flashes_hit(tine_flashes *flashes, tine_entity entity) {
    flashes->slots[entity.index % TINE_FLASH_SLOTS] = (struct tine_flash_slot){entity, 1};
}

void tine_flashes_fade(tine_flashes *flashes, float duration, float seconds) {
    for (int32_t i = 0; i < TINE_FLASH_SLOTS; i++)
        tine_count_down(&flashes->slots[i].left, duration, seconds);
}

float tine_flash_of(const tine_flashes *flashes, tine_entity entity) {
    const struct tine_flash_slot *slot = &flashes->slots[entity.index % TINE_FLASH_SLOTS];
    return tine_same(slot->entity, entity) ? slot->left : 0;
}

tine_popup *tine_popups_add(tine_popups *popups, tine_vec3 position, tine_color color, const char *format, ...) {
    tine_popup *it = &popups->items[popups->next];
    popups->next = (popups->next + 1) % TINE_MAX_POPUPS;
    *it = (tine_popup){.position = position, .color = color, .size = 1, .lift = 0.3f, .life = 1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(it->text, sizeof it->text, format, arguments);
    va_end(arguments);
    return it;
}

void tine_popups_shift(tine_popups *popups, tine_vec3 offset) {
    for (tine_popup *it = popups->items; it < popups->items + TINE_MAX_POPUPS; it++)
        it->position = tine_vec3_add(it->position, offset);
}

void tine_frame_label(const tine_frame *frame, const char *text, tine_vec3 position, float size, tine_color color) {
    const tine_font *font = tine_data_font(frame->data, tine_ui_theme(frame->ui)->heading_font);
    if (font && frame->showing != TINE_SHOWING_TITLE)
        tine_draw_text(frame->list, font, text, position, size * frame->settings->text_size, color);
}

void tine_popups_draw(tine_popups *popups, const tine_frame *frame, float size, float duration) {
    for (tine_popup *it = popups->items; it < popups->items + TINE_MAX_POPUPS; it++) {
        if (it->life <= 0)
            continue;
        tine_count_down(&it->life, duration * sqrtf(it->size), frame->seconds);
        float rise = it->lift + 0.6f * (1 - it->life * it->life * it->life);
        float swell = 1 + 0.4f * tine_smoothstep(0.8f, 1, it->life);
        tine_frame_label(frame, it->text, tine_raised(it->position, rise), size * it->size * swell,
                         tine_color_fade(it->color, tine_smoothstep(0, 0.3f, it->life)));
    }
}
