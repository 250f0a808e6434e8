#include "winsys/glvnd/egl_vendors.h"

#include "config.h"
#include "util/array.h"
#include "winsys/glvnd/libraries.h"

#include <dirent.h>
#include <fnmatch.h>
#include <json.h>
#include <libgen.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    char *manifest; /* the JSON file */
    char *library;
    int substitute; /* the descriptor that libglvnd reads instead of the manifest, or -1 */
} VendorEntry;

static ARRAY(VendorEntry) vendor_entries;
static size_t next_entry_index;

/* A relative `library` that contains a slash is relative to the directory of `manifest`. */
static char *resolve_library(const char *library, const char *manifest)
{
    if (*library == '/' || !strchr(library, '/'))
        return strdup(library);
    char directory[PATH_MAX], *path;
    if (!realpath(manifest, directory) || asprintf(&path, "%s/%s", dirname(directory), library) < 0)
        return NULL;
    return path;
}

static const char *get_json_string(json_object *root, const char *pointer)
{
    json_object *value = NULL;
    if (json_pointer_get(root, pointer, &value) || !json_object_is_type(value, json_type_string))
        return NULL;
    return json_object_get_string(value);
}

/* libglvnd reads version 1.0 of the format, at any revision. */
static bool is_known_format(const char *version)
{
    char *rest;
    return version && strtol(version, &rest, 10) == 1 &&
           (*rest != '.' || strtol(rest + 1, NULL, 10) == 0);
}

static void add_manifest(const char *manifest)
{
    json_object *root = json_object_from_file(manifest);
    const char *library = get_json_string(root, "/ICD/library_path");
    if (library && is_known_format(get_json_string(root, "/file_format_version"))) {
        VendorEntry entry = {strdup(manifest), resolve_library(library, manifest), -1};
        if (!entry.manifest || !entry.library || !array_push(&vendor_entries, entry)) {
            free(entry.manifest);
            free(entry.library);
        }
    }
    json_object_put(root);
}

static int is_manifest(const struct dirent *entry)
{
    return !fnmatch("*.json", entry->d_name, 0);
}

/* Unlike alphasort, this is the same in every locale. */
static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void scan_directory(const char *directory)
{
    struct dirent **entries = NULL;
    int count = scandir(directory, &entries, is_manifest, compare_names);
    for (int i = 0; i < count; i++) {
        char manifest[PATH_MAX];
        if (snprintf(manifest, sizeof manifest, "%s/%s", directory, entries[i]->d_name) < PATH_MAX)
            add_manifest(manifest);
        free(entries[i]);
    }
    free(entries);
}

static void for_each_path(const char *paths, void (*visit)(const char *))
{
    char *copy = strdup(paths);
    for (char *rest = copy, *path; (path = strsep(&rest, ":"));)
        if (*path)
            visit(path);
    free(copy);
}

static void list_vendors(void)
{
    const char *manifests = secure_getenv(EGL_VENDORS_VARIABLE);
    if (manifests && strstr(manifests, "/nvpr-emu/egl-")) /* nvpr-run has saved the user's value */
        manifests = secure_getenv("NVPR_EMU_EGL_VENDORS");
    const char *directories = secure_getenv("__EGL_VENDOR_LIBRARY_DIRS");
    if (manifests)
        for_each_path(manifests, add_manifest);
    else
        for_each_path(directories ? directories : EGL_VENDOR_FOLDERS, scan_directory);
}

static void list_vendors_once(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_vendors);
}

static void close_substitute(VendorEntry *entry)
{
    if (entry->substitute >= 0)
        close(entry->substitute);
    entry->substitute = -1;
}

const char *egl_vendors_get_next(void)
{
    list_vendors_once();
    return next_entry_index < vendor_entries.count
               ? vendor_entries.items[next_entry_index++].library
               : NULL;
}

static bool find_slot_library(size_t slot, char path[PATH_MAX])
{
    char library_path[PATH_MAX];
    if (!slot) /* already loaded, so it needs no directory */
        return snprintf(path, PATH_MAX, "libGLX_nvpr.so.0") > 0;
    return slot < EGL_VENDOR_SLOTS && realpath(get_library_path(&vendor_entries), library_path) &&
           snprintf(path, PATH_MAX, "%s/nvpr-emu/libEGL_nvpr%zu.so", dirname(library_path), slot) <
               PATH_MAX &&
           !access(path, R_OK);
}

static bool write_manifest(int file, const char *library)
{
    json_object *string = json_object_new_string(library);
    const char *quoted = string ? json_object_to_json_string(string) : NULL;
    bool is_written =
        quoted &&
        dprintf(file, "{\"file_format_version\": \"1.0.0\", \"ICD\": {\"library_path\": %s}}",
                quoted) > 0;
    json_object_put(string);
    return is_written;
}

static bool open_substitute(size_t slot, char manifest[PATH_MAX])
{
    char library[PATH_MAX];
    if (!find_slot_library(slot, library))
        return false;
    VendorEntry *entry = &vendor_entries.items[slot];
    entry->substitute = memfd_create("nvpr-emu.json", MFD_CLOEXEC);
    snprintf(manifest, PATH_MAX, "/proc/self/fd/%d", entry->substitute);
    if (!access(manifest, R_OK) && write_manifest(entry->substitute, library))
        return true;
    close_substitute(entry);
    return false;
}

const char *egl_vendors_create_substitutes(void)
{
    static char *value;
    list_vendors_once();
    if (value || next_entry_index)
        return NULL;
    size_t size, wrapped_count = 0;
    FILE *stream = open_memstream(&value, &size);
    if (!stream)
        return NULL;
    /* From the first vendor that cannot be wrapped, the original manifests are listed. */
    for (size_t i = 0; i < vendor_entries.count; i++) {
        char substitute[PATH_MAX];
        wrapped_count += wrapped_count == i && open_substitute(i, substitute);
        fprintf(stream, "%s:", wrapped_count > i ? substitute : vendor_entries.items[i].manifest);
    }
    for (; vendor_entries.count > wrapped_count; vendor_entries.count--) {
        free(array_last(&vendor_entries).manifest);
        free(array_last(&vendor_entries).library);
    }
    if (!fclose(stream) && wrapped_count)
        return value;
    egl_vendors_close_substitutes();
    return NULL;
}

void egl_vendors_close_next_substitute(void)
{
    static size_t manifests_read;
    if (manifests_read < vendor_entries.count)
        close_substitute(&vendor_entries.items[manifests_read++]);
}

void egl_vendors_close_substitutes(void)
{
    for (size_t i = 0; i < vendor_entries.count; i++)
        close_substitute(&vendor_entries.items[i]);
}
