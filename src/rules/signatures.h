/* The <signature> entries, made ready for a log's reader. */
#pragma once

#include "model/sighting.h"
#include "rules/knowledge.h"

/* Of Signature. */
GPtrArray *signatures_load(const Knowledge *knowledge, GError **error);
