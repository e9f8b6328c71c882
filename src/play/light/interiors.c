// interiors.glsl has the same sums.
#include "play/light/interiors.h"

// So that boxes which touch leave no crack.
static const float overlap = 0.01f;

bool tine_light_box_holds(const tine_light_box *box, tine_vec3 point) {
    tine_vec3 at = tine_quat_rotate(tine_quat_from_yaw(-box->yaw), tine_vec3_sub(point, box->center));
    return fabsf(at.x) <= box->size.x / 2 + overlap && fabsf(at.y) <= box->size.y / 2 + overlap &&
           fabsf(at.z) <= box->size.z / 2 + overlap;
}

static tine_vec3 scaled(tine_vec3 size, tine_vec3 scale) {
    return (tine_vec3){fabsf(size.x * scale.x), fabsf(size.y * scale.y), fabsf(size.z * scale.z)};
}

bool tine_interior_is_near(const tine_interior *interior, const tine_transform *place, tine_vec3 point) {
    float reach = tine_vec3_length(scaled(interior->size, place->scale)) / 2 +
                  tine_vec3_length(scaled(interior->offset, place->scale)) + 2 * overlap;
    return tine_vec3_distance_squared(point, place->position) <= reach * reach;
}

tine_shelter tine_shelter_of(const tine_interior *interior, tine_transform place) {
    return (tine_shelter){{tine_transform_point(&place, interior->offset), scaled(interior->size, place.scale),
                           tine_yaw_of(place.rotation)},
                          tine_transform_point(&place, interior->opening),
                          interior->reach,
                          interior->daylight};
}

float tine_sky_share(const tine_world *world, tine_vec3 point) {
    float share = 1;
    TINE_EACH (world, tine_interior, interior, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (!place || !tine_interior_is_near(interior, place, point))
            continue;
        tine_shelter shelter = tine_shelter_of(interior, *place);
        if (!tine_light_box_holds(&shelter.box, point))
            continue;
        float open =
            shelter.reach > 0 ? tine_smoothstep(shelter.reach, 0, tine_vec3_distance(point, shelter.opening)) : 0;
        share = tine_min(share, tine_lerp(shelter.daylight, 1, open * open));
    }
    return share;
}
