// The HUD's data: its icons and its lessons.
#include "hud.h"

#define ICON(member, what) TINE_FIELD(hud_look, member, .required = true, .help = (what))

static const tine_field hud_look_fields[] = {
    ICON(heart, "Lives."),
    ICON(coin, "Gold."),
    ICON(flag, "The wave."),
    ICON(crown, "A boss."),
    ICON(star, "A rank."),
    ICON(eye, "The forecast."),
    ICON(menu, "The pause menu."),
    TINE_LIST(hud_look, speeds, speed_count, .required = true, .help = "Stopped, 1x, 2x and 4x."),
    ICON(upgrade, "Upgrading."),
    ICON(sell, "Selling."),
    ICON(target, "A tower's aim."),
    ICON(damage, "A tower's damage."),
    ICON(rate, "A tower's rate of fire."),
    ICON(range, "A tower's range."),
    ICON(weak, "More damage."),
    ICON(armoured, "Less damage."),
    ICON(immune, "No damage."),
    ICON(cross, "A refusal."),
};
const tine_type hud_look_type = TINE_TYPE(hud_look, TINE_DEFINITION, "hud_looks", hud_look_fields);

static const tine_field lesson_fields[] = {
    TINE_FIELD(lesson, wave, .min = 1, .max = 1000, .help = "It shows before this wave."),
    TINE_FIELD(lesson, until, .choices = TINE_CHOICES("wave", "picking", "built", "upgraded", "safe"),
               .help = "What ends it."),
    TINE_FIELD(lesson, action, .type = &tine_action_type, .help = "The key that it shows."),
    TINE_FIELD(lesson, text, .required = true, .help = "What it says."),
};
const tine_type lesson_type = TINE_TYPE(lesson, TINE_DEFINITION, "lessons", lesson_fields);
