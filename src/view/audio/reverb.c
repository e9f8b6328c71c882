// The reverb of the listener's place. Two run side by side while one takes over from the other.
#include "view/audio/mixer.h"

static const float CHANGE_OVER_FADE = 0.1f;

// The ranges lie within those of EFX.
static const tine_field reverb_fields[] = {
    TINE_FIELD(tine_reverb, gain, .initial = "0.3", .max = 1, .help = "How loud it is; linear."),
    TINE_FIELD(tine_reverb, decay, .initial = "1.5", .min = 0.1, .max = 20, .unit = "s",
               .help = "Time to fall by 60 dB."),
    TINE_FIELD(tine_reverb, treble, .initial = "0.7", .max = 1, .help = "Its gain at 5 kHz, besides `gain`."),
    TINE_FIELD(tine_reverb, treble_decay, .initial = "0.7", .min = 0.1, .max = 2,
               .help = "How long the treble lasts, as a share of `decay`."),
    TINE_FIELD(tine_reverb, delay, .initial = "0.02", .max = 0.1, .unit = "s",
               .help = "Time until the first reflections, and again until the tail; longer in a larger room."),
    TINE_FIELD(tine_reverb, diffusion, .initial = "1", .max = 1, .help = "0 for distinct echoes, 1 for a smooth tail."),
    TINE_FIELD(tine_reverb, fade, .initial = "1", .min = 0.1, .max = 60, .unit = "s",
               .help = "Time to come in, and to go out."),
};

const tine_type tine_reverb_type =
    TINE_TYPE(tine_reverb, TINE_DEFINITION, "reverbs", reverb_fields, .help = "How a place rings.");

void tine_audio_set_reverb(tine_audio *audio, tine_ref reverb) {
    TINE_ASSERT(!reverb.id || tine_data_is(audio->data, &tine_reverb_type, reverb),
                "tine_audio_set_reverb: '%s' is not a reverb", tine_data_name(audio->data, reverb.id));
    audio->reverb = reverb;
}

static void load(tine_audio *audio, int32_t index, tine_ref ref) {
    const tine_reverb *reverb = TINE_DEF(audio->data, tine_reverb, ref);
    audio->rooms[index] = (tine_reverb_slot){.reverb = ref, .fade = reverb ? reverb->fade : 0};
    tine_efx_load_reverb(audio->efx, index, reverb);
}

// With both slots ringing, a third reverb waits for the fainter to fade out.
static void load_wanted(tine_audio *audio) {
    int32_t vacant = -1;
    for (int32_t i = 0; i < TINE_REVERB_SLOTS; i++) {
        if (audio->rooms[i].reverb.id == audio->reverb.id)
            return;
        if (!audio->rooms[i].reverb.id)
            vacant = i;
    }
    if (vacant >= 0)
        load(audio, vacant, audio->reverb);
}

void tine_mixer_follow_reverb(tine_audio *audio, float seconds) {
    if (!audio->efx)
        return;
    bool hushed = tine_mixer_is_changing_over(audio);
    if (!hushed)
        load_wanted(audio);
    for (int32_t i = 0; i < TINE_REVERB_SLOTS; i++) {
        tine_reverb_slot *room = &audio->rooms[i];
        if (!room->reverb.id)
            continue;
        bool wanted = room->reverb.id == audio->reverb.id && !hushed;
        if (!wanted && room->presence == 0) {
            load(audio, i, (tine_ref){0});
            continue;
        }
        float step = seconds / (hushed ? CHANGE_OVER_FADE : room->fade);
        room->presence = tine_clamp(room->presence + (wanted ? step : -step), 0, 1);
        tine_efx_set_reverb_gain(audio->efx, i, tine_fade_gain(room->presence));
    }
}
