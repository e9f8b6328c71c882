// The shadows of lights: slots of one depth texture. A slot is three faces by two: a cube's six, or one large for a
// spot.
//
// As with the sun, the scenery's part is kept while the light stays still. So is the whole, while nothing near it
// moves.
#include <string.h>

#include "view/render/renderer.h"

static const float nearest_caster = 0.1f;          // NEAREST_CASTER in lighting.glsl
static const float widest_spot = 62 * TINE_DEGREE; // a wider one gets a cube
static const float rim_texels = 5;                 // beyond each face, for the filter and the lift

static bool needs_cube(const tine_light *light) {
    return light->outer_angle <= 0 || light->outer_angle > widest_spot;
}

tine_shadow_tile tine_shadow_tile_of(const tine_render_frame *frame, const tine_shadow_slot *slot) {
    const tine_light *light = &TINE_ITEMS(&frame->list->lights, tine_light)[slot->light];
    int32_t index = (int32_t)(slot - frame->renderer->lamp_shadows.slots), row = index / TINE_LAMP_SHADOW_COLUMNS;
    float faces = needs_cube(light) ? 1 : 2, pixels = faces * (float)frame->renderer->preset.lamp_shadow_size;
    return (tine_shadow_tile){(float)(index % TINE_LAMP_SHADOW_COLUMNS * 3), (float)(row * 2), faces,
                              (1 - 2 * rim_texels / pixels) / (needs_cube(light) ? 1 : tanf(light->outer_angle))};
}

static void set_row(float row[4], tine_vec3 along, float scale, tine_vec3 origin, float offset) {
    tine_vec3 scaled = tine_vec3_scale(along, scale);
    memcpy(row, &scaled, sizeof scaled);
    row[3] = offset - tine_vec3_dot(scaled, origin);
}

// Its axes are those of `lamp_shadow` in lighting.glsl.
static tine_projection face_toward(const tine_light *light, tine_vec3 axis, float zoom) {
    float sign = axis.z < 0 ? -1 : 1, bend = -1 / (sign + axis.z), shear = axis.x * axis.y * bend;
    float far = tine_max(light->range, 2 * nearest_caster), depth = far - nearest_caster;
    tine_projection face;
    set_row(face.rows[0], (tine_vec3){shear, sign + axis.y * axis.y * bend, -axis.y}, zoom, light->position, 0);
    set_row(face.rows[1], (tine_vec3){1 + sign * axis.x * axis.x * bend, sign * shear, -sign * axis.x}, zoom,
            light->position, 0);
    set_row(face.rows[2], axis, (far + nearest_caster) / depth, light->position, -2 * far * nearest_caster / depth);
    set_row(face.rows[3], axis, 1, light->position, 0);
    return face;
}

static void draw_faces(tine_render_frame *frame, const tine_batches *batches, const tine_light *light,
                       tine_shadow_tile tile) {
    static const tine_vec3 cube[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
    int32_t size = frame->renderer->preset.lamp_shadow_size, side = (int32_t)tile.faces * size;
    for (int32_t i = 0; i < (needs_cube(light) ? TINE_LENGTH(cube) : 1); i++) {
        glViewport(((int32_t)tile.x + i % 3) * size, ((int32_t)tile.y + i / 3) * size, side, side);
        tine_projection face =
            face_toward(light, needs_cube(light) ? cube[i] : tine_vec3_normalize(light->direction), tile.zoom);
        tine_draw_casters(frame, batches, &face);
    }
}

// Hands them to the sorter, and returns `hash` carried on over them.
static uint64_t gather_moving(tine_render_frame *frame, const tine_light *light, uint64_t hash) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->pieces, tine_drawn_mesh); i++) {
        const tine_drawn_mesh *piece = &TINE_ITEMS(&frame->list->pieces, tine_drawn_mesh)[i];
        if (!piece->casts_shadow || tine_bounds_gap(piece->bounds, light->position) >= light->range)
            continue;
        tine_sorter_add(&frame->renderer->sorter, tine_batch_key(piece, 0), piece);
        hash = tine_hash(&piece->placement.world, sizeof(tine_affine),
                         hash ^ (piece->model->asset.id + (uint64_t)piece->mesh));
        if (piece->deformation)
            hash = tine_hash(piece->deformation, tine_deformation_size(tine_mesh_of(piece->model, piece->mesh)), hash);
    }
    return hash;
}

static void bind_layer(tine_shadow_layer *layer, const tine_preset *preset) {
    int32_t size = preset->lamp_shadow_size, rows = preset->lamp_shadows / TINE_LAMP_SHADOW_COLUMNS;
    tine_shadow_layer_bind(layer, GL_DEPTH_COMPONENT24, TINE_LAMP_SHADOW_COLUMNS * 3 * size, rows * 2 * size);
}

static void draw_slot(tine_render_frame *frame, tine_shadow_slot *slot, const tine_light *light) {
    tine_renderer *renderer = frame->renderer;
    tine_lamp_shadows *shadows = &renderer->lamp_shadows;
    tine_shadow_tile tile = tine_shadow_tile_of(frame, slot);
    const tine_vec3 shape[] = {
        light->position, needs_cube(light) ? light->position : light->direction, {light->range, tile.zoom, tile.faces}};
    uint64_t still = tine_scenery_hash(frame, tine_hash(shape, sizeof shape, 0));
    uint64_t whole = gather_moving(frame, light, still);
    tine_sorted moving = tine_sorter_finish(&renderer->sorter);
    if (slot->whole_for == whole)
        return;
    slot->whole_for = whole;

    int32_t size = renderer->preset.lamp_shadow_size, x = (int32_t)tile.x * size, y = (int32_t)tile.y * size;
    int32_t width = (needs_cube(light) ? 3 : 2) * size, height = 2 * size;
    bind_layer(&shadows->kept, &renderer->preset);
    if (slot->kept_for != still) {
        slot->kept_for = still;
        glScissor(x, y, width, height);
        tine_clear_shadow_tile();
        for (int32_t i = 0; i < frame->scenery_count; i++)
            draw_faces(frame, &frame->scenery[i]->solid, light, tile);
    }
    bind_layer(&shadows->whole, &renderer->preset);
    tine_copy_shadow_tile(&shadows->kept, x, y, width, height);
    tine_batches_fill(&renderer->batches, moving, true);
    draw_faces(frame, &renderer->batches, light, tile);
}

void tine_draw_lamp_shadows(tine_render_frame *frame) {
    tine_renderer *renderer = frame->renderer;
    tine_lamp_shadows *shadows = &renderer->lamp_shadows;
    tine_bind_texture(TINE_UNIT_LAMP_SHADOWS, 0);
    if (frame->list->shadowed_lights > 0) {
        tine_share_lamp_shadows(frame);
        for (tine_shadow_slot *slot = shadows->slots; slot < shadows->slots + renderer->preset.lamp_shadows; slot++) {
            const tine_light *light = slot->taken ? &TINE_ITEMS(&frame->list->lights, tine_light)[slot->light] : NULL;
            if (light && tine_frustum_meets(&frame->frustum, tine_bounds_around(light->position, light->range))) {
                draw_slot(frame, slot, light);
                frame->counts.shadowed_lights++;
            }
        }
    }
    // Until there is one, any depth texture will do for the sampler.
    tine_bind_texture(TINE_UNIT_LAMP_SHADOWS,
                      shadows->whole.texture ? shadows->whole.texture : renderer->shadows.whole.texture);
}

void tine_lamp_shadows_free(tine_lamp_shadows *shadows) {
    tine_shadow_layer_free(&shadows->kept);
    tine_shadow_layer_free(&shadows->whole);
    *shadows = (tine_lamp_shadows){0};
}
