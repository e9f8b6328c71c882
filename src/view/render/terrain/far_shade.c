// One sweep over the ground, away from the sun, carries along the height below which there is shadow.
#include "view/render/terrain/landscape.h"

enum { MOST_SIDE = 1100, TEXELS_A_FRAME = 1 << 15 };
static const float least_turn = 0.002f; // radians, of the sun

static tine_vec3 normal_at(const tine_land *land, int32_t x, int32_t z) {
    return tine_vec3_normalize((tine_vec3){tine_sample_height(land, x - 1, z) - tine_sample_height(land, x + 1, z),
                                           2 * land->terrain->spacing,
                                           tine_sample_height(land, x, z - 1) - tine_sample_height(land, x, z + 1)});
}

static void sweep_row(tine_far_shade *shade, const tine_land *land) {
    tine_vec3 sun = shade->toward_sun;
    bool along_x = fabsf(sun.x) > fabsf(sun.z);
    float ahead = along_x ? sun.x : sun.z, run = tine_max(fabsf(ahead), 1e-4f);
    float texel = (float)shade->step * land->terrain->spacing;
    float aside = (along_x ? sun.z : sun.x) / run, drop = texel * sun.y / run;
    int32_t side = shade->side, count = shade->next_row++, row = ahead > 0 ? side - 1 - count : count;
    const float *last = shade->ceilings + (count & 1) * side;
    float *next = shade->ceilings + (~count & 1) * side;
    for (int32_t i = 0; i < side; i++) {
        int32_t x = along_x ? row : i, z = along_x ? i : row;
        float height = tine_max(tine_sample_height(land, x * shade->step, z * shade->step), land->terrain->water.level);
        float from = tine_clamp((float)i + aside, 0, (float)side - 1.001f);
        int32_t left = (int32_t)from;
        float ceiling = count > 0 ? tine_lerp(last[left], last[left + 1], from - (float)left) - drop : height;
        uint8_t *shares = shade->shares + 2 * (z * side + x);
        shares[0] = (uint8_t)(255 * tine_clamp(1 - (ceiling - height) / texel, 0, 1));
        shares[1] =
            (uint8_t)(255 * tine_max(tine_vec3_dot(normal_at(land, x * shade->step, z * shade->step), sun), 0) + 0.5f);
        next[i] = tine_max(ceiling, height);
    }
}

void tine_far_shade_follow(tine_far_shade *shade, const tine_land *land, tine_vec3 toward_sun) {
    bool is_first = !shade->texture;
    if (is_first) {
        shade->step = land->side / MOST_SIDE + 1;
        shade->side = shade->next_row = (land->side - 2) / shade->step + 2;
        shade->shares = tine_alloc(2 * (size_t)shade->side * (size_t)shade->side);
        shade->ceilings = tine_alloc(2 * (size_t)shade->side * sizeof(float));
        shade->texture = tine_gl_texture(GL_RG8, shade->side, shade->side, GL_LINEAR);
    }
    if (shade->next_row == shade->side) {
        if (tine_vec3_distance(shade->toward_sun, toward_sun) < least_turn)
            return;
        shade->toward_sun = toward_sun;
        shade->next_row = 0;
    }
    for (int32_t done = 0; shade->next_row < shade->side; done += shade->side) {
        if (done >= TEXELS_A_FRAME && !is_first)
            return;
        sweep_row(shade, land);
    }
    glBindTexture(GL_TEXTURE_2D, shade->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, shade->side, shade->side, GL_RG, GL_UNSIGNED_BYTE, shade->shares);
}

float tine_far_shade_at(const tine_far_shade *shade, const tine_land *land, tine_vec3 at) {
    if (!shade->shares)
        return 1;
    tine_vec2 place = tine_grid_place(land, at);
    int32_t x = tine_clamp_int((int32_t)place.x / shade->step, 0, shade->side - 1);
    int32_t z = tine_clamp_int((int32_t)place.y / shade->step, 0, shade->side - 1);
    return (float)shade->shares[2 * (z * shade->side + x)] / 255;
}

void tine_far_shade_free(tine_far_shade *shade) {
    glDeleteTextures(1, &shade->texture);
    tine_free(shade->shares);
    tine_free(shade->ceilings);
}
