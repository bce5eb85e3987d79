#!/bin/bash
# Tunes MPI on the nodes of this job. Submit it from a folder that every node sees; arguments go to `ibtune tune`:
#
#   sbatch --partition=compute examples/tune.sbatch --mpi /opt/openmpi --ranks 2048 --ppn 32
#
#SBATCH --job-name=ibtune
#SBATCH --nodes=2
#SBATCH --exclusive
#SBATCH --time=20
#SBATCH --output=ibtune-%j.log

# Keep --time above the budget. After a signal, ibtune cleans the nodes, and a job on the same nodes resumes the run.
exec ibtune tune --budget 15m --out "$SLURM_SUBMIT_DIR/ibtune-out" "$@"
