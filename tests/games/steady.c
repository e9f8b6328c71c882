// Built once for each game, with GAME defined as its description.
#include <tine/system.h>

#include "support/allocations.h"
#include "support/display.h"
#include "support/stepped/autoplay.h"
#include "support/test.h"

enum { FIRST_TICK = 1500, FRAMES = 1200 };

extern const tine_game GAME;

static int32_t frames, allocating_frames;

static void count_frame(double seconds) {
    (void)seconds;
    allocating_frames += frames++ > 0 && allocations > 0;
    allocations = 0;
}

// What is left are frames in which something new comes: a room, a sound, or more of a thing than ever before.
TEST(nine_frames_in_ten_of_real_play_allocate_nothing) {
    tine_error error = {0};
    tine_data *data = tine_game_data(&GAME, NULL, NULL, &error);
    require(data);
    tine_world *world = tine_world_create(&(tine_world_def){GAME.rules, data, .seed = 1});
    tine_bot_play(tine_best_bot(&GAME), world, FIRST_TICK, NULL);
    bool counts = allocations > 0;
    assert_int_equal(autoplay(&(autoplay_def){&GAME, world, FRAMES, .frame_done = count_frame}), 0);
    tine_world_destroy(world);
    tine_data_destroy(data);
    if (!counts)
        skip();
    print_message("%d of %d frames allocate\n", allocating_frames, frames);
    assert_int_equal(frames, FRAMES);
    assert_in_range(allocating_frames, 0, FRAMES / 10);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nine_frames_in_ten_of_real_play_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
