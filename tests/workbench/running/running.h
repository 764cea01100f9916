// Running a solver: once, or many times at once, and what came of it.
#ifndef RUNNING_H
#define RUNNING_H

#include "game/game.h"

#include <poll.h>
#include <sys/types.h>

// == signals.c ==

enum { SIGNAL_LIMIT = 32 }; // the standard ones lie below this

// Undoes what a parent may have left: blocked signals, an ignored SIGCHLD, an alarm, a closed standard stream. Such a
// stream still fails, but no other file can take its place. A tool that starts children calls this first.
void reset_inherited_state(void);

// For a child that is about to become a solver: no signal is blocked, and each has its default action. But it may
// write to the terminal from its own process group, and a read from there fails, where it would pause the solver.
void reset_signals_for_solver(void);

// From now on a stop signal only sets a flag and kills the guarded group. One that came ignored stays ignored, but for
// SIGTERM, by which a pool stops its workers.
void catch_stop_signals(void);

// Names the process group that must stop and pause with this process, or 0.
void guard_group(pid_t group);

// Asks for the same orderly end, because of a fault.
void stop_for(const char *fault);

bool was_stopped(void);

// Ends the process by the signal that came, so that make and the shell stop too, or else with the fault.
void exit_if_stopped(void);

// == cores.c ==

// Those that this process may use.
int count_cores(void);

// == pool.c ==

enum { WORKER_LIMIT = 512 };

typedef struct {
	int jobs, workers;
	size_t result_size;
	void *context;
	// Runs in a child process, which sees the context as it was when the job began.
	void (*work)(const void *context, int job, void *result);
	// Runs in the parent as each job ends.
	void (*collect)(void *context, int job, const void *result);
} Pool;

// Whenever a worker is free, it takes the next job. A stop signal or a worker's failure ends the running jobs,
// uncollected, and starts no more. The caller then winds up and calls exit_if_stopped().
void run_pool(Pool pool);

// == progress.c ==

// On a clock that is never set back.
double wall_seconds(void);

// Starts to count `unit`s, of which an earlier program may have done some.
void begin_progress(const char *unit, long done, long total);

// One more is done.
void count_progress(void);

// Clears a terminal's line for other text, until the next report.
void hide_progress(void);

// == activity.c ==

typedef struct {
	bool wants_core; // it runs, or waits to. Where the system does not tell, this is false.
	double seconds; // of CPU so far
} Activity;

// Of a process and all its descendants.
Activity activity_of(pid_t process);

// How much of a second counts towards a hang: all if the solver slept, and else the CPU that it shows. Work can hide in
// children that nobody waits for, so a least share sets a ceiling on any run.
double charge_second(Activity before, Activity now);

// == capture.c ==

enum { STREAMS = 3 }; // stdin, stdout and stderr
enum { FILE_LIMIT = 1 << 26 };

typedef struct {
	FILE *const *file;
	struct pollfd pipe[STREAMS]; // our end, or -1
	int solver_end[STREAMS];
	long bytes[STREAMS];
} Capture;

// Takes a file for each stream. The solver gets its input, and our own stderr, with no pipe between.
Capture open_capture(FILE *const *streams);

// For the parent, once the solver has them.
void close_solver_ends(const Capture *capture);

// Waits for output or a signal, and copies a block from each pipe that has one. Tells whether any was ready.
bool copy_output(Capture *capture, int milliseconds);

// Whether a stream has reached FILE_LIMIT, and been cut off.
bool is_flooded(const Capture *capture);

// Copies what the pipes still hold, with no wait.
void close_capture(Capture *capture);

// == watch.c ==

typedef struct {
	int status; // as waitpid gives it
	bool is_hung, is_flooded;
	double seconds; // of CPU, if it had to be stopped
} Ending;

// Runs a shell command with a file for each stream. It is hung after `patience` seconds, unless that is 0.
Ending wait_for_solver(const char *command, FILE *const *streams, int patience);

// == trial.c ==

enum { NO_LIMIT = 0, LAST_WORDS_LIMIT = 400 };

typedef struct {
	const char *board; // the file that the board came from, or NULL for the recipe's board
	Recipe recipe;
	const char *solver;
	double limit; // in CPU seconds
	const char *keep, *copy; // a folder for its board, answer and stderr, and a path for its answer alone; or NULL
	bool is_rival; // its kept answer and stderr end in -vs
	bool is_heard; // its stderr is passed on
} Task;

typedef struct {
	const char *board; // as in its task
	Recipe recipe;
	int pegs, moves; // 0 after a fault
	double seconds; // of CPU
	char fault[REASON_LIMIT + 32]; // empty if the answer was accepted
	char last_words[LAST_WORDS_LIMIT]; // the end of its stderr, after a fault
} Trial;

extern const char RUN_FAILED[]; // a verdict's heading

// Gives the solver the match's start in the statement's form, and fills in its answer and verdict. A crash, a hang or
// lateness overrules the verdict on the answer.
Trial run_trial(Task task, Match *match);

// Where a run's files are kept, less the endings .in, .out and .err.
Path stem_of(Task task);

// Both solvers share it. A board that lies in that folder already is not copied.
Path kept_board(Task task);

double score_of_trial(const Trial *trial);

// == results.c ==

typedef struct {
	const char *name; // the solver's command, or the file's path
	const char *keep; // the folder that holds the runs' files, or NULL
	bool is_rival, is_saved;
	int count;
	Trial *trial;
} Results;

#define FOR_TRIALS(it, results) \
	for (const Trial *(it) = (results)->trial; (it) < (results)->trial + (results)->count; (it)++)

Writer write_results;

// Dies, naming the line, unless the whole file is sound. The caller frees `trial`.
Results load_results(const char *path);

// The trial on the same board, or NULL. Files pair up by their cells, so they may be moved or renamed.
const Trial *find_trial(const Results *results, const char *board, Recipe recipe);

// == report.c ==

// Prints a failed run's last words, and a command that repeats it.
void explain_failure(const Trial *trial, const char *command, double limit);

// Prints the mean, a table, each file's score, the slowest run and the first failures. Returns how many runs failed.
int report_results(const Results *results, double limit);

// These take the boards that both have. They print those that differ most; and the ratio of CPU time, the paired
// difference, and what it means, or else whose runs failed.
void report_extremes(const Results *results, const Results *others);
void report_difference(const Results *results, const Results *others);

#endif
