// Runs numbered jobs on several cores.
#include "running.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LOOK_MS = 200 }; // a signal may come just before a wait

typedef struct {
	int busy;
	pid_t process[WORKER_LIMIT];
	int job[WORKER_LIMIT];
	struct pollfd pipe[WORKER_LIMIT]; // on which its result will come
} Crew;

static bool start_job(const Pool *pool, Crew *crew, int job, void *result) {
	int ends[2];
	fflush(NULL);
	if (pipe(ends) != 0) return false;
	FOR_EACH(i, ends) fcntl(ends[i], F_SETFD, FD_CLOEXEC); // or a solver could hold them open
	pid_t process = fork();
	if (process < 0) return false;
	if (process == 0) {
		close(ends[0]);
		pool->work(pool->context, job, result);
		FILE *parent = fdopen(ends[1], "wb");
		_exit(was_stopped() || !parent || fwrite(result, pool->result_size, 1, parent) != 1 || fclose(parent) != 0);
	}
	close(ends[1]);
	crew->process[crew->busy] = process;
	crew->job[crew->busy] = job;
	crew->pipe[crew->busy++] = (struct pollfd){ends[0], POLLIN, 0};
	return true;
}

// Waits for a worker, and takes it off the crew. Tells whether it gave a result.
static bool finish_job(const Pool *pool, Crew *crew, int worker, void *result) {
	FILE *child = fdopen(crew->pipe[worker].fd, "rb");
	bool given = child && fread(result, pool->result_size, 1, child) == 1;
	if (child) fclose(child);
	given &= waitpid(crew->process[worker], NULL, 0) > 0;
	if (given) pool->collect(pool->context, crew->job[worker], result);
	crew->busy--;
	crew->process[worker] = crew->process[crew->busy];
	crew->job[worker] = crew->job[crew->busy];
	crew->pipe[worker] = crew->pipe[crew->busy];
	return given;
}

void run_pool(Pool pool) {
	Crew crew = {0};
	void *result = allocate(1, pool.result_size);
	catch_stop_signals();
	for (int next = 0; (next < pool.jobs || crew.busy > 0) && !was_stopped();) {
		for (; next < pool.jobs && crew.busy < pool.workers && crew.busy < WORKER_LIMIT && !was_stopped(); next++)
			if (!start_job(&pool, &crew, next, result)) stop_for(strerror(errno));
		if (poll(crew.pipe, crew.busy, LOOK_MS) <= 0) continue;
		for (int i = crew.busy - 1; i >= 0; i--)
			if (crew.pipe[i].revents && !finish_job(&pool, &crew, i, result)) stop_for("it gave no result");
	}
	FOR(i, crew.busy) kill(crew.process[i], SIGTERM);
	while (crew.busy > 0) finish_job(&pool, &crew, 0, result);
	free(result);
}
