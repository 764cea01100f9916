// Tells make what the other tools take for the default number of jobs. It is built first, so it needs little.
#include "running/running.h"

int main(int argc, char **argv) {
	(void)argv;
	if (argc > 1) puts("usage: jobs\nPrints the default number of jobs: the cores that this process may use.");
	else printf("%d\n", count_cores());
	return 0;
}
