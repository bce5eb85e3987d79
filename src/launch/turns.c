#include "launch/turns.h"

typedef struct {
    Errand errand;
    void *item;
    GThread *thread;
    GError *error;
} Runner;

static GMutex turn;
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

static void *run(void *data)
{
    Runner *runner = data;
    in_errand = true;
    turn_take_back();
    runner->errand(runner->item, &runner->error);
    turn_give_up();
    return NULL;
}

bool turns_run(const GPtrArray *items, Errand errand, GError **error)
{
    g_autofree Runner *runners = g_new0(Runner, items->len);
    for (unsigned i = 0; i < items->len; i++) {
        runners[i] = (Runner){.errand = errand, .item = items->pdata[i]};
        g_autoptr(GError) refusal = NULL;
        if (!(runners[i].thread = g_thread_try_new("errand", run, &runners[i], &refusal)))
            runners[i].error = g_steal_pointer(&refusal);
    }
    bool ok = true;
    for (unsigned i = 0; i < items->len; i++) {
        if (runners[i].thread)
            g_thread_join(runners[i].thread);
        if (runners[i].error && ok) {
            g_propagate_error(error, g_steal_pointer(&runners[i].error));
            ok = false;
        }
        g_clear_error(&runners[i].error);
    }
    return ok;
}
