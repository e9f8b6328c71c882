// Buses that give way to another while it is loud.
#include "view/audio/mixer.h"

static bool check_ducking(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_ducking *rule = value;
    for (int32_t i = 0; i < rule->bus_count; i++) {
        if (rule->buses[i] == rule->by)
            return tine_complain(complaint, "buses", i, "'%s' cannot duck itself", tine_bus_names[rule->by]);
        if (rule->buses[i] == TINE_BUS_MASTER)
            return tine_complain(complaint, "buses", i, "'master' holds every bus, so it cannot be ducked");
    }
    return true;
}

static const tine_field ducking_fields[] = {
    TINE_FIELD(tine_ducking, by, .initial = "effects", .choices = tine_bus_names,
               .help = "The bus that the others give way to."),
    TINE_FIELD(tine_ducking, above, .initial = "0.1", .max = 1,
               .help = "A voice on `by` is loud while the peak that is left of it, as it is heard, is above this."),
    TINE_LIST(tine_ducking, buses, bus_count, .required = true, .choices = tine_bus_names,
              .help = "The buses that are turned down."),
    TINE_FIELD(tine_ducking, gain, .initial = "0.5", .max = 1, .help = "What they are turned down to; linear."),
    TINE_FIELD(tine_ducking, attack, .initial = "0.05", .min = 0.01, .max = 10, .unit = "s",
               .help = "Time to go down."),
    TINE_FIELD(tine_ducking, release, .initial = "1", .min = 0.01, .max = 60, .unit = "s",
               .help = "Time to come back."),
};

const tine_type tine_ducking_type =
    TINE_TYPE(tine_ducking, TINE_DEFINITION, "ducking", ducking_fields,
              .help = "Turns some buses down while another is loud.", .check = check_ducking);

// The master volume is left out, so that the mix is the same at any setting of it.
static bool is_triggered(const tine_audio *audio, const tine_ducking *rule) {
    float threshold = rule->above * audio->volumes[TINE_BUS_MASTER];
    for (const tine_channel *channel = audio->channels; channel < audio->channels + TINE_CHANNEL_COUNT; channel++)
        if (channel->voice && channel->cue.bus == rule->by &&
            tine_mixer_full_gain(audio, channel) * channel->presence * channel->peak > threshold)
            return true;
    return false;
}

static void advance_dip(tine_bus_dip *dip, const tine_ducking *rule, float seconds) {
    float depth = rule ? 1 - rule->gain : 0;
    if (rule && depth > dip->depth) {
        dip->depth = tine_min(dip->depth + seconds * depth / rule->attack, depth);
        dip->recovery_per_second = depth / rule->release;
    } else {
        dip->depth = tine_max(dip->depth - seconds * dip->recovery_per_second, depth);
    }
}

void tine_mixer_duck_buses(tine_audio *audio, float seconds) {
    const tine_ducking *deepest[TINE_BUS_COUNT] = {0};
    for (int32_t i = 0; i < tine_data_count(audio->data, &tine_ducking_type); i++) {
        const tine_ducking *rule =
            TINE_DEF(audio->data, tine_ducking, tine_data_at(audio->data, &tine_ducking_type, i));
        if (!is_triggered(audio, rule))
            continue;
        for (const tine_bus *bus = rule->buses; bus < rule->buses + rule->bus_count; bus++)
            if (!deepest[*bus] || rule->gain < deepest[*bus]->gain)
                deepest[*bus] = rule;
    }
    for (int32_t bus = 0; bus < TINE_BUS_COUNT; bus++)
        advance_dip(&audio->dips[bus], deepest[bus], seconds);
}
