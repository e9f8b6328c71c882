#include "tine/decals.h"

#include <string.h>

// The oldest of these, in a full pool, are already faint, so that none vanishes at once.
static const float crowded_share = 0.125f;

#define ROW(...) TINE_FIELD(tine_decal_kind, __VA_ARGS__)
static const tine_field kind_fields[] = {
    ROW(shape, .choices = TINE_CHOICES("scorch", "splat", "dot", "disc", "ring", "target"), .help = "Its outline."),
    ROW(size, .initial = "1", .min = 0.01, .max = 100, .unit = "m", .help = "Its width."),
    ROW(variety, .initial = "0.2", .max = 0.9, .help = "The share by which the size of each differs."),
    ROW(color, .initial = "#1c1714e6", .help = "Multiplies the surface's colour, by the share in alpha."),
    ROW(life, .initial = "30", .min = 0.01, .max = 100000, .unit = "s", .help = "Until it is gone."),
    ROW(fade_out, .initial = "0.3", .min = 0.01, .max = 1, .help = "The share of its life in which it fades."),
    ROW(ember_color, .initial = "#ff7a20", .help = "Of the glow in its middle."),
    ROW(ember_life, .max = 1000, .unit = "s", .help = "Until that has cooled; 0 for no glow."),
};
const tine_type tine_decal_kind_type =
    TINE_TYPE(tine_decal_kind, TINE_DEFINITION, "decals", kind_fields, .help = "A stain on surfaces that fades.");

typedef struct kept_decal {
    const tine_decal_kind *kind;
    tine_vec3 position, normal;
    float size, angle, age;
} kept_decal;

struct tine_decals {
    tine_random random;
    int32_t count, capacity;
    kept_decal pool[]; // oldest first
};

tine_decals *tine_decals_create(int32_t capacity) {
    TINE_ASSERT(capacity > 0, "tine_decals_create: capacity is %d", capacity);
    tine_decals *decals = tine_alloc(sizeof *decals + (size_t)capacity * sizeof(kept_decal));
    decals->capacity = capacity;
    return decals;
}

void tine_decals_destroy(tine_decals *decals) {
    tine_free(decals);
}

void tine_decals_clear(tine_decals *decals) {
    decals->count = 0;
}

int32_t tine_decals_count(const tine_decals *decals) {
    return decals->count;
}

void tine_decals_shift(tine_decals *decals, tine_vec3 offset) {
    for (int32_t i = 0; i < decals->count; i++)
        decals->pool[i].position = tine_vec3_add(decals->pool[i].position, offset);
}

void tine_decals_add(tine_decals *decals, const tine_decal_kind *kind, tine_vec3 position, tine_vec3 normal,
                     float scale) {
    if (!kind)
        return;
    if (decals->count == decals->capacity)
        memmove(decals->pool, decals->pool + 1, (size_t)--decals->count * sizeof(kept_decal));
    float size = kind->size * scale * tine_random_between(&decals->random, 1 - kind->variety, 1 + kind->variety);
    decals->pool[decals->count++] =
        (kept_decal){kind, position, normal, size, tine_random_between(&decals->random, 0, 2 * TINE_PI), 0};
}

void tine_decals_update(tine_decals *decals, float seconds) {
    int32_t kept = 0;
    for (int32_t i = 0; i < decals->count; i++) {
        decals->pool[i].age += seconds;
        if (decals->pool[i].age < decals->pool[i].kind->life)
            decals->pool[kept++] = decals->pool[i];
    }
    decals->count = kept;
}

void tine_decals_draw(const tine_decals *decals, tine_draw_list *list) {
    for (int32_t i = 0; i < decals->count; i++) {
        const kept_decal *kept = &decals->pool[i];
        const tine_decal_kind *kind = kept->kind;
        float by_age = (1 - kept->age / kind->life) / kind->fade_out;
        float by_room = (float)(decals->capacity - decals->count + i + 1) / (crowded_share * (float)decals->capacity);
        tine_decal decal = {.shape = kind->shape,
                            .position = kept->position,
                            .normal = kept->normal,
                            .size = kept->size,
                            .angle = kept->angle,
                            .color = tine_color_fade(kind->color, tine_min(1, tine_min(by_age, by_room)))};
        tine_draw_decal(list, &decal);
        if (kept->age >= kind->ember_life)
            continue;
        float heat = 1 - kept->age / kind->ember_life;
        decal.size *= 0.25f + 0.25f * heat;
        decal.color = tine_color_fade(kind->ember_color, heat * heat);
        decal.unlit = true;
        decal.glow = 1;
        tine_draw_decal(list, &decal);
    }
}
