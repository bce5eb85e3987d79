/* One of the `results` in the JSON of tune, advise and emit. */
#include "reports/summary.h"

#include "model/ini_section.h"
#include "model/json.h"

static json_t *measured_gain_to_json(Gain gain)
{
    return json_pack("{sf sf sf sI sb}", "median", gain.median, "low", gain.low, "high", gain.high, "pairs",
                     (json_int_t)gain.pairs, "tie", !gain_is_confirmed(gain));
}

/* A tie claims nothing. */
static json_t *gain_to_json(Gain gain)
{
    return measured_gain_to_json(gain_is_confirmed(gain) ? gain : (Gain){1, 1, 1, gain.pairs});
}

json_t *advice_to_json(const Library *library, const Advice *advice)
{
    json_t *settings = json_object();
    json_t *reasons = json_array();
    FOR_EACH(const Setting, setting, advice->settings) {
        if (!setting_is_ini(setting))
            json_object_set_new(settings, setting->name, json_from_text(setting->value));
        json_array_append_new(reasons, json_pack("{ss so so so ss}", "scope", setting->scope, "name",
                                                 json_from_text(setting->name), "value", json_from_text(setting->value),
                                                 "reason", json_from_text(setting->reason), "basis",
                                                 basis_name(setting->basis)));
    }
    return json_pack("{so so sb so so so so so so so so}", "mpi", json_from_text(library->name), "transport",
                     json_from_text(advice->transport), "between_nodes", advice->between_nodes, "settings", settings,
                     "reasons", reasons, "ranks", json_from_count(advice->ranks), "ppn", json_from_count(advice->ppn),
                     "confirmed_ranks", json_from_count(advice->confirmed_ranks), "pinned_bytes_per_node",
                     json_from_count(advice->pinned_bytes_per_node), "queue_pairs_per_node",
                     json_from_count(advice->queue_pairs_per_node), "gain",
                     advice->confirmed_ranks > 0 ? gain_to_json(advice->gain) : json_null());
}

/* A class that ties may still have been given another's winner, and be a little slower for it. */
static json_t *classes_to_json(const PathResult *path)
{
    json_t *(*to_json)(Gain) = path_result_is_tuned(path) ? measured_gain_to_json : gain_to_json;
    json_t *classes = json_array();
    FOR_EACH(const ClassGain, class, path->classes)
        json_array_append_new(classes, json_pack("{so so so}", "class", json_from_text(class->node_class), "hosts",
                                                 json_from_text(class->hosts), "gain", to_json(class->gain)));
    return classes;
}

json_t *tuning_to_json(const Tuning *tuning, const char *profile)
{
    json_t *result = advice_to_json(tuning->library, tuning->advice);
    json_t *paths = json_array();
    FOR_EACH(const PathResult, path, tuning->paths)
        json_array_append_new(paths, json_pack("{so so so sI s{sI sI sb}}", "transport",
                                               json_from_text(path->advice->transport), "classes",
                                               classes_to_json(path), "gain", gain_to_json(path->advice->gain),
                                               "search_launches", (json_int_t)path->search_launches, "engine",
                                               "predicted_cells", (json_int_t)path->predicted_cells, "agreeing_cells",
                                               (json_int_t)path->agreeing_cells, "widened", path->widened));
    g_autofree char *script = tuning_script(tuning);
    json_object_set_new(result, "paths", paths);
    json_object_set_new(result, "launches", json_integer(tuning->launches));
    json_object_set_new(result, "resumed_launches", json_integer(tuning->resumed));
    json_object_set_new(result, "profile", json_from_text(profile));
    json_object_set_new(result, "script", json_from_text(script));
    return result;
}
