// Interiors, in a grid over the ground that repeats, so that it needs no bounds and does not depend on the eye.
//
// One table holds, for each square, where its boxes start and end, and then the boxes. interiors.glsl reads it.
#include "view/render/renderer.h"

enum { SQUARES = TINE_INTERIOR_GRID * TINE_INTERIOR_GRID };

typedef struct square {
    float first, end, unused[2];
} square;

typedef struct packed_shelter {
    tine_packed_box box; // with the daylight
    tine_vec3 opening;
    float inverse_reach;
} packed_shelter;

enum { TEXELS = sizeof(packed_shelter) / sizeof(square) };

tine_packed_box tine_pack_box(const tine_light_box *box, float spare) {
    // Half a turn leaves a box as it was, so the cosine may be taken as positive.
    float sine = cosf(box->yaw) < 0 ? -sinf(box->yaw) : sinf(box->yaw);
    tine_vec3 half = tine_vec3_add(tine_vec3_scale(box->size, 0.5f), (tine_vec3){0.01f, 0.01f, 0.01f});
    return (tine_packed_box){box->center, sine, half, spare};
}

static int32_t square_at(float metres) {
    return (int32_t)floorf(metres / TINE_INTERIOR_SQUARE);
}

// Moves on the end of each square that an interior meets, and with `write` also puts it there.
static void scatter(tine_buffer *table, const tine_placed_shelter *placed, bool write) {
    const tine_shelter *shelter = &placed->shelter;
    packed_shelter packed = {tine_pack_box(&shelter->box, shelter->daylight), shelter->opening,
                             1 / tine_max(shelter->reach, 1e-6f)};
    int32_t first_x = square_at(placed->bounds.low.x), first_z = square_at(placed->bounds.low.z);
    for (int32_t z = first_z; z <= square_at(placed->bounds.high.z) && z < first_z + TINE_INTERIOR_GRID; z++) {
        for (int32_t x = first_x; x <= square_at(placed->bounds.high.x) && x < first_x + TINE_INTERIOR_GRID; x++) {
            square *squares = TINE_ITEMS(table, square);
            square *met =
                &squares[(z & (TINE_INTERIOR_GRID - 1)) * TINE_INTERIOR_GRID + (x & (TINE_INTERIOR_GRID - 1))];
            if (write)
                *(packed_shelter *)(void *)&squares[(int32_t)met->end] = packed;
            met->end += TEXELS;
        }
    }
}

static void fill_table(tine_buffer *table, const tine_placed_shelter *shelters, int32_t count) {
    table->size = 0;
    square *squares = tine_buffer_append(table, NULL, SQUARES * sizeof *squares);
    for (int32_t i = 0; i < count; i++)
        scatter(table, &shelters[i], false);
    // The empty squares all lead to one box that holds nothing.
    float end = SQUARES + TEXELS;
    for (int32_t i = 0; i < SQUARES; i++) {
        float length = squares[i].end;
        squares[i].first = squares[i].end = length > 0 ? end : SQUARES;
        end += length;
    }
    packed_shelter *nothing = tine_buffer_append(table, NULL, ((size_t)end - SQUARES) * sizeof(square));
    nothing->box.half.x = -1;
    for (int32_t i = 0; i < count; i++)
        scatter(table, &shelters[i], true);
}

void tine_bind_interiors(tine_render_frame *frame) {
    tine_interiors *interiors = &frame->renderer->interiors;
    const tine_placed_shelter *shelters = TINE_ITEMS(&frame->list->shelters, tine_placed_shelter);
    int32_t count = TINE_ITEM_COUNT(&frame->list->shelters, tine_placed_shelter);
    frame->uniforms.to_interiors = frame->uniforms.far;
    for (int32_t i = 0; i < count; i++)
        frame->uniforms.to_interiors =
            tine_min(frame->uniforms.to_interiors, tine_bounds_gap(shelters[i].bounds, frame->uniforms.eye));
    uint64_t contents = count > 0 ? tine_hash(shelters, frame->list->shelters.size, 0) : 1;
    if (contents != interiors->filled_for) {
        interiors->filled_for = contents;
        fill_table(&interiors->table, shelters, count);
        tine_gl_fill_table(&interiors->texture, &interiors->table);
    }
    tine_bind_texture(TINE_UNIT_INTERIORS, interiors->texture);
}

void tine_interiors_free(tine_interiors *interiors) {
    glDeleteTextures(1, &interiors->texture);
    tine_buffer_free(&interiors->table);
}
