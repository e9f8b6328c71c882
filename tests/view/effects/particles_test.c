#include "support/studio.h"

#include "tine/particles.h"

static tine_effect one_white_ball(void) {
    tine_effect effect;
    tine_value_init(&tine_effect_type, &effect);
    effect.emitter_count = 1;
    effect.emitters[0] = (tine_emitter){
        .shape = TINE_SPRITE_BALL, .burst = 1, .life = 2, .size = 0.6f, .end_size = 0.6f, .color = TINE_WHITE};
    return effect;
}

static void run_for(tine_particles *particles, int32_t frames, float seconds) {
    for (int32_t i = 0; i < frames; i++)
        tine_particles_update(particles, seconds);
}

static void shoot(studio *set, const tine_particles *particles) {
    tine_draw_list_clear(set->list);
    tine_particles_draw(particles, set->list);
    studio_shoot(set);
}

TEST(the_tables_are_complete) {
    tine_type_assert_complete(&tine_emitter_type);
    tine_type_assert_complete(&tine_effect_type);
    tine_type_assert_complete(&tine_environment_type);
}

TEST(bursts_and_rates_are_exact_at_any_frame_rate) {
    tine_effect effect = one_white_ball();
    tine_emitter *emitter = effect.emitters;
    emitter->burst = 7;
    emitter->rate = 40;
    emitter->delay = emitter->duration = 0.5f;
    tine_particles *particles = tine_particles_create(100);
    for (int32_t frames = 1; frames < 300; frames *= 3) {
        tine_particles_play(particles, &effect, tine_effect_at(xyz(0, 0, 0)));
        run_for(particles, frames, 0.45f / (float)frames);
        assert_int_equal(tine_particles_count(particles), 0);
        run_for(particles, frames, 1 / (float)frames);
        assert_int_equal(tine_particles_count(particles), 27);
        run_for(particles, frames, 2.1f / (float)frames);
        assert_int_equal(tine_particles_count(particles), 0);
    }
    tine_particles_destroy(particles);
}

TEST(emitting_keeps_the_mean_rate_and_a_full_pool_drops_the_rest) {
    tine_effect effect = one_white_ball();
    effect.emitters[0].rate = 30;
    tine_particles *particles = tine_particles_create(1000);
    for (int32_t i = 0; i < 3000; i++)
        tine_particles_emit(particles, &effect, tine_effect_at(xyz(0, 0, 0)), 0.01f);
    assert_near(tine_particles_count(particles), 900, 100); // four standard deviations
    for (int32_t i = 0; i < 1000; i++)
        tine_particles_play(particles, i % 2 ? &effect : NULL, tine_effect_at(xyz(0, 0, 0)));
    assert_int_equal(tine_particles_count(particles), 1000);
    tine_particles_clear(particles);
    run_for(particles, 1, 0.1f);
    assert_int_equal(tine_particles_count(particles), 0);
    tine_particles_destroy(particles);
}

STUDIO_TEST(a_particle_flies_its_arc_with_the_scale_and_tint_of_its_place) {
    tine_effect effect = one_white_ball();
    effect.emitters[0].speed = 2;
    effect.emitters[0].gravity = 5;
    tine_particles *particles = tine_particles_create(1);
    tine_particles_play(particles, &effect, (tine_effect_place){{0, 0, 1}, {3, 0, 0}, 2, rgb(0, 1, 0)});
    run_for(particles, 10, 0.1f);
    shoot(set, particles);
    assert_shows(set, xyz(4, -5, 1), rgb(0, 1, 0), 8);
    assert_shows(set, xyz(4.8f, -5, 1), grey(0), 0);

    effect.emitters[0].gravity = 0;
    effect.emitters[0].drag = 1;
    effect.emitters[0].end_color = rgb(1, 0, 0);
    tine_particles_clear(particles);
    tine_particles_play(particles, &effect, (tine_effect_place){{0, 0, 0}, {0, 0, -1}, 2, TINE_WHITE});
    run_for(particles, 10, 0.1f);
    shoot(set, particles);
    assert_shows(set, xyz(0, 0, -4 * (1 - expf(-1))), rgb(1, 0.5f, 0.5f), 4);
    tine_particles_destroy(particles);
}

STUDIO_TEST(the_light_fades_and_reduced_flashing_dims) {
    tine_effect effect = one_white_ball();
    effect.emitters[0].additive = true;
    effect.light_intensity = 1;
    tine_particles *particles = tine_particles_create(1);
    tine_particles_play(particles, &effect, tine_effect_at(xyz(0, 0, 0)));
    shoot(set, particles);
    assert_int_equal(set->counts.lights, 1);
    assert_near(studio_pixel(set, xyz(0, 0, -0.05f))[0], 255, 2);
    tine_particles_reduce_flashing(particles, true);
    run_for(particles, 1, effect.light_life);
    shoot(set, particles);
    assert_int_equal(set->counts.lights, 0);
    assert_near(studio_pixel(set, xyz(0, 0, -0.05f))[0], 102, 2);
    tine_particles_destroy(particles);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_are_complete),
        cmocka_unit_test(bursts_and_rates_are_exact_at_any_frame_rate),
        cmocka_unit_test(emitting_keeps_the_mean_rate_and_a_full_pool_drops_the_rest),
        cmocka_unit_test(a_particle_flies_its_arc_with_the_scale_and_tint_of_its_place),
        cmocka_unit_test(the_light_fades_and_reduced_flashing_dims),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
