#include "staging.h"

static const tine_field framing_fields[] = {
    TINE_FIELD(framing, field_of_view, .initial = "30", .min = 10, .max = 90, .unit = TINE_DEGREES,
               .help = "Vertical."),
    TINE_FIELD(framing, pitch, .initial = "50", .min = 10, .max = 60, .unit = TINE_DEGREES,
               .help = "How steeply it looks down."),
    TINE_FIELD(framing, yaw, .min = -180, .max = 180, .unit = TINE_DEGREES, .help = "0 looks along the map's columns."),
    TINE_FIELD(framing, drift, .max = 90, .unit = TINE_DEGREES, .help = "How far the yaw slowly swings."),
    TINE_FIELD(framing, span, .initial = "[1.2, 1.2]", .min = 0.1, .max = 10,
               .help = "The least that the picture spans, in widths and in depths of the map."),
    TINE_FIELD(framing, aim, .min = -1, .max = 1, .help = "From the middle of the map, in the same units."),
};
static const tine_type framing_type = TINE_TYPE(framing, TINE_PLAIN, "framing", framing_fields);

static const tine_field landmark_fields[] = {
    TINE_FIELD(landmark, model, .help = "Facing +Z, which is turned toward the road."),
    TINE_FIELD(landmark, size, .initial = "1", .min = 0.1, .max = 10, .help = "Scales the model."),
    TINE_FIELD(landmark, setback, .max = 10, .unit = "m", .help = "From its end of the path."),
    TINE_FIELD(landmark, swing, .initial = "40", .max = 180, .unit = TINE_DEGREES,
               .help = "Of its node 'orbit', either way."),
    TINE_FIELD(landmark, outlet, .unit = "m", .help = "Where in the model its effect and its light come from."),
    TINE_FIELD(landmark, effect, .type = &tine_effect_type, .help = "Comes from it all the time."),
    TINE_FIELD(landmark, light, .type = &tine_shine_type, .help = "What it casts."),
};
static const tine_type landmark_type = TINE_TYPE(landmark, TINE_PLAIN, "landmark", landmark_fields);

#define ROW(...) TINE_FIELD(staging, __VA_ARGS__)
#define FLOURISH(member, text) ROW(member, .type = &tine_flourish_type, .help = (text))
#define SECONDS(member, value, text)                                                                                   \
    ROW(member, .initial = (value), .min = 0.01, .max = 10, .unit = "s", .help = (text))

static const tine_field staging_fields[] = {
    ROW(play, .type = &framing_type, .help = "The camera during play, before the player moves it."),
    ROW(title, .type = &framing_type, .help = "The camera behind the title."),
    ROW(overview, .type = &framing_type, .help = "The camera for a map's picture."),
    ROW(victory, .type = &framing_type, .help = "The camera for the fireworks."),
    ROW(gate, .type = &landmark_type, .help = "Where the path begins."),
    ROW(keep, .type = &landmark_type, .help = "Where it ends."),
    ROW(coin, .help = "Leaps from whatever pays."),
    ROW(gem, .help = "Marks veterans, and towers above the third level."),
    ROW(crown, .help = "Marks champions."),
    ROW(title_music, .type = &tine_cue_type, .help = "Behind the title."),
    ROW(safe_cue, .type = &tine_cue_type, .help = "When a purchase turns the outlook from a leak to none."),
    ROW(portrait_light, .type = &tine_environment_type, .help = "For the pictures of towers and enemies."),
    ROW(max_lights, .initial = "14", .max = TINE_MAX_LIGHTS, .help = "Lasting lights in a frame; the scenery's first."),

    FLOURISH(built, "At a new tower."),
    FLOURISH(upgraded, "At an upgraded tower."),
    FLOURISH(sold, "Where a tower was sold."),
    FLOURISH(entered, "At the gate, for each enemy."),
    FLOURISH(boss_entered, "At the gate, for a boss."),
    FLOURISH(paid, "Where an enemy leaves gold."),
    FLOURISH(leaked, "At the keep's door, when an enemy gets in."),
    FLOURISH(critical, "Where a critical shot lands."),
    FLOURISH(wave_chosen, "At the gate, when the coming wave is known."),
    FLOURISH(wave_started, "At the gate, when it sets out."),
    FLOURISH(wave_cleared, "Over the keep, when it is beaten."),
    FLOURISH(won, "Over the keep, on victory."),
    FLOURISH(lost, "Over the keep, on defeat."),
    FLOURISH(firework, "All over the sky, after victory."),
    TINE_LIST(staging, firework_colors, firework_color_count, .required = true, .help = "Each is tinted one of these."),
    ROW(firework_rate, .initial = "6", .max = 30, .unit = "1/s", .help = "How often one bursts."),

    ROW(tower_size, .initial = "1.14", .min = 0.1, .max = 3, .help = "Scales every tower."),
    ROW(level_growth, .initial = "0.012", .max = 0.2, .help = "The height that each level above the third adds."),
    ROW(level_glow, .initial = "0.006", .max = 0.2, .help = "The glow that each of them adds."),
    ROW(turn_rate, .initial = "14", .min = 1, .max = 100, .unit = "1/s", .help = "How fast a head closes on its aim."),
    SECONDS(bounce_time, "0.6", "How long a new or upgraded tower, or the struck keep, wobbles."),
    SECONDS(recoil_time, "0.3", "How long a tower takes to recover from a shot."),
    ROW(gem_rate, .initial = "70", .max = 3600, .unit = "deg/s", .help = "How fast gems and halos circle."),
    ROW(rank_growth, .initial = "0.11", .max = 1, .help = "The size that each rank adds to an enemy."),
    ROW(emerge_distance, .initial = "0.6", .min = 0.01, .max = 5, .unit = "m",
        .help = "Over which an enemy grows out of the gate."),
    SECONDS(flash_time, "0.14", "How long a struck enemy flashes."),
    ROW(flash, .initial = "0.7", .max = 1, .help = "How white it turns."),
    ROW(reduced_flash, .initial = "0.12", .max = 1, .help = "The same, for players who ask for less flashing."),
    ROW(veteran, .initial = "#d8f4ff", .help = "Of a veteran's gem."),
    ROW(healthy, .initial = "#8cf06a", .help = "A full health bar."),
    ROW(dying, .initial = "#ff6a3c", .help = "One that is nearly empty."),
    ROW(blot, .initial = "#140c2870", .help = "The soft shadow under towers and enemies."),

    ROW(text_size, .initial = "0.36", .min = 0.05, .max = 3, .unit = "m", .help = "Of words in the world."),
    SECONDS(text_time, "1", "How long they last."),
    SECONDS(remark_gap, "1.2", "The least time between two remarks on hits."),
    ROW(critical_text, .initial = "Crit!", .help = "The remark on a critical hit."),
    ROW(immune_text, .initial = "Immune", .help = "The remark on a hit that does nothing."),
    ROW(useless_text, .initial = "No effect", .help = "Over a tower that holds fire, since all in range are immune."),
    ROW(gold, .initial = "#ffdc5c", .help = "Of gold gained."),
    ROW(harm, .initial = "#ff5a50", .help = "Of lives lost."),
    ROW(remark, .initial = "#ffffff", .help = "Of remarks."),

    ROW(cursor, .initial = "#ffffff", .help = "Of the cell pointed at, and of ranges."),
    ROW(refusal, .initial = "#ff4a40", .help = "The same, where a tower cannot be built."),
    ROW(hint, .initial = "#ffe14a", .help = "Of the cell that a lesson points to."),
    ROW(next_range, .initial = "#ffe14a", .help = "Of the range that an upgrade would give."),
    ROW(arrows, .initial = "#ffffff", .help = "Of the arrows on the road before a wave."),
    ROW(arrow_speed, .initial = "1", .max = 20, .unit = "m/s", .help = "How fast they drift."),
    ROW(arrow_gap, .initial = "1.5", .min = 0.3, .max = 20, .unit = "m", .help = "Between two of them."),
    ROW(omen, .initial = "#7440f0c0", .help = "Of the stream that shows how far the coming wave will get."),
    ROW(ill_omen, .initial = "#ff3048b8", .help = "The same, when it will get into the keep."),
    ROW(scout_trail, .type = &tine_effect_type, .help = "Follows the phantoms of the waves that the director tries."),
    ROW(last_fall_text, .initial = "Last one falls", .help = "Over the phantom at the end of that stream."),
    ROW(leak_text, .initial = "Gets in!", .help = "The same, at the keep's door."),

    SECONDS(hour_time, "5", "How long the light takes to move on to the next wave's."),
    ROW(night_glow, .initial = "0.4", .max = 2, .help = "Of towers and enemies, in full darkness."),
    ROW(night_pools, .initial = "0.6", .max = 1, .help = "The strength of the light on the ground around them."),
    ROW(keep_smoke, .type = &tine_effect_type, .help = "Rises from each open wound of the keep."),
    ROW(keep_fire, .type = &tine_effect_type, .help = "Joins it once half the lives are gone."),
    TINE_LIST(staging, wounds, wound_count, .unit = "m",
              .help = "Places in the keep's model, which open as lives are lost."),
    SECONDS(fall_time, "2", "How long the keep takes to fall, and the camera to move at the end."),
};
const tine_type staging_type = TINE_TYPE(staging, TINE_DEFINITION, "stagings", staging_fields);

const staging *staging_of(const tine_data *data, const map *chart) {
    return TINE_DEF(data, staging, TINE_DEF(data, map_look, chart->look)->staging);
}
