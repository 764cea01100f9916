# What the Makefile works out before any recipe runs: the user's settings, and which of them have no effect; whether
# the source fits the judge; what new flags must rebuild; and how many jobs to run.
SETTINGS = SOLVER VS SEED SEEDS N D LIMIT JOBS WORK PARTS STEPS SAMPLES
FILE_SETTINGS = BOARD ANSWER PICTURE BASE SAVE KEEP PREFIX prefix DESTDIR
COMPILE_SETTINGS = CC CPPFLAGS CFLAGS LDFLAGS
# The names on the command line, read before an override hides their origin, and then the settings there that have a
# value. A loop hides the variable that it is named for, so the first has a name that nobody gives.
ALL_GIVEN := $(foreach any_name,$(.VARIABLES),$(if $(filter command,$(origin $(any_name))),$(any_name)))
GIVEN := $(foreach name,$(filter $(ALL_GIVEN),$(SETTINGS) $(FILE_SETTINGS)),$(if $(value $(name)),$(name)))

SOLVER = ./manyleft
SEED =
BOARD =
ANSWER =
KEEP =
PICTURE = build/view.svg
# This is GNU's spelling. A PREFIX on the command line beats it.
ifeq ($(origin prefix),command line)
PREFIX := $(value prefix)
endif
# A file's name is text: make must not expand it, and the shell gets it through the environment. Only a leading ~ is
# read, as the home folder, since sh and zsh leave it alone after an = sign.
END = <end-of-name>
at_home = $(subst $(END),,$(subst $(END)~$(END),$(value HOME),$(subst $(END)~/,$(value HOME)/,$(END)$1$(END))))
$(foreach name,$(FILE_SETTINGS),$(eval override $(name) := $$(call at_home,$$(value $(name)))))
# Either spelling names the seeds. A list in the environment is meant for the targets that take one.
ifeq ($(origin SEEDS),command line)
override SEED := $(or $(SEED),$(SEEDS))
else ifneq ($(SEED),)
override SEEDS := $(SEED)
endif
export TEST_SEED := $(or $(SEED),0)
export $(FILE_SETTINGS) $(SETTINGS)

# A BOARD in the environment gives way to seeds on the command line.
BENCHES_FILES = $(if $(filter $(RANDOM_BOARDS),$(GIVEN)),$(filter BOARD,$(GIVEN)),$(BOARD))

# What each target takes. Any other setting on the command line gets a warning.
RANDOM_BOARDS = SEED SEEDS N D
TAKES_install = $(firstword $(filter PREFIX prefix,$(GIVEN))) DESTDIR
TAKES_uninstall = $(TAKES_install)
TAKES_test = JOBS SEED SEEDS
$(foreach group,$(GROUPS),$(eval TAKES_$(group) = $$(TAKES_test)))
TAKES_samples = SOLVER LIMIT JOBS KEEP
TAKES_generate = $(RANDOM_BOARDS)
TAKES_check = BOARD ANSWER $(if $(BOARD),,$(if $(SEED),$(RANDOM_BOARDS))) $(if $(ANSWER),,SOLVER LIMIT KEEP)
TAKES_view = $(TAKES_check) PICTURE
TAKES_bench = $(TAKES_samples) BOARD VS BASE SAVE $(if $(BENCHES_FILES),,$(RANDOM_BOARDS))
TAKES_optimum = $(RANDOM_BOARDS) SOLVER JOBS KEEP
TAKES_ablate = BOARD $(if $(filter BOARD,$(GIVEN)),,$(RANDOM_BOARDS)) WORK PARTS JOBS
TAKES_tune = STEPS JOBS
TAKES_train = SAMPLES JOBS
IGNORED := $(filter-out $(foreach goal,$(MAKECMDGOALS),$(TAKES_$(goal))),$(GIVEN))

# With a misspelt setting, these targets would answer another question. The rest only warn, since packagers pass names
# of their own.
STRICT_GOALS = generate check view samples bench optimum ablate tune train
NO_SETTINGS := $(sort $(filter-out $(SETTINGS) $(FILE_SETTINGS) $(COMPILE_SETTINGS) SHELL,$(ALL_GIVEN)))
ifeq ($(MAKELEVEL),0)
$(foreach name,$(NO_SETTINGS),$(warning $(name) is no setting; see make help))
$(if $(and $(NO_SETTINGS),$(filter $(STRICT_GOALS),$(MAKECMDGOALS))),$(error nothing was built or run))
$(foreach name,$(IGNORED),$(warning $(name) is ignored by this make $(or $(MAKECMDGOALS),all); see make help))
endif

# The judge counts a pasted source with CRLF line ends. This warns whether or not anything is rebuilt.
SOURCE_BYTES := $(shell echo $$(($$(tr -d '\r' < manyleft.c | wc -c) + $$(wc -l < manyleft.c))))
ifeq ($(MAKELEVEL)$(shell [ $(SOURCE_BYTES) -le 50000 ] || echo ' over'),0 over)
$(warning manyleft.c has $(SOURCE_BYTES) bytes with CRLF line ends, over the judge's limit of 50,000)
endif

# An empty CC means cc. An override alone would stop its export.
ifeq ($(strip $(CC)),)
override CC = cc
export CC
endif

# A note is a file that holds the last compile command. If the command has changed, what it built is made phony, and so
# is built again. A solver is checked only when flags are given on the command line, so a plain `make install` or
# `make bench` keeps the build that it finds. `sudo make install` must leave the clone usable by its owner. So a
# solver's note lies beside it, where it needs no new folder, and an old note is removed, not written into.
PRINT_FLAGS = printf '%s\n' '$(subst ','\'',$(COMPILE) $(LDFLAGS))'
note_of = $(dir $1).$(notdir $1).flags
note_flags = rm -f $1 && $(PRINT_FLAGS) > $1
if_stale = $(shell $(PRINT_FLAGS) | cmp -s - $1 || echo $2)
.PHONY: $(call if_stale,build/workbench.flags,build/workbench.flags)
ifneq ($(filter $(COMPILE_SETTINGS),$(ALL_GIVEN)),)
.PHONY: $(foreach solver,$(SOLVERS),$(call if_stale,$(call note_of,$(solver)),$(solver)))
endif

# JOBS, or else make's own -j. If that is empty, the tools count the cores.
MAKE_JOBS = $(filter -j%,$(MFLAGS))
WORKERS = $(or $(JOBS),$(MAKE_JOBS:-j%=%))
QUIETLY = -s --no-print-directory $(if $(MAKE_JOBS),,-j$(or $(JOBS),$$($(UNLESS_DRY) build/jobs)))
# make runs a line that calls make even under -n, -q or -t. Before 4.0, these may follow a long option. The letters of
# a folder after -I, or of a word after -O, are no options.
LETTERS = $(filter-out --% -I% -O%,$(filter -%,$(MFLAGS)))
UNLESS_DRY = $(if $(strip $(foreach flag,n q t,$(findstring $(flag),$(LETTERS)))),:)
