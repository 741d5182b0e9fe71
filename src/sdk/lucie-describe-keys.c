/* A build tool. "schema FILE" writes the JSON Schema; "reference FILE" rewrites what follows the
 * marker in the reference of keys. */
#include "lucie-describe-keys.h"

#define MARKER "<!-- The rest is generated from the table of keys: ninja -C build update-keys -->\n"

static gboolean write_reference(const char *path, GError **error)
{
    g_autofree char *old = NULL;
    if (!g_file_get_contents(path, &old, NULL, error))
        return FALSE;
    const char *marker = strstr(old, MARKER);
    g_autoptr(GString) out = g_string_new_len(old, marker != NULL ? marker - old : -1);
    g_string_append(out, MARKER);
    lucie_key_reference_append(out);
    return g_file_set_contents(path, out->str, -1, error);
}

static gboolean write_schema(const char *path, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    lucie_key_schema_append(out);
    return g_file_set_contents(path, out->str, -1, error);
}

int main(int argc, char **argv)
{
    gboolean is_schema = argc == 3 && g_str_equal(argv[1], "schema");
    if (!is_schema && (argc != 3 || !g_str_equal(argv[1], "reference"))) {
        g_printerr("usage: %s schema|reference FILE\n", argv[0]);
        return 2;
    }
    g_autoptr(GError) error = NULL;
    if (is_schema ? write_schema(argv[2], &error) : write_reference(argv[2], &error))
        return 0;
    g_printerr("%s\n", error->message);
    return 1;
}
