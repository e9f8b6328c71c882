// A terrain from above, for a map.
#include "tine/landscape.h"
#include "view/render/stage.h"

static const float contour_step = 20, contour_shade = 0.72f, shelf_depth = 22;

static tine_color color_at(const tine_land *land, tine_vec3 at, float pixel) {
    tine_land_spot spot = tine_land_under(land, at);
    const tine_terrain_water *water = &land->terrain->water;
    if (spot.water_depth > 0)
        return tine_color_mix(water->shallow, water->deep, sqrtf(tine_min(spot.water_depth / shelf_depth, 1)));
    const tine_terrain_material *material = &land->terrain->materials[spot.material];
    tine_color color = tine_color_mix(material->color, material->second_color, material->second_color.a / 2);
    float height = spot.point.y, beyond = tine_land_height(land, (tine_vec3){at.x + pixel, 0, at.z + pixel});
    float light = tine_clamp(0.85f + 0.8f * (beyond - height) / pixel, 0.25f, 1.3f);
    if (floorf(height / contour_step) != floorf(beyond / contour_step))
        light *= contour_shade;
    return (tine_color){color.r * light, color.g * light, color.b * light, 1};
}

static uint8_t byte_of(float linear) {
    return (uint8_t)(255 * tine_linear_to_srgb(tine_clamp(linear, 0, 1)) + 0.5f);
}

tine_target *tine_land_chart(const tine_land *land, float size, int32_t pixels) {
    tine_target *target = tine_target_create(pixels, pixels);
    uint8_t *bytes = tine_alloc((size_t)pixels * (size_t)pixels * 4), *next = bytes;
    float pixel = size / (float)pixels, first = (pixel - size) / 2;
    for (int32_t row = 0; row < pixels; row++)
        for (int32_t column = 0; column < pixels; column++) {
            tine_vec3 offset = {first + pixel * (float)column, 0, first + pixel * (float)row};
            tine_color color = color_at(land, tine_vec3_add(land->center, offset), pixel);
            *next++ = byte_of(color.r);
            *next++ = byte_of(color.g);
            *next++ = byte_of(color.b);
            *next++ = UINT8_MAX;
        }
    glBindTexture(GL_TEXTURE_2D, target->canvas.texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, pixels, pixels, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    tine_free(bytes);
    return target;
}
