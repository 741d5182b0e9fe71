/* lucie-test-cli.h: runs the real lucie-cli, in a folder that is also its home. */
#pragma once
#include "lucie-test.h"

typedef struct {
    int status;
    char *out, *err;
} LucieTestRun;

/* Gives each test of @tcase an empty temporary folder as its current one and its home. */
void lucie_test_cli_add_fixture(TCase *tcase);
/* Makes any folders on the way. */
void lucie_test_cli_write(const char *path, const char *text);

/* Runs the shell command @script, in which `lucie-cli` is the one just built. */
LucieTestRun *lucie_test_cli_run(const char *script);
void lucie_test_run_free(LucieTestRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LucieTestRun, lucie_test_run_free)
