// The left of the bottom bar: the towers to build, or else the one that is selected.
#include "parts.h"

static const float facts_seconds = 2.5f; // for which a tower picked by key shows its facts
static const float poor_fit = 0.7f, strong_fit = 1.25f;

static void show_facts_above(hud *it, tine_rect card, tine_ref kind) {
    tine_rect plate = {card.x + card.width / 2 - 205, card.y - 26 - grown(it, 102), 410, grown(it, 102)};
    paint_tower_facts(
        it, paint_plate(it, tine_rect_keep_in(plate, tine_rect_inset(tine_ui_screen(it->frame->ui), 10, 10))), kind);
}

// The tower's damage against the wave in hand, as a factor of its usual, with each enemy weighed by its health.
static float fitness(const hud *it, tine_ref tower) {
    const tine_data *data = it->frame->data;
    const wave *group = &TINE_STATE_OF(it->frame->world, match)->wave;
    float plain = 0, dealt = 0;
    for (int32_t i = 0; i < group->count; i++) {
        const enemy_kind *kind = TINE_DEF(data, enemy_kind, group->enemies[i]);
        plain += kind->health;
        dealt += kind->health * tine_element_factor(data, element_of_tower(data, tower), kind->element);
    }
    return plain > 0 ? dealt / plain : 1;
}

static void paint_advice(hud *it, tine_rect card, tine_ref kind) {
    float factor = fitness(it, kind);
    if (TINE_STATE_OF(it->frame->world, match)->phase > FIGHTING || (factor > poor_fit && factor < strong_fit))
        return;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    bool strong = factor > 1;
    tine_rect tab = tine_rect_move(tine_rect_anchor(card, TINE_TOP, grown(it, 72), grown(it, 22)), 0, -grown(it, 18));
    tine_paint_box(it->frame->ui, tab,
                   &(tine_box){strong ? theme->good : theme->well, .radius = 9, .border = 1.5f,
                               .border_color = strong ? theme->well : theme->text_dim});
    paint_heading(it, tine_rect_inset(tab, 5, 0),
                  strong       ? "Strong"
                  : factor > 0 ? "Poor"
                               : "Useless",
                  16, strong ? theme->well : theme->text_dim, TINE_CENTER);
}

// The price, on a gauge that fills as the gold for it comes in.
static void paint_price(hud *it, tine_rect foot, int32_t price) {
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    int32_t money = TINE_STATE_OF(it->frame->world, match)->money;
    if (money < price) {
        tine_paint_box(it->frame->ui, foot, &(tine_box){theme->well, .radius = 8});
        tine_paint_box(it->frame->ui,
                       tine_rect_anchor(foot, TINE_LEFT, foot.width * (float)money / (float)price, foot.height),
                       &(tine_box){theme->button, .radius = 8});
    }
    paint_figure(it, tine_rect_anchor(foot, TINE_CENTER, grown(it, price < 100 ? 50 : 60), foot.height),
                 it->icons->coin, money < price ? theme->text_dim : theme->accent, tine_say("%d", price).text);
}

static void show_card(hud *it, tine_rect rect, int32_t index) {
    tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    tine_ref kind = tine_data_at(frame->data, &tower_kind_type, index);
    const char *title = look_of_tower(frame->data, kind)->title;
    int32_t price = build_price(frame->world, kind);
    bool held = it->marks.placing.id == kind.id, affordable = price <= TINE_STATE_OF(frame->world, match)->money;
    rect.y -= tine_ui_ease(frame->ui, title, held ? 8 : 0, 18);
    tine_touch touch = tine_ui_area(frame->ui, rect, &(tine_area){.id = title});
    if (touch.activated)
        pick_tower(it, held ? (tine_ref){0} : kind);

    tine_rect face =
        tine_rect_inset(tine_ui_card(frame->ui, rect, touch, affordable ? theme->button : theme->panel, held), 5, 4);
    tine_rect foot = tine_rect_cut_bottom(&face, grown(it, 20));
    tine_paint_target(frame->ui, tine_rect_anchor(face, TINE_CENTER, face.height, face.height),
                      scene_tower_portrait(it->scene, frame, kind, 1), 0,
                      tine_color_fade(TINE_WHITE, affordable ? 1 : 0.7f));
    paint_element(it, tine_rect_anchor(face, TINE_TOP_RIGHT, 26, 26), element_of_tower(frame->data, kind));
    if (index < TOWER_KEYS && !tine_frame_on_pad(frame))
        tine_ui_key_cap(frame->ui, tine_rect_cut_top(&face, 21), tine_say("tower_%d", index + 1).text, TINE_LEFT);
    paint_price(it, foot, price);
    paint_advice(it, rect, kind);
    if (touch.hovered || (held && (it->steered || by_finger(it)) && it->since_picked < facts_seconds))
        show_facts_above(it, rect, kind);
}

void show_build_cards(hud *it, tine_rect bar) {
    tine_ui_block(it->frame->ui, bar);
    if (tine_frame_on_pad(it->frame)) {
        tine_ui_key_cap(it->frame->ui, tine_rect_inset(tine_rect_cut_left(&bar, 46), 0, bar.height / 2 - 13),
                        "previous_tower", TINE_LEFT);
        tine_ui_key_cap(it->frame->ui, tine_rect_inset(tine_rect_cut_right(&bar, 46), 0, bar.height / 2 - 13),
                        "next_tower", TINE_RIGHT);
    }
    int32_t count = tine_data_count(it->frame->data, &tower_kind_type);
    for (int32_t i = 0; i < count; i++)
        show_card(it, tine_rect_cell(bar, count, 1, i, 7), i);
}

static void show_tower_figures(hud *it, tine_rect rect, const tower *now, const tower *next) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    tine_rect top = tine_rect_cut_top(&rect, 26);
    paint_element(it, tine_rect_cut_left(&top, 26), element_of_tower(frame->data, now->kind));
    paint_heading(it, tine_rect_inset(top, 6, 0),
                  tine_say("%s, level %d", look_of_tower(frame->data, now->kind)->title, now->level).text, 20,
                  theme->accent, TINE_LEFT);
    tine_words rows[] = {
        tine_say("%.0f  (next %.0f)", (double)now->damage, (double)next->damage),
        next->range > now->range ? tine_say("%.1f  (next %.1f)", (double)now->range, (double)next->range)
                                 : tine_say("%.1f", (double)now->range),
        tine_say("%.2g/s,  %d defeated", (double)TINE_DEF(frame->data, tower_kind, now->kind)->rate, now->defeated)};
    const tine_image_ref icons[] = {it->icons->damage, it->icons->range, it->icons->rate};
    for (int32_t i = 0; i < 3; i++)
        paint_figure(it, tine_rect_inset(tine_rect_cell(rect, 1, 3, i, 0), 4, 2), icons[i], theme->text_dim,
                     rows[i].text);
}

void show_tower_panel(hud *it, tine_rect bar) {
    tine_frame *frame = it->frame;
    tine_ui *ui = frame->ui;
    const tower *now = TINE_GET(frame->world, it->marks.selected, tower);
    tower next = now->level < MAX_LEVEL ? upgraded(frame->world, *now) : *now;
    it->marks.next_range = next.range > now->range ? next.range : 0;
    tine_ui_block(ui, bar);
    tine_rect room = paint_plate(it, bar);
    tine_paint_target(ui, tine_rect_anchor(tine_rect_cut_left(&room, 92), TINE_CENTER, 92, 92),
                      scene_tower_portrait(it->scene, frame, now->kind, now->level), 0, TINE_WHITE);
    tine_rect buttons = tine_rect_cut_right(&room, 350);
    show_tower_figures(it, tine_rect_inset(room, 4, 0), now, &next);

    bool phone = on_phone(it); // where three tall buttons stand side by side, with no room for icons
    tine_rect places[3];
    for (int32_t i = 0; i < 3; i++)
        places[i] = phone ? tine_rect_cell(buttons, 3, 1, i, 6)
                    : i   ? tine_rect_cell(buttons, 2, 2, 1 + i, 6)
                          : tine_rect_cell(buttons, 1, 2, 0, 6);
    const hud_look *icons = phone ? &(hud_look){0} : it->icons;
    tine_words price = now->level < MAX_LEVEL
                           ? tine_say(phone ? "Upgrade\n%d" : "Upgrade for %d", upgrade_price(frame->world, now))
                           : tine_say("Fully upgraded");
    if (tine_ui_button(ui, places[0],
                       &(tine_button){price.text, "upgrade", .action = "upgrade", .icon = icons->upgrade,
                                      .primary = true, .disabled = !can_upgrade(frame->world, now)}))
        tine_frame_command(frame, (tine_command){.kind = ORDER_UPGRADE, now->x, now->y});
    const char *aims[TARGETING_COUNT] = {"First", "Strongest", "Nearest"};
    tine_button aim = {aims[now->targeting], "aim", "Whom it aims at", .icon = icons->target, .prompt = "aim"};
    if (tine_ui_button(ui, places[1], &aim) || (pressed(it, "aim") && tine_same(it->was_selected, it->marks.selected)))
        tine_frame_command(
            frame, (tine_command){ORDER_AIM, now->x, now->y, .value = ((int32_t)now->targeting + 1) % TARGETING_COUNT});
    if (tine_ui_button(ui, places[2],
                       &(tine_button){tine_say("%s%c+%d", now->untried == now->spent ? "Undo" : "Sell",
                                               phone ? '\n' : ' ', sale_price(frame->world, now))
                                          .text,
                                      "sell", .action = "sell", .icon = icons->sell}))
        tine_frame_command(frame, (tine_command){.kind = ORDER_SELL, now->x, now->y});
}
