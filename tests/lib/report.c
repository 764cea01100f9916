#include "report.h"

#include <math.h>

typedef struct {
	int count;
	double sum, squares;
} Tally;

static const Range SIZES[] = {{1, 9}, {10, 16}, {17, 23}, {24, 30}, {31, GRID_LIMIT}};
static const Range DENSITIES[] = {{0, 4999}, {5000, 5999}, {6000, 6999}, {7000, 7999}, {8000, 8499}, {8500, 8999},
	{9000, 9500}, {9501, DENSITY_SCALE}};
static const Range ANY = {0, DENSITY_SCALE};
enum { SIZE_BANDS = sizeof SIZES / sizeof *SIZES, DENSITY_BANDS = sizeof DENSITIES / sizeof *DENSITIES };

static void add(Tally *tally, double value) {
	tally->count++;
	tally->sum += value;
	tally->squares += value * value;
}

static double mean_of(Tally tally) { return tally.sum / tally.count; }

static void print_error(Tally tally) {
	const double spread = fmax(tally.squares - tally.sum * mean_of(tally), 0);
	if (tally.count > 1) printf(" +- %.4f", sqrt(spread / (tally.count - 1) / tally.count));
}

static bool within(Range range, int value) { return value >= range.low && value <= range.high; }

static Tally tally_scores(const Results *results, Range sizes, Range densities) {
	Tally tally = {0};
	for (const Trial *trial = results->trial; trial < results->trial + results->count; trial++)
		if (within(sizes, trial->recipe.size) && within(densities, trial->recipe.density))
			add(&tally, score_of_trial(trial));
	return tally;
}

static void print_row(const Results *results, Range densities) {
	for (int i = 0; i <= SIZE_BANDS; i++) {
		const Range sizes = i < SIZE_BANDS ? SIZES[i] : ANY;
		const Tally tally = tally_scores(results, sizes, densities);
		if (tally.count) printf("%8.4f", mean_of(tally));
		else if (tally_scores(results, sizes, ANY).count) printf("%8s", "-");
	}
	putchar('\n');
}

static void print_table(const Results *results) {
	printf("  D \\ N    ");
	for (int i = 0; i < SIZE_BANDS; i++)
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

static void print_recipe(Recipe recipe) {
	printf("%llu %d %.4f", (unsigned long long)recipe.seed, recipe.size, (double)recipe.density / DENSITY_SCALE);
}

static void print_failure(const Trial *trial, const char *command) {
	printf("  failed: %s\n    build/generate ", trial->fault);
	print_recipe(trial->recipe);
	printf(" > build/board && (%s) < build/board > build/answer && build/check build/board build/answer\n", command);
}

int report_results(const Results *results) {
	const Tally all = tally_scores(results, ANY, ANY);
	const Trial *slowest = results->trial, *const end = results->trial + results->count;
	int failures = 0;
	for (const Trial *trial = results->trial; trial < end; trial++) {
		failures += *trial->fault != '\0';
		if (trial->seconds > slowest->seconds) slowest = trial;
	}
	printf("%s\n  mean %.4f", results->name, mean_of(all));
	print_error(all);
	printf(" over %d boards, %d failed\n", all.count, failures);
	print_table(results);
	printf("  slowest %.3f s, on seed, N, D = ", slowest->seconds);
	print_recipe(slowest->recipe);
	putchar('\n');
	for (const Trial *trial = results->trial; trial < end; trial++)
		if (*trial->fault) print_failure(trial, results->name);
	return failures;
}

void report_difference(const Results *results, const Results *others) {
	Tally gains = {0};
	int won = 0, lost = 0;
	for (const Trial *trial = results->trial; trial < results->trial + results->count; trial++) {
		const Trial *other = find_trial(others, trial->recipe);
		if (!other) continue;
		add(&gains, score_of_trial(trial) - score_of_trial(other));
		won += trial->pegs > other->pegs;
		lost += trial->pegs < other->pegs;
	}
	printf("difference from %s: %+.4f", others->name, mean_of(gains));
	print_error(gains);
	printf(" over %d boards, %d won, %d lost, %d tied\n", gains.count, won, lost, gains.count - won - lost);
}
