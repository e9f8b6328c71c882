#include "parts.h"

bool pressed(const hud *it, const char *action) {
    return it->frame->in_control && !tine_ui_has_keys(it->frame->ui) &&
           tine_action_pressed(it->frame->controls, 0, action);
}

bool by_finger(const hud *it) {
    return tine_controls_pointer(it->frame->controls).by_finger;
}

bool on_phone(const hud *it) {
    return tine_ui_touchable(it->frame->ui, 0) > 54;
}

float grown(const hud *it, float length) {
    return length * tine_clamp(it->frame->settings->text_size, 1, 1.35f);
}

tine_rect paint_plate(hud *it, tine_rect rect) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    tine_paint_box(ui, rect,
                   &(tine_box){tine_color_fade(theme->panel, 0.94f), .radius = 15, .border = 2,
                               .border_color = tine_color_mix(theme->panel, theme->trim, 0.45f)});
    return tine_rect_inset(rect, 10, 8);
}

tine_rect paint_heading(hud *it, tine_rect rect, const char *text, float size, tine_color color, tine_anchor anchor) {
    return tine_paint_text(it->frame->ui, rect, text,
                           &(tine_text_style){size, color, .anchor = anchor, .heading = true});
}

void paint_note(hud *it, tine_rect rect, const char *text, float size, tine_anchor anchor) {
    tine_color dim = tine_ui_theme(it->frame->ui)->text_dim;
    tine_paint_text(it->frame->ui, rect, text, &(tine_text_style){size, dim, .anchor = anchor, .wrap = true});
}

void paint_figure(hud *it, tine_rect rect, tine_image_ref icon, tine_color color, const char *text) {
    tine_paint_image(it->frame->ui, tine_rect_cut_left(&rect, rect.height), icon, color);
    tine_rect_cut_left(&rect, rect.height * 0.25f);
    paint_heading(it, rect, text, rect.height * 0.85f, tine_ui_theme(it->frame->ui)->text, TINE_LEFT);
}

void paint_element(hud *it, tine_rect rect, tine_ref element) {
    const element_look *look = look_of_element(it->frame->data, element);
    float side = tine_min(rect.width, rect.height);
    tine_paint_circle(it->frame->ui, tine_rect_center(rect), side / 2, tine_ui_theme(it->frame->ui)->well);
    tine_paint_image(it->frame->ui, tine_rect_inset(rect, side * 0.13f, side * 0.13f), look->icon, look->color);
}

void paint_enemy(hud *it, tine_rect rect, tine_ref kind) {
    float side = tine_min(rect.width, rect.height), badge = side * 0.4f;
    tine_rect square = tine_rect_anchor(rect, TINE_CENTER, side, side);
    tine_ui *ui = it->frame->ui;
    tine_paint_target(ui, square, scene_enemy_portrait(it->scene, it->frame, kind), 0, TINE_WHITE);
    paint_element(it, tine_rect_anchor(square, TINE_BOTTOM_LEFT, badge, badge),
                  TINE_DEF(it->frame->data, enemy_kind, kind)->element);
    const enemy_look *look = look_of_enemy(it->frame->data, kind);
    tine_rect mark = tine_rect_anchor(square, TINE_TOP_RIGHT, badge * 0.75f, badge * 0.75f);
    for (int32_t i = 0; i < (look->boss ? 1 : look->rank); i++)
        tine_paint_image(ui, tine_rect_move(mark, 0, (float)i * mark.height),
                         look->boss ? it->icons->crown : it->icons->star, tine_ui_theme(ui)->accent);
}

// A row of the enemy elements on which the tower's damage is at least `least` and at most `most` times its usual.
static void paint_matchups(hud *it, tine_rect *row, tine_ref tower, const char *label, float least, float most) {
    const tine_data *data = it->frame->data;
    bool labelled = false;
    TINE_EACH_DEF (data, tine_element, each, element) {
        float factor = tine_element_factor(data, element_of_tower(data, tower), element);
        if (factor < least || factor > most)
            continue;
        if (!labelled)
            paint_note(it, tine_rect_inset(tine_rect_cut_left(row, 62), 4, 0), label, 14, TINE_RIGHT);
        labelled = true;
        paint_element(it, tine_rect_cut_left(row, row->height + 2), element);
    }
}

void paint_tower_facts(hud *it, tine_rect rect, tine_ref kind) {
    const tower_kind *stats = TINE_DEF(it->frame->data, tower_kind, kind);
    const tower_look *look = look_of_tower(it->frame->data, kind);
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    tine_rect top = tine_rect_cut_top(&rect, 28), matchups = tine_rect_cut_bottom(&rect, 24);
    paint_element(it, tine_rect_cut_left(&top, 28), element_of_tower(it->frame->data, kind));
    tine_rect figures = tine_rect_inset(tine_rect_cut_right(&top, 216), 0, 5);
    paint_heading(it, tine_rect_inset(top, 6, 0), look->title, 21, theme->accent, TINE_LEFT);
    paint_figure(it, tine_rect_cut_left(&figures, 60), it->icons->damage, theme->text_dim,
                 tine_say("%.3g", (double)stats->damage).text);
    paint_figure(it, tine_rect_cut_left(&figures, 80), it->icons->rate, theme->text_dim,
                 tine_say("%.2g/s", (double)stats->rate).text);
    paint_figure(it, figures, it->icons->range, theme->text_dim, tine_say("%.2g", (double)stats->range).text);
    tine_paint_text(it->frame->ui, tine_rect_inset(rect, 0, 2), look->blurb, &(tine_text_style){16, .wrap = true});
    paint_matchups(it, &matchups, kind, "Strong", 1.001f, INFINITY);
    paint_matchups(it, &matchups, kind, "Poor", 0.001f, 0.999f);
    paint_matchups(it, &matchups, kind, "Useless", 0, 0);
}

static bool is_promoted_to(const tine_data *data, tine_ref kind, tine_ref tougher) {
    for (int32_t steps = 0; kind.id && steps < tine_data_count(data, &enemy_kind_type); steps++) {
        if (kind.id == tougher.id)
            return true;
        kind = TINE_DEF(data, enemy_kind, kind)->promotion;
    }
    return false;
}

static tine_ref without_rank(const tine_data *data, tine_ref kind) {
    const setup *tuning = tine_data_setup(data);
    for (int32_t i = 0; i < tuning->roster_count; i++)
        if (is_promoted_to(data, tuning->roster[i], kind))
            return tuning->roster[i];
    return kind;
}

tally tally_of(const tine_data *data, const wave *group) {
    tally found = {0};
    for (const tine_ref *kind = group->enemies; kind < group->enemies + group->count; kind++) {
        struct squad *squad = found.squads, *end = found.squads + found.count;
        while (squad < end && !is_promoted_to(data, squad->kind, *kind) && !is_promoted_to(data, *kind, squad->kind))
            squad++;
        if (squad == end || is_promoted_to(data, squad->kind, *kind))
            squad->kind = *kind;
        found.count += squad == end;
        squad->count++;
    }
    for (struct squad *squad = found.squads; squad < found.squads + found.count; squad++)
        squad->title = look_of_enemy(data, without_rank(data, squad->kind))->title;
    return found;
}
