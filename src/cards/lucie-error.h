/* lucie-error.h: the one error domain. A player's or an author's mistake is one of these. */
#pragma once
#include <glib.h>

/* Marks what modules may call: the shared library exports nothing else. */
#define LUCIE_API __attribute__((visibility("default")))

#define LUCIE_ERROR (lucie_error_quark())
LUCIE_API GQuark lucie_error_quark(void);

typedef enum {
    LUCIE_ERROR_INVALID,       /* text or an argument that makes no sense */
    LUCIE_ERROR_NOT_FOUND,     /* no such game */
    LUCIE_ERROR_LIMIT,         /* past a stated limit */
    LUCIE_ERROR_REFUSED,       /* the rules forbid the move; the message tells the player why */
    LUCIE_ERROR_ACCESS_DENIED, /* a call that the engine's state does not allow */
} LucieError;

/* Sets @error to a refusal and returns FALSE, for `return lucie_refuse(error, ...)`. */
LUCIE_API gboolean lucie_refuse(GError **error, const char *reason);
