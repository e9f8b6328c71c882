// A whole game, through its screenshot: what the view has started stays where it was when the origin moves.
#include "view/audio/rig.h"

#include "tine/game.h"
#include "tine/physics.h"

typedef struct watcher {
    tine_effect effect;
    float level_before;
} watcher;

static void start(tine_world *world) {
    TINE_ADD(world, tine_spawn(world), tine_transform);
}

static void shift(tine_world *world) {
    if (tine_now(world) == 10)
        tine_shift_origin(world, 500, 0, -300);
}

// Before the shift, a red ball appears on the right; after it, the effect that is still playing adds a green one.
static void react(void *state, tine_frame *frame) {
    watcher *it = state;
    if (tine_now(frame->world) != 2)
        return;
    tine_emitter ball = {.shape = TINE_SPRITE_BALL, .burst = 1, .life = 9, .size = 3, .end_size = 3};
    it->effect = (tine_effect){{ball, ball}, .emitter_count = 2};
    it->effect.emitters[0].offset.x = 3;
    it->effect.emitters[0].color = tine_rgb(0xff0000);
    it->effect.emitters[1].delay = 0.25f;
    it->effect.emitters[1].color = tine_rgb(0x00ff00);
    tine_particles_play(frame->particles, &it->effect, tine_effect_at((tine_vec3){0}));
    test_rig rig = {.data = (tine_data *)frame->data};
    tine_ref hum = add_cue(&rig, make_constant(0.5, 5), (tine_cue){.near = 20, .far = 50});
    tine_audio_play_at(frame->audio, hum, (tine_vec3){0});
}

static void draw(void *state, tine_frame *frame) {
    watcher *it = state;
    TINE_EACH (frame->world, tine_transform, place, entity) {
        tine_vec3 at = tine_frame_transform(frame, entity).position;
        frame->camera = tine_camera_look_at(tine_vec3_add(at, (tine_vec3){0, 0, 10}), at);
    }
    float samples[2 * RATE / 60];
    tine_audio_render(frame->audio, samples, RATE / 60);
    float level = samples[TINE_LENGTH(samples) - 1];
    if (tine_now(frame->world) == 9)
        it->level_before = level;
    if (tine_now(frame->world) > 9)
        assert_true(it->level_before > 0.05f && fabsf(level - it->level_before) < 0.01f);
}

TEST(particles_effects_and_sounds_move_with_the_origin) {
    const tine_rules rules = {"shift", .types = TINE_TYPES(TINE_PHYSICS_TYPES), .start = start,
                              .systems = TINE_SYSTEMS(shift), .extensions = {TINE_PHYSICS_EXTENSION}};
    const tine_game game = {"Shift", .rules = &rules, .bots = (const tine_bot[]){{"idle", NULL}, {NULL, NULL}},
                            .view = {sizeof(watcher), .react = react, .draw = draw}};
    const char *path = test_path("shift.png");
    const char *arguments[] = {"shift", "sim", "--ticks", "30", "--bot", "idle", "--shot", path, "--size", "320x180"};
    assert_int_equal(tine_main(&game, TINE_LENGTH(arguments), (char **)arguments), 0);
    tine_image *picture = tine_import_image(&(tine_importer){0}, path, NULL);
    require(picture);
    // At 10 m and 45 degrees, 3 m is 3 * 90 / (10 * tan 22.5) = 65 pixels.
    const uint8_t *middle = TINE_SPAN(picture, picture->pixels, uint8_t) + 4 * (90 * 320 + 160),
                  *right = middle + 4 * 65;
    assert_true(middle[1] > middle[0] + 60 && middle[1] > middle[2] + 60);
    assert_true(right[0] > right[1] + 60 && right[0] > right[2] + 60);
    tine_free(picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(particles_effects_and_sounds_move_with_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
