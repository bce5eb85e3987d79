# Builds build/ibtune. `make help` lists the other targets.

BUILD ?= build
PREFIX ?= /usr/local
SYSCONFDIR ?= /etc
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
DOCDIR ?= $(DATADIR)/doc/ibtune
CFLAGS ?= -O2 -g1
PKG_CONFIG ?= pkg-config
INSTALL ?= install

# A relative SYSCONFDIR would have the program read rules from wherever it is run.
$(if $(filter /%,$(firstword $(SYSCONFDIR))),,$(error SYSCONFDIR must begin with /, not '$(SYSCONFDIR)'))
$(if $(filter ~%,$(PREFIX) $(DESTDIR)),$(error your shell left a ~ in PREFIX or DESTDIR; write $$HOME instead))

# V=1 shows the compiler's command lines.
QUIET := $(if $(filter 1,$(V)),,@)
VERSION := $(shell sed -n 's/.*IBTUNE_VERSION "\(.*\)"/\1/p' src/model/release.h)

LIBRARIES := glib-2.0 jansson libxml-2.0 sqlite3 libibverbs libibumad hwloc
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -Wundef
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
PROJECT_CFLAGS = -std=c11 -D_GNU_SOURCE -Isrc -DSYSCONFDIR='"$(SYSCONFDIR)"' \
	-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_56 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_56 \
	$(call system_headers,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES))) $(WARNINGS)
PROJECT_LIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm
system_headers = $(patsubst -I%,-isystem %,$(1))

# The workload is compiled on site, by each library's own mpicc, so here it is only data.
WORKLOAD_SOURCES := $(sort $(wildcard src/tuner/workload/*.[ch]))
EMBEDDED := $(WORKLOAD_SOURCES) src/reports/html/style.css \
	$(sort $(wildcard src/rules/data/*.* src/rules/data/*/*.xml src/db/migrations/*.sql))
SOURCES := $(filter-out $(WORKLOAD_SOURCES) src/cli/main.c,$(sort $(wildcard src/*/*.c src/*/*/*.c)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded.o

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
UNIT_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(filter-out tests/unit/test_%,$(wildcard tests/unit/*.c)))
STORE_RESULT := $(BUILD)/tests/tools/store_result

COMMAND_PAGES := $(patsubst %.md,$(BUILD)/%.1,$(filter-out man/ibtune-rules.md,$(wildcard man/*.md)))
RULES_PAGE := $(BUILD)/man/ibtune-rules.5

C_FILES := $(wildcard src/*/*.[ch] src/*/*/*.[ch] tests/*/*.[ch] bench/*.c)
MPI_SOURCES := $(filter %.c,$(WORKLOAD_SOURCES)) $(wildcard tests/programs/*.c) bench/judge.c
SHELL_FILES = $(wildcard tests/*/*.bats tests/*/*.bash bench/*.bash completion/*) \
	$(shell grep -rlE '^.!/bin/(ba)?sh' .ci bench examples man scripts tests)

# Packages must be there before make reads their flags, so each task installs them and then runs make again.
INSTALL_PACKAGES := scripts/install-packages build
SUBMAKE_FLAGS = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
BATS := bats --print-output-on-failure --timing
export IBTUNE := $(abspath $(BUILD)/ibtune)

.PHONY: all run test test-unit test-cli test-lab test-lab-full test-package bench lint format clean help
.PHONY: manual install install-program uninstall dist lowdown always
.PHONY: libraries run-unit-tests lint-checks lint-format lint-shell
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/ibtune ## Build build/ibtune; installs nothing
	@:

manual: $(COMMAND_PAGES) $(RULES_PAGE) ## Build the man pages, with lowdown
	@:

run: ## Tune the MPI on PATH, with the options in ARGS='--hosts a,b'
	@$(INSTALL_PACKAGES) run
	@$(MAKE) $(SUBMAKE_FLAGS) all >&2
	@$(BUILD)/ibtune tune $(ARGS)

test: ## Run test-unit, then test-cli
	@$(MAKE) --no-print-directory test-unit
	@$(MAKE) --no-print-directory test-cli

test-unit: ## Run the unit tests, under ASan and UBSan
	@$(INSTALL_PACKAGES) run test
	@$(MAKE) $(SUBMAKE_FLAGS) all
	@$(MAKE) $(SUBMAKE_FLAGS) BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' IBTUNE=$(IBTUNE) run-unit-tests

test-cli: ## Run the commands as a user would, on this host
	@$(INSTALL_PACKAGES) run test
	@$(MAKE) $(SUBMAKE_FLAGS) all $(STORE_RESULT)
	@$(BATS) tests/cli

test-lab: LAB_FILTER := --filter-tags '!full'
test-lab: ## Run the quick tests on two emulated RDMA nodes
test-lab-full: ## Run all the tests on those nodes
test-lab test-lab-full:
	@$(INSTALL_PACKAGES) run test lab
	@$(MAKE) $(SUBMAKE_FLAGS) all
	@tests/lab/softroce with $(BATS) $(LAB_FILTER) tests/lab

test-package: ## Build the packages, install from one and from a clone, and tune with each
	@$(INSTALL_PACKAGES) run test package
	@$(BATS) tests/package

bench: ## Run every benchmark in bench/
	@$(INSTALL_PACKAGES) run test
	@$(MAKE) $(SUBMAKE_FLAGS) all $(STORE_RESULT)
	@status=0; for script in bench/*; do test -f $$script -a -x $$script || continue; echo "$$script"; $$script || status=1; done; \
	exit $$status

lint: ## Check with clang-format, clang-tidy, shellcheck and -Werror
	@$(INSTALL_PACKAGES) lint
	@$(MAKE) $(SUBMAKE_FLAGS) --keep-going --output-sync BUILD=$(BUILD)/lint CFLAGS='-O2 -Werror' lint-checks

format: ## Lay out all C as the lint wants it
	@$(INSTALL_PACKAGES) lint
	@clang-format -i $(C_FILES)

clean: ## Remove what was built
	rm -rf $(BUILD)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-17s%s\n", $$1, $$2}' Makefile
	@echo "The targets that run, test or check first install the Debian packages that they lack."

# The program

libraries:
	@missing=$$(for tool in $(firstword $(CC)) $(PKG_CONFIG); do command -v $$tool >/dev/null || echo $$tool; done; \
		for library in $(LIBRARIES); do $(PKG_CONFIG) --exists $$library 2>/dev/null || echo $$library; done); \
	test -z "$$missing" || { echo "Missing for the build:" $$missing; \
		echo "Install their development packages. On Debian, '$(INSTALL_PACKAGES)' does that."; exit 1; } >&2

$(BUILD)/ibtune: $(BUILD)/src/cli/main.o $(BUILD)/libibtune.a
	@echo "  LD $@"
	$(QUIET)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(PROJECT_LIBS)

$(BUILD)/libibtune.a: $(OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/%.o: %.c | libraries
	@mkdir -p $(@D)
	@echo "  CC $<"
	$(QUIET)$(CC) $(PROJECT_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/embedded.c: scripts/embed $(EMBEDDED)
	@mkdir -p $(@D)
	@scripts/embed $(EMBEDDED) > $@

$(BUILD)/embedded.o: $(BUILD)/embedded.c | libraries
	$(QUIET)$(CC) $(PROJECT_CFLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

# A file that holds a variable's value, and changes only when that does.
$(BUILD)/values/%: always | libraries
	@mkdir -p $(@D)
	@echo '$($*)' | cmp -s - $@ || echo '$($*)' > $@

$(patsubst %.c,$(BUILD)/%.o,$(shell grep -lw SYSCONFDIR $(SOURCES))): $(BUILD)/values/SYSCONFDIR

# Man pages

lowdown:
	@command -v lowdown >/dev/null || { echo "The man pages need lowdown. Install that package, or run" \
		"'make install-program' for the program alone."; exit 1; } >&2

PAGE_INPUTS := man/render man/polish.sed $(BUILD)/ibtune $(addprefix $(BUILD)/values/,SYSCONFDIR DATADIR DOCDIR)
RENDER = SYSCONFDIR='$(SYSCONFDIR)' DATADIR='$(DATADIR)' DOCDIR='$(DOCDIR)' man/render $(BUILD)/ibtune

$(COMMAND_PAGES): $(BUILD)/%.1: %.md
$(RULES_PAGE): man/ibtune-rules.md man/from-docs.awk docs/rules.md
$(COMMAND_PAGES) $(RULES_PAGE): $(PAGE_INPUTS) | lowdown
	@mkdir -p $(@D)
	@echo " MAN $@"
	$(QUIET)$(RENDER) $(basename $(@F)) > $@

# Installation

RULE_FOLDERS := $(sort $(dir $(wildcard src/rules/data/*/*.xml)))

# Calls $(1) with each folder and the files that belong in it.
define each_data_folder
$(call $(1),$(MANDIR)/man1,$(COMMAND_PAGES))
$(call $(1),$(MANDIR)/man5,$(RULES_PAGE))
$(call $(1),$(DATADIR)/bash-completion/completions,completion/ibtune)
$(call $(1),$(DATADIR)/ibtune,src/rules/data/rules.rng)
$(call $(1),$(DOCDIR),README.md CHANGELOG.md LICENSE)
$(call $(1),$(DOCDIR)/docs,$(wildcard docs/*.*))
$(call $(1),$(DOCDIR)/examples,$(wildcard examples/*.*))
$(call $(1),$(DOCDIR)/rules,$(wildcard src/rules/data/*.xml))
$(foreach folder,$(RULE_FOLDERS),
$(call $(1),$(DOCDIR)/$(folder:src/rules/data/%=rules/%),$(wildcard $(folder)*.xml)))
endef
put_files = $(QUIET)$(INSTALL) -D -m 644 -t '$(DESTDIR)$(1)' $(2)
remove_files = $(QUIET)for file in $(notdir $(2)); do rm -f '$(DESTDIR)$(1)'/$$file; done

install: install-program manual ## Install under PREFIX, with man pages, completion and docs
	$(call each_data_folder,put_files)

install-program: all | $(if $(filter install,$(MAKECMDGOALS)),manual) ## Install the program alone
	$(INSTALL) -D -m 755 -t '$(DESTDIR)$(BINDIR)' $(BUILD)/ibtune

uninstall: ## Remove what was installed; the site's rules and databases stay
	rm -f '$(DESTDIR)$(BINDIR)/ibtune'
	$(call each_data_folder,remove_files)
	$(QUIET)for folder in $(foreach own,$(RULE_FOLDERS:src/rules/data/%=rules/%) rules docs examples,'$(DOCDIR)/$(own)') \
		'$(DOCDIR)' '$(DATADIR)/ibtune'; do \
		test ! -d '$(DESTDIR)'"$$folder" || find '$(DESTDIR)'"$$folder" -maxdepth 0 -type d -empty -delete; done

dist: ## Pack the last commit as build/ibtune-VERSION.tar.gz, for rpmbuild
	@mkdir -p $(BUILD)
	git archive --prefix=ibtune-$(VERSION)/ --output=$(BUILD)/ibtune-$(VERSION).tar.gz HEAD

# Unit tests

$(UNIT_TESTS): %: %.o $(UNIT_SUPPORT) $(BUILD)/libibtune.a
	$(QUIET)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(PROJECT_LIBS) $(shell $(PKG_CONFIG) --libs cmocka)

$(STORE_RESULT): %: %.o $(BUILD)/libibtune.a
	$(QUIET)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(PROJECT_LIBS)

# GLib's own allocator would hide leaks from ASan.
run-unit-tests: $(UNIT_TESTS)
	@status=0; for test in $^; do echo "$$test"; G_SLICE=always-malloc G_DEBUG=fatal-criticals $$test || status=1; done; \
	exit $$status

# Lint

$(foreach kind,o tidy,$(MPI_SOURCES:%.c=$(BUILD)/%.$(kind))): \
	PROJECT_CFLAGS = $(call system_headers,$(shell mpicc.openmpi --showme:compile)) $(WARNINGS)

lint-checks: lint-format lint-shell $(BUILD)/ibtune $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES)))

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-shell:
	@shellcheck --external-sources $(SHELL_FILES)

# The object stands for the file and every header that it includes.
$(BUILD)/%.tidy: $(BUILD)/%.o .clang-tidy
	@echo "TIDY $*.c"
	@clang-tidy --quiet $*.c -- $(PROJECT_CFLAGS) -fno-caret-diagnostics
	@touch $@

-include tests/fuzz/fuzz.mk
-include $(wildcard $(BUILD)/src/*/*.d $(BUILD)/src/*/*/*.d $(BUILD)/tests/*/*.d)
