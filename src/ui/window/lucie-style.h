/* lucie-style.h: keeps the light or dark style, and the felt's colours in CSS, as settings say. */
#pragma once
#include <gtk/gtk.h>

void lucie_style_install(GSettings *settings);
