// Input goes into SDL's own queue, so it meets all that a player's does. The keys that open the developer's tools are
// left out, since those write to the game's files.
#include <SDL3/SDL.h>
#include <stdio.h>

#include "soak.h"

static const SDL_Scancode menu_keys[] = {
    SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,
    SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_TAB,  SDL_SCANCODE_ESCAPE, SDL_SCANCODE_LSHIFT};

static struct {
    tine_random random;
    int32_t frames_left, frames_in_control, sittings;
    bool keys[SDL_SCANCODE_COUNT], buttons[SDL_BUTTON_RIGHT + 1];
} masher;

static int32_t below(int32_t limit) {
    return tine_random_below(&masher.random, limit);
}

static void push_key(SDL_Scancode key, bool down) {
    masher.keys[key] = down;
    SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP, .scancode = key, .down = down}});
}

static void push_click(Uint8 button, bool down, tine_vec2 at) {
    masher.buttons[button] = down;
    SDL_PushEvent(&(SDL_Event){.button = {down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP,
                                          .button = button, .down = down, .clicks = 1, .x = at.x, .y = at.y}});
}

static void mash(tine_vec2 viewport) {
    static tine_vec2 pointer;
    for (SDL_Scancode key = 0; key < SDL_SCANCODE_COUNT; key++)
        if (masher.keys[key] && below(3))
            push_key(key, false);
    for (Uint8 button = SDL_BUTTON_LEFT; button <= SDL_BUTTON_RIGHT; button++)
        if (masher.buttons[button])
            push_click(button, false, pointer);
    switch (below(8)) {
    case 0: push_key((SDL_Scancode)(SDL_SCANCODE_A + below(SDL_SCANCODE_SPACE - SDL_SCANCODE_A + 1)), true); break;
    case 1: push_click((Uint8)(below(4) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT), true, pointer); break;
    case 2:
        pointer.x = tine_random_between(&masher.random, 0, viewport.x);
        pointer.y = tine_random_between(&masher.random, 0, viewport.y);
        SDL_PushEvent(&(SDL_Event){
            .motion = {SDL_EVENT_MOUSE_MOTION, .x = pointer.x, .y = pointer.y, .xrel = (float)below(201) - 100}});
        break;
    case 3:
        SDL_PushEvent(&(SDL_Event){.wheel = {SDL_EVENT_MOUSE_WHEEL, .y = (float)below(7) - 3}});
        SDL_PushEvent(&(SDL_Event){.text = {SDL_EVENT_TEXT_INPUT, .text = below(2) ? "%s" : "é字"}});
        break;
    default: push_key(menu_keys[below(TINE_LENGTH(menu_keys))], true); break;
    }
}

static void draw_and_mash(void *state, tine_frame *frame) {
    GAME.view.draw(state, frame);
    masher.frames_in_control += frame->in_control;
    if (--masher.frames_left > 0)
        mash(frame->viewport);
    else
        SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT});
}

int mash_menus(int32_t frames, uint64_t seed) {
    tine_game game = GAME;
    game.view.draw = draw_and_mash;
    game.title_tick = 0;
    masher.random = tine_random_stream(seed, 0);
    char *arguments[] = {"soak", "play", "--size", "320x180", "--seed", "1", NULL};
    int status = 0;
    for (masher.frames_left = frames; status == 0 && masher.frames_left > 0; masher.sittings++) // it may choose Quit
        status = tine_main(&game, TINE_LENGTH(arguments) - 1, arguments);
    printf("%s: %d frames in %d sittings, %d of them in play\n", game.rules->name, frames, masher.sittings,
           masher.frames_in_control);
    return status;
}
