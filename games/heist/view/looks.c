#include "looks.h"

#define NUMBER(T, member, value, least, most, units, text)                                                             \
    TINE_FIELD(T, member, .initial = #value, .min = (least), .max = (most), .unit = (units), .help = (text))
#define COLOR(T, member, value, text) TINE_FIELD(T, member, .initial = (value), .help = (text))
#define MODEL(T, member, text) TINE_FIELD(T, member, .required = true, .help = (text))
#define NAMING(T, member, kind, text) TINE_FIELD(T, member, .type = &(kind), .help = (text))
#define CUE(member, text) NAMING(sounds, member, tine_cue_type, text)
#define REACTION(member, text) NAMING(reactions, member, tine_flourish_type, text)

static const tine_field wording_fields[] = {
    TINE_FIELD(wording, text, .help = "Beside the keys."),
    TINE_LIST(wording, actions, action_count, .type = &tine_action_type, .help = "Whose bindings are shown."),
};
static const tine_type wording_type = TINE_TYPE(wording, TINE_PLAIN, "wording", wording_fields);

static const tine_field lesson_fields[] = {
    TINE_FIELD(lesson, teaches,
               .choices = TINE_CHOICES("walk", "take", "set_down", "throw", "scan", "travel", "enter", "plunder",
                                       "bank", "return", "evade", "hurry", "leave"),
               .help = "It shows while that is called for and has not been done. The first such lesson wins."),
    NAMING(lesson, usual, wording_type, "What it says."),
    NAMING(lesson, pad, wording_type, "With a pad, if it has a text."),
    NAMING(lesson, headset, wording_type, "In a headset, likewise."),
    NUMBER(lesson, seconds, 600, 1, 600, "s", "After which it counts as learned."),
};
const tine_type lesson_type = TINE_TYPE(lesson, TINE_DEFINITION, "lessons", lesson_fields);

static const tine_field portrait_fields[] = {
    TINE_FIELD(portrait, icon, .help = "Of the fragile kind that has the same name."),
};
const tine_type portrait_type = TINE_TYPE(portrait, TINE_DEFINITION, "portraits", portrait_fields);

static const tine_field place_fields[] = {
    TINE_FIELD(place_look, environment, .type = &tine_environment_type, .required = true, .help = "Its light."),
    NAMING(place_look, ambience, tine_cue_type, "A loop."),
    NAMING(place_look, reverb, tine_reverb_type, "How it rings."),
    NAMING(place_look, step, tine_cue_type, "On its ground."),
};
static const tine_type place_type = TINE_TYPE(place_look, TINE_PLAIN, "place", place_fields);

static const tine_field fire_fields[] = {
    NAMING(fire_look, flame, tine_effect_type, "Of a torch, with its embers."),
    NAMING(fire_look, crackle, tine_cue_type, "A loop, from the nearest fires."),
    NUMBER(fire_look, torch_height, 0.53, 0, 3, "m", "Of the flame, on the torch's model."),
    NUMBER(fire_look, brazier_size, 2.4, 0.1, 10, NULL, "Scales the flame for a brazier."),
    TINE_LIST(fire_look, shadows, quality_count, .max = 8,
              .help = "How many fires cast them, at each quality from low up."),
    NUMBER(fire_look, daylight_share, 0.3, 0, 1, NULL, "Of its light that a fire gives on the porch."),
    NUMBER(fire_look, flame_sight, 18, 0, 100, "m", "Within which a flame has particles."),
    NUMBER(fire_look, crackle_reach, 12, 0, 100, "m", "Within which it is heard."),
    NUMBER(fire_look, shadow_depth, 0.85, 0, 1, NULL,
           "Of the shadows on the floor, where `shadows` allows no true ones."),
    NUMBER(fire_look, shadow_length, 4, 0, 4, "m", "The most that those reach."),
    NUMBER(fire_look, contact_depth, 0.55, 0, 1, NULL, "Of the dark round the foot of a thing, likewise."),
    COLOR(fire_look, halo, "#ff902838", "Of the glow round a flame."),
};
static const tine_type fire_type = TINE_TYPE(fire_look, TINE_PLAIN, "fire", fire_fields);

static const tine_field loot_fields[] = {
    COLOR(loot_look, glint, "#fff0b0", "Of the sparkle on a loose artefact."),
    COLOR(loot_look, beam, "#ffd860c8", "Of the light that rises from it."),
    NUMBER(loot_look, glint_size, 0.13, 0, 2, "m", "From near by. It grows with distance."),
    NUMBER(loot_look, beam_height, 1.7, 0, 5, "m", "Of that light."),
    NUMBER(loot_look, beam_width, 0.6, 0, 2, "m", "At its foot."),
    NUMBER(loot_look, glow, 0.12, 0, 2, NULL, "Of an artefact, so that it shows in the dark."),
    NUMBER(loot_look, held_glow, 0.1, 0, 2, NULL, "And of one in a hand."),
    NUMBER(loot_look, exhibit_size, 1.9, 0.1, 5, NULL, "Scales those on the museum's plinths, to be seen across it."),
    NUMBER(loot_look, exhibit_turn, 60, 0, 180, TINE_DEGREES, "By which those on show turn to each side."),
};
static const tine_type loot_type = TINE_TYPE(loot_look, TINE_PLAIN, "loot", loot_fields);

static const tine_field gate_fields[] = {
    MODEL(gate_look, model, "With the nodes ring_outer, ring_inner and veil."),
    MODEL(gate_look, pad, "Marks the zone, at a radius of 2 m."),
    NAMING(gate_look, motes, tine_effect_type, "Round it while it is open."),
    NAMING(gate_look, hum, tine_cue_type, "A loop."),
    NUMBER(gate_look, spin, 24, 0, 720, "deg/s", "Of the rings while it is open."),
    NUMBER(gate_look, sign_height, 2.95, 0, 10, "m", "Of the sign over it."),
    COLOR(gate_look, whiteout, "#e8fcff", "Fills the view on travel."),
    COLOR(gate_look, gentle_whiteout, "#1c4050", "The same with reduced flashing, and in a headset."),
};
static const tine_type gate_look_type = TINE_TYPE(gate_look, TINE_PLAIN, "gate_look", gate_fields);

static const tine_field guardian_fields[] = {
    MODEL(guardian_look, model, "With the clips drift, search, chase, boo and sulk."),
    NAMING(guardian_look, light, tine_shine_type, "That it casts."),
    NAMING(guardian_look, wake, tine_effect_type, "That it leaves behind."),
    NAMING(guardian_look, drift, tine_cue_type, "A loop."),
    TINE_FIELD(guardian_look, recoil, .unit = "m", .help = "By which it is drawn aside while it startles."),
    NUMBER(guardian_look, sign_height, 2.45, 0, 5, "m", "Of the mark of its mood."),
    NUMBER(guardian_look, sign_size, 0.5, 0, 2, "m", "Of that mark."),
    NUMBER(guardian_look, warning_range, 16, 0, 100, "m", "Within which the HUD points at one that hunts."),
};
static const tine_type guardian_look_type = TINE_TYPE(guardian_look, TINE_PLAIN, "guardian_look", guardian_fields);

static const tine_field collapse_fields[] = {
    TINE_LIST(collapse_look, boulders, boulder_count, .help = "Models that fall in the cave-in."),
    NAMING(collapse_look, trickle, tine_effect_type, "Sand that runs from a ceiling."),
    NAMING(collapse_look, trail, tine_effect_type, "At each step of the way home, pointing along it."),
    TINE_FIELD(collapse_look, environment, .type = &tine_environment_type, .required = true,
               .help = "The air at the very end."),
    NUMBER(collapse_look, dusty_seconds, 70, 1, 3600, "s", "Left when the air starts to turn to that."),
    NUMBER(collapse_look, rock_size, 1, 0, 3, NULL, "Scales the boulders that fall in the chambers."),
    NUMBER(collapse_look, first_rocks, 7, 0, 16, NULL, "That fall before the player's eyes in the cave-in."),
    NUMBER(collapse_look, first_interval, 7, 0.1, 100, "s", "Between falls of debris, with a full clock."),
    NUMBER(collapse_look, last_interval, 0.5, 0.1, 100, "s", "And as it runs out."),
    NUMBER(collapse_look, hurry_seconds, 40, 0, 600, "s", "Left when the music hurries."),
    NUMBER(collapse_look, trail_pace, 2.2, 0.1, 20, "m/s", "At which the way home is reckoned."),
    NUMBER(collapse_look, trail_margin, 20, 0, 600, "s", "To spare at that pace, when the trail appears."),
    NUMBER(collapse_look, trail_step, 0.9, 0.1, 5, "m", "Between its sparks."),
    NUMBER(collapse_look, trail_height, 0.85, 0, 3, "m", "Of them."),
    COLOR(collapse_look, motes, "#ffd8a060", "Of the dust in the air."),
};
static const tine_type collapse_type = TINE_TYPE(collapse_look, TINE_PLAIN, "collapse", collapse_fields);

static const tine_field fitting_fields[] = {
    MODEL(fitting_look, skylight, "In each chamber's ceiling, with its origin there."),
    MODEL(fitting_look, lamp, "In each passage, with its origin at the flame."),
    NAMING(fitting_look, moonlight, tine_shine_type, "From a skylight, on the landmark."),
    NAMING(fitting_look, goldlight, tine_shine_type, "In place of that in a treasury, to all sides."),
    COLOR(fitting_look, gold_shaft, "#ffd88090", "Of the air under that skylight."),
    NAMING(fitting_look, lamplight, tine_shine_type, "In a passage."),
    NAMING(fitting_look, homelight, tine_shine_type, "In the passage that leads home."),
    COLOR(fitting_look, arrows, "#58d0ff", "On the floor before that."),
    COLOR(fitting_look, shaft, "#90b8ff90", "Of the air under a skylight."),
    NUMBER(fitting_look, skylight_ahead, 1.1, 0, 4, "m", "Before the landmark."),
    NUMBER(fitting_look, moon_cone, 48, 1, 89, TINE_DEGREES, "From the axis of its light to the edge."),
    NUMBER(fitting_look, shaft_width, 2.4, 0, 6, "m", "At the floor."),
    NUMBER(fitting_look, lamp_height, 2.35, 0, 5, "m", "Of the flame."),
};
static const tine_type fitting_type = TINE_TYPE(fitting_look, TINE_PLAIN, "fittings", fitting_fields);

static const tine_field chart_fields[] = {
    NUMBER(chart_look, size, 196, 0, 400, NULL, "Across, on a canvas 720 high; 0 for no map."),
    NUMBER(chart_look, chamber, 54, 10, 200, NULL, "From one to the next on it."),
    NUMBER(chart_look, wrist_size, 0.15, 0.01, 1, "m", "Across, in a headset."),
    TINE_LIST(chart_look, grades, grade_count, .max = 1e9,
              .help = "A chamber has a mark for each of these that its two best things together are worth."),
};
static const tine_type chart_type = TINE_TYPE(chart_look, TINE_PLAIN, "chart", chart_fields);

static const tine_field notice_fields[] = {
    NUMBER(notice_look, whiteout_seconds, 1.3, 0.01, 10, "s", "For the view to clear after travel."),
    NUMBER(notice_look, fright_seconds, 0.9, 0.01, 10, "s", "For colour to come back after a fright."),
    NUMBER(notice_look, pulse_seconds, 0.5, 0.01, 10, "s", "That the haul shines when it grows."),
    NUMBER(notice_look, caption_seconds, 3.5, 0.01, 60, "s", "That a caption stays."),
    NUMBER(notice_look, popup_seconds, 1.4, 0.01, 10, "s", "That the value of a banked thing stays."),
    NUMBER(notice_look, popup_size, 0.14, 0.01, 2, "m", "Of that figure."),
    NUMBER(notice_look, late_seconds, 30, 0, 3600, "s", "Left when the clock starts to beat."),
    NUMBER(notice_look, countdown_seconds, 10, 0, 3600, "s", "Left when it starts to tick."),
    NUMBER(notice_look, screen_sight, 4, 0, 100, "m", "Within which a scanner's screen is drawn."),
    NUMBER(notice_look, sign_sight, 13, 0, 100, "m", "And the gate's sign."),
    NUMBER(notice_look, plaque_sight, 7, 0, 100, "m", "And an exhibit's plaque."),
    NUMBER(notice_look, distance, 1.1, 0.3, 5, "m", "Of captions and lessons in a headset."),
    NUMBER(notice_look, first_walk, 2.5, 0, 100, "m", "After which walking counts as learned."),
    NUMBER(notice_look, throw_speed, 2, 0, 20, "m/s", "Above which letting go is answered as a throw."),
    NUMBER(notice_look, knock_speed, 0.6, 0, 20, "m/s", "Above which a touch is answered as a knock."),
};
static const tine_type notice_type = TINE_TYPE(notice_look, TINE_PLAIN, "notices", notice_fields);

static const tine_field prop_fields[] = {
    MODEL(prop, model, "What is drawn."),
    TINE_FIELD(prop, at, .unit = "m", .help = "From the middle of the porch."),
    NUMBER(prop, yaw, 0, -360, 360, TINE_DEGREES, "By which it is turned."),
    NUMBER(prop, size, 1, 0.01, 100, NULL, "Scales it."),
    NUMBER(prop, fire, 0, 0, 10, "m", "The height of a fire on it; 0 for none."),
};
static const tine_type prop_type = TINE_TYPE(prop, TINE_PLAIN, "prop", prop_fields);

static const tine_field viewpoint_fields[] = {
    TINE_FIELD(viewpoint, eye, .unit = "m", .help = "Of the camera. A player in a headset stands below it."),
    TINE_FIELD(viewpoint, target, .unit = "m", .help = "What it looks at."),
    NUMBER(viewpoint, field_of_view, 60, 10, 100, TINE_DEGREES, "Vertical."),
};
static const tine_type viewpoint_type = TINE_TYPE(viewpoint, TINE_PLAIN, "viewpoint", viewpoint_fields);

static const tine_field title_fields[] = {
    TINE_FIELD(title_look, environment, .type = &tine_environment_type, .required = true, .help = "Its light."),
    NAMING(title_look, seen, viewpoint_type, "From the middle of the porch."),
    TINE_FIELD(title_look, guardian, .unit = "m", .help = "Where one peers about."),
    TINE_LIST(title_look, props, prop_count, .type = &prop_type, .help = "Laid out on the porch."),
};
static const tine_type title_type = TINE_TYPE(title_look, TINE_PLAIN, "title", title_fields);

static const tine_field showcase_fields[] = {
    TINE_FIELD(showcase, furnishing, .type = &furnishing_type, .required = true, .help = "What is drawn."),
    TINE_FIELD(showcase, at, .unit = "m", .help = "From the middle of the museum."),
    NUMBER(showcase, yaw, 0, -360, 360, TINE_DEGREES, "By which it is turned."),
    TINE_FIELD(showcase, bare, .help = "Whether it shows nothing: it is under another."),
};
static const tine_type showcase_type = TINE_TYPE(showcase, TINE_PLAIN, "showcase", showcase_fields);

static const tine_field homecoming_fields[] = {
    NAMING(homecoming_look, seen, viewpoint_type, "From the middle of the museum."),
    TINE_LIST(homecoming_look, stands, stand_count, .type = &showcase_type,
              .help = "For the haul, the most valuable first."),
};
static const tine_type homecoming_type = TINE_TYPE(homecoming_look, TINE_PLAIN, "homecoming", homecoming_fields);

static const tine_field sound_fields[] = {
    CUE(music_menu, "Behind the title, and in the museum."),
    CUE(music_raid, "In the pyramid."),
    CUE(music_hurry, "As time runs out."),
    CUE(victory, "Home in time."),
    CUE(defeat, "Trapped."),
    CUE(quota_met, "As the gate opens."),
    CUE(time_travel, "As a gate takes hold."),
    CUE(rumble, "A loop that rises with the clock."),
    CUE(tick, "Each second of the countdown."),
    CUE(gong, "Each minute."),
    CUE(hint, "A new lesson."),
    NAMING(sounds, passage_reverb, tine_reverb_type, "Between two chambers."),
};
static const tine_type sounds_type = TINE_TYPE(sounds, TINE_PLAIN, "sounds", sound_fields);

static const tine_field reaction_fields[] = {
    REACTION(grabbed, "A hand closes on a thing."),
    REACTION(pulled, "A thing starts to fly to a hand."),
    REACTION(thrown, "A hand lets go at speed."),
    REACTION(set_down, "Or gently."),
    REACTION(knocked, "A held thing meets something, or a hand a loose one."),
    REACTION(scanned, "At what a scanner finds."),
    REACTION(banked, "An artefact comes into the gate's zone."),
    REACTION(teleported, "Where the player lands."),
    REACTION(arrived, "After travel through time."),
    REACTION(opened, "At the gate, when the quota is met."),
    REACTION(caved_in, "At the entrance, pointing in."),
    REACTION(debris, "At a ceiling."),
    REACTION(landed, "A rock meets the floor."),
    REACTION(noticed, "A guardian gives chase."),
    REACTION(startled, "It arrives."),
    REACTION(gave_up, "It loses the player."),
};
static const tine_type reactions_type = TINE_TYPE(reactions, TINE_PLAIN, "reactions", reaction_fields);

static const tine_field icon_fields[] = {
    TINE_FIELD(icons, clock, .help = "The time left."), TINE_FIELD(icons, coins, .help = "Value."),
    TINE_FIELD(icons, gate, .help = "The way home."),   TINE_FIELD(icons, guardian, .help = "A warning."),
    TINE_FIELD(icons, torch, .help = "In a hand."),     TINE_FIELD(icons, scanner, .help = "In a hand."),
    TINE_FIELD(icons, hand, .help = "An empty one."),
};
static const tine_type icons_type = TINE_TYPE(icons, TINE_PLAIN, "icons", icon_fields);

static const tine_field staging_fields[] = {
    NAMING(staging, museum, place_type, "Between raids."),
    NAMING(staging, porch, place_type, "Before the pyramid."),
    NAMING(staging, tomb, place_type, "In it."),
    NUMBER(staging, sight, 27, 7, 35, "m", "Beyond which nothing in the pyramid is drawn. Let the fog hide that."),
    NAMING(staging, fire, fire_type, "Torches and braziers."),
    NAMING(staging, loot, loot_type, "Artefacts."),
    NAMING(staging, gate, gate_look_type, "The time gate."),
    NAMING(staging, guardian, guardian_look_type, "The guardians."),
    NAMING(staging, collapse, collapse_type, "The pyramid as time runs out."),
    NAMING(staging, fittings, fitting_type, "The lights of chambers and passages."),
    NAMING(staging, chart, chart_type, "The map."),
    NAMING(staging, notices, notice_type, "Times, sizes and thresholds of what the player is told."),
    NAMING(staging, title, title_type, "The picture behind the title."),
    NAMING(staging, homecoming, homecoming_type, "The picture behind the results of a win."),
    NAMING(staging, sounds, sounds_type, "Those without a place."),
    NAMING(staging, reactions, reactions_type, "To what happens."),
    NAMING(staging, icons, icons_type, "White signs."),
};
const tine_type staging_type = TINE_TYPE(staging, TINE_DEFINITION, "staging", staging_fields);
