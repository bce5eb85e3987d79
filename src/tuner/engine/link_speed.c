/* The plain latency and bandwidth of one link, or of many at once. */
#include "tuner/engine/engine.h"
#include "tuner/engine/link.h"
#include "tuner/engine/plan.h"

static LinkSpeed speed_from(const Setup *setup)
{
    const Measurement *latency = setup->measurements->pdata[0];
    const Measurement *bandwidth = setup->measurements->pdata[1];
    return (LinkSpeed){latency->times[0], (double)bandwidth->exercise.bytes / bandwidth->times[0]};
}

void engine_link_speeds(LinkTest *tests, size_t count, double seconds)
{
    g_autofree LinkTask *tasks = g_new(LinkTask, count);
    for (size_t i = 0; i < count; i++) {
        Setup *setup = plan_link_speed(seconds / 2);
        tasks[i] = (LinkTask){link_new(tests[i].ends), setup, setup_still_working(setup)};
    }
    links_open(tasks, count);
    links_measure(tasks, count);
    for (size_t i = 0; i < count; i++) {
        LinkTest *test = &tests[i];
        if (link_check_plain(tasks[i].link, tasks[i].setup, &test->failure))
            test->speed = speed_from(tasks[i].setup);
        g_ptr_array_unref(tasks[i].wanted);
        setup_free(tasks[i].setup);
    }
    links_close(tasks, count);
}

bool engine_link_speed(const EngineEnd ends[2], double seconds, LinkSpeed *speed, GError **error)
{
    LinkTest test = {.ends = {ends[0], ends[1]}};
    engine_link_speeds(&test, 1, seconds);
    *speed = test.speed;
    if (test.failure)
        g_propagate_error(error, test.failure);
    return !test.failure;
}
