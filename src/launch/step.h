/* One Slurm step that carries an agent on each of many nodes. srun copies its input to every task, so each request has
 * an address; and it labels each line of output, by which the replies are parted again. */
#pragma once

#include "launch/route.h"

typedef struct Step Step;

typedef struct {
    Step *step;
    char *host;
    GString *output;
    GString *errors;
    bool began;
    bool refused; /* srun blames its node */
    bool hung_up;
    int ended_streams;
    int exit_status;
} Task;

extern const RouteFault step_faults[];

/* An array of Task, in the order of `hosts`. The step lasts until each has been given to task_free(). */
GPtrArray *step_start(const char *const *hosts, GError **error);
/* srun, to be given to children_exchange(). Borrowed. */
Child *step_child(const Step *step);
/* Hands what srun has printed to the tasks. */
void step_sort_output(Step *step);

/* `line` goes to this task, or to all of its step. */
void task_write(Task *task, const char *line, bool to_all);
void task_hang_up(Task *task);
/* Once true, all that it printed is in its buffers. */
bool task_ended(Task *task);
/* Whether its step is of no use because another of the nodes did not begin its task. */
bool task_was_held_up(const Task *task);
/* The last one waits that long for srun to exit, and then ends it. */
void task_free(Task *task, double seconds);
