// Prints a benchmark's statistics.
#include "running.h"

#include <math.h>

typedef struct {
	int count;
	double sum, squares;
} Tally;

static const Range SIZES[] = {{1, 9}, {10, 16}, {17, 23}, {24, 30}, {31, GRID_LIMIT}};
static const Range DENSITIES[] = {{0, 4999}, {5000, 5999}, {6000, 6999}, {7000, 7999}, {8000, 8499}, {8500, 8999},
	{9000, 9500}, {9501, DENSITY_SCALE}};
static const Range ANY = {0, DENSITY_SCALE};
enum { SIZE_BANDS = LENGTH_OF(SIZES), DENSITY_BANDS = LENGTH_OF(DENSITIES) };

static void add(Tally *tally, double value) {
	tally->count++;
	tally->sum += value;
	tally->squares += value * value;
}

static double mean_of(Tally tally) { return tally.sum / tally.count; }

// The standard error of the mean. It takes two values.
static double error_of(Tally tally) {
	double spread = fmax(tally.squares - tally.sum * mean_of(tally), 0);
	return sqrt(spread / (tally.count - 1) / tally.count);
}

static void print_error(Tally tally) {
	if (tally.count > 1) printf(" +- %.4f", error_of(tally));
}

static bool within(Range range, int value) { return value >= range.low && value <= range.high; }

static Tally tally_scores(const Results *results, Range sizes, Range densities) {
	Tally tally = {0};
	FOR_TRIALS(trial, results)
		if (within(sizes, trial->recipe.size) && within(densities, trial->recipe.density))
			add(&tally, score_of_trial(trial));
	return tally;
}

static void print_row(const Results *results, Range densities) {
	for (int i = 0; i <= SIZE_BANDS; i++) {
		Range sizes = i < SIZE_BANDS ? SIZES[i] : ANY;
		Tally tally = tally_scores(results, sizes, densities);
		if (tally.count) printf("%8.4f", mean_of(tally));
		else if (tally_scores(results, sizes, ANY).count) printf("%8s", "-");
	}
	putchar('\n');
}

static void print_table(const Results *results) {
	printf("  D \\ N    ");
	FOR(i, SIZE_BANDS)
		if (tally_scores(results, SIZES[i], ANY).count) printf("%5d-%-2d", SIZES[i].low, SIZES[i].high);
	printf("%8s\n", "all");
	for (const Range *band = DENSITIES; band < DENSITIES + DENSITY_BANDS; band++) {
		if (!tally_scores(results, ANY, *band).count) continue;
		printf("  %.2f-%.2f", (double)band->low / DENSITY_SCALE, (double)band->high / DENSITY_SCALE);
		print_row(results, *band);
	}
	printf("  %-9s", "all");
	print_row(results, ANY);
}

static void print_recipe(Recipe recipe) { printf("%d %d %.4f", recipe.seed, recipe.size, density_of(recipe)); }

static void print_name(const Trial *trial) {
	if (trial->board) quote_for_table(stdout, trial->board);
	else printf("seed %-6d", trial->recipe.seed);
}

static void print_files(const Results *results) {
	enum { SCREENFUL = 40 };
	if (results->count > SCREENFUL) {
		printf("  %d files are too many to list, but a run saved by SAVE has each one's score\n", results->count);
		return;
	}
	FOR_TRIALS(trial, results) {
		printf("  %.4f  ", score_of_trial(trial));
		print_name(trial);
		puts(*trial->fault ? "  (failed)" : "");
	}
}

void explain_failure(const Trial *trial, const char *command, double limit) {
	for (const char *line = trial->last_words; *line;) {
		int length = (int)strcspn(line, "\n");
		printf("    stderr: %.*s\n", length, line);
		line += length + (line[length] == '\n');
	}
	if (trial->board) {
		printf("    make check BOARD=");
		quote_for_shell(stdout, trial->board);
		printf(" LIMIT=%g SOLVER=", limit);
		quote_for_make(stdout, command);
	} else {
		printf("    build/generate ");
		print_recipe(trial->recipe);
		printf(" | build/play --board - --limit %g --solver ", limit);
		quote_for_shell(stdout, command);
	}
	putchar('\n');
}

static void explain_failures(const Results *results, double limit) {
	enum { EXPLAINED = 10 };
	int failures = 0;
	FOR_TRIALS(trial, results) {
		if (!*trial->fault || ++failures > EXPLAINED) continue;
		printf("  failed: %s\n", trial->fault);
		explain_failure(trial, results->name, limit);
	}
	if (failures > EXPLAINED)
		printf("  %d more failed; in make bench, SAVE keeps each one's fault%s\n", failures - EXPLAINED,
			results->is_rival ? " if this rival is the SOLVER" : "");
}

int report_results(const Results *results, double limit) {
	Tally all = tally_scores(results, ANY, ANY);
	const Trial *slowest = results->trial;
	int failures = 0;
	FOR_TRIALS(trial, results) {
		failures += *trial->fault != '\0';
		if (trial->seconds > slowest->seconds) slowest = trial;
	}
	printf("%s\n  mean %.4f", results->name, mean_of(all));
	print_error(all);
	printf(" over %d boards, %d failed\n", all.count, failures);
	print_table(results);
	if (results->trial->board) print_files(results);
	printf("  slowest %.3f s, on %s", slowest->seconds, slowest->board ? "" : "seed, N, D = ");
	if (slowest->board) print_name(slowest);
	else print_recipe(slowest->recipe);
	putchar('\n');
	explain_failures(results, limit);
	return failures;
}

// A timed search plays another game each time, so the command shows the kept one if there is one.
static void print_view_command(const Results *results, const Trial *trial) {
	Recipe recipe = trial->recipe;
	printf("make view PICTURE=build/%s.html", results->is_rival ? "rival" : "view");
	if (results->keep) {
		Task task = {trial->board, recipe, .keep = results->keep, .is_rival = results->is_rival};
		printf(" BOARD=");
		quote_for_shell(stdout, kept_board(task).text);
		printf(" ANSWER=");
		quote_for_shell(stdout, make_path("%s.out", stem_of(task).text).text);
	} else if (trial->board) {
		printf(" BOARD=");
		quote_for_shell(stdout, trial->board);
	} else printf(" SEED=%d N=%d D=%.4f", recipe.seed, recipe.size, density_of(recipe));
	if (!results->keep && strcmp(results->name, "./manyleft") != 0) {
		printf(" SOLVER=");
		quote_for_make(stdout, results->name);
	}
	putchar('\n');
}

typedef struct {
	const Trial *trial;
	double gain;
} Pair;

static int compare_gains(const void *first, const void *second) {
	const Pair *a = first, *b = second;
	if (a->gain != b->gain) return a->gain < b->gain ? -1 : 1;
	return a->trial < b->trial ? -1 : 1;
}

typedef struct {
	Pair *pair; // for each board that both have, sorted by gain
	Tally gains;
	int won, lost;
	int failed, other_failed;
	double seconds, other_seconds; // of CPU, on those boards
} Comparison;

// The caller frees `pair`.
static Comparison compare(const Results *results, const Results *others) {
	Comparison both = {.pair = allocate(results->count, sizeof(Pair))};
	FOR_TRIALS(trial, results) {
		const Trial *other = find_trial(others, trial->board, trial->recipe);
		if (!other) continue;
		double gain = score_of_trial(trial) - score_of_trial(other);
		both.pair[both.gains.count] = (Pair){trial, gain};
		add(&both.gains, gain);
		both.won += gain > 0;
		both.lost += gain < 0;
		both.failed += *trial->fault != '\0';
		both.other_failed += *other->fault != '\0';
		both.seconds += trial->seconds;
		both.other_seconds += other->seconds;
	}
	qsort(both.pair, both.gains.count, sizeof(Pair), compare_gains);
	return both;
}

typedef enum { LOSSES, WINS } Side;

static void print_extremes(const Results *results, const Results *others, Comparison both, Side side) {
	enum { SHOWN = 5 };
	int found = side == WINS ? both.won : both.lost;
	if (found) printf("%s most against %s:\n", side == WINS ? "won" : "lost", others->name);
	for (int i = 0; i < found && i < SHOWN; i++) {
		Pair pair = both.pair[side == WINS ? both.gains.count - 1 - i : i];
		printf("    ");
		print_name(pair.trial);
		printf(" %+.4f  ", pair.gain);
		print_view_command(results, pair.trial);
		if (others->is_saved) continue;
		printf("%25s", "the rival's:  ");
		print_view_command(others, pair.trial);
	}
}

void report_extremes(const Results *results, const Results *others) {
	Comparison both = compare(results, others);
	print_extremes(results, others, both, LOSSES);
	print_extremes(results, others, both, WINS);
	free(both.pair);
}

// Between equal solvers each gain is as likely to be a loss, so their sum deviates by the root of their squares. Unlike
// the standard error, that holds on few boards. To pass twice as much takes five that differ.
static bool is_beyond_chance(Tally gains) {
	const double rounding = 1e-9; // must not lift a sum that is just on the bar, as that of four equal gains is
	return fabs(gains.sum) > (2 + rounding) * sqrt(gains.squares);
}

static const char *meaning_of(Comparison both) {
	if (!both.won && !both.lost) return "the same score on every board";
	if (!is_beyond_chance(both.gains))
		return "the change in the mean is unclear, as chance could explain it; more boards would tell";
	return both.gains.sum > 0 ? "better, by more than chance explains" : "worse, by more than chance explains";
}

// A failed run scores 0, which says nothing of how well its solver plays.
static void print_failures(Comparison both, const char *name, const char *other) {
	printf("no verdict, as ");
	if (both.failed) printf("%s of %s ", count_of(both.failed, "run").text, name);
	if (both.failed && both.other_failed) printf("and ");
	if (both.other_failed) printf("%s of %s ", count_of(both.other_failed, "run").text, other);
	puts("failed");
}

// At a fixed work, only this shows a change in speed.
static void print_time_ratio(Comparison both, const char *other) {
	printf("CPU time against %s: ", other);
	if (both.other_seconds > 0) printf("%.2f times as much, ", both.seconds / both.other_seconds);
	printf("%.3f s to %.3f s\n", both.seconds, both.other_seconds);
}

void report_difference(const Results *results, const Results *others) {
	Comparison both = compare(results, others);
	free(both.pair);
	int count = both.gains.count, tied = count - both.won - both.lost;
	if (!count) return;
	print_time_ratio(both, others->name);
	printf("difference from %s: %+.4f", others->name, mean_of(both.gains));
	print_error(both.gains);
	printf(" over %d boards, %d won, %d lost, %d tied: ", count, both.won, both.lost, tied);
	if (both.failed || both.other_failed) print_failures(both, results->name, others->name);
	else puts(meaning_of(both));
}
