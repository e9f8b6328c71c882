// The toolkit's widgets.
#include <stdio.h>
#include <string.h>

#include "app/inspector/toolkit.h"
#include "tine/font.h"
#include "view/ui/context.h"

static const float tremble = 3, bar_width = 8, rows_a_notch = 3;
static const char ellipsis[] = "…";

float tine_tool_width(const tine_toolkit *kit, const char *text) {
    return tine_font_width(kit->font, text) * TINE_TOOL_TEXT;
}

tine_rect tine_tool_text(tine_toolkit *kit, tine_rect rect, const char *text, uint32_t ink, tine_anchor anchor) {
    char line[TINE_TOOL_MAX_TYPED + sizeof ellipsis] = "";
    tine_utf8_append(line, TINE_TOOL_MAX_TYPED, text);
    if (tine_tool_width(kit, line) > rect.width) {
        float room = (rect.width - tine_tool_width(kit, ellipsis) - 1) / TINE_TOOL_TEXT;
        tine_pen pen = {.font = kit->font, .text = line};
        const char *end = line;
        while (tine_pen_next(&pen) && pen.x + pen.last->advance <= room)
            end = pen.text;
        memcpy(line + (end - line), ellipsis, sizeof ellipsis);
    }
    return tine_paint_text(kit->ui, rect, line,
                           &(tine_text_style){.size = TINE_TOOL_TEXT, .color = tine_rgb(ink), .anchor = anchor});
}

void tine_tool_paragraph(tine_toolkit *kit, tine_rect rect, const char *text, uint32_t ink) {
    tine_text_style style = {.size = TINE_TOOL_TEXT, .color = tine_rgb(ink), .anchor = TINE_TOP_LEFT, .wrap = true};
    tine_paint_text(kit->ui, rect, text, &style);
}

void tine_tool_fill(tine_toolkit *kit, tine_rect rect, uint32_t ink, float opacity) {
    tine_paint_box(kit->ui, rect, &(tine_box){tine_color_fade(tine_rgb(ink), opacity), .radius = 3});
}

void tine_tool_arrow(tine_toolkit *kit, tine_rect rect, bool down, uint32_t ink) {
    tine_vec2 at = tine_rect_center(rect), tip = {at.x + (down ? 0.0f : 2.0f), at.y + (down ? 2.0f : 0.0f)};
    for (int32_t side = -1; side <= 1; side += 2) {
        float out = 3.5f * (float)side;
        tine_vec2 end = down ? (tine_vec2){at.x + out, at.y - 1.5f} : (tine_vec2){at.x - 1.5f, at.y + out};
        tine_paint_line(kit->ui, end, tip, 1.5f, tine_rgb(ink));
    }
}

tine_rect tine_tool_panel(tine_toolkit *kit, tine_rect rect) {
    tine_ui_block(kit->ui, rect);
    tine_paint_box(
        kit->ui, rect,
        &(tine_box){tine_rgb(TINE_INK_PANEL), .radius = 7, .border = 1, .border_color = tine_rgb(TINE_INK_LINE)});
    return tine_rect_inset(rect, 7, 7);
}

tine_tool_touch tine_tool_area(tine_toolkit *kit, tine_rect rect, const char *id) {
    tine_ui_contact contact = tine_ui_widget(kit->ui, (tine_ui_spot){.rect = rect}, &(tine_area){.id = id});
    float travel = contact.dragged ? kit->ui->pointer.x - kit->ui->drag_start.x : 0;
    tine_ui_motion *memory = tine_ui_motion_of(kit->ui, contact.id);
    memory->number = contact.dragged && ((memory->number && !kit->ui->aim.pressed) || fabsf(travel) > tremble);
    return (tine_tool_touch){.hovered = contact.touch.hovered,
                             .pressed = contact.dragged && kit->ui->aim.pressed,
                             .dragged = contact.dragged,
                             .clicked = contact.clicked,
                             .moved = memory->number,
                             .travel = travel};
}

bool tine_tool_button(tine_toolkit *kit, tine_rect rect, const char *label, bool lit) {
    tine_tool_touch touch = tine_tool_area(kit, rect, label);
    tine_tool_fill(kit, rect, lit ? TINE_INK_CHOSEN : touch.hovered ? TINE_INK_LINE : TINE_INK_RAISED, 1);
    tine_tool_text(kit, tine_rect_inset(rect, 3, 0), label, lit || touch.hovered ? TINE_INK_TEXT : TINE_INK_DIM,
                   TINE_CENTER);
    return touch.clicked;
}

void tine_tool_start_typing(tine_toolkit *kit, const char *id, const char *text) {
    kit->typing = tine_ui_id(kit->ui, id);
    kit->typed[0] = '\0';
    tine_utf8_append(kit->typed, sizeof kit->typed, text);
    kit->typed_is_chosen = kit->typing_seen = true;
}

bool tine_tool_is_typing(const tine_toolkit *kit, const char *id) {
    return kit->typing && kit->typing == tine_ui_id(kit->ui, id);
}

static void take_text(tine_toolkit *kit) {
    for (const char *at = tine_controls_text(kit->controls), *next = at; tine_utf8_next(&next); at = next) {
        size_t length = kit->typed_is_chosen ? 0 : strlen(kit->typed);
        kit->typed_is_chosen = false;
        while (*at == '\b' && length > 0 && (kit->typed[--length] & 0xc0) == 0x80) {
        }
        kit->typed[length] = '\0';
        tine_utf8_append(kit->typed, sizeof kit->typed, tine_say("%.*s", (int)(next - at), at).text);
    }
    if (tine_control_pressed(kit->controls, TINE_KEY_END) || tine_control_pressed(kit->controls, TINE_KEY_RIGHT))
        kit->typed_is_chosen = false;
}

bool tine_tool_typing_box(tine_toolkit *kit, tine_rect rect) {
    bool has_just_begun = kit->typing_seen; // by a click, which must not end it too
    take_text(kit);
    kit->typing_seen = true;
    tine_paint_box(
        kit->ui, rect,
        &(tine_box){tine_rgb(TINE_INK_WELL), .radius = 3, .border = 1, .border_color = tine_rgb(TINE_INK_ACCENT)});
    tine_rect inside = tine_rect_inset(rect, 5, 2), words = inside;
    words.width = tine_tool_width(kit, kit->typed) + 1;
    words.x -= tine_max(words.width + 2 - inside.width, 0);
    tine_paint_push_clip(kit->ui, inside);
    if (kit->typed_is_chosen)
        tine_tool_fill(kit, words, TINE_INK_CHOSEN, 1);
    tine_tool_text(kit, tine_rect_inset(words, 0, -2), kit->typed, TINE_INK_TEXT, TINE_LEFT);
    tine_tool_fill(kit, (tine_rect){words.x + words.width, words.y + 1, 1, words.height - 2}, TINE_INK_TEXT, 1);
    tine_paint_pop_clip(kit->ui);

    const tine_controls *controls = kit->controls;
    bool pressed = !has_just_begun && tine_control_pressed(controls, TINE_MOUSE_LEFT);
    bool ended = tine_control_pressed(controls, TINE_KEY_ENTER) || tine_control_pressed(controls, TINE_KEYPAD_ENTER) ||
                 (pressed && !tine_rect_contains(rect, tine_tool_pointer(kit)));
    kit->typed_is_chosen &= !pressed;
    if (ended || tine_control_pressed(controls, TINE_KEY_ESCAPE))
        kit->typing = 0;
    return ended;
}

bool tine_tool_filter(tine_toolkit *kit, tine_rect rect, const char *id, char *text) {
    if (tine_tool_is_typing(kit, id)) {
        if (!tine_tool_typing_box(kit, rect) && !kit->typing)
            kit->typed[0] = '\0';
        bool changed = strcmp(text, kit->typed) != 0;
        memcpy(text, kit->typed, sizeof kit->typed);
        return changed;
    }
    tine_tool_fill(kit, rect, TINE_INK_WELL, 1);
    tine_tool_text(kit, tine_rect_inset(rect, 5, 0), text[0] ? text : id, text[0] ? TINE_INK_AMBER : TINE_INK_DIM,
                   TINE_LEFT);
    if (tine_tool_area(kit, rect, id).clicked)
        tine_tool_start_typing(kit, id, text);
    return false;
}

bool tine_tool_matches(const char *filter, const char *text) {
    for (size_t length; *(filter += strspn(filter, " ")); filter += length) {
        length = strcspn(filter, " ");
        if (!strcasestr(text, tine_say("%.*s", (int)length, filter).text))
            return false;
    }
    return true;
}

static void show_bar(tine_toolkit *kit, tine_tool_list *list, tine_rect track, const char *id) {
    float length = tine_max(track.height * track.height / list->height, 24), most = list->height - track.height;
    float pace = most / tine_max(track.height - length, 1), y = tine_tool_pointer(kit).y - track.y;
    tine_tool_touch touch = tine_tool_area(kit, track, id);
    float within = y - list->offset / pace;
    if (touch.pressed)
        list->grabbed_at = within >= 0 && within <= length ? within : length / 2;
    if (touch.dragged)
        list->offset = (y - list->grabbed_at) * pace;
    if (tine_rect_contains(list->window, tine_tool_pointer(kit)) || touch.hovered)
        list->offset -= tine_controls_pointer(kit->controls).wheel.y * rows_a_notch * TINE_TOOL_ROW;
    list->offset = tine_clamp(list->offset, 0, most);
    tine_tool_fill(kit, (tine_rect){track.x + track.width - 4, track.y + list->offset / pace, 4, length}, TINE_INK_DIM,
                   touch.hovered || touch.dragged ? 0.9f : 0.4f);
}

void tine_tool_list_begin(tine_toolkit *kit, tine_tool_list *list, tine_rect window, const char *id) {
    bool overflows = list->height > window.height && window.height > 0;
    tine_rect track = tine_rect_cut_right(&window, overflows ? bar_width : 0);
    list->window = window;
    if (overflows)
        show_bar(kit, list, track, id);
    else
        list->offset = 0;
    list->height = 0;
    tine_paint_push_clip(kit->ui, window);
}

bool tine_tool_list_row(tine_tool_list *list, float height, tine_rect *row) {
    float top = list->height - roundf(list->offset);
    *row = (tine_rect){list->window.x, list->window.y + top, list->window.width, height};
    list->height += height;
    return top + height > 0 && top < list->window.height;
}

void tine_tool_list_reveal(tine_tool_list *list, tine_rect row) {
    if (tine_rect_overlap(row, list->window).height < row.height)
        list->offset += row.y - tine_rect_center(list->window).y;
}

void tine_tool_list_end(tine_toolkit *kit) {
    tine_paint_pop_clip(kit->ui);
}
