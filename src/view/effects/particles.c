#include "tine/particles.h"

#include "tine/flat.h"

static const float reduced_brightness = 0.4f;

typedef struct particle {
    const tine_emitter *emitter;
    tine_vec3 position, velocity;
    tine_color tint;
    float age, life, scale, size_share, angle, spin;
} particle;

typedef struct playing_effect {
    const tine_effect *effect;
    tine_effect_place place;
    float age;
} playing_effect;

struct tine_particles {
    tine_random random;
    bool reduce_flashing;
    playing_effect playing[TINE_MAX_PLAYING_EFFECTS];
    int32_t playing_count, count, capacity;
    particle pool[];
};

tine_effect_place tine_effect_at(tine_vec3 position) {
    return (tine_effect_place){position, {0, 1, 0}, 1, TINE_WHITE};
}

tine_particles *tine_particles_create(int32_t capacity) {
    TINE_ASSERT(capacity > 0, "tine_particles_create: capacity is %d", capacity);
    tine_particles *particles = tine_alloc(sizeof *particles + (size_t)capacity * sizeof(particle));
    particles->capacity = capacity;
    return particles;
}

void tine_particles_destroy(tine_particles *particles) {
    tine_free(particles);
}

void tine_particles_clear(tine_particles *particles) {
    particles->count = particles->playing_count = 0;
}

void tine_particles_shift(tine_particles *particles, tine_vec3 offset) {
    for (int32_t i = 0; i < particles->count; i++)
        particles->pool[i].position = tine_vec3_add(particles->pool[i].position, offset);
    for (int32_t i = 0; i < particles->playing_count; i++)
        particles->playing[i].place.position = tine_vec3_add(particles->playing[i].place.position, offset);
}

void tine_particles_reduce_flashing(tine_particles *particles, bool reduce) {
    particles->reduce_flashing = reduce;
}

int32_t tine_particles_count(const tine_particles *particles) {
    return particles->count;
}

static tine_vec3 direction_within(tine_random *random, tine_vec3 axis, float spread) {
    float along = tine_random_between(random, cosf(spread), 1), across = sqrtf(1 - along * along);
    float around = tine_random_between(random, 0, 2 * TINE_PI);
    return tine_quat_rotate(tine_quat_facing(axis), (tine_vec3){across * cosf(around), across * sinf(around), along});
}

static tine_vec3 levelled(tine_vec3 direction) {
    return tine_vec3_normalize(tine_flat(direction));
}

static float varied(tine_random *random, const tine_emitter *emitter) {
    return tine_random_between(random, 1 - emitter->variety, 1 + emitter->variety);
}

static void spawn(tine_particles *particles, const tine_emitter *emitter, const tine_effect_place *place,
                  int32_t count) {
    tine_random *random = &particles->random;
    for (; count > 0 && particles->count < particles->capacity; count--) {
        tine_vec3 heading = direction_within(random, place->direction, emitter->spread);
        tine_vec3 outward = direction_within(random, place->direction, TINE_PI);
        float share = tine_random_between(random, 0, 1);
        tine_vec3 start = emitter->level ? tine_vec3_scale(levelled(outward), emitter->radius * sqrtf(share))
                                         : tine_vec3_scale(outward, emitter->radius * cbrtf(share));
        particle *born = &particles->pool[particles->count++];
        *born = (particle){.emitter = emitter, .tint = place->tint, .scale = place->scale};
        born->position = tine_along(place->position, tine_vec3_add(start, emitter->offset), place->scale);
        born->velocity = tine_vec3_scale(emitter->level ? levelled(heading) : heading,
                                         emitter->speed * varied(random, emitter) * place->scale);
        born->life = emitter->life * varied(random, emitter);
        born->size_share = varied(random, emitter);
        born->spin = tine_random_between(random, -emitter->spin, emitter->spin);
        born->angle = emitter->spin > 0 ? tine_random_between(random, 0, 2 * TINE_PI) : 0;
    }
}

// How many particles an emitter has made by then. Taking differences of this makes the total exact at any frame rate.
static int32_t made_by(const tine_emitter *emitter, float age) {
    if (age < emitter->delay)
        return 0;
    return emitter->burst + (int32_t)(emitter->rate * tine_min(age - emitter->delay, emitter->duration));
}

static void emit_since(tine_particles *particles, const playing_effect *playing, float earlier_age) {
    for (int32_t i = 0; i < playing->effect->emitter_count; i++) {
        const tine_emitter *emitter = &playing->effect->emitters[i];
        spawn(particles, emitter, &playing->place, made_by(emitter, playing->age) - made_by(emitter, earlier_age));
    }
}

static bool is_shining(const playing_effect *playing) {
    return playing->effect->light_intensity > 0 && playing->age < playing->effect->light_life;
}

static bool has_more_to_do(const playing_effect *playing) {
    for (int32_t i = 0; i < playing->effect->emitter_count; i++) {
        const tine_emitter *emitter = &playing->effect->emitters[i];
        if (made_by(emitter, playing->age) < made_by(emitter, INFINITY))
            return true;
    }
    return is_shining(playing);
}

void tine_particles_play(tine_particles *particles, const tine_effect *effect, tine_effect_place place) {
    if (!effect)
        return;
    playing_effect playing = {effect, place, 0};
    emit_since(particles, &playing, -1);
    if (has_more_to_do(&playing) && particles->playing_count < TINE_MAX_PLAYING_EFFECTS)
        particles->playing[particles->playing_count++] = playing;
}

void tine_particles_emit(tine_particles *particles, const tine_effect *effect, tine_effect_place place, float seconds) {
    for (int32_t i = 0; effect && i < effect->emitter_count; i++) {
        // Rounding at random keeps the mean rate, with nothing to remember between frames.
        float count = effect->emitters[i].rate * seconds + tine_random_between(&particles->random, 0, 0.9999f);
        spawn(particles, &effect->emitters[i], &place, (int32_t)count);
    }
}

static void move(particle *moving, float seconds) {
    tine_vec3 before = moving->velocity;
    moving->velocity = tine_vec3_scale(before, expf(-moving->emitter->drag * seconds));
    moving->velocity.y -= moving->emitter->gravity * moving->scale * seconds;
    moving->position = tine_along(moving->position, tine_vec3_add(before, moving->velocity), seconds / 2);
    moving->angle += moving->spin * seconds;
    moving->age += seconds;
}

void tine_particles_update(tine_particles *particles, float seconds) {
    int32_t kept = 0;
    for (int32_t i = 0; i < particles->count; i++) {
        move(&particles->pool[i], seconds);
        if (particles->pool[i].age < particles->pool[i].life)
            particles->pool[kept++] = particles->pool[i];
    }
    particles->count = kept;

    for (int32_t i = particles->playing_count - 1; i >= 0; i--) {
        playing_effect *playing = &particles->playing[i];
        float earlier_age = playing->age;
        playing->age += seconds;
        emit_since(particles, playing, earlier_age);
        if (!has_more_to_do(playing))
            *playing = particles->playing[--particles->playing_count];
    }
}

static tine_color tinted(tine_color color, tine_color tint) {
    return (tine_color){color.r * tint.r, color.g * tint.g, color.b * tint.b, color.a * tint.a};
}

static tine_sprite sprite_of(const particle *shown, float brightness) {
    const tine_emitter *emitter = shown->emitter;
    float gone = shown->age / shown->life, left = 1 - gone;
    tine_color end = emitter->end_color;
    tine_color color = end.r + end.g + end.b + end.a > 0 ? tine_color_mix(emitter->color, end, gone) : emitter->color;
    float opacity = (gone < emitter->fade_in ? gone / emitter->fade_in : 1) *
                    (left < emitter->fade_out ? left / emitter->fade_out : 1) * (emitter->additive ? brightness : 1);
    return (tine_sprite){
        .shape = emitter->shape,
        .position = shown->position,
        .size = tine_lerp(emitter->end_size, emitter->size, left * left) * shown->size_share * shown->scale,
        .angle = shown->angle,
        .stretch = tine_vec3_scale(shown->velocity, emitter->stretch),
        .color = tine_color_fade(tinted(color, shown->tint), opacity),
        .glow = emitter->glow * brightness,
        .additive = emitter->additive,
        .level = emitter->level,
    };
}

void tine_particles_draw(const tine_particles *particles, tine_draw_list *list) {
    float brightness = particles->reduce_flashing ? reduced_brightness : 1;
    for (int32_t i = 0; i < particles->count; i++) {
        tine_sprite sprite = sprite_of(&particles->pool[i], brightness);
        tine_draw_sprite(list, &sprite);
    }
    for (int32_t i = 0; i < particles->playing_count; i++) {
        const playing_effect *playing = &particles->playing[i];
        const tine_effect *effect = playing->effect;
        if (!is_shining(playing))
            continue;
        float left = 1 - playing->age / effect->light_life;
        tine_draw_light(list,
                        &(tine_light){.position = playing->place.position,
                                      .color = tinted(effect->light_color, playing->place.tint),
                                      .intensity = effect->light_intensity * left * left * brightness * brightness,
                                      .range = effect->light_range * playing->place.scale});
    }
}
