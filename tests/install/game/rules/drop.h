#ifndef DROP_H
#define DROP_H

#include <tine/game.h>

extern const tine_rules drop_rules;

#endif
