#include "launch/turns.h"

typedef struct {
    Errand errand;
    void *item;
    GThread *thread;
} Runner;

static GMutex turn;
static GError *failure; /* the earliest; only the one with the turn touches it */
static _Thread_local bool in_errand;

void turn_give_up(void)
{
    if (in_errand)
        g_mutex_unlock(&turn);
}

void turn_take_back(void)
{
    if (in_errand)
        g_mutex_lock(&turn);
}

bool turn_is_wanted(GError **error)
{
    return !in_errand || !failure || fail(error, ERROR_FAILED, "another errand has failed");
}

static void keep_earliest(GError *cause)
{
    if (failure)
        g_clear_error(&cause);
    else
        failure = cause;
}

static void *run(void *data)
{
    const Runner *runner = data;
    GError *cause = NULL;
    in_errand = true;
    turn_take_back();
    runner->errand(runner->item, &cause);
    keep_earliest(cause);
    turn_give_up();
    return NULL;
}

bool turns_run(const GPtrArray *items, Errand errand, GError **error)
{
    g_autofree Runner *runners = g_new0(Runner, items->len);
    g_mutex_lock(&turn);
    for (unsigned i = 0; i < items->len && !failure; i++) {
        runners[i] = (Runner){.errand = errand, .item = items->pdata[i]};
        runners[i].thread = g_thread_try_new("errand", run, &runners[i], &failure);
    }
    g_mutex_unlock(&turn);
    for (unsigned i = 0; i < items->len && runners[i].thread; i++)
        g_thread_join(runners[i].thread);
    if (!failure)
        return true;
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}
