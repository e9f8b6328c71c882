// Which rooms are live, and the way of things into the store and out of it.
#include "play/rooms/store.h"

#include <string.h>

// Shifting the origin rounds positions, so a thing that has moved by less than this has not changed.
static const float least_move = 1e-3f, least_turn = 1e-6f;
static const float farthest = 1e7f; // tine_shift_origin is exact up to here

static const tine_room_store *store_if_any(const tine_world *world) {
    return *tine_extension_state(world, &tine_rooms_extension);
}

static tine_room_store *store_of(tine_world *world) {
    void **store = tine_extension_state(world, &tine_rooms_extension);
    for (const tine_extension *listed = tine_world_rules(world)->extensions; !*store; listed++)
        if (listed->type == &tine_rooms_extension)
            *store = tine_room_store_create(listed->config, tine_world_data(world));
    return *store;
}

static int32_t rooms_along(float metres, int32_t size) {
    return (int32_t)floorf(tine_clamp(metres, -farthest, farthest) / (float)size + 0.5f);
}

tine_cell tine_cell_at(const tine_world *world, tine_vec3 position) {
    const tine_rooms *rooms = TINE_STATE_OF(world, tine_rooms);
    return (tine_cell){rooms->middle.x + rooms_along(position.x, rooms->width),
                       rooms->middle.z + rooms_along(position.z, rooms->depth)};
}

tine_vec3 tine_cell_center(const tine_world *world, tine_cell cell) {
    const tine_rooms *rooms = TINE_STATE_OF(world, tine_rooms);
    return (tine_vec3){(float)(((int64_t)cell.x - rooms->middle.x) * rooms->width), 0,
                       (float)(((int64_t)cell.z - rooms->middle.z) * rooms->depth)};
}

tine_random tine_cell_random(const tine_world *world, tine_cell cell, uint64_t label) {
    return tine_random_stream(tine_hash(&cell, sizeof cell, tine_world_seed(world)), label);
}

tine_entity tine_room_at(const tine_world *world, tine_cell cell) {
    TINE_EACH (world, tine_room, room, entity)
        if (tine_same_cell(room->cell, cell))
            return entity;
    return (tine_entity){0};
}

const void *tine_room_note(const tine_world *world, tine_cell cell) {
    const tine_room_store *store = store_if_any(world);
    if (!store || !store->plan->note)
        return NULL;
    const void *live = tine_get(world, tine_room_at(world, cell), store->plan->note);
    const tine_kept_room *kept = live ? NULL : tine_room_store_find(store, cell);
    return kept ? tine_kept_note(kept) : live;
}

tine_kept_counts tine_rooms_kept(const tine_world *world) {
    const tine_room_store *store = store_if_any(world);
    return store ? (tine_kept_counts){store->room_count, store->thing_count,
                                      store->rooms.capacity + store->things.capacity + store->table.capacity}
                 : (tine_kept_counts){0};
}

static void copy_kept_fields(const tine_world *world, tine_entity entity, tine_kept_thing *thing, bool to_entity) {
    const tine_kept_field *kept = store_if_any(world)->plan->kept;
    for (int32_t i = 0; i < TINE_MAX_KEPT_FIELDS && kept[i].component; i++) {
        tine_field row = tine_kept_field_row(&kept[i]);
        void *component = tine_get(world, entity, kept[i].component);
        if (component && to_entity)
            memcpy(tine_field_item(&row, component, 0), &thing->values[i], row.size);
        else if (component)
            memcpy(&thing->values[i], tine_field_item(&row, component, 0), row.size);
        else if (!to_entity)
            tine_item_init(&row, &thing->values[i]); // in range, and fit for a prefab that gains the component later
    }
}

static tine_kept_thing kept_form(const tine_world *world, tine_entity entity, tine_ref prefab, tine_cell cell) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    TINE_ASSERT(place && prefab.id, "a thing that a room keeps needs a transform and a prefab");
    tine_kept_thing thing = {prefab, tine_vec3_sub(place->position, tine_cell_center(world, cell)),
                             .rotation = place->rotation};
    copy_kept_fields(world, entity, &thing, false);
    return thing;
}

void tine_room_fix(tine_world *world, tine_entity room, tine_entity fixture) {
    if (tine_alive(world, fixture))
        TINE_ADD(world, fixture, tine_fixture)->room = room;
}

void tine_room_lodge(tine_world *world, tine_entity thing, tine_ref prefab) {
    TINE_ADD(world, thing, tine_resident)->prefab = prefab;
}

void tine_room_furnish(tine_world *world, tine_entity room, tine_entity thing, tine_ref prefab) {
    tine_room *it = TINE_GET(world, room, tine_room);
    TINE_ASSERT(it->furnished < TINE_MAX_FURNISHED, "a room is furnished with at most %d things", TINE_MAX_FURNISHED);
    int32_t number = it->furnished++;
    if (number / 32 < it->taken_count && it->taken[number / 32] >> number % 32 & 1) {
        tine_destroy(world, thing);
        return;
    }
    tine_kept_thing form = kept_form(world, thing, prefab, it->cell);
    *TINE_ADD(world, thing, tine_resident) = (tine_resident){
        prefab, room, number, form.position, form.rotation, tine_kept_values_hash(store_of(world), &form)};
}

static bool is_as_furnished(tine_room_store *store, const tine_resident *resident, const tine_kept_thing *thing) {
    tine_quat a = resident->rotation, b = thing->rotation;
    return tine_vec3_distance(resident->position, thing->position) < least_move &&
           fabsf(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w) > 1 - least_turn &&
           tine_kept_values_hash(store, thing) == resident->fields_hash;
}

static bool is_near(tine_cell cell, tine_cell middle, int32_t reach) {
    int64_t x = (int64_t)cell.x - middle.x, z = (int64_t)cell.z - middle.z;
    return x >= -reach && x <= reach && z >= -reach && z <= reach;
}

// Until a thing shows that it is still as it was.
static void count_all_as_taken(tine_room *room) {
    int32_t count = tine_clamp_int(room->furnished, 0, TINE_MAX_FURNISHED);
    room->taken_count = (count + 31) / 32;
    memset(room->taken, 0, sizeof room->taken);
    for (int32_t i = 0; i < count; i++)
        room->taken[i / 32] |= 1u << i % 32;
}

static void put_away_thing(tine_world *world, tine_entity entity, const tine_resident *resident, tine_cell cell) {
    tine_room_store *store = store_of(world);
    tine_kept_thing thing = kept_form(world, entity, resident->prefab, cell);
    tine_room *home = TINE_GET(world, resident->room, tine_room);
    if (home && tine_same_cell(home->cell, cell) && is_as_furnished(store, resident, &thing))
        home->taken[(uint32_t)resident->number % TINE_MAX_FURNISHED / 32] &= ~(1u << (uint32_t)resident->number % 32);
    else
        tine_room_store_put_thing(store, cell, &thing);
    tine_destroy(world, entity);
}

static void put_away_room(tine_world *world, tine_entity entity, tine_room *room) {
    tine_room_store *store = store_of(world);
    const void *note = store->plan->note ? tine_get(world, entity, store->plan->note) : NULL;
    while (room->taken_count > 0 && !room->taken[room->taken_count - 1])
        room->taken_count--;
    if (room->taken_count > 0 || (note && !tine_note_is_blank(store, note)) || tine_room_store_find(store, room->cell))
        tine_room_store_put_room(store, room, note);
    TINE_EACH (world, tine_fixture, fixture, part)
        if (tine_same(fixture->room, entity))
            tine_destroy(world, part);
    tine_destroy(world, entity);
    TINE_EMIT(world, tine_room_event, TINE_ROOM_UNLOADED, room->cell);
}

// Things go too when they leave the live rooms by themselves, as a thrown crate may.
static void put_away_all_beyond(tine_world *world, tine_cell middle, int32_t reach) {
    TINE_EACH (world, tine_room, room, entity)
        if (!is_near(room->cell, middle, reach))
            count_all_as_taken(room);
    TINE_EACH (world, tine_resident, resident, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        tine_cell cell = place ? tine_cell_at(world, place->position) : middle;
        if (!is_near(cell, middle, reach))
            put_away_thing(world, entity, resident, cell);
    }
    TINE_EACH (world, tine_room, room, entity)
        if (!is_near(room->cell, middle, reach))
            put_away_room(world, entity, room);
}

static void bring_back_thing(tine_world *world, tine_kept_thing *thing, tine_vec3 center) {
    tine_entity entity = tine_spawn_prefab(world, thing->prefab);
    tine_transform *place = TINE_GET(world, entity, tine_transform);
    place = place ? place : TINE_ADD(world, entity, tine_transform);
    place->position = tine_vec3_add(center, thing->position);
    place->rotation = thing->rotation;
    copy_kept_fields(world, entity, thing, true);
    tine_room_lodge(world, entity, thing->prefab);
}

static void bring_room(tine_world *world, tine_cell cell) {
    tine_room_store *store = store_of(world);
    const tine_kept_room *kept = tine_room_store_find(store, cell);
    tine_entity entity = tine_spawn(world);
    tine_vec3 center = tine_cell_center(world, cell);
    TINE_ADD(world, entity, tine_transform)->position = center;
    tine_room *room = TINE_ADD(world, entity, tine_room);
    room->cell = cell;
    if (kept) {
        memcpy(room->taken, kept->taken, sizeof room->taken);
        room->taken_count = kept->taken_count;
    }
    if (store->plan->note)
        tine_add(world, entity, store->plan->note, kept ? tine_kept_note(kept) : NULL);
    tine_random random = tine_cell_random(world, cell, 0);
    store->plan->furnish(world, entity, &random);
    for (tine_kept_thing thing; tine_room_store_take_thing(store, cell, &thing);)
        bring_back_thing(world, &thing, center);
    TINE_EMIT(world, tine_room_event, TINE_ROOM_LOADED, cell);
}

static void move_middle(tine_world *world, tine_rooms *rooms, tine_cell middle) {
    tine_vec3 center = tine_cell_center(world, middle);
    tine_shift_origin(world, (int32_t)center.x, 0, (int32_t)center.z);
    rooms->middle = middle;
}

void tine_run_rooms(tine_world *world) {
    tine_rooms *rooms = TINE_STATE_OF(world, tine_rooms);
    TINE_ASSERT(rooms->width > 0 && rooms->depth > 0 && rooms->reach >= 0 && rooms->reach <= TINE_MAX_ROOM_REACH,
                "rooms of %d by %d m, with a reach of %d", rooms->width, rooms->depth, rooms->reach);
    const tine_transform *focus = TINE_GET(world, rooms->focus, tine_transform);
    tine_cell middle = focus ? tine_cell_at(world, focus->position) : rooms->middle;
    bool moved = !tine_same_cell(middle, rooms->middle), entered = moved || TINE_COUNT(world, tine_room) == 0;
    put_away_all_beyond(world, middle, rooms->reach);
    if (moved)
        move_middle(world, rooms, middle);
    for (int32_t z = -rooms->reach; z <= rooms->reach; z++)
        for (int32_t x = -rooms->reach; x <= rooms->reach; x++)
            if (!tine_room_at(world, (tine_cell){middle.x + x, middle.z + z}).generation)
                bring_room(world, (tine_cell){middle.x + x, middle.z + z});
    if (entered)
        TINE_EMIT(world, tine_room_event, TINE_ROOM_ENTERED, middle);
}
