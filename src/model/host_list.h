/* Many host names, written briefly. */
#pragma once

/* Of a number in brackets. */
#define HOST_MOST_DIGITS 9

/* The NULL-terminated `hosts`, sorted and each once, in Slurm's bracket form: "login,node[01-03,07]". */
char *hosts_fold(const char *const *hosts);
