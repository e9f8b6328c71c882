#include "view/render/list.h"

tine_draw_list *tine_draw_list_create(void) {
    tine_draw_list *list = tine_alloc(sizeof *list);
    tine_draw_list_clear(list);
    return list;
}

static void for_each_buffer(tine_draw_list *list, void (*act)(tine_buffer *buffer)) {
    tine_buffer *buffers[] = {&list->pieces,      &list->scenery,     &list->lights, &list->marks,
                              &list->labels,      &list->sprites,     &list->decals, &list->shelters,
                              &list->posed_nodes, &list->silhouettes, &list->sheets};
    for (int32_t i = 0; i < TINE_LENGTH(buffers); i++)
        act(buffers[i]);
}

void tine_draw_list_destroy(tine_draw_list *list) {
    if (!list)
        return;
    for_each_buffer(list, tine_buffer_free);
    tine_arena_free(&list->text);
    tine_arena_free(&list->deformations);
    tine_free(list);
}

static void empty(tine_buffer *buffer) {
    buffer->size = 0;
}

void tine_draw_list_clear(tine_draw_list *list) {
    for_each_buffer(list, empty);
    tine_arena_reset(&list->text);
    tine_arena_reset(&list->deformations);
    list->landscape = NULL;
    list->casters = TINE_NO_BOUNDS;
    list->shadowed_lights = 0;
}

tine_instance tine_instance_of(const tine_model *model, tine_transform transform) {
    return (tine_instance){.model = model, .transform = transform, .tint = TINE_WHITE};
}

static void add_piece(tine_draw_list *list, const tine_instance *instance, const tine_part *part,
                      const float *weights) {
    const tine_affine *nodes = TINE_ITEMS(&list->posed_nodes, tine_affine);
    const tine_mesh *mesh = tine_mesh_of(instance->model, part->mesh);
    const tine_material *material = tine_material_of(instance->model, part->mesh);
    bool water = material->shading == TINE_SHADING_WATER;
    bool faded = instance->tint.a < 1, blended = faded || material->alpha_mode == TINE_ALPHA_BLEND;
    tine_drawn_mesh piece = {
        .placement = {nodes[part->node], instance->tint, instance->flash, instance->glow, instance->sway,
                      instance->transform.position.y, 0},
        .bounds = tine_bounds_moved(mesh->bounds, &nodes[part->node]),
        .model = instance->model,
        .mesh = part->mesh,
        .casts_shadow = !instance->no_shadow && !blended && !water && mesh->index_count > 0,
        .blended = blended,
        .faded = faded && material->alpha_mode != TINE_ALPHA_BLEND,
        .water = water,
    };
    if (mesh->joint_count || mesh->morph_count)
        tine_deform_piece(&piece, nodes, weights + part->first_weight, &list->deformations);
    float size = tine_vec3_distance_squared(piece.bounds.low, piece.bounds.high);
    if (!(size > 0 || mesh->points > 0) || !isfinite(size))
        return;
    piece.sort_point = faded ? instance->transform.position : tine_bounds_center(piece.bounds);
    piece.mirrored = tine_affine_mirrors(&piece.placement.world);
    tine_buffer_append(&list->pieces, &piece, sizeof piece);
    if (piece.casts_shadow)
        list->casters = tine_bounds_join(list->casters, piece.bounds);
    if (instance->silhouette.a > 0 && !blended) {
        piece.placement.flash = instance->silhouette;
        piece.placement.glow = 0;
        tine_buffer_append(&list->silhouettes, &piece, sizeof piece);
    }
}

void tine_draw_nodes(tine_draw_list *list, const tine_instance *instance, tine_node_filter *shows,
                     const void *context) {
    const tine_model *model = instance->model;
    const tine_posture *posture = instance->posture;
    if (!model || instance->tint.a <= 0)
        return;
    TINE_ASSERT(!posture || posture->model == model, "tine_draw_instance: the posture is of another model");
    list->posed_nodes.size = 0;
    tine_affine *nodes = tine_buffer_append(&list->posed_nodes, NULL, model->nodes.count * sizeof *nodes);
    tine_affine root = tine_affine_from(&instance->transform);
    if (posture)
        tine_posture_place(posture, &root, instance->poses, instance->pose_count, nodes);
    else
        tine_model_pose(model, &root, instance->poses, instance->pose_count, nodes);
    const float *weights = posture ? tine_posture_weights(posture) : TINE_SPAN(model, model->weights, float);
    const tine_part *parts = TINE_SPAN(model, model->parts, tine_part);
    for (uint32_t i = 0; i < model->parts.count; i++)
        if (!shows || shows(model, parts[i].node, context))
            add_piece(list, instance, &parts[i], weights);
}

void tine_draw_instance(tine_draw_list *list, const tine_instance *instance) {
    tine_draw_nodes(list, instance, NULL, NULL);
}

void tine_draw_model(tine_draw_list *list, const tine_model *model, tine_transform transform) {
    tine_instance instance = tine_instance_of(model, transform);
    tine_draw_instance(list, &instance);
}

void tine_draw_scenery(tine_draw_list *list, const tine_scenery *scenery) {
    if (scenery)
        *TINE_PUSH(&list->scenery, const tine_scenery *) = scenery;
}

void tine_draw_light(tine_draw_list *list, const tine_light *light) {
    if (light->intensity > 0 && light->range > 0) {
        *TINE_PUSH(&list->lights, tine_light) = *light;
        list->shadowed_lights += light->casts_shadow;
    }
}

tine_bounds tine_light_box_bounds(const tine_light_box *box) {
    tine_vec3 half = tine_vec3_add(tine_vec3_scale(box->size, 0.5f), (tine_vec3){0.06f, 0.06f, 0.06f});
    tine_affine place = tine_affine_from(&(tine_transform){box->center, tine_quat_from_yaw(box->yaw), half});
    return tine_bounds_moved(tine_bounds_around((tine_vec3){0}, 1), &place);
}

void tine_draw_interior(tine_draw_list *list, const tine_interior *interior, tine_transform place) {
    tine_shelter shelter = tine_shelter_of(interior, place);
    *TINE_PUSH(&list->shelters, tine_placed_shelter) =
        (tine_placed_shelter){shelter, tine_light_box_bounds(&shelter.box)};
}

void tine_draw_line(tine_draw_list *list, tine_vec3 from, tine_vec3 to, float width, tine_color color) {
    *TINE_PUSH(&list->marks, tine_drawn_mark) =
        (tine_drawn_mark){TINE_MARK_LINE, from, to, 0, width / 2, color, .outside = color};
}

void tine_draw_band(tine_draw_list *list, tine_vec3 center, float inner, float outer, tine_color inside,
                    tine_color outside) {
    *TINE_PUSH(&list->marks, tine_drawn_mark) =
        (tine_drawn_mark){TINE_MARK_BAND, center, center, tine_max(inner, 0), outer, inside, .outside = outside};
}

void tine_draw_ribbon(tine_draw_list *list, const tine_rib *from, const tine_rib *to) {
    *TINE_PUSH(&list->marks, tine_drawn_mark) = (tine_drawn_mark){TINE_MARK_RIBBON, .ribs = {*from, *to}};
}

void tine_draw_disc(tine_draw_list *list, tine_vec3 center, float radius, tine_color color) {
    tine_draw_band(list, center, 0, radius, color, color);
}

void tine_draw_ring(tine_draw_list *list, tine_vec3 center, float radius, float width, tine_color color) {
    tine_draw_band(list, center, radius - width / 2, radius + width / 2, color, color);
}

void tine_draw_tile(tine_draw_list *list, tine_vec3 center, tine_vec2 size, tine_color color) {
    tine_vec3 half = {size.x / 2, 0, size.y / 2};
    *TINE_PUSH(&list->marks, tine_drawn_mark) = (tine_drawn_mark){
        TINE_MARK_TILE, tine_vec3_sub(center, half), tine_vec3_add(center, half), 0, 0, color, .outside = color};
}

void tine_draw_decal(tine_draw_list *list, const tine_decal *decal) {
    TINE_ASSERT((uint32_t)decal->shape < TINE_DECAL_SHAPE_COUNT, "tine_draw_decal: no shape %d", decal->shape);
    if (decal->size > 0 && decal->color.a > 0)
        *TINE_PUSH(&list->decals, tine_decal) = *decal;
}

void tine_draw_text(tine_draw_list *list, const tine_font *font, const char *text, tine_vec3 center, float size,
                    tine_color color) {
    TINE_ASSERT(font, "tine_draw_text: font is NULL");
    *TINE_PUSH(&list->labels, tine_label) =
        (tine_label){font, tine_arena_print(&list->text, "%s", text), center, {size, size}, 0, color};
}

void tine_draw_bar(tine_draw_list *list, tine_vec3 center, tine_vec2 size, float filled, tine_color color) {
    *TINE_PUSH(&list->labels, tine_label) = (tine_label){NULL, NULL, center, size, tine_clamp(filled, 0, 1), color};
}

void tine_draw_sprite(tine_draw_list *list, const tine_sprite *sprite) {
    TINE_ASSERT((uint32_t)sprite->shape < TINE_SPRITE_SHAPE_COUNT, "tine_draw_sprite: no shape %d", sprite->shape);
    *TINE_PUSH(&list->sprites, tine_sprite) = *sprite;
}
