// What the files of the HUD ask of each other. Lengths are in canvas units.
#ifndef BUNKER_HUD_H
#define BUNKER_HUD_H

#include "../view.h"

float grown(const view *it, float length); // with the player's text size, so that what it holds can grow
float pulse(const view *it, float rate);   // from 0 to 1 and back; steady with reduced flashing

void paint_plate(const view *it, tine_rect rect, tine_color edge);
void paint_stripes(const view *it, tine_rect rect, tine_color color);
void paint_heading(const view *it, tine_rect rect, const char *text, float size, tine_color color, tine_anchor anchor);
void paint_note(const view *it, tine_rect rect, const char *text, float size, tine_anchor anchor);
void paint_chevron(const view *it, tine_vec2 tip, float angle, float size, tine_color color); // 0 points up

// Each is rendered the first time that it is asked for. Null looks paint nothing.
void paint_portrait(view *it, tine_rect rect, const look *subject, tine_color tint);
void paint_turntable(view *it, tine_rect rect, const look *subject); // rendered in each frame

void show_belt(view *it, tine_rect bar);
void show_map(const view *it, tine_rect rect, float room_width);
void show_lesson(view *it, tine_rect room);
void show_banner(view *it, tine_rect room);
void show_danger_at_the_edges(const view *it);
void show_arrows(const view *it);
bool show_door_sign(const view *it, side way);
void show_upgrades(const view *it, tine_rect row);
void show_chain(view *it, tine_rect room);
bool show_boss(const view *it, tine_rect plate); // whether there is one
void show_crosshair(view *it);

#endif
