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
                                       "bank", "evade", "hurry", "leave"),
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
    COLOR(fire_look, halo, "#ff902838", "Of the glow round a flame."),
};
static const tine_type fire_type = TINE_TYPE(fire_look, TINE_PLAIN, "fire", fire_fields);

static const tine_field loot_fields[] = {
    COLOR(loot_look, glint, "#fff0b0", "Of the sparkle on a loose artefact."),
    NUMBER(loot_look, glow, 0.12, 0, 2, NULL, "Of an artefact, so that it shows in the dark."),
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
    NUMBER(guardian_look, warning_range, 16, 0, 100, "m", "Within which the HUD points at one that hunts."),
};
static const tine_type guardian_look_type = TINE_TYPE(guardian_look, TINE_PLAIN, "guardian_look", guardian_fields);

static const tine_field collapse_fields[] = {
    TINE_LIST(collapse_look, boulders, boulder_count, .help = "Models that fall in the cave-in."),
    NAMING(collapse_look, trickle, tine_effect_type, "Sand that runs from a ceiling."),
    NAMING(collapse_look, trail, tine_effect_type, "At each step of the way home, pointing along it."),
    NUMBER(collapse_look, first_interval, 7, 0.1, 100, "s", "Between falls of debris, with a full clock."),
    NUMBER(collapse_look, last_interval, 0.5, 0.1, 100, "s", "And as it runs out."),
    NUMBER(collapse_look, hurry_seconds, 40, 0, 600, "s", "Left when the music hurries."),
    NUMBER(collapse_look, trail_pace, 2.2, 0.1, 20, "m/s", "At which the way home is reckoned."),
    NUMBER(collapse_look, trail_margin, 20, 0, 600, "s", "To spare at that pace, when the trail appears."),
    COLOR(collapse_look, motes, "#ffd8a060", "Of the dust in the air."),
};
static const tine_type collapse_type = TINE_TYPE(collapse_look, TINE_PLAIN, "collapse", collapse_fields);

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

static const tine_field sound_fields[] = {
    CUE(music_menu, "Behind the title, and in the museum."),
    CUE(music_raid, "In the pyramid."),
    CUE(music_hurry, "As time runs out."),
    CUE(victory, "Home in time."),
    CUE(defeat, "Trapped."),
    CUE(quota_met, "As the gate opens."),
    CUE(time_travel, "As a gate takes hold."),
    CUE(rumble, "A loop that rises with the clock."),
    CUE(tick, "Each of the last ten seconds."),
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
    NAMING(staging, title, title_type, "The picture behind the title."),
    NAMING(staging, homecoming, viewpoint_type, "On the haul once it is won, from the middle of the museum."),
    NAMING(staging, sounds, sounds_type, "Those without a place."),
    NAMING(staging, reactions, reactions_type, "To what happens."),
    NAMING(staging, icons, icons_type, "White signs."),
};
const tine_type staging_type = TINE_TYPE(staging, TINE_DEFINITION, "staging", staging_fields);
