#include "view/ui/story_parts.h"

#include <stdio.h>

#define PARAGRAPH_GAP 8
#define TRACKER_PADDING 14
#define TRACKER_MARK 26

tine_rect tine_ui_paragraph(tine_ui *ui, tine_rect *rest, const char *text, tine_text_style style, bool paint) {
    if (!text[0])
        return (tine_rect){rest->x, rest->y, 0, 0};
    style.wrap = true;
    style.anchor = TINE_TOP_LEFT;
    tine_rect room = tine_rect_cut_top(rest, tine_measure_text(ui, rest->width, text, &style).y + 1);
    tine_rect_cut_top(rest, PARAGRAPH_GAP);
    if (paint)
        tine_paint_text(ui, room, text, &style);
    return room;
}

tine_touch tine_ui_entry(tine_ui *ui, tine_rect row, tine_area area, int32_t index, int32_t *selected) {
    area.preferred = index == *selected;
    tine_touch touch = tine_ui_area(ui, row, &area);
    if (touch.focused || touch.activated || touch.refused)
        *selected = index;
    tine_rect face = tine_ui_card(ui, row, touch, ui->theme->button, false); // its own mark would read as "done"
    if (index == *selected)
        tine_paint_box(ui, face,
                       &(tine_box){.radius = ui->theme->button_radius, .border = 2, .border_color = ui->theme->accent});
    return touch;
}

bool tine_ui_menu_closed(tine_ui *ui, const tine_dialog *dialog, const char *action) {
    bool pressed =
        action && tine_ui_layer_is_live(ui) && tine_action_pressed(ui->frame.controls, TINE_ANY_PLAYER, action);
    if (!tine_dialog_end(ui, dialog) && !pressed)
        return false;
    ui->cue = ui->theme->back_cue;
    return true;
}

const char *tine_ui_objective_text(tine_ui *ui, const tine_objective *objective) {
    return objective->need > 1 ? tine_arena_print(&ui->texts, "%s (%d/%d)", objective->step->objective, objective->have,
                                                  objective->need)
                               : objective->step->objective;
}

const char *tine_ui_distance_text(tine_ui *ui, const tine_world *world, tine_vec3 to) {
    const tine_transform *hero = TINE_GET(world, TINE_STATE_OF(world, tine_atlas)->hero, tine_transform);
    if (!hero)
        return "";
    double metres = hypotf(to.x - hero->position.x, to.z - hero->position.z);
    return metres < 999.5 ? tine_arena_print(&ui->texts, "%.0f m", metres)
                          : tine_arena_print(&ui->texts, "%.1f km", metres / 1000);
}

static void paint_spokes(tine_ui *ui, tine_vec2 center, float reach, float width, int32_t count, float start,
                         bool joined, tine_color color) {
    tine_vec2 last = center;
    for (int32_t i = 0; i <= count; i++) {
        float angle = start + 2 * TINE_PI * (float)i / (float)count;
        tine_vec2 tip = {center.x + reach * sinf(angle), center.y - reach * cosf(angle)};
        if (i > 0)
            tine_paint_line(ui, joined ? last : center, tip, width, color);
        last = tip;
    }
}

static void paint_symbol(tine_ui *ui, tine_vec2 at, float size, tine_symbol symbol, float rim, tine_color color) {
    float stroke = size * 0.2f + 2 * rim, side = size * 0.72f + 2 * rim;
    switch (symbol) {
    case TINE_SYMBOL_DOT: tine_paint_circle(ui, at, size * 0.32f + rim, color); break;
    case TINE_SYMBOL_RING: tine_paint_arc(ui, at, size * 0.4f, stroke, 0, 2 * TINE_PI, color); break;
    case TINE_SYMBOL_SQUARE:
    case TINE_SYMBOL_DIAMOND:
        tine_paint_box(ui, tine_rect_around(at, side, side),
                       &(tine_box){color, .radius = 1 + rim, .angle = symbol == TINE_SYMBOL_DIAMOND ? TINE_PI / 4 : 0});
        break;
    case TINE_SYMBOL_TRIANGLE:
        paint_spokes(ui, (tine_vec2){at.x, at.y + size * 0.1f}, size * 0.46f, stroke, 3, 0, true, color);
        break;
    case TINE_SYMBOL_CROSS: paint_spokes(ui, at, size * 0.45f, stroke, 4, TINE_PI / 4, false, color); break;
    case TINE_SYMBOL_PLUS: paint_spokes(ui, at, size * 0.42f, stroke, 4, 0, false, color); break;
    case TINE_SYMBOL_STAR: paint_spokes(ui, at, size * 0.46f, stroke, 5, 0, false, color); break;
    }
}

void tine_ui_symbol(tine_ui *ui, tine_vec2 center, float size, tine_symbol symbol, tine_color color) {
    paint_symbol(ui, center, size, symbol, 2, ui->theme->well);
    paint_symbol(ui, center, size, symbol, 0, color);
}

// Returns the height that it takes.
static float lay_out_tracker(tine_ui *ui, const tine_world *world, const tine_objective *objective, tine_rect rest,
                             bool paint) {
    const tine_theme *theme = ui->theme;
    float top = rest.y;
    tine_rect head = tine_rect_cut_top(&rest, 28 * ui->frame.text_size);
    tine_rect_cut_bottom(&head, 4);
    if (paint && objective->shown)
        tine_paint_text(ui, tine_rect_cut_right(&head, 70), tine_ui_distance_text(ui, world, objective->position),
                        &(tine_text_style){16, theme->text_dim, .anchor = TINE_RIGHT});
    if (paint)
        tine_paint_text(ui, head, TINE_LOOK_UP(world, tine_story, objective->story)->title,
                        &(tine_text_style){18, theme->accent, .heading = true});
    tine_rect_cut_left(&rest, TRACKER_MARK);
    if (paint)
        tine_ui_symbol(ui, (tine_vec2){rest.x - TRACKER_MARK + 8, rest.y + 12 * ui->frame.text_size}, 14,
                       TINE_SYMBOL_DIAMOND, theme->accent);
    tine_ui_paragraph(ui, &rest, tine_ui_objective_text(ui, objective), (tine_text_style){.size = 19}, paint);
    if (objective->hints > 0)
        tine_ui_paragraph(ui, &rest, objective->step->hints[objective->hints - 1].text,
                          (tine_text_style){16, .color = theme->text_dim}, paint);
    return rest.y - top - PARAGRAPH_GAP;
}

tine_rect tine_ui_objective(tine_ui *ui, const tine_world *world, tine_rect rect) {
    tine_objective objective = tine_objective_of(world, (tine_ref){0});
    if (!objective.step)
        return (tine_rect){rect.x, rect.y, rect.width, 0};
    tine_rect inside = tine_rect_inset(rect, TRACKER_PADDING, TRACKER_PADDING - 3);
    rect.height = tine_min(rect.height, lay_out_tracker(ui, world, &objective, inside, false) + 2 * TRACKER_PADDING);
    uint64_t id = tine_hash(objective.step->name, sizeof objective.step->name, (uint64_t)objective.hints);
    float fresh = 1 - tine_smoothstep(1, 3, tine_ui_motion_of(ui, id)->age);
    tine_ui_plate(ui, rect, ui->theme->button_radius,
                  tine_color_mix(tine_color_fade(ui->theme->trim, 0.5f), ui->theme->accent, fresh));
    lay_out_tracker(ui, world, &objective, inside, true);
    return rect;
}

static void announce(tine_ui *ui, const char *what, const char *which) {
    char text[160];
    snprintf(text, sizeof text, "%s: %s", what, which);
    tine_ui_toast(ui, text);
}

void tine_ui_story_toasts(tine_ui *ui, const tine_world *world) {
    TINE_EACH_EVENT (world, tine_discovery_event, event)
        announce(ui, event->reached ? "Discovered" : "Marked on the map",
                 TINE_LOOK_UP(world, tine_place, event->place)->title);
    TINE_EACH_EVENT (world, tine_story_event, event) {
        if (event->deed == TINE_STORY_HINT && tine_ui_has_keys(ui))
            continue; // it was asked for in the journal, and a toast would cover it
        if (event->deed == TINE_STORY_BEGUN && tine_now(world) <= 1 &&
            event->story.id != TINE_STATE_OF(world, tine_chronicle)->tracked.id)
            continue; // a game does not open under a pile of toasts
        static const char *const words[] = {"New story", "Done", "New hint", "Story told"};
        const tine_story *story = TINE_LOOK_UP(world, tine_story, event->story);
        announce(ui, words[event->deed],
                 event->deed == TINE_STORY_STEP_DONE ? story->steps[event->step].objective : story->title);
    }
}
