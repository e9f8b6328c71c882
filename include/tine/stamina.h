// Stamina: spent by a cost or at a rate, and regained after a pause.
//
// List TINE_STAMINA_TYPES in the rules, and run tine_run_stamina after whatever sets a mover's `sprint`, and before
// tine_run_movers. The last of it pays for an action of any cost. Its owner is then exhausted, and can spend none
// until some has come back. An entity without the component never tires. Equipment changes the stat `stamina`.
#ifndef TINE_STAMINA_H
#define TINE_STAMINA_H

#include "tine/world.h"

// The component "stamina".
typedef struct tine_stamina {
    float max;
    float regain;        // a second
    float pause;         // seconds from the last spending until it comes back
    float recover_share; // of the most that it holds, at which exhaustion ends
    float sprint_drain;  // a second, while its mover sprints

    float spent;
    int64_t paused_until; // a tick
    bool exhausted;
} tine_stamina;

typedef struct tine_stamina_event {
    tine_entity entity;
    bool exhausted; // or else it has recovered
} tine_stamina_event;

extern const tine_type tine_stamina_type, tine_stamina_event_type;
#define TINE_STAMINA_TYPES &tine_stamina_type, &tine_stamina_event_type

float tine_stamina_max(const tine_world *world, tine_entity entity);   // with equipment; 0 without the component
float tine_stamina_share(const tine_world *world, tine_entity entity); // that is left, for a bar
bool tine_is_exhausted(const tine_world *world, tine_entity entity);

// Each returns whether the action may go ahead. One that costs nothing always may.
bool tine_spend_stamina(tine_world *world, tine_entity entity, float cost);
bool tine_drain_stamina(tine_world *world, tine_entity entity, float per_second); // for one tick

void tine_run_stamina(tine_world *world);

#endif
