/* The settings that a job meets before any advice: the user's, and those that ibtune put there earlier. */
#pragma once

#include "model/advice.h"
#include "model/library.h"
#include "rules/knowledge.h"

typedef struct {
    TextMap *own;     /* the user's, which stay */
    TextMap *earlier; /* ours, from an env.sh, a module, an earlier `advise` or `emit --install` */
} Surroundings;

void surroundings_read(Surroundings *surroundings, const Library *library, char *const *environment);
/* Whether the site or the user lists variables for the ranks in a way that makes Open MPI abort at any -x. */
bool surroundings_forbid_x(const Surroundings *surroundings, const Library *library);
void surroundings_clear(Surroundings *surroundings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Surroundings, surroundings_clear)

/* Advice leaves out what should keep its default, so an earlier value would show through. This adds the default for
 * each. Where that is not known, its variable's name goes to `unknown`, which is of char *. */
void surroundings_overrule(const Surroundings *surroundings, const Knowledge *knowledge, const Library *library,
                           Advice *advice, GPtrArray *unknown);
