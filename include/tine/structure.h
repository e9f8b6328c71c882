// Structures: a floor plan in rows of characters, built from a kit of pieces that snap to its grid.
//
// List TINE_STRUCTURE_TYPES in the rules. `#` is a solid cell, a space is the outside, `.` is plain floor, and the
// legend gives the rest. Columns run along +X and rows along +Z, from the corner of the first cell, with the floor at
// 0. A `place` moves it and turns it about Y; its scale does not count. Each function takes the struct, so a plan may
// be made in code: copy a definition, write its rows, and ask tine_structure_check. One floor; stack several for more.
#ifndef TINE_STRUCTURE_H
#define TINE_STRUCTURE_H

#include "tine/level.h"
#include "tine/physics.h"

enum { TINE_MAX_STRUCTURE_SIDE = 64, TINE_MAX_LEGEND = 32, TINE_MAX_VARIANTS = 6 };

// A piece's origin is on the floor unless it says otherwise, and its +Z faces into the room.
typedef enum tine_piece_kind {
    TINE_PIECE_FLOOR,   // in the middle of the cell
    TINE_PIECE_CEILING, // the same, at the style's height
    TINE_PIECE_WALL,    // in the middle of the cell's edge
    TINE_PIECE_HEADER,  // the wall over a lower neighbour: from that ceiling, modelled 1 m high and stretched
    TINE_PIECE_CORNER,  // where two walls meet, with the room toward +X and +Z
    TINE_PIECE_PILLAR,  // on a corner that juts out, with the solid toward -X and -Z
    TINE_PIECE_COLUMN,  // in the middle of a cell that the legend gives one
    TINE_PIECE_DOORWAY, // in the middle of the cell, with the way through along Z
    TINE_PIECE_FACADE,  // on an edge of a solid cell, facing the outside
    TINE_PIECE_ROOF,    // over each cell, at the top of the structure
    TINE_PIECE_KIND_COUNT
} tine_piece_kind;

typedef struct tine_variant { // names a model or a level, or neither for a gap
    tine_model_ref model;
    tine_ref level;
    float weight;
} tine_variant;

typedef struct tine_variants {
    tine_variant of[TINE_MAX_VARIANTS];
    int32_t count;
} tine_variants;

// The section "structure_styles".
typedef struct tine_structure_style {
    float height;
    tine_variants pieces[TINE_PIECE_KIND_COUNT];
} tine_structure_style;

typedef struct tine_legend_entry {
    char key[8];    // one character
    tine_ref style; // null for that of the nearest cell in its row or column, with no wall or doorway between
    bool doorway, column, blocked;
    tine_ref prefab;
    char marker[32];
    tine_vec3 offset; // of prefab and marker, from the middle of the cell's floor, before they are turned
    float yaw;
    bool against_wall; // they turn their back on a wall of the cell; in a doorway they always face through it
} tine_legend_entry;

// The section "structures".
typedef struct tine_structure {
    char rows[TINE_MAX_STRUCTURE_SIDE][TINE_MAX_STRUCTURE_SIDE + 1];
    int32_t row_count;
    tine_legend_entry legend[TINE_MAX_LEGEND];
    int32_t legend_count;
    tine_ref style;
    float cell, slab, column_width, daylight_reach;
    tine_vec3 doorway; // the width and height of the opening, and the depth of the frame
    uint32_t seed;     // of the variants
} tine_structure;

extern const tine_type tine_structure_style_type, tine_structure_type;
#define TINE_STRUCTURE_TYPES TINE_PHYSICS_TYPES, &tine_structure_style_type, &tine_structure_type

typedef struct tine_site {
    const tine_data *data;
    const tine_structure *structure;
    tine_transform place;
} tine_site;

bool tine_structure_check(const tine_data *data, const tine_structure *structure, tine_error *error);

// Spawns the prefabs, and a few static boxes for all that is solid. Appends each tine_entity to `spawned`, unless NULL.
void tine_spawn_structure(tine_world *world, const tine_site *site, tine_buffer *spawned);
// Spawns an interior (light.h) for each box of each room, with daylight at the outer doorways. Needs TINE_LIGHT_TYPES.
void tine_spawn_structure_interiors(tine_world *world, const tine_site *site, tine_buffer *spawned);

typedef struct tine_piece {
    tine_piece_kind kind;
    tine_variant variant;
    tine_transform transform;
} tine_piece;

// A box of air. A room is the cells of one style that join with no doorway between, and may take several boxes. Each
// doorway is a room of its own.
typedef struct tine_room_box {
    int32_t room;
    tine_ref style;
    tine_transform transform; // of its middle; the scale is its size
} tine_room_box;

// These three append to a buffer: tine_piece, tine_room_box, and the tine_transform of each marker of that name.
void tine_structure_pieces(const tine_site *site, tine_buffer *pieces);
void tine_structure_rooms(const tine_site *site, tine_buffer *boxes);
void tine_structure_markers(const tine_site *site, const char *name, tine_buffer *transforms);

char tine_structure_key_at(const tine_site *site, tine_vec3 point); // as seen from above; a space outside
bool tine_structure_holds(const tine_site *site, tine_vec3 point);  // it is under the roof

// A shortest way from cell to cell, round the outside too, through none that is blocked or whose key is in `shut`,
// which may be NULL. Writes the first `capacity` points: the middle of each cell after the first, and `to` for the
// last. Returns how many there are in all, or 0 for no way. It keeps and allocates nothing, so a bot may ask in every
// tick.
int32_t tine_structure_path(const tine_site *site, tine_vec3 from, tine_vec3 to, const char *shut, tine_vec3 *points,
                            int32_t capacity);

#endif
