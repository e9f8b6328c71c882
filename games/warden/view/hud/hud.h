// What the files of the HUD ask of each other. Lengths are in canvas units.
#ifndef WARDEN_HUD_H
#define WARDEN_HUD_H

#include "../view.h"

float grown(const view *it, float length); // with the player's text size, so that what it holds can grow

void paint_plaque(const view *it, tine_rect rect, float radius); // teal, in a gold frame
void paint_scroll(const view *it, tine_rect rect);               // parchment between two rods
void paint_gem(const view *it, tine_vec2 center, float size, tine_color color);
void paint_ink(const view *it, tine_rect rect, const char *text, tine_text_style style);
void paint_heading(const view *it, tine_rect rect, const char *text, float size, tine_color color, tine_anchor anchor);
void paint_caps(const view *it, tine_rect row, const char *const *actions, int32_t count); // from the right

void show_vitals(const view *it, tine_rect corner);
void show_belt(const view *it, tine_rect bar);
void show_boss(const view *it, tine_rect room);
void show_marks(view *it);
void show_crosshair(view *it);
void show_objective(const view *it, tine_rect corner);
void show_lesson(view *it, tine_rect room);
void show_banner(view *it, tine_rect room);
void show_toasts(view *it, tine_rect room);

#endif
