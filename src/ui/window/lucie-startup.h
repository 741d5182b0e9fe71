/* lucie-startup.h: starts GTK without the work that it would only throw away, and keeps it off
 * OpenGL where there is no GPU behind it. The player's own variables always win. */
#pragma once
#include <adwaita.h>

/* First of all, before any thread starts. */
void lucie_startup_prepare(void);
/* Starts GTK and libadwaita, around @start_application, which is GtkApplication's own startup. */
void lucie_startup_run(GApplication *application, void (*start_application)(GApplication *));
