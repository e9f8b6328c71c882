// What a third-person fight shows beside combat_view.h: blade trails, beams, marks over heads, a pointer to a place,
// and an overlay that explains brains (brain.h).
//
// Metres and seconds in the world, and canvas units on the screen. What is for `hud` goes by the frame's camera as it
// stands, so place the camera first, or the marks trail the picture by a frame.
#ifndef TINE_ACTION_VIEW_H
#define TINE_ACTION_VIEW_H

#include "tine/flourish.h"

// A blade runs along the +Z of a node, from `root` to `tip`.
typedef struct tine_blade_look {
    char node[32];
    float root, tip;
    tine_color color;
    float lead, life; // the trail starts so long before the blade hurts, and lasts so long
} tine_blade_look;

extern const tine_type tine_blade_look_type;

enum { TINE_MAX_TRAILS = 8, TINE_TRAIL_POINTS = 64 };

// Start it zeroed, and zero it in `begin`.
typedef struct tine_trails {
    struct tine_trail {
        tine_entity entity;
        const tine_blade_look *look;
        tine_transform place; // a tick ago
        struct tine_trail_point {
            tine_vec3 root, tip;
            double tick;
        } points[TINE_TRAIL_POINTS]; // the newest last
        int32_t count;
    } items[TINE_MAX_TRAILS];
} tine_trails;

// In `react`, for each animated entity with a melee, so that a trail is as round at any frame rate. `look` must last.
void tine_trails_follow(tine_trails *trails, const tine_world *world, tine_entity entity, const tine_blade_look *look);
void tine_trails_draw(const tine_trails *trails, const tine_frame *frame); // in `draw`

// In `draw`: where a figure's socket is drawn, or else its middle. It must have a transform.
tine_vec3 tine_frame_socket(const tine_frame *frame, tine_entity entity, const char *socket);
// 1, and then down to 0 over the last `seconds` of its lifetime (breakable.h), if it has one.
float tine_frame_presence(const tine_frame *frame, tine_entity entity, float seconds);
// Two strands that wind round a core, and flow toward `to`.
void tine_draw_beam(tine_draw_list *list, tine_vec3 from, tine_vec3 to, float width, tine_color color, double clock);
// In `draw`, for each mind within `range` of the camera: its field of view, the line to what it knows of its target,
// its path, and the name of its state.
void tine_frame_brains(const tine_frame *frame, float range);

// The rest are for `hud`. Where a point is on the canvas; false if it is behind the camera.
bool tine_frame_spot(const tine_frame *frame, tine_vec3 point, tine_vec2 *spot);
bool tine_frame_sees(const tine_frame *frame, tine_vec3 point); // no scenery hides it; needs physics
// A bar that shows what was lately lost, in the theme's text colour. `name` tells it from others.
void tine_ui_gauge(tine_ui *ui, tine_rect rect, const char *name, float share, tine_color color);
// Four corners that close on a point as `grip` goes from 0 to 1.
void tine_ui_reticle(tine_ui *ui, tine_vec2 center, float grip, tine_color color);
// Paints the icon over a point, or at the edge of `track` with an arrow toward it. Returns where.
tine_vec2 tine_frame_pointer(const tine_frame *frame, tine_rect track, tine_vec3 point, tine_image_ref icon,
                             tine_color color);

#endif
