#include "lucie-builtin.h"

/* The build defines LUCIE_MODULE_FILES as EACH(name) for every file in games/. */
#define EACH(name) extern const LucieModule lucie_##name##_modules[];
LUCIE_MODULE_FILES
#undef EACH

const LucieModule *lucie_builtin_module(guint index)
{
#define EACH(name) lucie_##name##_modules,
    static const LucieModule *const files[] = { LUCIE_MODULE_FILES };
#undef EACH
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        for (const LucieModule *module = files[i]; module->id != NULL; module++)
            if (index-- == 0)
                return module;
    return NULL;
}
