// FreeType's own distance renderer takes seconds for a large font. Measuring from each piece of the flattened outline
// to the texels near it takes a small share of that.
#include "import/glyph_field.h"

enum { CURVE_PIECES = 8 };

typedef struct texel {
    float distance_squared;
    int32_t winding;
} texel;

typedef struct tracer {
    const tine_glyph_field *field;
    texel *texels;
    tine_vec2 at;
} tracer;

// Whole coordinates are the centres of texels.
static tine_vec2 to_texels(const tracer *trace, const FT_Vector *point) {
    const tine_glyph_field *field = trace->field;
    return (tine_vec2){field->origin.x + (float)point->x * field->scale - 0.5f,
                       field->origin.y - (float)point->y * field->scale - 0.5f};
}

static int32_t index_from(float coordinate, int32_t limit) {
    return (int32_t)ceilf(tine_clamp(coordinate, 0, (float)limit));
}

static void trace_piece(tracer *trace, tine_vec2 to) {
    const tine_glyph_field *field = trace->field;
    tine_vec2 from = trace->at, along = {to.x - from.x, to.y - from.y};
    trace->at = to;
    float per_length_squared = 1 / tine_max(along.x * along.x + along.y * along.y, 1e-12f);
    int32_t left = index_from(tine_min(from.x, to.x) - field->spread, field->width);
    int32_t right = index_from(tine_max(from.x, to.x) + field->spread, field->width);
    int32_t top = index_from(tine_min(from.y, to.y) - field->spread, field->height);
    int32_t bottom = index_from(tine_max(from.y, to.y) + field->spread, field->height);
    for (int32_t y = top; y < bottom; y++) {
        texel *row = trace->texels + y * field->width;
        float down = (float)y - from.y;
        if ((from.y <= (float)y) != (to.y <= (float)y))
            row[index_from(from.x + along.x * down / along.y, field->width - 1)].winding += along.y > 0 ? 1 : -1;
        for (int32_t x = left; x < right; x++) {
            float across = (float)x - from.x;
            float share = tine_clamp((across * along.x + down * along.y) * per_length_squared, 0, 1);
            tine_vec2 gap = {across - along.x * share, down - along.y * share};
            row[x].distance_squared = tine_min(row[x].distance_squared, gap.x * gap.x + gap.y * gap.y);
        }
    }
}

static void trace_curve(tracer *trace, const FT_Vector *const *controls, int32_t degree) {
    tine_vec2 start = trace->at;
    for (int32_t piece = 1; piece < CURVE_PIECES; piece++) {
        float t = (float)piece / CURVE_PIECES;
        tine_vec2 points[4] = {start};
        for (int32_t i = 0; i < degree; i++)
            points[i + 1] = to_texels(trace, controls[i]);
        for (int32_t left = degree; left > 0; left--)
            for (int32_t i = 0; i < left; i++)
                points[i] =
                    (tine_vec2){tine_lerp(points[i].x, points[i + 1].x, t), tine_lerp(points[i].y, points[i + 1].y, t)};
        trace_piece(trace, points[0]);
    }
    trace_piece(trace, to_texels(trace, controls[degree - 1]));
}

static int move_to(const FT_Vector *to, void *trace) {
    ((tracer *)trace)->at = to_texels(trace, to);
    return 0;
}

static int line_to(const FT_Vector *to, void *trace) {
    trace_piece(trace, to_texels(trace, to));
    return 0;
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *trace) {
    trace_curve(trace, (const FT_Vector *[]){control, to}, 2);
    return 0;
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to, void *trace) {
    trace_curve(trace, (const FT_Vector *[]){first, second, to}, 3);
    return 0;
}

static bool is_surrounded_by_ink(const tracer *trace, int32_t x, int32_t y) {
    int32_t width = trace->field->width;
    if (x == 0 || y == 0 || x == width - 1 || y == trace->field->height - 1)
        return false;
    for (int32_t i = 0; i < 9; i++)
        if (!trace->texels[(y + i / 3 - 1) * width + x + i % 3 - 1].winding)
            return false;
    return true;
}

void tine_glyph_field_draw(const tine_glyph_field *field, FT_Outline *outline, uint8_t *texels, int32_t stride) {
    int32_t count = field->width * field->height;
    tracer trace = {.field = field, .texels = tine_alloc((size_t)count * sizeof(texel))};
    for (int32_t i = 0; i < count; i++)
        trace.texels[i].distance_squared = field->spread * field->spread;
    FT_Outline_Decompose(outline, &(FT_Outline_Funcs){move_to, line_to, conic_to, cubic_to, 0, 0}, &trace);
    // The crossings of each row cancel, so one running sum serves all rows.
    for (int32_t i = 1; i < count; i++)
        trace.texels[i].winding += trace.texels[i - 1].winding;

    for (int32_t y = 0; y < field->height; y++) {
        for (int32_t x = 0; x < field->width; x++) {
            texel here = trace.texels[y * field->width + x];
            float distance = sqrtf(here.distance_squared);
            // Where contours overlap, an edge runs through the ink and would show as a seam.
            if (distance < 1 && is_surrounded_by_ink(&trace, x, y))
                distance = 1;
            float value = 128 + (here.winding ? distance : -distance) / field->spread * 127.5f;
            texels[y * stride + x] = (uint8_t)tine_clamp(value + 0.49f, 0, 255);
        }
    }
    tine_free(trace.texels);
}
