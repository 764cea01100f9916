// Pictures of a game. A wrong answer is drawn as far as it is legal, with its fault marked.
#ifndef PICTURES_H
#define PICTURES_H

#include "game/game.h"

typedef struct {
	const char *title;
	const Grid *start;
	const Answer *answer;
	const Verdict *verdict;
} Scene;

void draw_svg(FILE *out, const Scene *scene);

// One HTML page that steps through the game.
void draw_page(FILE *out, const Scene *scene);

#endif
