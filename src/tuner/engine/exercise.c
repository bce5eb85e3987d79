#include "tuner/engine/exercise.h"

json_t *exercise_to_json(const Exercise *exercise)
{
    return json_pack("[i, I, I, b, I, I, I, f]", (int)exercise->traffic, (json_int_t)exercise->bytes,
                     (json_int_t)exercise->buffers, exercise->fresh, (json_int_t)exercise->cache_limit,
                     (json_int_t)exercise->piece_bytes, (json_int_t)exercise->burst, exercise->seconds);
}

bool exercise_from_json(json_t *object, Exercise *exercise, GError **error)
{
    int traffic = 0;
    int fresh = 0;
    json_int_t bytes = 0;
    json_int_t buffers = 0;
    json_int_t cache_limit = 0;
    json_int_t piece_bytes = 0;
    json_int_t burst = 0;
    double seconds = 0;
    if (json_unpack(object, "[i, I, I, b, I, I, I, F]", &traffic, &bytes, &buffers, &fresh, &cache_limit, &piece_bytes,
                    &burst, &seconds) != 0 ||
        traffic < 0 || traffic >= TRAFFIC_COUNT || bytes < 1 || buffers < 1)
        return fail(error, ERROR_FAILED, "the request for a measurement is malformed");
    *exercise = (Exercise){(Traffic)traffic, bytes, buffers, fresh, cache_limit, piece_bytes, burst, seconds};
    return true;
}
