// Which lights have the few shadows. It goes by where the eye is and not where it looks, so turning changes nothing.
//
// A slot knows its light from one frame to the next by its place. A shadow fades out before its slot goes to another.
#include "view/render/renderer.h"

static const float fade_seconds = 0.3f, longest_frame = 0.5f;
static const float farthest_step = 2;   // metres that a light may move in a frame
static const float holder_bonus = 1.3f; // so that two of equal worth do not trade places

static const tine_light *light_at(const tine_render_frame *frame, int32_t index) {
    return &TINE_ITEMS(&frame->list->lights, tine_light)[index];
}

const tine_shadow_slot *tine_shadow_slot_of(const tine_render_frame *frame, int32_t light) {
    const tine_shadow_slot *slots = frame->renderer->lamp_shadows.slots;
    for (int32_t i = 0; i < frame->renderer->preset.lamp_shadows; i++)
        if (slots[i].taken && slots[i].light == light)
            return &slots[i];
    return NULL;
}

// Returns how many slots found their light again.
static int32_t follow_lights(tine_render_frame *frame) {
    tine_shadow_slot *slots = frame->renderer->lamp_shadows.slots;
    int32_t budget = frame->renderer->preset.lamp_shadows, found = 0;
    for (int32_t i = 0; i < budget; i++)
        slots[i].light = -1;
    for (tine_shadow_slot *slot = slots; slot < slots + budget; slot++) {
        float nearest = farthest_step;
        int32_t best = -1;
        for (int32_t i = 0; slot->taken && i < TINE_ITEM_COUNT(&frame->list->lights, tine_light); i++) {
            float step = tine_vec3_distance(light_at(frame, i)->position, slot->position);
            if (light_at(frame, i)->casts_shadow && step < nearest && !tine_shadow_slot_of(frame, i)) {
                nearest = step;
                best = i;
            }
        }
        slot->light = best;
        slot->taken = best >= 0;
        found += slot->taken;
    }
    return found;
}

// A light shut in another room shows little, and does no harm without a shadow.
static float worth_of(const tine_light *light, tine_vec3 eye) {
    bool elsewhere = tine_light_has_room(light) && !tine_light_box_holds(&light->room, eye);
    return sqrtf(light->range) / (1 + tine_vec3_distance(light->position, eye)) * (elsewhere ? 0.5f : 1);
}

// The worthiest lights, best first. Returns how many asked.
static int32_t rank(const tine_render_frame *frame, bool afresh, int32_t *best) {
    int32_t budget = frame->renderer->preset.lamp_shadows, asked = 0;
    float worths[TINE_MAX_LAMP_SHADOWS + 1];
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->lights, tine_light); i++) {
        if (!light_at(frame, i)->casts_shadow)
            continue;
        float worth = worth_of(light_at(frame, i), frame->uniforms.eye);
        worth *= !afresh && tine_shadow_slot_of(frame, i) ? holder_bonus : 1;
        int32_t place = tine_clamp_int(asked++, 0, budget);
        for (; place > 0 && worths[place - 1] < worth; place--) {
            worths[place] = worths[place - 1];
            best[place] = best[place - 1];
        }
        worths[place] = worth;
        best[place] = i;
    }
    return asked;
}

static bool is_among(const int32_t *lights, int32_t count, int32_t light) {
    for (int32_t i = 0; i < count; i++)
        if (lights[i] == light)
            return true;
    return false;
}

void tine_share_lamp_shadows(tine_render_frame *frame) {
    tine_lamp_shadows *shadows = &frame->renderer->lamp_shadows;
    int32_t budget = frame->renderer->preset.lamp_shadows, best[TINE_MAX_LAMP_SHADOWS + 1];
    float elapsed = frame->view.seconds - shadows->clock;
    bool afresh = follow_lights(frame) == 0 || frame->view.seconds == 0 || elapsed < 0 || elapsed > longest_frame;
    int32_t asked = rank(frame, afresh, best), wanted = tine_clamp_int(asked, 0, budget);
    float step = afresh ? 1 : elapsed / fade_seconds;
    for (tine_shadow_slot *slot = shadows->slots; slot < shadows->slots + budget; slot++) {
        bool keeps = slot->taken && is_among(best, wanted, slot->light);
        slot->strength = tine_clamp(slot->strength + (keeps ? step : -step), 0, 1);
        slot->taken &= keeps || slot->strength > 0;
    }
    int32_t next = 0;
    for (tine_shadow_slot *slot = shadows->slots; slot < shadows->slots + budget; slot++) {
        while (next < wanted && tine_shadow_slot_of(frame, best[next]))
            next++;
        if (!slot->taken && next < wanted) {
            slot->taken = true;
            slot->light = best[next];
            // With none waiting, this light has only now been switched on, and has its shadow from the start.
            slot->strength = afresh || !shadows->crowded ? 1 : 0;
        }
        if (slot->taken)
            slot->position = light_at(frame, slot->light)->position;
    }
    shadows->crowded = asked > budget;
    shadows->clock = frame->view.seconds;
}
