// What the flat HUD, the dialogs and the signs in the world paint with.
#ifndef HEIST_VIEW_HUD_H
#define HEIST_VIEW_HUD_H

#include "../view.h"

enum { CAP_HEIGHT = 30 };
#define CHART_SHAPE 1.16f // its height, in widths

typedef struct description { // of a thing that can be held
    const char *name;
    tine_image_ref icon;
    int32_t value; // 0 for gear
    float soundness;
} description;

description describe(const view *it, tine_entity thing);
tine_image_ref portrait_of(const view *it, tine_ref kind);
tine_words clock_words(const view *it);
bool is_late(const view *it);
tine_color late_color(const tine_theme *theme);
bool is_quota_met(const view *it);
float haul_share(const view *it);

float grown(const view *it, float length); // with the player's text size
void paint_plate(tine_ui *ui, tine_rect rect, float opacity);
void paint_heading(tine_ui *ui, tine_rect rect, const char *text, float size, tine_color color, tine_anchor anchor);
void paint_bar(tine_ui *ui, tine_rect rect, float share, tine_color color);
// An icon and a figure, together in the middle of `rect`.
void paint_figure(tine_ui *ui, tine_rect rect, tine_image_ref icon, const char *text, tine_color color);
float caps_width(const view *it, tine_ui *ui, const char *const *actions, int32_t count);
void paint_caps(const view *it, tine_ui *ui, tine_rect *row, const char *const *actions, int32_t count);
bool has_chart(const view *it);
void paint_chart(const view *it, tine_ui *ui, tine_rect rect);
void paint_caption(const view *it, tine_ui *ui, tine_rect rect);
void paint_lesson(const view *it, tine_ui *ui, tine_rect room); // at the foot of `room`

#endif
