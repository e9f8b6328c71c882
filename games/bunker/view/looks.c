#include "looks.h"

#define FLOURISH(T, member, text) TINE_FIELD(T, member, .type = &tine_flourish_type, .help = (text))
#define NUMBER(T, member, value, least, most, units, text)                                                             \
    TINE_FIELD(T, member, .initial = #value, .min = (least), .max = (most), .unit = (units), .help = (text))
#define SECONDS(T, member, value, text) NUMBER(T, member, value, 0.01, 60, "s", text)
#define CUE(member, text) TINE_FIELD(staging, member, .type = &tine_cue_type, .help = (text))

static const tine_field look_fields[] = {
    TINE_FIELD(look, title, .help = "As the player reads it."),
    TINE_FIELD(look, blurb, .help = "What is special about it, for the help."),
    TINE_FIELD(look, tip, .help = "For a player whom this enemy has knocked out."),
    TINE_FIELD(look, model, .required = true, .help = "What is drawn."),
    TINE_LIST(look, damaged, damaged_count, .help = "Of a breakable at stage 2, 3 and so on."),
    NUMBER(look, size, 1, 0.1, 10, NULL, "Scales the model."),
    TINE_FIELD(look, color, .initial = "#ffd070", .help = "Of a pickup's glow and words."),
    TINE_FIELD(look, tint, .initial = "#ffffff", .help = "Multiplies an enemy's colours."),
    TINE_FIELD(look, icon, .help = "White, for tinting: of a prize or a boss."),
    TINE_FIELD(look, boss, .help = "It is announced, and has its health at the top of the screen."),
    TINE_FIELD(look, beacon, .help = "As a pickup it stands in a shaft of light, under its title."),
    TINE_FIELD(look, swarms, .help = "It comes in hundreds: no blot, and no points or marks over it."),
    TINE_FIELD(look, health_bar, .help = "Whether it has one."),
    TINE_FIELD(look, dust, .type = &tine_effect_type, .help = "At its feet, at its rates for each metre walked."),
    FLOURISH(look, struck, "Where a shot hits it."),
    FLOURISH(look, knocked, "When it bumps into something."),
    FLOURISH(look, appears, "When it rises from a hatch."),
    FLOURISH(look, winds_up, "When it begins an attack."),
    FLOURISH(look, goes, "When it falls."),
    FLOURISH(look, use, "When it is picked up."),
    NUMBER(look, scraps, 0, 0, 16, NULL, "That fly off when it falls."),
    NUMBER(look, kick, 0.1, 0, 1, "m", "How far a shot throws this weapon back."),
};
const tine_type look_type = TINE_TYPE(look, TINE_DEFINITION, "looks", look_fields);

static const tine_field sign_fields[] = {
    TINE_FIELD(sign, title, .required = true, .help = "At the doors to such a room."),
    TINE_FIELD(sign, blurb, .help = "On entering it, and in the help."),
    TINE_FIELD(sign, icon, .help = "White, for tinting."),
    TINE_FIELD(sign, darkness, .type = &tine_environment_type,
               .help = "Its light, with no lamps, until it is cleared."),
};
const tine_type sign_type = TINE_TYPE(sign, TINE_DEFINITION, "signs", sign_fields);

static const tine_field framing_fields[] = {
    NUMBER(framing, calm, 0.94, 0.2, 3, NULL, "Multiplies the camera's span with no enemy about."),
    NUMBER(framing, boss, 1.1, 0.2, 3, NULL, "With a boss."),
    NUMBER(framing, ending, 0.62, 0.2, 3, NULL, "Once the run is won or lost."),
    NUMBER(framing, centring, 0.3, 0, 0.6, NULL,
           "The share of the way to the room's middle that it looks, in a fight."),
    NUMBER(framing, calm_centring, 0.2, 0, 0.6, NULL, "And otherwise."),
    NUMBER(framing, toward_boss, 3.2, 0, 10, "m", "The most that it looks toward a boss instead."),
    NUMBER(framing, rate, 2, 0.1, 100, "1/s", "How quickly these change."),
    NUMBER(framing, slow_speed, 0.3, 0.05, 1, NULL, "Of play, just after a boss or the last of a wave falls."),
    SECONDS(framing, slow_time, 0.7, "That this lasts."),
};
static const tine_type framing_type = TINE_TYPE(framing, TINE_PLAIN, "framing", framing_fields);

static const tine_field fixture_fields[] = {
    TINE_FIELD(fixture_look, marker, .required = true, .help = "The kind of marker."),
    FLOURISH(fixture_look, flourish, "What happens there."),
    NUMBER(fixture_look, rate, 0.5, 0, 20, "1/s", "How often, at random."),
};
static const tine_type fixture_type = TINE_TYPE(fixture_look, TINE_PLAIN, "fixture", fixture_fields);

static const tine_field hero_fields[] = {
    NUMBER(hero_look, walk_speed, 6, 0.1, 50, "m/s", "That the clip 'walk' covers."),
    NUMBER(hero_look, steps, 2, 1, 16, NULL, "In that clip."),
    NUMBER(hero_look, blend_rate, 16, 1, 100, "1/s", "How quickly one clip gives way to another."),
    NUMBER(hero_look, turn_rate, 16, 1, 100, "1/s", "How quickly the legs turn."),
    NUMBER(hero_look, most_twist, 105, 90, 180, TINE_DEGREES, "Of the chest; beyond it the legs walk backward."),
    SECONDS(hero_look, recoil_time, 0.22, "That a weapon takes to settle."),
    NUMBER(hero_look, weapon_size, 1.15, 0.1, 10, NULL, "Scales the weapon in hand."),
    TINE_FIELD(hero_look, lamp, .type = &tine_shine_type, .help = "On the helmet."),
    TINE_FIELD(hero_look, dark_lamp, .type = &tine_shine_type, .help = "In its place, in a blackout."),
    TINE_FIELD(hero_look, beam, .initial = "#fff0d030", .help = "Of that lamp's light in the air."),
    TINE_FIELD(hero_look, glow, .type = &tine_shine_type, .help = "Over the hero."),
    NUMBER(hero_look, lamp_angle, 30, 1, 89, TINE_DEGREES, "From the lamp's axis to its edge."),
    TINE_FIELD(hero_look, ring, .initial = "#ffffff80", .help = "At the feet."),
    TINE_FIELD(hero_look, hurt, .initial = "#ff5040", .help = "Of the flash."),
    TINE_FIELD(hero_look, hidden, .initial = "#ffe070d0", .help = "Of the silhouette, behind furniture."),
    TINE_FIELD(hero_look, trail, .type = &tine_effect_type, .help = "Of a dash, at its rates for each metre."),
    FLOURISH(hero_look, step, "At each step."),
    FLOURISH(hero_look, dashed, "When a dash begins."),
    FLOURISH(hero_look, dash_ready, "When the next may."),
    FLOURISH(hero_look, wounded, "When hurt."),
    FLOURISH(hero_look, dry, "When a weapon is empty."),
    FLOURISH(hero_look, switched, "When another is taken in hand."),
};
static const tine_type hero_type = TINE_TYPE(hero_look, TINE_PLAIN, "hero", hero_fields);

static const tine_field aiming_fields[] = {
    NUMBER(aiming, nearest, 3, 1, 40, "m", "That a stick aims at, when barely pushed."),
    NUMBER(aiming, farthest, 8, 1, 40, "m", "And when pushed fully."),
    SECONDS(aiming, hold, 0.5, "That the aim stays after the stick and the trigger are let go."),
    NUMBER(aiming, assist, 0.8, 0, 1, NULL, "The share of the way to a target that a stick's aim is turned."),
    NUMBER(aiming, assist_angle, 20, 1, 90, TINE_DEGREES, "Within which it is."),
    NUMBER(aiming, assist_range, 12, 1, 40, "m", "And within this distance."),
    NUMBER(aiming, line, 3.5, 0, 40, "m", "The length of a stick's aim line."),
    TINE_FIELD(aiming, color, .initial = "#fff4d8", .help = "Of that line and the crosshair."),
};
static const tine_type aiming_type = TINE_TYPE(aiming, TINE_PLAIN, "aim", aiming_fields);

static const tine_field icon_fields[] = {
    TINE_FIELD(icons, health, .help = "Health."),     TINE_FIELD(icons, dash, .help = "The dash."),
    TINE_FIELD(icons, foe, .help = "Enemies."),       TINE_FIELD(icons, door, .help = "Rooms."),
    TINE_FIELD(icons, score, .help = "Points."),      TINE_FIELD(icons, warning, .help = "Danger."),
    TINE_FIELD(icons, done, .help = "A clear room."), TINE_FIELD(icons, endless, .help = "No limit."),
};
static const tine_type icons_type = TINE_TYPE(icons, TINE_PLAIN, "icons", icon_fields);

static const tine_field staging_fields[] = {
    TINE_FIELD(staging, camera, .type = &tine_top_down_type, .help = "In play."),
    TINE_FIELD(staging, title_camera, .type = &tine_top_down_type, .help = "Behind the title."),
    TINE_FIELD(staging, framing, .type = &framing_type, .help = "How the camera follows the action."),
    NUMBER(staging, title_offset, 3, -20, 20, "m", "Of the hero to the right there, clear of the menu."),
    NUMBER(staging, listener_height, 3, 0, 50, "m", "From the camera's subject toward the camera."),
    TINE_FIELD(staging, environment, .type = &tine_environment_type,
               .help = "Of a room, unless one has the name of its level."),
    NUMBER(staging, foe_glow, 0.05, 0, 2, NULL, "Of enemies, to show in any light. Four times this in a blackout."),
    NUMBER(staging, light_rate, 4, 0.1, 100, "1/s", "How quickly one room's light gives way to the next's."),
    NUMBER(staging, low_shadow_distance, 0, 0, 200, "m", "At low quality. Shadows take a quarter of a software frame."),
    TINE_FIELD(staging, motes, .type = &tine_effect_type, .help = "In the air round the hero, above low quality."),
    TINE_FIELD(staging, portrait_light, .type = &tine_environment_type, .help = "Of the models in the interface."),
    TINE_FIELD(staging, hero, .type = &hero_type, .help = "How the hero moves."),
    TINE_FIELD(staging, aim, .type = &aiming_type, .help = "By stick or keys."),
    TINE_FIELD(staging, icons, .type = &icons_type, .help = "White, for tinting."),
    TINE_LIST(staging, mascots, mascot_count, .type = &look_type, .help = "Of the difficulties, in New Game."),
    CUE(title_music, "Behind the title."),
    CUE(calm_music, "With no enemy about."),
    CUE(fight_music, "With any."),
    CUE(ambience, "All the time."),
    CUE(heartbeat, "At low health."),
    CUE(swarm, "Of those that swarm, louder the more there are."),
    FLOURISH(staging, wave, "When a wave begins."),
    FLOURISH(staging, horde, "In its place, for a horde."),
    FLOURISH(staging, cleared, "When it is over."),
    FLOURISH(staging, lamps, "When the lamps of a new room come on."),
    FLOURISH(staging, won, "When the run is won."),
    FLOURISH(staging, lost, "When it is lost."),
    FLOURISH(staging, lament, "With that."),
    FLOURISH(staging, cracked, "When a crate goes to its next stage."),
    FLOURISH(staging, broke, "When it breaks."),
    FLOURISH(staging, chained, "When a chain raises the multiplier."),
    TINE_LIST(staging, fixtures, fixture_count, .type = &fixture_type, .help = "The life of the rooms."),
    TINE_FIELD(staging, scrap, .help = "What flies off the fallen."),
    SECONDS(staging, calm_time, 1, "From the last enemy to the calm music."),
    SECONDS(staging, lamp_time, 0.7, "That a room's lamps take to come on."),
    SECONDS(staging, flash_time, 0.18, "That a struck thing flashes and shakes."),
    NUMBER(staging, flash, 0.85, 0, 1, NULL, "How strongly."),
    NUMBER(staging, reduced_flash, 0.2, 0, 1, NULL, "The same, with reduced flashing."),
    SECONDS(staging, scrap_time, 2.5, "That a scrap lies about."),
    NUMBER(staging, knock_speed, 1.8, 0, 50, "m/s", "The least at which a bump is heard."),
    NUMBER(staging, text_size, 0.55, 0.05, 5, "m", "Of rising words."),
    SECONDS(staging, text_time, 1.1, "That they last."),
    SECONDS(staging, banner_time, 2.4, "That a banner shows."),
    NUMBER(staging, spin_rate, 100, 0, 3600, "deg/s", "Of pickups, and of the weapon in the HUD."),
    NUMBER(staging, hover, 0.55, 0, 5, "m", "Of a pickup's middle."),
    NUMBER(staging, low_health, 0.3, 0, 1, NULL, "The share at which the warning comes."),
    NUMBER(staging, horde_size, 55, 1, 1e6, NULL, "The least wave that is announced as a horde."),
    NUMBER(staging, most_arrows, 6, 0, 100, NULL, "With so few enemies left, arrows point to those out of sight."),
    NUMBER(staging, lesson_rooms, 3, 0, 1000, NULL, "After so many rooms, no lesson shows."),
    NUMBER(staging, least_chain, 3, 1, 1000, NULL, "The shortest chain that shows."),
    TINE_FIELD(staging, caution, .initial = "#ff9a80", .help = "Of the sign of a room's kind."),
    TINE_FIELD(staging, unknown_room, .initial = "#707a98",
               .help = "Multiplies the colours of a room not yet entered."),
    TINE_FIELD(staging, danger, .initial = "#ff4050", .help = "Of the marks of a coming attack."),
    TINE_FIELD(staging, invitation, .initial = "#70ffc8", .help = "Of the arrows to new rooms."),
    TINE_FIELD(staging, blot, .initial = "#000000e0", .help = "Under things, where there are no shadows."),
    TINE_FIELD(staging, hidden_foe, .initial = "#ff4050d0", .help = "Of an enemy's silhouette, behind furniture."),
    TINE_FIELD(staging, door_light, .type = &tine_shine_type, .help = "In a door that invites."),
};
const tine_type staging_type = TINE_TYPE(staging, TINE_DEFINITION, "stagings", staging_fields);

static const char *const feat_names[] = {"walked",    "broke_crate", "dashed",  "entered",  "cleared",
                                         "found_arm", "changed_arm", "saw_map", "upgraded", NULL};

static const tine_field lesson_fields[] = {
    TINE_FIELD(lesson, text, .required = true, .help = "What it says."),
    TINE_FIELD(lesson, stick_text, .help = "In its place, for a player who aims without a mouse."),
    TINE_LIST(lesson, actions, action_count, .type = &tine_action_type, .help = "The keys that it shows."),
    TINE_LIST(lesson, after, after_count, .choices = feat_names, .help = "It waits for all of these."),
    TINE_LIST(lesson, until, until_count, .choices = feat_names, .required = true, .help = "Any of these ends it."),
};
const tine_type lesson_type = TINE_TYPE(lesson, TINE_DEFINITION, "lessons", lesson_fields);

const look *look_named_after(const tine_data *data, tine_ref subject) {
    return TINE_DEF_NAMED(data, look, tine_data_name(data, subject.id));
}

const look *look_of(const tine_world *world, tine_entity entity) {
    const shown *it = TINE_GET(world, entity, shown);
    return it ? TINE_LOOK_UP(world, look, it->look) : NULL;
}

const look *look_of_prefab(const tine_data *data, tine_ref prefab) {
    const shown *it = prefab.id ? tine_prefab_part(TINE_DEF(data, tine_prefab, prefab), &shown_type) : NULL;
    return it ? TINE_DEF(data, look, it->look) : NULL;
}
