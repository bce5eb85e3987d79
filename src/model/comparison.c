#include "model/comparison.h"

static void change_free(void *data)
{
    Change *change = data;
    g_free(change->subject);
    g_free(change->what);
    g_free(change->before);
    g_free(change->after);
    g_free(change);
}

static void speed_change_free(void *data)
{
    SpeedChange *speed = data;
    g_free(speed->subject);
    g_free(speed->node_class);
    g_free(speed);
}

Comparison *comparison_new(void)
{
    Comparison *comparison = g_new(Comparison, 1);
    *comparison =
        (Comparison){g_ptr_array_new_with_free_func(change_free), g_ptr_array_new_with_free_func(speed_change_free)};
    return comparison;
}

void comparison_free(Comparison *comparison)
{
    if (!comparison)
        return;
    g_ptr_array_unref(comparison->changes);
    g_ptr_array_unref(comparison->speeds);
    g_free(comparison);
}

void comparison_add_change(Comparison *comparison, const char *topic, const char *subject, const char *what,
                           const char *before, const char *after)
{
    if (g_strcmp0(before, after) == 0)
        return;
    Change *change = g_new(Change, 1);
    *change = (Change){topic, g_strdup(subject), g_strdup(what), g_strdup(before), g_strdup(after)};
    g_ptr_array_add(comparison->changes, change);
}

void comparison_add_speed(Comparison *comparison, const char *topic, const char *subject, const char *node_class,
                          Difference difference)
{
    SpeedChange *speed = g_new(SpeedChange, 1);
    *speed = (SpeedChange){topic, g_strdup(subject), g_strdup(node_class), difference};
    g_ptr_array_add(comparison->speeds, speed);
}

const char *speed_verdict_name(SpeedVerdict verdict)
{
    static const char *const names[] = {"too-little-data", "within-noise", "machine-changed", "faster", "slower"};
    return names[verdict];
}

char *difference_describe(Difference difference)
{
    static const char *const leads[] = {NULL, "within the noise", "unclear, as the machine itself changed speed",
                                        "faster", "slower"};
    if (difference.verdict == SPEED_TOO_LITTLE_DATA)
        return g_strdup_printf("too little data to tell (%" PRId64 " and %" PRId64 " measurements that are alike)",
                               difference.before, difference.after);
    return g_strdup_printf("%s: %.2f times as long, where noise may give %.2f to %.2f", leads[difference.verdict],
                           difference.time_ratio, 1 / difference.noise, difference.noise);
}
