// What comes and goes over the picture: banners, warnings, arrows and the crosshair.
#include "hud.h"

void show_banner(view *it, tine_rect room) {
    banner *news = &it->show.banner;
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    tine_count_down(&news->life, it->style.banner_time, it->frame->world_seconds);
    if (news->life <= 0 || it->show.outcome != TINE_RUNNING)
        return;
    tine_color color = news->color;
    float open = tine_smoothstep(1, 0.9f, news->life) * tine_smoothstep(0, 0.08f, news->life);
    tine_rect plate = tine_rect_anchor(tine_rect_inset(room, 0, 8), TINE_TOP, grown(it, 520), grown(it, 78));
    tine_paint_push_clip(ui, tine_rect_anchor(plate, TINE_CENTER, plate.width * open, plate.height));
    tine_paint_box(ui, plate, &(tine_box){.fill = tine_color_fade(theme->well, 0.8f)});
    paint_stripes(it, tine_rect_cut_top(&plate, 7), color);
    paint_stripes(it, tine_rect_cut_bottom(&plate, 7), color);
    tine_paint_image(ui, tine_rect_inset(tine_rect_cut_left(&plate, 70), 16, 0), news->icon, color);
    tine_paint_image(ui, tine_rect_inset(tine_rect_cut_right(&plate, 70), 16, 0), news->icon, color);
    paint_heading(it, tine_rect_cut_top(&plate, plate.height * 0.62f), news->title.text, 34, color, TINE_BOTTOM);
    tine_paint_text(ui, plate, news->detail.text, &(tine_text_style){17, .anchor = TINE_TOP});
    tine_paint_pop_clip(ui);
}

void show_danger_at_the_edges(const view *it) {
    bool low = is_low_on_health(it);
    float strength = tine_max(flash_strength(it) * it->show.wound * 0.55f, low ? 0.2f + 0.2f * pulse(it, 7) : 0);
    tine_ui_edge_glow(it->frame->ui, (tine_vec2){90, 60}, tine_color_fade(it->style.danger, strength));
}

static void point_to(const view *it, tine_vec3 target, tine_image_ref icon, tine_color color) {
    const tine_frame *frame = it->frame;
    tine_camera camera = tine_frame_camera(frame);
    tine_vec2 pixel;
    if (is_in_sight(it, target, 0) || !tine_camera_project(&camera, frame->viewport, target, &pixel))
        return;
    tine_rect track = tine_rect_inset(tine_ui_screen(frame->ui), 44, grown(it, 112));
    tine_vec2 middle = tine_rect_center(track),
              way = {pixel.x - frame->viewport.x / 2, pixel.y - frame->viewport.y / 2};
    float reach = 1 / tine_max(fabsf(way.x) / track.width, fabsf(way.y) / track.height) / 2,
          angle = atan2f(way.x, -way.y);
    tine_vec2 at = {middle.x + way.x * reach, middle.y + way.y * reach};
    float tip = 28 + 4 * pulse(it, 6);
    tine_paint_circle(frame->ui, at, 16, tine_color_fade(tine_ui_theme(frame->ui)->well, 0.85f));
    tine_paint_image(frame->ui, tine_rect_around(at, 20, 20), icon, color);
    paint_chevron(it, (tine_vec2){at.x + sinf(angle) * tip, at.y - cosf(angle) * tip}, angle, 13, color);
}

void show_arrows(const view *it) {
    const tine_world *world = it->frame->world;
    if (it->show.outcome != TINE_RUNNING)
        return;
    for (side way = NORTH; way < SIDE_COUNT; way++)
        if (door_invites(world, way) && !show_door_sign(it, way))
            point_to(it, doorway_of(way), it->style.icons.door, it->style.invitation);
    TINE_EACH (world, tine_pickup, pickup, entity) {
        const look *style = look_of(world, entity);
        tine_vec3 at = tine_frame_position(it->frame, entity);
        if (style && style->beacon && tine_same_cell(tine_cell_at(world, at), hero_cell(world)))
            point_to(it, at, style->icon.id ? style->icon : it->style.icons.score, style->color);
    }
    const look *boss = look_of(world, it->show.boss);
    if (boss)
        point_to(it, tine_frame_position(it->frame, it->show.boss), boss->icon, tine_ui_theme(it->frame->ui)->bad);
    if (foes_to_come(world) + foes_in_room(world) > it->style.most_arrows)
        return;
    TINE_EACH (world, foe, enemy, entity) {
        tine_vec3 at = tine_frame_position(it->frame, entity);
        if (!tine_same(entity, it->show.boss) && tine_same_cell(tine_cell_at(world, at), hero_cell(world)))
            point_to(it, at, it->style.icons.foe, tine_ui_theme(it->frame->ui)->bad);
    }
}

void show_crosshair(view *it) {
    const tine_frame *frame = it->frame;
    tine_count_down(&it->show.hit, it->style.flash_time, frame->seconds);
    if (!frame->in_control || it->aim.by_stick)
        return;
    tine_vec2 pixel = tine_controls_pointer(frame->controls).position;
    tine_vec2 at = {pixel.x / tine_ui_scale(frame->ui), pixel.y / tine_ui_scale(frame->ui)};
    float inner = 7 + 6 * it->show.hero.recoil, outer = inner + 7;
    for (int32_t layer = 0; layer < 2; layer++) {
        tine_color color = layer ? it->style.aim.color : tine_ui_theme(frame->ui)->shade;
        float width = layer ? 2.5f : 5.5f;
        tine_paint_circle(frame->ui, at, width * 0.7f, color);
        // A hit adds the diagonals.
        for (int32_t i = 0; i<8; i += it->show.hit> 0 ? 1 : 2) {
            float x = sinf((float)i * TINE_PI / 4), y = cosf((float)i * TINE_PI / 4);
            tine_paint_line(frame->ui, (tine_vec2){at.x + x * inner, at.y + y * inner},
                            (tine_vec2){at.x + x * outer, at.y + y * outer}, width,
                            layer && i % 2 ? tine_ui_theme(frame->ui)->accent : color);
        }
    }
}
