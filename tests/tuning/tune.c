// Tunes the solver's constants by SPSA, and prints a sed script that puts them in the source.
//
// Each step scales every constant up or down at random, and plays that against the opposite choice on one
// board. The constants drift a little towards the winner. One board is mostly noise, so the result is
// the mean of the second half of the walk.
#define SOLVER_SOURCE "tunable.c"
#include "arguments.h"
#include "embedded_solver.h"
#include "running/running.h"

#include <math.h>

static const char USAGE[] =
	"usage: tune STEPS [JOBS]\n"
	"Tunes the solver's constants, and prints a sed script that puts them in the source.";

#define KNOB(name) {#name, &(name)},
static const struct {
	const char *name;
	float *value;
} KNOB[] = {KNOB_LIST};

enum { KNOBS = LENGTH_OF(KNOB) };
enum { FIRST_SEED = 1000000 }; // far from the seeds that are reported
enum { WORK = 450 }; // half the default budget, so that slower judges count too
static const double NUDGE = 0.2, RATE = 0.5; // both on a logarithmic scale

typedef struct {
	int steps, done;
	double now[KNOBS], sum[KNOBS]; // logarithms
	double scores;
} Walk;

typedef struct {
	int sign[KNOBS];
	double score[2]; // against the signs, and with them
} Duel;

static void fight(const void *context, int job, void *result) {
	const Walk *walk = context;
	Duel *duel = result;
	Dice rolls = {job};
	Grid grid = make_grid(choose_recipe(FIRST_SEED + job, JUDGE_MIX));
	FOR_EACH(k, KNOB) duel->sign[k] = 2 * roll(&rolls, 0, 1) - 1;
	FOR(way, 2) {
		FOR_EACH(k, KNOB) *KNOB[k].value = exp(walk->now[k] + (2 * way - 1) * duel->sign[k] * NUDGE);
		duel->score[way] = score_at(&grid, job, WORK);
	}
}

static void print_knobs(const double *logarithms) {
	enum { PER_LINE = 5 };
	FOR_EACH(k, KNOB) {
		bool is_last = (k + 1) % PER_LINE == 0 || k + 1 == KNOBS;
		fprintf(stderr, "  %s %.3g%s", KNOB[k].name, exp(logarithms[k]), is_last ? "\n" : "");
	}
}

static void drift(void *context, int job, const void *result) {
	enum { REPORT_EVERY = 200 };
	Walk *walk = context;
	const Duel *duel = result;
	(void)job;
	FOR_EACH(k, KNOB) {
		walk->now[k] += RATE * duel->sign[k] * (duel->score[1] - duel->score[0]);
		if (walk->done >= walk->steps / 2) walk->sum[k] += walk->now[k];
	}
	walk->scores += duel->score[0] + duel->score[1];
	count_progress();
	if (++walk->done % REPORT_EVERY) return;
	hide_progress();
	fprintf(stderr, "step %d of %d, mean score %.4f:\n", walk->done, walk->steps, walk->scores / (2 * REPORT_EVERY));
	print_knobs(walk->now);
	walk->scores = 0;
}

int main(int argc, char **argv) {
	reset_inherited_state();
	count_arguments(argc, argv, 1, 2, USAGE);
	int workers = parse_jobs(argv[2]);
	Walk walk = {.steps = parse_whole("steps", argv[1], 1, 10000000)};
	FOR_EACH(k, KNOB) walk.now[k] = log((double)*KNOB[k].value);
	begin_progress("steps", 0, walk.steps);
	run_pool((Pool){walk.steps, workers, sizeof(Duel), &walk, fight, drift});
	hide_progress();
	exit_if_stopped();
	int summed = walk.steps - walk.steps / 2;
	FOR_EACH(k, KNOB) walk.now[k] = walk.sum[k] / summed;
	fprintf(stderr, "the result:\n");
	print_knobs(walk.now);
	FOR_EACH(k, KNOB) printf("s/\\([^A-Z_]%s = \\)[0-9.e+F-]*/\\1%#.3gF/\n", KNOB[k].name, exp(walk.now[k]));
	return finish_with(0);
}
