/* What most of a node's peers have, for the checks that look for the odd one out. */
#pragma once

#include "model/node.h"
#include "model/text_map.h"

typedef struct Census Census;

Census *census_take(const GPtrArray *nodes);
void census_free(Census *census);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Census, census_free)

/* The attributes of <usual> for one of those nodes. Of two values that are as common, the higher counts. */
TextMap *census_usual(const Census *census, const Node *node);
