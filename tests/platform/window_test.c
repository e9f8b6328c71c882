#include "support/test.h"

#include <epoxy/gl.h>
#include <signal.h>
#include <stdlib.h>

#include "tine/window.h"

static void assert_draws(tine_graphics_api asked, tine_graphics_api given) {
    tine_error error = {0};
    tine_window *window =
        tine_window_open(&(tine_window_options){.width = 96, .height = 64, .hidden = true, .api = asked}, &error);
    assert_string_equal(error.message, "");
    require(window);
    assert_int_equal(tine_window_api(window), given);
    assert_int_equal(epoxy_is_desktop_gl(), given == TINE_GRAPHICS_DESKTOP);
    assert_true(epoxy_gl_version() >= (given == TINE_GRAPHICS_DESKTOP ? 33 : 30));
    assert_int_equal(tine_window_pixels(window).width, 96);
    assert_int_equal(tine_window_pixels(window).height, 64);

    uint8_t corner[4] = {0};
    glClearColor(1, 0.2f, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glReadPixels(95, 63, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, corner);
    assert_memory_equal(corner, ((uint8_t[]){255, 51, 0}), 3);
    tine_window_present(window);
    tine_window_close(window);
}

TEST(each_api_draws_and_es_is_the_default) {
    assert_draws(TINE_GRAPHICS_ANY, TINE_GRAPHICS_ES);
    assert_draws(TINE_GRAPHICS_DESKTOP, TINE_GRAPHICS_DESKTOP);
    assert_draws(TINE_GRAPHICS_ES, TINE_GRAPHICS_ES);
}

TEST(signals_ask_to_quit) {
    const int signals[] = {SIGINT, SIGTERM};
    signal(SIGINT, SIG_DFL); // a shell has its background jobs ignore it
    setenv("SDL_VIDEO_DRIVER", "offscreen", 1);
    tine_window *window = tine_window_open(&(tine_window_options){.width = 64, .height = 64}, NULL);
    require(window);
    for (int32_t i = 0; i < TINE_LENGTH(signals); i++) {
        tine_window_poll(window, NULL, 0);
        assert_false(tine_window_quit_requested(window));
        raise(signals[i]);
        tine_window_poll(window, NULL, 0);
        assert_true(tine_window_quit_requested(window));
    }
    tine_window_close(window);
}

TEST(full_screen_fills_the_screen_and_goes_back) {
    setenv("SDL_VIDEO_DRIVER", "offscreen", 1);
    tine_window *window =
        tine_window_open(&(tine_window_options){.width = 64, .height = 64, .full_screen = true}, NULL);
    require(window);
    tine_window_poll(window, NULL, 0);
    assert_true(tine_window_is_full_screen(window) && tine_window_pixels(window).width > 64);
    tine_window_set_full_screen(window, false);
    tine_window_poll(window, NULL, 0);
    assert_true(!tine_window_is_full_screen(window) && tine_window_pixels(window).width == 64);
    tine_window_close(window);
}

TEST(with_no_display_only_a_hidden_window_opens) {
    unsetenv("SDL_VIDEO_DRIVER");
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    assert_false(tine_display_exists());
    tine_error error = {0};
    assert_null(tine_window_open(&(tine_window_options){0}, &error));
    assert_contains(error.message, "there is no display");
    assert_draws(TINE_GRAPHICS_ANY, TINE_GRAPHICS_ES);
}

TEST(with_no_graphics_driver_the_error_names_both_attempts) {
    setenv("SDL_VIDEO_DRIVER", "dummy", 1);
    tine_error error = {0};
    assert_null(tine_window_open(&(tine_window_options){0}, &error));
    assert_contains(error.message, "OpenGL ES 3.0: ");
    assert_contains(error.message, "OpenGL 3.3 core: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_api_draws_and_es_is_the_default),
        cmocka_unit_test(signals_ask_to_quit),
        cmocka_unit_test(full_screen_fills_the_screen_and_goes_back),
        cmocka_unit_test(with_no_display_only_a_hidden_window_opens),
        cmocka_unit_test(with_no_graphics_driver_the_error_names_both_attempts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
