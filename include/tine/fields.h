// Field tables: one description of a struct, from which come its defaults, loading, checks, saves, hashes and diffs.
//
//     typedef struct lamp { float fuel; tine_color tint; } lamp;
//     static const tine_field lamp_fields[] = {
//         TINE_FIELD(lamp, fuel, .initial = "30", .max = 600, .unit = "s", .help = "Burning time left."),
//         TINE_FIELD(lamp, tint, .initial = "#ffcc88", .help = "Colour of the flame."),
//     };
//     const tine_type lamp_type = TINE_TYPE(lamp, TINE_COMPONENT, "lamp", lamp_fields);
//
// The table of a struct T is called T_type; macros such as TINE_GET rely on that. Every member has a row, except the
// count of a list. Structs hold no pointers: text is a char array, a list is an array with an int32_t count, and other
// things are named by handles.
#ifndef TINE_FIELDS_H
#define TINE_FIELDS_H

#include <stddef.h>

#include "tine/math.h"
#include "tine/memory.h"
#include "tine/random.h"

// Handles. Each is zero when null, and names the same thing in every fork.
typedef struct tine_entity {
    uint32_t index, generation;
} tine_entity;
typedef struct tine_ref { // a definition; the row's `type` says of which kind
    uint32_t id;
} tine_ref;
typedef struct tine_model_ref {
    uint32_t id;
} tine_model_ref;
typedef struct tine_image_ref {
    uint32_t id;
} tine_image_ref;
typedef struct tine_sound_ref {
    uint32_t id;
} tine_sound_ref;
typedef struct tine_font_ref {
    uint32_t id;
} tine_font_ref;
typedef struct tine_navmesh_ref {
    uint32_t id;
} tine_navmesh_ref;

// Saves store these numbers: add at the end.
typedef enum tine_kind {
    TINE_KIND_BOOL,
    TINE_KIND_INT32,
    TINE_KIND_UINT32,
    TINE_KIND_INT64,
    TINE_KIND_UINT64,
    TINE_KIND_FLOAT,
    TINE_KIND_VEC2,
    TINE_KIND_VEC3,
    TINE_KIND_QUAT,  // written as [pitch, yaw, roll] in degrees
    TINE_KIND_COLOR, // written as "#rrggbb" or "#rrggbbaa" in sRGB
    TINE_KIND_ENTITY,
    TINE_KIND_RANDOM,
    TINE_KIND_TEXT,
    TINE_KIND_CHOICE, // an enum or int32_t whose row has `choices`
    TINE_KIND_REF,
    TINE_KIND_MODEL, // these four are written as a path in the game's assets folder
    TINE_KIND_IMAGE,
    TINE_KIND_SOUND,
    TINE_KIND_FONT,
    TINE_KIND_STRUCT,
    TINE_KIND_NAVMESH, // baked by the importer, and never written
    TINE_KIND_COUNT
} tine_kind;

typedef enum tine_role {
    TINE_PLAIN,      // part of another struct, or a file of its own
    TINE_COMPONENT,  // at most one on each entity; `name` is its key in a prefab
    TINE_STATE,      // one in each world
    TINE_EVENT,      // lasts for one tick
    TINE_DEFINITION, // named, immutable data; `name` is its section in the data files
} tine_role;

// As a unit: a float that is written, and limited, in degrees and held in radians. "deg/s" works the same way.
#define TINE_DEGREES "deg"

typedef struct tine_field {
    const char *name;
    tine_kind storage;               // from the member's C type; read it through tine_field_kind
    uint32_t offset, size;           // `size` is of one item
    uint32_t capacity, count_offset; // of a list; `capacity` is 0 otherwise

    const char *initial; // the default, as a data file would give it; zero or empty without one
    double min, max;     // no limit if both are 0; on a list they limit each item
    const char *unit, *help;
    const char *const *choices;   // names of the values 0, 1, ..., ending in NULL
    const struct tine_type *type; // of a nested struct, or of the definition that a tine_ref names
    const char *was;              // its name in older saves
    bool required;                // data must give this reference, text or list; with `runtime`, importing bakes it
    bool runtime;                 // the rules set it; data cannot
    bool in_world;                // a tine_vec3 that is a point in the world, and so follows a shift of the origin
    bool for_rules;               // an asset that the rules read, so that a run without a window imports it too
} tine_field;

// What a type's own check found: the field at fault (or NULL), its item in a list (or -1), and the cause.
typedef struct tine_complaint {
    const char *field;
    int32_t item;
    char cause[256];
} tine_complaint;

struct tine_data;
struct tine_world;

typedef struct tine_type {
    const char *name;
    tine_role role;
    uint32_t size, alignment;
    const tine_field *fields;
    int32_t field_count;

    const char *help;
    const char *was; // its name in older saves
    // Rules between fields, run on loaded data. Returns tine_complain(...) to refuse the value.
    bool (*check)(const void *value, const struct tine_data *data, tine_complaint *complaint);
    // Of a definition: fills its `runtime` fields from the others, such as the places of names. It runs after `check`,
    // and in tine_data_add, and may refuse the value in the same way.
    bool (*link)(void *value, const struct tine_data *data, tine_complaint *complaint);

    // A save is refused unless these hold (tine_world_check).
    const struct tine_type *const *needs; // of a component: the others that its entity always has, ending in NULL
    bool fleeting; // of a component: some system may destroy the entities that have it. See tine_check_lasts
    // What the rules count on of a component or state, once all fields of the world are in range and all needs met.
    bool (*check_in_world)(const void *value, const struct tine_world *world, tine_entity owner,
                           tine_complaint *complaint);
} tine_type;

// clang-format off
#define TINE_KIND_OF(member) _Generic((member),                                                                       \
    bool: TINE_KIND_BOOL, int32_t: TINE_KIND_INT32, uint32_t: TINE_KIND_UINT32, int64_t: TINE_KIND_INT64,             \
    uint64_t: TINE_KIND_UINT64, float: TINE_KIND_FLOAT, tine_vec2: TINE_KIND_VEC2, tine_vec3: TINE_KIND_VEC3,         \
    tine_quat: TINE_KIND_QUAT, tine_color: TINE_KIND_COLOR, tine_entity: TINE_KIND_ENTITY,                            \
    tine_random: TINE_KIND_RANDOM, char *: TINE_KIND_TEXT, tine_ref: TINE_KIND_REF, tine_model_ref: TINE_KIND_MODEL,  \
    tine_image_ref: TINE_KIND_IMAGE, tine_sound_ref: TINE_KIND_SOUND, tine_font_ref: TINE_KIND_FONT,                  \
    tine_navmesh_ref: TINE_KIND_NAVMESH, default: TINE_KIND_STRUCT)

#define TINE_FIELD(T, member, ...)                                                                                    \
    {.name = #member, .storage = TINE_KIND_OF(((T *)0)->member), .offset = offsetof(T, member),                       \
     .size = sizeof(((T *)0)->member), __VA_ARGS__}

#define TINE_LIST(T, member, count, ...)                                                                              \
    {.name = #member, .storage = TINE_KIND_OF(((T *)0)->member[0]), .offset = offsetof(T, member),                    \
     .size = sizeof(((T *)0)->member[0]), .capacity = TINE_LENGTH(((T *)0)->member),                                  \
     .count_offset = _Generic(((T *)0)->count, int32_t: offsetof(T, count)), __VA_ARGS__}

// TINE_TYPE(T, role, name, fields), then any of .help, .was, .check and the rest.
#define TINE_TYPE(T, type_role, type_name, ...) TINE_TYPE_WITH(T, type_role, type_name, __VA_ARGS__, .role = type_role)
#define TINE_TYPE_WITH(T, type_role, type_name, table, ...)                                                           \
    {.name = (type_name), .size = sizeof(T), .alignment = _Alignof(T), .fields = (table),                             \
     .field_count = TINE_LENGTH(table), __VA_ARGS__}

// Events are never stored, so they need no table.
#define TINE_EVENT_TYPE(T) {.name = #T, .role = TINE_EVENT, .size = sizeof(T), .alignment = _Alignof(T)}

#define TINE_CHOICES(...) (const char *const[]){__VA_ARGS__, NULL}
// clang-format on

extern const tine_type tine_transform_type; // the component "transform"

static inline tine_kind tine_field_kind(const tine_field *field) {
    return field->choices ? TINE_KIND_CHOICE : field->storage;
}
// How many items the field holds in the struct at `value`: 1, unless it is a list.
static inline int32_t tine_field_count(const tine_field *field, const void *value) {
    return field->capacity ? *(const int32_t *)(const void *)((const char *)value + field->count_offset) : 1;
}
static inline void tine_field_set_count(const tine_field *list, void *value, int32_t count) {
    *(int32_t *)(void *)((char *)value + list->count_offset) = count;
}
static inline void *tine_field_item(const tine_field *field, const void *value, int32_t index) {
    return (char *)value + field->offset + (size_t)index * field->size;
}

const tine_field *tine_type_field(const tine_type *type, const char *name); // or NULL

// Asserts that the table fits its struct: no member left out, and no nested struct or reference without a type.
void tine_type_assert_complete(const tine_type *type);

void tine_value_init(const tine_type *type, void *value); // sets every field to its default
void tine_item_init(const tine_field *field, void *item); // the same for one item

// Reads one item as data files write it, and checks its range. On failure `item` is unchanged, and the error gives
// the cause without a place. Not for nested structs; for references see tine_data_parse.
bool tine_item_parse(const tine_field *field, const char *text, void *item, tine_error *error);
// Appends one item as text, for messages. A rotation or colour shows its four numbers.
void tine_item_print(const tine_field *field, const void *item, tine_buffer *out);
// Whether a number or vector is within the field's range; NaN and infinity never are. Other kinds always are.
bool tine_item_in_range(const tine_field *field, const void *item);

bool tine_complain(tine_complaint *complaint, const char *field, int32_t item, const char *format, ...) TINE_PRINTF(4);

// Finds the valid name nearest to a wrong one: start with {.wrong = name}, offer each valid name, then read `hint`,
// which is "; did you mean 'speed'?", or empty if none was offered.
typedef struct tine_nearest {
    const char *wrong;
    int32_t distance;
    char hint[160];
} tine_nearest;

void tine_nearest_offer(tine_nearest *nearest, const char *name);

#endif
