# Needs GNU make. `make help` lists the targets.
CFLAGS ?= -O2
PREFIX ?= /usr/local
DEFAULT_BOARD = samples/contest-1.in
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS)
# The code under tests/ may use POSIX. The solver needs no flags at all.
TOOL_FLAGS = -std=c99 -D_XOPEN_SOURCE=700 -Ibuild -Itests/workbench
# Leaves the solver's kernels as loops, which are slower to run but quicker to compile.
ROLLED = '-DTWICE(...)=__VA_ARGS__'

SOLVERS = manyleft build/tuned build/trained
TOOLS = $(addprefix build/,bench check exact generate play samples view)
LIBRARY = $(wildcard tests/workbench/*/*.c) tests/workbench/arguments.c
OBJECTS = $(patsubst %.c,build/%.o,$(notdir $(LIBRARY)))
HEADERS = $(wildcard tests/workbench/*.h tests/workbench/*/*.h)
vpath %.c $(dir $(LIBRARY))
C_GROUPS = $(patsubst tests/suite/%.c,%,$(wildcard tests/suite/test_*.c))
SH_GROUPS = $(patsubst tests/suite/%.sh,%,$(wildcard tests/suite/test_*.sh))
GROUPS = $(C_GROUPS) $(SH_GROUPS)

include $(dir $(lastword $(MAKEFILE_LIST)))tests/settings.mk

.PHONY: all help install uninstall test samples lint clean tools generate check bench view optimum ablate tune train
.DELETE_ON_ERROR:
.SECONDARY: $(OBJECTS)

all: manyleft

define HELP
make            build ./manyleft [CC=cc] [CPPFLAGS=] [CFLAGS=-O2] [LDFLAGS=]
make install    copy it to PREFIX/bin; make uninstall removes it  [PREFIX=/usr/local | prefix=] [DESTDIR=]
make test       solve the samples, then run the tests  [JOBS=] [SEED=0]
make test_NAME  run one of the groups listed below  [the same]
make samples    solve the samples only  [SOLVER=command] [LIMIT=1] [JOBS=] [KEEP=folder]
make lint       check the size limit, warnings, clang-format and clang-tidy
make clean      remove all that was built
make tools      build the programs behind the targets below, in build/
make generate   print a board    [SEED=1] [N=10-30] [D=0.5-0.95]
make check      judge an answer  [BOARD=$(DEFAULT_BOARD) | BOARD=- | SEED=7 [N=] [D=]]
                                 [ANSWER=file | ANSWER=- | SOLVER=command [LIMIT=] [KEEP=folder]]
make view       draw it          the same, and [PICTURE=build/view.svg | PICTURE=game.html]
make bench      score a solver   [BOARD=file | BOARD=folder | SEEDS=1-200 | SEEDS=3,7,20-29 [N=] [D=]]
                                 [SOLVER=command] [LIMIT=1] [JOBS=]
                                 [VS=command] [BASE=old.tsv] [SAVE=new.tsv] [KEEP=folder]
make optimum    compare with exhaustive search on small boards  [SOLVER=command] [SEEDS=1-200] [N=4-7] [D=]
                                                                [JOBS=] [KEEP=folder]
make ablate     measure what each part of the search is worth   [SEEDS=1-300] [WORK=450] [PARTS='aim|bans']
                                                                [N=] [D=0.76-0.95] [BOARD=folder] [JOBS=]
make tune       tune the constants by SPSA, into build/tuned.c  [STEPS=2000] [JOBS=]
make train      fit the forecast model into build/trained.c     [SAMPLES=16000] [JOBS=]

CFLAGS and the like rebuild the workbench whenever they change. The solver keeps them until you give others or edit it.
BOARD  as a folder means its .in, .txt, .csv and .tsv files, in either case, less any saved run. Runs pair files
       by their cells.
ANSWER or BOARD, given as -, is read from stdin. With no ANSWER or SOLVER, check and view run ./manyleft.
SEED   gives the same board on every platform. SEED and SEEDS stand in for each other. For the tests, SEED
       shifts the seeds of their boards and searches.
JOBS   runs at once, by default one for each core that it may use. Prefer it to -j, whose count make 3.81 hides.
LIMIT  seconds of CPU, not counting children that the solver does not wait for. A run is also stopped after
       5 x LIMIT + 2 seconds, less any pause by Ctrl-Z. On Linux, a second in which it wants a core counts as the CPU
       that it gets, or at least a twentieth. A crash, a hang, lateness, 64 MB of output or a wrong answer scores 0.
       Only SOLVER's failures fail the target, not those of VS or BASE. check and view have no limit unless you give
       one. A child that leaves the solver's process group, as under `timeout`, cannot be stopped, and gets a warning.
KEEP   gets each run's answer and stderr, and the board as the solver got it, unless the board's file lies there
       already. check and view also leave the solver's output in build/answer.
BASE   pairs the boards that both runs have. It is refused if one of its seeds now gives another board.
SAVE   may be the same file as BASE, but no other output may be an input. After Ctrl-C, bench reports and saves
       what it finished. A partial or wholly failed run is saved beside an old file, never over it.

samples, generate and the targets below it refuse a name that is no setting. A variable for the solver goes before make.
A leading ~/ in a file's name is the home folder.
tune and train use seeds from 1,000,000 up, and make clean deletes their copies. The tuner sees only the judge's boards,
and the trainer none above N=24.
endef

help: export TEXT = $(HELP)
help:
	@printf '%s\n' "$$TEXT" '' 'The groups of tests:'
	@echo $(sort $(GROUPS:test_%=%)) | fold -s -w 116

# == The solver ==

$(SOLVERS): %: %.c
	$(COMPILE) $(LDFLAGS) -o $@ $<
	@$(call note_flags,$(call note_of,$@))

INSTALLED = "$$DESTDIR$$PREFIX/bin/manyleft"

# The old name is removed, not written into: it may be a link, and macOS wants a new inode for a new binary. Ours is
# opened first, in case bin is this folder.
install: manyleft
	@mkdir -p -- "$$DESTDIR$$PREFIX/bin"
	@{ rm -f -- $(INSTALLED) && cat > $(INSTALLED); } < manyleft
	@chmod -- 755 $(INSTALLED)
	@printf 'installed %s\n' $(INSTALLED)

uninstall:
	@if [ -e $(INSTALLED) ] || [ -L $(INSTALLED) ]; then printf 'removing %s\n' $(INSTALLED); fi
	@rm -f -- $(INSTALLED)

clean:
	rm -rf manyleft $(call note_of,manyleft) build

# == The workbench. Recipes use exec, so that a signal from make reaches the tool. ==

tools: $(TOOLS) build/jobs

# Its stdout is the board, so make must not echo what it builds first.
ifneq ($(filter generate,$(MAKECMDGOALS)),)
.SILENT:
endif
generate: build/generate
	@build/generate "$${SEED:-1}" "$${N:-10-30}" "$${D:-0.5-0.95}"

# These never look at stdin for an answer, since it may belong to a loop around make, or stay open for good.
OWN_GAME = no ANSWER or SOLVER given: running $${SOLVER:-./manyleft} (ANSWER=- reads an answer from stdin)
PLAY = [ -n "$$BOARD$$SEED" ] || { BOARD=$(DEFAULT_BOARD); echo "no BOARD or SEED given: using $$BOARD" >&2; }; \
	$(if $(filter ANSWER SOLVER,$(GIVEN)),,printf '%s\n' "$(OWN_GAME)" >&2;) \
	exec build/play --board "$$BOARD" --seed "$$SEED" --size "$$N" --density "$$D" --answer "$$ANSWER" \
	--solver "$$SOLVER" --limit "$$LIMIT" --keep "$$KEEP" --copy build/answer

check: manyleft build/play build/check
	@$(PLAY)

view: manyleft build/play build/view
	@$(PLAY) --picture "$${PICTURE:-build/view.svg}"

samples: manyleft build/samples
	@exec build/samples --solver "$$SOLVER" --limit "$$LIMIT" --jobs '$(WORKERS)' --keep "$$KEEP"

bench: manyleft $(TOOLS)
	@exec build/bench $(if $(BENCHES_FILES),--board "$$BOARD",--seeds "$$SEEDS" --size "$$N" --density "$$D") \
		--limit "$$LIMIT" --jobs "$$JOBS" --vs "$$VS" --base "$$BASE" --save "$$SAVE" --keep "$$KEEP" "$$SOLVER"

optimum: manyleft $(TOOLS)
	@exec sh tests/workbench/optimum.sh

# All else that is compiled depends on this one note of the compile command.
build/workbench.flags:
	@mkdir -p build
	@$(call note_flags,$@)

build/%.o: %.c $(HEADERS) build/workbench.flags
	$(COMPILE) $(TOOL_FLAGS) -c -o $@ $<

$(TOOLS): build/%: tests/workbench/%.c $(OBJECTS)
	$(COMPILE) $(TOOL_FLAGS) $(LDFLAGS) -o $@ $< $(OBJECTS) -lm

build/jobs: tests/workbench/jobs.c build/cores.o
	$(COMPILE) $(TOOL_FLAGS) $(LDFLAGS) -o $@ $< build/cores.o

build/page.o: build/viewer.inc
build/viewer.inc: tests/workbench/pictures/viewer.html
	@mkdir -p build
	printf '%s,\n' $$(od -An -v -tu1 $<) > $@

# == Tuning ==

ablate: manyleft $(TOOLS)
	@CC='$(CC)' CFLAGS='$(CPPFLAGS) $(CFLAGS)' $(if $(filter BOARD,$(GIVEN)),,BOARD=) \
		exec sh tests/tuning/rewrite.sh ablate

tune: build/tune
	@exec sh tests/tuning/rewrite.sh refit tuned build/tune "$${STEPS:-2000}" '$(WORKERS)'

train: build/train
	@exec sh tests/tuning/rewrite.sh refit trained build/train "$${SAMPLES:-16000}" '$(WORKERS)'

build/tune build/train: build/%: tests/tuning/%.c build/tunable.c $(OBJECTS)
	$(COMPILE) $(TOOL_FLAGS) $(LDFLAGS) -o $@ $< $(OBJECTS) -lm

build/tunable.c: manyleft.c tests/tuning/rewrite.sh
	@mkdir -p build
	sh tests/tuning/rewrite.sh tunable > $@

# == The tests ==

test: build/jobs
	@$(MAKE) $(QUIETLY) manyleft build/samples
	@$(UNLESS_DRY) exec sh tests/suite/run.sh all '$(WORKERS)' '$(GROUPS)' $(MAKE) $(QUIETLY)

lint: build/tunable.c build/small_tree.c build/watched.c build/viewer.inc
	@CC='$(CC)' TOOL_FLAGS='$(CPPFLAGS) $(TOOL_FLAGS)' exec sh tests/suite/lint.sh $(SOURCE_BYTES) $(ROLLED)

# Each group runs as soon as it is built, and leaves its output in the folder LOGS.
.PHONY: $(GROUPS)
$(C_GROUPS): %: build/%
	@exec sh tests/suite/run.sh group $@ '$(LOGS)' $<

$(SH_GROUPS): %: manyleft tools
	@CC='$(CC)' exec sh tests/suite/run.sh group $@ '$(LOGS)' sh tests/suite/$@.sh

test_builds test_stopping: build/portable
test_stopping: build/strict
test_tuning: build/tune build/train
test_stopping test_inherited: manyleft $(TOOLS)
test_forms: manyleft

$(C_GROUPS:%=build/%): build/%: tests/suite/%.c manyleft.c $(wildcard tests/suite/*.h) $(OBJECTS)
	$(COMPILE) $(TOOL_FLAGS) $(CHECKED) $(LDFLAGS) -o $@ $< $(OBJECTS) -lm

# Unrolled loops are slow to compile, above all under the sanitisers. The groups that search for long earn them.
$(addprefix build/test_,calls greedy order plans): CHECKED = $(ROLLED)
build/test_games build/test_fuzz: CHECKED = $$(cat build/sanitise.flags) $(ROLLED)
build/test_games build/test_fuzz: build/sanitise.flags
build/test_sweep: build/tunable.c
build/test_greedy: build/small_tree.c
build/test_calls: build/watched.c

build/small_tree.c: manyleft.c tests/tuning/rewrite.sh
	@mkdir -p build
	sh tests/tuning/rewrite.sh edit 's/MAX_TWIGS = 1 << 20/MAX_TWIGS = 1 << 14/' > $@

WATCHED = draw_plan|try_edit|solve|pass_messages|offer
build/watched.c: manyleft.c tests/tuning/rewrite.sh
	@mkdir -p build
	sh tests/tuning/rewrite.sh edit -E 's/^static [A-Za-z]+ ($(WATCHED))\(.*/& ON_\1;/' > $@

build/sanitise.flags: build/workbench.flags
	CC='$(CC)' CFLAGS='$(CPPFLAGS) $(CFLAGS)' sh tests/suite/run.sh sanitisers > $@

build/portable: manyleft.c build/workbench.flags
	$(COMPILE) $(LDFLAGS) -DPORTABLE -DONLINE_JUDGE -o $@ manyleft.c

build/strict: manyleft.c build/workbench.flags
	$(CC) $(CPPFLAGS) -std=c99 $(ROLLED) $(LDFLAGS) -o $@ manyleft.c
