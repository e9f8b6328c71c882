#include "support/test.h"

#include "tine/world.h"

typedef struct stop {
    tine_vec3 place, facing;
} stop;

typedef struct route {
    stop home, stops[3];
    int32_t stop_count;
    tine_vec3 crumbs[2];
    int32_t crumb_count;
} route;

static const tine_field stop_fields[] = {TINE_FIELD(stop, place, .in_world = true),
                                         TINE_FIELD(stop, facing, .help = "A direction.")};
static const tine_type stop_type = TINE_TYPE(stop, TINE_STATE, "stop", stop_fields);
static const tine_field route_fields[] = {TINE_FIELD(route, home, .type = &stop_type),
                                          TINE_LIST(route, stops, stop_count, .type = &stop_type),
                                          TINE_LIST(route, crumbs, crumb_count, .in_world = true)};
static const tine_type route_type = TINE_TYPE(route, TINE_COMPONENT, "route", route_fields);

static void add_a_route_and_shift(tine_world *world) {
    tine_entity entity = tine_spawn(world);
    TINE_ADD(world, entity, tine_transform);
    TINE_ADD(world, entity, route)->stop_count = 2;
    TINE_ADD(world, tine_spawn(world), route)->crumb_count = 1;
    tine_shift_points(world, (tine_vec3){5, 0, 0});
}

static const tine_rules rules = {
    .name = "shift", .types = TINE_TYPES(&route_type, &stop_type), .systems = TINE_SYSTEMS(add_a_route_and_shift)};

TEST(marked_points_move_wherever_they_are_nested_and_however_new) {
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &rules});
    tine_world_tick(world, NULL);
    tine_world_tick(world, NULL);
    assert_near(TINE_STATE_OF(world, stop)->place.x, 10, 0);
    const route *routes = tine_rows_of(world, &route_type).items;
    const tine_transform *places = tine_rows_of(world, &tine_transform_type).items;
    for (ptrdiff_t made = 0; made < 2; made++) {
        double moved = made == 0 ? 10 : 5;
        const route *with_stops = &routes[2 * made], *with_crumbs = with_stops + 1;
        assert_near(places[made].position.x, moved, 0);
        assert_near(places[made].scale.x, 1, 0);
        assert_near(with_stops->home.place.x, moved, 0);
        assert_near(with_stops->stops[1].place.x, moved, 0);
        assert_near(with_stops->stops[1].facing.x + with_stops->stops[2].place.x + with_stops->crumbs[0].x, 0, 0);
        assert_near(with_crumbs->crumbs[0].x, moved, 0);
    }
    tine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(marked_points_move_wherever_they_are_nested_and_however_new)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
