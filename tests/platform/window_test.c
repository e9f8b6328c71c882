#include "support/test.h"

#include <epoxy/gl.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_api_draws_and_es_is_the_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
