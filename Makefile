CFLAGS ?= -O2
# The workbench may use POSIX. The solver needs no flags at all.
TOOL_FLAGS = -std=c99 -D_XOPEN_SOURCE=700 -Ibuild
SANITISE = $$(cat build/sanitise.flags)

LIBRARY = tests/lib/arguments.c tests/lib/exhaust.c tests/lib/grid.c tests/lib/pool.c tests/lib/recipe.c \
	tests/lib/report.c tests/lib/results.c tests/lib/trial.c tests/lib/verdict.c
OBJECTS = $(LIBRARY:tests/lib/%.c=build/%.o)
HEADERS = $(wildcard tests/lib/*.h)
TOOLS = build/generate build/check build/exact build/bench build/view
TESTS = build/test_units build/test_games build/test_clocks build/test_fuzz build/test_optimum

SOLVER = ./manyleft
SEED = 1
BOARD = samples/contest-1.in
ANSWER =
PICTURE = build/view.svg
export SOLVER VS BASE SAVE SEED SEEDS N D LIMIT JOBS BOARD ANSWER PICTURE WORK PARTS STEPS SAMPLES
# Writes the answer to stdout: the file if one is named, or else the solver's.
GET_ANSWER = if [ -n "$$ANSWER" ]; then cat "$$ANSWER"; else sh -c "$$SOLVER" < "$$BOARD"; fi

.PHONY: all help test lint clean tools generate check bench view optimum ablate tune train
.DELETE_ON_ERROR:
.SECONDARY: $(OBJECTS)

all: manyleft

help:
	@echo 'make            build ./manyleft (honours CC and CFLAGS)'
	@echo 'make test       run the tests'
	@echo 'make lint       check the size limit, warnings, clang-format and clang-tidy'
	@echo 'make clean      remove all that was built'
	@echo 'make tools      build the programs behind the targets below, in build/'
	@echo 'make generate   print a board      SEED=1 [N=10-30] [D=0.5-0.95]'
	@echo 'make check      judge an answer    BOARD=file [ANSWER=file | SOLVER=command]'
	@echo 'make view       draw it as an SVG  BOARD=file [ANSWER=file | SOLVER=command] [PICTURE=build/view.svg]'
	@echo 'make bench      score a solver     [SOLVER=command] [SEEDS=1-200] [N=] [D=] [LIMIT=1] [JOBS=]'
	@echo '                                   [VS=command] [BASE=old.tsv] [SAVE=new.tsv]'
	@echo 'make optimum    compare with exhaustive search on small boards  [SOLVER=command] [SEEDS=1-200]'
	@echo 'make ablate     measure what each part of the search is worth   [SEEDS=1-300] [WORK=450] [PARTS=regex]'
	@echo 'make tune       tune the constants into build/tuned.c           [STEPS=2000]'
	@echo 'make train      fit the forecast model into build/trained.c     [SAMPLES=6000]'

manyleft: manyleft.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ manyleft.c

test: manyleft
	@$(MAKE) -s -j4 $(TESTS) build/portable build/faulty build/tune build/train $(TOOLS)
	@sh tests/run.sh

lint: build/tunable.c build/knobs.inc
	@CC='$(CC)' TOOL_FLAGS='$(TOOL_FLAGS)' sh tests/lint.sh

clean:
	rm -rf manyleft build

tools: $(TOOLS)

generate: build/generate
	@build/generate "$$SEED" "$${N:-10-30}" "$${D:-0.5-0.95}"

check: manyleft build/check
	@{ $(GET_ANSWER); } > build/answer && build/check "$$BOARD" build/answer

view: manyleft build/view
	@{ $(GET_ANSWER); } > build/answer && build/view "$$BOARD" build/answer > build/picture
	@cat build/picture > "$$PICTURE" && echo "$$PICTURE"

bench: manyleft $(TOOLS)
	@build/bench --seeds "$$SEEDS" --size "$$N" --density "$$D" --limit "$$LIMIT" --jobs "$$JOBS" \
		--vs "$$VS" --base "$$BASE" --save "$$SAVE" "$$SOLVER"

optimum: manyleft $(TOOLS)
	@sh tests/tools/optimum.sh

ablate: manyleft $(TOOLS)
	@CC='$(CC)' CFLAGS='$(CFLAGS)' sh tests/tools/ablate.sh

tune: build/tune
	build/tune "$${STEPS:-2000}" > build/tuned.sed
	sed -f build/tuned.sed manyleft.c > build/tuned.c

train: build/train
	build/train "$${SAMPLES:-6000}" > build/trained.sed
	sed -f build/trained.sed manyleft.c > build/trained.c

build/%.o: tests/lib/%.c $(HEADERS)
	@mkdir -p build
	$(CC) $(CFLAGS) $(TOOL_FLAGS) -c -o $@ $<

$(TOOLS) build/tune build/train: build/%: tests/tools/%.c $(OBJECTS)
	$(CC) $(CFLAGS) $(TOOL_FLAGS) $(LDFLAGS) -o $@ $< $(OBJECTS) -lm

# The tuner and the trainer work on a copy of the solver whose constants are variables.
build/tune build/train: build/tunable.c build/knobs.inc

build/tunable.c: manyleft.c
	@mkdir -p build
	sed 's/^static const float /static float /' manyleft.c > $@

build/knobs.inc: manyleft.c
	@mkdir -p build
	sed -n '/== Tuning/,/== Support/s/^[^A-Z]*\([A-Z_]*\) = .*/{"\1", \&\1},/p' manyleft.c > $@

build/sanitise.flags: tests/sanitisers.sh
	@mkdir -p build
	CC='$(CC)' CFLAGS='$(CFLAGS)' sh tests/sanitisers.sh > $@

$(TESTS): build/%: tests/%.c manyleft.c $(HEADERS) $(OBJECTS)
	$(CC) $(CFLAGS) $(TOOL_FLAGS) $(CHECKED) $(LDFLAGS) -o $@ $< $(OBJECTS) -lm

# Unrolled loops are very slow to compile under the sanitisers, so those tests get a copy without the hint.
build/test_games build/test_fuzz: CHECKED = $(SANITISE) -DSOLVER_SOURCE='"rolled.c"'
build/test_games build/test_fuzz: build/sanitise.flags build/rolled.c

build/rolled.c: manyleft.c
	@mkdir -p build
	sed 's/^[[:space:]]*UNROLLED$$//' manyleft.c > $@

build/portable: manyleft.c
	@mkdir -p build
	$(CC) $(CFLAGS) $(LDFLAGS) -DPORTABLE -o $@ manyleft.c

# A solver with a planted bug, to test the fallback: it adopts its moves before they are ordered.
build/faulty: build/rolled.c
	sed 's/adopt(run, plan, &run->order.game)/adopt(run, plan, \&set)/' build/rolled.c > $@.c
	$(CC) $(CFLAGS) $(LDFLAGS) -DPORTABLE -o $@ $@.c
