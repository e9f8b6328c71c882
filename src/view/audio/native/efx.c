#include "view/audio/efx.h"

#include <AL/efx.h>

// Early reflections are nearly mute by default, and they are what tells a room's size.
static const float REFLECTIONS_GAIN = 0.4f;

struct tine_efx {
    LPALGENFILTERS gen_filters;
    LPALDELETEFILTERS delete_filters;
    LPALFILTERI filter_int;
    LPALFILTERF filter_float;
    LPALGENEFFECTS gen_effects;
    LPALDELETEEFFECTS delete_effects;
    LPALEFFECTI effect_int;
    LPALEFFECTF effect_float;
    LPALGENAUXILIARYEFFECTSLOTS gen_slots;
    LPALDELETEAUXILIARYEFFECTSLOTS delete_slots;
    LPALAUXILIARYEFFECTSLOTI slot_int;
    LPALAUXILIARYEFFECTSLOTF slot_float;
    // Sources and slots copy what they are given, so one filter and one effect serve them all.
    ALuint filter, effect, slots[TINE_REVERB_SLOTS];
};

static void look_up_functions(tine_efx *efx) {
    efx->gen_filters = (LPALGENFILTERS)alGetProcAddress("alGenFilters");
    efx->delete_filters = (LPALDELETEFILTERS)alGetProcAddress("alDeleteFilters");
    efx->filter_int = (LPALFILTERI)alGetProcAddress("alFilteri");
    efx->filter_float = (LPALFILTERF)alGetProcAddress("alFilterf");
    efx->gen_effects = (LPALGENEFFECTS)alGetProcAddress("alGenEffects");
    efx->delete_effects = (LPALDELETEEFFECTS)alGetProcAddress("alDeleteEffects");
    efx->effect_int = (LPALEFFECTI)alGetProcAddress("alEffecti");
    efx->effect_float = (LPALEFFECTF)alGetProcAddress("alEffectf");
    efx->gen_slots = (LPALGENAUXILIARYEFFECTSLOTS)alGetProcAddress("alGenAuxiliaryEffectSlots");
    efx->delete_slots = (LPALDELETEAUXILIARYEFFECTSLOTS)alGetProcAddress("alDeleteAuxiliaryEffectSlots");
    efx->slot_int = (LPALAUXILIARYEFFECTSLOTI)alGetProcAddress("alAuxiliaryEffectSloti");
    efx->slot_float = (LPALAUXILIARYEFFECTSLOTF)alGetProcAddress("alAuxiliaryEffectSlotf");
}

tine_efx *tine_efx_open(ALCdevice *device) {
    if (!alcIsExtensionPresent(device, ALC_EXT_EFX_NAME))
        return NULL;
    tine_efx *efx = tine_alloc(sizeof *efx);
    look_up_functions(efx);
    efx->gen_filters(1, &efx->filter);
    efx->filter_int(efx->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    efx->gen_effects(1, &efx->effect);
    efx->effect_int(efx->effect, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    efx->gen_slots(TINE_REVERB_SLOTS, efx->slots);
    return efx;
}

void tine_efx_close(tine_efx *efx) {
    if (!efx)
        return;
    efx->delete_slots(TINE_REVERB_SLOTS, efx->slots);
    efx->delete_effects(1, &efx->effect);
    efx->delete_filters(1, &efx->filter);
    tine_free(efx);
}

void tine_efx_route(tine_efx *efx, ALuint source, float treble, float reverb) {
    efx->filter_float(efx->filter, AL_LOWPASS_GAINHF, treble);
    efx->filter_float(efx->filter, AL_LOWPASS_GAIN, 1);
    alSourcei(source, AL_DIRECT_FILTER, (ALint)efx->filter);
    efx->filter_float(efx->filter, AL_LOWPASS_GAIN, reverb);
    for (int32_t send = 0; send < TINE_REVERB_SLOTS; send++) {
        ALint slot = reverb > 0 ? (ALint)efx->slots[send] : AL_EFFECTSLOT_NULL;
        alSource3i(source, AL_AUXILIARY_SEND_FILTER, slot, send, (ALint)efx->filter);
    }
}

void tine_efx_load_reverb(tine_efx *efx, int32_t slot, const tine_reverb *reverb) {
    if (reverb) {
        efx->effect_float(efx->effect, AL_REVERB_GAIN, reverb->gain);
        efx->effect_float(efx->effect, AL_REVERB_GAINHF, reverb->treble);
        efx->effect_float(efx->effect, AL_REVERB_DECAY_TIME, reverb->decay);
        efx->effect_float(efx->effect, AL_REVERB_DECAY_HFRATIO, reverb->treble_decay);
        efx->effect_float(efx->effect, AL_REVERB_REFLECTIONS_GAIN, REFLECTIONS_GAIN);
        efx->effect_float(efx->effect, AL_REVERB_REFLECTIONS_DELAY, reverb->delay);
        efx->effect_float(efx->effect, AL_REVERB_LATE_REVERB_DELAY, reverb->delay);
        efx->effect_float(efx->effect, AL_REVERB_DIFFUSION, reverb->diffusion);
    }
    efx->slot_int(efx->slots[slot], AL_EFFECTSLOT_EFFECT, reverb ? (ALint)efx->effect : AL_EFFECT_NULL);
}

void tine_efx_set_reverb_gain(tine_efx *efx, int32_t slot, float gain) {
    efx->slot_float(efx->slots[slot], AL_EFFECTSLOT_GAIN, gain);
}
