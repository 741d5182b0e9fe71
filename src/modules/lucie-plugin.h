/* lucie-plugin.h: loads a game author's module from a shared library. */
#pragma once
#include "lucie-module.h"

/* Whether @path ends like a shared library. */
gboolean lucie_is_plugin_name(const char *path);
/* The library's "lucie_module", checked. It stays loaded until the program ends, since games and
 * solver threads may go on using it. */
const LucieModule *lucie_plugin_load(const char *path, GError **error);
