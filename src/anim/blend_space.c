// Which clips of a state show, where each is, and how fast they go round.
#include "anim/graph.h"

// Feet that kept up with a teleport would only flicker.
static const double fastest_following = 4;

typedef struct point {
    double x, y;
} point;

static point place_of(const tine_blend_clip *clip) {
    return (point){clip->at[0], clip->at[1]};
}

static double twice_area(point a, point b, point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// The weights of a triangle's corners that come to `at`. Outside it, one is negative.
static void corner_weights(const tine_animation_state *state, const int32_t corners[3], point at, double out[3]) {
    point a = place_of(&state->blend[corners[0]]), b = place_of(&state->blend[corners[1]]);
    point c = place_of(&state->blend[corners[2]]);
    double whole = twice_area(a, b, c);
    out[0] = twice_area(at, b, c) / whole;
    out[1] = twice_area(a, at, c) / whole;
    out[2] = twice_area(a, b, at) / whole;
}

// Delaunay's triangles are the underside of the points lifted on to a bowl.
static bool is_underside(const tine_animation_state *state, const int32_t corners[3], const double *heights) {
    for (int32_t i = 0; i < state->blend_count; i++) {
        double weights[3], level = 0;
        corner_weights(state, corners, place_of(&state->blend[i]), weights);
        for (int32_t j = 0; j < 3; j++)
            level += weights[j] * heights[corners[j]];
        if (i != corners[0] && i != corners[1] && i != corners[2] && heights[i] < level)
            return false;
    }
    return true;
}

static void triangulate(tine_animation_state *state) {
    double heights[TINE_MAX_BLEND_CLIPS], size = 0;
    point first = place_of(&state->blend[0]);
    for (int32_t i = 0; i < state->blend_count; i++) {
        point at = place_of(&state->blend[i]);
        heights[i] = (at.x - first.x) * (at.x - first.x) + (at.y - first.y) * (at.y - first.y);
        size = heights[i] > size ? heights[i] : size;
    }
    // Uneven nudges, so that only one diagonal of a square is taken.
    for (int32_t i = 0; i < state->blend_count; i++)
        heights[i] += size * 1e-8 * sqrt(i + 2.5);
    for (int32_t a = 0; a < state->blend_count; a++)
        for (int32_t b = 0; b < a; b++)
            for (int32_t c = 0; c < b && state->corner_count < TINE_LENGTH(state->corners); c++) {
                int32_t *corners = &state->corners[state->corner_count];
                corners[0] = a, corners[1] = b, corners[2] = c;
                double area =
                    twice_area(place_of(&state->blend[a]), place_of(&state->blend[b]), place_of(&state->blend[c]));
                state->corner_count += fabs(area) > size * 1e-6 && is_underside(state, corners, heights) ? 3 : 0;
            }
}

bool tine_link_blend(const tine_linker *linker, tine_animation_state *state) {
    state->corner_count = 0;
    if (state->blend_count + state->by_count == 0)
        return true;
    if (state->blend_count < 2 || state->by_count == 0)
        return TINE_REFUSE(linker, "a 'blend' needs two clips at least, and one or two parameters as 'by'");
    for (int32_t i = 0; i < state->blend_count; i++) {
        const tine_blend_clip *clip = &state->blend[i];
        if (clip->at_count != state->by_count)
            return TINE_REFUSE(linker, "clip '%s' needs a number in 'at' for each parameter in 'by'", clip->clip);
        if (state->by_count == 1 && i > 0 && clip->at[0] <= clip[-1].at[0])
            return TINE_REFUSE(linker, "list the clips of a blend in the order of their 'at'");
        for (const tine_blend_clip *other = state->blend; other < clip; other++)
            if (other->at[0] == clip->at[0] && other->at[1] == clip->at[1])
                return TINE_REFUSE(linker, "clips '%s' and '%s' are at the same place", other->clip, clip->clip);
    }
    if (state->by_count == 1)
        return true;
    triangulate(state);
    return state->corner_count > 0 || TINE_REFUSE(linker, "the clips lie on one line; blend them by one parameter");
}

static void share_two(const tine_blend_clip *a, const tine_blend_clip *b, float toward_b, tine_shares *out) {
    out->clips[0] = a;
    out->clips[1] = b;
    out->weights[0] = 1 - toward_b;
    out->weights[1] = toward_b;
    out->count = 2;
}

// Outside all triangles, the nearest point of an edge stands in.
static void share_in_plane(const tine_animation_state *state, point at, tine_shares *out) {
    for (const int32_t *corners = state->corners; corners < state->corners + state->corner_count; corners += 3) {
        double weights[3];
        corner_weights(state, corners, at, weights);
        if (weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0) {
            *out = (tine_shares){{&state->blend[corners[0]], &state->blend[corners[1]], &state->blend[corners[2]]},
                                 {(float)weights[0], (float)weights[1], (float)weights[2]},
                                 3};
            return;
        }
    }
    double nearest = INFINITY;
    *out = (tine_shares){{state->blend}, {1}, 1};
    for (int32_t i = 0; i < state->corner_count; i++) {
        const tine_blend_clip *from = &state->blend[state->corners[i]];
        const tine_blend_clip *to = &state->blend[state->corners[i % 3 == 2 ? i - 2 : i + 1]];
        point edge = {to->at[0] - from->at[0], to->at[1] - from->at[1]}, off = {at.x - from->at[0], at.y - from->at[1]};
        double along = (off.x * edge.x + off.y * edge.y) / (edge.x * edge.x + edge.y * edge.y);
        along = along < 0 ? 0 : along > 1 ? 1 : along;
        point gap = {off.x - along * edge.x, off.y - along * edge.y};
        if (gap.x * gap.x + gap.y * gap.y < nearest) {
            nearest = gap.x * gap.x + gap.y * gap.y;
            share_two(from, to, (float)along, out);
        }
    }
}

void tine_share_out(const tine_animation_state *state, const tine_animator *animator, float blend, tine_shares *out) {
    if (state->blend_count == 0) {
        *out = (tine_shares){{&state->own}, {1}, state->own.index >= 0};
        return;
    }
    float x = tine_parameter_at(animator, state->by_x, blend);
    if (state->by_count == 2) {
        share_in_plane(state, (point){x, tine_parameter_at(animator, state->by_y, blend)}, out);
        return;
    }
    const tine_blend_clip *upper = &state->blend[1], *last = &state->blend[state->blend_count - 1];
    while (upper < last && upper->at[0] < x)
        upper++;
    share_two(upper - 1, upper, tine_clamp((x - upper[-1].at[0]) / (upper->at[0] - upper[-1].at[0]), 0, 1), out);
}

double tine_state_tempo(const tine_animation_state *state, const tine_animator *animator) {
    if (state->follow_count == 0 && (state->blend_count == 0 || state->duration > 0))
        return 1;
    tine_shares shares;
    tine_share_out(state, animator, 1, &shares);
    double weight = 0, length = 0;
    point stride = {0};
    for (int32_t i = 0; i < shares.count; i++) {
        const tine_blend_clip *clip = shares.clips[i];
        double share = clip->free ? 0 : shares.weights[i];
        weight += share;
        length += share * clip->length;
        stride = (point){stride.x + share * clip->stride.x, stride.y + share * clip->stride.y};
    }
    if (weight == 0)
        return 0;
    double one_way = state->ping_pong ? state->length / 2.0 : state->length, natural = one_way * weight / length;
    if (state->follow_count == 0)
        return natural;
    double x = tine_parameter_at(animator, state->follow_x, 1), y = tine_parameter_at(animator, state->follow_y, 1);
    double cycles_a_second = sqrt((x * x + y * y) / (stride.x * stride.x + stride.y * stride.y + 1e-30));
    double following = cycles_a_second * one_way / TINE_CLOCK_SECOND;
    return following < fastest_following * natural ? following : fastest_following * natural;
}

double tine_cycles_at(const tine_animation_state *state, const tine_blend_clip *clip, int64_t clock, int64_t age) {
    double ways = state->ping_pong ? 2 : 1;
    double cycles = clip->free ? (double)age / (ways * clip->length) : (double)clock / state->length;
    return state->loop ? cycles + clip->phase : cycles < 1 ? cycles : 1;
}

float tine_clip_time(const tine_animation_state *state, const tine_blend_clip *clip, double cycles) {
    double share = state->loop ? cycles - (double)(int64_t)cycles : cycles;
    return (float)(clip->start + clip->span * (state->ping_pong ? 1 - fabs(1 - 2 * share) : share));
}
