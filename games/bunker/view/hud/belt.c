// The weapon in hand, and the belt.
#include "hud.h"

enum { SLOT_WIDTH = 82, SLOT_GAP = 5, KEYED_SLOTS = 6, TURNTABLE = 116 };

static void paint_ammunition(const view *it, tine_rect rect, int32_t place, float size, tine_anchor anchor) {
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    int32_t shots = shots_left(it->frame->world, place);
    if (shots < 0)
        tine_paint_image(it->frame->ui,
                         tine_rect_anchor(tine_rect_inset(rect, 0, -size / 3), anchor, size * 1.3f, size * 1.3f),
                         it->style.icons.endless, theme->text);
    else
        paint_heading(it, rect, tine_say("%d", shots).text, size, shots ? theme->text : theme->bad, anchor);
}

// One that has no look goes by its name in the data.
static const char *title_of_arm(const view *it, int32_t place) {
    const look *weapon = look_of_arm(it, place);
    return weapon && weapon->title[0]
               ? weapon->title
               : tine_data_name(it->frame->data, TINE_SETUP(it->frame->world, setup)->arms[place].weapon.id);
}

static void show_weapon_in_hand(view *it, tine_rect bar) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    int32_t place = TINE_STATE_OF(it->frame->world, run)->arm;
    const look *weapon = look_of_arm(it, place);
    tine_rect dial = {bar.x, bar.y + bar.height - TURNTABLE, TURNTABLE, TURNTABLE};
    tine_rect_cut_left(&bar, TURNTABLE / 2.0f);
    tine_rect plate = tine_rect_cut_left(&bar, TURNTABLE / 2.0f + grown(it, 120));
    paint_plate(it, plate, theme->accent);
    tine_paint_box(ui, dial,
                   &(tine_box){theme->well, tine_color_mix(theme->button, theme->text_dim, 0.1f), TINE_GRADIENT_DOWN,
                               .radius = TURNTABLE / 2.0f, .border = 3, .border_color = theme->accent});
    float jolt = 8 * it->show.hero.recoil * it->show.hero.recoil - 30 * it->show.hero.swap;
    paint_turntable(it, tine_rect_inset(dial, 2 - jolt / 2, 0), weapon);
    tine_rect_cut_left(&plate, TURNTABLE / 2.0f);
    tine_rect room = tine_rect_inset(plate, 10, 5);
    paint_heading(it, tine_rect_cut_top(&room, room.height * 0.38f), title_of_arm(it, place), 17, theme->accent,
                  TINE_LEFT);
    paint_ammunition(it, room, place, 31, TINE_LEFT);
}

static void show_slot(view *it, tine_rect slot, int32_t place) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    bool owned = has_arm(it->frame->world, place), held = place == TINE_STATE_OF(it->frame->world, run)->arm;
    tine_words key = tine_say("weapon_%d", place + 1);
    slot = tine_rect_move(slot, 0, -8 * tine_ui_ease(ui, key.text, held ? 1.0f : 0.0f, 20));
    if (owned)
        paint_plate(it, slot, held ? theme->accent : theme->button);
    else
        tine_paint_box(ui, slot, &(tine_box){tine_color_fade(theme->well, 0.7f), .radius = 4});
    if (held)
        tine_paint_box(ui, slot,
                       &(tine_box){tine_color_fade(theme->accent, 0.14f), .radius = 4, .border = 2.5f,
                                   .border_color = theme->accent});
    tine_rect room = tine_rect_inset(slot, 6, 6), foot = tine_rect_cut_bottom(&room, grown(it, 18));
    tine_color tint = !owned ? (tine_color){0.03f, 0.035f, 0.045f, 0.9f}
                             : tine_color_fade(TINE_WHITE, shots_left(it->frame->world, place) ? 1 : 0.35f);
    paint_portrait(it, tine_rect_inset(owned ? room : tine_rect_inset(slot, 6, 6), room.width * 0.08f, 0),
                   look_of_arm(it, place), tint);
    if (!owned)
        return;
    if (!look_of_arm(it, place))
        paint_note(it, room, title_of_arm(it, place), 15, TINE_CENTER);
    paint_ammunition(it, foot, place, 17, TINE_RIGHT);
    if (place < KEYED_SLOTS && !tine_frame_on_pad(it->frame) && it->frame->showing == TINE_SHOWING_PLAY)
        tine_ui_key_cap(ui, tine_rect_cut_left(&foot, foot.width / 2), key.text, TINE_LEFT);
}

void show_belt(view *it, tine_rect bar) {
    int32_t count = TINE_SETUP(it->frame->world, setup)->arm_count;
    show_weapon_in_hand(it, bar);
    tine_rect belt = tine_rect_anchor(bar, TINE_BOTTOM_RIGHT, grown(it, SLOT_WIDTH) * (float)count, bar.height - 6);
    if (tine_frame_on_pad(it->frame) && it->frame->showing == TINE_SHOWING_PLAY) {
        belt.x -= 52;
        tine_ui_key_cap(it->frame->ui, (tine_rect){belt.x - 96, belt.y + 18, 90, 24}, "previous_weapon", TINE_RIGHT);
        tine_ui_key_cap(it->frame->ui, (tine_rect){belt.x + belt.width + 6, belt.y + 18, 46, 24}, "next_weapon",
                        TINE_LEFT);
    }
    for (int32_t place = 0; place < count; place++)
        show_slot(it, tine_rect_cell(belt, count, 1, place, SLOT_GAP), place);
}
