/* The winner of the search meets the baseline again, in fresh launches. Only this gain is ever reported. */
#pragma once

#include "tuner/testbed.h"

/* The launches that must follow a confirmation: threads, and the final files. */
#define LAUNCHES_AFTER_CONFIRMING 2
#define PLANNED_PAIRS 9
#define RECHECK_PAIRS 2
#define VISIBLE_LOSS 1.05
#define LEAST_CONFIRMING_LAUNCHES (2 * LEAST_PAIRS + RECHECK_PAIRS + LAUNCHES_AFTER_CONFIRMING)

typedef enum {
    CONFIRMED,
    CONFIRM_TIE,
    CONFIRM_FAILED, /* the challenger did not work, or broke what worked */
    CONFIRM_VETOED,
    CONFIRM_UNFINISHED, /* the budget ran out, or the baseline itself failed */
} ConfirmOutcome;

typedef struct {
    ConfirmOutcome outcome;
    Gain gain;
    size_t vetoing_cell;
} Confirmation;

/* Reports a failure or a veto as a finding. If it is confirmed, adds the cells that got slower to `losses`. */
bool confirm(Testbed *testbed, const Advice *baseline, const Advice *challenger, GPtrArray *losses,
             Confirmation *result, GError **error);
/* The same for the winner of another hardware class, which need not gain here. CONFIRM_TIE means that it loses. */
bool confirm_no_loss(Testbed *testbed, const Advice *baseline, const Advice *challenger, GPtrArray *losses,
                     Confirmation *result, GError **error);

/* Sets `*harmless` unless a program with MPI_THREAD_MULTIPLE runs without these settings, and not with them. */
bool confirm_threads(Testbed *testbed, const Advice *advice, bool *harmless, GError **error);
/* The finding for settings that are not harmless, and cannot be given up. */
void report_unsafe(const Testbed *testbed, const Advice *advice);
