// Counts the checks of a test written in C. expect.sh reads the last line.
#ifndef EXPECT_H
#define EXPECT_H

#include "game/game.h"

static int checks_passed, checks_failed;

// `make test SEED=k` moves every seed, and a test must hold for any k.
static inline int shifted(int seed) {
	const char *shift = getenv("TEST_SEED");
	return (int)((seed + 10007 * strtoull(shift ? shift : "0", NULL, 10)) % INT32_MAX);
}

// The message says what was expected.
static inline void expect(bool holds, const char *format, ...) {
	checks_passed += holds;
	checks_failed += !holds;
	if (holds) return;
	va_list values;
	va_start(values, format);
	printf("FAILED: ");
	vprintf(format, values);
	putchar('\n');
	va_end(values);
}

// The workbench's reader follows the solver's rules, so a fault in those rules would pass here. test_forms knows the
// board that was meant.
static inline bool is_answer_to(const char *path, FILE *out) {
	static Grid grid;
	static Answer answer;
	rewind(out);
	return !load_grid(path, &grid) && judge_file(&grid, out, AS_PRINTED, &answer).ruling == ACCEPTED;
}

static inline int finish_checks(void) {
	printf("%d passed, %d failed\n", checks_passed, checks_failed);
	return checks_failed > 0;
}

#endif
