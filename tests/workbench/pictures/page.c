// Fills in viewer.html, which the build turns into a list of bytes.
#include "pictures.h"

#include <string.h>

static const unsigned char VIEWER[] = {
#include "viewer.inc"
	0};
static const char SLOT[] = "GAME_AS_JSON";

static void print_hops(FILE *out, const char *name, const Hop *hop, int count) {
	fprintf(out, ",\n\"%s\": [", name);
	for (int i = 0; i < count; i++)
		fprintf(out, "%s[%ld,%ld,%ld,%ld]", i ? "," : "", hop[i].x1, hop[i].y1, hop[i].x2, hop[i].y2);
	fputc(']', out);
}

static void print_game(FILE *out, const Scene *scene) {
	static Hop open[OPEN_LIMIT];
	const Verdict *verdict = scene->verdict;
	const Grid *start = scene->start;
	const bool has_illegal = verdict->played < scene->answer->count;
	fprintf(out, "{\"title\": ");
	quote_for_json(out, scene->title);
	fprintf(out, ",\n\"ruling\": \"%s\", \"reason\": ", name_of_ruling(verdict->ruling));
	quote_for_json(out, verdict->reason);
	fprintf(out, ",\n\"size\": %d, \"start\": \"", start->size);
	for (int y = 0; y < start->size; y++)
		for (int x = 0; x < start->size; x++) fputc(start->peg[y][x] ? '*' : '.', out);
	fputc('"', out);
	print_hops(out, "moves", scene->answer->hop, verdict->played);
	print_hops(out, "illegal", scene->answer->hop + verdict->played, has_illegal);
	print_hops(out, "open", open, has_illegal ? 0 : list_open_moves(&verdict->end, open));
	fputc('}', out);
}

void draw_page(FILE *out, const Scene *scene) {
	const char *page = (const char *)VIEWER, *slot = strstr(page, SLOT);
	fwrite(page, 1, (size_t)(slot - page), out);
	print_game(out, scene);
	fputs(slot + strlen(SLOT), out);
}
