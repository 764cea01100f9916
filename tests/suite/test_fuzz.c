// Mutates valid board files, and demands a clean answer or a clean refusal, under the sanitisers.
#include "fixtures.h"

#include <sys/wait.h>
#include <unistd.h>

enum { CASES = 400, MUTANT_LIMIT = 1000 };
static char path[] = "build/fuzz.XXXXXX";

typedef struct {
	size_t length;
	char byte[MUTANT_LIMIT];
} Bytes;

static Bytes read_back(FILE *file) {
	Bytes bytes = {0};
	rewind(file);
	bytes.length = fread(bytes.byte, 1, MUTANT_LIMIT - 1, file);
	return bytes;
}

// Replaces a few bytes by one, by none, or by two copies of themselves, and now and then cuts off the rest.
static void mutate(Bytes *bytes, Dice *rolls) {
	static const char LIKELY[] = "**..  \n\n\r\t0119-+,;\"`x\x1a\xa0\xc2\xef\xbb\xbf\xff\xfe";
	int length = (int)bytes->length, at = roll(rolls, 0, length), is_byte = roll(rolls, 0, 1);
	int span = roll(rolls, 0, min(length - at, is_byte ? 1 : 12)), after = roll(rolls, 0, 4) ? length - at - span : 0;
	int added = is_byte ? 1 : 2 * span * roll(rolls, 0, 1);
	char *place = bytes->byte + at;
	memmove(place + added, place + span, after);
	if (is_byte) *place = (char)(roll(rolls, 0, 3) ? LIKELY[roll(rolls, 0, sizeof LIKELY - 1)] : roll(rolls, 0, 255));
	else memmove(place + added / 2, place, added / 2);
	bytes->length = at + added + after;
}

static void write_mutant(int seed) {
	Dice rolls = {shifted(seed)};
	Grid grid = random_grid(seed, (Mix){{1, 7}, JUDGE_MIX.density});
	FILE *file = open_scratch();
	print_grid(file, &grid);
	Bytes bytes = read_back(file);
	fclose(file);
	for (int n = roll(&rolls, 1, 2); n > 0; n--) mutate(&bytes, &rolls);
	file = fopen(path, "wb");
	if (!file || fwrite(bytes.byte, 1, bytes.length, file) < bytes.length || fclose(file)) die("cannot write %s", path);
}

// Returns the exit status, or -1.
static int run_main(FILE *out, FILE *err) {
	int code = 0;
	fflush(NULL);
	pid_t child = fork();
	if (child == 0) {
		dup2(fileno(out), STDOUT_FILENO);
		dup2(fileno(err), STDERR_FILENO);
		_exit(solver_main(4, (char *[]){"manyleft", "--work", "1", path, NULL}));
	}
	return child > 0 && waitpid(child, &code, 0) > 0 && WIFEXITED(code) ? WEXITSTATUS(code) : -1;
}

static bool is_one_message(const Bytes *bytes) {
	static const char START[] = "manyleft: build/fuzz.";
	return strncmp(bytes->byte, START, sizeof START - 1) == 0 && strcspn(bytes->byte, "\n") + 1 == bytes->length;
}

int main(void) {
	int answers = 0;
	if (close(mkstemp(path)) != 0) return 1;
	for (int seed = 1; seed <= CASES; seed++) {
		FILE *out = open_scratch(), *err = open_scratch();
		write_mutant(seed);
		int code = run_main(out, err);
		Bytes said = read_back(err);
		Grid grid;
		bool warned = is_one_message(&said) && strstr(said.byte, "ignored");
		bool clean = code == SOLVED
			? is_answer_to(path, out) && (!said.length || warned)
			: code == FAILED && !read_back(out).length && is_one_message(&said) && load_grid(path, &grid);
		expect(clean, "mutant %d is answered or refused; status %d, %s", seed, code, said.byte);
		answers += code == SOLVED;
		fclose(out);
		fclose(err);
	}
	remove(path);
	expect(answers > CASES / 10 && answers < CASES - CASES / 10, "both outcomes are common: %d answers", answers);
	return finish_checks();
}
