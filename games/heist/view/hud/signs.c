// What is written in the world, which is all that a player in a headset reads.
#include "hud.h"

static const float notice_slack = 0.45f, notice_rate = 2.5f;
static const float wrist_cone = 0.93f, wrist_slack = 0.06f; // in cosines of the angle from the gaze

static tine_ui *panel_at(view *it, tine_pose pose, float width, float height, float units) {
    return tine_frame_panel(it->frame, &(tine_panel){pose, {width, height}, units});
}

static tine_pose pose_from(const tine_transform *place, tine_vec3 offset) {
    return (tine_pose){tine_vec3_add(place->position, tine_quat_rotate(place->rotation, offset)), place->rotation};
}

static tine_words haul_words(const view *it) {
    return tine_say("%d / %d", raid_of(it)->haul, quota_of(setup_of(it)));
}

// Just off a node of a model, whose +Z is out of the face.
static tine_pose face_of(const tine_model *model, const char *name, tine_pose at) {
    int32_t node = tine_model_find_node(model, name);
    tine_transform face =
        node < 0 ? tine_transform_at((tine_vec3){0}) : tine_model_node_transform(model, node, NULL, 0);
    return tine_pose_within(at, pose_from(&face, (tine_vec3){0, 0, 0.001f}));
}

static void draw_watch(view *it, tine_hand hand) {
    const tine_data *data = it->frame->data;
    const tine_hands_style *gloves = TINE_DEF_NAMED(data, tine_hands_style, "default");
    tine_pose face = face_of(model_of(it, hand == TINE_LEFT_HAND ? gloves->left_model : gloves->right_model), "watch",
                             it->show.player.hands[hand]);
    tine_ui *ui = panel_at(it, face, 0.062f, 0.047f, 160);
    const tine_theme *theme = tine_ui_theme(ui);

    tine_rect rest = tine_ui_screen(ui);
    tine_paint_box(ui, rest, &(tine_box){theme->shade, .radius = 10});
    rest = tine_rect_inset(rest, 9, 8);
    tine_color color = is_quota_met(it) ? theme->good : theme->accent;
    paint_heading(ui, tine_rect_cut_top(&rest, 62), clock_words(it).text, 62,
                  is_late(it) ? late_color(theme) : theme->text, TINE_CENTER);
    paint_bar(ui, tine_rect_cut_top(&rest, 9), haul_share(it), color);
    paint_heading(ui, rest, haul_words(it).text, 27, color, TINE_CENTER);
}

// It stands over the watch of the hand that does not lead, while that is held up to be read.
static void draw_wrist_chart(view *it) {
    const tine_frame *frame = it->frame;
    float size = it->style.chart.wrist_size;
    tine_vec3 at = tine_raised(
        it->show.player.hands[frame->settings->left_handed ? TINE_RIGHT_HAND : TINE_LEFT_HAND].position, 1.2f * size);
    tine_vec3 back = tine_vec3_normalize(tine_vec3_sub(frame->camera.position, at));
    float looked_at = -tine_vec3_dot(back, tine_camera_forward(&frame->camera));
    it->show.wrist_chart = has_chart(it) && looked_at > wrist_cone - (it->show.wrist_chart ? wrist_slack : 0);
    if (!it->show.wrist_chart)
        return;
    tine_ui *ui = panel_at(it, (tine_pose){at, tine_quat_facing(back)}, size, size * CHART_SHAPE,
                           it->style.chart.size * CHART_SHAPE);
    paint_chart(it, ui, tine_ui_screen(ui));
}

static void draw_scanner_screen(view *it, tine_entity entity, const gear *scanner) {
    tine_instance drawn = tine_hands_instance(&it->show.player, it->frame, entity, model_of(it, scanner->model));
    tine_pose screen = face_of(drawn.model, "screen", pose_from(&drawn.transform, (tine_vec3){0}));
    if (distance_to(it, screen.position) > it->style.notices.screen_sight)
        return;
    tine_ui *ui = panel_at(it, screen, 0.112f, 0.072f, 224);
    const tine_theme *theme = tine_ui_theme(ui);
    description read = describe(it, scanner->reading);
    tine_rect rest = tine_ui_screen(ui);
    tine_paint_box(ui, rest, &(tine_box){theme->shade, .radius = 8});
    rest = tine_rect_inset(rest, 10, 9);
    if (!read.value) {
        tine_paint_text(ui, rest, "Point me at a treasure",
                        &(tine_text_style){30, theme->good, .anchor = TINE_CENTER, .wrap = true});
        return;
    }
    tine_paint_text(ui, tine_rect_cut_top(&rest, 38), read.name,
                    &(tine_text_style){30, theme->good, .anchor = TINE_CENTER});
    paint_bar(ui, tine_rect_cut_bottom(&rest, 14), read.soundness, theme->good);
    paint_figure(ui, tine_rect_inset(rest, 0, 4), it->style.icons.coins, tine_say("%d", read.value).text,
                 theme->accent);
}

static void draw_gate_sign(view *it, const tine_transform *place) {
    tine_pose pose = pose_from(place, (tine_vec3){0, it->style.gate.sign_height, 0.35f});
    if (!is_in_sight(it, pose.position, 1) || distance_to(it, pose.position) > it->style.notices.sign_sight)
        return;
    tine_ui *ui = panel_at(it, pose, 2, 0.68f, 400);
    const tine_theme *theme = tine_ui_theme(ui);
    tine_rect rest = tine_ui_screen(ui);
    paint_plate(ui, rest, 0.92f);
    rest = tine_rect_inset(rest, 20, 12);
    bool open = it->place == MUSEUM || is_quota_met(it);
    tine_color color = open ? theme->good : theme->accent;
    tine_rect top = tine_rect_cut_top(&rest, 44);
    paint_heading(ui, top,
                  it->place == MUSEUM ? "Step in to travel to"
                  : open              ? "Gate open"
                                      : "Bring treasure here",
                  36, theme->text, TINE_CENTER);
    if (it->place == MUSEUM) {
        paint_heading(ui, rest, expedition_of(setup_of(it))->title, 46, color, TINE_CENTER);
        return;
    }
    paint_bar(ui, tine_rect_cut_bottom(&rest, 10), haul_share(it), color);
    paint_figure(ui, tine_rect_inset(rest, 0, 3), open ? it->style.icons.gate : it->style.icons.coins,
                 haul_words(it).text, color);
}

static void draw_board(view *it) {
    const setup *chosen = setup_of(it);
    tine_transform place;
    if (!next_in_museum(it, "board", &(int32_t){-1}, &place))
        return;
    tine_ui *ui = panel_at(it, pose_from(&place, (tine_vec3){0, 0, 0.01f}), 1.9f, 1.1f, 600);
    const tine_theme *theme = tine_ui_theme(ui);
    const icons *signs = &it->style.icons;
    tine_rect rest = tine_rect_inset(tine_ui_screen(ui), 22, 14);
    tine_paint_text(ui, tine_rect_cut_top(&rest, 34), tine_say("Expedition %d", chosen->career.raids_won + 1).text,
                    &(tine_text_style){26, theme->text_dim, .anchor = TINE_CENTER});
    paint_heading(ui, tine_rect_cut_top(&rest, 72), expedition_of(chosen)->title, 54, theme->accent, TINE_CENTER);
    const struct {
        tine_image_ref icon;
        tine_words text;
    } steps[] = {{signs->coins, tine_say("Bring treasure worth %d to the gate", quota_of(chosen))},
                 {signs->clock, tine_say("Be home within %s", clock_words(it).text)},
                 {signs->hand, tine_say("Every knock costs value")},
                 {signs->guardian, tine_say("Guardians hear crashes")}};
    for (int32_t i = 0; i < TINE_LENGTH(steps); i++) {
        tine_rect row = tine_rect_cell(rest, 1, TINE_LENGTH(steps), i, 8);
        tine_paint_image(ui, tine_rect_inset(tine_rect_cut_left(&row, 60), 9, 4), steps[i].icon, theme->good);
        tine_paint_text(ui, row, steps[i].text.text, &(tine_text_style){.size = 28});
    }
}

static void draw_plaques(view *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH (world, on_show, shown, entity) {
        tine_pose pose = pose_from(TINE_GET(world, entity, tine_transform), (tine_vec3){0, -0.24f, 0.34f});
        tine_ui *ui = panel_at(it, pose, 0.48f, 0.22f, 240);
        if (distance_to(it, pose.position) > it->style.notices.plaque_sight)
            continue;
        const tine_theme *theme = tine_ui_theme(ui);
        tine_rect rest = tine_ui_screen(ui);
        paint_plate(ui, rest, 1);
        rest = tine_rect_inset(rest, 12, 10);
        paint_heading(ui, tine_rect_cut_top(&rest, 46), TINE_LOOK_UP(world, tine_fragile_kind, shown->kind)->label, 34,
                      theme->text, TINE_CENTER);
        paint_figure(ui, rest, it->style.icons.coins, tine_say("%d", shown->value).text, theme->accent);
    }
}

// They hang before the player, and come round only once the head has turned well away.
static void draw_notices(view *it) {
    const tine_frame *frame = it->frame;
    float *yaw = &it->show.sign_yaw, turned = tine_wrap_angle(tine_yaw_of(frame->camera.rotation) - *yaw);
    *yaw += tine_damp(0, turned - tine_clamp(turned, -notice_slack, notice_slack), notice_rate * 2, frame->seconds);
    tine_transform before = {frame->camera.position, tine_quat_from_yaw(*yaw + TINE_PI), {1, 1, 1}};
    tine_ui *above =
        panel_at(it, pose_from(&before, (tine_vec3){0, 0.3f, -it->style.notices.distance}), 1.1f, 0.08f, 820);
    paint_caption(it, above, tine_ui_screen(above));
    tine_ui *below =
        panel_at(it, pose_from(&before, (tine_vec3){0, -0.34f, -it->style.notices.distance}), 0.9f, 0.18f, 560);
    paint_lesson(it, below, tine_ui_screen(below));
}

void draw_signs(view *it) {
    for (tine_hand hand = 0; hand <= TINE_RIGHT_HAND; hand++)
        draw_watch(it, hand);
    if (in_headset(it)) {
        draw_notices(it);
        draw_wrist_chart(it);
    }
    TINE_EACH (it->frame->world, gate, ring, entity)
        draw_gate_sign(it, TINE_GET(it->frame->world, entity, tine_transform));
    if (it->place == MUSEUM) {
        draw_board(it);
        draw_plaques(it);
    }
    TINE_EACH (it->frame->world, gear, tool, entity)
        if (tool->kind == SCANNER)
            draw_scanner_screen(it, entity, tool);
}
