// What shows only while there is any: the hero's upgrades, the chain, and the health of a boss.
#include "hud.h"

enum { BADGE = 36, PIP = 3 };

void show_upgrades(const view *it, tine_rect row) {
    const tine_frame *frame = it->frame;
    const setup *rules = TINE_SETUP(frame->world, setup);
    for (const upgrade *each = rules->upgrades; each < rules->upgrades + rules->upgrade_count; each++) {
        const look *style = look_named_after(frame->data, each->item);
        int32_t level = level_of(frame->world, each), most = TINE_DEF(frame->data, tine_item, each->item)->most;
        if (level == 0 || !style)
            continue;
        tine_rect badge = tine_rect_anchor(tine_rect_cut_left(&row, BADGE + 4), TINE_TOP_LEFT, BADGE, BADGE + 6);
        tine_paint_box(frame->ui, badge,
                       &(tine_box){tine_color_fade(tine_ui_theme(frame->ui)->well, 0.85f), .radius = 4});
        tine_rect pips = tine_rect_inset(tine_rect_cut_bottom(&badge, 10), 4, 3);
        tine_paint_image(frame->ui, tine_rect_inset(badge, 5, 4), style->icon, style->color);
        int32_t count = tine_clamp_int(most, PIP, 2 * PIP);
        for (int32_t i = 0; i < count; i++)
            tine_paint_box(frame->ui, tine_rect_cell(pips, count, 1, i, 2),
                           &(tine_box){.fill = i < level ? style->color : tine_ui_theme(frame->ui)->button});
    }
}

void show_chain(view *it, tine_rect room) {
    const tine_world *world = it->frame->world;
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    const run *state = TINE_STATE_OF(world, run);
    tine_count_down(&it->show.chain_jolt, 2 * it->style.flash_time, it->frame->seconds);
    if (state->chain < it->style.least_chain || it->show.outcome != TINE_RUNNING)
        return;
    int32_t multiplier = multiplier_of(world);
    tine_color color = multiplier > 1 ? theme->accent : theme->text_dim;
    paint_plate(it, room, theme->button);
    float left = (float)state->chain_ticks / (float)tine_ticks(world, TINE_SETUP(world, setup)->chain_seconds);
    tine_rect fuse = tine_rect_cut_bottom(&room, 4);
    tine_paint_box(ui, tine_rect_cut_left(&fuse, fuse.width * tine_min(left, 1)), &(tine_box){color, .radius = 1.5f});
    room = tine_rect_inset(room, 10, 0);
    paint_heading(it, tine_rect_inset(tine_rect_cut_right(&room, 50), -8 * it->show.chain_jolt, -12),
                  tine_say("×%d", multiplier).text, 28 + 16 * it->show.chain_jolt, color, TINE_CENTER);
    tine_rect_cut_right(&room, 6);
    paint_heading(it, room, tine_say("Chain %d", state->chain).text, 18, theme->text, TINE_LEFT);
}

bool show_boss(const view *it, tine_rect plate) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    const tine_health *health = TINE_GET(frame->world, it->show.boss, tine_health);
    const look *style = look_of(frame->world, it->show.boss);
    if (!health || !style)
        return false;
    paint_plate(it, plate, theme->bad);
    tine_rect room = tine_rect_move(tine_rect_inset(plate, 10, 6), 0, -1);
    tine_paint_image(frame->ui, tine_rect_cut_left(&room, room.height), style->icon, theme->accent);
    paint_heading(it, tine_rect_inset(tine_rect_cut_left(&room, grown(it, 130)), 6, -3), style->title, 19, theme->text,
                  TINE_LEFT);
    tine_rect bar = tine_rect_inset(room, 0, 4);
    float share = tine_health_share(health);
    const float fills[] = {1, tine_ui_ease(frame->ui, "boss", share, 2.5f), share};
    const tine_color colors[] = {theme->button, theme->text, theme->bad};
    for (int32_t layer = 0; layer < TINE_LENGTH(fills); layer++)
        tine_paint_box(frame->ui, tine_rect_anchor(bar, TINE_LEFT, bar.width * fills[layer], bar.height),
                       &(tine_box){colors[layer], .radius = 1.5f});
    return true;
}
