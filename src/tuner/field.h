/* The candidates in one race, and the launches that tell them apart. */
#pragma once

#include "tuner/search.h"
#include "tuner/testbed.h"

typedef struct {
    Testbed *testbed;
    const GArray *cells;
    const char *phase;
    Search *search;
    GPtrArray *entrants; /* of Advice, by the search's numbers */
    GHashTable *numbers; /* an entrant's settings, as text, to its number + 1 */
    int64_t round;
} Field;

Field *field_new(Testbed *testbed, const GArray *cells, const char *phase);
void field_free(Field *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Field, field_free)

/* Returns its number, which is the earlier one if it has entered before. `routes` has one for each cell; without them,
 * it has a route of its own. */
size_t field_enter(Field *field, const Advice *advice, const char *const *routes);
/* Takes in a trial of that entrant. */
void field_record(Field *field, size_t entrant, const Trial *trial);
/* Whether the budget has room for another launch, and a confirmation after it. */
bool field_has_room(const Field *field);
/* `*trial`, if given, gets the trial. */
bool field_launch(Field *field, size_t entrant, Trial **trial, GError **error);
/* Launches what the search asks for, until it settles, the budget runs out or `last_round` is reached. */
bool field_explore(Field *field, int64_t last_round, GError **error);
