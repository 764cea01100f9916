// Writes files whole or not at all, and never over an input.
#include "files.h"

#include <sys/stat.h>
#include <unistd.h>

void die(const char *format, ...) {
	va_list values;
	va_start(values, format);
	vfprintf(stderr, format, values);
	va_end(values);
	fputc('\n', stderr);
	exit(3);
}

void *allocate(size_t count, size_t size) {
	void *memory = calloc(count, size);
	if (!memory) die("out of memory");
	return memory;
}

char *copy_text(const char *original) { return memcpy(allocate(strlen(original) + 1, 1), original, strlen(original)); }

Path make_path(const char *format, ...) {
	Path path;
	va_list values;
	va_start(values, format);
	int length = vsnprintf(path.text, sizeof path.text, format, values);
	va_end(values);
	if (length >= PATH_LIMIT) die("%.60s...: the name is too long", path.text);
	return path;
}

Path count_of(long count, const char *thing) { return make_path("%ld %s%s", count, thing, count == 1 ? "" : "s"); }

bool is_same_file(const char *output, const char *input) {
	struct stat a, b;
	if (!output || !input || stat(output, &a) != 0 || !S_ISREG(a.st_mode)) return false;
	if ((is_stdin(input) ? fstat(STDIN_FILENO, &b) : stat(input, &b)) != 0) return false;
	return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

void protect_input(const char *output, const char *input) {
	if (is_same_file(output, input)) die("%s: will not write over a file that is also an input", output);
}

void protect_command(const char *output, const char *command) {
	static const char BETWEEN_WORDS[] = " \t\n'\"<>|;&()";
	while (command && *command) {
		int length = (int)strcspn(command, BETWEEN_WORDS);
		if (length < PATH_LIMIT) protect_input(output, make_path("%.*s", length, command).text);
		command += length ? length : 1;
	}
}

// /dev/stdout may lead to a regular file, which must stay the one that the shell opened.
static bool is_special(const char *path) {
	struct stat about;
	if (strstr(path, "/dev/std") == path || strstr(path, "/dev/fd/") == path) return true;
	return stat(path, &about) == 0 && !S_ISREG(about.st_mode) && !S_ISDIR(about.st_mode);
}

Path find_free_path(const char *path) {
	Path unused = make_path("%s", path);
	for (int n = 1; access(unused.text, F_OK) == 0 && !is_special(path); n++) unused = make_path("%s.%d", path, n);
	return unused;
}

void make_folder(const char *path) {
	for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
		mkdir(make_path("%.*s", (int)(slash - path), path).text, 0777);
	mkdir(path, 0777);
	if (access(make_path("%s/.", path).text, W_OK) != 0) die("%s: %s", path, strerror(errno));
}

// Opens a file beside the one that a path leads to, and with its mode. So a link stays a link.
static FILE *open_beside(const char *path, Path *target, Path *temporary) {
	if (!realpath(path, target->text)) *target = make_path("%s", path);
	mode_t mask = umask(0);
	struct stat about = {.st_mode = 0666 & ~mask};
	umask(mask);
	if (stat(path, &about) == 0 && access(path, W_OK) != 0) return NULL;
	if (S_ISDIR(about.st_mode)) {
		errno = EISDIR;
		return NULL;
	}
	*temporary = make_path("%s.XXXXXX", target->text);
	int descriptor = mkstemp(temporary->text);
	if (descriptor < 0) return NULL;
	fchmod(descriptor, about.st_mode & 0777);
	return fdopen(descriptor, "wb");
}

void require_writable(const char *path) {
	Path target, temporary;
	if (is_special(path)) return;
	FILE *file = open_beside(path, &target, &temporary);
	if (!file) die("%s: %s", path, strerror(errno));
	fclose(file);
	remove(temporary.text);
}

int try_to_save(const char *path, Writer *writer, const void *data) {
	Path target, temporary = {""};
	FILE *file = is_special(path) ? fopen(path, "ab") : open_beside(path, &target, &temporary);
	if (!file) return errno;
	writer(file, data);
	if (!ferror(file) && fclose(file) == 0 && (!*temporary.text || rename(temporary.text, target.text) == 0)) return 0;
	int cause = errno;
	remove(temporary.text);
	return cause;
}

void save(const char *path, Writer *writer, const void *data) {
	int cause = try_to_save(path, writer, data);
	if (cause) die("%s: %s", path, strerror(cause));
}

FILE *open_scratch(void) {
	FILE *file = tmpfile();
	if (!file) die("cannot make a temporary file: %s", strerror(errno));
	return file;
}

void copy_file(FILE *to, const void *from) {
	char block[BUFSIZ];
	FILE *file = (FILE *)from;
	while (!feof(file) && !ferror(file)) fwrite(block, 1, fread(block, 1, BUFSIZ, file), to);
}

int finish_with(int status) {
	if (ferror(stdout) || fclose(stdout) != 0) die("stdout: %s", strerror(errno));
	return status;
}
