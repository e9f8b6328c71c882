// The time of day, which moves on with each wave.
#include "parts.h"

void follow_the_day(take *now) {
    const map_look *look = now->look;
    now->frame->environment = TINE_DEF(now->data, tine_environment, look->environment);
    if (look->hour_count == 0)
        return;
    float *day = &now->show->day, goal = (float)(TINE_STATE_OF(now->world, match)->number - 1);
    *day = tine_clamp(*day + now->seconds / now->style->hour_time, goal - 1, goal);
    int32_t whole = (int32_t)tine_max(*day, 0);
    const hour *from = &look->hours[whole % look->hour_count], *to = &look->hours[(whole + 1) % look->hour_count];
    float share = tine_smoothstep(0, 1, *day - (float)whole);
    now->show->sky = tine_environment_mix(TINE_DEF(now->data, tine_environment, from->environment),
                                          TINE_DEF(now->data, tine_environment, to->environment), share);
    now->frame->environment = &now->show->sky;
    now->darkness = tine_lerp(from->darkness, to->darkness, share);
}

// A sprite, since a real light for each tower would cost more than all the rest of the frame.
void draw_glow(const take *now, tine_vec3 position, float width, tine_color color) {
    if (now->darkness > 0 && color.a > 0)
        tine_draw_sprite(now->list,
                         &(tine_sprite){.position = {position.x, 0.01f, position.z},
                                        .size = width,
                                        .color = tine_color_fade(color, now->darkness * now->style->night_pools),
                                        .additive = true,
                                        .level = true});
}
