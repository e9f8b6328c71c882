// The map of the rooms that the hero has been in, which slides along with the hero.
#include "hud.h"

static const float least_named_width = 90;

typedef struct chart {
    const view *view;
    tine_vec2 origin; // the middle of the hero's room
    float scale;      // units to a metre
    bool named;
} chart;

static tine_vec2 charted(const chart *map, tine_vec3 point) {
    return (tine_vec2){map->origin.x + point.x * map->scale, map->origin.y + point.z * map->scale};
}

static void paint_name(const chart *map, tine_rect rect, const char *name) {
    tine_paint_text(map->view->frame->ui, tine_rect_inset(rect, 4, 0), name,
                    &(tine_text_style){14, .anchor = TINE_TOP, .shadow = true});
}

static void paint_doors(const chart *map, tine_cell cell, tine_vec3 middle) {
    const tine_frame *frame = map->view->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    for (side way = NORTH; way < SIDE_COUNT; way++) {
        if (!door_is_open(frame->world, cell, way))
            continue;
        bool known = visit_at(frame->world, cell_beside(cell, way)).entered;
        tine_vec3 door = tine_vec3_add(middle, doorway_of(way));
        if (known)
            tine_paint_box(frame->ui, tine_rect_around(charted(map, door), 4 * map->scale, 4 * map->scale),
                           &(tine_box){theme->text_dim, .radius = 0});
        else
            paint_chevron(map->view, charted(map, tine_along(door, tine_vec3_normalize(doorway_of(way)), 2.5f)),
                          (float)way * TINE_PI / 2, tine_min(4 * map->scale, 12), map->view->style.invitation);
    }
}

static void paint_room(const chart *map, tine_cell cell, tine_vec3 middle) {
    const tine_frame *frame = map->view->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    const icons *marks = &map->view->style.icons;
    bool cleared = visit_at(frame->world, cell).cleared, here = tine_same_cell(cell, hero_cell(frame->world));
    tine_rect room =
        tine_rect_around(charted(map, middle), (ROOM_WIDTH - 4) * map->scale, (ROOM_DEPTH - 4) * map->scale);
    tine_paint_box(frame->ui, room,
                   &(tine_box){cleared ? theme->button : theme->well, .radius = 2, .border = here ? 2 : 1.2f,
                               .border_color = here      ? theme->accent
                                               : cleared ? theme->text_dim
                                                         : theme->bad});
    if (map->named)
        paint_name(map, tine_rect_cut_bottom(&room, room.height * 0.36f), layout_at(frame->world, cell)->title);
    tine_paint_image(frame->ui, tine_rect_inset(room, 0, room.height * 0.2f), cleared ? marks->done : marks->foe,
                     tine_color_fade(cleared ? theme->text_dim : theme->bad, here ? 0.35f : 1));
}

// What a room behind a known door has to give.
static void paint_promise(const chart *map, tine_cell cell, tine_vec3 middle) {
    const tine_frame *frame = map->view->frame;
    bool adjoins = false;
    for (side way = NORTH; way < SIDE_COUNT; way++)
        adjoins |= visit_at(frame->world, cell_beside(cell, way)).entered && door_is_open(frame->world, cell, way);
    const look *prize = adjoins ? look_of_prefab(frame->data, prize_at(frame->world, cell)) : NULL;
    if (!prize)
        return;
    float side = (map->named ? 6.0f : 11.0f) * map->scale;
    tine_rect icon = tine_rect_around(charted(map, middle), side, side);
    const sign *told = map->named ? sign_at(map->view, cell) : NULL;
    tine_paint_image(frame->ui, tine_rect_move(icon, told ? -side * 0.6f : 0, 0), prize->icon, prize->color);
    if (told)
        tine_paint_image(frame->ui, tine_rect_move(icon, side * 0.6f, 0), told->icon, map->view->style.caution);
    if (map->named)
        paint_name(map, (tine_rect){icon.x - side, icon.y + side, 3 * side, 20}, prize->title);
}

void show_map(const view *it, tine_rect rect, float room_width) {
    const tine_world *world = it->frame->world;
    tine_ui *ui = it->frame->ui;
    tine_vec3 hero = drawn_hero(it);
    tine_vec2 centre = tine_rect_center(rect);
    float scale = room_width / ROOM_WIDTH;
    chart map = {it, {centre.x - hero.x * scale, centre.y - hero.z * scale}, scale, room_width >= least_named_width};
    int32_t reach = (int32_t)(tine_max(rect.width / ROOM_WIDTH, rect.height / ROOM_DEPTH) / scale / 2) + 2;
    tine_paint_push_clip(ui, tine_rect_inset(rect, 3, 4));
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t z = -reach; z <= reach; z++)
            for (int32_t x = -reach; x <= reach; x++) {
                tine_cell cell = {hero_cell(world).x + x, hero_cell(world).z + z};
                if (visit_at(world, cell).entered)
                    (pass ? paint_room : paint_doors)(&map, cell, tine_cell_center(world, cell));
                else if (pass)
                    paint_promise(&map, cell, tine_cell_center(world, cell));
            }
    tine_paint_pop_clip(ui);
    float dot = tine_min(2.4f * scale, 6);
    tine_paint_circle(ui, centre, dot + 2, tine_ui_theme(ui)->shade);
    tine_paint_circle(ui, centre, dot, tine_ui_theme(ui)->accent);
}
