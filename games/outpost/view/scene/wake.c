// The two ribbons that trail from the craft, and show how it has turned and climbed.
#include "../view.h"

#include <string.h>

static const float spacing = 0.025f, half_width = 0.07f, longest_gap = 12;

static tine_rib rib_at(const view *it, int32_t index, bool left) {
    const struct wake_point *point = &it->show.wake[index];
    tine_vec3 at = left ? point->left : point->right,
              across = tine_vec3_normalize(tine_vec3_sub(point->left, point->right));
    float age = (float)index / (WAKE_POINTS - 1), width = half_width * (1 + 2 * age);
    tine_color color =
        tine_color_fade(it->style.craft.wake, point->strength * (1 - age) * tine_smoothstep(4, 9, distance_to(it, at)));
    return (tine_rib){tine_along(at, across, -width), tine_along(at, across, width), color, color};
}

void draw_wake(view *it) {
    show *now = &it->show;
    const tine_hover *hover = TINE_GET(it->frame->world, expedition_of(it)->craft, tine_hover);
    tine_vec3 tip = it->style.craft.wing_tip;
    now->wake_age += it->frame->world_seconds;
    if (now->wake_age >= spacing) {
        memmove(now->wake + 1, now->wake, sizeof now->wake - sizeof now->wake[0]);
        now->wake_age = 0;
    }
    now->wake[0] =
        (struct wake_point){tine_transform_point(&now->craft.place, tip),
                            tine_transform_point(&now->craft.place, (tine_vec3){-tip.x, tip.y, tip.z}),
                            tine_smoothstep(0.25f, 0.8f, tine_vec3_length(now->craft.velocity) / hover->cruise_speed)};
    for (int32_t i = 1; i < WAKE_POINTS && tine_vec3_distance(now->wake[i].left, now->wake[i - 1].left) < longest_gap;
         i++)
        for (int32_t side = 0; side < 2 && now->wake[i - 1].strength > 0; side++) {
            tine_rib from = rib_at(it, i - 1, side), to = rib_at(it, i, side);
            tine_draw_ribbon(it->frame->list, &from, &to);
        }
}
