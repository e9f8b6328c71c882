#include "play/structure/grid.h"

#include <string.h>

static bool check_variant(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_variant *variant = value;
    return !variant->model.id || !variant->level.id ||
           tine_complain(complaint, "level", -1, "a piece is a model or a level, not both");
}

static const tine_field variant_fields[] = {
    TINE_FIELD(tine_variant, model, .help = "What is drawn."),
    TINE_FIELD(tine_variant, level, .type = &tine_level_type, .help = "Or a level, for a piece that has lights."),
    TINE_FIELD(tine_variant, weight, .initial = "1", .min = 0.001, .max = 1e6, .help = "Its chance among the others."),
};
static const tine_type variant_type =
    TINE_TYPE(tine_variant, TINE_PLAIN, "piece", variant_fields, .check = check_variant);

#define PIECES(key, kind, text)                                                                                        \
    {                                                                                                                  \
        .name = (key), .storage = TINE_KIND_STRUCT, .offset = offsetof(tine_structure_style, pieces[kind].of),         \
        .size = sizeof(tine_variant), .capacity = TINE_MAX_VARIANTS, .type = &variant_type,                            \
        .count_offset = offsetof(tine_structure_style, pieces[kind].count), .help = (text)                             \
    }
static const tine_field style_fields[] = {
    TINE_FIELD(tine_structure_style, height, .initial = "3", .min = 0.5, .max = 100, .unit = "m",
               .help = "Of its ceiling."),
    PIECES("floor", TINE_PIECE_FLOOR, "In each cell."),
    PIECES("ceiling", TINE_PIECE_CEILING, "Over each cell."),
    PIECES("wall", TINE_PIECE_WALL, "On each edge to a solid cell."),
    PIECES("header", TINE_PIECE_HEADER, "Over each edge to a lower cell or to the outside."),
    PIECES("corner", TINE_PIECE_CORNER, "Where two walls meet."),
    PIECES("pillar", TINE_PIECE_PILLAR, "On each corner that juts out."),
    PIECES("column", TINE_PIECE_COLUMN, "Where the legend asks."),
    PIECES("doorway", TINE_PIECE_DOORWAY, "Where the legend asks."),
    PIECES("facade", TINE_PIECE_FACADE, "On the outside. Only that of the structure's own style counts."),
    PIECES("roof", TINE_PIECE_ROOF, "On top. Likewise."),
};
const tine_type tine_structure_style_type =
    TINE_TYPE(tine_structure_style, TINE_DEFINITION, "structure_styles", style_fields);

static const tine_field entry_fields[] = {
    TINE_FIELD(tine_legend_entry, key, .required = true, .help = "One character."),
    TINE_FIELD(tine_legend_entry, style, .type = &tine_structure_style_type,
               .help = "With none, that of the cells near it."),
    TINE_FIELD(tine_legend_entry, doorway, .help = "It has a door frame, and ends a room."),
    TINE_FIELD(tine_legend_entry, column, .help = "It has a column in its middle, and no path goes through it."),
    TINE_FIELD(tine_legend_entry, blocked, .help = "No path goes through it."),
    TINE_FIELD(tine_legend_entry, prefab, .type = &tine_prefab_type, .help = "Spawned in each such cell."),
    TINE_FIELD(tine_legend_entry, marker, .help = "A name by which the game finds such cells."),
    TINE_FIELD(tine_legend_entry, offset, .unit = "m",
               .help = "Of both, from the middle of the floor, along their own axes."),
    TINE_FIELD(tine_legend_entry, yaw, .unit = TINE_DEGREES, .help = "Of both."),
    TINE_FIELD(tine_legend_entry, against_wall, .help = "Both turn their back on a wall."),
};
static const tine_type entry_type = TINE_TYPE(tine_legend_entry, TINE_PLAIN, "legend_entry", entry_fields);

static bool check_legend(const tine_structure *structure, tine_complaint *complaint) {
    for (int32_t i = 0; i < structure->legend_count; i++) {
        const char *key = structure->legend[i].key;
        if (strlen(key) != 1 || !tine_grid_is_open(key[0]) || key[0] == TINE_GRID_FLOOR)
            return tine_complain(complaint, "legend", i, "a key is one ASCII character, and not '#', '.' or a space");
        for (int32_t earlier = 0; earlier < i; earlier++)
            if (structure->legend[earlier].key[0] == key[0])
                return tine_complain(complaint, "legend", i, "'%s' is in the legend twice", key);
    }
    return true;
}

static const char *fault_of(const tine_site *site, tine_square spot) {
    const tine_structure *structure = site->structure;
    char key = tine_grid_key(structure, spot);
    if (!tine_grid_is_open(key))
        return NULL;
    if (key != TINE_GRID_FLOOR && !tine_grid_entry(structure, spot))
        return "is not in the legend";
    if (tine_grid_is_doorway(structure, spot)) {
        if (tine_grid_passage(structure, spot) < 0)
            return "is a doorway, which needs '#' on two opposite sides and on no other";
        return structure->doorway.y > tine_grid_height(site, spot) ? "is a doorway that is higher than its ceiling"
                                                                   : NULL;
    }
    for (int32_t way = 0; way < 4; way++)
        if (tine_grid_key(structure, tine_square_beside(spot, way)) == TINE_GRID_OUTSIDE)
            return "is open to the outside; close it with '#' or a doorway";
    return NULL;
}

static bool check_structure(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_structure *structure = value;
    size_t width = strlen(structure->rows[0]);
    if (structure->row_count < 1 || structure->row_count > TINE_MAX_STRUCTURE_SIDE || width == 0 ||
        !structure->style.id)
        return tine_complain(complaint, "rows", 0, "a structure needs a style, and 1 to %d rows that are not empty",
                             TINE_MAX_STRUCTURE_SIDE);
    if (structure->doorway.x > structure->cell || structure->doorway.z > structure->cell)
        return tine_complain(complaint, "doorway", -1, "a doorway is no wider or deeper than a cell");
    if (!check_legend(structure, complaint))
        return false;
    for (int32_t row = 1; row < structure->row_count; row++)
        if (strlen(structure->rows[row]) != width)
            return tine_complain(complaint, "rows", row, "row %d has %zu cells, and the first has %zu", row + 1,
                                 strlen(structure->rows[row]), width);
    TINE_EACH_SPOT (structure, spot) {
        const char *fault = fault_of(&(tine_site){data, .structure = structure}, spot);
        char key = tine_grid_key(structure, spot);
        if (fault)
            return tine_complain(complaint, "rows", spot.z, "row %d, column %d: '%c' %s", spot.z + 1, spot.x + 1,
                                 key > ' ' && key <= '~' ? key : '?', fault);
    }
    return true;
}

static const tine_field structure_fields[] = {
    TINE_LIST(tine_structure, rows, row_count, .required = true, .help = "The plan, in quotes, from -Z to +Z."),
    TINE_LIST(tine_structure, legend, legend_count, .type = &entry_type, .help = "What its characters mean."),
    TINE_FIELD(tine_structure, style, .type = &tine_structure_style_type, .required = true,
               .help = "Of plain floor, of doorways and of the outside."),
    TINE_FIELD(tine_structure, cell, .initial = "3", .min = 0.5, .max = 100, .unit = "m", .help = "The side of one."),
    TINE_FIELD(tine_structure, slab, .initial = "0.5", .min = 0.05, .max = 100, .unit = "m",
               .help = "The thickness of the floor, and of the roof over the highest room."),
    TINE_FIELD(tine_structure, column_width, .initial = "0.8", .min = 0.05, .max = 100, .unit = "m",
               .help = "To bump into."),
    TINE_FIELD(tine_structure, daylight_reach, .initial = "9", .max = 1000, .unit = "m",
               .help = "In from an outer doorway."),
    TINE_FIELD(tine_structure, doorway, .initial = "[1.8, 2.4, 0.4]", .min = 0.05, .max = 100, .unit = "m",
               .help = "The width and height of its opening, and the depth of its frame."),
    TINE_FIELD(tine_structure, seed, .help = "Chooses the variants."),
};
const tine_type tine_structure_type =
    TINE_TYPE(tine_structure, TINE_DEFINITION, "structures", structure_fields, .check = check_structure);

bool tine_structure_check(const tine_data *data, const tine_structure *structure, tine_error *error) {
    tine_complaint complaint;
    return check_structure(structure, data, &complaint) || tine_fail(error, "%s", complaint.cause);
}
