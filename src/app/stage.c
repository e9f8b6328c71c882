#include "app/stage.h"

#include <string.h>

#include "tine/physics.h"
#include "tine/system.h"

enum { MAX_PARTICLES = 4096, MAX_DECALS = 96 };

static const float longest_frame = 0.25f;    // after a stall the game goes on from where it was
static const float headset_near = 0.05f;     // metres
static const double background_work = 0.003; // seconds of a frame, where no thread does it
static const double shortest_frame = 1.0 / 250;

typedef struct earlier_place {
    uint32_t generation;
    tine_transform transform;
} earlier_place;

void tine_frame_command(tine_frame *frame, tine_command command) {
    tine_stage *stage = (tine_stage *)frame;
    if (frame->in_control && stage->command_count < TINE_MAX_QUEUED_COMMANDS)
        stage->commands[stage->command_count++] = command;
}

tine_ui *tine_frame_panel(tine_frame *frame, const tine_panel *panel) {
    return tine_panel_add(((tine_stage *)frame)->panels, panel);
}

void tine_frame_buzz(tine_frame *frame, tine_hand hand, float strength, float seconds) {
    if (frame->tracking.active && frame->showing == TINE_SHOWING_PLAY)
        tine_wearer_buzz(&((tine_stage *)frame)->wearer, hand, strength, seconds);
}

tine_transform tine_frame_transform(const tine_frame *frame, tine_entity entity) {
    const tine_buffer *places = &((const tine_stage *)frame)->earlier_places;
    const tine_transform *now = TINE_GET(frame->world, entity, tine_transform);
    TINE_ASSERT(now, "tine_frame_transform: the entity is dead, or has no transform");
    if ((int32_t)entity.index >= TINE_ITEM_COUNT(places, earlier_place))
        return *now;
    const earlier_place *before = &TINE_ITEMS(places, earlier_place)[entity.index];
    return before->generation == entity.generation ? tine_transform_blend(&before->transform, now, frame->blend) : *now;
}

tine_camera tine_frame_camera(const tine_frame *frame) {
    tine_camera camera = frame->camera;
    if (!frame->tracking.active)
        camera.field_of_view = tine_min(camera.field_of_view * frame->settings->field_of_view, 150 * TINE_DEGREE);
    return camera;
}

void tine_stage_apply_settings(tine_stage *stage) {
    tine_settings_apply(&stage->settings, stage->frame.audio, stage->frame.controls);
    tine_renderer_set_quality(stage->frame.renderer, tine_settings_quality(&stage->settings));
    tine_particles_reduce_flashing(stage->frame.particles, stage->settings.reduce_flashing);
    if (!stage->hidden && stage->settings.full_screen != tine_window_fullscreen(stage->window))
        tine_window_set_fullscreen(stage->window, stage->settings.full_screen);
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
                                 .fullscreen = settings && settings->full_screen,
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
    bool in_headset = frame->tracking.active, focused = tine_window_focused(stage->window);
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

static void turn_to(const tine_stage *stage, tine_frame_part part) {
    if (stage->guest)
        stage->guest->turn_to(stage->guest->context, part);
}

void tine_stage_begin(tine_stage *stage) {
    tine_frame *frame = &stage->frame;
    turn_to(stage, TINE_PART_INPUT);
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
    turn_to(stage, TINE_PART_INTERFACE);
    tine_ui_begin(frame->ui, &canvas);
    tine_panels_begin(stage->panels, &canvas);
}

static void remember_places(tine_stage *stage) {
    tine_buffer *places = &stage->earlier_places;
    TINE_EACH (stage->frame.world, tine_transform, transform, entity) {
        size_t needed = (entity.index + 1) * sizeof(earlier_place);
        if (needed > places->size)
            tine_buffer_append(places, NULL, needed - places->size);
        TINE_ITEMS(places, earlier_place)[entity.index] = (earlier_place){entity.generation, *transform};
    }
}

// Or the picture would fly across the shift in the course of a tick.
static void shift_places(tine_stage *stage) {
    if (!tine_world_lists(stage->frame.world, &tine_shift_event_type))
        return;
    earlier_place *places = TINE_ITEMS(&stage->earlier_places, earlier_place);
    TINE_EACH_EVENT (stage->frame.world, tine_shift_event, shift) {
        stage->frame.camera.position = tine_vec3_add(stage->frame.camera.position, shift->offset);
        tine_particles_shift(stage->frame.particles, shift->offset);
        tine_decals_shift(stage->frame.decals, shift->offset);
        tine_audio_shift(stage->frame.audio, shift->offset);
        for (int32_t i = 0; i < TINE_ITEM_COUNT(&stage->earlier_places, earlier_place); i++)
            places[i].transform.position = tine_vec3_add(places[i].transform.position, shift->offset);
    }
}

void tine_stage_advance(tine_stage *stage, tine_world *world, float speed, tine_stepper *step, void *context) {
    tine_frame *frame = &stage->frame;
    if (frame->tracking.active && frame->showing == TINE_SHOWING_TITLE)
        return; // the bot would carry the wearer about
    float ticks = stage->hidden ? speed : frame->seconds * speed * (float)tine_tick_rate(world);
    if (speed == 0 && frame->in_control)
        ticks = (float)stage->command_count;
    stage->owed_ticks += ticks;
    turn_to(stage, TINE_PART_RULES);
    for (bool ready = tine_world_prepare(world, background_work); stage->owed_ticks >= 1; stage->owed_ticks--) {
        stage->tick_share = ticks > 0 ? tine_max(1 - (stage->owed_ticks - 1) / ticks, 0) : 1;
        if (ready || stage->hidden)
            remember_places(stage);
        if (!(ready || stage->hidden) || !step(context, world)) {
            ticks = tine_max(ticks - stage->owed_ticks, 0);
            stage->owed_ticks = 0.999f;
            break;
        }
        turn_to(stage, TINE_PART_VIEW);
        shift_places(stage);
        if (stage->game->view.react)
            stage->game->view.react(stage->view, frame);
        turn_to(stage, TINE_PART_RULES);
        ready = tine_world_prepare(world, 0);
    }
    turn_to(stage, TINE_PART_INTERFACE);
    frame->world_seconds = ticks * tine_tick_seconds(world);
    frame->blend = stage->hidden ? 1 : stage->owed_ticks;
}

void tine_stage_step(tine_stage *stage, tine_world *world, tine_stepper *step, void *context) {
    tine_frame *frame = &stage->frame;
    stage->earlier_places.size = 0;
    stage->tick_share = 1;
    if (!step(context, world))
        return;
    shift_places(stage);
    if (stage->game->view.react)
        stage->game->view.react(stage->view, frame);
    frame->world_seconds = tine_tick_seconds(world);
}

// The score on the screen stays the one that counts.
static bool step_epilogue(void *context, tine_world *world) {
    (void)context;
    tine_standing ended = *TINE_STATE_OF(world, tine_standing);
    tine_world_tick(world, (tine_input[TINE_MAX_PLAYERS]){0});
    *TINE_STATE_OF(world, tine_standing) = ended;
    return true;
}

void tine_stage_play_epilogue(tine_stage *stage) {
    if (!stage->epilogue)
        stage->frame.world = stage->epilogue = tine_world_fork(stage->frame.world);
    tine_stage_advance(stage, stage->epilogue, 1, step_epilogue, NULL);
}

void tine_stage_take_input(tine_stage *stage, tine_input *inputs) {
    for (int32_t player = 0; player < tine_world_players(stage->frame.world); player++) {
        inputs[player] = tine_controls_latch(stage->frame.controls, player);
        if (player == 0 && stage->frame.tracking.active)
            tine_wearer_fill_input(&stage->wearer, &stage->frame.tracking, stage->tick_share, &inputs[0]);
        if (stage->game->view.input)
            stage->game->view.input(stage->view, &stage->frame, player, &inputs[player]);
    }
    if (stage->command_count > 0) {
        inputs[0].command = stage->commands[0];
        memmove(stage->commands, stage->commands + 1, (size_t)--stage->command_count * sizeof *stage->commands);
    }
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
    turn_to(stage, TINE_PART_RENDER);
    tine_camera steady = tine_frame_camera(frame);
    float shake = stage->settings.reduce_shake ? 0 : 1;
    tine_render(frame->renderer, frame->list,
                &(tine_render_view){.camera = tine_shake_apply(&frame->shake, &steady, shake),
                                    .environment = frame->environment,
                                    .seconds = stage->lived,
                                    .width = (int32_t)frame->viewport.x,
                                    .height = (int32_t)frame->viewport.y,
                                    .scale = render_scale(stage)});
    turn_to(stage, TINE_PART_INTERFACE);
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
    bool mirrored = now->wants_pictures && now->eyes[0].texture && tine_window_visible(stage->window);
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
    turn_to(stage, TINE_PART_VIEW);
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
    tine_audio_set_listener(frame->audio, tine_vec3_add(frame->camera.position, tine_vec3_scale(forward, ahead)),
                            forward, tine_camera_up(&frame->camera));
    tine_audio_update(frame->audio, frame->seconds);
    if (frame->tracking.active) {
        show_in_headset(stage);
        return;
    }
    tine_wearer_end(&stage->wearer, false);
    bool visible = !stage->hidden && tine_window_visible(stage->window);
    if (paint && (visible || stage->hidden))
        paint_frame(stage);
    if (stage->hidden)
        return;
    turn_to(stage, TINE_PART_PRESENT);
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
