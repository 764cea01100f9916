// How the solver and the workbench stop: on signals, and with their input still open. A shell cannot test this, since
// it starts background jobs with Ctrl-C ignored.
#include "arguments.h"
#include "jobs.h"

#include <fcntl.h>
#include <poll.h>

#define BOARD "samples/n30-d0.95.in"
#define LOGGED " --verbose " BOARD " 2>&9"

static bool has_answered(const Job *job) { return job->status == 0 && is_answer_to(BOARD, job->output); }

static void test_solver_signals(void) {
	Job job = run_until_signal("exec ./manyleft --time 600" LOGGED, SIGINT);
	expect(has_answered(&job), "Ctrl-C prints the best answer so far");
	job = run_until_signal("exec ./manyleft --time 600" LOGGED, SIGTERM);
	expect(has_answered(&job), "SIGTERM prints the best answer so far");
	job = run_until_signal("exec build/portable --time 600" LOGGED, SIGTERM);
	expect(WIFSIGNALED(job.status), "a judge's build has no handler");
	Job whole = run("./manyleft --work 200 " BOARD);
	FOR(i, 2) {
		job = run_until_signal("trap '' INT TERM; exec ./manyleft --work 200" LOGGED, STOPS[i]);
		expect(has_answered(&job) && strcmp(job.printed, whole.printed) == 0, "ignored signal %d stays so", STOPS[i]);
	}
}

static void fill_lifeline(void) {
	fcntl(LIFELINE, F_SETFL, O_NONBLOCK);
	while (write(LIFELINE, " ", 1) == 1) continue;
	fcntl(LIFELINE, F_SETFL, 0);
}

// The answer waits behind a full pipe. The solver's log shows that its handler is set.
static void test_full_pipe(void) {
	Job job = start_after(fill_lifeline, "exec build/strict --work 1 --verbose " BOARD " 2>&1 >&9");
	while (lseek(fileno(job.output), 0, SEEK_END) == 0) poll(NULL, 0, 10);
	FOR(i, 20) {
		kill(job.process, SIGTERM);
		poll(NULL, 0, 10);
	}
	FILE *answer = open_scratch();
	for (int c; (c = fgetc(job.lifeline)) != EOF;) fputc(c, answer);
	finish(&job);
	expect(job.status == 0 && is_answer_to(BOARD, answer), "SIGTERM loses no answer that is being written");
}

static void test_open_input(void) {
	static Grid grid;
	Job job = start("exec ./manyleft --work 5");
	if (!load_grid(BOARD, &grid)) print_grid(job.input, &grid);
	fflush(job.input);
	finish(&job);
	expect(has_answered(&job), "the solver ends while its input is still open");
	static const char *const SIZED[] = {"1\n*\n", "Title\n1\n2\n1 * *\n2 * .\n", "2\r**\r*.\r"};
	FOR_EACH(i, SIZED) {
		job = start("exec ./manyleft --work 5");
		fputs(SIZED[i], job.input);
		fflush(job.input);
		finish(&job);
		expect(job.status == 0 && strcmp(job.printed, "0\n") == 0, "and so it does after %s", SIZED[i]);
	}
}

static void test_workbench_signals(void) {
	static const char *const COMMANDS[] = {"ulimit -c 0; exec build/bench --limit 600 \"$HANG\" 2> /dev/null",
		"ulimit -c 0; exec build/samples --limit 600 --solver \"$HANG\"",
		"ulimit -c 0; exec build/play --seed 1 --solver \"$HANG\""};
	FOR_EACH(i, COMMANDS)
		FOR_EACH(k, STOPS) {
			Job job = run_until_signal(COMMANDS[i], STOPS[k]);
			expect(WIFSIGNALED(job.status) && WTERMSIG(job.status) == STOPS[k], "%s ends by signal %d", COMMANDS[i],
				STOPS[k]);
		}
	static const char *const TARGETS[] = {"bench", "samples", "check", "optimum"};
	FOR_EACH(i, TARGETS) {
		setenv("TARGET", TARGETS[i], 1);
		const Job job =
			run_until_signal("exec make -s $TARGET SEEDS=1 N=4 LIMIT=600 SOLVER=\"$HANG\" 2> /dev/null", SIGTERM);
		expect(job.status != 0, "SIGTERM stops make %s", TARGETS[i]);
	}
}

// The solver's child leaves its process group, and lives until it gets a line.
static void test_escape(const char *self) {
	setenv("SELF", self, 1);
	Job job = start("exec build/bench --seeds 1 --limit 600 '\"$SELF\" escape <&8; :' 8<&0 2>&1");
	fgetc(job.lifeline);
	kill(job.process, SIGTERM);
	expect(waitpid(job.process, NULL, 0) > 0, "a stopped bench does not wait for what escaped");
	fputc('\n', job.input);
	fflush(job.input);
	finish(&job);
	expect(strstr(job.printed, "cannot be stopped"), "it says what it could not stop");
}

static int escape(void) { return setpgid(0, 0) != 0 || write(LIFELINE, "\n", 1) != 1 || getchar() == EOF; }

// The solver waits for a line on descriptor 8, which comes at once. The pause is longer than the patience, 2 s.
static void test_pause(void) {
	Job job = start(
		"exec build/play --board samples/contest-2.in --limit 0.19 --solver "
		"'echo >&9; read line <&8; echo >&9; echo 0' 8<&0");
	fgetc(job.lifeline);
	kill(-job.process, SIGTSTP);
	waitpid(job.process, NULL, WUNTRACED);
	fputc('\n', job.input);
	fflush(job.input);
	expect(!poll(&(struct pollfd){fileno(job.lifeline), POLLIN, 0}, 1, 2300), "Ctrl-Z pauses the solver");
	kill(-job.process, SIGCONT);
	finish(&job);
	expect(job.status == 0, "a pause changes no verdict");
}

// The solver answers once, and then hangs.
static void test_partial_run(void) {
	setenv("FOLDER", make_path("build/stopping.%d", (int)getpid()).text, 1);
	Job job = run_until_signal(
		"mkdir $FOLDER; echo good > $FOLDER/run.tsv; exec build/bench --jobs 1 --limit 600 --save $FOLDER/run.tsv "
		"'mkdir $FOLDER/once && ./manyleft --work 1 || eval $HANG' 2>&1",
		SIGINT);
	expect(strstr(job.printed, "over 1 boards, 0 failed"), "Ctrl-C prints a summary of the finished boards");
	expect(strstr(job.printed, "/run.tsv.1\n"), "it says where the partial run is");
	job = run("cd $FOLDER && cat run.tsv && cut -f 1,7 run.tsv.1 && ls; cd ../.. && rm -r $FOLDER");
	expect(strcmp(job.printed, "good\nseed\tverdict\n1\taccepted\nonce\nrun.tsv\nrun.tsv.1\n") == 0,
		"the partial run is saved beside the old one, not as %s", job.printed);
}

static void test_stopped_refit(void) {
	Job job =
		run_until_signal("exec sh tests/tuning/rewrite.sh refit tuned sh -c 'echo >&9; exec sleep 600' 2>&1", SIGINT);
	expect(strstr(job.printed, "nothing was written"), "a stopped refit says that it has no result");
	expect(WIFEXITED(job.status) && WEXITSTATUS(job.status) == 128 + SIGINT, "its status is that of Ctrl-C");
}

int main(int argc, char **argv) {
	if (argc > 1) return escape();
	alarm(HANG_SECONDS);
	unsetenv("MAKEFLAGS");
	setenv("HANG", "echo >&9; sleep 600", 1);
	test_solver_signals();
	test_full_pipe();
	test_open_input();
	test_workbench_signals();
	test_escape(argv[0]);
	test_pause();
	test_partial_run();
	test_stopped_refit();
	return finish_checks();
}
