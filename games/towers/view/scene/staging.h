// How a match is shown and sounded, whatever its towers, enemies and land.
#ifndef TOWERS_STAGING_H
#define TOWERS_STAGING_H

#include "../looks.h"

// A camera that fits a map of any size to a picture of any shape.
typedef struct framing {
    float field_of_view, pitch, yaw, drift;
    tine_vec2 span, aim;
} framing;

// The gate or the keep.
typedef struct landmark {
    tine_model_ref model;
    float size, setback, swing;
    tine_vec3 outlet;
    tine_ref effect;
    tine_shine light;
} landmark;

typedef struct staging {
    framing play, title, overview, victory;
    landmark gate, keep;
    tine_model_ref coin, gem, crown;
    tine_ref title_music, safe_cue, portrait_light;
    int32_t max_lights;

    tine_ref built, upgraded, sold, entered, boss_entered, paid, leaked, critical;
    tine_ref wave_chosen, wave_started, wave_cleared, won, lost, firework;
    tine_color firework_colors[8];
    int32_t firework_color_count;
    float firework_rate;

    float tower_size, level_growth, level_glow, turn_rate, bounce_time, recoil_time, gem_rate;
    float rank_growth, emerge_distance, flash_time, flash, reduced_flash;
    tine_color veteran, healthy, dying, blot;

    float text_size, text_time, remark_gap;
    char critical_text[24], immune_text[24], useless_text[24];
    tine_color gold, harm, remark;

    tine_color cursor, refusal, hint, next_range, arrows;
    float arrow_speed, arrow_gap;
    tine_color omen, ill_omen;
    tine_ref scout_trail;
    char last_fall_text[24], leak_text[24];

    float hour_time, night_glow, night_pools;
    tine_ref keep_smoke, keep_fire;
    tine_vec3 wounds[6];
    int32_t wound_count;
    float fall_time;
} staging;

extern const tine_type staging_type;

const staging *staging_of(const tine_data *data, const map *chart);

#endif
