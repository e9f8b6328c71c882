// The text field, and the keyboard on the screen that lets a pad or a pointer fill it.
#include <ctype.h>
#include <string.h>

#include "tine/font.h"
#include "view/ui/dialog.h"

enum { KEY_COLUMNS = 10, KEY_ROWS = 5, KEY_GAP = 10 };

static void erase_last(char *text) {
    size_t length = strlen(text);
    while (length > 0 && (text[--length] & 0xC0) == 0x80)
        continue;
    text[length] = '\0';
}

static void edit(tine_ui *ui, char *text, size_t size, const char *typed) {
    while (*typed) {
        const char *start = typed;
        char character[5] = "";
        tine_utf8_next(&typed);
        memcpy(character, start, (size_t)(typed - start));
        size_t before = strlen(text);
        if (*character == '\b')
            erase_last(text);
        else
            tine_utf8_append(text, size, character);
        ui->cue = strlen(text) != before ? ui->theme->move_cue : ui->theme->refuse_cue;
    }
}

static void paint_field(tine_ui *ui, tine_rect rect, const char *label, const char *text, bool has_caret) {
    tine_ui_well(ui, rect, ui->theme->button_radius);
    tine_rect room = tine_rect_inset(rect, 18, 4);
    tine_text_style style = {24, .anchor = TINE_CENTER, .heading = true};
    tine_rect taken = tine_paint_text(ui, room, text, &style);
    float caret_x = taken.x + taken.width + 3;
    if (!*text) {
        style.color = tine_ui_lit(ui->theme->text_dim, 0.6f);
        caret_x = tine_paint_text(ui, room, label, &style).x - 5;
    }
    if (!has_caret)
        return;
    float pulse = 0.65f + 0.35f * cosf(tine_ui_motion_of(ui, ui->layer)->age * 5);
    tine_paint_box(ui, tine_rect_around((tine_vec2){caret_x, tine_rect_center(rect).y}, 2.5f, room.height * 0.62f),
                   &(tine_box){tine_color_fade(ui->theme->accent, pulse), .radius = 1});
}

bool tine_ui_text_field(tine_ui *ui, tine_rect rect, const char *label, char *text, size_t size) {
    TINE_ASSERT(size > 0 && size <= TINE_UI_MAX_TEXT && strnlen(text, size) < size,
                "tine_ui_text_field: '%s' needs terminated text in 1 to %d bytes", label, TINE_UI_MAX_TEXT);
    tine_ui_contact contact =
        tine_ui_widget(ui, (tine_ui_spot){.rect = rect, .types = true}, &(tine_area){.id = label});
    tine_ui_keyboard *keyboard = &ui->keyboard;
    bool done = false;
    if (keyboard->field == contact.id && keyboard->size == size) {
        memcpy(text, keyboard->text, size);
        done = keyboard->done;
        keyboard->label = done ? NULL : tine_ui_keep_text(ui, label);
    } else if (contact.touch.focused) {
        edit(ui, text, size, tine_controls_text(ui->frame.controls));
    }
    if (contact.touch.activated) {
        ui->cue = ui->theme->accept_cue;
        done = !contact.clicked && !ui->pad;
        if (!done) {
            *keyboard = (tine_ui_keyboard){contact.id, .size = size, .label = tine_ui_keep_text(ui, label)};
            memcpy(keyboard->text, text, size);
        }
    }
    paint_field(ui, rect, label, text, contact.touch.focused);
    return done;
}

static void show_letters(tine_ui *ui, tine_rect keys) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.'!1234567890";
    tine_ui_keyboard *keyboard = &ui->keyboard;
    for (int32_t i = 0; letters[i]; i++) {
        char id[2] = {letters[i]}, letter[2] = {(char)(keyboard->small_letters ? tolower(letters[i]) : letters[i])};
        if (tine_ui_button(ui, tine_rect_cell(keys, KEY_COLUMNS, KEY_ROWS, i, KEY_GAP),
                           &(tine_button){letter, .id = id}))
            edit(ui, keyboard->text, keyboard->size, letter);
    }
}

void tine_ui_show_keyboard(tine_ui *ui) {
    tine_ui_keyboard *keyboard = &ui->keyboard;
    if (!keyboard->label) {
        keyboard->field = 0;
        return;
    }
    tine_vec2 size = {KEY_COLUMNS * (tine_ui_touchable(ui, 60) + KEY_GAP),
                      70 + KEY_ROWS * (tine_ui_touchable(ui, 52) + KEY_GAP)};
    tine_rect keys = tine_ui_dialog_frame(ui, "keyboard", keyboard->label, ui->theme->accent, size);
    const char *typed = tine_controls_text(ui->frame.controls);
    if (tine_ui_layer_is_live(ui)) {
        edit(ui, keyboard->text, keyboard->size, typed);
        // Someone who types on a real keyboard ends with its Enter, which must not press the focused letter.
        keyboard->typed_on |= *typed != '\0';
        keyboard->done = keyboard->typed_on && !ui->pad && tine_ui_take_key(ui, TINE_UI_ACCEPT);
    }
    paint_field(ui, tine_rect_cut_top(&keys, 56), NULL, keyboard->text, true);
    tine_rect_cut_top(&keys, 18);
    show_letters(ui, keys);

    tine_rect last_row = tine_rect_cell(keys, 1, KEY_ROWS, KEY_ROWS - 1, KEY_GAP);
    tine_button shift = {keyboard->small_letters ? "ABC" : "abc", .id = "Shift"};
    if (tine_ui_button(ui, tine_rect_cell(last_row, 4, 1, 0, KEY_GAP), &shift))
        keyboard->small_letters = !keyboard->small_letters;
    if (tine_ui_button(ui, tine_rect_cell(last_row, 4, 1, 1, KEY_GAP), &(tine_button){.label = "Space"}))
        edit(ui, keyboard->text, keyboard->size, " ");
    if (tine_ui_button(ui, tine_rect_cell(last_row, 4, 1, 2, KEY_GAP), &(tine_button){.label = "Erase"}))
        edit(ui, keyboard->text, keyboard->size, "\b");
    if (tine_ui_button(ui, tine_rect_cell(last_row, 4, 1, 3, KEY_GAP), &(tine_button){"Done", .primary = true}))
        keyboard->done = true;
    if (tine_ui_back(ui))
        keyboard->field = 0;
}
