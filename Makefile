# Builds build/ibtune. `make help` lists the other targets.

BUILD ?= build
PREFIX ?= /usr/local
SYSCONFDIR ?= /etc
CFLAGS ?= -O2 -g1

LIBRARIES := glib-2.0 jansson libxml-2.0 sqlite3 libibverbs libibumad hwloc
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -Wundef
PROJECT_CFLAGS = -std=c11 -D_GNU_SOURCE -Isrc -DSYSCONFDIR='"$(SYSCONFDIR)"' \
	-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_56 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_56 \
	$(LIBRARY_CFLAGS) $(WARNINGS)
LIBRARY_CFLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES)))
PROJECT_LIBS = $(shell pkg-config --libs $(LIBRARIES)) -lm

# The workload is compiled on site, by each library's own mpicc, so here it is only data.
WORKLOAD_SOURCES := $(wildcard src/tuner/workload/*.[ch])
EMBEDDED := $(WORKLOAD_SOURCES) $(sort $(wildcard src/rules/data/* src/db/migrations/*.sql))
SOURCES := $(filter-out $(WORKLOAD_SOURCES) src/cli/main.c,$(wildcard src/*/*.c src/*/*/*.c))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded.o

.PHONY: all clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/ibtune

$(BUILD)/ibtune: $(BUILD)/src/cli/main.o $(BUILD)/libibtune.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(PROJECT_LIBS)

$(BUILD)/libibtune.a: $(OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(CC) $(PROJECT_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/embedded.c: scripts/embed $(EMBEDDED)
	@mkdir -p $(@D)
	@scripts/embed $(EMBEDDED) > $@

$(BUILD)/embedded.o: $(BUILD)/embedded.c
	@$(CC) $(PROJECT_CFLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

$(BUILD)/tests/unit/%: $(BUILD)/tests/unit/%.o $(BUILD)/libibtune.a
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(PROJECT_LIBS) $(shell pkg-config --libs cmocka)

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
