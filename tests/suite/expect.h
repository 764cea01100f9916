// Counts the checks of a test written in C. expect.sh reads the last line.
#ifndef EXPECT_H
#define EXPECT_H

#include "files/files.h"

static int checks_passed, checks_failed;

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

static inline int finish_checks(void) {
	printf("%d passed, %d failed\n", checks_passed, checks_failed);
	return checks_failed > 0;
}

#endif
