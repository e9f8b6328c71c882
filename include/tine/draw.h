// Draw lists: what a picture shows. Clear one each frame, add to it in any order, and hand it to tine_render
// (render.h), as often as there are views of it.
//
// Metres, in world space; colours are linear light. A list needs no window, copies all that it is given except models,
// fonts and scenery, and keeps its storage when cleared.
#ifndef TINE_DRAW_H
#define TINE_DRAW_H

#include "tine/data.h"
#include "tine/light.h"
#include "tine/posture.h"

typedef struct tine_draw_list tine_draw_list;
typedef struct tine_scenery tine_scenery;

tine_draw_list *tine_draw_list_create(void);
void tine_draw_list_destroy(tine_draw_list *list);
void tine_draw_list_clear(tine_draw_list *list);

typedef struct tine_instance {
    const tine_model *model; // NULL draws nothing
    tine_transform transform;
    tine_color tint;       // multiplies its colours. With alpha below 1 it is see-through and casts no shadow
    tine_color flash;      // covers it, unlit, by the share in alpha
    tine_color silhouette; // where scenery or the ground hides it, it shows as if flashed with this. Clear for none
    float glow;            // emits its own colours, this many times over
    float sway;            // how far a wind of 1 bends it, in metres for each metre above its origin
    bool no_shadow;
    const tine_posture *posture; // of this model; NULL for its rest
    const tine_node_pose *poses; // move nodes on from there
    int32_t pose_count;
} tine_instance;

tine_instance tine_instance_of(const tine_model *model, tine_transform transform); // as it was modelled
void tine_draw_instance(tine_draw_list *list, const tine_instance *instance);
void tine_draw_model(tine_draw_list *list, const tine_model *model, tine_transform transform);
void tine_draw_scenery(tine_draw_list *list, const tine_scenery *scenery); // see tine_scenery_create

// A level (level.h): its meshes, which suit scenery, and its point and spot lights, which scenery does not keep. Both
// leave out what is hidden, and what stands in for prefabs and markers.
void tine_draw_level(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place);
void tine_draw_level_lights(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place);
void tine_draw_level_lights_dimmed(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place,
                                   float share);
void tine_draw_level_instance(tine_draw_list *list, const tine_instance *instance); // of its model, to pose or tint
// Leaves out also the nodes whose `zones` do not name that one, and their children. NULL is every zone.
void tine_draw_level_zone(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place,
                          const char *zone);

// Of the lights in view, this many are used: those added first.
enum { TINE_MAX_LIGHTS = 256 };

void tine_draw_light(tine_draw_list *list, const tine_light *light);
void tine_draw_interior(tine_draw_list *list, const tine_interior *interior, tine_transform place);

// A world's interiors, and the lamps that shine. `seconds` is the clock of flicker, and 0 holds it steady. `except`
// may be null: it is for a carried lamp, which the view draws where it shows the bearer, from tine_lamp_light.
void tine_draw_lighting(tine_draw_list *list, const tine_world *world, float seconds, tine_entity except);
// The share of its intensity that an entity's lamp shows: for the glow of its model.
float tine_lamp_level(const tine_world *world, tine_entity entity, float seconds);

// Marks: unlit, hidden by solid things, and drawn in the order added. Lift them a little off the ground.
void tine_draw_line(tine_draw_list *list, tine_vec3 from, tine_vec3 to, float width, tine_color color);
void tine_draw_disc(tine_draw_list *list, tine_vec3 center, float radius, tine_color color);
void tine_draw_ring(tine_draw_list *list, tine_vec3 center, float radius, float width, tine_color color);
// A level band whose colour runs from `inside` at the radius `inner` to `outside` at `outer`: a blob shadow, say.
void tine_draw_band(tine_draw_list *list, tine_vec3 center, float inner, float outer, tine_color inside,
                    tine_color outside);
void tine_draw_tile(tine_draw_list *list, tine_vec3 center, tine_vec2 size, tine_color color); // level; x by z

// A piece of ribbon spans two ribs, and blends their four colours.
typedef struct tine_rib {
    tine_vec3 root, tip;
    tine_color root_color, tip_color;
} tine_rib;

void tine_draw_ribbon(tine_draw_list *list, const tine_rib *from, const tine_rib *to);

typedef enum tine_decal_shape {
    TINE_DECAL_SCORCH,
    TINE_DECAL_SPLAT,
    TINE_DECAL_DOT,
    TINE_DECAL_DISC,
    TINE_DECAL_RING,
    TINE_DECAL_TARGET,
    TINE_DECAL_SHAPE_COUNT
} tine_decal_shape;

// A shape that lies on all solid surfaces near a point, but for skinned ones. decals.h keeps those that last.
typedef struct tine_decal {
    tine_decal_shape shape;
    tine_vec3 position, normal; // on the surface, and away from it
    float size, angle;          // across, and about the normal
    tine_color color;           // multiplies the lit surface, by the share in alpha
    bool unlit;                 // adds its colour instead, so that it shows in the dark: a marker, or embers
    float glow;                 // the bloom of an unlit one, from 0 to 1
} tine_decal;

void tine_draw_decal(tine_draw_list *list, const tine_decal *decal);

// Labels: centred on a point, facing the camera, over everything else. Text has a dark outline.
void tine_draw_text(tine_draw_list *list, const tine_font *font, const char *text, tine_vec3 center, float size,
                    tine_color color);
void tine_draw_bar(tine_draw_list *list, tine_vec3 center, tine_vec2 size, float filled, tine_color color);

typedef enum tine_sprite_shape {
    TINE_SPRITE_DOT,
    TINE_SPRITE_SPARK,
    TINE_SPRITE_RING,
    TINE_SPRITE_STAR,
    TINE_SPRITE_SMOKE,
    TINE_SPRITE_CHIP,
    TINE_SPRITE_BALL,
    TINE_SPRITE_SHAPE_COUNT
} tine_sprite_shape;

// An unlit shape that faces the camera: what particles (particles.h) are made of.
typedef struct tine_sprite {
    tine_sprite_shape shape;
    tine_vec3 position;
    float size, angle;
    tine_vec3 stretch; // if not zero, it is longer by this, and lies along it
    tine_color color;
    float glow;    // bloom, from 0 to 1
    bool additive; // adds light, where others cover
    bool level;    // lies flat instead
} tine_sprite;

void tine_draw_sprite(tine_draw_list *list, const tine_sprite *sprite);

#endif
