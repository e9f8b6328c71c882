#include "scene.h"

struct scene {
    tine_target *blank;
};

scene *scene_open(tine_frame *frame) {
    (void)frame;
    scene *it = tine_alloc(sizeof *it);
    it->blank = tine_target_create(8, 8);
    return it;
}

void scene_close(scene *it, tine_frame *frame) {
    (void)frame;
    tine_target_destroy(it->blank);
    tine_free(it);
}

void scene_begin(scene *it, tine_frame *frame) {
    (void)it, (void)frame;
}

void scene_react(scene *it, tine_frame *frame) {
    (void)it, (void)frame;
}

void scene_draw(scene *it, tine_frame *frame, const marks *marked) {
    (void)it, (void)marked;
    const map *land = map_of(frame->world);
    for (int32_t y = 0; y < land->row_count; y++)
        for (int32_t x = 0; x < map_width(land); x++)
            tine_draw_tile(frame->list, (tine_vec3){(float)x, 0, (float)y}, (tine_vec2){0.95f, 0.95f},
                           tine_rgb(map_cell(land, x, y) == ROAD ? 0xd8bf88 : 0x6fae4f));
    TINE_EACH (frame->world, tower, built, entity)
        tine_draw_model(frame->list, tine_data_model(frame->data, look_of_tower(frame->data, built->kind)->models[0]),
                        tine_frame_transform(frame, entity));
    TINE_EACH (frame->world, enemy, foe, entity)
        tine_draw_model(frame->list, tine_data_model(frame->data, look_of_enemy(frame->data, foe->kind)->model),
                        tine_frame_transform(frame, entity));
}

const tine_target *scene_tower_portrait(scene *it, tine_frame *frame, tine_ref kind, int32_t level) {
    (void)frame, (void)kind, (void)level;
    return it->blank;
}

const tine_target *scene_enemy_portrait(scene *it, tine_frame *frame, tine_ref kind) {
    (void)frame, (void)kind;
    return it->blank;
}

const tine_target *scene_map_portrait(scene *it, tine_frame *frame, tine_ref map) {
    (void)frame, (void)map;
    return it->blank;
}
