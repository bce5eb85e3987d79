/* Which settings of a user's file hold together with a given one. An answer takes no longer in a longer file. */
#pragma once

#include "model/user_settings.h"

typedef struct Company Company;

/* Indexes the settings that have one of these names. `file` must outlive the result. */
Company *company_new(const UserSettings *file, char *const *names);
void company_free(Company *company);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Company, company_free)

/* Sorts the indexed settings that can hold together with `one`, and `one` itself, into `sure` and `unsure`. The latter
 * may or may not be set, or have a value that is not known. */
void company_of(const Company *company, const UserSetting *one, TextMap *sure, TextMap *unsure);
