#include "tine/rooms.h"
#include "tine/save.h"

static const tine_field cell_fields[] = {
    TINE_FIELD(tine_cell, x, .unit = "rooms", .help = "Toward +X."),
    TINE_FIELD(tine_cell, z, .unit = "rooms", .help = "Toward +Z."),
};
const tine_type tine_cell_type = TINE_TYPE(tine_cell, TINE_PLAIN, "cell", cell_fields);

static const tine_field rooms_fields[] = {
    TINE_FIELD(tine_rooms, width, .initial = "16", .min = 1, .max = 256, .unit = "m", .help = "Of a room, along X."),
    TINE_FIELD(tine_rooms, depth, .initial = "16", .min = 1, .max = 256, .unit = "m", .help = "Of a room, along Z."),
    TINE_FIELD(tine_rooms, reach, .initial = "1", .max = TINE_MAX_ROOM_REACH, .help = "Live rooms on each side."),
    TINE_FIELD(tine_rooms, focus, .help = "What the live rooms follow."),
    TINE_FIELD(tine_rooms, middle, .type = &tine_cell_type, .help = "The cell at the origin."),
};
const tine_type tine_rooms_type = TINE_TYPE(tine_rooms, TINE_STATE, "rooms", rooms_fields);

static bool refuse_in_prefab(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)value;
    (void)data;
    return tine_complain(complaint, NULL, -1, "only the rooms themselves give this component: leave it out");
}

static const tine_field room_fields[] = {
    TINE_FIELD(tine_room, cell, .type = &tine_cell_type, .runtime = true, .help = "Its place on the grid."),
    TINE_FIELD(tine_room, furnished, .max = TINE_MAX_FURNISHED, .runtime = true, .help = "Things that it was offered."),
    TINE_LIST(tine_room, taken, taken_count, .runtime = true, .help = "A bit for each that has gone or changed."),
};

static bool room_makes_sense(const void *value, const tine_world *world, tine_entity owner, tine_complaint *complaint) {
    (void)value;
    if (tine_same(TINE_STATE_OF(world, tine_rooms)->focus, owner))
        return tine_complain(complaint, NULL, -1, "a room cannot be what the rooms follow");
    return tine_check_lasts(world, owner, "room", complaint);
}

const tine_type tine_room_type = TINE_TYPE(tine_room, TINE_COMPONENT, "room", room_fields, .check = refuse_in_prefab,
                                           .check_in_world = room_makes_sense);

static const tine_field fixture_fields[] = {TINE_FIELD(tine_fixture, room, .runtime = true, .help = "Its room.")};
const tine_type tine_fixture_type =
    TINE_TYPE(tine_fixture, TINE_COMPONENT, "fixture", fixture_fields, .fleeting = true, .check = refuse_in_prefab);

static const tine_field resident_fields[] = {
    TINE_FIELD(tine_resident, prefab, .type = &tine_prefab_type, .required = true, .help = "What it comes back as."),
    TINE_FIELD(tine_resident, room, .runtime = true, .help = "The room that was furnished with it."),
    TINE_FIELD(tine_resident, number, .runtime = true, .help = "Its order in that furnishing."),
    TINE_FIELD(tine_resident, position, .unit = "m", .runtime = true, .help = "As furnished, from the room's centre."),
    TINE_FIELD(tine_resident, rotation, .runtime = true, .help = "As furnished."),
    TINE_FIELD(tine_resident, fields_hash, .runtime = true, .help = "Of its kept fields as furnished."),
};
const tine_type tine_resident_type = TINE_TYPE(tine_resident, TINE_COMPONENT, "resident", resident_fields,
                                               .fleeting = true, .needs = TINE_TYPES(&tine_transform_type));
const tine_type tine_room_event_type = TINE_EVENT_TYPE(tine_room_event);
