// A seat in front of a whole game: tine_main runs on another thread, in a real window, and waits after each frame so
// that the test can look at it. Input comes the real way, from the X server or from a virtual pad.
#ifndef TESTS_SUPPORT_SEAT_H
#define TESTS_SUPPORT_SEAT_H

#include "support/display.h"
#include "support/pad.h"
#include "support/test.h"
#include "tine/game.h"
#include "tine/system.h"

void seat_move_home(const char *name); // gives the next game a player's folder of that name
// `arguments` end in NULL. Returns the game's frame, which is the test's to read between steps.
const tine_frame *seat_start(const tine_game *game, const char *const *arguments);
void seat_step(int32_t frames);
int seat_finish(void); // steps until the game ends, and returns its exit status

#define SEAT_UNTIL(condition)                                                                                          \
    for (double deadline = tine_clock_seconds() + 120; !(condition); seat_step(1))                                     \
    tine_clock_seconds() < deadline ? (void)0 : test_stop(#condition, __FILE__, __LINE__)

bool seat_shows(const char *text);
bool seat_focuses(const char *widget);
void seat_point(tine_vec2 pixel);
void seat_point_at(tine_vec3 place);
void seat_click(void);
void seat_click_on(const char *widget); // once it is there
void seat_key(const char *name);        // as xdotool names it
void seat_press(SDL_Joystick *pad, SDL_GamepadButton button);
void seat_pull(SDL_Joystick *pad, SDL_GamepadAxis trigger);
void seat_lean(SDL_Joystick *pad, SDL_GamepadAxis axis, float share);
void seat_choose(SDL_Joystick *pad, const char *widget); // steps down to it, and accepts
void seat_take_control(void);                            // steps until the player plays
void seat_save_and_quit(void);                           // from the pause menu, by the mouse, to the program's end
// With TINE_TEST_SHOTS naming a folder, writes NAME.png there.
void seat_photograph(const char *name);

#endif
