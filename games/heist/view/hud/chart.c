// The map: the chambers that the player has been in, the doors out of them, and the way home. Ahead is up.
#include "hud.h"

typedef struct chart {
    const view *view;
    tine_ui *ui;
    const tine_world *world;
    const tine_maze *maze;
    tine_rect face;
    tine_vec3 here, ahead;
    float step, turn; // canvas units from one chamber to the next, and the angle of their sides
    bool scanning;
} chart;

bool has_chart(const view *it) {
    return raid_of(it)->phase == RAIDING && it->style.chart.size > 0;
}

static tine_vec2 spot_of(const chart *it, tine_vec3 point) {
    tine_vec3 gap = tine_vec3_scale(tine_vec3_sub(point, it->here), it->step / CHAMBER_SIZE);
    tine_vec2 middle = tine_rect_center(it->face);
    return (tine_vec2){middle.x + tine_vec3_dot(gap, tine_right_of(it->ahead)),
                       middle.y - tine_vec3_dot(gap, it->ahead)};
}

static tine_vec2 spot_of_cell(const chart *it, tine_cell cell) {
    return spot_of(it, tine_cell_center(it->world, cell));
}

static bool was_visited(const chart *it, tine_cell cell) {
    const chamber *room = chamber_at(it->world, cell);
    return room && room->visited;
}

static bool is_known(const chart *it, tine_cell cell) {
    bool known = was_visited(it, cell) || (it->scanning && tine_room_at(it->world, cell).generation);
    for (tine_way way = 0; way < TINE_NO_WAY; way++)
        known |= tine_maze_has_door(it->maze, cell, way) && was_visited(it, tine_cell_toward(cell, way));
    return known;
}

static void paint_doors(const chart *it, tine_cell cell) {
    for (tine_way way = TINE_PLUS_Z; way <= TINE_PLUS_X; way++) {
        tine_cell next = tine_cell_toward(cell, way);
        if (tine_maze_has_door(it->maze, cell, way) && (was_visited(it, cell) || was_visited(it, next)))
            tine_paint_line(it->ui, spot_of_cell(it, cell), spot_of_cell(it, next), 0.16f * it->step,
                            tine_color_mix(tine_ui_theme(it->ui)->button, tine_ui_theme(it->ui)->text_dim, 0.25f));
    }
}

static void paint_chamber(const chart *it, tine_cell cell) {
    const tine_theme *theme = tine_ui_theme(it->ui);
    bool visited = was_visited(it, cell);
    tine_color lit = tine_color_mix(theme->button, theme->text_dim, 0.25f);
    tine_paint_box(it->ui, tine_rect_around(spot_of_cell(it, cell), 0.7f * it->step, 0.7f * it->step),
                   &(tine_box){visited ? theme->button : theme->shade, .radius = 3, .border = 1.5f, .border_color = lit,
                               .angle = it->turn});
}

static void paint_contents(const chart *it, tine_cell cell) {
    const tine_theme *theme = tine_ui_theme(it->ui);
    const chart_look *look = &it->view->style.chart;
    tine_vec2 spot = spot_of_cell(it, cell);
    if (!was_visited(it, cell) && !(it->scanning && tine_room_at(it->world, cell).generation)) {
        tine_paint_text(it->ui, tine_rect_around(spot, 0.5f * it->step, 0.5f * it->step), "?",
                        &(tine_text_style){20, theme->text_dim, .anchor = TINE_CENTER, .heading = true});
        return;
    }
    int32_t marks = 0;
    while (marks < look->grade_count && chamber_at(it->world, cell)->prize >= look->grades[marks])
        marks++;
    for (int32_t i = 0; i < marks; i++) {
        tine_vec2 at = {spot.x + 0.2f * it->step * ((float)i - (float)(marks - 1) / 2), spot.y};
        tine_paint_box(it->ui, tine_rect_around(at, 0.14f * it->step, 0.14f * it->step),
                       &(tine_box){theme->accent, .angle = TINE_PI / 4});
    }
}

static void paint_way_home(const chart *it) {
    int32_t depths[TINE_MAX_CHAMBERS];
    tine_maze_depths(it->maze, hall_cell(it->world), depths);
    tine_cell cell = tine_cell_at(it->world, it->here);
    for (tine_way way; (way = tine_maze_way_back(it->maze, depths, cell)) != TINE_NO_WAY;
         cell = tine_cell_toward(cell, way))
        tine_paint_line(it->ui, spot_of_cell(it, cell), spot_of_cell(it, tine_cell_toward(cell, way)), 3,
                        tine_ui_theme(it->ui)->good);
}

// One that is off the map stays at its edge.
static void paint_pin(const chart *it, tine_vec3 point, tine_image_ref icon, tine_color color) {
    tine_vec2 middle = tine_rect_center(it->face), spot = spot_of(it, point);
    float over = tine_max(tine_max(fabsf(spot.x - middle.x), fabsf(spot.y - middle.y)) / (it->face.width / 2 - 14), 1);
    spot = (tine_vec2){middle.x + (spot.x - middle.x) / over, middle.y + (spot.y - middle.y) / over};
    tine_paint_circle(it->ui, spot, 13, tine_ui_theme(it->ui)->shade);
    tine_paint_image(it->ui, tine_rect_around(spot, 20, 20), icon, color);
}

static void paint_player(const chart *it) {
    const tine_theme *theme = tine_ui_theme(it->ui);
    tine_vec2 middle = tine_rect_center(it->face);
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t side = -1; side <= 1; side += 2)
            tine_paint_line(it->ui, (tine_vec2){middle.x, middle.y - 7},
                            (tine_vec2){middle.x + (float)side * 5, middle.y + 5}, pass ? 4.0f : 8.0f,
                            pass ? theme->text : theme->shade);
}

static void paint_plan(const chart *it) {
    for (int32_t i = 0; i < it->maze->chamber_count; i++)
        paint_doors(it, tine_maze_cell(it->maze, i));
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < it->maze->chamber_count; i++) {
            tine_cell cell = tine_maze_cell(it->maze, i);
            if (chamber_at(it->world, cell) && is_known(it, cell) &&
                tine_rect_contains(tine_rect_inset(it->face, -it->step / 2, -it->step / 2), spot_of_cell(it, cell)))
                (pass ? paint_contents : paint_chamber)(it, cell);
        }
        if (pass == 0)
            paint_way_home(it);
    }
}

static void paint_advice(const view *it, tine_ui *ui, tine_rect rect) {
    double home = (double)ceilf(seconds_home(it));
    bool urgent = !is_in_hall(it) && (double)(seconds_left(it) - it->style.collapse.trail_margin) < home;
    tine_words advice = tine_say(urgent ? "Go back! %.0f s away" : "%.0f s to the gate", home);
    if (is_in_hall(it))
        advice = is_quota_met(it) ? tine_say("The gate is open")
                                  : tine_say("%d still needed", quota_of(setup_of(it)) - raid_of(it)->haul);
    paint_heading(ui, rect, advice.text, 20, urgent ? late_color(tine_ui_theme(ui)) : tine_ui_theme(ui)->good,
                  TINE_CENTER);
}

void paint_chart(const view *it, tine_ui *ui, tine_rect rect) {
    const tine_world *world = it->frame->world;
    const tine_theme *theme = tine_ui_theme(ui);
    float yaw = tine_yaw_of(it->frame->camera.rotation);
    paint_plate(ui, rect, 0.85f);
    tine_rect face = tine_rect_inset(tine_rect_cut_top(&rect, rect.width), 4, 4);
    chart map = {it,
                 ui,
                 world,
                 TINE_STATE_OF(world, tine_maze),
                 face,
                 tine_flat(it->frame->camera.position),
                 tine_ahead_of(yaw),
                 it->style.chart.chamber,
                 yaw,
                 carries(world, SCANNER)};
    tine_paint_push_clip(ui, face);
    paint_plan(&map);
    paint_pin(&map, raid_of(it)->gate, it->style.icons.gate, theme->good);
    TINE_EACH (world, guardian, one, entity) {
        tine_vec3 at = tine_frame_position(it->frame, entity);
        if (distance_to(it, at) < it->style.guardian.warning_range)
            paint_pin(&map, at, it->style.icons.guardian, one->mood == CHASING ? late_color(theme) : theme->text);
    }
    paint_player(&map);
    tine_paint_pop_clip(ui);
    tine_paint_box(ui, tine_rect_inset(tine_rect_cut_top(&rect, 1), 10, 0), &(tine_box){.fill = theme->trim});
    paint_advice(it, ui, tine_rect_inset(rect, 8, 2));
}
