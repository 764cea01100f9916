// Takes a solver's output to its files through pipes. So a flood can be cut off, with no limit on its other files.
#include "running.h"

#include <fcntl.h>
#include <unistd.h>

Capture open_capture(FILE *const *streams) {
	Capture capture = {.file = streams};
	FOR(i, STREAMS) {
		int ends[2] = {-1, fileno(streams[i])};
		if (i != STDIN_FILENO && streams[i] != stderr) {
			if (pipe(ends) != 0) die("cannot start the solver: %s", strerror(errno));
			FOR_EACH(k, ends) fcntl(ends[k], F_SETFD, FD_CLOEXEC);
		}
		capture.pipe[i] = (struct pollfd){ends[0], POLLIN, 0};
		capture.solver_end[i] = ends[1];
	}
	return capture;
}

void close_solver_ends(const Capture *capture) {
	FOR(i, STREAMS)
		if (capture->pipe[i].fd >= 0) close(capture->solver_end[i]);
}

static void close_pipe(struct pollfd *end) {
	if (end->fd >= 0) close(end->fd);
	end->fd = -1;
}

bool copy_output(Capture *capture, int milliseconds) {
	static char block[1 << 16];
	if (poll(capture->pipe, STREAMS, milliseconds) <= 0) return false;
	FOR(i, STREAMS) {
		if (!capture->pipe[i].revents) continue;
		ssize_t got = read(capture->pipe[i].fd, block, sizeof block);
		if (got > 0 && (fwrite(block, got, 1, capture->file[i]) != 1 || fflush(capture->file[i]) != 0))
			stop_for(strerror(errno));
		if (got <= 0 || (capture->bytes[i] += got) >= FILE_LIMIT) close_pipe(&capture->pipe[i]);
	}
	return true;
}

bool is_flooded(const Capture *capture) {
	return capture->bytes[STDOUT_FILENO] >= FILE_LIMIT || capture->bytes[STDERR_FILENO] >= FILE_LIMIT;
}

void close_capture(Capture *capture) {
	while (copy_output(capture, 0)) continue;
	FOR(i, STREAMS) close_pipe(&capture->pipe[i]);
}
