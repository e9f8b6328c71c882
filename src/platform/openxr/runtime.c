// Finds the loader, the runtime and the headset, and says which is missing.
#include "platform/openxr/runtime.h"

#include <stdio.h>

static const char loader_name[] = "libopenxr_loader.so.1";

bool tine_xr_check(tine_headset *headset, const char *call, XrResult result) {
    if (XR_SUCCEEDED(result) || headset->loss.count > 0)
        return headset->loss.count == 0;
    char name[XR_MAX_RESULT_STRING_SIZE];
    if (XR_FAILED(headset->xr.ResultToString(headset->instance, result, name)))
        snprintf(name, sizeof name, "error %d", result);
    bool lost = result == XR_ERROR_INSTANCE_LOST || result == XR_ERROR_SESSION_LOST;
    return tine_fail(&headset->loss, "%s (%s: %s).",
                     lost ? "The connection to the headset was lost" : "The headset's runtime failed", call, name);
}

static bool create_instance(tine_headset *headset, PFN_xrGetInstanceProcAddr find) {
    PFN_xrVoidFunction create = NULL;
    XrInstanceCreateInfo info = {
        XR_TYPE_INSTANCE_CREATE_INFO,
        .applicationInfo = {.applicationName = "Tine", .engineName = "Tine", .apiVersion = XR_MAKE_VERSION(1, 0, 0)},
        .enabledExtensionCount = 1,
        .enabledExtensionNames = (const char *const[]){XR_KHR_OPENGL_ENABLE_EXTENSION_NAME}};
    XrResult result = find(XR_NULL_HANDLE, "xrCreateInstance", &create);
    if (XR_SUCCEEDED(result))
        result = ((PFN_xrCreateInstance)create)(&info, &headset->instance);
    if (result == XR_ERROR_EXTENSION_NOT_PRESENT)
        return tine_fail(&headset->loss, "The OpenXR runtime does not offer OpenGL.");
    return XR_SUCCEEDED(result) ||
           tine_fail(&headset->loss, "No OpenXR runtime answers. Start SteamVR or Monado, and make it the active one.");
}

static PFN_xrVoidFunction function_named(tine_headset *headset, PFN_xrGetInstanceProcAddr find, const char *name) {
    PFN_xrVoidFunction function = NULL;
    if (XR_FAILED(find(headset->instance, name, &function)))
        tine_fail(&headset->loss, "The OpenXR runtime lacks %s.", name);
    return function;
}

bool tine_xr_connect(tine_headset *headset) {
    headset->loader = SDL_LoadObject(loader_name);
    PFN_xrGetInstanceProcAddr find =
        headset->loader ? (PFN_xrGetInstanceProcAddr)SDL_LoadFunction(headset->loader, "xrGetInstanceProcAddr") : NULL;
    if (!find)
        return tine_fail(&headset->loss, "The OpenXR loader, %s, is not installed.", loader_name);
    if (!create_instance(headset, find))
        return false;
#define FIND(name) headset->xr.name = (PFN_xr##name)function_named(headset, find, "xr" #name);
    TINE_XR_FUNCTIONS(FIND)
    if (headset->loss.count > 0)
        return false;
    XrSystemGetInfo wanted = {XR_TYPE_SYSTEM_GET_INFO, .formFactor = XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    XrResult result = headset->xr.GetSystem(headset->instance, &wanted, &headset->system);
    if (result == XR_ERROR_FORM_FACTOR_UNAVAILABLE || result == XR_ERROR_FORM_FACTOR_UNSUPPORTED)
        return tine_fail(&headset->loss, "The OpenXR runtime finds no headset. Is it plugged in and switched on?");
    return tine_xr_check(headset, "xrGetSystem", result);
}

bool tine_xr_locate(tine_headset *headset, XrSpace space, XrSpaceLocationFlags needed, tine_pose *pose) {
    XrSpaceLocation location = {.type = XR_TYPE_SPACE_LOCATION};
    if (!TINE_XR(headset, LocateSpace, space, headset->floor, headset->display_time, &location))
        return false;
    *pose = tine_xr_pose(location.pose);
    return (location.locationFlags & needed) == needed;
}
