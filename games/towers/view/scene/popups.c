// Words and coins that rise from where something happened.
#include "parts.h"

void draw_words(const take *now, const char *text, tine_vec3 position, float size, tine_color color) {
    tine_frame_label(now->frame, text, position, size * now->style->text_size, color);
}

static void draw_coin(const take *now, const tine_popup *it) {
    float age = 1 - it->life, size = 1.7f * it->size * tine_smoothstep(0.15f, 0.35f, it->life);
    puppet coin = puppet_of(now, now->style->coin,
                            standing_at(tine_raised(it->position, 3.4f * age * (0.8f - age)), 4 * TINE_PI * age, size));
    coin.instance.glow = 0.5f;
    coin.instance.no_shadow = true;
    puppet_draw(now, &coin);
}

void draw_popups(const take *now) {
    tine_popups *all = &now->show->popups;
    tine_popups_draw(all, now->frame, now->style->text_size, now->style->text_time);
    for (const tine_popup *it = all->items; it < all->items + TINE_MAX_POPUPS; it++)
        if (it->life > 0 && it->tag == COIN_POPUP)
            draw_coin(now, it);
}
