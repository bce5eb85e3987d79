/* What a mistyped command or option was meant to be. */
#pragma once

/* The one of `names`, which ends with NULL, that `typed` misspells or cuts short; borrowed. NULL if there is none. */
const char *near_name(const char *typed, const char *const *names);
