#include "support/seat.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

#include "support/desk.h"

enum { SETTLING_FRAMES = 3 }; // a new layer takes input from its second frame

static struct {
    tine_game game;
    void (*draw)(void *state, tine_frame *frame);
    char *arguments[32];
    int count, status;
    pthread_t thread;
    sem_t frame_done, go_on;
    const tine_frame *frame;
} seat;

static void draw_and_wait(void *state, tine_frame *frame) {
    seat.draw(state, frame);
    seat.frame = frame;
    sem_post(&seat.frame_done);
    sem_wait(&seat.go_on);
}

static void *run_game(void *unused) {
    seat.status = tine_main(&seat.game, seat.count, seat.arguments);
    seat.frame = NULL;
    sem_post(&seat.frame_done);
    return unused;
}

void seat_move_home(const char *name) {
    setenv("XDG_DATA_HOME", test_path(name), 1);
}

const tine_frame *seat_start(const tine_game *game, const char *const *arguments) {
    setenv("CMOCKA_TEST_ABORT", "1", 1); // the next test could not start while this game waits
    use_only_virtual_pads();
    seat.game = *game;
    seat.draw = game->view.draw;
    seat.game.view.draw = draw_and_wait;
    for (seat.count = 0; arguments[seat.count]; seat.count++)
        seat.arguments[seat.count] = (char *)arguments[seat.count];
    seat.arguments[seat.count] = NULL;
    sem_init(&seat.frame_done, 0, 0);
    sem_init(&seat.go_on, 0, 0);
    require(pthread_create(&seat.thread, NULL, run_game, NULL) == 0);
    sem_wait(&seat.frame_done);
    require(seat.frame);
    shell("xdotool search --sync --onlyvisible --name '%s' windowmove 0 0 windowfocus --sync", game->title);
    seat_step(SETTLING_FRAMES);
    return seat.frame;
}

void seat_step(int32_t frames) {
    for (int32_t i = 0; i < frames && seat.frame; i++) {
        sem_post(&seat.go_on);
        sem_wait(&seat.frame_done);
    }
}

int seat_finish(void) {
    SEAT_UNTIL(!seat.frame);
    pthread_join(seat.thread, NULL);
    return seat.status;
}

bool seat_shows(const char *text) {
    require(seat.frame);
    return find_element(seat.frame->ui, text, true) != NULL;
}

bool seat_focuses(const char *widget) {
    const tine_ui_element *found = find_element(seat.frame->ui, widget, false);
    return found && found->focused;
}

void seat_point(tine_vec2 pixel) {
    shell("xdotool mousemove %.0f %.0f", (double)pixel.x, (double)pixel.y);
    SEAT_UNTIL(fabsf(tine_controls_pointer(seat.frame->controls).position.x - pixel.x) < 1 &&
               fabsf(tine_controls_pointer(seat.frame->controls).position.y - pixel.y) < 1);
    seat_step(1);
}

void seat_point_at(tine_vec3 place) {
    tine_camera camera = tine_frame_camera(seat.frame);
    tine_vec2 pixel;
    require(tine_camera_project(&camera, seat.frame->viewport, place, &pixel));
    seat_point(pixel);
}

void seat_click(void) {
    shell("xdotool click 1");
    SEAT_UNTIL(tine_control_released(seat.frame->controls, TINE_MOUSE_LEFT));
    seat_step(SETTLING_FRAMES);
}

void seat_click_on(const char *widget) {
    SEAT_UNTIL(find_element(seat.frame->ui, widget, false));
    seat_step(SETTLING_FRAMES);
    const tine_ui_element *found = find_element(seat.frame->ui, widget, false);
    require(found);
    float scale = tine_ui_scale(seat.frame->ui);
    seat_point((tine_vec2){tine_rect_center(found->rect).x * scale, tine_rect_center(found->rect).y * scale});
    seat_click();
}

void seat_key(const char *name) {
    shell("xdotool key %s", name);
    seat_step(SETTLING_FRAMES);
}

void seat_press(SDL_Joystick *pad, SDL_GamepadButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_SetJoystickVirtualButton(pad, button, down);
        seat_step(down ? 1 : SETTLING_FRAMES);
    }
}

void seat_pull(SDL_Joystick *pad, SDL_GamepadAxis trigger) {
    for (int down = 1; down >= 0; down--) {
        SDL_SetJoystickVirtualAxis(pad, trigger, down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
        seat_step(down ? 1 : SETTLING_FRAMES);
    }
}

void seat_lean(SDL_Joystick *pad, SDL_GamepadAxis axis, float share) {
    SDL_SetJoystickVirtualAxis(pad, axis, (Sint16)(share * SDL_JOYSTICK_AXIS_MAX));
}

void seat_choose(SDL_Joystick *pad, const char *widget) {
    for (int32_t presses = 0; !seat_focuses(widget); presses++) {
        require(presses < 20);
        seat_press(pad, SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    }
    seat_press(pad, SDL_GAMEPAD_BUTTON_SOUTH);
}

void seat_take_control(void) {
    SEAT_UNTIL(seat.frame->in_control);
    seat_step(SETTLING_FRAMES);
}

void seat_save_and_quit(void) {
    seat_click_on("Save and quit to title");
    seat_click_on("Quit");
    assert_int_equal(seat_finish(), 0);
}

void seat_photograph(const char *name) {
    if (!getenv("TINE_TEST_SHOTS"))
        return;
    seat_step(10);
    shell("import -window root \"$TINE_TEST_SHOTS/%s.png\"", name);
}
