/* lucie-describe-keys.h: the table of keys, written out for editors and for people. */
#pragma once
#include "lucie-values.h"

/* The JSON Schema of rule files. */
void lucie_key_schema_append(GString *out);
/* The generated part of docs/keys.md. */
void lucie_key_reference_append(GString *out);
