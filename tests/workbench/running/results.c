// A benchmark's trials, and their TSV form.
#include "running.h"

#include "arguments.h"

#include <limits.h>

// The header also identifies the format. Saved runs must stay readable: see tests/suite/data. A run on files has the
// same columns, but with a checksum for a seed, and one more that names the file.
static const char HEADER[] = "seed" RUN_COLUMNS;
static const char FILES_HEADER[] = "checksum" RUN_COLUMNS "\tboard";
static const char NO_FAULT[] = "accepted";
typedef enum { SEED, SIZE, DENSITY, PEGS, SCORE, SECONDS, VERDICT, BOARD, FIELDS } Field;

void write_results(FILE *file, const void *data) {
	const Results *results = data;
	fprintf(file, "%s\n", results->trial->board ? FILES_HEADER : HEADER);
	FOR_TRIALS(trial, results) {
		fprintf(file, "%d\t%d\t%.4f\t%d\t%.6f\t%.3f\t%s", trial->recipe.seed, trial->recipe.size,
			density_of(trial->recipe), trial->pegs, score_of_trial(trial), trial->seconds,
			*trial->fault ? trial->fault : NO_FAULT);
		if (trial->board) {
			fputc('\t', file);
			quote_for_table(file, trial->board);
		}
		fputc('\n', file);
	}
}

static Trial parse_trial(char *line, Field fields, const char *path, int number) {
	char place[FILENAME_MAX];
	const char *field[FIELDS] = {NULL};
	snprintf(place, sizeof place, "value at %s:%d:", path, number);
	for (Field i = SEED; i < fields; i++) {
		field[i] = strtok(i == SEED ? line : NULL, "\t");
		if (!field[i]) die("%s:%d: expected %d columns", path, number, fields);
	}
	Trial trial = {.seconds = parse_real(place, field[SECONDS], 0, INT_MAX)};
	trial.recipe.seed = parse_whole(place, field[SEED], 0, INT_MAX);
	trial.recipe.size = parse_whole(place, field[SIZE], 1, GRID_LIMIT);
	parse_real(place, field[DENSITY], 0, 1);
	trial.recipe.density = parse_density(field[DENSITY]);
	trial.pegs = parse_whole(place, field[PEGS], 0, trial.recipe.size * trial.recipe.size);
	if (strcmp(field[VERDICT], NO_FAULT) != 0) snprintf(trial.fault, sizeof trial.fault, "%s", field[VERDICT]);
	if (field[BOARD]) trial.board = copy_text(field[BOARD]);
	return trial;
}

Results load_results(const char *path) {
	Results results = {.name = path, .is_saved = true};
	Field fields = BOARD;
	char line[2 * sizeof(Trial) + PATH_LIMIT];
	FILE *file = fopen(path, "r");
	if (!file) die("%s: %s", path, strerror(errno));
	for (int number = 1; fgets(line, sizeof line, file); number++) {
		line[strcspn(line, "\r\n")] = '\0';
		if (number == 1 && strstr(line, FILES_HEADER)) fields = FIELDS;
		else if (number == 1 && !strstr(line, HEADER)) die("%s:1: not a saved benchmark", path);
		if (number == 1 || !*line) continue;
		Trial *grown = realloc(results.trial, sizeof(Trial) * (results.count + 1));
		if (!grown) die("out of memory");
		results.trial = grown;
		results.trial[results.count++] = parse_trial(line, fields, path, number);
	}
	if (ferror(file)) die("%s: %s", path, strerror(errno));
	fclose(file);
	return results;
}

const Trial *find_trial(const Results *results, const char *board, Recipe recipe) {
	const Trial *found = NULL;
	FOR_TRIALS(trial, results) {
		if (!trial->board != !board || memcmp(&trial->recipe, &recipe, sizeof recipe) != 0) continue;
		if (!board || strcmp(trial->board, board) == 0) return trial;
		found = trial;
	}
	return found;
}
