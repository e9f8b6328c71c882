#include "tine/settings.h"

static const tine_field settings_fields[] = {
    TINE_FIELD(tine_settings, master_volume, .initial = "1", .max = 1, .help = "Of all sound."),
    TINE_FIELD(tine_settings, music_volume, .initial = "1", .max = 1, .help = "Of the music."),
    TINE_FIELD(tine_settings, effects_volume, .initial = "1", .max = 1, .help = "Of what happens in the game."),
    TINE_FIELD(tine_settings, ambience_volume, .initial = "1", .max = 1, .help = "Of the surroundings."),
    TINE_FIELD(tine_settings, interface_volume, .initial = "1", .max = 1, .help = "Of the menus."),
    TINE_FIELD(tine_settings, full_screen, .help = "Whether the window fills the screen."),
    TINE_FIELD(tine_settings, quality, .choices = TINE_CHOICES("automatic", "low", "medium", "high"),
               .help = "Of the picture. Automatic is low on a software renderer and high elsewhere."),
    TINE_FIELD(tine_settings, full_resolution, .help = "Whether the scene stays sharp even when frames are slow."),
    TINE_FIELD(tine_settings, look_speed, .initial = "1", .min = 0.25, .max = 3,
               .help = "Multiplies the rate of turning."),
    TINE_FIELD(tine_settings, invert_look, .help = "Whether pushing up looks down."),
    TINE_FIELD(tine_settings, field_of_view, .initial = "1", .min = 0.75, .max = 1.5,
               .help = "Multiplies the game's own field of view."),
    TINE_FIELD(tine_settings, text_size, .initial = "1", .min = 0.75, .max = 1.5,
               .help = "Multiplies the size of text."),
    TINE_FIELD(tine_settings, reduce_flashing, .help = "Whether flashes and flicker are toned down."),
    TINE_FIELD(tine_settings, reduce_shake, .help = "Whether the camera's shake is toned down."),
    TINE_FIELD(tine_settings, head_bob, .initial = "true", .help = "Whether a first-person view bobs and dips."),
    TINE_FIELD(tine_settings, teleport, .initial = "true", .help = "Whether a headset's wearer jumps, or else glides."),
    TINE_FIELD(tine_settings, smooth_turn, .help = "Whether a headset's wearer turns smoothly, or else by snaps."),
    TINE_FIELD(tine_settings, snap_angle, .initial = "45", .min = 15, .max = 90, .unit = TINE_DEGREES,
               .help = "Of one snap turn."),
    TINE_FIELD(tine_settings, vignette, .initial = "0.7", .max = 1,
               .help = "How far a headset's view narrows while its wearer glides or turns."),
    TINE_FIELD(tine_settings, seated, .help = "Whether a headset's wearer sits, and is lifted to standing height."),
    TINE_FIELD(tine_settings, height_offset, .min = -1, .max = 1.5, .unit = "m",
               .help = "Added to the height of a headset's wearer who stands."),
    TINE_FIELD(tine_settings, left_handed, .help = "Whether the left hand leads in a headset."),
    TINE_FIELD(tine_settings, bindings, .type = &tine_user_bindings_type, .help = "The controls that were rebound."),
};
const tine_type tine_settings_type = TINE_TYPE(tine_settings, TINE_PLAIN, "settings", settings_fields);

void tine_settings_apply(const tine_settings *settings, tine_audio *audio, tine_controls *controls) {
    const float volumes[TINE_BUS_COUNT] = {
        [TINE_BUS_MASTER] = settings->master_volume,       [TINE_BUS_MUSIC] = settings->music_volume,
        [TINE_BUS_EFFECTS] = settings->effects_volume,     [TINE_BUS_AMBIENCE] = settings->ambience_volume,
        [TINE_BUS_INTERFACE] = settings->interface_volume,
    };
    // Squared, equal steps of a slider sound about equal.
    for (tine_bus bus = 0; bus < TINE_BUS_COUNT; bus++)
        tine_audio_set_volume(audio, bus, volumes[bus] * volumes[bus]);
    tine_controls_set_look(controls, settings->look_speed, settings->invert_look);
}

tine_quality tine_settings_quality(const tine_settings *settings) {
    if (settings->quality == TINE_SETTING_AUTOMATIC)
        return tine_graphics_is_software() || tine_graphics_is_mobile() ? TINE_QUALITY_LOW : TINE_QUALITY_HIGH;
    return TINE_QUALITY_LOW + (settings->quality - TINE_SETTING_LOW);
}
