// Lights sorted into boxes of the view: tiles of the screen, cut into slices of depth.
//
// One texture of integers holds, for each box, where its list starts and how long it is, and then the lists. The
// empty ones all start at an entry that names a dark light.
#include "view/render/renderer.h"

enum {
    CLUSTER_COUNT = TINE_CLUSTERS_X * TINE_CLUSTERS_Y * TINE_CLUSTERS_Z,
    MOST_ROWS = CLUSTER_COUNT * (1 + TINE_MAX_LIGHTS) / TINE_CLUSTER_ROW + 1,
    COUNT_BITS = 9
};

// Three texels, as lighting.glsl reads them. The cone is a ramp on the cosine from the axis.
typedef struct packed_light {
    tine_vec3 position;
    float inverse_range_squared;
    tine_vec3 color;
    float cone_offset;
    tine_vec3 scaled_axis;
    float unused;
} packed_light;

typedef struct reach {
    int32_t first, last;
} reach;

typedef struct light_reach {
    reach x, y, z;
    float nearest, farthest;
} light_reach;

static packed_light pack(const tine_light *light) {
    float outer = cosf(light->outer_angle);
    float ramp = light->outer_angle > 0 ? 1 / tine_max(cosf(light->inner_angle) - outer, 1e-3f) : 0;
    return (packed_light){
        .position = light->position,
        .inverse_range_squared = 1 / (light->range * light->range),
        .color = tine_vec3_scale((tine_vec3){light->color.r, light->color.g, light->color.b}, light->intensity),
        .cone_offset = ramp > 0 ? -outer * ramp : 1,
        .scaled_axis = tine_vec3_scale(tine_vec3_normalize(light->direction), ramp)};
}

static int32_t cell_at(float position, int32_t count) {
    return (int32_t)tine_clamp(position, 0, (float)count - 1);
}

static reach tiles_reached(tine_vec3 offset, tine_vec3 to_edge, float range, const light_reach *depths, int32_t count) {
    float slope = tine_vec3_length(to_edge), middle = tine_vec3_dot(offset, to_edge) / slope;
    float low = middle - range, high = middle + range, half = (float)count / 2;
    low /= slope * (low < 0 ? depths->nearest : depths->farthest);
    high /= slope * (high > 0 ? depths->nearest : depths->farthest);
    return (reach){cell_at((low + 1) * half, count), cell_at((high + 1) * half, count)};
}

static light_reach reach_of(const tine_frame_uniforms *view, const tine_light *light) {
    tine_vec3 offset = tine_vec3_sub(light->position, view->eye);
    float depth = tine_vec3_dot(offset, view->forward);
    light_reach reached = {.nearest = tine_max(depth - light->range, view->near),
                           .farthest = tine_max(depth + light->range, view->near)};
    reached.x = tiles_reached(offset, view->to_right_edge, light->range, &reached, TINE_CLUSTERS_X);
    reached.y = tiles_reached(offset, view->to_top_edge, light->range, &reached, TINE_CLUSTERS_Y);
    return reached;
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

// Counts each light in the heads of its boxes, and with `list` also enters it in their lists.
static void scatter(uint32_t *heads, const light_reach *reaches, int32_t count, bool list) {
    for (int32_t i = 0; i < count; i++)
        for (int32_t z = reaches[i].z.first; z <= reaches[i].z.last; z++)
            for (int32_t y = reaches[i].y.first; y <= reaches[i].y.last; y++)
                for (int32_t x = reaches[i].x.first; x <= reaches[i].x.last; x++) {
                    uint32_t head = heads[(z * TINE_CLUSTERS_Y + y) * TINE_CLUSTERS_X + x]++;
                    if (list)
                        heads[(head >> COUNT_BITS) + head % (1 << COUNT_BITS)] = (uint32_t)i;
                }
}

static int32_t fill_rows(tine_buffer *lists, const light_reach *reaches, int32_t count) {
    lists->size = 0;
    uint32_t *heads = tine_buffer_append(lists, NULL, CLUSTER_COUNT * sizeof *heads);
    scatter(heads, reaches, count, false);
    uint32_t end = CLUSTER_COUNT + 1;
    for (int32_t i = 0; i < CLUSTER_COUNT; i++) {
        uint32_t length = heads[i];
        heads[i] = (length > 0 ? end : CLUSTER_COUNT) << COUNT_BITS;
        end += length;
    }
    uint32_t rows = end / TINE_CLUSTER_ROW + 1;
    tine_buffer_append(lists, NULL, (rows * TINE_CLUSTER_ROW - CLUSTER_COUNT) * sizeof *heads);
    TINE_ITEMS(lists, uint32_t)[CLUSTER_COUNT] = (uint32_t)count;
    scatter(TINE_ITEMS(lists, uint32_t), reaches, count, true);
    return (int32_t)rows;
}

void tine_cluster_lights(tine_frame *frame) {
    packed_light packed[TINE_MAX_LIGHTS + 1];
    light_reach reaches[TINE_MAX_LIGHTS];
    int32_t count = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->lights, tine_light) && count < TINE_MAX_LIGHTS; i++) {
        const tine_light *light = &TINE_ITEMS(&frame->list->lights, tine_light)[i];
        tine_vec3 range = {light->range, light->range, light->range};
        tine_bounds bounds = {tine_vec3_sub(light->position, range), tine_vec3_add(light->position, range)};
        if (tine_frustum_meets(&frame->frustum, bounds)) {
            packed[count] = pack(light);
            reaches[count++] = reach_of(&frame->uniforms, light);
        }
    }
    packed[count] = (packed_light){0};
    frame->counts.lights = count;
    slice(&frame->uniforms, reaches, count);

    tine_clusters *clusters = &frame->renderer->clusters;
    if (!clusters->lists_texture) {
        clusters->lists_texture = tine_gl_texture(GL_R32UI, TINE_CLUSTER_ROW, MOST_ROWS, GL_NEAREST);
        clusters->lights_texture = tine_gl_texture(GL_RGBA32F, 3, TINE_MAX_LIGHTS + 1, GL_NEAREST);
    }
    int32_t rows = fill_rows(&clusters->lists, reaches, count);
    glActiveTexture(GL_TEXTURE0 + TINE_UNIT_CLUSTERS);
    glBindTexture(GL_TEXTURE_2D, clusters->lists_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TINE_CLUSTER_ROW, rows, GL_RED_INTEGER, GL_UNSIGNED_INT,
                    clusters->lists.bytes);
    glActiveTexture(GL_TEXTURE0 + TINE_UNIT_LIGHTS);
    glBindTexture(GL_TEXTURE_2D, clusters->lights_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 3, count + 1, GL_RGBA, GL_FLOAT, packed);
    glActiveTexture(GL_TEXTURE0);
}

void tine_clusters_free(tine_clusters *clusters) {
    glDeleteTextures(2, (GLuint[]){clusters->lists_texture, clusters->lights_texture});
    tine_buffer_free(&clusters->lists);
}
