#include "tuner/engine/reg_cache.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define PAGE 4096

static char pages[8][PAGE];

/* Stands in for the adapter. */
typedef struct {
    int64_t limit;
    int64_t pinned;
    int64_t peak;
    int registrations;
} Pins;

static struct ibv_mr *pin(void *context, void *start, size_t bytes, GError **error)
{
    Pins *pins = context;
    if (pins->pinned + (int64_t)bytes > pins->limit) {
        (fail)(error, ERROR_FAILED, "refused");
        return NULL;
    }
    pins->pinned += (int64_t)bytes;
    pins->peak = MAX(pins->peak, pins->pinned);
    pins->registrations++;
    struct ibv_mr *region = g_new(struct ibv_mr, 1);
    *region = (struct ibv_mr){.addr = start, .length = bytes};
    return region;
}

static void unpin(void *context, struct ibv_mr *region)
{
    ((Pins *)context)->pinned -= (int64_t)region->length;
    g_free(region);
}

static RegCache *cache_of(Pins *pins, int64_t limit)
{
    return reg_cache_new((Registrar){pin, unpin, pins}, limit);
}

/* Uses one page for each digit. */
static void use(RegCache *cache, const char *order)
{
    for (const char *digit = order; *digit; digit++) {
        g_autoptr(GError) error = NULL;
        const struct ibv_mr *region = reg_cache_acquire(cache, pages[*digit - '0'], PAGE, &error);
        assert_null(error);
        assert_ptr_equal(region->addr, pages[*digit - '0']);
        reg_cache_release(cache, region);
    }
}

static void registers_only_on_a_miss(void **state G_GNUC_UNUSED)
{
    static const struct {
        int64_t limit;
        const char *order;
        int registrations;
    } cases[] = {
        {UNLIMITED, "01230123", 4},
        {16 * KIB, "01230123", 4},
        {12 * KIB, "01230123", 8}, /* a rotation one too long always misses */
        {8 * KIB, "010203", 4},    /* the page in steady use outlives newer ones */
        {0, "000", 3},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Pins pins = {.limit = UNLIMITED};
        RegCache *cache = cache_of(&pins, cases[i].limit);
        use(cache, cases[i].order);
        assert_int_equal(pins.registrations, cases[i].registrations);
        assert_true(pins.pinned <= cases[i].limit);
        assert_true(pins.peak <= MAX(cases[i].limit, PAGE));
        reg_cache_free(cache);
        assert_int_equal(pins.pinned, 0);
    }
}

static void a_registration_serves_only_ranges_within_it(void **state G_GNUC_UNUSED)
{
    Pins pins = {.limit = UNLIMITED};
    RegCache *cache = cache_of(&pins, UNLIMITED);
    const struct ibv_mr *region = reg_cache_acquire(cache, pages[1], PAGE, NULL);
    assert_ptr_equal(reg_cache_acquire(cache, pages[1] + 8, PAGE - 8, NULL), region);
    assert_ptr_not_equal(reg_cache_acquire(cache, pages[1] + 8, PAGE, NULL), region);
    reg_cache_free(cache);
}

static void what_is_in_use_stays_above_the_limit(void **state G_GNUC_UNUSED)
{
    Pins pins = {.limit = UNLIMITED};
    RegCache *cache = cache_of(&pins, 0);
    const struct ibv_mr *held = reg_cache_acquire(cache, pages[0], PAGE, NULL);
    use(cache, "120");
    assert_int_equal(pins.registrations, 3);
    assert_int_equal(pins.pinned, PAGE);
    reg_cache_release(cache, held);
    assert_int_equal(pins.pinned, 0);
    reg_cache_free(cache);
}

static void an_unmapped_range_is_registered_again(void **state G_GNUC_UNUSED)
{
    Pins pins = {.limit = UNLIMITED};
    RegCache *cache = cache_of(&pins, UNLIMITED);
    use(cache, "012");
    reg_cache_forget(cache, pages[1], PAGE);
    use(cache, "012");
    assert_int_equal(pins.registrations, 4);
    reg_cache_free(cache);
}

static void a_refusal_evicts_until_nothing_is_idle(void **state G_GNUC_UNUSED)
{
    Pins pins = {.limit = PAGE};
    RegCache *cache = cache_of(&pins, UNLIMITED);
    use(cache, "01");
    assert_non_null(reg_cache_acquire(cache, pages[2], PAGE, NULL));
    g_autoptr(GError) error = NULL;
    assert_null(reg_cache_acquire(cache, pages[3], PAGE, &error));
    assert_string_equal(error->message, "refused");
    reg_cache_free(cache);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(registers_only_on_a_miss),
        cmocka_unit_test(a_registration_serves_only_ranges_within_it),
        cmocka_unit_test(what_is_in_use_stays_above_the_limit),
        cmocka_unit_test(an_unmapped_range_is_registered_again),
        cmocka_unit_test(a_refusal_evicts_until_nothing_is_idle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
