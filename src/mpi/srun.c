#include "mpi/srun.h"

#include "launch/allocation.h"
#include "model/environment.h"

/* The ranks inherit srun's environment, which is the only way to give them a setting. */
GPtrArray *mpi_srun_words(const Library *library, const Launch *launch)
{
    const SrunSupport *support = &family_named(library->family)->srun;
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    add_words(words, "env", NULL);
    if (!g_environ_getenv(library->environment, support->variable))
        g_ptr_array_add(words, g_strconcat(support->variable, "=", support->value, NULL));
    FOR_EACH(const Setting, setting, launch->settings->settings)
        g_ptr_array_add(words, g_strconcat(g_str_equal(setting->scope, "mca") ? MCA_PREFIX : "", setting->name, "=",
                                           setting->value, NULL));
    g_ptr_array_add(words, g_strconcat("IBTUNE_MARK=", launch->mark, NULL));
    allocation_add_srun_words(words, launch->hosts, launch->ppn);
    g_ptr_array_add(words, g_strconcat("--mpi=", support->plugin, NULL));
    add_words(words, "--whole", "--kill-on-bad-exit=1", NULL);
    return words;
}
