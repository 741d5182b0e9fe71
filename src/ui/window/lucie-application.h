/* lucie-application.h: reads the command line, and owns the services and the one window.
 * A second launch hands its command line to the first. */
#pragma once
#include "lucie-shell.h"

GApplication *lucie_application_new(void);
/* Borrowed, and empty until the first command line has been read. */
LucieShell *lucie_application_shell(GApplication *application);
