// Figures: animated entities whole, with their feet on the ground and things in their hands.
//
// List TINE_FIGURE_TYPES in the rules. Both components here are optional, and go beside an animator and a transform.
// locomotion.h has the system that finds the ground with physics, and draw_figure.h draws a figure.
#ifndef TINE_FIGURE_H
#define TINE_FIGURE_H

#include "tine/animator.h"

enum { TINE_MAX_ATTACHMENTS = 6 };

typedef struct tine_attachment {
    char socket[TINE_MAX_STATE_NAME];
    tine_model_ref model;
    tine_transform offset; // from the socket
} tine_attachment;

// The component "attachments". One whose socket the animation lacks is not drawn.
typedef struct tine_attachments {
    tine_attachment items[TINE_MAX_ATTACHMENTS];
    int32_t item_count;
} tine_attachments;

// The ground under a foot, eased, in the entity's space: its height, and how it rises along X and Z.
typedef struct tine_foothold {
    tine_vec3 now, before;       // slope along X, height, slope along Z
    tine_vec3 kept, kept_before; // how far traction keeps the foot from where its clips have it
    tine_vec3 spot;              // of the foot, in the world
} tine_foothold;

// The component "footing": the entity's feet follow the ground, as its animation's `feet` say.
typedef struct tine_footing {
    tine_foothold holds[TINE_MAX_LEGS];
    int32_t hold_count;
} tine_footing;

extern const tine_type tine_attachments_type, tine_footing_type;
#define TINE_FIGURE_TYPES TINE_ANIMATOR_TYPES, &tine_attachments_type, &tine_footing_type

// Hangs a model on a socket, in place of what hangs there; a null model empties it. False if the entity is dead or has
// no room for more.
bool tine_attach(tine_world *world, tine_entity entity, const char *socket, tine_model_ref model);
// For the rules: where a socket is now, in the world. False if the entity has no such socket.
bool tine_socket(const tine_world *world, tine_entity entity, const char *socket, tine_transform *out);
// The same in a posture of that animation, for an entity at `place`.
bool tine_posture_socket(const tine_posture *posture, const tine_animation *animation, const char *socket,
                         const tine_transform *place, tine_transform *out);

// Finds the first ground on the way down from `from` to `to`, in the world.
typedef bool tine_ground_finder(void *context, tine_vec3 from, tine_vec3 to, tine_vec3 *point, tine_vec3 *normal);
// Eases an entity's footing toward the ground for a tick. Without a finder, as in the air, it eases back to level.
void tine_find_footing(tine_world *world, tine_entity entity, tine_ground_finder *find, void *context);

// tine_animator_posture, and the feet. The entity must have an animator.
void tine_figure_posture(const tine_world *world, tine_entity entity, float blend, tine_posture *out);

// Every node of every animator, each in its entity's space. Start it zeroed, and keep it from frame to frame.
typedef struct tine_poses {
    tine_buffer nodes, firsts;
} tine_poses;

// Works on the world's threads, with the same result on any number of them.
void tine_pose_all(const tine_world *world, float blend, tine_poses *out);
// Those of the animator that TINE_EACH comes to after `row` others.
const tine_affine *tine_posed_nodes(const tine_poses *poses, int32_t row);
void tine_poses_free(tine_poses *poses);

#endif
