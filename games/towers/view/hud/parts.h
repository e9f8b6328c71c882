// What the files of the HUD share.
#ifndef TOWERS_HUD_PARTS_H
#define TOWERS_HUD_PARTS_H

#include <tine/hud.h>

#include "hud.h"

void steer_cursor(hud *it);
void pick_tower(hud *it, tine_ref kind);
void show_cursor_tag(hud *it);
void show_top_bar(hud *it, tine_rect bar);
void show_outlook(hud *it, tine_rect room);
bool show_boss(hud *it, tine_rect room); // false if there is none
void show_banner(hud *it, tine_rect below_top_bar);
void show_lesson(hud *it, tine_rect below_top_bar);
void show_build_cards(hud *it, tine_rect bar);
void show_tower_panel(hud *it, tine_rect bar);
void show_wave_panel(hud *it, tine_rect bar);
void show_forecast(hud *it);

bool pressed(const hud *it, const char *action); // by a player who has the map, not a menu
bool by_finger(const hud *it);
bool on_phone(const hud *it);             // where fingers need room that keys would have
float grown(const hud *it, float length); // with the player's text size, so that what it holds can grow

tine_rect paint_plate(hud *it, tine_rect rect); // a light panel; returns the room in it
tine_rect paint_heading(hud *it, tine_rect rect, const char *text, float size, tine_color color, tine_anchor anchor);
void paint_note(hud *it, tine_rect rect, const char *text, float size, tine_anchor anchor);
void paint_figure(hud *it, tine_rect rect, tine_image_ref icon, tine_color color, const char *text);
void paint_element(hud *it, tine_rect rect, tine_ref element);
void paint_enemy(hud *it, tine_rect rect, tine_ref kind);
void paint_tower_facts(hud *it, tine_rect rect, tine_ref kind);

// A wave by kind, in order of first appearance. Ranks of one kind count as its toughest.
typedef struct tally {
    struct squad {
        tine_ref kind;
        const char *title; // of the kind, without rank
        int32_t count;
    } squads[MAX_GROUP];
    int32_t count;
} tally;

tally tally_of(const tine_data *data, const wave *group);

#endif
