// Tells on stderr how far a long job has come, and how long it has left.
#include "running.h"

#include <math.h>
#include <time.h>
#include <unistd.h>

// Seconds between reports. A terminal's line is rewritten, but a log's lines add up.
static const double TERMINAL_GAP = 0.2, FIRST_LOG_GAP = 2, LOG_GAP = 15;

static struct {
	const char *unit;
	long before, done, total;
	double began, due;
	int shown; // the length of the line on a terminal
} progress;

double wall_seconds(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static Path time_left(void) {
	long timed = progress.done - progress.before, left = progress.total - progress.done;
	if (!timed || !left) return (Path){""};
	double seconds = ceil((wall_seconds() - progress.began) / (double)timed * (double)left);
	return seconds < 100 ? make_path(", %.0f s left", seconds) : make_path(", %.0f min left", seconds / 60);
}

void hide_progress(void) {
	if (progress.shown) fprintf(stderr, "\r%*s\r", progress.shown, "");
	progress.shown = 0;
}

static void show_progress(double log_gap) {
	Path line = make_path("%ld/%ld %s%s", progress.done, progress.total, progress.unit, time_left().text);
	bool is_rewritten = isatty(STDERR_FILENO) && progress.done < progress.total;
	hide_progress();
	fprintf(stderr, "%s%s", line.text, is_rewritten ? "" : "\n");
	progress.shown = is_rewritten ? (int)strlen(line.text) : 0;
	progress.due = wall_seconds() + (is_rewritten ? TERMINAL_GAP : log_gap);
}

void begin_progress(const char *unit, long done, long total) {
	progress.unit = unit;
	progress.before = progress.done = done;
	progress.total = total;
	progress.began = wall_seconds();
	show_progress(FIRST_LOG_GAP);
}

void count_progress(void) {
	long done = ++progress.done;
	bool ends_tenth = 10 * done / progress.total > 10 * (done - 1) / progress.total;
	if (ends_tenth || wall_seconds() >= progress.due) show_progress(LOG_GAP);
}
