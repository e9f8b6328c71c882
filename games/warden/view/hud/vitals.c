// Health, stamina and lives; the belt; and the king's bar.
#include "hud.h"

static const float units_for_health = 2.5f, units_for_stamina = 2, longest_bar = 400;

static tine_rect framed(const view *it, tine_rect rect) {
    paint_plaque(it, rect, 6);
    return tine_rect_inset(rect, 4, 4);
}

void show_vitals(const view *it, tine_rect corner) {
    const tine_world *world = it->frame->world;
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    const tine_health *health = TINE_GET(world, hero_of(it), tine_health);
    tine_rect medal = tine_rect_cut_left(&corner, corner.height);
    corner = tine_rect_move(corner, 6, grown(it, 9));

    tine_rect bar = tine_rect_cut_top(&corner, grown(it, 30));
    bar.width = tine_min(health->max * units_for_health, longest_bar);
    float share = health_share(it, hero_of(it));
    tine_ui_gauge(ui, framed(it, bar), "health", share, it->style.colors.health);
    paint_heading(it, tine_rect_inset(bar, 12, 2),
                  tine_say("%.0f / %.0f", ceil((double)tine_health_left(health)), ceil((double)health->max)).text, 21,
                  theme->text, TINE_LEFT);
    if (share > 0 && share <= it->style.low_health)
        paint_heading(it, tine_rect_move(bar, bar.width + 10, 0), "Low health", 19, theme->text, TINE_LEFT);

    bool winded = tine_is_exhausted(world, hero_of(it));
    bar = tine_rect_move(tine_rect_cut_top(&corner, grown(it, 20)), 0, 3);
    bar.width = tine_min(tine_stamina_max(world, hero_of(it)) * units_for_stamina, longest_bar);
    tine_ui_gauge(ui, framed(it, bar), "stamina", tine_stamina_share(world, hero_of(it)),
                  winded ? theme->text_dim : it->style.colors.stamina);
    if (winded)
        paint_heading(it, tine_rect_inset(tine_rect_move(bar, bar.width + 10, 0), 0, -4), "Out of breath", 17,
                      theme->text, TINE_LEFT);

    paint_plaque(it, medal, medal.height / 2);
    tine_paint_image(ui, tine_rect_move(tine_rect_inset(medal, 10, 10), 0, 3), it->style.icons.life, theme->accent);
    tine_paint_text(ui, tine_rect_inset(medal, 20, 14), tine_say("%d", TINE_STATE_OF(world, quest)->lives).text,
                    &(tine_text_style){28, theme->well, .anchor = TINE_CENTER, .heading = true});
}

static void paint_pouch(const view *it, tine_rect rect, tine_ref item, int32_t count, const char *action) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    const tine_item *shown_item = TINE_DEF(it->frame->data, tine_item, item);
    paint_plaque(it, rect, rect.height / 2);
    if (shown_item)
        tine_paint_image(ui, tine_rect_inset(rect, rect.width * 0.13f, rect.width * 0.13f), shown_item->icon,
                         tine_color_fade(TINE_WHITE, count ? 1 : 0.35f));
    if (count >= 0)
        paint_heading(it, tine_rect_move(rect, 4, 4), tine_say("%d", count).text, 27, count ? theme->text : theme->bad,
                      TINE_BOTTOM_RIGHT);
    if (it->frame->showing == TINE_SHOWING_PLAY)
        tine_ui_key_cap(ui, (tine_rect){rect.x - 14, rect.y - 16, rect.width + 28, 22}, action, TINE_CENTER);
}

static int32_t count_potions(const view *it) {
    const tine_inventory *bag = TINE_GET(it->frame->world, hero_of(it), tine_inventory);
    int32_t count = 0;
    for (const tine_stack *stack = bag->stacks; stack < bag->stacks + bag->stack_count; stack++)
        count += TINE_DEF(it->frame->data, tine_item, stack->item)->healing > 0 ? stack->count : 0;
    return count;
}

void show_belt(const view *it, tine_rect bar) {
    const tine_world *world = it->frame->world;
    tine_ref potion = potion_to_drink(world);
    paint_pouch(it, tine_rect_cut_left(&bar, bar.height), potion.id ? potion : it->style.first_potion,
                count_potions(it), "drink");
    int32_t place = tine_gun_in_hand(world, hero_of(it));
    if (place >= 0)
        paint_pouch(it, tine_rect_cut_right(&bar, bar.height),
                    TINE_GET(world, hero_of(it), tine_outfit)->guns[place].item,
                    tine_shots_left(world, hero_of(it), place), "aim");
    if (it->frame->showing != TINE_SHOWING_PLAY)
        return;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    tine_rect row = tine_rect_move(tine_rect_anchor(bar, TINE_BOTTOM_LEFT, 170, 24), 16, 0);
    tine_rect_cut_left(&row, tine_ui_key_cap(it->frame->ui, row, "inventory", TINE_LEFT).width + 6);
    paint_heading(it, row, it->show.new_gear ? "New gear!" : "Bag", 18, it->show.new_gear ? theme->accent : theme->text,
                  TINE_LEFT);
}

void show_boss(const view *it, tine_rect room) {
    static const char *const numerals[TINE_MAX_EXITS + 1] = {"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    const tine_world *world = it->frame->world;
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    tine_entity boss = the_boss(world);
    const tine_mind *mind = TINE_GET(world, boss, tine_mind);
    if (!mind || (!is_alert(it, boss) && health_share(it, boss) == 1))
        return;
    tine_rect plate = tine_rect_anchor(room, TINE_BOTTOM, 640, grown(it, 36) + 26);
    tine_rect bar = framed(it, tine_rect_cut_bottom(&plate, 26));
    tine_ui_gauge(ui, bar, "boss", health_share(it, boss), look_of(world, boss)->color);
    const tine_brain *brain = TINE_LOOK_UP(world, tine_brain, mind->brain);
    for (const tine_exit *turn = brain->always; turn < brain->always + brain->always_count; turn++) {
        if (turn->health_below <= 0)
            continue;
        bool passed = health_share(it, boss) < turn->health_below;
        paint_gem(it, (tine_vec2){bar.x + bar.width * turn->health_below, bar.y + bar.height / 2}, passed ? 9 : 17,
                  theme->accent);
    }
    tine_paint_image(ui, tine_rect_inset(tine_rect_cut_left(&plate, 40), 4, 4), it->style.icons.crown, theme->accent);
    paint_heading(it, tine_rect_cut_right(&plate, 160), tine_say("Phase %s", numerals[boss_phase(it)]).text, 20,
                  theme->accent, TINE_RIGHT);
    paint_heading(it, plate, TINE_GET(world, boss, foe)->title, 27, theme->text, TINE_LEFT);
}
