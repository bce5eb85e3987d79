# Each tests/fuzz/fuzz_NAME.c is a target, with its seeds in seeds/NAME/ and its dictionary in words/NAME.

FUZZ_ALL := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_TARGETS ?= $(FUZZ_ALL)
FUZZ_SECONDS ?= 600
FUZZ_OPTIONS ?=
FUZZ_MUTATIONS ?= 3000

FUZZ_SAMPLES_saved := tests/data/connectx-3.json tests/data/connectx-6.txt
FUZZ_SAMPLES_log := $(wildcard tests/data/logs/*.log)

fuzz_seeds = $(wildcard tests/fuzz/seeds/$(1)/*) $(FUZZ_SAMPLES_$(1))
fuzz_stand_ins = $(shell sed -n 's/.*STANDS_IN_FOR(\(.*\));/-Xlinker --wrap=\1/p' tests/fuzz/fuzz_$(1).c)
FUZZ_PARTS := $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/tests/fuzz/fuzz.o
# clang, unlike gcc, objects to adding 0 to the null pointer of an empty GLib array.
FUZZ_FLAGS := -fsanitize=fuzzer-no-link -fno-sanitize=pointer-overflow
FUZZ_ENVIRONMENT := G_SLICE=always-malloc G_DEBUG=fatal-criticals

.PHONY: fuzz replay-seeds

fuzz: ## Fuzz each parser for FUZZ_SECONDS=600, or those in FUZZ_TARGETS='log saved'
	@$(INSTALL_PACKAGES) fuzz
	@$(MAKE) $(SUBMAKE_FLAGS) --keep-going BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='-O1 -g $(SANITIZERS) $(FUZZ_FLAGS)' $(FUZZ_TARGETS:%=run-fuzzer-%)

$(BUILD)/fuzzers/%: $(FUZZ_PARTS) $(BUILD)/libibtune.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(call fuzz_stand_ins,$*) $(PROJECT_LIBS)

# The corpus stays, so the next run goes on from there.
run-fuzzer-%: $(BUILD)/fuzzers/%
	@mkdir -p $(BUILD)/corpus/$*
	@cp $(call fuzz_seeds,$*) $(BUILD)/corpus/$*
	@echo "FUZZ $*, with its output in $(BUILD)/$*.log"
	@$(FUZZ_ENVIRONMENT) $< -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=60 -rss_limit_mb=1024 \
		-dict=tests/fuzz/words/$* -artifact_prefix=$(BUILD)/$*- -print_final_stats=1 $(FUZZ_OPTIONS) \
		$(BUILD)/corpus/$* 2>$(BUILD)/$*.log || { tail -n 60 $(BUILD)/$*.log; exit 1; }
	@sed -n 's/^#.*DONE/$*: &/p' $(BUILD)/$*.log

# The unit tests include the same targets, with a driver that needs no clang.

run-unit-tests: | replay-seeds
replay-seeds: $(FUZZ_TARGETS:%=run-replay-%)

$(BUILD)/replays/%: $(FUZZ_PARTS) $(BUILD)/tests/fuzz/replay.o $(BUILD)/libibtune.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call fuzz_stand_ins,$*) $(PROJECT_LIBS)

run-replay-%: $(BUILD)/replays/%
	@$(FUZZ_ENVIRONMENT) $< $<.input $(FUZZ_MUTATIONS) tests/fuzz/words/$* $(sort $(call fuzz_seeds,$*)) || \
		{ echo "The input that failed is $<.input"; exit 1; }
