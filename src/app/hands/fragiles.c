#include "app/hands/parts.h"

enum { SHARDS_A_THING = 28 };

static const float flash_seconds = 0.15f, number_seconds = 1, number_speed = 0.25f;
static const float number_lift = 0.32f; // from the centre, clear of the bar
static const float shard_seconds = 4, shard_bounce = 0.3f, gravity = 9.8f, bar_range = 6;

static const tine_filter scenery_only = {.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY)};

static tine_vec3 any_way(tine_random *random) {
    tine_vec3 way = tine_ahead_of(tine_random_between(random, -TINE_PI, TINE_PI));
    return tine_vec3_normalize(tine_raised(way, tine_random_between(random, -1, 1)));
}

static void scatter_shards(tine_fragile_view *view, const tine_fragile_event *event, tine_color color) {
    tine_vec3 out = tine_vec3_normalize(tine_vec3_sub(event->center, event->point));
    for (int32_t i = 0; i < SHARDS_A_THING; i++) {
        tine_vec3 way = any_way(&view->random), velocity = tine_raised(tine_vec3_add(way, out), 0.5f);
        struct tine_shard *shard = &view->shards[view->next_shard];
        *shard =
            (struct tine_shard){tine_along(event->center, way, 0.03f), .color = color, .seconds_left = shard_seconds};
        shard->velocity = tine_vec3_scale(velocity, tine_random_between(&view->random, 0.5f, 1.6f));
        shard->axis = any_way(&view->random);
        shard->size = tine_random_between(&view->random, 0.02f, 0.06f);
        view->next_shard = (view->next_shard + 1) % TINE_MAX_SHARDS;
    }
}

void tine_fragiles_react(tine_fragile_view *view, tine_frame *frame) {
    TINE_EACH_EVENT (frame->world, tine_shift_event, shift) {
        tine_popups_shift(&view->numbers, shift->offset);
        for (int32_t i = 0; i < TINE_MAX_SHARDS; i++)
            view->shards[i].position = tine_vec3_add(view->shards[i].position, shift->offset);
    }
    TINE_EACH_EVENT (frame->world, tine_fragile_event, event) {
        const tine_fragile_kind *kind = TINE_DEF(frame->data, tine_fragile_kind, event->kind);
        tine_flashes_hit(&view->flashes, event->entity);
        tine_popups_add(&view->numbers, event->center, tine_rgb(0xff9a80), "-%.0f", (double)tine_max(event->lost, 1));
        if (event->shattered)
            scatter_shards(view, event, kind->shard_color);
        const char *sound = event->shattered && *kind->shatter_sound ? kind->shatter_sound : kind->sound;
        if (frame->showing != TINE_SHOWING_TITLE)
            tine_audio_play_at(frame->audio, tine_data_find(frame->data, &tine_cue_type, sound), event->center);
    }
}

static void move_shard(struct tine_shard *shard, const tine_frame *frame) {
    float seconds = frame->world_seconds, speed = tine_vec3_length(shard->velocity);
    shard->seconds_left -= seconds;
    if (speed == 0 || seconds == 0)
        return;
    shard->angle += 6 * speed * seconds;
    shard->velocity.y -= gravity * seconds;
    tine_contact hit;
    if (!tine_sweep_point(frame->world, &shard->position, tine_along(shard->position, shard->velocity, seconds),
                          scenery_only, &hit))
        return;
    shard->position = tine_along(hit.point, hit.normal, 0.006f);
    shard->velocity = tine_vec3_scale(
        tine_along(shard->velocity, hit.normal, -2 * tine_vec3_dot(shard->velocity, hit.normal)), shard_bounce);
    if (hit.normal.y > 0.7f && speed < 1) {
        shard->velocity = (tine_vec3){0};
        shard->axis = (tine_vec3){0, 1, 0};
    }
}

// Ribbons are unlit, so each is shaded by the way that it faces.
static void draw_shard(const struct tine_shard *shard, const tine_frame *frame) {
    float size = shard->size * tine_min(2 * shard->seconds_left, 1);
    tine_transform place = {shard->position, tine_quat_about(shard->axis, shard->angle), {size, size, size}};
    float light = 0.2f + 0.3f * fabsf(tine_quat_rotate(place.rotation, (tine_vec3){0.6f, 0.8f, 0}).y);
    tine_color lit = tine_color_mix((tine_color){0, 0, 0, 1}, shard->color, light),
               dim = tine_color_mix((tine_color){0, 0, 0, 1}, lit, 0.5f);
    tine_draw_ribbon(frame->list,
                     &(tine_rib){tine_transform_point(&place, (tine_vec3){-0.7f, 0, -0.5f}),
                                 tine_transform_point(&place, (tine_vec3){0.5f, 0, -0.7f}), lit, dim},
                     &(tine_rib){tine_transform_point(&place, (tine_vec3){-0.1f, 0.2f, 1}),
                                 tine_transform_point(&place, (tine_vec3){0.6f, 0, 0.1f}), lit, dim});
}

// Labels show through walls, so those that are behind one are left out. Returns 0 for them.
static float distance_in_sight(const tine_frame *frame, tine_vec3 point) {
    tine_vec3 eye = frame->camera.position;
    return tine_cast_ray(frame->world, eye, point, scenery_only, NULL) ? 0 : tine_vec3_distance(eye, point);
}

static void draw_bar(const tine_frame *frame, const tine_instance *look, float share) {
    tine_affine place = tine_affine_from(&look->transform);
    tine_bounds bounds = tine_bounds_moved(look->model->bounds, &place);
    tine_vec3 center = tine_bounds_center(bounds);
    float distance =
        tine_vec3_distance(frame->camera.position, center) < bar_range ? distance_in_sight(frame, center) : 0;
    float width = 0.07f + 0.05f * distance;
    if (distance > 0)
        tine_draw_bar(frame->list, (tine_vec3){center.x, bounds.high.y + 0.04f, center.z},
                      (tine_vec2){width, width / 7}, share,
                      tine_color_mix(tine_rgb(0xff4a3a), tine_rgb(0x7fe05a), share));
}

static void draw_numbers(tine_popups *numbers, const tine_frame *frame) {
    for (tine_popup *it = numbers->items; it < numbers->items + TINE_MAX_POPUPS; it++) {
        if (it->life <= 0)
            continue;
        tine_count_down(&it->life, number_seconds, frame->world_seconds);
        it->lift = number_lift + number_speed * number_seconds * (1 - it->life);
        float distance = distance_in_sight(frame, it->position);
        if (distance > 0)
            tine_frame_label(frame, it->text, tine_raised(it->position, it->lift), 0.06f + 0.05f * distance,
                             tine_color_fade(it->color, tine_smoothstep(0, 0.25f, it->life)));
    }
}

void tine_fragile_draw(const tine_fragile_view *view, const tine_frame *frame, const tine_hands_view *hands,
                       tine_entity thing, tine_instance look) {
    const tine_fragile *fragile = TINE_GET(frame->world, thing, tine_fragile);
    if (tine_flash_of(&view->flashes, thing) > 0)
        look.flash = (tine_color){1, 0.02f, 0.02f, frame->settings->reduce_flashing ? 0.15f : 0.8f};
    tine_draw_instance(frame->list, &look);
    if (frame->showing != TINE_SHOWING_TITLE && fragile->full_value > 0 &&
        (fragile->value < fragile->full_value || (hands && tine_hands_offer(hands, frame, thing))))
        draw_bar(frame, &look, fragile->value / fragile->full_value);
}

void tine_fragiles_draw_damage(tine_fragile_view *view, const tine_frame *frame) {
    tine_flashes_fade(&view->flashes, flash_seconds, frame->world_seconds);
    draw_numbers(&view->numbers, frame);
    for (struct tine_shard *shard = view->shards; shard < view->shards + TINE_MAX_SHARDS; shard++)
        if (shard->seconds_left > 0) {
            draw_shard(shard, frame);
            move_shard(shard, frame);
        }
}

void tine_fragiles_draw(tine_fragile_view *view, const tine_frame *frame, const tine_hands_view *hands) {
    TINE_EACH (frame->world, tine_fragile, fragile, thing) {
        const tine_model *model =
            tine_data_model(frame->data, TINE_DEF(frame->data, tine_fragile_kind, fragile->kind)->model);
        tine_fragile_draw(view, frame, hands, thing,
                          hands ? tine_hands_instance(hands, frame, thing, model)
                                : tine_instance_of(model, tine_frame_transform(frame, thing)));
    }
    tine_fragiles_draw_damage(view, frame);
}
