// The map: the picture with its markers, and beside it a list that is its key. Selecting in either shows the other.
#include "view/ui/story_parts.h"

#define SIDE 490
#define LIST_WIDTH 370
#define GUTTER 26
#define ROW 42
#define ROW_GAP 8
#define MARKER 17

enum { MOST_OWN_MARKERS = 32, MOST_ENTRIES = 1 + MOST_OWN_MARKERS + TINE_MAX_PLACES };

typedef struct entry {
    tine_chart_marker marker;
    tine_color color;
} entry;

typedef struct chart {
    tine_ui *ui;
    const tine_world *world;
    const tine_chart *map;
    tine_rect rect;
    entry entries[MOST_ENTRIES];
    int32_t count, selected;
    bool has_objective; // as its first entry
} chart;

static void gather(chart *it) {
    const tine_theme *theme = it->ui->theme;
    const tine_data *data = tine_world_data(it->world);
    tine_objective objective = {0};
    if (tine_world_lists(it->world, &tine_chronicle_type))
        objective = tine_objective_of(it->world, (tine_ref){0});
    it->has_objective = objective.shown;
    if (objective.shown)
        it->entries[it->count++] =
            (entry){{objective.step->objective, objective.position, TINE_SYMBOL_DIAMOND}, theme->accent};
    for (int32_t i = 0; i < it->map->marker_count && i < MOST_OWN_MARKERS; i++)
        it->entries[it->count++] = (entry){it->map->markers[i], theme->good};
    for (int32_t i = 0; i < tine_data_count(data, &tine_place_type) && it->count < MOST_ENTRIES; i++) {
        tine_ref ref = tine_data_at(data, &tine_place_type, i);
        const tine_place *place = TINE_DEF(data, tine_place, ref);
        tine_knowledge knowledge = tine_knowledge_of(it->world, ref);
        if (knowledge != TINE_PLACE_UNKNOWN && !place->unmapped)
            it->entries[it->count++] = (entry){{place->title, tine_place_position(it->world, ref), place->symbol},
                                               knowledge == TINE_PLACE_REACHED ? theme->text : theme->text_dim};
    }
}

// What lies beyond the picture shows at its edge.
static tine_vec2 spot_of(const chart *it, tine_vec3 position) {
    const tine_chart *map = it->map;
    float across = (position.x - map->low.x) / (map->high.x - map->low.x);
    float down = (position.z - map->low.y) / (map->high.y - map->low.y);
    return (tine_vec2){it->rect.x + tine_clamp(across, 0.02f, 0.98f) * it->rect.width,
                       it->rect.y + tine_clamp(down, 0.02f, 0.98f) * it->rect.height};
}

static void paint_hero(tine_ui *ui, tine_vec2 at, float yaw) {
    tine_vec2 ahead = {sinf(yaw), cosf(yaw)}, tip = {at.x + 11 * ahead.x, at.y + 11 * ahead.y};
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t wing = -1; wing <= 1; wing++) {
            float back = wing ? 8 : -2, side = 8 * (float)wing;
            tine_vec2 end = {at.x - back * ahead.x + side * ahead.y, at.y - back * ahead.y - side * ahead.x};
            tine_paint_line(ui, tip, end, pass ? 5 : 9, pass ? TINE_WHITE : ui->theme->well);
        }
}

static void paint_name(const chart *it, const entry *named) {
    tine_ui *ui = it->ui;
    tine_vec2 at = spot_of(it, named->marker.position);
    tine_paint_arc(ui, at, MARKER + 2, 2.5f, 0, 2 * TINE_PI, ui->theme->focus);
    tine_text_style style = {16, .anchor = TINE_CENTER};
    tine_vec2 size = tine_measure_text(ui, it->rect.width - 40, named->marker.title, &style);
    at.y += at.y < it->rect.y + 70 ? 42 : -42;
    tine_rect plate =
        tine_rect_keep_in(tine_rect_around(at, size.x + 22, size.y + 10), tine_rect_inset(it->rect, 4, 4));
    tine_ui_plate(ui, plate, 8, ui->theme->trim);
    tine_paint_text(ui, tine_rect_inset(plate, 8, 2), named->marker.title, &style);
}

static void paint_chart(chart *it) {
    tine_ui *ui = it->ui;
    const tine_atlas *atlas = TINE_STATE_OF(it->world, tine_atlas);
    tine_ui_well(ui, tine_rect_inset(it->rect, -4, -4), 6);
    if (it->map->target)
        tine_paint_target(ui, it->rect, it->map->target, 0, TINE_WHITE);
    else
        tine_paint_image(ui, it->rect, it->map->picture, TINE_WHITE);
    for (const tine_find *find = atlas->finds; find < atlas->finds + atlas->find_count; find++)
        tine_ui_symbol(ui, spot_of(it, find->position), 9, TINE_SYMBOL_DOT,
                       TINE_LOOK_UP(it->world, tine_item, find->item)->tint);
    for (int32_t i = it->count - 1; i >= 0; i--) {
        tine_vec2 at = spot_of(it, it->entries[i].marker.position);
        if (tine_ui_layer_is_live(ui) && ui->pointing && hypotf(ui->pointer.x - at.x, ui->pointer.y - at.y) < MARKER)
            it->selected = i;
        tine_ui_symbol(ui, at, i == 0 && it->has_objective ? MARKER + 4 : MARKER, it->entries[i].marker.symbol,
                       it->entries[i].color);
    }
    const tine_transform *hero = TINE_GET(it->world, atlas->hero, tine_transform);
    if (it->selected < it->count)
        paint_name(it, &it->entries[it->selected]);
    if (hero)
        paint_hero(ui, spot_of(it, hero->position), tine_yaw_of(hero->rotation));
}

static void show_key(chart *it, tine_rect rect) {
    tine_ui *ui = it->ui;
    tine_ui_caption(ui, &rect, "Places", NULL);
    tine_rect foot = tine_rect_inset(tine_rect_cut_bottom(&rect, 34), 12, 4);
    tine_rect you = tine_rect_cut_left(&foot, 120);
    paint_hero(ui, tine_rect_center(tine_rect_cut_left(&you, 30)), TINE_PI);
    tine_ui_symbol(ui, tine_rect_center(tine_rect_cut_left(&foot, 24)), 9, TINE_SYMBOL_DOT, ui->theme->text);
    tine_text_style dim = {16, .color = ui->theme->text_dim};
    tine_paint_text(ui, you, " You", &dim);
    tine_paint_text(ui, foot,
                    tine_arena_print(&ui->texts, "Finds: %d", TINE_STATE_OF(it->world, tine_atlas)->find_count), &dim);
    tine_rect rows = tine_ui_list_begin(ui, rect, "places", (float)it->count * (ROW + ROW_GAP));
    dim.anchor = TINE_RIGHT;
    for (int32_t i = 0; i < it->count; i++) {
        const tine_chart_marker *marker = &it->entries[i].marker;
        tine_rect row = tine_rect_cut_top(&rows, ROW);
        tine_rect_cut_top(&rows, ROW_GAP);
        tine_ui_entry(ui, row, (tine_area){.id = marker->title}, i, &it->selected);
        row = tine_rect_inset(row, 10, 6);
        tine_ui_symbol(ui, tine_rect_center(tine_rect_cut_left(&row, 26)), MARKER, marker->symbol,
                       it->entries[i].color);
        tine_rect_cut_left(&row, 8);
        tine_paint_text(ui, tine_rect_cut_right(&row, 66), tine_ui_distance_text(ui, it->world, marker->position),
                        &dim);
        tine_paint_text(ui, row, marker->title, &(tine_text_style){.size = 18});
    }
    tine_ui_list_end(ui);
}

tine_choice tine_screen_map(tine_ui *ui, const tine_world *world, const tine_chart *map, const char *action) {
    tine_vec2 span = {map->high.x - map->low.x, map->high.y - map->low.y};
    TINE_ASSERT(span.x > 0 && span.y > 0, "tine_chart: `high` must be beyond `low`");
    float scale = tine_min(SIDE / span.y, 1.5f * SIDE / span.x);
    tine_dialog dialog = {"Map", span.x * scale + GUTTER + LIST_WIDTH, SIDE, .back = "Close"};
    tine_rect body = tine_dialog_begin(ui, &dialog), key = tine_rect_cut_right(&body, LIST_WIDTH);
    tine_rect_cut_right(&body, GUTTER);
    scale = tine_min(body.width / span.x, body.height / span.y);
    uint64_t memory = tine_ui_id(ui, "selected");
    chart it = {ui, world, map, tine_rect_anchor(body, TINE_CENTER, span.x * scale, span.y * scale),
                .selected = tine_ui_motion_of(ui, memory)->number};
    gather(&it);
    show_key(&it, key);
    tine_ui_motion_of(ui, memory)->number = it.selected;
    paint_chart(&it);
    return tine_ui_menu_closed(ui, &dialog, action) ? TINE_CHOSE_BACK : TINE_CHOSE_NOTHING;
}
