// The island: its ground, and what stands on each site.
#include "systems.h"

#include <string.h>

static const float floor_lift = 0.08f; // keeps the ground from showing through a structure's floor

tine_vec3 on_the_ground(const tine_world *world, tine_vec3 point) {
    tine_land land = tine_land_of(world);
    tine_land_spot spot = tine_land_under(&land, point);
    return tine_raised(spot.point, spot.water_depth);
}

tine_vec3 site_position(const tine_data *data, const site *it) {
    tine_land land = tine_land_at(data, ((const setup *)tine_data_setup(data))->terrain, (tine_vec3){0});
    return tine_land_under(&land,
                           land.terrain->features[tine_terrain_find_feature(land.terrain, it->feature)].points[0])
        .point;
}

tine_site site_structure(const tine_data *data, const site *it) {
    const tine_structure *plan = TINE_DEF(data, tine_structure, it->structure);
    if (!plan)
        return (tine_site){.data = data};
    tine_vec3 size = {(float)strlen(plan->rows[0]), 0, (float)plan->row_count};
    tine_vec3 corner = tine_along(site_position(data, it), size, -plan->cell / 2);
    return (tine_site){data, plan, tine_transform_at(tine_raised(corner, floor_lift))};
}

tine_site structure_at(const tine_data *data, tine_vec3 point) {
    TINE_EACH_DEF (data, site, each, name) {
        tine_site building = site_structure(data, each);
        if (building.structure && tine_structure_key_at(&building, point) != ' ')
            return building;
    }
    return (tine_site){.data = data};
}

tine_entity nearest_pad(const tine_world *world, tine_vec3 point) {
    tine_entity nearest = {0};
    float least = INFINITY;
    TINE_EACH (world, prop, it, entity) {
        float distance = it->pad_radius > 0 ? tine_flat_distance(point, tine_position_of(world, entity)) : INFINITY;
        if (distance < least) {
            least = distance;
            nearest = entity;
        }
    }
    return nearest;
}

tine_entity spawn_at(tine_world *world, tine_ref prefab, tine_vec3 position, float yaw) {
    return tine_spawn_placed(world, prefab, (tine_transform){position, .rotation = tine_quat_from_yaw(yaw)});
}

static void set_up(tine_world *world, const fixture *it, tine_vec3 middle) {
    tine_vec3 foot = tine_raised(on_the_ground(world, tine_vec3_add(middle, it->at)), it->at.y);
    tine_entity entity = spawn_at(world, it->prefab, foot, it->yaw);
    tine_transform *place = TINE_GET(world, entity, tine_transform);
    place->scale = tine_vec3_scale(place->scale, it->scale);
}

static void build(tine_world *world, const site *it) {
    const tine_data *data = tine_world_data(world);
    tine_vec3 middle = site_position(data, it);
    if (it->place.id) {
        tine_entity landmark = tine_spawn(world);
        TINE_ADD(world, landmark, tine_transform)->position = tine_vec3_add(middle, it->place_at);
        TINE_ADD(world, landmark, tine_landmark)->place = it->place;
    }
    tine_site building = site_structure(data, it);
    if (building.structure) {
        tine_spawn_structure(world, &building, NULL);
        tine_spawn_structure_interiors(world, &building, NULL);
    }
    for (int32_t i = 0; i < it->fixture_count; i++)
        set_up(world, &it->fixtures[i], middle);
}

void raise_island(tine_world *world) {
    tine_ref terrain = TINE_SETUP(world, setup)->terrain;
    tine_spawn_ground(world, terrain);
    TINE_STATE_OF(world, tine_air)->sea_level = TINE_LOOK_UP(world, tine_terrain, terrain)->water.level;
}

void build_sites(tine_world *world) {
    const tine_data *data = tine_world_data(world);
    TINE_EACH_DEF (data, site, each, name)
        build(world, each);
}

void make_solid(tine_world *world) {
    TINE_EACH (world, solid, it, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (place)
            tine_spawn_level(world, it->level, *place);
    }
}
