// Small pieces of a game's view (game.h) that answer what happens: effects with their sound, wavering lights, loops,
// hit flashes and rising words.
//
// They follow the player's settings, and behind the title they make no sound, shake or words. Start each state zeroed,
// and zero it again when another world is shown; a tine_loop alone outlasts that. Metres and seconds.
#ifndef TINE_FLOURISH_H
#define TINE_FLOURISH_H

#include "tine/flat.h"
#include "tine/game.h"

// The angle that `rate` a second has come to. It stays precise however long the clock runs.
static inline float tine_turned_by(double clock, float rate) {
    return (float)fmod(clock * rate, 2 * (double)TINE_PI);
}
// Takes a timer from 1 to 0 over `duration`.
static inline void tine_count_down(float *timer, float duration, float seconds) {
    *timer = tine_max(*timer - seconds / duration, 0);
}
// A number from 0 to 1 that is always the same: for placing stars, motes and the like with nothing kept.
float tine_quirk(int32_t index, int32_t salt);

// A short text, by value, so that a call can format its own argument.
typedef struct tine_words {
    char text[192];
} tine_words;

tine_words tine_say(const char *format, ...) TINE_PRINTF(1);

// An effect with its sound and shake. The section "flourishes".
typedef struct tine_flourish {
    tine_ref effect, cue;
    float shake;
} tine_flourish;

// A point light that belongs to something.
typedef struct tine_shine {
    tine_color color;
    float intensity, range, flicker;
} tine_shine;

extern const tine_type tine_flourish_type, tine_shine_type;

// Null references do nothing. The last two are for `draw`.
void tine_frame_flourish(tine_frame *frame, tine_ref flourish, tine_effect_place place);
void tine_frame_emit(const tine_frame *frame, tine_ref effect, tine_effect_place place, float seconds);
void tine_frame_shine(const tine_frame *frame, const tine_shine *shine, tine_vec3 position, double clock);
// In `draw`: a shaft of light, turned to the camera, that fades to its edges and toward `to`. It has a width at each
// end.
void tine_frame_shaft(const tine_frame *frame, tine_vec3 from, tine_vec3 to, tine_vec2 widths, tine_color color);

typedef struct tine_loop {
    tine_ref cue;
    tine_voice voice;
} tine_loop;

// Call it each frame with the cue that should be heard, or a null one. `position` is NULL for a sound without a place.
void tine_frame_loop(const tine_frame *frame, tine_loop *loop, tine_ref cue, const tine_vec3 *position);

enum { TINE_FLASH_SLOTS = 1024, TINE_MAX_POPUPS = 48 };

// How lately each entity was hit. Of two that share a slot, the later wins.
typedef struct tine_flashes {
    struct tine_flash_slot {
        tine_entity entity;
        float left;
    } slots[TINE_FLASH_SLOTS];
} tine_flashes;

void tine_flashes_hit(tine_flashes *flashes, tine_entity entity);
void tine_flashes_fade(tine_flashes *flashes, float duration, float seconds);
float tine_flash_of(const tine_flashes *flashes, tine_entity entity); // 1 at the hit, down to 0

typedef struct tine_popup {
    char text[32];
    tine_vec3 position;
    tine_color color;
    float size;  // a factor; larger ones last longer
    float lift;  // above the position, at first
    float life;  // from 1 down to 0
    int32_t tag; // the game's own
} tine_popup;

typedef struct tine_popups {
    tine_popup items[TINE_MAX_POPUPS];
    int32_t next;
} tine_popups;

// Replaces the oldest. The result may be changed.
tine_popup *tine_popups_add(tine_popups *popups, tine_vec3 position, tine_color color, const char *format, ...)
    TINE_PRINTF(4);
void tine_popups_shift(tine_popups *popups, tine_vec3 offset); // with the world's origin
// In `draw`. They age in real time, so that they can be read at any speed of play.
void tine_popups_draw(tine_popups *popups, const tine_frame *frame, float size, float duration);
// In `draw`: a label in the theme's heading face, which grows with the player's text size.
void tine_frame_label(const tine_frame *frame, const char *text, tine_vec3 position, float size, tine_color color);

#endif
