#include "tuner/engine/exercise.h"

/* Far beyond any plan, and small enough for all that is computed from them. */
#define MOST_BYTES GIB
#define MOST_BUFFERS 1024
#define MOST_MESSAGES 65536
#define MOST_SECONDS 3600

#define EXERCISE_FORMAT "[i, I, I, b, I, I, I, f]"

json_t *exercise_to_json(const Exercise *exercise)
{
    return json_pack(EXERCISE_FORMAT, (int)exercise->traffic, (json_int_t)exercise->bytes,
                     (json_int_t)exercise->buffers, exercise->fresh, (json_int_t)exercise->cache_limit,
                     (json_int_t)exercise->piece_bytes, (json_int_t)exercise->burst, exercise->seconds);
}

static bool is_within(int64_t number, int64_t least, int64_t most)
{
    return number >= least && number <= most;
}

static bool is_runnable(const Exercise *exercise)
{
    Traffic traffic = exercise->traffic;
    bool is_ping_pong = traffic == TRAFFIC_COPY || traffic == TRAFFIC_RENDEZVOUS;
    return traffic < TRAFFIC_COUNT && is_within(exercise->bytes, 1, MOST_BYTES) &&
           (traffic == TRAFFIC_SEND_LATENCY || exercise->bytes % (int64_t)sizeof(uint64_t) == 0) &&
           is_within(exercise->buffers, is_ping_pong ? 2 : 1, MOST_BUFFERS) && exercise->cache_limit >= 0 &&
           ((traffic != TRAFFIC_READ && traffic != TRAFFIC_WRITE) || exercise->piece_bytes > 0) &&
           (traffic != TRAFFIC_BURST || is_within(exercise->burst, 1, MOST_MESSAGES)) && exercise->seconds >= 0 &&
           exercise->seconds <= MOST_SECONDS;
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
    int status = json_unpack(object, EXERCISE_FORMAT, &traffic, &bytes, &buffers, &fresh, &cache_limit, &piece_bytes,
                             &burst, &seconds);
    *exercise = (Exercise){(Traffic)traffic, fresh, bytes, buffers, cache_limit, piece_bytes, burst, seconds};
    return (status == 0 && is_runnable(exercise)) ||
           fail(error, ERROR_FAILED, "the request for a measurement is malformed");
}
