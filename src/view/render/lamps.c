// The lamps and interiors of a world.
#include "view/render/list.h"

static float noise_at(uint32_t lamp, float step) {
    return (float)(tine_hash(&step, sizeof step, lamp) >> 40) / (1 << 24);
}

float tine_lamp_level(const tine_world *world, tine_entity entity, float seconds) {
    const tine_lamp *lamp = TINE_GET(world, entity, tine_lamp);
    if (!lamp || !tine_lamp_shines(world, lamp))
        return 0;
    float at = seconds * lamp->flicker_rate, step = floorf(at);
    float dip =
        tine_lerp(noise_at(entity.index, step), noise_at(entity.index, step + 1), tine_smoothstep(0, 1, at - step));
    return seconds == 0 ? 1 : 1 - lamp->flicker * dip * dip;
}

void tine_draw_lighting(tine_draw_list *list, const tine_world *world, float seconds, tine_entity except) {
    TINE_EACH (world, tine_interior, interior, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (place)
            tine_draw_interior(list, interior, *place);
    }
    TINE_EACH (world, tine_lamp, lamp, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (!place || tine_same(entity, except) || !tine_lamp_shines(world, lamp))
            continue;
        tine_light light = tine_lamp_light(world, lamp, *place);
        light.intensity *= tine_lamp_level(world, entity, seconds);
        tine_draw_light(list, &light);
    }
}
