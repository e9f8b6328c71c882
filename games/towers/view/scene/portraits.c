// Pictures of towers, enemies and maps for the interface, each rendered the first time that it is asked for.
#include "../lens.h"
#include "parts.h"

enum { FIGURE_SIDE = 192, MAP_WIDTH = 640, MAP_HEIGHT = 400 };

static const float figure_distance = 12, figure_margin = 1.05f;

typedef struct portrait {
    tine_ref subject;
    int32_t tier;
    tine_target *target;
} portrait;

static const tine_target *find_portrait(const scene *it, tine_ref subject, int32_t tier) {
    const portrait *all = TINE_ITEMS(&it->portraits, portrait);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->portraits, portrait); i++)
        if (all[i].subject.id == subject.id && all[i].tier == tier)
            return all[i].target;
    return NULL;
}

void free_portraits(scene *it) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->portraits, portrait); i++)
        tine_target_destroy(TINE_ITEMS(&it->portraits, portrait)[i].target);
    tine_buffer_free(&it->portraits);
}

static take begin_sitting(scene *it, tine_frame *frame, tine_ref chart) {
    take now = take_of(it, frame, chart);
    now.list = it->portrait_list;
    now.seconds = 0;
    tine_draw_list_clear(now.list);
    return now;
}

static const tine_target *develop(const take *now, tine_ref subject, int32_t tier, tine_render_view view) {
    view.target = tine_target_create(view.width, view.height);
    tine_render(now->frame->renderer, now->list, &view);
    *TINE_PUSH(&now->scene->portraits, portrait) = (portrait){subject, tier, view.target};
    return view.target;
}

// The box around a figure's vertices, along the camera's axes. The model's own bounds would leave wide margins.
static tine_bounds outline_of(const puppet *figure, const tine_camera *camera) {
    const tine_model *model = figure->instance.model;
    tine_bounds outline = TINE_NO_BOUNDS;
    tine_vec3 right = tine_camera_right(camera), up = tine_camera_up(camera);
    for (uint32_t i = 0; model && i < model->parts.count; i++) {
        const tine_part *part = &TINE_SPAN(model, model->parts, tine_part)[i];
        const tine_mesh *mesh = &TINE_SPAN(model, model->meshes, tine_mesh)[part->mesh];
        const uint32_t *indices = TINE_SPAN(model, model->indices, uint32_t) + mesh->first_index;
        tine_transform node = tine_model_node_transform(model, part->node, NULL, 0);
        for (uint32_t j = 0; j < mesh->index_count; j++) {
            tine_vec3 at =
                tine_transform_point(&node, TINE_SPAN(model, model->vertices, tine_vertex)[indices[j]].position);
            at = tine_transform_point(&figure->instance.transform, at);
            tine_vec3 seen = {tine_vec3_dot(at, right), tine_vec3_dot(at, up), 0};
            outline = tine_bounds_join(outline, (tine_bounds){seen, seen});
        }
    }
    return outline;
}

static const tine_target *photograph(const take *now, tine_ref subject, int32_t tier, const puppet *figures,
                                     int32_t count) {
    tine_vec3 back = tine_vec3_scale(tine_vec3_normalize((tine_vec3){-0.45f, 0.36f, 1}), figure_distance);
    tine_camera camera = tine_camera_look_at(back, (tine_vec3){0});
    tine_bounds outline = {{0}, {0.01f, 0.01f, 0}};
    for (int32_t i = 0; i < count; i++) {
        puppet_draw(now, &figures[i]);
        outline = tine_bounds_join(outline, outline_of(&figures[i], &camera));
    }
    tine_vec3 middle = tine_bounds_center(outline), size = tine_vec3_sub(outline.high, outline.low);
    camera.position = tine_vec3_add(tine_vec3_add(back, tine_vec3_scale(tine_camera_right(&camera), middle.x)),
                                    tine_vec3_scale(tine_camera_up(&camera), middle.y));
    camera.field_of_view = 2 * atanf(figure_margin * tine_max(size.x, size.y) / 2 / figure_distance);
    camera.near = figure_distance / 2;
    camera.far = figure_distance * 2;
    return develop(now, subject, tier,
                   (tine_render_view){.camera = camera,
                                      .environment = TINE_DEF(now->data, tine_environment, now->style->portrait_light),
                                      .width = FIGURE_SIDE,
                                      .height = FIGURE_SIDE,
                                      .transparent = true});
}

const tine_target *scene_tower_portrait(scene *it, tine_frame *frame, tine_ref kind, int32_t level) {
    int32_t tier = tine_clamp_int(level, 1, TIERS);
    const tine_target *known = find_portrait(it, kind, tier);
    if (known)
        return known;
    take now = begin_sitting(it, frame, TINE_SETUP(frame->world, setup)->map);
    puppet figure = tower_puppet(&now, kind, tier, (tine_vec3){0});
    return photograph(&now, kind, tier, &figure, 1);
}

const tine_target *scene_enemy_portrait(scene *it, tine_frame *frame, tine_ref kind) {
    const tine_target *known = find_portrait(it, kind, 0);
    if (known)
        return known;
    take now = begin_sitting(it, frame, TINE_SETUP(frame->world, setup)->map);
    const enemy_look *look = look_of_enemy(frame->data, kind);
    puppet figures[2] = {enemy_puppet(&now, look, (tine_vec3){0}, 0)};
    figures[1] = rank_puppet(&now, look, &figures[0]);
    return photograph(&now, kind, 0, figures, TINE_LENGTH(figures));
}

const tine_target *scene_map_portrait(scene *it, tine_frame *frame, tine_ref chart) {
    const tine_target *known = find_portrait(it, chart, 0);
    if (known)
        return known;
    take now = begin_sitting(it, frame, chart);
    draw_island(&now, false);
    return develop(&now, chart, 0,
                   (tine_render_view){.camera = lens_overview(frame->data, TINE_DEF(frame->data, map, chart),
                                                              (float)MAP_WIDTH / MAP_HEIGHT),
                                      .environment = TINE_DEF(frame->data, tine_environment, now.look->environment),
                                      .width = MAP_WIDTH,
                                      .height = MAP_HEIGHT});
}
