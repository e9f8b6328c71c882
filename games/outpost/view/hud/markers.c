// What is painted over the picture itself: the objective, finds, foes and the sight.
#include "hud.h"

static const float find_sight = 130, lingering = 14, objective_lift = 2.2f, near_objective = 4;
static const float pad_sight = 170, over_pad = 7;

static void paint_ring(const view *it, tine_vec2 at, float radius, float share, tine_color color) {
    tine_paint_arc(it->frame->ui, at, radius, 5, 0, 2 * TINE_PI, tine_color_fade(glass(it), 0.6f));
    if (share > 0.01f)
        tine_paint_arc(it->frame->ui, at, radius, 2.5f, 0, 2 * TINE_PI * share, color);
}

// They show for a while after a pulse, and then leave the picture clear.
static void mark_finds(const view *it, tine_rect track) {
    const tine_frame *frame = it->frame;
    const tine_atlas *atlas = TINE_STATE_OF(frame->world, tine_atlas);
    float age = (float)(it->clock - it->show.scanned_at), presence = 1 - tine_smoothstep(lingering - 2, lingering, age);

    for (const tine_find *find = atlas->finds; find < atlas->finds + atlas->find_count && presence > 0; find++) {
        tine_vec2 at;
        float distance = distance_to(it, find->position);
        if (tine_vec3_distance(find->position, it->show.scan_origin) > it->show.scan_front ||
            distance > (it->show.shelter > 0.5f ? find_sight / 6 : find_sight) ||
            !tine_frame_spot(frame, tine_raised(find->position, 0.9f), &at) || !tine_rect_contains(track, at))
            continue;
        float size = tine_lerp(30, 18, distance / find_sight);
        tine_paint_circle(frame->ui, at, size * 0.62f, tine_color_fade(glass(it), presence));
        tine_paint_arc(frame->ui, at, size * 0.62f, 1.5f, 0, 2 * TINE_PI, tine_color_fade(it->style.scanner, presence));
        tine_paint_image(frame->ui, tine_rect_around(at, size, size),
                         TINE_DEF(frame->data, tine_item, find->item)->icon, tine_color_fade(TINE_WHITE, presence));
    }
}

static void mark_foes(const view *it, tine_rect track) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    TINE_EACH (frame->world, foe, enemy, entity) {
        tine_vec3 middle = tine_middle_of(frame->world, entity);
        tine_vec2 at;
        if (distance_to(it, middle) > it->style.danger_range)
            continue;
        if (!tine_frame_spot(frame, middle, &at) || !tine_rect_contains(tine_ui_screen(frame->ui), at)) {
            tine_ui_symbol(frame->ui, tine_frame_pointer(frame, track, middle, (tine_image_ref){0}, theme->bad), 14,
                           TINE_SYMBOL_TRIANGLE, theme->bad);
            continue;
        }
        paint_ring(it, at, 14 + 420 / (distance_to(it, middle) + 8), health_share(it, entity), theme->bad);
        if (tine_same(entity, expedition_of(it)->locked))
            tine_ui_reticle(frame->ui, at, 0.6f, theme->text);
    }
}

// From the air, a goal that must be walked to is reached by way of its pad.
static bool mark_pad(const view *it, tine_rect track, const tine_objective *objective) {
    const tine_frame *frame = it->frame;
    const tine_story_condition *condition = objective->condition;
    const tine_place *place = condition ? TINE_DEF(frame->data, tine_place, condition->reach) : NULL;
    if (on_foot(it) || !condition || !(condition->use.id || (place && place->on_foot)))
        return false;
    tine_vec3 pad = tine_position_of(frame->world, nearest_pad(frame->world, objective->position));
    float distance = tine_flat_distance(pad, hero_position(frame->world));
    if (distance > pad_sight || tine_flat_distance(pad, objective->position) > pad_sight / 2)
        return false;
    if (distance < over_pad)
        return true;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    tine_vec2 at = tine_frame_pointer(frame, track, tine_raised(pad, objective_lift), (tine_image_ref){0}, theme->good);
    paint_heading(it, tine_rect_around(at, 30, 26), "H", 19, theme->good, TINE_CENTER);
    return true;
}

static void mark_objective(const view *it, tine_rect track, tine_vec3 point) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    tine_vec2 at;
    if (!tine_frame_spot(frame, point, &at) || !tine_rect_contains(track, at))
        at = tine_frame_pointer(frame, track, point, (tine_image_ref){0}, theme->accent);
    tine_ui_symbol(frame->ui, at, 17, TINE_SYMBOL_DIAMOND, theme->accent);
    tine_paint_circle(frame->ui, at, 2.5f, theme->text);
}

void show_markers(const view *it, tine_rect track) {
    mark_finds(it, track);
    mark_foes(it, track);
    tine_objective objective = tine_objective_of(it->frame->world, (tine_ref){0});
    tine_vec3 point = tine_raised(objective.position, objective_lift);
    if (objective.has_position && !mark_pad(it, track, &objective) && objective.shown &&
        distance_to(it, point) > near_objective)
        mark_objective(it, track, point);
}

void show_sight(const view *it) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    if (!frame->in_control || it->show.menu)
        return;
    float scale = tine_ui_scale(frame->ui);
    tine_vec2 at = on_foot(it) ? tine_rect_center(tine_ui_screen(frame->ui))
                               : (tine_vec2){it->sight.x / scale, it->sight.y / scale};
    tine_paint_circle(frame->ui, at, 3.5f, glass(it));
    tine_paint_circle(frame->ui, at, 2, theme->text);
    if (on_foot(it))
        return;
    const tine_gun *gun = TINE_GET(frame->world, expedition_of(it)->craft, tine_gun);
    float loaded = (float)(it->clock - it->show.fired_at) * TINE_DEF(frame->data, tine_weapon, gun->weapon)->rate;
    paint_ring(it, at, 13, tine_min(loaded, 1), loaded < 1 ? theme->accent : theme->text);
}
