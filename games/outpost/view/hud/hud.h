// What the files of the HUD ask of each other. Lengths are in canvas units.
#ifndef OUTPOST_HUD_H
#define OUTPOST_HUD_H

#include "../view.h"

// A round instrument: a white scale that fills, with a figure and its name inside.
typedef struct dial {
    const char *name, *figure;
    float share;
    bool alarmed;
    bool has_bug; // an orange pointer outside the scale, for what is asked of it
    float bug;
} dial;

float grown(const view *it, float length); // with the player's text size, so that what it holds can grow
tine_color glass(const view *it);

void paint_plate(const view *it, tine_rect rect, tine_color edge);
void paint_heading(const view *it, tine_rect rect, const char *text, float size, tine_color color, tine_anchor anchor);
void paint_dial(const view *it, tine_rect rect, const dial *gauge);

void show_compass(const view *it, tine_rect tape);
void show_instruments(const view *it, tine_rect row);
void show_landing(view *it, tine_rect row);
void show_markers(const view *it, tine_rect track);
void show_sight(const view *it);
void show_lesson(const view *it, tine_rect room);
void show_reading(view *it, tine_rect room);
void show_news(view *it, tine_rect room, tine_rect foot);
void show_finale(const view *it);
void show_mishap(view *it, tine_rect room);

#endif
