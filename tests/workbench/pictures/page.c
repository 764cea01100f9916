// Fills in viewer.html, which the build turns into a list of bytes.
#include "pictures.h"

static const unsigned char VIEWER[] = {
#include "viewer.inc"
	0};
static const char SLOT[] = "GAME_AS_JSON";

static void print_hops(FILE *out, const char *name, const Hop *hop, int count) {
	fprintf(out, ",\n\"%s\": [", name);
	FOR(i, count) fprintf(out, "%s[%ld,%ld,%ld,%ld]", i ? "," : "", hop[i].x1, hop[i].y1, hop[i].x2, hop[i].y2);
	fputc(']', out);
}

// The score after each move goes as text, since JavaScript rounds a half up where C rounds it to even.
static void print_scores(FILE *out, const Grid *start, int moves) {
	int pegs = pegs_in(start);
	fprintf(out, ",\n\"scores\": [");
	FOR(i, 1 + moves) fprintf(out, "%s\"%.4f\"", i ? "," : "", score_for(pegs - i, start->size));
	fputc(']', out);
}

void draw_page(FILE *out, const void *data) {
	static Hop marks[OPEN_LIMIT];
	const Match *match = data;
	const Verdict *verdict = &match->verdict;
	const Grid *start = &match->start;
	int marked = list_marks(match, marks), illegal = verdict->mark == ILLEGAL_MOVE;
	const char *page = (const char *)VIEWER, *slot = strstr(page, SLOT);
	fwrite(page, 1, (slot - page), out);
	fprintf(out, "{\"title\": ");
	quote_for_json(out, match->title.text);
	fprintf(out, ",\n\"ruling\": \"%s\", \"reason\": ", verdict->heading);
	quote_for_json(out, verdict->reason);
	// The numbers that an answer may make long go as text, since JavaScript would round them.
	fprintf(out, ",\n\"length\": \"%ld\", \"size\": %d, \"start\": \"", verdict->length, start->size);
	FOR_CELLS(x, y, start->size) fputc(start->peg[y][x] ? '*' : '.', out);
	fputc('"', out);
	print_hops(out, "moves", match->answer.hop, verdict->played);
	print_scores(out, start, verdict->played);
	print_hops(out, "illegal", marks, illegal);
	if (illegal) fprintf(out, ",\n\"spelt\": \"%ld %ld %ld %ld\"", marks->x1, marks->y1, marks->x2, marks->y2);
	print_hops(out, "open", marks, marked - illegal);
	fprintf(out, "}%s", slot + strlen(SLOT));
}
