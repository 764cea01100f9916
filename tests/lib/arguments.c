#include "arguments.h"

#include "verdict.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void die(const char *format, ...) {
	va_list values;
	va_start(values, format);
	vfprintf(stderr, format, values);
	va_end(values);
	fputc('\n', stderr);
	exit(BAD_CALL);
}

double parse_real(const char *what, const char *text, double low, double high) {
	char *end;
	const double value = strtod(text, &end);
	if (end == text || *end || !(value >= low && value <= high))
		die("bad %s '%s': expected %.10g to %.10g", what, text, low, high);
	return value;
}

int parse_whole(const char *what, const char *text, int low, int high) {
	const double value = parse_real(what, text, low, high);
	if (value != (int)value) die("bad %s '%s': expected a whole number", what, text);
	return (int)value;
}

static Range parse_range(const char *text, int (*parse_end)(const char *)) {
	char low[64];
	const char *dash = *text ? strchr(text + 1, '-') : NULL;
	snprintf(low, sizeof low, "%.*s", (int)(dash ? (size_t)(dash - text) : strlen(text)), text);
	const Range range = {parse_end(low), parse_end(dash ? dash + 1 : text)};
	if (range.low > range.high) die("bad range '%s': it runs backwards", text);
	return range;
}

static int parse_seed(const char *text) { return parse_whole("seed", text, 0, INT_MAX - 1); }
static int parse_size(const char *text) { return parse_whole("size", text, 1, GRID_LIMIT); }

static int parse_density(const char *text) {
	return (int)(2 * DENSITY_SCALE * parse_real("density", text, 0, 1) + 1) / 2;
}

Range parse_seeds(const char *text) { return parse_range(text, parse_seed); }
Range parse_sizes(const char *text) { return parse_range(text, parse_size); }
Range parse_densities(const char *text) { return parse_range(text, parse_density); }

void finish_writing(FILE *file, const char *name) {
	if (ferror(file) || fclose(file) != 0) die("%s: %s", name, strerror(errno));
}
