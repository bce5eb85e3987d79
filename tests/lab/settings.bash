# Where the lab keeps its images, its MPI libraries and the folder that the nodes share.
export LAB=${LAB:-${TMPDIR:-/var/tmp}/softroce}
