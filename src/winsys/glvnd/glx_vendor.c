#include "winsys/glvnd/glx_vendor.h"

#include "util/array.h"

#include <string.h>
#include <xcb/glx.h>

enum { GLX_VENDOR_NAMES = 0x20F6 }; /* of GLX_EXT_libglvnd */

const char *glx_vendor_get_user_choice(void)
{
    static const char *const variables[] = {GLX_SCREEN_VARIABLE "0", GLX_VENDOR_VARIABLE,
                                            "NVPR_EMU_GLX_VENDOR"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = secure_getenv(variables[i]);
        if (name && strcmp(name, NVPR_VENDOR_NAME) != 0)
            return name;
    }
    return NULL;
}

/* libglvnd does not pass the display to a vendor, so this queries the default display. */
static char *query_server_vendors(void)
{
    int screen = 0;
    xcb_connection_t *connection = xcb_connect(NULL, &screen);
    xcb_glx_query_server_string_reply_t *reply = xcb_glx_query_server_string_reply(
        connection, xcb_glx_query_server_string(connection, (uint32_t)screen, GLX_VENDOR_NAMES),
        NULL);
    char *names = reply ? strndup(xcb_glx_query_server_string_string(reply), reply->str_len) : NULL;
    free(reply);
    xcb_disconnect(connection);
    return names;
}

bool glx_vendor_search(bool (*try_vendor)(const char *name, void *user), void *user)
{
    const char *chosen = glx_vendor_get_user_choice();
    if (chosen && try_vendor(chosen, user))
        return true;
    bool is_found = false;
    char *names = query_server_vendors();
    for (char *rest = names, *name; !is_found && (name = strsep(&rest, " "));)
        is_found = try_vendor(name, user);
    free(names);
    return is_found || try_vendor("indirect", user);
}
