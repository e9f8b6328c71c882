// Circuits, and the lights that lamps give.
#include "play/added.h"
#include "play/light/interiors.h"
#include "tine/model.h"

static int32_t place_among(const tine_circuits *circuits, tine_ref circuit) {
    for (int32_t i = 0; i < circuits->switched_count; i++)
        if (circuits->switched[i].id == circuit.id)
            return i;
    return -1;
}

bool tine_circuit_is_live(const tine_world *world, tine_ref circuit) {
    TINE_ASSERT(circuit.id, "the circuit is null");
    bool switched = place_among(TINE_STATE_OF(world, tine_circuits), circuit) >= 0;
    return TINE_LOOK_UP(world, tine_circuit, circuit)->live != switched;
}

void tine_switch_circuit(tine_world *world, tine_ref circuit, bool live) {
    if (tine_circuit_is_live(world, circuit) == live)
        return;
    tine_circuits *circuits = TINE_STATE_OF(world, tine_circuits);
    int32_t place = place_among(circuits, circuit);
    if (place >= 0) {
        circuits->switched[place] = circuits->switched[--circuits->switched_count];
        return;
    }
    TINE_ADDED(circuits->switched, circuits->switched_count) = circuit;
}

bool tine_lamp_shines(const tine_world *world, const tine_lamp *lamp) {
    return !lamp->off && (!lamp->circuit.id || tine_circuit_is_live(world, lamp->circuit) != lamp->standby);
}

// The box around all interiors of that number, turned as `first` is.
static tine_light_box whole_room(const tine_world *world, int32_t room, tine_light_box first) {
    tine_bounds all = TINE_NO_BOUNDS;
    tine_transform frame = {first.center, tine_quat_from_yaw(first.yaw), {1, 1, 1}};
    TINE_EACH (world, tine_interior, interior, entity) {
        const tine_transform *place = interior->room == room ? TINE_GET(world, entity, tine_transform) : NULL;
        if (!place)
            continue;
        tine_light_box box = tine_shelter_of(interior, *place).box;
        tine_vec3 offset = tine_quat_rotate(tine_quat_inverse(frame.rotation), tine_vec3_sub(box.center, first.center));
        tine_affine to_first =
            tine_affine_from(&(tine_transform){offset, tine_quat_from_yaw(box.yaw - first.yaw), box.size});
        all = tine_bounds_join(all,
                               tine_bounds_moved((tine_bounds){{-0.5f, -0.5f, -0.5f}, {0.5f, 0.5f, 0.5f}}, &to_first));
    }
    return (tine_light_box){tine_transform_point(&frame, tine_bounds_center(all)), tine_vec3_sub(all.high, all.low),
                            first.yaw};
}

static tine_light_box room_at(const tine_world *world, tine_vec3 point) {
    TINE_EACH (world, tine_interior, interior, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (!place || !tine_interior_is_near(interior, place, point))
            continue;
        tine_light_box box = tine_shelter_of(interior, *place).box;
        if (tine_light_box_holds(&box, point))
            return interior->room ? whole_room(world, interior->room, box) : box;
    }
    return (tine_light_box){0};
}

tine_light tine_lamp_light(const tine_world *world, const tine_lamp *lamp, tine_transform place) {
    tine_vec3 position = tine_transform_point(&place, lamp->offset);
    return (tine_light){.position = position,
                        .color = lamp->color,
                        .intensity = lamp->intensity,
                        .range = lamp->range,
                        .direction = tine_quat_rotate(place.rotation, lamp->direction),
                        .inner_angle = lamp->inner_angle,
                        .outer_angle = lamp->outer_angle,
                        .casts_shadow = lamp->casts_shadow,
                        .room = lamp->confined ? room_at(world, position) : (tine_light_box){.yaw = 0},
                        .bounce = lamp->bounce};
}
