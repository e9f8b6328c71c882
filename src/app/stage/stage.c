// The life of a stage, and the start of each frame: what has become of the window and of the player.
#include "app/stage.h"

#include <string.h>

enum { MAX_PARTICLES = 4096, MAX_DECALS = 96 };

static const float longest_frame = 0.25f; // after a stall the game goes on from where it was

void tine_frame_buzz(tine_frame *frame, tine_hand hand, float strength, float seconds) {
    if (frame->tracking.active && frame->showing == TINE_SHOWING_PLAY)
        tine_wearer_buzz(&((tine_stage *)frame)->wearer, hand, strength, seconds);
}

void tine_stage_apply_settings(tine_stage *stage) {
    tine_settings_apply(&stage->settings, stage->frame.audio, stage->frame.controls);
    tine_renderer_set_quality(stage->frame.renderer, tine_settings_quality(&stage->settings));
    tine_particles_reduce_flashing(stage->frame.particles, stage->settings.reduce_flashing);
    if (!stage->hidden && stage->settings.full_screen != tine_window_is_full_screen(stage->window))
        tine_window_set_full_screen(stage->window, stage->settings.full_screen);
}

tine_stage *tine_stage_open(const tine_call *call, const tine_settings *settings, bool hidden) {
    const tine_game *game = call->game;
    tine_controls_options wanted = game->view.controls;
    wanted.players = game->rules->players;
    tine_controls *controls = tine_controls_create(call->def.data, &wanted, call->error);
    tine_window_options shape = {game->title,
                                 call->options.size.width,
                                 call->options.size.height,
                                 hidden,
                                 .full_screen = settings && settings->full_screen,
                                 .for_headset = call->options.vr};
    tine_window *window = controls ? tine_window_open(&shape, call->error) : NULL;
    if (!window) {
        tine_controls_destroy(controls);
        return NULL;
    }
    tine_stage *stage = tine_alloc(sizeof *stage);
    *stage = (tine_stage){.game = game, .window = window, .hidden = hidden, .view = tine_alloc(game->view.size)};
    stage->panels = tine_panels_create();
    tine_value_init(&tine_settings_type, &stage->settings);
    if (settings)
        stage->settings = *settings;
    else // nobody waits on the frames of a hidden stage
        stage->settings.quality = call->options.quality || !hidden ? call->options.quality : TINE_SETTING_HIGH;
    stage->frame = (tine_frame){
        .data = call->def.data,
        .settings = &stage->settings,
        .controls = controls,
        .ui = tine_ui_create(),
        .audio = hidden ? tine_audio_open_loopback(call->def.data, 48000) : tine_audio_open(call->def.data),
        .renderer = tine_renderer_create(tine_settings_quality(&stage->settings)),
        .particles = tine_particles_create(MAX_PARTICLES),
        .decals = tine_decals_create(MAX_DECALS),
        .list = tine_draw_list_create(),
        .camera = tine_camera_look_at((tine_vec3){0, 6, 10}, (tine_vec3){0, 0, 0}),
        .play_space = {.rotation = {0, 0, 0, 1}},
    };
    tine_window_describe_by(window, stage->frame.ui);
    tine_controls_set_bindings(controls, &stage->settings.bindings);
    tine_stage_apply_settings(stage);
    if (call->options.vr || (game->view.headset && tine_window_offers_headset(window)))
        tine_wearer_connect(&stage->wearer, window);
    if (game->view.open)
        game->view.open(stage->view, &stage->frame);
    stage->clock = tine_clock_seconds();
    return stage;
}

void tine_stage_close(tine_stage *stage) {
    if (!stage)
        return;
    tine_frame *frame = &stage->frame;
    frame->world = NULL;
    if (stage->game->view.close)
        stage->game->view.close(stage->view, frame);
    tine_wearer_disconnect(&stage->wearer);
    tine_draw_list_destroy(frame->list);
    tine_particles_destroy(frame->particles);
    tine_decals_destroy(frame->decals);
    tine_panels_destroy(stage->panels);
    tine_ui_destroy(frame->ui);
    tine_renderer_destroy(frame->renderer);
    tine_audio_close(frame->audio);
    tine_controls_destroy(frame->controls);
    tine_window_close(stage->window);
    tine_world_destroy(stage->epilogue);
    tine_buffer_free(&stage->earlier_places);
    tine_free(stage->view);
    tine_free(stage);
}

static void measure_viewport(tine_stage *stage) {
    tine_window_size size = tine_window_pixels(stage->window);
    stage->frame.viewport = (tine_vec2){(float)size.width, (float)size.height};
}

void tine_stage_return_to(tine_stage *stage, const tine_world *world) {
    tine_world_destroy(stage->epilogue);
    stage->epilogue = NULL;
    stage->frame.world = world;
    stage->earlier_places.size = 0;
}

void tine_stage_show(tine_stage *stage, const tine_world *world, tine_showing showing) {
    tine_frame *frame = &stage->frame;
    tine_stage_return_to(stage, world);
    frame->showing = showing;
    frame->speed = frame->blend = 1;
    frame->shake = (tine_shake){0};
    stage->command_count = 0;
    stage->owed_ticks = 0;
    stage->has_title_space = false;
    if (showing == TINE_SHOWING_PLAY && tine_now(world) == 0)
        tine_controls_let_go(frame->controls);
    measure_viewport(stage);
    tine_particles_clear(frame->particles);
    tine_decals_clear(frame->decals);
    if (stage->game->view.begin)
        stage->game->view.begin(stage->view, frame);
}

// The view's sceneries and pictures went with the old context too, so it is opened again, on the world as it stands.
static void renew_graphics(tine_stage *stage) {
    tine_frame *frame = &stage->frame;
    const tine_view *view = &stage->game->view;
    const tine_world *world = frame->world;
    frame->world = NULL;
    if (view->close)
        view->close(stage->view, frame);
    tine_panels_destroy(stage->panels);
    tine_ui_destroy(frame->ui);
    tine_renderer_destroy(frame->renderer);
    tine_audio_close(frame->audio); // or the loops that the view forgets would play on
    memset(stage->view, 0, view->size);
    frame->audio = tine_audio_open(frame->data);
    tine_audio_set_headphones(frame->audio, frame->tracking.active);
    stage->panels = tine_panels_create();
    frame->ui = tine_ui_create();
    frame->renderer = tine_renderer_create(tine_settings_quality(&stage->settings));
    tine_window_describe_by(stage->window, frame->ui);
    tine_stage_apply_settings(stage);
    if (view->open)
        view->open(stage->view, frame);
    frame->world = world;
    if (view->begin)
        view->begin(stage->view, frame);
}

// The window's focus means nothing to a headset's wearer, but putting it on or taking it off does.
static void follow_player(tine_stage *stage, bool was_in_headset) {
    tine_frame *frame = &stage->frame;
    bool in_headset = frame->tracking.active, focused = tine_window_is_focused(stage->window);
    stage->interrupted = in_headset ? !stage->wearer.attentive : stage->focused && !focused;
    stage->interrupted |= stage->wearer.trouble.count > 0;
    stage->focused = focused;
    bool by_pad = tine_controls_last_device(frame->controls, 0) == TINE_DEVICE_PAD;
    stage->interrupted |= !in_headset && stage->played_by_pad && !tine_controls_has_pad(frame->controls, 0);
    stage->played_by_pad = by_pad && tine_controls_has_pad(frame->controls, 0);
    if (in_headset != was_in_headset) {
        stage->interrupted = true;
        tine_audio_set_headphones(frame->audio, in_headset);
        tine_window_set_vsync(stage->window, !in_headset); // the mirror must not hold the headset back
    }
    if (in_headset || was_in_headset) {
        tine_wearer_move_controls(&stage->wearer, frame);
        if (stage->interrupted || tine_ui_has_keys(frame->ui))
            tine_controls_keep_grips(frame->controls);
    }
}

void tine_stage_begin(tine_stage *stage) {
    tine_frame *frame = &stage->frame;
    tine_stage_turn_to(stage, TINE_PART_INPUT);
    bool was_in_headset = frame->tracking.active;
    tine_wearer_begin(&stage->wearer, frame);
    double now = tine_clock_seconds();
    frame->seconds =
        stage->hidden ? tine_tick_seconds(frame->world) : tine_min((float)(now - stage->clock), longest_frame);
    frame->world_seconds = 0;
    stage->clock = now;
    tine_window_poll(stage->window, stage->guest ? stage->guest->controls : frame->controls, frame->seconds);
    if (tine_window_context_is_new(stage->window))
        renew_graphics(stage);
    measure_viewport(stage);
    follow_player(stage, was_in_headset);
    tine_ui_frame canvas = {frame->data,
                            frame->controls,
                            (int32_t)frame->viewport.x,
                            (int32_t)frame->viewport.y,
                            frame->seconds,
                            .text_size = stage->settings.text_size,
                            .finger_size = frame->tracking.active ? 0 : tine_window_finger_size(stage->window)};
    if (frame->tracking.active) {
        tine_wearer_aim(&stage->wearer, frame);
        canvas.ray = &stage->wearer.menu.ray;
        canvas.width = TINE_MENU_WIDTH;
        canvas.height = TINE_MENU_HEIGHT;
    } else if (stage->wearer.headset && !frame->in_control && !tine_window_offers_headset(stage->window)) {
        tine_ui_toast(frame->ui, "Put the headset on");
    }
    tine_stage_turn_to(stage, TINE_PART_INTERFACE);
    tine_ui_begin(frame->ui, &canvas);
    tine_panels_begin(stage->panels, &canvas);
}
