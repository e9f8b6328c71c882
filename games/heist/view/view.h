// The view of Heist as the engine sees it.
#ifndef HEIST_VIEW_H
#define HEIST_VIEW_H

#define HEIST_VIEW                                                                                                     \
    { .size = 0 }

#endif
