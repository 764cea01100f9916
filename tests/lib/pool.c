#include "pool.h"

#include "arguments.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WORKER_LIMIT = 512 };

typedef struct {
	pid_t process;
	int job;
} Worker;

int count_cores(void) {
#ifdef _SC_NPROCESSORS_ONLN
	const long cores = sysconf(_SC_NPROCESSORS_ONLN);
	return cores > 1 ? (int)cores : 1;
#else
	return 1;
#endif
}

/* Returns the pipe on which the result will come. */
static int start_job(const Pool *pool, Worker *worker, void *result) {
	int ends[2] = {-1, -1};
	fflush(NULL);
	if (pipe(ends) != 0 || (worker->process = fork()) < 0) die("cannot start a worker: %s", strerror(errno));
	if (worker->process == 0) {
		close(ends[0]);
		pool->work(pool->context, worker->job, result);
		FILE *parent = fdopen(ends[1], "wb");
		_exit(!parent || fwrite(result, pool->result_size, 1, parent) != 1 || fclose(parent) != 0);
	}
	close(ends[1]);
	return ends[0];
}

static void finish_job(const Pool *pool, Worker worker, int pipe_end, void *result) {
	FILE *child = fdopen(pipe_end, "rb");
	if (!child || fread(result, pool->result_size, 1, child) != 1) die("job %d gave no result", worker.job);
	fclose(child);
	waitpid(worker.process, NULL, 0);
	pool->collect(pool->context, worker.job, result);
}

void run_pool(Pool pool) {
	Worker workers[WORKER_LIMIT];
	struct pollfd pipes[WORKER_LIMIT];
	void *result = calloc(1, pool.result_size);
	if (!result) die("out of memory");
	for (int next = 0, busy = 0; next < pool.jobs || busy > 0;) {
		for (; next < pool.jobs && busy < pool.workers && busy < WORKER_LIMIT; busy++) {
			workers[busy].job = next++;
			pipes[busy] = (struct pollfd){start_job(&pool, &workers[busy], result), POLLIN, 0};
		}
		if (poll(pipes, (nfds_t)busy, -1) < 0) continue;
		for (int i = busy - 1; i >= 0; i--) {
			if (!pipes[i].revents) continue;
			finish_job(&pool, workers[i], pipes[i].fd, result);
			workers[i] = workers[--busy];
			pipes[i] = pipes[busy];
		}
	}
	free(result);
}
