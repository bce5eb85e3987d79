/* Judges the settings of a user's file: each by itself, and each in the company of the others. */
#pragma once

#include "model/finding.h"
#include "model/user_settings.h"
#include "rules/situation.h"

/* The situation's knowledge must hold the topics "catalogue" and "settings". With a job in it, the settings must also
 * fit that job. An error means a mistake in a rule. */
bool settings_check(const Situation *situation, const UserSettings *file, Findings *findings, GError **error);
