#include "lucie-error.h"

GQuark lucie_error_quark(void)
{
    return g_quark_from_static_string("lucie-error-quark");
}

gboolean lucie_refuse(GError **error, const char *reason)
{
    g_set_error_literal(error, LUCIE_ERROR, LUCIE_ERROR_REFUSED, reason);
    return FALSE;
}
