// Small pictures with one of everything in them. They are really drawn, because a driver finishes a shader only when it
// knows the state that it runs in.
#include "asset/registry.h"
#include "view/render/renderer.h"
#include "view/render/sheet.h"

enum { SIDE = 192 }; // pixels: like a real picture, no power of two at any level of bloom, which drivers tell apart

static const float tiny = 1e-3f, wide = 1000; // metres

typedef struct troupe {
    tine_renderer *renderer;
    const tine_rehearsal *plan;
    tine_draw_list *list;
    tine_buffer models, kinds;
    tine_model *plain; // stands for those that a program builds
    const tine_font *font;
    tine_sheet sheet;
    tine_environment look;
    bool sunny, sunless;
} troupe;

static bool is_new_kind(troupe *it, uint32_t kind) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->kinds, uint32_t); i++)
        if (TINE_ITEMS(&it->kinds, uint32_t)[i] == kind)
            return false;
    *TINE_PUSH(&it->kinds, uint32_t) = kind;
    return true;
}

static void audition(troupe *it, const tine_model *model) {
    bool wanted = false;
    for (int32_t i = 0; model && i < (int32_t)model->meshes.count; i++)
        wanted |= is_new_kind(it, tine_surface_kind(it->renderer, model, i, it->look.lamp_facet));
    if (wanted)
        *TINE_PUSH(&it->models, const tine_model *) = model;
}

static void read_environments(troupe *it, const tine_data *data) {
    int32_t count = tine_data_count(data, &tine_environment_type);
    it->sunny = count == 0;
    it->sunless = it->plan->walls;
    for (int32_t i = 0; i < count; i++) {
        const tine_environment *look = TINE_DEF(data, tine_environment, tine_data_at(data, &tine_environment_type, i));
        *(look->shadow_distance > 0 ? &it->sunny : &it->sunless) = true;
        it->look.lamp_facet = tine_min(it->look.lamp_facet, look->lamp_facet);
        if (look->planet_count > 0) {
            it->look.planets[0] = look->planets[0];
            it->look.planet_count = 1;
        }
    }
}

static void cast(troupe *it, const tine_data *data) {
    const tine_type *models = tine_asset_type(TINE_KIND_MODEL), *fonts = tine_asset_type(TINE_KIND_FONT);
    for (int32_t i = 0, count = tine_data_count(data, models); i < count; i++)
        audition(it, tine_data_get(data, models, tine_data_at(data, models, i)));
    for (int32_t i = 0, count = tine_data_count(data, fonts); i < count && !it->font; i++)
        it->font = tine_data_get(data, fonts, tine_data_at(data, fonts, i));
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, tine_bounds_around((tine_vec3){0}, tiny), TINE_WHITE);
    it->plain = tine_mesh_finish(&builder);
    tine_sheet_begin(&it->sheet, SIDE, SIDE, 0);
    tine_sheet_end(&it->sheet);
}

static void fill_list(const troupe *it, bool walled, float plain_scale) {
    tine_draw_list *list = it->list;
    const tine_vec3 middle = {0}, up = {0, 1, 0};
    tine_draw_list_clear(list);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->models, const tine_model *); i++)
        tine_draw_model(list, TINE_ITEMS(&it->models, const tine_model *)[i], tine_transform_at(middle));
    tine_draw_model(list, it->plain, (tine_transform){middle, {0, 0, 0, 1}, {plain_scale, plain_scale, plain_scale}});
    tine_instance faded = tine_instance_of(it->plain, tine_transform_at(middle));
    faded.tint.a = 0.5f;
    tine_draw_instance(list, &faded);
    tine_draw_light(list, &(tine_light){up, TINE_WHITE, 1, wide, .casts_shadow = walled});
    if (walled)
        *TINE_PUSH(&list->shelters, tine_placed_shelter) =
            (tine_placed_shelter){.bounds = tine_bounds_around(middle, 1)};
    tine_draw_line(list, middle, up, 1, TINE_WHITE);
    tine_draw_sprite(list, &(tine_sprite){.size = 1, .color = TINE_WHITE, .glow = 1});
    for (int32_t unlit = 0; unlit < 2; unlit++)
        tine_draw_decal(list, &(tine_decal){.normal = up, .size = 1, .color = TINE_WHITE, .unlit = unlit});
    tine_draw_sheet(list, &it->sheet, (tine_pose){middle, {0, 0, 0, 1}}, (tine_vec2){1, 1}, 1);
    tine_draw_bar(list, middle, (tine_vec2){1, 1}, 1, TINE_WHITE);
    if (it->font)
        tine_draw_text(list, it->font, "A", middle, 1, TINE_WHITE);
}

static void show(const troupe *it, float scale) {
    tine_camera camera = tine_camera_look_at((tine_vec3){0, 0, wide}, (tine_vec3){0});
    camera.far = 2 * wide;
    const tine_eye *eye = it->plan->eye;
    if (!eye) {
        tine_render(it->renderer, it->list,
                    &(tine_render_view){camera, &it->look, .width = SIDE, .height = SIDE, .scale = scale});
        return;
    }
    tine_stereo_view view = {camera, .environment = &it->look, .overlay = it->list};
    for (int32_t i = 0; i < TINE_EYES; i++) {
        view.eyes[i] = *eye;
        view.eyes[i].width = tine_clamp_int(eye->width, 1, SIDE);
        view.eyes[i].height = tine_clamp_int(eye->height, 1, SIDE);
    }
    tine_render_stereo(it->renderer, it->list, &view);
}

static void play_scene(troupe *it, bool walled) {
    for (int32_t sunny = !it->sunless; sunny <= (int32_t)it->sunny; sunny++) {
        it->look.shadow_distance = sunny ? 2 * wide : 0;
        fill_list(it, walled, 1);
        show(it, 1);
        fill_list(it, walled, 10 / tiny); // so large that it is lit at its pixels
        show(it, 0.5f);
    }
}

void tine_renderer_rehearse(tine_renderer *renderer, const tine_rehearsal *plan) {
    bool stereo = plan->eye;
    if (renderer->rehearsed_for == renderer->programs_freed && (renderer->rehearsed_stereo || !stereo))
        return;
    renderer->rehearsed_for = renderer->programs_freed;
    renderer->rehearsed_stereo = stereo;
    renderer->expects_walls = plan->walls;
    troupe it = {renderer, plan, tine_draw_list_create(), .look = renderer->default_environment};
    read_environments(&it, plan->data);
    cast(&it, plan->data);
    play_scene(&it, false);
    if (plan->walls)
        play_scene(&it, true);
    // The rehearsal's lamp must not hold a shadow's place while that fades.
    tine_lamp_shadows_free(&renderer->lamp_shadows);
    tine_renderer_forget(renderer, &it.plain->asset);
    tine_free(it.plain);
    tine_sheet_free(&it.sheet);
    tine_buffer_free(&it.models);
    tine_buffer_free(&it.kinds);
    tine_draw_list_destroy(it.list);
}
