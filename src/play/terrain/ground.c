#include "tine/ground.h"

#include "play/terrain/grid.h"
#include "tine/mover.h"

enum { TILE_CELLS = 31 };                         // Jolt is quickest with a power of two of samples
static const float linger = 1, look_ahead = 0.1f; // seconds

static const tine_field ground_fields[] = {
    TINE_FIELD(tine_ground, terrain, .type = &tine_terrain_type, .required = true, .help = "What lies here."),
    TINE_FIELD(tine_ground, friction, .initial = "0.8", .max = 10, .help = "Of the ground and of solid plants."),
    TINE_FIELD(tine_ground, margin, .initial = "8", .min = 1, .max = 200, .unit = "m",
               .help = "How far it is solid from each dynamic body and mover; more than the largest one's radius."),
    TINE_FIELD(tine_ground, firm_water, .help = "Whether the water has bodies too."),
    TINE_FIELD(tine_ground, water_layer, .initial = "barrier", .choices = tine_layer_names, .help = "Of those bodies."),
};
const tine_type tine_ground_type =
    TINE_TYPE(tine_ground, TINE_COMPONENT, "ground", ground_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field explorer_fields[] = {
    TINE_FIELD(tine_explorer, reach, .initial = "100", .max = 1000, .unit = "m", .help = "Of solid ground about it."),
    TINE_FIELD(tine_explorer, plant_reach, .initial = "40", .max = 300, .unit = "m", .help = "Of solid plants."),
};
const tine_type tine_explorer_type =
    TINE_TYPE(tine_explorer, TINE_COMPONENT, "explorer", explorer_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field piece_fields[] = {
    TINE_FIELD(tine_ground_piece, scatter, .runtime = true, .help = "Of a plant; -1 for ground and -2 for water."),
    TINE_FIELD(tine_ground_piece, x, .runtime = true, .help = "Its column."),
    TINE_FIELD(tine_ground_piece, z, .runtime = true, .help = "Its row."),
    TINE_FIELD(tine_ground_piece, idle_ticks, .runtime = true, .help = "Since anything was near."),
};
const tine_type tine_ground_piece_type =
    TINE_TYPE(tine_ground_piece, TINE_COMPONENT, "ground_piece", piece_fields, .fleeting = true);

tine_entity tine_spawn_ground(tine_world *world, tine_ref terrain) {
    tine_entity entity = tine_spawn(world);
    TINE_ADD(world, entity, tine_transform);
    TINE_ADD(world, entity, tine_ground)->terrain = terrain;
    return entity;
}

tine_land tine_land_of(const tine_world *world) {
    tine_rows grounds = tine_rows_of(world, &tine_ground_type);
    TINE_ASSERT(grounds.count == 1, "a world with terrain has one ground, and this has %d", grounds.count);
    const tine_transform *place = TINE_GET(world, grounds.entities[0], tine_transform);
    TINE_ASSERT(place, "the ground has no transform");
    return tine_land_at(tine_world_data(world), ((const tine_ground *)grounds.items)->terrain, place->position);
}

// The pieces by their names, with open addressing, for one tick.
typedef struct spreading {
    tine_world *world;
    const tine_ground *ground;
    tine_land land;
    tine_ground_piece **slots;
    uint32_t capacity, count;
} spreading;

static tine_ground_piece **slot_of(const spreading *it, const tine_ground_piece *name) {
    for (uint32_t at = tine_lattice_bits((uint32_t)name->scatter, name->x, name->z);; at++) {
        tine_ground_piece **slot = &it->slots[at & (it->capacity - 1)];
        if (!*slot || ((*slot)->scatter == name->scatter && (*slot)->x == name->x && (*slot)->z == name->z))
            return slot;
    }
}

static void double_room(spreading *it) {
    spreading old = *it;
    it->capacity = old.capacity ? 2 * old.capacity : 128;
    it->slots = tine_scratch(it->world, it->capacity * sizeof(void *));
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i])
            *slot_of(it, old.slots[i]) = old.slots[i];
}

static void remember(spreading *it, tine_ground_piece *piece) {
    if (2 * ++it->count > it->capacity)
        double_room(it);
    *slot_of(it, piece) = piece;
}

static void require_piece(spreading *it, tine_ground_piece name, const tine_transform *place, const tine_shape *shape) {
    tine_ground_piece *known = *slot_of(it, &name);
    if (known) {
        known->idle_ticks = 0;
        return;
    }
    tine_entity entity = tine_spawn(it->world);
    tine_add(it->world, entity, &tine_transform_type, place);
    tine_body *body = TINE_ADD(it->world, entity, tine_body);
    body->shape = *shape;
    body->layer = name.scatter == TINE_WATER_TILE ? it->ground->water_layer : TINE_LAYER_SCENERY;
    body->friction = it->ground->friction;
    remember(it, tine_add(it->world, entity, &tine_ground_piece_type, &name));
}

static void require_tiles(spreading *it, tine_vec3 at, float reach) {
    const tine_terrain *terrain = it->land.terrain;
    float side = TILE_CELLS * terrain->spacing;
    tine_vec2 place = tine_grid_place(&it->land, at);
    float u = place.x / TILE_CELLS, v = place.y / TILE_CELLS, tiles = reach / side;
    tine_shape shape =
        tine_height_field_shape(terrain->baked, (tine_vec3){side, terrain->highest - terrain->lowest, side});
    shape.patch_cells = TILE_CELLS;
    float depth = terrain->water.level - terrain->lowest;
    tine_shape water = tine_box_shape((tine_vec3){side, depth, side});
    water.offset.y = depth / 2;
    for (int32_t z = tine_floor_int(v - tiles); z <= tine_floor_int(v + tiles); z++) {
        for (int32_t x = tine_floor_int(u - tiles); x <= tine_floor_int(u + tiles); x++) {
            float across = u - tine_clamp(u, (float)x, (float)x + 1), down = v - tine_clamp(v, (float)z, (float)z + 1);
            if (across * across + down * down > tiles * tiles)
                continue;
            shape.patch_x = x * TILE_CELLS;
            shape.patch_z = z * TILE_CELLS;
            tine_vec3 middle = {((float)x + 0.5f) * side, terrain->lowest, ((float)z + 0.5f) * side};
            tine_transform placed = tine_transform_at(tine_vec3_add(tine_land_corner(&it->land), middle));
            require_piece(it, (tine_ground_piece){TINE_GROUND_TILE, x, z, 0}, &placed, &shape);
            if (it->ground->firm_water && depth > 0.01f)
                require_piece(it, (tine_ground_piece){TINE_WATER_TILE, x, z, 0}, &placed, &water);
        }
    }
}

static void require_plant(void *context, const tine_plant *plant) {
    spreading *it = context;
    require_piece(it, (tine_ground_piece){plant->scatter, plant->x, plant->z, 0}, &plant->transform,
                  &it->land.terrain->scatters[plant->scatter].shape);
}

static void spread_about(spreading *it, tine_entity entity, float reach, float plant_reach) {
    const tine_transform *place = TINE_GET(it->world, entity, tine_transform);
    if (!place)
        return;
    require_tiles(it, place->position, reach);
    for (int32_t i = 0; i < it->land.terrain->scatter_count; i++) {
        const tine_scatter *scatter = &it->land.terrain->scatters[i];
        if (scatter->solid)
            tine_land_each_plant(&it->land, i, place->position, plant_reach + scatter->radius * scatter->scale.y,
                                 require_plant, it);
    }
}

void tine_run_ground(tine_world *world) {
    tine_rows grounds = tine_rows_of(world, &tine_ground_type);
    spreading it = {.world = world, .ground = grounds.items};
    double_room(&it);
    TINE_EACH (world, tine_ground_piece, piece, entity) {
        piece->idle_ticks++;
        remember(&it, piece);
    }
    if (grounds.count > 0) {
        it.land = tine_land_of(world);
        TINE_EACH (world, tine_explorer, explorer, entity)
            spread_about(&it, entity, explorer->reach, explorer->plant_reach);
        TINE_EACH (world, tine_body, body, entity) {
            float reach = it.ground->margin + look_ahead * tine_min(tine_vec3_length(body->velocity), 500);
            if (body->motion == TINE_DYNAMIC)
                spread_about(&it, entity, reach, reach);
        }
        if (tine_world_lists(world, &tine_mover_type))
            TINE_EACH (world, tine_mover, mover, entity)
                spread_about(&it, entity, it.ground->margin, it.ground->margin);
    }
    TINE_EACH (world, tine_ground_piece, piece, entity)
        if (grounds.count == 0 || piece->idle_ticks > tine_ticks(world, linger))
            tine_destroy(world, entity);
}
