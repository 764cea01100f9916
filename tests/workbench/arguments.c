#include "arguments.h"
#include "running/running.h"

#include <limits.h>

void refuse_call(const char *usage) { die("%.*s; try --help", (int)strcspn(usage, "\n"), usage); }

void count_arguments(int argc, char **argv, int least, int most, const char *usage) {
	for (int i = 1; i < argc; i++) {
		if (strcmp(argv[i], "--help") != 0 && strcmp(argv[i], "-h") != 0) continue;
		puts(usage);
		exit(finish_with(0));
	}
	if (argc - 1 < least || argc - 1 > most) refuse_call(usage);
}

int read_settings(int argc, char **argv, const Setting *settings, const char *usage) {
	int i = 1;
	for (; i < argc && *argv[i] == '-'; i += 2) {
		const Setting *setting = settings;
		while (setting->name && strcmp(setting->name, argv[i]) != 0) setting++;
		if (!setting->name) count_arguments(2, &argv[i - 1], 1, 1, usage);
		if (!setting->name || i + 1 == argc) refuse_call(usage);
		if (*argv[i + 1]) *setting->value = argv[i + 1];
	}
	return i;
}

double parse_real(const char *what, const char *text, double low, double high) {
	char *end;
	double value = strtod(text, &end);
	if (end == text || *end || !(value >= low && value <= high))
		die("bad %s '%s': expected %.10g to %.10g", what, text, low, high);
	return value;
}

int parse_whole(const char *what, const char *text, int low, int high) {
	double value = parse_real(what, text, low, high);
	if (value != (int)value) die("bad %s '%s': expected a whole number", what, text);
	return (int)value;
}

static Range parse_range(const char *text, int (*parse_end)(const char *)) {
	char low[64];
	const char *dash = *text ? strchr(text + 1, '-') : NULL;
	snprintf(low, sizeof low, "%.*s", (int)(dash ? (size_t)(dash - text) : strlen(text)), text);
	Range range = {parse_end(low), parse_end(dash ? dash + 1 : text)};
	if (range.low > range.high) die("bad range '%s': it runs backwards", text);
	return range;
}

static int parse_any_seed(const char *text) { return parse_whole("seed", text, 0, INT_MAX - 1); }
static int parse_size(const char *text) { return parse_whole("size", text, 1, GRID_LIMIT); }

int parse_density(const char *text) { return (int)(2 * DENSITY_SCALE * parse_real("density", text, 0, 1) + 1) / 2; }

static int compare_seeds(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

Seeds parse_seeds(const char *text) {
	enum { SEED_LIMIT = 1000000 };
	Seeds seeds = {0, allocate(SEED_LIMIT, sizeof(int))};
	char *list = copy_text(text);
	int listed = 0;
	for (const char *item = strtok(list, ", "); item; item = strtok(NULL, ", ")) {
		Range range = parse_range(item, parse_any_seed);
		if (range.high - range.low >= SEED_LIMIT - listed) die("a million seeds at most");
		for (int seed = range.low; seed <= range.high; seed++) seeds.seed[listed++] = seed;
	}
	free(list);
	if (!listed) die("bad seeds '%s': expected a list like 3,7,20-29", text);
	qsort(seeds.seed, listed, sizeof(int), compare_seeds);
	FOR(i, listed)
		if (i == 0 || seeds.seed[i] != seeds.seed[i - 1]) seeds.seed[seeds.count++] = seeds.seed[i];
	return seeds;
}

int parse_seed(const char *text) {
	Seeds seeds = parse_seeds(text);
	if (seeds.count != 1)
		die("bad seed '%s': expected one, as in SEED=7; SEEDS is for bench, optimum and ablate", text);
	int seed = *seeds.seed;
	free(seeds.seed);
	return seed;
}

Mix parse_mix(const char *sizes, const char *densities) {
	return (Mix){sizes ? parse_range(sizes, parse_size) : JUDGE_MIX.size,
		densities ? parse_range(densities, parse_density) : JUDGE_MIX.density};
}

int parse_jobs(const char *text) { return text && *text ? parse_whole("jobs", text, 1, WORKER_LIMIT) : count_cores(); }

double parse_limit(const char *text) { return parse_real("limit", text, 1e-6, 1e6); }
