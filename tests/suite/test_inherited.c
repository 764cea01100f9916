// The runner's verdicts do not depend on the state that it inherits, or that a solver puts itself in.
#include "jobs.h"
#include "running/running.h"

#include <fcntl.h>
#include <math.h>
#include <termios.h>
#include <time.h>

#define PLAY "exec build/play --board samples/contest-2.in "

static void ignore_children(void) { signal(SIGCHLD, SIG_IGN); }
static void ignore_broken_pipes(void) { signal(SIGPIPE, SIG_IGN); }

static void block_signals(void) {
	sigset_t all;
	sigfillset(&all);
	sigprocmask(SIG_SETMASK, &all, NULL);
}

static void spend_time_in_child(void) {
	if (fork() == 0) {
		while (clock() < CLOCKS_PER_SEC) continue;
		_exit(0);
	}
	wait(NULL);
}

enum { SCREEN = 8 }; // the descriptor that reads what the terminal shows

static int open_terminal(void) {
	int master = posix_openpt(O_RDWR | O_NOCTTY);
	if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0) die("cannot make a terminal");
	return master;
}

// Types a board, and one Ctrl-D. A reader that goes on gets a row too many.
static void type_board(void) {
	static const char KEYS[] = "*.\n.*\n\4**\n\4\4";
	int master = open_terminal();
	dup2(open(ptsname(master), O_RDWR | O_NOCTTY), STDIN_FILENO);
	if (write(master, KEYS, sizeof KEYS - 1) < 0) die("cannot type");
}

// Makes stderr a terminal that stops any background process that writes to it.
static void take_strict_terminal(void) {
	pid_t leader = fork(); // a group's leader cannot begin a session
	int status = 0;
	if (leader) _exit(waitpid(leader, &status, 0) < 0 || status != 0);
	int master = open_terminal();
	if (setsid() < 0) die("cannot begin a session");
	struct termios modes;
	dup2(open(ptsname(master), O_RDWR), STDERR_FILENO);
	dup2(master, SCREEN);
	tcgetattr(STDERR_FILENO, &modes);
	modes.c_lflag |= TOSTOP;
	tcsetattr(STDERR_FILENO, TCSANOW, &modes);
}

// A shell resets some of the state, so the tool is started without one.
static const char *solver_command, *solver_limit;
static void (*inherited)(void);

static void become_play(void) {
	dup2(STDOUT_FILENO, STDERR_FILENO);
	if (inherited) inherited();
	execl("build/play", "play", "--board", "samples/contest-2.in", "--limit", solver_limit, "--solver", solver_command,
		(char *)NULL);
}

static void expect_verdict(void (*state)(void), const char *limit, const char *solver, const char *verdict) {
	inherited = state;
	solver_limit = limit;
	solver_command = solver;
	Job job = start_after(become_play, "false");
	finish(&job);
	expect(strstr(job.printed, verdict), "'%s' gets '%s', not %s", solver, verdict, job.printed);
}

static void expect_status(const char *command, int status) {
	Job job = run(command);
	expect(WIFEXITED(job.status) && WEXITSTATUS(job.status) == status, "%s exits with %d", command, status);
}

static void test_charges(void) {
	const struct {
		Activity now;
		double charge;
		const char *solver;
	} cases[] = {{{false, 2}, 1, "sleeps"}, {{true, 3}, 1, "has a core"}, {{true, 6}, 1, "has four"},
		{{true, 2.25}, 0.25, "shares one"}, {{true, 2.01}, 0.05, "is starved"}, {{true, 1}, 0.05, "hides its work"}};
	FOR_EACH(i, cases) {
		double charge = charge_second((Activity){true, 2}, cases[i].now);
		expect(fabs(charge - cases[i].charge) < 1e-9, "a solver that %s is charged %g s, not %g", cases[i].solver,
			cases[i].charge, charge);
	}
}

// A hung solver that joins its runner's process group.
static void leave_group(void) {
	if (setpgid(0, getpgid(getppid())) == 0) sleep(2 * HANG_SECONDS);
}

int main(int argc, char **argv) {
	if (argc > 1) {
		leave_group();
		return 0;
	}
	setenv("SELF", argv[0], 1);
	alarm(HANG_SECONDS);
	test_charges();
	expect_verdict(ignore_children, "60", "echo 0; exit 3", "exit status 3");
	expect_verdict(ignore_children, "0.000001", "./manyleft", "late");
	expect_verdict(block_signals, "0.01", "sleep 60; echo 0", "hung");
	expect_verdict(NULL, "0.01", "exec \"$SELF\" leave", "hung");
	expect_verdict(spend_time_in_child, "0.9", "echo 0", "accepted");
	expect_verdict(take_strict_terminal, "1", "echo hello >&2; echo 0", "accepted");
	expect_verdict(take_strict_terminal, "1", "cat /dev/tty || echo 0", "accepted");
	expect_verdict(take_strict_terminal, "", "head -n 1 <&8 | grep -q 'still running' && echo 0", "accepted");
	expect_verdict(ignore_broken_pipes, "60", "kill -PIPE $$; echo 0", "killed by signal");
	if (access("/proc/self/status", R_OK) == 0)
		expect_verdict(NULL, "60", "exec grep SigBlk /proc/self/status >&2", "\t0000000000000000\n");
	expect_status(PLAY "--solver 'echo 0' >&- 2> /dev/null", BAD_CALL);
	expect_status(PLAY "--solver 'echo 0' <&- 2>&-", ACCEPTED);
	expect_status("exec build/bench --seeds 1 --size 1 'echo 0' >&- 2> /dev/null", BAD_CALL);
	Job typed = start_after(type_board, "exec build/play --board - --solver 'echo 0' 2>&1");
	finish(&typed);
	expect(strstr(typed.printed, "accepted"), "one Ctrl-D ends a typed board, not with %s", typed.printed);
	return finish_checks();
}
