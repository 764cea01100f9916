// What a solver is doing, by Linux's /proc. POSIX cannot tell a process that sleeps from one that waits for a core.
#include "running.h"

#include <glob.h>
#include <math.h>
#include <unistd.h>

// Returns the fields of a stat file from the state on, or "". They follow the program's name, which may hold anything.
static const char *read_stat(const char *folder) {
	FILE *file = fopen(make_path("%s/stat", folder).text, "r");
	if (!file) return "";
	const char *text = read_text(file, AS_PRINTED, PATH_LIMIT).bytes, *name_end = text ? strrchr(text, ')') : NULL;
	fclose(file);
	return name_end ? name_end + strlen(") ") : "";
}

static double seconds_in(const char *stat) {
	enum { FIRST_TIME = 11, TIMES = 4 }; // user and system: its own, then those of the children that it has waited for
	double ticks = 0;
	FOR(field, FIRST_TIME + TIMES) {
		if (field >= FIRST_TIME) ticks += strtod(stat, NULL);
		stat += strcspn(stat, " ");
		stat += strspn(stat, " ");
	}
	return ticks / (double)sysconf(_SC_CLK_TCK);
}

static void add_process(Activity *sum, long process);

static void add_thread(Activity *sum, const char *folder) {
	sum->wants_core |= *read_stat(folder) == 'R';
	FILE *children = fopen(make_path("%s/children", folder).text, "r");
	if (!children) return;
	for (long child; fscanf(children, "%ld", &child) == 1;) add_process(sum, child);
	fclose(children);
}

static void add_process(Activity *sum, long process) {
	glob_t threads;
	sum->seconds += seconds_in(read_stat(make_path("/proc/%ld", process).text));
	if (glob(make_path("/proc/%ld/task/*", process).text, 0, NULL, &threads) != 0) return;
	for (size_t i = 0; i < threads.gl_pathc; i++) add_thread(sum, threads.gl_pathv[i]);
	globfree(&threads);
}

Activity activity_of(pid_t process) {
	Activity sum = {false, 0};
	add_process(&sum, process);
	return sum;
}

double charge_second(Activity before, Activity now) {
	const double least_share = 0.05;
	return now.wants_core ? fmin(fmax(now.seconds - before.seconds, least_share), 1) : 1;
}
