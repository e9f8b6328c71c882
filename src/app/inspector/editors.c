// The box that shows and changes one item, for each kind. Every change is proposed as text, as a data file has it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/inspector/inspector.h"

// A range wider than this, or none, is dragged through in proportion to the value.
static const double widest_even_range = 20, share_a_unit = 0.012, metres_a_unit = 0.02, degrees_a_unit = 0.5;
static const uint32_t axis_inks[] = {TINE_INK_BAD, TINE_INK_GOOD, TINE_INK_ACCENT};

typedef struct numbers {
    char texts[3][32];
    int32_t count;
} numbers;

void tine_propose(tine_inspector *it, const tine_row *row, const char *text) {
    tine_error error = {0};
    if (!(row->subject.is_data ? tine_tuner_ask : tine_edit_world)(it, row, text, &error))
        tine_inspector_say(it, TINE_INK_BAD, error.message);
    else if (it->news_ink == TINE_INK_BAD)
        it->news_left = 0;
}

static tine_tool_touch show_well(tine_inspector *it, tine_rect rect, const char *id) {
    tine_tool_touch touch = tine_tool_area(&it->kit, rect, id);
    tine_color edge = tine_rgb(touch.dragged ? TINE_INK_ACCENT : touch.hovered ? TINE_INK_DIM : TINE_INK_RAISED);
    tine_paint_box(it->kit.ui, rect,
                   &(tine_box){tine_rgb(TINE_INK_WELL), .radius = 3, .border = 1, .border_color = edge});
    return touch;
}

static bool has_range(const tine_field *field) {
    return field->min != 0 || field->max != 0;
}

static bool is_even(const tine_field *field) {
    bool is_angle = field->unit && strcmp(field->unit, TINE_DEGREES) == 0 && field->max <= 360;
    return has_range(field) && (is_angle || field->max - field->min <= widest_even_range);
}

static double share_of_range(const tine_field *field, double value) {
    if (is_even(field))
        return (value - field->min) / (field->max - field->min);
    return (asinh(value) - asinh(field->min)) / (asinh(field->max) - asinh(field->min));
}

static double slide(const tine_field *field, double from, double travel, double width) {
    if (field->storage == TINE_KIND_QUAT)
        return from + travel * degrees_a_unit;
    if (field->in_world)
        return from + travel * metres_a_unit;
    return is_even(field) ? from + travel * (field->max - field->min) / width
                          : sinh(asinh(from) + travel * share_a_unit);
}

// Rounded to the power of ten below what one unit of travel is worth, so that files get tidy numbers.
static double dragged_to(const tine_inspector *it, const tine_field *field, double travel, double width) {
    double pace = tine_control_held(it->kit.controls, TINE_KEY_LEFT_SHIFT) ? 0.1 : 1;
    double value = slide(field, it->drag_from, travel * pace, width);
    double step = pow(10, floor(log10(fmax(slide(field, value, pace, width) - value, 1e-9)) + 0.5));
    step = field->storage < TINE_KIND_FLOAT ? fmax(step, 1) : step;
    value = round(value / step) * step + 0.0;
    return has_range(field) ? fmin(fmax(value, field->min), field->max) : value;
}

static void propose_part(tine_inspector *it, const tine_row *row, const numbers *parts, int32_t part,
                         const char *text) {
    char whole[TINE_TOOL_MAX_TYPED + sizeof parts->texts] = "";
    for (int32_t i = 0, length = 0; i < parts->count; i++)
        length += snprintf(whole + length, sizeof whole - (size_t)length, "%s%s", i ? " " : "",
                           i == part ? text : parts->texts[i]);
    if (strcmp(text, parts->texts[part]) != 0)
        tine_propose(it, row, whole);
}

static tine_words shortened(const tine_field *field, double value, bool is_alone) {
    if (field->storage < TINE_KIND_FLOAT || fabs(value) >= 1e4)
        return tine_say("%.0f", value);
    return tine_say("%.*g", is_alone ? 5 : 4, is_alone ? value : round(value * 1000) / 1000 + 0.0);
}

static void paint_number(tine_inspector *it, tine_rect rect, const tine_field *field, double value, int32_t axis) {
    tine_toolkit *kit = &it->kit;
    tine_rect inside = tine_rect_inset(rect, 1, 1), words = tine_rect_inset(rect, 5, 0);
    if (axis >= 0) {
        tine_tool_fill(kit, (tine_rect){rect.x + 1, rect.y + 3, 2, rect.height - 6}, axis_inks[axis], 0.85f);
    } else if (has_range(field) && field->max > field->min) {
        inside.width *= tine_clamp((float)share_of_range(field, value), 0, 1);
        tine_tool_fill(kit, inside, TINE_INK_CHOSEN, 0.8f);
    }
    if (axis < 0 && field->unit)
        tine_tool_text(kit, tine_rect_cut_right(&words, words.width / 2), field->unit, TINE_INK_DIM, TINE_RIGHT);
    tine_tool_text(kit, tine_rect_move(words, axis >= 0 ? 2 : 0, 0), shortened(field, value, axis < 0).text,
                   TINE_INK_TEXT, TINE_LEFT);
}

static void show_number(tine_inspector *it, tine_rect rect, const tine_row *row, const numbers *parts, int32_t part) {
    char id[TINE_MAX_KEY + 4];
    snprintf(id, sizeof id, parts->count > 1 ? "%s.%c" : "%s", row->key, 'x' + part);
    if (tine_tool_is_typing(&it->kit, id)) {
        if (tine_tool_typing_box(&it->kit, rect) && !it->kit.typed_is_chosen)
            propose_part(it, row, parts, part, it->kit.typed);
        return;
    }
    double value = strtod(parts->texts[part], NULL);
    tine_tool_touch touch = show_well(it, rect, id);
    if (touch.pressed)
        it->drag_from = it->drag_value = value;
    if (touch.moved) {
        double before = it->drag_value;
        it->drags = true;
        value = it->drag_value = dragged_to(it, row->field, touch.travel, rect.width);
        if (value != before)
            propose_part(it, row, parts, part, tine_say("%.12g", value).text);
    } else if (touch.clicked) {
        tine_tool_start_typing(&it->kit, id, parts->texts[part]);
    }
    paint_number(it, rect, row->field, value, parts->count > 1 ? part : -1);
}

static void show_numbers(tine_inspector *it, tine_rect rect, const tine_row *row) {
    numbers parts = {0};
    const char *text = tine_inspector_spell(it, row->field, row->item);
    for (size_t length; parts.count < 3 && *(text += strspn(text, "[], ")); text += length) {
        length = strcspn(text, "[], ");
        snprintf(parts.texts[parts.count++], sizeof parts.texts[0], "%.*s", (int)length, text);
    }
    for (int32_t i = 0; i < parts.count; i++)
        show_number(it, tine_rect_cell(rect, parts.count, 1, i, 2), row, &parts, i);
}

static void show_text(tine_inspector *it, tine_rect rect, const tine_row *row) {
    if (tine_tool_is_typing(&it->kit, row->key)) {
        if (tine_tool_typing_box(&it->kit, rect) && !it->kit.typed_is_chosen)
            tine_propose(it, row, it->kit.typed);
        return;
    }
    const char *text = tine_inspector_spell(it, row->field, row->item);
    bool fits = strlen(text) < TINE_TOOL_MAX_TYPED && !strchr(text, '\n');
    tine_tool_touch touch = show_well(it, rect, row->key);
    tine_tool_text(&it->kit, tine_rect_inset(rect, 5, 0), text, TINE_INK_TEXT, TINE_LEFT);
    if (touch.clicked && fits)
        tine_tool_start_typing(&it->kit, row->key, text);
    else if (touch.clicked)
        tine_inspector_say(it, TINE_INK_BAD, "Text this long, or of several lines, is edited in its file.");
}

static void show_switch(tine_inspector *it, tine_rect rect, const tine_row *row) {
    bool on = *(const bool *)row->item;
    tine_rect track = tine_rect_anchor(rect, TINE_LEFT, 28, 15);
    tine_paint_box(it->kit.ui, track, &(tine_box){tine_rgb(on ? TINE_INK_ACCENT : TINE_INK_LINE), .radius = 8});
    tine_paint_circle(it->kit.ui, (tine_vec2){track.x + (on ? 20.0f : 8.0f), tine_rect_center(track).y}, 5,
                      tine_rgb(on ? TINE_INK_WELL : TINE_INK_DIM));
    if (tine_tool_area(&it->kit, tine_rect_anchor(rect, TINE_LEFT, 40, rect.height), row->key).clicked)
        tine_propose(it, row, on ? "false" : "true");
}

static void show_link(tine_inspector *it, tine_rect rect, const tine_row *row) {
    tine_tool_touch touch = tine_tool_area(&it->kit, rect, tine_say("open %s", row->key).text);
    tine_tool_fill(&it->kit, rect, touch.hovered ? TINE_INK_CHOSEN : TINE_INK_RAISED, 1);
    tine_tool_arrow(&it->kit, rect, false, TINE_INK_ACCENT);
    if (touch.clicked && row->field->storage == TINE_KIND_REF)
        tine_inspect_definition(it, *(const tine_ref *)row->item);
    else if (touch.clicked)
        tine_inspect_entity(it, *(const tine_entity *)row->item);
}

static void show_choice(tine_inspector *it, tine_rect rect, const tine_row *row) {
    tine_kind kind = row->field->storage;
    const tine_entity *entity = kind == TINE_KIND_ENTITY ? row->item : NULL;
    if (entity ? tine_alive(it->frame->world, *entity) : kind == TINE_KIND_REF && ((const tine_ref *)row->item)->id) {
        show_link(it, tine_rect_cut_right(&rect, rect.height), row);
        tine_rect_cut_right(&rect, 2);
    }
    if (it->menu.is_open && strcmp(it->menu.row.key, row->key) == 0) {
        it->menu.row = *row;
        it->menu.row_seen = true;
    }
    if (show_well(it, rect, row->key).clicked)
        tine_open_value_menu(it, rect, row);
    tine_tool_arrow(&it->kit, tine_rect_cut_right(&rect, rect.height), true, TINE_INK_DIM);
    tine_words name = entity ? tine_say(entity->generation ? "%s  #%u" : "%s",
                                        tine_name_entity(it->frame->world, *entity).name, entity->index)
                             : tine_say("%s", tine_inspector_spell(it, row->field, row->item));
    tine_rect_cut_left(&rect, 5);
    uint32_t ink = strcmp(name.text, "none") == 0 ? TINE_INK_DIM
                   : row->field->choices          ? TINE_INK_TEXT
                                                  : TINE_INK_VIOLET;
    tine_tool_text(&it->kit, rect, name.text, ink, TINE_LEFT);
}

void tine_show_editor(tine_inspector *it, tine_rect rect, const tine_row *row) {
    tine_kind kind = tine_field_kind(row->field);
    if (kind == TINE_KIND_COLOR) {
        tine_paint_box(it->kit.ui, tine_rect_cut_left(&rect, 44),
                       &(tine_box){*(const tine_color *)row->item, .radius = 3, .border = 1,
                                   .border_color = tine_rgb(TINE_INK_LINE)});
        tine_rect_cut_left(&rect, 2);
    }
    if (kind == TINE_KIND_BOOL)
        show_switch(it, rect, row);
    else if (kind <= TINE_KIND_QUAT)
        show_numbers(it, rect, row);
    else if (kind == TINE_KIND_COLOR || kind == TINE_KIND_TEXT || kind == TINE_KIND_RANDOM)
        show_text(it, rect, row);
    else
        show_choice(it, rect, row);
}
