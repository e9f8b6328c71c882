// Words and coins that rise from where something happened.
#include <stdarg.h>
#include <stdio.h>

#include "parts.h"

popup *add_popup(const take *now, tine_vec3 position, tine_color color, const char *format, ...) {
    popup *it = &now->show->popups[now->show->next_popup];
    now->show->next_popup = (now->show->next_popup + 1) % MAX_POPUPS;
    *it = (popup){.position = position, .color = color, .size = 1, .life = 1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(it->text, sizeof it->text, format, arguments);
    va_end(arguments);
    return it;
}

void draw_words(const take *now, const char *text, tine_vec3 position, float size, tine_color color) {
    const tine_font *font = tine_data_font(now->data, tine_ui_theme(now->frame->ui)->heading_font);
    if (font && now->frame->showing != TINE_SHOWING_TITLE)
        tine_draw_text(now->list, font, text, position, size * now->style->text_size * now->frame->settings->text_size,
                       color);
}

static void draw_coin(const take *now, const popup *it) {
    float age = 1 - it->life, size = 1.7f * it->size * tine_smoothstep(0.15f, 0.35f, it->life);
    puppet coin = puppet_of(now, now->style->coin,
                            standing_at(raised(it->position, 3.4f * age * (0.8f - age)), 4 * TINE_PI * age, size));
    coin.instance.glow = 0.5f;
    coin.instance.no_shadow = true;
    puppet_draw(now, &coin);
}

void draw_popups(const take *now) {
    for (popup *it = now->show->popups; it < now->show->popups + MAX_POPUPS; it++) {
        // In real time, so that they can be read at any speed of play.
        run_down(&it->life, now->style->text_time * sqrtf(it->size), now->frame->seconds);
        if (it->life <= 0)
            continue;
        float rise = (it->coin ? 0.7f : 0.3f) + 0.6f * (1 - it->life * it->life * it->life);
        float swell = 1 + 0.4f * tine_smoothstep(0.8f, 1, it->life);
        draw_words(now, it->text, raised(it->position, rise), it->size * swell,
                   tine_color_fade(it->color, tine_smoothstep(0, 0.3f, it->life)));
        if (it->coin)
            draw_coin(now, it);
    }
}
