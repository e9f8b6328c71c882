#include "support/puppet.h"
#include "support/studio.h"

#include "tine/draw_figure.h"

static const tine_rules calm = {"calm", .types = TINE_TYPES(TINE_FIGURE_TYPES),
                                .systems = TINE_SYSTEMS(tine_run_animators)};

static tine_model_ref add_tile(tine_data *data) {
    tine_material unlit = tine_material_default();
    unlit.shading = TINE_SHADING_UNLIT;
    tine_mesh_builder builder = {0};
    tine_mesh_material(&builder, &unlit);
    tine_mesh_box(&builder, (tine_bounds){{-0.2f, -0.01f, -0.2f}, {0.2f, 0, 0.2f}}, TINE_WHITE);
    return (tine_model_ref){tine_data_add_asset(data, TINE_KIND_MODEL, "tile", tine_mesh_finish(&builder))};
}

STUDIO_TEST(an_attachment_is_drawn_at_its_moving_socket_with_the_tint_of_its_figure) {
    puppet it =
        puppet_open(&calm, "states: {name: a, clip: Walk}, sockets: {name: belt, node: hips, position: [0, 0, 2]}");
    tine_model_ref tile = add_tile(it.data);
    assert_true(tine_attach(it.world, it.entity, "belt", tile) && tine_attach(it.world, it.entity, "lacking", tile));
    puppet_run(&it, 45);
    tine_instance look = tine_instance_of(NULL, placed(-3, 0, 0));
    look.tint = rgb(0.5f, 0, 0);
    tine_draw_figure(set->list, it.world, it.entity, 1, &look);
    tine_draw_figure(set->list, it.world, (tine_entity){0}, 1, &look);
    studio_shoot(set);
    assert_int_equal(set->counts.instances, 1);
    assert_shows(set, xyz(-2.25f, 1, 2), rgb(0.5f, 0, 0), 1);
    assert_shows(set, xyz(-3, 1, 2), grey(0), 0);
    puppet_close(&it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attachment_is_drawn_at_its_moving_socket_with_the_tint_of_its_figure),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
