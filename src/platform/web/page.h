// What the html5 API of Emscripten lacks. The functions are JavaScript: page.js, text.js and storage.js.
#ifndef TINE_PLATFORM_WEB_PAGE_H
#define TINE_PLATFORM_WEB_PAGE_H

#include <stdbool.h>
#include <stdint.h>

#define TINE_PAGE_CANVAS "#canvas"

// Call once the canvas has its context.
void tine_page_open(const char *title);
void tine_page_run(bool (*frame)(void *context), void *context);

// Gives the canvas as many pixels as it covers, and returns how many of them make one of CSS.
float tine_page_fit(void);
void tine_page_follow_pointer(bool captured, bool hidden);
void tine_page_set_fullscreen(bool fullscreen);

bool tine_page_is_fullscreen(void);
bool tine_page_is_touch_screen(void); // fingers are its main pointer
bool tine_page_is_visible(void);
bool tine_page_has_focus(void);
// Each is true once for each time that it happens.
bool tine_page_pointer_escaped(void);
bool tine_page_context_returned(void);

// Has `describe` called when a script asks what the screen shows. It answers with one tine_page_list for each element.
void tine_page_on_describe(void (*describe)(void *context), void *context);
void tine_page_list(const char *text, float x, float y, float width, float height, bool focused);

// `typed` gets one character at a time; `labelled` a KeyboardEvent's `code` and `key`, where the browser tells them.
void tine_page_open_text(void (*typed)(void *context, const char *character),
                         void (*labelled)(void *context, const char *code, const char *key), void *context);
void tine_page_follow_typing(bool typing);

// Makes a folder whose files are kept in the browser's storage. A file is stored as it is renamed into place.
void tine_page_keep_folder(const char *path);

#endif
