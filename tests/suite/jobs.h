// Runs shell commands from a test, in states that a shell cannot set up.
#ifndef JOBS_H
#define JOBS_H

#include "expect.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HANG_SECONDS = 120, OUTPUT_LIMIT = 1 << 14, LIFELINE = 9 };
static const int STOPS[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};

typedef struct {
	pid_t process;
	FILE *input, *output;
	FILE *lifeline; // descriptor 9 of the job and of all that it starts: it ends once they all have
	int status;
	char printed[OUTPUT_LIMIT];
} Job;

// The job first calls `prepare`, to set up the state that the command inherits.
static inline Job start_after(void (*prepare)(void), const char *command) {
	int input[2], lifeline[2];
	Job job = {.output = open_scratch()};
	if (pipe(input) != 0 || pipe(lifeline) != 0) die("cannot start %s", command);
	fflush(NULL);
	job.process = fork();
	if (job.process == 0) {
		FOR_EACH(i, STOPS) signal(STOPS[i], SIG_DFL);
		signal(SIGTSTP, SIG_DFL);
		setpgid(0, 0);
		close(input[1]);
		dup2(input[0], STDIN_FILENO);
		dup2(fileno(job.output), STDOUT_FILENO);
		dup2(lifeline[1], LIFELINE);
		if (prepare) prepare();
		execlp("sh", "sh", "-c", command, (char *)NULL);
		_exit(1);
	}
	close(input[0]);
	close(lifeline[1]);
	job.input = fdopen(input[1], "w");
	job.lifeline = fdopen(lifeline[0], "r");
	return job;
}

static inline Job start(const char *command) { return start_after(NULL, command); }

// Waits for the job and all that it started. One that lives on makes the alarm fail this test.
static inline void finish(Job *job) {
	while (fgetc(job->lifeline) != EOF) continue;
	waitpid(job->process, &job->status, 0);
	rewind(job->output);
	job->printed[fread(job->printed, 1, OUTPUT_LIMIT - 1, job->output)] = '\0';
	fclose(job->lifeline);
	fclose(job->input);
}

// The signal comes once the job has written to its lifeline.
static inline Job run_until_signal(const char *command, int number) {
	Job job = start(command);
	expect(fgetc(job.lifeline) != EOF, "%s starts", command);
	kill(job.process, number);
	finish(&job);
	return job;
}

static inline Job run(const char *command) {
	Job job = start(command);
	finish(&job);
	return job;
}

#endif
