// Particle effects. They belong to the view: they read no world and change none.
//
// Metres and seconds. The pool is fixed: while it is full, new particles are dropped. It points to the effects that it
// plays, so clear it before they are freed.
#ifndef TINE_PARTICLES_H
#define TINE_PARTICLES_H

#include "tine/draw.h"

enum { TINE_MAX_EMITTERS = 8, TINE_MAX_PLAYING_EFFECTS = 256 };

typedef struct tine_emitter {
    tine_sprite_shape shape;
    int32_t burst;               // particles at once, after `delay`
    float rate, delay, duration; // and particles a second, for so long
    float life, speed, size, end_size;
    float variety; // each particle's life, speed and size are off by up to this share
    float spread;  // the widest angle from the effect's direction
    float radius;  // of the ball that they start in
    tine_vec3 offset;
    float gravity, drag, spin;
    float stretch;               // the seconds of travel that a particle is drawn out along
    tine_color color, end_color; // an `end_color` of all zeros leaves the colour as it began
    float fade_in, fade_out;     // shares of its life
    float glow;
    bool additive;
    bool level; // they lie flat, and fly out level
} tine_emitter;

// The section "effects".
typedef struct tine_effect {
    tine_emitter emitters[TINE_MAX_EMITTERS];
    int32_t emitter_count;
    tine_color light_color;
    float light_intensity, light_range, light_life; // a point light that fades out; none at intensity 0
} tine_effect;

extern const tine_type tine_emitter_type, tine_effect_type;

typedef struct tine_effect_place {
    tine_vec3 position, direction;
    float scale; // of all lengths
    tine_color tint;
} tine_effect_place;

tine_effect_place tine_effect_at(tine_vec3 position); // upward, at scale 1, untinted

typedef struct tine_particles tine_particles;

tine_particles *tine_particles_create(int32_t capacity);
void tine_particles_destroy(tine_particles *particles);
void tine_particles_clear(tine_particles *particles);
void tine_particles_shift(tine_particles *particles, tine_vec3 offset); // moves all, with the world's origin
// Dims additive particles, the bloom of all, and the lights of effects.
void tine_particles_reduce_flashing(tine_particles *particles, bool reduce);

// Plays an effect once. NULL plays nothing.
void tine_particles_play(tine_particles *particles, const tine_effect *effect, tine_effect_place place);
// For what goes on, or moves: call it each frame. Emits `seconds` worth of the effect's rates; no bursts, and no light.
void tine_particles_emit(tine_particles *particles, const tine_effect *effect, tine_effect_place place, float seconds);

void tine_particles_update(tine_particles *particles, float seconds);
void tine_particles_draw(const tine_particles *particles, tine_draw_list *list);
int32_t tine_particles_count(const tine_particles *particles);

#endif
