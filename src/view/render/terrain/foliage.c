// The plants in view. Each has a distance of its own at which it shrinks away.
#include "view/render/terrain/landscape.h"

enum { BLOCK = 4 };                    // cells along the side of a square that is culled as one
static const float first_gone = 0.45f; // of the sight: where the first plants have vanished
static const float growing = 0.25f;    // of a plant's own distance
static const float shadow_length = 3;  // in its own heights: so far outside the view, a plant may still shade it
static const float in_shade = 0.5f;    // of its colour, where the ground hides the sun and is in no shadow map

typedef struct viewing {
    tine_draw_list *list;
    const tine_landscape *landscape;
    const tine_land *land;
    tine_vec3 eye, sides[4]; // the normals of the view's sides, facing in
} viewing;

static bool may_be_seen(const viewing *it, tine_vec3 center, float radius, float half_height) {
    tine_vec3 offset = tine_vec3_sub(center, it->eye);
    for (int32_t i = 0; i < TINE_LENGTH(it->sides); i++)
        if (tine_vec3_dot(it->sides[i], offset) < -radius - half_height * fabsf(it->sides[i].y))
            return false;
    return true;
}

static void draw_plant(const viewing *it, const tine_model *model, const tine_plant *plant, float sight, float reach) {
    const tine_scatter *scatter = &it->land->terrain->scatters[plant->scatter];
    tine_vec3 at = plant->transform.position;
    float gone = sight * tine_lerp(first_gone, 1, plant->rank * plant->rank);
    float grown = 1 - tine_smoothstep(gone * (1 - growing), gone, tine_vec3_distance(at, it->eye));
    if (grown <= 0 || !may_be_seen(it, at, reach, 0))
        return;
    tine_instance instance = tine_instance_of(model, plant->transform);
    instance.transform.scale = tine_vec3_scale(plant->transform.scale, grown);
    instance.transform.position.y =
        tine_drawn_height(it->landscape, it->land, it->eye, at) - scatter->sink * instance.transform.scale.y;
    instance.tint = plant->tint;
    if (!it->landscape->detail->casts && scatter->glow == 0)
        instance.tint = tine_color_mix(
            (tine_color){plant->tint.r * in_shade, plant->tint.g * in_shade, plant->tint.b * in_shade, plant->tint.a},
            plant->tint, tine_far_shade_at(&it->landscape->shade, it->land, at));
    instance.sway = scatter->sway;
    instance.glow = scatter->glow;
    instance.no_shadow = !scatter->shadow;
    tine_draw_instance(it->list, &instance);
}

static bool find_plant(const viewing *it, int32_t scatter, int32_t x, int32_t z, tine_plant *plant) {
    // The factors keep apart the rows of one scatter, and the scatters.
    uint32_t place = (uint32_t)x + (uint32_t)z * 181 + (uint32_t)scatter * 7919;
    tine_known_cell *cell = &it->landscape->cells[place % TINE_KNOWN_CELLS];
    if (!cell->known || cell->plant.scatter != scatter || cell->plant.x != x || cell->plant.z != z) {
        *cell = (tine_known_cell){{.scatter = scatter, .x = x, .z = z}, .known = true};
        cell->grows = tine_plant_in_cell(&it->landscape->land, scatter, x, z, &cell->plant);
    }
    *plant = cell->plant;
    plant->transform.position = tine_vec3_add(it->land->center, plant->transform.position);
    return cell->grows;
}

static void draw_scatter(const viewing *it, int32_t index, const tine_model *model) {
    const tine_scatter *scatter = &it->land->terrain->scatters[index];
    float sight = scatter->sight * it->landscape->detail->plant_sight, block = BLOCK * tine_scatter_cell(scatter);
    float size = tine_max(tine_vec3_length(model->bounds.low), tine_vec3_length(model->bounds.high));
    float reach = size * scatter->scale.y * (scatter->shadow ? shadow_length : 1);
    tine_vec2 span = it->landscape->spans[TINE_CHUNK_LEVELS - 1][0];
    tine_vec3 eye = tine_vec3_sub(it->eye, it->land->center);
    if (!(tine_max(fabsf(eye.x), fabsf(eye.z)) < it->land->terrain->size + sight))
        return;
    for (int32_t z = tine_floor_int((eye.z - sight) / block); (float)z * block <= eye.z + sight; z++) {
        for (int32_t x = tine_floor_int((eye.x - sight) / block); (float)x * block <= eye.x + sight; x++) {
            tine_vec3 middle = {((float)x + 0.5f) * block, (span.x + span.y) / 2, ((float)z + 0.5f) * block};
            if (hypotf(middle.x - eye.x, middle.z - eye.z) > sight + block ||
                !may_be_seen(it, tine_vec3_add(it->land->center, middle), block + reach, (span.y - span.x) / 2))
                continue;
            tine_plant plant;
            for (int32_t i = 0; i < BLOCK * BLOCK; i++)
                if (find_plant(it, index, x * BLOCK + i % BLOCK, z * BLOCK + i / BLOCK, &plant))
                    draw_plant(it, model, &plant, sight, reach);
        }
    }
}

void tine_draw_plants(tine_draw_list *list, const tine_landscape *landscape, const tine_land *land,
                      const tine_camera *camera, float aspect) {
    viewing it = {.list = list, .landscape = landscape, .land = land, .eye = camera->position};
    float slope = tanf(camera->field_of_view / 2);
    for (int32_t i = 0; i < TINE_LENGTH(it.sides); i++) {
        tine_vec3 axis = i < 2 ? tine_camera_right(camera) : tine_camera_up(camera);
        tine_vec3 ahead = tine_vec3_scale(tine_camera_forward(camera), i < 2 ? slope * aspect : slope);
        it.sides[i] = tine_vec3_normalize(i & 1 ? tine_vec3_add(ahead, axis) : tine_vec3_sub(ahead, axis));
    }
    for (int32_t i = 0; i < land->terrain->scatter_count; i++) {
        const tine_model *model = tine_data_model(landscape->data, land->terrain->scatters[i].model);
        if (model)
            draw_scatter(&it, i, model);
    }
}
