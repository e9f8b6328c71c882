// The view's life, and its picture.
#include "hud/hud.h"

void view_open(void *state, tine_frame *frame) {
    static const hud_look no_icons;
    const hud_look *icons = TINE_DEF_NAMED(frame->data, hud_look, "default");
    *(hud *)state = (hud){frame, scene_open(frame), .icons = icons ? icons : &no_icons};
}

void view_close(void *state, tine_frame *frame) {
    hud *it = state;
    outlook_forget(&it->outlook);
    scene_close(it->scene, frame);
}

void view_begin(void *state, tine_frame *frame) {
    hud *it = state;
    const map *land = map_of(frame->world);
    bool same_game = it->showing == frame->showing && it->showing != TINE_SHOWING_TITLE && tine_now(frame->world) > 0;
    outlook_forget(&it->outlook);
    *it = (hud){frame,
                it->scene,
                it->icons,
                .lens = same_game ? it->lens : (lens){0},
                .showing = frame->showing,
                .speed = 1,
                .marks = {.x = map_width(land) / 2, .y = land->row_count / 2}};
    scene_begin(it->scene, frame);
}

void view_draw(void *state, tine_frame *frame) {
    hud *it = state;
    lens_apply(&it->lens, frame);
    scene_draw(it->scene, frame, &it->marks, outlook_on(&it->outlook, frame->world));
}
