// A frame compiles no shader and allocates nothing, once it has been drawn before.
#include <epoxy/gl.h>

#include "support/allocations.h"
#include "support/studio.h"

static int32_t count_programs(void) {
    int32_t count = 0;
    for (GLuint name = 1; name < 1000; name++)
        count += glIsProgram(name);
    return count;
}

static studio set;
static tine_data *data;
static const tine_model *box, *unlit_floor;

// The box goes round once in eight frames. Every other frame has no sun, and every fourth has a lamp with a shadow.
static void draw_frame(int32_t frame) {
    float angle = (float)(frame % 8) * TINE_PI / 4;
    tine_vec3 at = xyz(2 * cosf(angle), 1, 2 * sinf(angle));
    tine_draw_list_clear(set.list);
    tine_draw_model(set.list, unlit_floor, placed(0, 0, 0));
    tine_instance instance = tine_instance_of(box, tine_transform_at(at));
    instance.tint.a = frame % 8 < 4 ? 1 : 0.5f;
    tine_draw_instance(set.list, &instance);
    tine_draw_light(set.list, &(tine_light){xyz(0, 3, 0), TINE_WHITE, 4, 8, .casts_shadow = frame % 4 == 0});
    tine_draw_ring(set.list, at, 1, 0.1f, TINE_WHITE);
    tine_draw_bar(set.list, at, (tine_vec2){1, 0.1f}, 0.5f, TINE_WHITE);
    tine_draw_sprite(set.list, &(tine_sprite){.position = at, .size = 1, .color = TINE_WHITE, .additive = frame % 2});
    tine_draw_decal(set.list, &(tine_decal){.normal = {0, 1, 0}, .size = 1, .color = grey(0), .unlit = frame % 2});
    set.look.shadow_distance = frame % 2 ? 0 : 30;
    set.view.seconds = (float)frame;
    tine_render(set.renderer, set.list, &set.view);
}

TEST(after_a_rehearsal_no_frame_compiles_a_shader) {
    tine_rehearsal plan = {data, .walls = true};
    tine_renderer_rehearse(set.renderer, &plan);
    int32_t programs = count_programs();
    assert_true(programs > 0);
    for (int32_t frame = 0; frame < 8; frame++)
        draw_frame(frame);
    assert_int_equal(count_programs(), programs);
}

TEST(a_steady_frame_allocates_nothing) {
    for (int32_t frame = 0; frame < 8; frame++)
        draw_frame(frame);
    if (allocations == 0) // the address sanitizer has the allocator
        skip();
    allocations = 0;
    for (int32_t frame = 8; frame < 40; frame++) {
        tine_renderer_rehearse(set.renderer, &(tine_rehearsal){data, .walls = true});
        draw_frame(frame);
    }
    assert_int_equal(allocations, 0);
}

static const tine_model *add_box(const char *path, tine_vec3 half, tine_shading shading) {
    tine_mesh_builder builder = {0};
    tine_material material = tine_material_default();
    material.shading = shading;
    tine_mesh_material(&builder, &material);
    tine_mesh_box(&builder, (tine_bounds){tine_vec3_scale(half, -1), half}, TINE_WHITE);
    tine_model *model = tine_mesh_finish(&builder);
    tine_data_add_asset(data, TINE_KIND_MODEL, path, model);
    return model;
}

int main(void) {
    tine_error error = {0};
    tine_window *window =
        tine_window_open(&(tine_window_options){.width = STUDIO_SIZE, .height = STUDIO_SIZE, .hidden = true}, &error);
    TINE_ASSERT(window, "%s", error.message);
    set = (studio){.renderer = tine_renderer_create(TINE_QUALITY_LOW), .list = tine_draw_list_create()};
    studio_reset(&set);
    tine_value_init(&tine_environment_type, &set.look);
    data = tine_data_create(NULL);
    box = add_box("box", xyz(0.3f, 0.3f, 0.3f), TINE_SHADING_LIT);
    unlit_floor = add_box("floor", xyz(5, 0.1f, 5), TINE_SHADING_UNLIT);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_a_rehearsal_no_frame_compiles_a_shader),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    tine_draw_list_destroy(set.list);
    tine_renderer_destroy(set.renderer);
    tine_data_destroy(data);
    studio_close_window(window);
    return failed;
}
