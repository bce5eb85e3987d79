/* Many host names, written briefly. */
#pragma once

/* The NULL-terminated `hosts`, sorted and each once, in Slurm's bracket form: "login,node[01-03,07]". */
char *hosts_fold(const char *const *hosts);
