// The account of a match: for result lines, the results screen and the high scores.
#include <stdio.h>

#include "towers.h"
#include "view/looks.h"

// The enemy that has come furthest. The one that ended a lost game has just left the road.
static tine_spot front_line(const tine_world *world, tine_outcome outcome) {
    float furthest = outcome == TINE_LOST ? tine_path_length(road_of(world)) : -1;
    TINE_EACH (world, tine_walker, walker, entity)
        furthest = tine_max(furthest, walker->distance);
    tine_spot front = {furthest >= 0, .position = tine_path_point(road_of(world), furthest)};
    snprintf(front.name, sizeof front.name, "Wave %d", TINE_STATE_OF(world, match)->number);
    return front;
}

// Names the commonest enemy of the last wave, and the tower that it fears most.
static void explain_defeat(const tine_world *world, tine_report *out) {
    const tine_data *data = tine_world_data(world);
    const wave *last = &TINE_STATE_OF(world, match)->wave;
    tine_ref culprit = {0}, cure = {0};
    for (int32_t i = 0, most = 0; i < last->count; i++) {
        int32_t alike = 0;
        for (int32_t j = 0; j < last->count; j++)
            alike += last->enemies[j].id == last->enemies[i].id;
        culprit = alike > most ? last->enemies[i] : culprit;
        most = alike > most ? alike : most;
    }
    float best = 1;
    for (int32_t i = 0; culprit.id && i < tine_data_count(data, &tower_kind_type); i++) {
        tine_ref kind = tine_data_at(data, &tower_kind_type, i);
        float factor =
            tine_element_factor(data, element_of_tower(data, kind), TINE_DEF(data, enemy_kind, culprit)->element);
        cure = factor > best ? kind : cure;
        best = tine_max(best, factor);
    }
    int32_t built = 0;
    TINE_EACH (world, tower, it, entity)
        built += it->kind.id == cure.id;
    if (!cure.id || TINE_COUNT(world, tower) == 0)
        snprintf(out->message, sizeof out->message, "The keep has fallen. Build towers beside the road to guard it.");
    else
        snprintf(out->message, sizeof out->message,
                 "The keep fell to a wave of %ss.\nThey fear the %s, and you had %.10s.",
                 look_of_enemy(data, culprit)->title, look_of_tower(data, cure)->title,
                 built > 0 ? tine_say("%d", built).text : "none");
}

void report_on_match(const tine_world *world, tine_report *out) {
    const match *it = TINE_STATE_OF(world, match);
    const setup *chosen = TINE_SETUP(world, setup);
    tine_outcome outcome = tine_outcome_of(world);
    int32_t upgrades = 0;
    TINE_EACH (world, tower, built, entity)
        upgrades += built->level - 1;
    *out = (tine_report){.metrics = {{"wave", "Wave", it->number},
                                     {"lives", it->lives > 0 ? "Lives left" : NULL, it->lives},
                                     {"defeated", "Defeated", it->defeated},
                                     {"towers", "Towers", TINE_COUNT(world, tower)},
                                     {"upgrades", "Upgrades", upgrades},
                                     {"money", NULL, it->money}}};
    out->place = front_line(world, outcome);
    snprintf(out->summary, sizeof out->summary, "Wave %d, %s, %.32s", it->number,
             tine_type_field(&setup_type, "difficulty")->choices[chosen->difficulty],
             TINE_LOOK_UP(world, map_look, map_of(world)->look)->title);
    if (outcome == TINE_WON) {
        snprintf(out->message, sizeof out->message, "The keep has stood to the end of wave %d.", chosen->waves);
        out->encore = "Keep going";
        out->encore_command.kind = ORDER_KEEP_GOING;
    } else if (it->endless) {
        snprintf(out->message, sizeof out->message, "The keep has fallen at last, long after the war was won.");
    } else if (outcome == TINE_LOST) {
        explain_defeat(world, out);
    }
}
