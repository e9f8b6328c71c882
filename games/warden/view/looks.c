#include "looks.h"

#define REFERENCE(T, member, kind, text) TINE_FIELD(T, member, .type = &kind##_type, .help = (text))
#define NUMBER(T, member, value, least, most, units, text)                                                             \
    TINE_FIELD(T, member, .initial = #value, .min = (least), .max = (most), .unit = (units), .help = (text))
#define SECONDS(T, member, value, text) NUMBER(T, member, value, 0.01, 60, "s", text)
#define MOMENT(member, text) REFERENCE(moments, member, tine_flourish, text)
#define COLOR(member, value, text) TINE_FIELD(palette, member, .initial = (value), .help = (text))
#define RIG(member, text) TINE_FIELD(staging, member, .type = &tine_camera_rig_type, .required = true, .help = (text))

static const tine_field beat_fields[] = {
    TINE_FIELD(beat, event, .required = true, .help = "Of its animation."),
    TINE_FIELD(beat, state, .help = "In which it counts; any if empty. The first beat that fits is played."),
    REFERENCE(beat, flourish, tine_flourish, "What it sets off."),
    TINE_FIELD(beat, offset, .unit = "m", .help = "Where, in the figure's space."),
};
static const tine_type beat_type = TINE_TYPE(beat, TINE_PLAIN, "beat", beat_fields);

static const tine_field motion_fields[] = {
    TINE_FIELD(motion, node, .help = "That moves; the whole model if empty."),
    TINE_FIELD(motion, shift, .unit = "m", .help = "How far it goes."),
    TINE_FIELD(motion, turn, .help = "Its pitch, yaw and roll, in degrees."),
    SECONDS(motion, seconds, 0.5, "That it takes."),
    TINE_FIELD(motion, appears, .help = "It grows from nothing."),
};
static const tine_type motion_type = TINE_TYPE(motion, TINE_PLAIN, "motion", motion_fields);

static const tine_field look_fields[] = {
    TINE_FIELD(look, blurb, .help = "How to beat the enemy of this name, for the help."),
    TINE_FIELD(look, portrait, .help = "Beside that."),
    TINE_FIELD(look, model, .help = "What is drawn, unless it is a figure."),
    NUMBER(look, height, 2, 0, 20, "m", "Of a figure's marks, or of a thing's aura and light."),
    NUMBER(look, size, 1, 0.1, 10, NULL, "Scales a figure's picture, and not its body."),
    TINE_FIELD(look, tint, .initial = "#ffffff", .help = "Multiplies a figure's colours."),
    TINE_LIST(look, cries, cry_count, .help = "What a boss says as each of his phases begins."),
    NUMBER(look, flash, 0.7, 0, 1, NULL, "Scales its flash, which would hide one that is struck all the time."),
    TINE_FIELD(look, color, .initial = "#ffffff", .help = "Tints what it leaves as it comes and goes."),
    REFERENCE(look, blade, tine_blade_look, "Its trail."),
    TINE_LIST(look, beats, beat_count, .type = &beat_type, .help = "What its animation sets off."),
    REFERENCE(look, struck, tine_flourish, "Where a blade hurts it."),
    REFERENCE(look, goes, tine_flourish, "When it falls."),
    REFERENCE(look, switched, tine_flourish, "When it is switched, or a trap springs."),
    REFERENCE(look, motion, motion, "How it shows that it is on."),
    REFERENCE(look, aura, tine_effect, "While it is on; always, if it cannot be switched."),
    REFERENCE(look, light, tine_shine, "Likewise."),
};
const tine_type look_type = TINE_TYPE(look, TINE_DEFINITION, "looks", look_fields);

static const tine_field actor_fields[] = {
    TINE_FIELD(actor, animation, .type = &tine_animation_type, .required = true, .help = "Its model and sockets."),
    TINE_FIELD(actor, clip, .initial = "idle", .help = "Of that model, played round and round."),
    TINE_FIELD(actor, position, .unit = "m", .help = "In the level."),
    NUMBER(actor, yaw, 0, -360, 360, TINE_DEGREES, "Which way it faces."),
    REFERENCE(actor, holds, tine_attachments, "What it carries."),
};
static const tine_type actor_type = TINE_TYPE(actor, TINE_PLAIN, "actor", actor_fields);

static const tine_field hour_fields[] = {
    REFERENCE(hour, light, tine_environment, "Of the keep."),
    REFERENCE(hour, air, tine_effect, "What drifts ahead of the camera."),
    NUMBER(hour, glow, 0.1, 0, 2, NULL, "Of figures, so that they stand out from the walls."),
};
static const tine_type hour_type = TINE_TYPE(hour, TINE_PLAIN, "hour", hour_fields);

static const tine_field tableau_fields[] = {
    NUMBER(tableau, area, 0, 0, MAX_AREAS - 1, NULL, "Whose scenery shows."),
    REFERENCE(tableau, hour, hour, "At which it is seen."),
    TINE_FIELD(tableau, eye, .unit = "m", .help = "Of the camera."),
    TINE_FIELD(tableau, target, .unit = "m", .help = "That it looks at."),
    TINE_FIELD(tableau, drift, .unit = "m", .help = "How far the eye sways to either side."),
    NUMBER(tableau, field_of_view, 45, 5, 100, TINE_DEGREES, "Vertical."),
    NUMBER(tableau, drift_rate, 10, 0, 360, "deg/s", "Of that sway."),
    TINE_LIST(tableau, actors, actor_count, .type = &actor_type, .help = "Who stands there."),
};
static const tine_type tableau_type = TINE_TYPE(tableau, TINE_PLAIN, "title", tableau_fields);

static const tine_field moment_fields[] = {
    MOMENT(step, "A step on stone."),
    MOMENT(grass_step, "And on a lawn."),
    MOMENT(jumped, "A jump."),
    MOMENT(jumped_again, "One in the air."),
    MOMENT(landed, "A hard landing."),
    MOMENT(rolled, "A roll begins."),
    MOMENT(drew, "The sword is drawn."),
    MOMENT(holstered, "It is put away."),
    MOMENT(aimed, "The gun comes up."),
    MOMENT(dry, "It is empty."),
    MOMENT(winded, "Stamina runs out."),
    MOMENT(wounded, "The hero is hurt."),
    MOMENT(shot, "A shot hurts an enemy."),
    MOMENT(blocked, "A shield takes a blow."),
    MOMENT(parried, "At the last moment."),
    MOMENT(guard_broke, "One too many."),
    MOMENT(locked, "A lock takes hold."),
    MOMENT(unlocked, "It ends."),
    MOMENT(drank, "A potion or a tonic."),
    MOMENT(equipped, "Gear goes on or off."),
    MOMENT(refused, "An item or a door will not."),
    MOMENT(found, "Something is picked up."),
    MOMENT(bag_opened, "The bag opens."),
    MOMENT(bag_closed, "It closes."),
    MOMENT(smashed, "An urn breaks."),
    MOMENT(alerted, "An enemy notices the hero."),
    MOMENT(rose, "One comes with a later wave."),
    MOMENT(learnt, "A lesson is done."),
    MOMENT(cleared, "An area is won."),
    MOMENT(knocked_out, "The hero falls."),
    MOMENT(returned, "And is back at the shrine."),
    MOMENT(won, "The game is won."),
    MOMENT(lost, "It is lost."),
};
static const tine_type moments_type = TINE_TYPE(moments, TINE_PLAIN, "moments", moment_fields);

static const tine_field icon_fields[] = {
    TINE_FIELD(icons, life, .help = "A life."),          TINE_FIELD(icons, way, .help = "The way on."),
    TINE_FIELD(icons, foe, .help = "Enemies."),          TINE_FIELD(icons, warning, .help = "A coming attack."),
    TINE_FIELD(icons, done, .help = "A lesson learnt."), TINE_FIELD(icons, crown, .help = "The king."),
};
static const tine_type icons_type = TINE_TYPE(icons, TINE_PLAIN, "icons", icon_fields);

static const tine_field palette_fields[] = {
    COLOR(parchment, "#f6e8c4", "Of scrolls."),
    COLOR(parchment_edge, "#dfc48c", "At their foot."),
    COLOR(ink, "#33241a", "Of the writing on them."),
    COLOR(health, "#f0484c", "Of health bars."),
    COLOR(stamina, "#48dcc0", "Of the stamina bar."),
    COLOR(danger, "#ff3048", "Of the marks of a coming attack."),
    COLOR(healing, "#50ff80", "Of the medic's beam, and health regained."),
    COLOR(hidden, "#124850c0", "Of the hero, through whatever hides him."),
    COLOR(watch, "#70dcff", "Of the overwatch's line of sight."),
};
static const tine_type palette_type = TINE_TYPE(palette, TINE_PLAIN, "colors", palette_fields);

static const tine_field staging_fields[] = {
    RIG(orbit, "The usual camera."),
    RIG(sprint, "In a sprint."),
    RIG(shoulder, "While aiming."),
    RIG(lock_on, "With a target."),
    RIG(boss_lock_on, "With the boss as the target."),
    RIG(ending, "Once the game is won, when it comes round to face the hero."),
    NUMBER(staging, pad_follow, 7, 0, 90, TINE_DEGREES,
           "That the camera turns for each metre walked sideways with a pad."),
    SECONDS(staging, aim_time, 0.4, "For which a gun that comes up is drawn to the lock's target."),
    NUMBER(staging, aim_rate, 16, 0, 100, "1/s", "How quickly."),
    TINE_LIST(staging, hours, hour_count, .type = &hour_type, .help = "Of each area; the last serves for any more."),
    REFERENCE(staging, wrath, hour, "While the boss is nearly beaten."),
    NUMBER(staging, wrath_health, 0.34, 0, 1, NULL, "The share of his health at which that begins."),
    REFERENCE(staging, dawn, hour, "Once he has fallen."),
    SECONDS(staging, hour_time, 4, "That one light takes to become the next."),
    REFERENCE(staging, title, tableau, "The scene behind the title."),
    REFERENCE(staging, moments, moments, "What answers each event."),
    REFERENCE(staging, icons, icons, "White, for tinting."),
    REFERENCE(staging, colors, palette, "Beside the theme's."),
    TINE_LIST(staging, emblems, emblem_count, .type = &tine_item_type, .help = "Of the difficulties, in New Game."),
    REFERENCE(staging, first_potion, tine_item, "Shown on the belt when there is none to drink."),
    REFERENCE(staging, title_music, tine_cue, "Behind the title."),
    REFERENCE(staging, yard_music, tine_cue, "In the yard."),
    REFERENCE(staging, keep_music, tine_cue, "In the keep."),
    REFERENCE(staging, fight_music, tine_cue, "While an enemy is alert."),
    REFERENCE(staging, boss_music, tine_cue, "While that is the boss."),
    REFERENCE(staging, ambience, tine_cue, "All the time."),
    REFERENCE(staging, fire, tine_cue, "Of the nearest flame."),
    REFERENCE(staging, beam, tine_cue, "Of a medic's beam."),
    REFERENCE(staging, flame, tine_effect, "At the level's markers 'flame'."),
    REFERENCE(staging, dust, tine_effect, "Behind a roll or a sprint, at its rates for each metre."),
    REFERENCE(staging, healing, tine_effect, "On a medic's patient."),
    REFERENCE(staging, dizziness, tine_effect, "Over one who is stunned or jammed."),
    TINE_LIST(staging, lawns, lawn_count, .help = "The names of the level's markers 'zone' that are grass."),
    NUMBER(staging, light_range, 55, 1, 500, "m", "From the camera, at which the level's lights have faded out."),
    NUMBER(staging, low_light_range, 19, 1, 500, "m", "The same, at low quality."),
    NUMBER(staging, flame_range, 26, 0, 200, "m", "Within which flames give off particles."),
    NUMBER(staging, mark_range, 32, 0, 200, "m", "And within which enemies have marks and bars."),
    SECONDS(staging, tell_time, 0.9, "For which a blade's reach is marked before it hurts."),
    NUMBER(staging, hard_landing, 4, 0, 100, "m/s", "The least fall that raises dust."),
    NUMBER(staging, low_health, 0.3, 0, 1, NULL, "The share at which the warning comes."),
    SECONDS(staging, calm_time, 3, "From the last alert enemy to the calm music."),
    SECONDS(staging, flash_time, 0.16, "That a struck figure flashes."),
    NUMBER(staging, flash, 0.7, 0, 1, NULL, "How strongly."),
    NUMBER(staging, reduced_flash, 0.15, 0, 1, NULL, "The same, with reduced flashing."),
    NUMBER(staging, text_size, 0.3, 0.05, 5, "m", "Of rising words and numbers, close by."),
    SECONDS(staging, text_time, 0.9, "That they last."),
    SECONDS(staging, banner_time, 3.5, "That an area's title shows."),
    SECONDS(staging, toast_time, 4.5, "That something found is listed."),
};
const tine_type staging_type = TINE_TYPE(staging, TINE_DEFINITION, "stagings", staging_fields);

const look *look_of(const tine_world *world, tine_entity entity) {
    const shown *it = TINE_GET(world, entity, shown);
    return it ? TINE_LOOK_UP(world, look, it->look) : NULL;
}
