// Counts calls of calloc and realloc, which all of the engine's memory comes from. OpenAL's own comes from `new`.
#include "view/audio/ogg.h"

#include <stdlib.h>

static int32_t allocations;

#ifndef __SANITIZE_ADDRESS__
void *library_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *library_realloc(void *memory, size_t size) __asm__("__libc_realloc");

void *calloc(size_t nmemb, size_t size) {
    allocations++;
    return library_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    allocations++;
    return library_realloc(ptr, size);
}
#endif

TEST(playing_stealing_and_streaming_allocate_nothing) {
    test_rig rig = {.data = tine_data_create(NULL)};
    tine_ref shot = add_cue(&rig, make_ogg(1000, 0.5), (tine_cue){0});
    tine_ref music = add_cue(&rig, make_ogg(400, TINE_STREAM_SECONDS + 1), (tine_cue){0});
    rig.audio = tine_audio_open_loopback(rig.data, RATE);
    if (allocations == 0) { // the address sanitizer has the allocator
        rig_close(&rig);
        skip();
    }
    tine_audio_set_music(rig.audio, music);
    tine_audio_update(rig.audio, 0);
    allocations = 0;
    for (int32_t frame = 0; frame < 60 * (TINE_STREAM_SECONDS + 2); frame++) {
        float samples[2 * RATE / 60];
        if (frame > 60)
            tine_audio_move(rig.audio, tine_audio_play_at(rig.audio, shot, AT_LEFT), AT_RIGHT);
        tine_audio_update(rig.audio, 1.0f / 60);
        tine_audio_render(rig.audio, samples, RATE / 60);
    }
    assert_int_equal(allocations, 0);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playing_stealing_and_streaming_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
