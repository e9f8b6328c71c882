#include "looks.h"

#define NUMBER(T, member, value, least, most, units, text)                                                             \
    TINE_FIELD(T, member, .initial = #value, .min = (least), .max = (most), .unit = (units), .help = (text))
#define COLOR(T, member, value, text) TINE_FIELD(T, member, .initial = (value), .help = (text))
#define NAMING(T, member, kind, text) TINE_FIELD(T, member, .type = &(kind), .help = (text))
#define NEEDING(T, member, kind, text) TINE_FIELD(T, member, .type = &(kind), .required = true, .help = (text))
#define CUE(member, text) NAMING(sounds, member, tine_cue_type, text)
#define REACTION(member, text) NAMING(reactions, member, tine_flourish_type, text)

static const char *const condition_names[] = {"always", "used", "unused", "powered", NULL};

static const tine_field part_fields[] = {
    TINE_FIELD(part, node, .required = true, .help = "Of the model."),
    TINE_FIELD(part, when, .choices = condition_names, .help = "The rest holds only then."),
    TINE_FIELD(part, glows, .help = "It is a light, which is not drawn at other times."),
    TINE_FIELD(part, axis, .initial = "[0, 1, 0]", .help = "Of the next four."),
    NUMBER(part, spin, 0, -3600, 3600, "deg/s", "How fast it goes round."),
    NUMBER(part, turn, 0, -360, 360, TINE_DEGREES, "By which it swings and stays, as a lid does."),
    NUMBER(part, wag, 0, 0, 180, TINE_DEGREES, "By which it swings to and fro."),
    NUMBER(part, slide, 0, -100, 100, "m", "By which it moves along the axis, as a door does."),
};
static const tine_type part_type = TINE_TYPE(part, TINE_PLAIN, "part", part_fields);

static const tine_field look_fields[] = {
    TINE_FIELD(look, model, .help = "What is drawn."),
    NAMING(look, level, tine_level_type, "Or a level, without its hidden colliders."),
    TINE_FIELD(look, holds, .help = "A model at its node 'slot', once it has been used."),
    TINE_LIST(look, parts, part_count, .type = &part_type, .help = "Nodes that move or light up."),
    NUMBER(look, sight, 160, 1, 10000, "m", "From how far it is drawn, at a scale of 1."),
    NUMBER(look, sway, 0, 0, 1, NULL, "How far the wind bends it."),
    NUMBER(look, rise, 0, 0, 20, "m", "By which it floats up once it has been used."),
    NUMBER(look, bob, 0, 0, 5, "m", "And then goes up and down."),
    TINE_FIELD(look, active, .choices = condition_names, .help = "When it has its beam, light and hum."),
    COLOR(look, beam, "#00000000", "Of a shaft of light that marks it from afar."),
    COLOR(look, idle_beam, "#00000000", "Of that shaft at other times."),
    NUMBER(look, beam_from, 0, 0, 200, "m", "The height at which that begins."),
    COLOR(look, glint, "#00000000", "Of a material's sparkle, where light falls on it."),
    COLOR(look, halo, "#00000000", "Of a glow round it, by which it is seen from afar."),
    NAMING(look, light, tine_shine_type, "That it casts."),
    TINE_FIELD(look, light_at, .unit = "m", .help = "Where that and its smoke are."),
    NAMING(look, hum, tine_cue_type, "A loop, from the nearest that has it."),
    NAMING(look, smoke, tine_effect_type, "That rises from it."),
    NAMING(look, used, tine_flourish_type, "When it is used or switched on."),
    NAMING(look, taken, tine_flourish_type, "When the item of the look's name is picked up."),
};
const tine_type look_type = TINE_TYPE(look, TINE_DEFINITION, "looks", look_fields);

static const tine_field lesson_fields[] = {
    TINE_FIELD(lesson, teaches,
               .choices = TINE_CHOICES("walk", "scan", "board", "take_off", "fly", "turn", "fire", "land", "run",
                                       "light", "read"),
               .help = "It shows while that is called for and has not been done. The first such lesson wins."),
    TINE_FIELD(lesson, text, .required = true, .help = "Beside the keys."),
    TINE_FIELD(lesson, pad_text, .help = "In its place, for a pad."),
    TINE_LIST(lesson, actions, action_count, .type = &tine_action_type, .help = "Whose bindings are shown."),
};
const tine_type lesson_type = TINE_TYPE(lesson, TINE_DEFINITION, "lessons", lesson_fields);

static const tine_field craft_fields[] = {
    NUMBER(craft_look, shown_dip, 0.45, 0, 1, NULL,
           "The share of its nose's dip that is drawn. With all, the camera sees it edge on."),
    NUMBER(craft_look, fan_speed, 1500, 0, 7200, "deg/s", "In flight."),
    NUMBER(craft_look, wash_height, 11, 1, 100, "m", "From which it raises dust and spray."),
    NUMBER(craft_look, blot_size, 6.5, 1, 30, "m", "Of the blot straight below it."),
    TINE_FIELD(craft_look, exhaust, .unit = "m", .help = "The left one; the right mirrors it."),
    TINE_FIELD(craft_look, wing_tip, .unit = "m", .help = "Likewise; a wake trails from each."),
    COLOR(craft_look, wake, "#e0fcffb0", "Of that wake, at full speed."),
    COLOR(craft_look, flame, "#70e0ff", "Of the exhaust."),
    COLOR(craft_look, blot, "#201840a0", "Multiplies the ground."),
    COLOR(craft_look, streaks, "#ffffff70", "That pass at speed."),
    NAMING(craft_look, dust, tine_effect_type, "Of the downwash, tinted by the ground."),
    NAMING(craft_look, spray, tine_effect_type, "The same over water."),
    NAMING(craft_look, smoke, tine_effect_type, "From a failing hull."),
};
static const tine_type craft_type = TINE_TYPE(craft_look, TINE_PLAIN, "craft", craft_fields);

static const tine_field tool_fields[] = {
    TINE_FIELD(tool_look, model, .help = "In the hero's hand."),
    TINE_FIELD(tool_look, at, .unit = "m", .help = "From the eye: left, up and ahead."),
    TINE_FIELD(tool_look, lamp_at, .unit = "m", .help = "Where the lamp shines from, likewise."),
    NUMBER(tool_look, size, 0.5, 0.1, 2, NULL, "Scales the model and its place, which keeps it out of walls."),
    NUMBER(tool_look, trail, 0.05, 0.001, 0.5, "s", "By which it trails a turn of the head."),
};
static const tine_type tool_type = TINE_TYPE(tool_look, TINE_PLAIN, "tool", tool_fields);

static const tine_field sky_fields[] = {
    TINE_LIST(sky_look, hours, hour_count, .type = &tine_environment_type, .required = true,
              .help = "In the open: at the start, after one story, after two, and so on."),
    NUMBER(sky_look, hour_seconds, 9, 0.1, 600, "s", "That it takes from one to the next."),
    NUMBER(sky_look, stars_from, 3.3, 0, 100, NULL, "The hour at which stars begin. The aurora begins one later."),
    COLOR(sky_look, aurora, "#50ffc070", "At its foot."),
    COLOR(sky_look, aurora_top, "#a060ff00", "And at its top."),
    NUMBER(sky_look, gloom, 0.03, 0, 0.1, NULL, "The share of the sky's light by which the eye finds its way indoors."),
    NEEDING(sky_look, storm, tine_environment_type, "Under the storm."),
    NEEDING(sky_look, indoors, tine_environment_type, "Under a roof; only its exposure and vignette count."),
    NUMBER(sky_look, lit_gloom, 0.2, 0, 1, NULL, "And that which fills the station once it has power."),
    COLOR(sky_look, cloud, "#fff0f090", "Of fair clouds; the alpha is how much of their shading it covers."),
    COLOR(sky_look, storm_cloud, "#383058e0", "Of the storm's, likewise."),
    COLOR(sky_look, rain, "#d0dcff70", "Of its rain."),
    COLOR(sky_look, lightning, "#d8c8ff", "Of its lightning."),
    NUMBER(sky_look, clouds, 14, 0, 100, NULL, "Fair ones, round the island."),
    NUMBER(sky_look, cloud_height, 330, 0, 2000, "m", "Of those."),
    NUMBER(sky_look, storm_height, 200, 0, 2000, "m", "Of the storm's, above its heart."),
};
static const tine_type sky_type = TINE_TYPE(sky_look, TINE_PLAIN, "sky", sky_fields);

static const tine_field fly_by_fields[] = {
    TINE_FIELD(fly_by, center, .unit = "m", .help = "Of the circle that the craft flies."),
    TINE_FIELD(fly_by, eye, .unit = "m", .help = "From the craft: left, up and ahead."),
    TINE_FIELD(fly_by, target, .unit = "m", .help = "What the camera looks at, likewise."),
    NUMBER(fly_by, radius, 800, 10, 5000, "m", "Of the circle."),
    NUMBER(fly_by, speed, 20, 0, 100, "m/s", "Along it."),
    NUMBER(fly_by, start, 0, -360, 360, TINE_DEGREES, "Where on it the craft begins: 0 is south, 90 east."),
    NUMBER(fly_by, field_of_view, 50, 10, 100, TINE_DEGREES, "Vertical."),
};
static const tine_type fly_by_type = TINE_TYPE(fly_by, TINE_PLAIN, "fly_by", fly_by_fields);

static bool check_flock(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)value;
    return tine_data_count(data, &flock_type) <= MAX_FLOCKS ||
           tine_complain(complaint, NULL, -1, "there are at most %d flocks", MAX_FLOCKS);
}

static const tine_field flock_fields[] = {
    TINE_FIELD(flock, model, .required = true, .help = "Its nodes 'wing_l', 'wing_r' and 'tail' beat."),
    TINE_FIELD(flock, center, .unit = "m", .help = "Of the circle that they fly."),
    NUMBER(flock, radius, 60, 1, 5000, "m", "Of that circle."),
    NUMBER(flock, speed, 11, -100, 100, "m/s", "Along it; below 0 is clockwise."),
    NUMBER(flock, start, 0, -360, 360, TINE_DEGREES, "Where on it they begin: 0 is south, 90 east."),
    NUMBER(flock, count, 9, 1, 100, NULL, "Of creatures."),
    NUMBER(flock, spread, 7, 0, 1000, "m", "Between them."),
    NUMBER(flock, size, 1.6, 0.01, 100, NULL, "Scales the model."),
    NUMBER(flock, sight, 520, 1, 10000, "m", "From how far they are drawn."),
    NUMBER(flock, beat, 260, 0, 3600, "deg/s", "How fast the wings go through a stroke."),
    NUMBER(flock, stroke, 32, 0, 90, TINE_DEGREES, "How far they swing."),
    NUMBER(flock, glow, 0.25, 0, 4, NULL, "The share of their colours that they emit."),
    NAMING(flock, after, tine_story_type, "They come down from the sky once this is told."),
    TINE_FIELD(flock, in_finale, .help = "They fly only in the finale, which no other flock that waits does."),
};
const tine_type flock_type = TINE_TYPE(flock, TINE_DEFINITION, "flocks", flock_fields, .check = check_flock);

static const tine_field course_fields[] = {
    TINE_FIELD(course, from, .unit = "m", .help = "At the start."),
    TINE_FIELD(course, to, .unit = "m", .help = "At the end."),
};
static const tine_type course_type = TINE_TYPE(course, TINE_PLAIN, "course", course_fields);

static const tine_field ending_fields[] = {
    NAMING(ending, eye, course_type, "Of the camera, from the station."),
    NAMING(ending, target, course_type, "What it looks at, likewise."),
    NAMING(ending, craft, course_type, "Of the craft, likewise."),
    NAMING(ending, ship, course_type, "Of the crew's ship, likewise."),
    NAMING(ending, ship_look, tine_level_type, "That ship."),
    NAMING(ending, exhaust, tine_effect_type, "Under it, until it is down."),
    NAMING(ending, firework, tine_flourish_type, "Tinted at random."),
    TINE_FIELD(ending, fireworks_at, .unit = "m", .help = "From the station."),
    NUMBER(ending, field_of_view, 50, 10, 100, TINE_DEGREES, "Vertical."),
    TINE_FIELD(ending, text, .help = "The last words."),
};
static const tine_type ending_type = TINE_TYPE(ending, TINE_PLAIN, "ending", ending_fields);

static const tine_field advice_fields[] = {
    TINE_FIELD(advice, title, .required = true, .help = "What happened."),
    TINE_FIELD(advice, text, .help = "How to avoid it."),
};
static const tine_type advice_type = TINE_TYPE(advice, TINE_PLAIN, "advice", advice_fields);

static const tine_field sound_fields[] = {
    CUE(engine, "A loop whose pitch follows the effort."),
    CUE(rush, "The wind of speed."),
    CUE(spray, "Low over water."),
    CUE(low_hull, "While the hull is failing."),
    CUE(breath, "While out of breath."),
    CUE(ambience, "In the open."),
    CUE(surf, "Near the shore."),
    CUE(storm, "Under the storm."),
    CUE(station_dark, "In the station, without power."),
    CUE(station_hum, "And with it."),
    CUE(cave, "Under any other roof."),
    CUE(engine_start, "On boarding."),
    CUE(engine_stop, "On stepping out."),
    CUE(board, "On boarding."),
    CUE(step_out, "On stepping out."),
    CUE(drone_alert, "When a foe has seen the hero."),
    CUE(step_left, "On the ground."),
    CUE(step_right, "On the ground."),
    CUE(step_metal_left, "In the station and on pads."),
    CUE(step_metal_right, "In the station and on pads."),
    CUE(jump, "At a jump."),
    CUE(land, "At its end."),
    CUE(lamp_on, "The hero's lamp."),
    CUE(lamp_off, "The hero's lamp."),
    CUE(respawn, "After a rescue."),
    CUE(scan, "The scanner's pulse."),
    CUE(scan_ping, "When it finds something."),
    CUE(key_item, "When a thing gives an item."),
    CUE(door, "When one opens."),
    CUE(light_on, "For each lamp that the power wakes."),
    CUE(stone_wrong, "A stone out of turn."),
    CUE(refuse, "For what cannot be done."),
    CUE(journal, "When a menu of the stories opens."),
    CUE(hint, "With a hint."),
    CUE(objective, "When a step is done."),
    CUE(upgrade, "When gear is built."),
    CUE(discovery, "When a place is reached."),
    CUE(story_told, "When a story ends."),
    CUE(victory, "When the last one does."),
    CUE(lock, "When the cannon takes to a foe."),
    CUE(companion, "Its answer to the scanner."),
    CUE(music_title, "Behind the title."),
    CUE(music_flight, "In the open."),
    CUE(music_dark, "In the dark."),
    CUE(music_lit, "In the station, once it has power."),
    CUE(music_danger, "Near foes."),
    TINE_LIST(sounds, notes, note_count, .type = &tine_cue_type, .help = "Of the stones, in the order of their song."),
};
static const tine_type sounds_type = TINE_TYPE(sounds, TINE_PLAIN, "sounds", sound_fields);

static const tine_field reaction_fields[] = {
    REACTION(touch_down, "When the craft lands."), REACTION(scrape, "When it bumps, and takes little harm."),
    REACTION(crash, "When it takes much."),        REACTION(hull_hit, "When anything else hurts it."),
    REACTION(hurt, "When the hero is hurt."),      REACTION(foe_hit, "When a foe is."),
    REACTION(foe_fell, "When it falls."),          REACTION(wrecked, "At a mishap aboard."),
    REACTION(knocked_out, "At any mishap."),       REACTION(stone_sang, "At a stone that sings in turn."),
    REACTION(vent_stirs, "At a vent's warning."),  REACTION(vent_erupts, "When it blows."),
    REACTION(lightning, "Where it strikes."),      REACTION(splash, "Where a bolt goes into the sea."),
    REACTION(power_on, "At the breaker."),         REACTION(hoop_flown, "Where a hoop was."),
};
static const tine_type reactions_type = TINE_TYPE(reactions, TINE_PLAIN, "reactions", reaction_fields);

static const tine_field staging_fields[] = {
    NEEDING(staging, eyes, tine_camera_rig_type, "The camera on foot."),
    NEEDING(staging, chase, tine_chase_type, "And aboard."),
    NEEDING(staging, approach, tine_chase_type, "While it sinks slowly, so that the ground below shows."),
    NAMING(staging, craft, craft_type, "What shows that it flies."),
    NAMING(staging, tool, tool_type, "The lamp and scanner."),
    NAMING(staging, sky, sky_type, "The weather."),
    NAMING(staging, title, fly_by_type, "The flight behind the title."),
    NAMING(staging, finale, ending_type, "What is shown once all stories are told."),
    TINE_LIST(staging, advice, advice_count, .type = &advice_type,
              .help = "For a crash, a shot, lightning, a vent, a fall, the sea, a recall, overturning and ditching."),
    NAMING(staging, sounds, sounds_type, "Cues, by occasion."),
    NAMING(staging, reactions, reactions_type, "Flourishes, by occasion."),
    NAMING(staging, station, site_type, "The site with metal floors."),
    NAMING(staging, mains, tine_circuit_type, "Its power."),
    NAMING(staging, steam, tine_effect_type, "From a vent that blows."),
    NAMING(staging, scorch, tine_decal_kind_type, "Where lightning has struck."),
    TINE_LIST(staging, relays, relay_count, .max = 30, .unit = "s", .required = true,
              .help = "When the lamps wake, nearest first, after the breaker. The rest go with the last."),
    COLOR(staging, scanner, "#70f0ff", "Of its pulse."),
    NUMBER(staging, scan_time, 1.6, 0.1, 10, "s", "That the pulse takes to spread."),
    NUMBER(staging, low_health, 0.3, 0, 1, NULL, "The share of hull or suit at which the warnings begin."),
    NUMBER(staging, danger_range, 150, 1, 1000, "m", "Within which foes are marked and change the music."),
    NUMBER(staging, stick_reach, 0.42, 0.05, 0.5, NULL, "How far a stick moves the sight, in heights of the picture."),
};
const tine_type staging_type = TINE_TYPE(staging, TINE_DEFINITION, "stagings", staging_fields);

const look *look_of(const tine_world *world, tine_entity entity) {
    const shown *thing = TINE_GET(world, entity, shown);
    return thing ? TINE_LOOK_UP(world, look, thing->look) : NULL;
}
