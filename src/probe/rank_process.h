/* The user's MPI ranks on this machine, from files in /proc alone: nothing is signalled or traced. */
#pragma once

#include "model/base.h"

typedef struct {
    char state; /* as ps shows it; 0 if the process is gone */
    int64_t parent;
    int64_t started; /* tells it from a later process with its id */
    int64_t cpu_ticks;
    int64_t io_bytes;
} Activity;

typedef struct {
    char *folder; /* /proc/PID */
    int64_t pid;
    char **environment; /* holds secrets, and so never leaves the node whole */
    int64_t number;
    int64_t world_size;
    char *launch;  /* equal for the ranks of one mpirun or srun */
    char *library; /* the path of its MPI library; NULL if it has loaded none */
    bool holds_device;
    GPtrArray *sockets; /* their inode numbers, as text */
    Activity activity;
} RankProcess;

/* An array of RankProcess, one for each rank: not its wrappers, daemons or children. If `slurm_job` is not NULL, only
 * that job's. */
GPtrArray *rank_processes_find(const char *slurm_job);
Activity rank_process_activity(const RankProcess *rank);
/* The number after `label` in one of its files: UNLIMITED for "unlimited", UNKNOWN if there is none. */
int64_t rank_process_number(const RankProcess *rank, const char *file, const char *label);
