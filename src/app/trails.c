// Blade trails and beams.
#include "tine/action_view.h"

#include <string.h>

#include "tine/breakable.h"
#include "tine/figure.h"
#include "tine/melee.h"

enum { POINTS_A_TICK = 3, BEAM_STEPS = 28 };

static const tine_field blade_fields[] = {
    TINE_FIELD(tine_blade_look, node, .help = "That holds the blade along its +Z. Without one there is no trail."),
    TINE_FIELD(tine_blade_look, root, .initial = "0.2", .max = 20, .unit = "m", .help = "Where the trail is clear."),
    TINE_FIELD(tine_blade_look, tip, .initial = "1", .max = 20, .unit = "m", .help = "Where it is strongest."),
    TINE_FIELD(tine_blade_look, color, .initial = "#ffffffd0", .help = "At the tip."),
    TINE_FIELD(tine_blade_look, lead, .initial = "0.05", .max = 2, .unit = "s", .help = "Before the blade hurts."),
    TINE_FIELD(tine_blade_look, life, .initial = "0.2", .min = 0.01, .max = 2, .unit = "s", .help = "Of the trail."),
};
const tine_type tine_blade_look_type = TINE_TYPE(tine_blade_look, TINE_PLAIN, "blade", blade_fields);

static double last_tick_of(const struct tine_trail *trail) {
    return trail->count > 0 ? trail->points[trail->count - 1].tick : -1;
}

static struct tine_trail *own_or_oldest(tine_trails *trails, tine_entity entity) {
    struct tine_trail *oldest = trails->items;
    for (struct tine_trail *trail = trails->items; trail < trails->items + TINE_MAX_TRAILS; trail++) {
        if (tine_same(trail->entity, entity))
            return trail;
        if (last_tick_of(trail) < last_tick_of(oldest))
            oldest = trail;
    }
    return oldest;
}

void tine_trails_follow(tine_trails *trails, const tine_world *world, tine_entity entity, const tine_blade_look *look) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    if (!place || !TINE_GET(world, entity, tine_animator) || tine_seconds_to_hit(world, entity) > look->lead)
        return;
    struct tine_trail *trail = own_or_oldest(trails, entity);
    double before = (double)(tine_now(world) - 1);
    if (!tine_same(trail->entity, entity) || last_tick_of(trail) < before)
        *trail = (struct tine_trail){entity, look, .place = *place};
    for (int32_t i = 1; i <= POINTS_A_TICK; i++) {
        float blend = (float)i / POINTS_A_TICK;
        tine_posture_room room;
        tine_figure_posture(world, entity, blend, tine_posture_in(&room));
        int32_t node = tine_model_find_node(room.posture.model, look->node);
        if (node < 0)
            return;
        tine_transform between = tine_transform_blend(&trail->place, place, blend);
        tine_affine body = tine_affine_from(&between), hand = tine_posture_node(&room.posture, node);
        tine_affine grip = tine_affine_mul(&body, &hand);
        if (trail->count == TINE_TRAIL_POINTS)
            memmove(trail->points, trail->points + 1, (size_t)--trail->count * sizeof *trail->points);
        trail->points[trail->count++] =
            (struct tine_trail_point){tine_affine_point(&grip, (tine_vec3){0, 0, look->root}),
                                      tine_affine_point(&grip, (tine_vec3){0, 0, look->tip}), before + blend};
    }
    trail->place = *place;
}

static void draw_trail(const tine_frame *frame, const struct tine_trail *trail) {
    double now = (double)(tine_now(frame->world) - 1) + frame->blend;
    tine_rib last = {0};
    for (int32_t i = 0; i < trail->count && trail->points[i].tick <= now; i++) {
        const struct tine_trail_point *point = &trail->points[i];
        float age = (float)(now - point->tick) * tine_tick_seconds(frame->world);
        float left = tine_max(1 - age / trail->look->life, 0) * tine_smoothstep(0, 2 * POINTS_A_TICK, (float)i);
        tine_color color = tine_color_fade(trail->look->color, left);
        tine_rib next = {tine_vec3_lerp(point->tip, point->root, left), point->tip,
                         tine_color_fade(color, 0.15f * left), color};
        if (i > 0 && left > 0) {
            tine_draw_ribbon(frame->list, &last, &next);
            tine_draw_line(frame->list, last.tip, next.tip, 0.04f * left, tine_color_fade(TINE_WHITE, left));
        }
        last = next;
    }
}

void tine_trails_draw(const tine_trails *trails, const tine_frame *frame) {
    for (int32_t i = 0; i < TINE_MAX_TRAILS; i++)
        draw_trail(frame, &trails->items[i]);
}

float tine_frame_presence(const tine_frame *frame, tine_entity entity, float seconds) {
    const tine_lifetime *life = TINE_GET(frame->world, entity, tine_lifetime);
    if (!life)
        return 1;
    float lived = ((float)life->ticks_lived + frame->blend) * tine_tick_seconds(frame->world);
    return tine_smoothstep(0, seconds, life->seconds - lived);
}

tine_vec3 tine_frame_socket(const tine_frame *frame, tine_entity entity, const char *socket) {
    const tine_animator *animator = TINE_GET(frame->world, entity, tine_animator);
    tine_transform place = tine_frame_transform(frame, entity), found;
    tine_posture_room room;
    if (!animator)
        return tine_middle_of(frame->world, entity);
    tine_figure_posture(frame->world, entity, frame->blend, tine_posture_in(&room));
    const tine_animation *animation = TINE_DEF(frame->data, tine_animation, animator->animation);
    return tine_posture_socket(&room.posture, animation, socket, &place, &found) ? found.position
                                                                                 : tine_middle_of(frame->world, entity);
}

void tine_draw_beam(tine_draw_list *list, tine_vec3 from, tine_vec3 to, float width, tine_color color, double clock) {
    tine_quat along = tine_quat_facing(tine_vec3_sub(to, from));
    tine_color pale = tine_color_mix(color, TINE_WHITE, 0.6f);
    float length = tine_vec3_distance(from, to);
    tine_draw_line(list, from, to, width * 0.6f, tine_color_fade(color, 0.45f));
    tine_draw_line(list, from, to, width * 0.16f, pale);
    for (int32_t strand = 0; strand < 2; strand++) {
        tine_vec3 last = from;
        for (int32_t i = 1; i <= BEAM_STEPS; i++) {
            float share = (float)i / BEAM_STEPS, radius = width * sinf(share * TINE_PI);
            float angle = 2.5f * share * length - tine_turned_by(clock, 9) + (float)strand * TINE_PI;
            tine_vec3 aside = tine_quat_rotate(along, (tine_vec3){radius * cosf(angle), radius * sinf(angle), 0});
            tine_vec3 next = tine_vec3_add(tine_vec3_lerp(from, to, share), aside);
            tine_draw_line(list, last, next, width * 0.16f, color);
            last = next;
        }
    }
}
