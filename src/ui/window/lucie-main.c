#include "lucie-application.h"
#include "lucie-install.h"
#include "lucie-startup.h"

int main(int argc, char **argv)
{
    lucie_startup_prepare();
    lucie_install_bind_translations();
    g_autoptr(GApplication) application = lucie_application_new();
    return g_application_run(application, argc, argv);
}
