// What the HUD pins to the world: bars and signs over enemies, the lock, the crosshair and the way on.
#include "hud.h"

static const float alert_time = 1.4f, lock_time = 0.18f, hit_time = 0.2f, arrived = 5;

static tine_rect track_of(const view *it) {
    const tine_world *world = it->frame->world;
    tine_rect track = tine_rect_inset(tine_ui_screen(it->frame->ui), 56, grown(it, 140));
    if (lesson_now(world) || the_boss(world).generation)
        return track;
    // With the foot of the picture free, a sign for what is behind keeps off the hero, and between the pouches.
    track.height += grown(it, 140) - 50;
    return tine_rect_inset(track, grown(it, 80), 0);
}

static void show_sign(const view *it, tine_entity entity, tine_vec2 over) {
    const tine_world *world = it->frame->world;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    const tine_senses *senses = TINE_GET(world, entity, tine_senses);
    float alarm = tine_flash_of(&it->show.alerts, entity);
    tine_rect room = tine_rect_around((tine_vec2){over.x, over.y - grown(it, 26)}, 200, grown(it, 52));
    if (is_open_to_attack(it, entity))
        paint_heading(it, room, tine_state_playing(world, entity, "jam") ? "Jammed!" : "Stunned!", 22, theme->accent,
                      TINE_CENTER);
    else if (alarm > 0)
        paint_heading(it, room, "!", 32 + 12 * tine_smoothstep(0.85f, 1, alarm), theme->accent, TINE_CENTER);
    else if (senses && !tine_is_alert(senses) && senses->lead_ticks > 0)
        paint_heading(it, room, "?", 30, theme->text, TINE_CENTER);
}

static void show_foe(const view *it, tine_entity entity, const foe *enemy, bool locked) {
    const tine_frame *frame = it->frame;
    const look *style = look_of(frame->world, entity);
    tine_vec3 head = tine_raised(tine_frame_position(frame, entity), style ? style->height : 0);
    tine_vec2 spot;
    if (!tine_frame_spot(frame, head, &spot) || !tine_rect_contains(tine_ui_screen(frame->ui), spot)) {
        if (!enemy->leader && tine_any_threat_of(frame->world, entity, it->style.tell_time).progress > 0)
            tine_frame_pointer(frame, track_of(it), head, it->style.icons.warning, tine_ui_theme(frame->ui)->bad);
        return;
    }
    if (tine_vec3_distance(head, frame->camera.position) > it->style.mark_range || !tine_frame_sees(frame, head))
        return;
    float share = health_share(it, entity);
    if (!enemy->leader && (share < 1 || locked || is_alert(it, entity)))
        tine_ui_gauge(frame->ui, tine_rect_around(spot, locked ? 88 : 56, locked ? 8 : 6),
                      tine_say("foe %u %u", entity.index, entity.generation).text, share, it->style.colors.health);
    if (locked && !enemy->leader) {
        spot.y -= grown(it, 16);
        paint_heading(it, tine_rect_around(spot, 200, grown(it, 24)), enemy->title, 17, tine_ui_theme(frame->ui)->text,
                      TINE_CENTER);
    }
    show_sign(it, entity, spot);
}

static void show_way_on(const view *it) {
    const tine_frame *frame = it->frame;
    tine_vec3 goal;
    if (!find_goal(it, &goal) || it->show.aiming || it->show.banner.life > 0)
        return;
    bool onward = lesson_now(frame->world) || TINE_STATE_OF(frame->world, quest)->cleared;
    float distance = tine_vec3_distance(goal, tine_frame_position(frame, hero_of(it)));
    if (distance < arrived)
        return;
    tine_color gold =
        tine_color_fade(tine_ui_theme(frame->ui)->accent, tine_smoothstep(arrived, arrived + 2, distance));
    tine_vec2 at = tine_frame_pointer(frame, track_of(it), tine_raised(goal, onward ? 1.8f : 3.2f),
                                      onward ? it->style.icons.way : it->style.icons.foe, gold);
    paint_heading(
        it,
        tine_rect_around((tine_vec2){at.x, at.y + (at.y < track_of(it).y + track_of(it).height - 1 ? 28.0f : -28.0f)},
                         80, 24),
        tine_say("%.0f m", (double)distance).text, 15, gold, TINE_CENTER);
}

void show_marks(view *it) {
    const tine_frame *frame = it->frame;
    tine_entity target = TINE_GET(frame->world, hero_of(it), tine_lock_on)->target;
    tine_flashes_fade(&it->show.alerts, alert_time, frame->world_seconds);
    tine_count_down(&it->show.lock_slack, lock_time, frame->seconds);
    show_way_on(it);
    TINE_EACH (frame->world, foe, enemy, entity)
        show_foe(it, entity, enemy, tine_same(entity, target));
    tine_vec2 spot;
    if (look_of(frame->world, target) && !it->show.aiming &&
        tine_frame_spot(frame, tine_frame_socket(frame, target, "chest"), &spot))
        tine_ui_reticle(frame->ui, spot, 1 - it->show.lock_slack, tine_ui_theme(frame->ui)->accent);
}

// Its ring is as wide as the gun's spread, and a hit adds a cross.
void show_crosshair(view *it) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    tine_count_down(&it->show.hit, hit_time, frame->seconds);
    tine_count_down(&it->show.recoil, hit_time, frame->seconds);
    const tine_weapon *weapon =
        TINE_DEF(frame->data, tine_weapon, TINE_GET(frame->world, hero_of(it), tine_gun)->weapon);
    if (!weapon || !TINE_GET(frame->world, hero_of(it), tine_steering)->aiming)
        return;
    tine_vec2 at = tine_rect_center(tine_ui_screen(frame->ui));
    float radius = tine_max(at.y * tanf(weapon->spread) / tanf(tine_frame_camera(frame).field_of_view / 2), 13) +
                   7 * it->show.recoil;
    for (int32_t layer = 0; layer < 2; layer++) {
        tine_color shade = tine_color_fade(theme->shade, 0.85f), color = layer ? theme->text : shade;
        float width = layer ? 2.5f : 6;
        tine_paint_circle(frame->ui, at, width * 0.9f, color);
        for (int32_t i = 0; i < 4; i++) {
            float angle = (float)i * TINE_PI / 2, x = i % 2 ? 1 : -1, y = i / 2 ? 1 : -1;
            tine_paint_arc(frame->ui, at, radius, width, angle - 0.4f, 0.8f, color);
            if (it->show.hit > 0)
                tine_paint_line(frame->ui, (tine_vec2){at.x + 8 * x, at.y + 8 * y},
                                (tine_vec2){at.x + 17 * x, at.y + 17 * y}, width + 1, layer ? theme->accent : shade);
        }
    }
}
