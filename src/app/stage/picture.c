// The end of a frame: what the view draws, as a picture in the window or in a headset, and as sound.
#include "app/stage.h"

#include "tine/flat.h"
#include "tine/system.h"

static const float headset_near = 0.05f; // metres
static const double shortest_frame = 1.0 / 250;

tine_ui *tine_frame_panel(tine_frame *frame, const tine_panel *panel) {
    return tine_panels_add(((tine_stage *)frame)->panels, panel);
}

tine_camera tine_frame_camera(const tine_frame *frame) {
    tine_camera camera = frame->camera;
    if (!frame->tracking.active)
        camera.field_of_view = tine_min(camera.field_of_view * frame->settings->field_of_view, 150 * TINE_DEGREE);
    return camera;
}

void tine_stage_hud(tine_stage *stage) {
    if (!stage->game->view.hud || stage->frame.showing == TINE_SHOWING_TITLE || stage->frame.tracking.active)
        return;
    tine_ui_layer(stage->frame.ui, "hud", TINE_UI_HUD);
    stage->game->view.hud(stage->view, &stage->frame);
}

static float render_scale(tine_stage *stage) {
    if (stage->hidden || stage->settings.full_resolution)
        return 1;
    return tine_scaler_update(&stage->scaler, stage->frame.seconds);
}

static void finish_list(tine_stage *stage) {
    tine_frame *frame = &stage->frame;
    tine_particles_draw(frame->particles, frame->list);
    tine_decals_draw(frame->decals, frame->list);
    tine_panels_draw(stage->panels, frame->renderer, frame->list);
}

static void rehearse(const tine_stage *stage, const tine_eye *eye) {
    const tine_frame *frame = &stage->frame;
    if (stage->hidden)
        return;
    // Walls double the wait. At low quality, a game without interiors is taken to do without the shadows of lamps too.
    bool walls =
        tine_world_lists(frame->world, &tine_interior_type) &&
        (tine_settings_quality(&stage->settings) > TINE_QUALITY_LOW || TINE_COUNT(frame->world, tine_interior) > 0);
    tine_renderer_rehearse(frame->renderer, &(tine_rehearsal){frame->data, walls, eye});
}

static void paint_frame(tine_stage *stage) {
    tine_frame *frame = &stage->frame;
    rehearse(stage, NULL);
    finish_list(stage);
    if (stage->guest)
        stage->guest->before_picture(stage->guest->context);
    tine_stage_turn_to(stage, TINE_PART_RENDER);
    tine_camera steady = tine_frame_camera(frame);
    float shake = stage->settings.reduce_shake ? 0 : 1;
    tine_render(frame->renderer, frame->list,
                &(tine_render_view){.camera = tine_shake_apply(&frame->shake, &steady, shake),
                                    .environment = frame->environment,
                                    .seconds = stage->lived,
                                    .width = (int32_t)frame->viewport.x,
                                    .height = (int32_t)frame->viewport.y,
                                    .scale = render_scale(stage)});
    tine_stage_turn_to(stage, TINE_PART_INTERFACE);
    if (!stage->guest || !stage->guest->hides_interface)
        tine_ui_draw(frame->ui, frame->renderer);
    if (stage->guest)
        stage->guest->over_picture(stage->guest->context);
}

static void look_through_head(tine_stage *stage) {
    tine_frame *frame = &stage->frame;
    if (frame->showing == TINE_SHOWING_TITLE) {
        if (!stage->has_title_space)
            stage->title_space = frame->play_space;
        stage->has_title_space = true;
        frame->play_space = stage->title_space;
    }
    tine_pose head = tine_pose_within(frame->play_space, frame->tracking.head);
    frame->camera =
        (tine_camera){head.position, head.rotation, frame->camera.field_of_view, headset_near, frame->camera.far};
}

// Eyes that are textures are mirrored in the window. Others are drawn where the platform shows them.
static void show_in_headset(tine_stage *stage) {
    tine_frame *frame = &stage->frame;
    const tine_headset_frame *now = &stage->wearer.now;
    bool mirrored = now->wants_pictures && now->eyes[0].texture && tine_window_is_visible(stage->window);
    if (now->wants_pictures) {
        rehearse(stage, &now->eyes[0]);
        finish_list(stage);
        tine_wearer_paint(&stage->wearer, frame, stage->lived);
    }
    if (mirrored)
        tine_render_mirror(frame->renderer, &now->eyes[0], (int32_t)frame->viewport.x, (int32_t)frame->viewport.y);
    tine_wearer_end(&stage->wearer, now->wants_pictures);
    if (mirrored)
        tine_window_present(stage->window);
}

void tine_stage_end(tine_stage *stage, bool paint) {
    tine_frame *frame = &stage->frame;
    tine_ref cue = tine_ui_end(frame->ui);
    tine_audio_play(frame->audio, cue);
    tine_stage_turn_to(stage, TINE_PART_VIEW);
    tine_draw_list_clear(frame->list);
    if (stage->game->view.draw)
        stage->game->view.draw(stage->view, frame);
    if (frame->tracking.active) {
        look_through_head(stage);
        tine_wearer_follow_menu(&stage->wearer, frame, cue.id != 0);
    }
    // Effects run out in real time while the game is held, so that building in a pause still answers.
    tine_particles_update(frame->particles, frame->speed == 0 ? frame->seconds : frame->world_seconds);
    tine_decals_update(frame->decals, frame->world_seconds);
    tine_shake_update(&frame->shake, frame->seconds);
    stage->lived += frame->seconds;
    tine_vec3 forward = tine_camera_forward(&frame->camera);
    float ahead = frame->tracking.active ? 0 : frame->listener_ahead;
    tine_audio_set_listener(frame->audio, tine_along(frame->camera.position, forward, ahead), forward,
                            tine_camera_up(&frame->camera));
    tine_audio_update(frame->audio, frame->seconds);
    if (frame->tracking.active) {
        show_in_headset(stage);
        return;
    }
    tine_wearer_end(&stage->wearer, false);
    bool visible = !stage->hidden && tine_window_is_visible(stage->window);
    if (paint && (visible || stage->hidden))
        paint_frame(stage);
    if (stage->hidden)
        return;
    tine_stage_turn_to(stage, TINE_PART_PRESENT);
    if (visible)
        tine_window_present(stage->window);
    // Presenting does not always wait for the screen, and an idle loop should not take a whole core.
    tine_sleep((visible ? shortest_frame : 0.03) - (tine_clock_seconds() - stage->clock));
}

bool tine_stage_write_png(tine_stage *stage, const char *path, tine_error *error) {
    tine_image *image = tine_read_window((int32_t)stage->frame.viewport.x, (int32_t)stage->frame.viewport.y);
    bool ok = tine_image_write_png(image, path, error);
    tine_free(image);
    return ok;
}
