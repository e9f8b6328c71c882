// Lights sorted into boxes of the view: tiles of the screen, cut into slices of depth.
//
// One texture of integers holds a linked list for each box. An entry names a light and the next entry, or 0 at the
// end. The first entries are those of the boxes, and an empty box names a dark light.
//
// On a software device each texel read costs as much as all the sums of a light, so both are packed tightly.
#include <string.h>

#include "view/render/renderer.h"

enum {
    CLUSTER_COUNT = TINE_CLUSTERS_X * TINE_CLUSTERS_Y * TINE_CLUSTERS_Z,
    MOST_ROWS = CLUSTER_COUNT * TINE_MAX_LIGHTS / TINE_CLUSTER_ROW + 1,
    LIGHT_BITS = 9
};

// Four texels, as lighting.glsl reads them. The cone is a ramp on the cosine from the axis.
typedef struct packed_light {
    tine_vec3 position;
    float inverse_range_squared;
    uint32_t beam[4]; // its colour and the ramp's slope, over 16 bits each of its axis and of where the ramp starts
    tine_vec3 room_center;
    float room_sine;
    uint32_t room[4]; // half its size and the shadow's zoom, over 8 bits each of strength, bounce, and the tile
} packed_light;

enum { LIGHT_TEXELS = sizeof(packed_light) / sizeof(float[4]) };

typedef struct reach {
    int32_t first, last;
} reach;

typedef struct light_reach {
    reach x, y, z;
    float nearest, farthest;
    tine_vec3 center; // rightwards, upwards and forwards from the eye
    float range;
} light_reach;

// A float, rounded to make room for `low`.
static uint32_t over(float high, int32_t low_bits, float low) {
    uint32_t bits = 0;
    memcpy(&bits, &high, sizeof bits);
    return (bits + (1u << (low_bits - 1))) >> low_bits << low_bits | (uint32_t)(low + 0.5f);
}

static uint32_t over_unit(float high, float unit) {
    return over(high, 16, unit * 32767 + 32768);
}

static packed_light pack(const tine_render_frame *frame, const tine_light *light, const tine_shadow_slot *slot) {
    bool has_room = tine_light_has_room(light), spot = light->outer_angle > 0;
    // One that needs a shadow has an empty room if it was given none, and so fades out with the shadow.
    float unbounded = light->casts_shadow ? -1 : 4 * light->range;
    tine_packed_box room = tine_pack_box(
        has_room ? &light->room : &(tine_light_box){light->position, {unbounded, unbounded, unbounded}, 0}, 0);
    float start = spot ? -cosf(light->outer_angle) : 1;
    float slope = spot ? 1 / tine_max(cosf(light->inner_angle) + start, 1e-3f) : 1;
    tine_vec3 axis = spot ? tine_vec3_normalize(light->direction) : (tine_vec3){0};
    tine_vec3 color = tine_vec3_scale((tine_vec3){light->color.r, light->color.g, light->color.b}, light->intensity);
    tine_shadow_tile tile = slot ? tine_shadow_tile_of(frame, slot) : (tine_shadow_tile){0, 0, 1, 1};
    return (packed_light){
        light->position,
        1 / (light->range * light->range),
        {over_unit(color.x, axis.x), over_unit(color.y, axis.y), over_unit(color.z, axis.z), over_unit(slope, start)},
        room.center,
        room.sine,
        {over(room.half.x, 8, slot ? 255 * slot->strength : 0),
         over(room.half.y, 8, has_room ? 255 * tine_clamp(light->bounce, 0, 1) : 0),
         over(room.half.z, 8, tile.x + 16 * tile.faces), over(tile.zoom, 8, tile.y)}};
}

static int32_t cell_at(float position, int32_t count) {
    return (int32_t)tine_clamp(position, 0, (float)count - 1);
}

// The lesser of how far a light's ball and its box reach along a direction.
typedef struct extent {
    float low, high;
} extent;

static extent extent_along(tine_vec3 unit, tine_vec3 eye, const tine_light *light, tine_bounds bounds) {
    float ball = tine_vec3_dot(tine_vec3_sub(light->position, eye), unit);
    float box = tine_vec3_dot(tine_vec3_sub(tine_bounds_center(bounds), eye), unit);
    tine_vec3 size = tine_vec3_sub(bounds.high, bounds.low);
    float half = (size.x * fabsf(unit.x) + size.y * fabsf(unit.y) + size.z * fabsf(unit.z)) / 2;
    return (extent){tine_max(ball - light->range, box - half), tine_min(ball + light->range, box + half)};
}

// The tiles whose planes through the eye have some of the light on each side.
static reach tiles_reached(const tine_frame_uniforms *view, tine_vec3 to_edge, const tine_light *light,
                           tine_bounds bounds, int32_t count) {
    float slope = tine_vec3_length(to_edge);
    reach reached = {count, -1};
    bool beyond_last = false;
    for (int32_t i = 0; i <= count; i++) {
        float lean = slope * (2 * (float)i / (float)count - 1);
        tine_vec3 across = tine_vec3_sub(tine_vec3_scale(to_edge, 1 / slope), tine_vec3_scale(view->forward, lean));
        extent sides = extent_along(tine_vec3_normalize(across), view->eye, light, bounds);
        // The outermost tiles also serve vertices that are off the screen.
        if (i > 0 && (beyond_last || i == 1) && (sides.low < 0 || i == count))
            reached = (reach){reached.last < 0 ? i - 1 : reached.first, i - 1};
        beyond_last = sides.high > 0;
    }
    return reached;
}

static light_reach reach_of(const tine_frame_uniforms *view, const tine_light *light, tine_bounds bounds) {
    extent depths = extent_along(view->forward, view->eye, light, bounds);
    tine_vec3 offset = tine_vec3_sub(light->position, view->eye);
    return (light_reach){.x = tiles_reached(view, view->to_right_edge, light, bounds, TINE_CLUSTERS_X),
                         .y = tiles_reached(view, view->to_top_edge, light, bounds, TINE_CLUSTERS_Y),
                         .nearest = tine_max(depths.low, view->near),
                         .farthest = tine_max(depths.high, view->near),
                         .center = {tine_vec3_dot(offset, tine_vec3_normalize(view->to_right_edge)),
                                    tine_vec3_dot(offset, tine_vec3_normalize(view->to_top_edge)),
                                    tine_vec3_dot(offset, view->forward)},
                         .range = light->range};
}

static tine_bounds lit_bounds(const tine_light *light, bool shadowed) {
    tine_bounds ball = tine_bounds_around(light->position, light->range);
    if (shadowed || !tine_light_has_room(light))
        return ball;
    tine_bounds room = tine_light_box_bounds(&light->room);
    return (tine_bounds){
        {tine_max(ball.low.x, room.low.x), tine_max(ball.low.y, room.low.y), tine_max(ball.low.z, room.low.z)},
        {tine_min(ball.high.x, room.high.x), tine_min(ball.high.y, room.high.y), tine_min(ball.high.z, room.high.z)}};
}

// The slices span only the depths that have lights, so that a distant camera does not waste them on empty air.
static void slice(tine_frame_uniforms *view, light_reach *reaches, int32_t count) {
    float nearest = view->far, farthest = 0;
    for (int32_t i = 0; i < count; i++) {
        nearest = tine_min(nearest, reaches[i].nearest);
        farthest = tine_max(farthest, reaches[i].farthest);
    }
    view->first_slice = tine_max(nearest, 1);
    view->slices_per_doubling = TINE_CLUSTERS_Z / log2f(tine_max(farthest / view->first_slice, 1.5f));
    for (int32_t i = 0; i < count; i++)
        reaches[i].z = (reach){
            cell_at(log2f(reaches[i].nearest / view->first_slice) * view->slices_per_doubling, TINE_CLUSTERS_Z),
            cell_at(log2f(reaches[i].farthest / view->first_slice) * view->slices_per_doubling, TINE_CLUSTERS_Z)};
}

static float slice_start(const tine_frame_uniforms *view, int32_t z) {
    return view->first_slice * exp2f((float)z / view->slices_per_doubling);
}

static void enter(tine_buffer *lists, int32_t box, uint32_t light, uint32_t dark) {
    uint32_t head = TINE_ITEMS(lists, uint32_t)[box], next = 0;
    if (head != dark) {
        next = (uint32_t)TINE_ITEM_COUNT(lists, uint32_t);
        *TINE_PUSH(lists, uint32_t) = head;
    }
    TINE_ITEMS(lists, uint32_t)[box] = next << LIGHT_BITS | light;
}

static float squared_gap(float place, extent span) {
    float gap = tine_max(tine_max(span.low - place, place - span.high), 0);
    return gap * gap;
}

// How far a tile reaches sideways, in metres, between two depths.
static extent tile_extent(int32_t tile, int32_t count, float slope, extent depths) {
    float first = slope * (2 * (float)tile / (float)count - 1), last = first + 2 * slope / (float)count;
    return (extent){tile == 0 ? -INFINITY : tine_min(first * depths.low, first * depths.high),
                    tile == count - 1 ? INFINITY : tine_max(last * depths.low, last * depths.high)};
}

// A ball misses many of the boxes within its reach, at the edges and corners.
static void enter_in_slice(tine_buffer *lists, const tine_frame_uniforms *view, const light_reach *light, int32_t z,
                           uint32_t index, uint32_t dark) {
    extent depths = {z == light->z.first ? light->nearest : slice_start(view, z),
                     z == light->z.last ? light->farthest : slice_start(view, z + 1)};
    float across = tine_vec3_length(view->to_right_edge), up = tine_vec3_length(view->to_top_edge);
    // The first slice also serves vertices that are behind the eye.
    float in_slice = light->range * light->range -
                     squared_gap(light->center.z, (extent){z == 0 ? -INFINITY : depths.low, depths.high});
    for (int32_t y = light->y.first; y <= light->y.last; y++) {
        float in_row = in_slice - squared_gap(light->center.y, tile_extent(y, TINE_CLUSTERS_Y, up, depths));
        for (int32_t x = light->x.first; x <= light->x.last; x++)
            if (squared_gap(light->center.x, tile_extent(x, TINE_CLUSTERS_X, across, depths)) < in_row)
                enter(lists, (z * TINE_CLUSTERS_Y + y) * TINE_CLUSTERS_X + x, index, dark);
    }
}

static int32_t fill_rows(tine_buffer *lists, const tine_frame_uniforms *view, const light_reach *reaches,
                         int32_t count) {
    lists->size = 0;
    uint32_t *heads = tine_buffer_append(lists, NULL, CLUSTER_COUNT * sizeof *heads);
    for (int32_t i = 0; i < CLUSTER_COUNT; i++)
        heads[i] = (uint32_t)count;
    for (int32_t i = 0; i < count; i++)
        for (int32_t z = reaches[i].z.first; z <= reaches[i].z.last; z++)
            enter_in_slice(lists, view, &reaches[i], z, (uint32_t)i, (uint32_t)count);
    size_t row = TINE_CLUSTER_ROW * sizeof *heads;
    tine_buffer_append(lists, NULL, -lists->size % row);
    return (int32_t)(lists->size / row);
}

void tine_cluster_lights(tine_render_frame *frame) {
    packed_light packed[TINE_MAX_LIGHTS + 1];
    light_reach reaches[TINE_MAX_LIGHTS];
    int32_t count = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->lights, tine_light) && count < TINE_MAX_LIGHTS; i++) {
        const tine_light *light = &TINE_ITEMS(&frame->list->lights, tine_light)[i];
        const tine_shadow_slot *slot = light->casts_shadow ? tine_shadow_slot_of(frame, i) : NULL;
        tine_bounds bounds = lit_bounds(light, slot);
        if ((slot || !light->casts_shadow || tine_light_has_room(light)) &&
            tine_frustum_meets(&frame->frustum, bounds)) {
            packed[count] = pack(frame, light, slot);
            reaches[count++] = reach_of(&frame->uniforms, light, bounds);
        }
    }
    packed[count] = pack(frame, &(tine_light){.range = 1e-6f}, NULL);
    frame->counts.lights = count;
    slice(&frame->uniforms, reaches, count);

    tine_clusters *clusters = &frame->renderer->clusters;
    if (!clusters->lists_texture) {
        clusters->lists_texture = tine_gl_texture(GL_R32UI, TINE_CLUSTER_ROW, MOST_ROWS, GL_NEAREST);
        clusters->lights_texture = tine_gl_texture(GL_RGBA32UI, LIGHT_TEXELS, TINE_MAX_LIGHTS + 1, GL_NEAREST);
    }
    int32_t rows = fill_rows(&clusters->lists, &frame->uniforms, reaches, count);
    glActiveTexture(GL_TEXTURE0 + TINE_UNIT_CLUSTERS);
    glBindTexture(GL_TEXTURE_2D, clusters->lists_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TINE_CLUSTER_ROW, rows, GL_RED_INTEGER, GL_UNSIGNED_INT,
                    clusters->lists.bytes);
    glActiveTexture(GL_TEXTURE0 + TINE_UNIT_LIGHTS);
    glBindTexture(GL_TEXTURE_2D, clusters->lights_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, LIGHT_TEXELS, count + 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, packed);
    glActiveTexture(GL_TEXTURE0);
}

void tine_clusters_free(tine_clusters *clusters) {
    glDeleteTextures(2, (GLuint[]){clusters->lists_texture, clusters->lights_texture});
    tine_buffer_free(&clusters->lists);
}
