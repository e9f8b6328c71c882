// The player's settings, which every game has. Start from tine_value_init(&tine_settings_type, &settings).
#ifndef TINE_SETTINGS_H
#define TINE_SETTINGS_H

#include "tine/audio.h"
#include "tine/controls.h"
#include "tine/render.h"

typedef enum tine_quality_setting {
    TINE_SETTING_AUTOMATIC,
    TINE_SETTING_LOW,
    TINE_SETTING_MEDIUM,
    TINE_SETTING_HIGH,
} tine_quality_setting;

typedef struct tine_settings {
    float master_volume, music_volume, effects_volume, ambience_volume, interface_volume;
    bool full_screen;
    tine_quality_setting quality;
    bool full_resolution; // keeps the scene from being drawn smaller while frames are slow
    float look_speed;
    bool invert_look;
    float field_of_view; // multiplies the game's own
    float text_size;
    bool reduce_flashing, reduce_shake;
    bool head_bob;
    bool teleport;               // in a headset, from here on; else smooth movement
    bool smooth_turn;            // else by snaps
    float snap_angle;            // radians
    float vignette;              // its strength, 0 to 1: the stage multiplies the view's own by it
    bool seated;                 // lifts the eyes to TINE_EYE_HEIGHT at each recentring
    float height_offset;         // metres added while standing, as calibration found them
    bool left_handed;            // the left hand leads
    tine_user_bindings bindings; // the settings screen keeps them current; hand them to the controls once, on loading
} tine_settings;

extern const tine_type tine_settings_type;

// Sets the volumes and the look. Cheap enough for every frame.
void tine_settings_apply(const tine_settings *settings, tine_audio *audio, tine_controls *controls);
// Automatic is low on a software renderer or a mobile GPU and high elsewhere, so this needs the graphics context.
tine_quality tine_settings_quality(const tine_settings *settings);

#endif
