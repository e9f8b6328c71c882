// A scene's view put together, with its sounds and its HUD.
#include "tine/scene.h"

#include <stdarg.h>
#include <stdio.h>

#include "tine/game_kit.h"
#include "view/ui/stack.h"

static const float hint_seconds = 10, margin = 24;

static bool play(tine_frame *frame, const char *name, tine_vec3 position) {
    tine_ref flourish = tine_data_find(frame->data, &tine_flourish_type, name);
    tine_frame_flourish(frame, flourish, tine_effect_at(position));
    return flourish.id != 0;
}

static void play_on(tine_frame *frame, const char *name, tine_entity entity) {
    if (TINE_GET(frame->world, entity, tine_transform))
        play(frame, name, tine_position_of(frame->world, entity));
}

void tine_scene_react(void *state, tine_frame *frame) {
    (void)state;
    TINE_EACH_EVENT (frame->world, tine_flourish_event, event)
        if (!play(frame, event->name, event->position))
            tine_ui_toast(frame->ui, tine_say("The data has no '%s' among its flourishes", event->name).text);
    TINE_EACH_EVENT (frame->world, tine_mover_event, event)
        if (event->deed == TINE_MOVER_JUMPED || event->deed == TINE_MOVER_LANDED)
            play_on(frame, event->deed == TINE_MOVER_JUMPED ? "jump" : "land", event->entity);
    TINE_EACH_EVENT (frame->world, tine_footstep_event, event)
        play(frame, "step", event->position);
    TINE_EACH_EVENT (frame->world, tine_animation_event, event)
        play_on(frame, event->name, event->entity);
}

void tine_scene_input(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    (void)state;
    (void)player;
    tine_frame_aim(frame, input);
    const tine_top_down *above = TINE_DEF(frame->data, tine_top_down, tine_scene_of(frame->world)->top_down_camera);
    if (above) // it may look straight down
        input->aim_direction = tine_top_down_direction(above, (tine_vec2){0, 1});
}

static void paint_plate(tine_ui *ui, tine_anchor anchor, const char *text, const tine_text_style *style) {
    tine_rect screen = tine_rect_inset(tine_ui_screen(ui), margin, margin);
    tine_vec2 size = tine_measure_text(ui, screen.width * 0.7f, text, style);
    tine_rect plate = tine_ui_stack(ui, screen, anchor, (tine_vec2){size.x + 44, size.y + 18});
    tine_paint_box(ui, plate, &(tine_box){.fill = tine_color_fade(tine_ui_theme(ui)->panel, 0.85f), .radius = 16});
    tine_paint_text(ui, tine_rect_inset(plate, 20, 8), text, style);
}

void tine_frame_badge(const tine_frame *frame, tine_anchor anchor, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    paint_plate(frame->ui, anchor, text, &(tine_text_style){.size = 30, .anchor = TINE_CENTER, .heading = true});
}

static void paint_controls(const tine_frame *frame) {
    tine_rect screen = tine_rect_inset(tine_ui_screen(frame->ui), margin, margin);
    tine_rect row = tine_rect_cut_bottom(&screen, 34);
    tine_paint_box(frame->ui, (tine_rect){0, row.y - margin, screen.width + 2 * margin, row.height + 2 * margin},
                   &(tine_box){.fill_end = tine_color_fade(tine_ui_theme(frame->ui)->shade, 0.6f),
                               .gradient = TINE_GRADIENT_DOWN});
    for (const char *const *action = TINE_CHOICES("move_up", "move_left", "move_down"); *action; action++)
        tine_rect_cut_left(&row, tine_ui_key_cap(frame->ui, row, *action, TINE_LEFT).width + 4);
    tine_rect_cut_left(&row, tine_ui_prompt(frame->ui, row, "move_right", "Move", TINE_LEFT).width + margin);
    tine_rect_cut_left(&row, tine_ui_prompt(frame->ui, row, "jump", "Jump", TINE_LEFT).width + margin);
    tine_ui_prompt(frame->ui, row, "sprint", "Sprint", TINE_LEFT);
}

void tine_scene_hud(void *state, tine_frame *frame) {
    (void)state;
    const tine_world *world = frame->world;
    const tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    if (standing->score != 0)
        tine_frame_badge(frame, TINE_TOP_RIGHT, "%lld", (long long)standing->score);
    if (standing->outcome != TINE_RUNNING)
        return;
    if (TINE_GET(world, tine_the_player(world), tine_first_person)) {
        tine_vec2 middle = tine_rect_center(tine_ui_screen(frame->ui));
        tine_paint_circle(frame->ui, middle, 5, tine_color_fade(tine_ui_theme(frame->ui)->shade, 0.6f));
        tine_paint_circle(frame->ui, middle, 3, TINE_WHITE);
    }
    if (tine_now(world) > tine_ticks(world, hint_seconds))
        return;
    if (tine_scene_of(world)->hint[0])
        paint_plate(frame->ui, TINE_TOP, tine_scene_of(world)->hint,
                    &(tine_text_style){.size = 24, .anchor = TINE_CENTER, .wrap = true});
    if (tine_the_player(world).generation && frame->showing == TINE_SHOWING_PLAY)
        paint_controls(frame);
}

static void help(void *state, tine_frame *frame, tine_rect body) {
    (void)state;

    tine_ui_label(frame->ui, tine_rect_cut_bottom(&body, 60), "The controls are listed under Settings.", TINE_CENTER);
    tine_paint_text(frame->ui, body, tine_scene_of(frame->world)->hint,
                    &(tine_text_style){.size = 32, .anchor = TINE_CENTER, .wrap = true});
}

tine_view tine_scene_view(const tine_view *own) {
    static const tine_type *const styles[] = {&tine_scene_type, NULL};
    static const char *const actions[] = {TINE_PLAYER_ACTIONS, NULL};
    static const tine_kept kept[] = {TINE_KEEP(tine_scene_view_state, camera),
                                     TINE_KEEP(tine_scene_view_state, top_down),
                                     TINE_KEEP(tine_scene_view_state, clock),
                                     {0}};
    tine_view view = own ? *own : (tine_view){0};
    TINE_ASSERT(view.size == 0 || view.size >= sizeof(tine_scene_view_state),
                "a view's own state begins with a tine_scene_view_state");
#define FILL(member, value) view.member = view.member ? view.member : (value)
    FILL(size, sizeof(tine_scene_view_state));
    FILL(styles, styles);
    FILL(controls.actions, actions);
    FILL(kept, kept);
    FILL(begin, tine_scene_begin);
    FILL(close, tine_scene_close);
    FILL(input, tine_scene_input);
    FILL(react, tine_scene_react);
    FILL(draw, tine_scene_draw);
    FILL(hud, tine_scene_hud);
    FILL(help, help);
#undef FILL
    if (!view.controls.move.left)
        view.controls.move = (tine_directions){"move_left", "move_right", "move_down", "move_up"};
    if (!view.controls.look.left)
        view.controls.look = (tine_directions){"look_left", "look_right", "look_down", "look_up"};
    return view;
}
