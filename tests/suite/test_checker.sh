# The checker, on the published answers and on each kind of wrong one.
. tests/suite/expect.sh

run build/check $one.in $one.out
expect 'the first published answer' printed 0 'accepted: 13 moves, 8/36 = 0.2222'
run build/check $two.in < $two.out
expect 'the second, from stdin' printed 0 'accepted: 0 moves, 7/25 = 0.2800'

# rewritten MOVE: checks the published answer with each move written that way.
rewritten() {
	head -n 1 $one.out > "$tmp/answer"
	sed 1d $one.out | tr -d '\r' | while read -r x1 y1 x2 y2; do eval "echo $1"; done >> "$tmp/answer"
	run build/check $one.in "$tmp/answer"
}
rewritten '$y1 $x1 $y2 $x2'
expect 'swapped x and y' printed 1 'are x (the column) and y (the row) swapped?'
rewritten '$((x1 + 1)) $((y1 + 1)) $((x2 + 1)) $((y2 + 1))'
expect 'coordinates from 1' printed 1 'count from 1, not 0?'
rewritten '$((y1 + 1)) $((x1 + 1)) $((y2 + 1)) $((x2 + 1))'
expect 'both slips at once' printed 1 'count from 1, with x and y swapped?'

printf '4\n**..\n....\n*...\n.***\n' > "$tmp/board"
while IFS='|' read -r answer ruling reason; do
	printf '%s' "$answer" > "$tmp/answer"
	run build/check "$tmp/board" "$tmp/answer"
	expect "the answer '$answer'" printed "$ruling" "$reason"
done << 'CASES'
1 1 0 -1 0|1|move 1 (1 0 -1 0) is off the board
1 2 3 4 3|1|is off the board
1 0 0 1 1|1|is not two cells in a straight line
1 0 0 3 0|1|is not two cells in a straight line
1 0 0 0 0|1|is not two cells in a straight line
1 2 2 0 2|1|starts from an empty cell
1 0 2 2 2|1|has no peg to jump over
1 1 3 3 3|1|lands on a peg
1 0 0 0 2|1|has no peg to jump over (line 1)
1 1 1 3 1|1|starts from an empty cell (line 1)
3 0 0 0 2 3 2 3 0 9 9 9 9|1|has no peg to jump over (line 1)
2 0 0 2 0 0 0 2 0|1|move 2 (0 0 2 0) starts from an empty cell
0|1|the move 0 0 2 0 is still open
1 0 0 2 0|1|the move 2 3 0 3 is still open
99|1|more than the 6 pegs
|2|empty answer: expected the number of moves
-1|2|expected the number of moves
2 0 0 2 0|2|the answer ends after 1 of 2 moves
2 0 0 2 0 2 3|2|move 2 of 2 is not four numbers (line 1: 2 3); the answer ends there
1 0 0 two 0|2|move 1 of 1 is not four numbers
1 0 0 99999999999999999999 0|2|is not four numbers
1 0 0 2 0 7|2|text follows
3 0 0 2 0 2 3 0 3 0 3 0 1|0|3 moves, 3/16
CASES

# The first fault is the one named, but text that cannot be read still gives status 2.
while IFS='|' read -r edit ruling reason; do
	sed "$edit" $one.out > "$tmp/answer"
	run build/check $one.in "$tmp/answer"
	expect "the edit $edit" printed "$ruling" "$reason"
done << 'CASES'
7s/.*/1 2 3/|2|move 6 of 13 is not four numbers (line 7: 1 2 3)
7s/^/42 /|2|move 6 of 13 is not four numbers (line 7: 42
2s/ [0-9]*$//|2|move 1 of 13 is not four numbers (line 2:
2s/$/ 0/|2|move 1 of 13 is not four numbers (line 2:
2,$s/ [0-9]*$//|2|move 1 of 13 is not four numbers (line 2:
3s/ [0-9]*$//;5s/$/ 0/|1|move 2 of 13 is not four numbers (line 3:
9q|2|the answer ends after 8 of 13 moves
6p|2|miscounted answer: move 6 (
6p|2|(line 7); 14 moves follow a count of 13
$p|2|14 moves follow a count of 13
6d|2|12 moves follow a count of 13
6p;$s/$/ x/|2|unreadable answer: before the unreadable text, move 6
1d|2|unreadable answer: expected the number of moves (line 1:
6s/.*/0 0 0 0/|1|move 5 (0 0 0 0) is not two cells in a straight line (line 6)
6s/.*/0 0 0 0/;9q|2|move 5 (0 0 0 0) is not two cells in a straight line (line 6)
CASES

sed 9q $one.out | tr ' ' '\n' > "$tmp/answer"
run build/check $one.in "$tmp/answer"
expect 'a number to a line is no fault' printed 2 'the answer ends after 8 of 13 moves'

# The one move that ends this game is 0 8 0 10.
build/generate 1 11 0 | sed '10,11s/./*/' > "$tmp/tall"
printf '1\n0 8 0 1' > "$tmp/answer"
run build/check "$tmp/tall" "$tmp/answer"
expect 'an answer cut inside its last number' printed 1 '(line 2); the answer ends there'
for whole in '1\n0 8 0 1\n' '1\n0 8 0 2'; do
	printf "$whole" > "$tmp/answer"
	run build/check "$tmp/tall" "$tmp/answer"
	expect "$whole is only wrong" grep -q 'straight line (line 2)$' "$tmp/out"
done

for encoding in '\357\273\2770\r\n' '\377\3760\0\r\0\n\0' '\376\377\0000\0\n'; do
	printf "$encoding" > "$tmp/answer"
	run build/check $two.in "$tmp/answer"
	expect "the saved answer $encoding" printed 0 'accepted: 0 moves'
done
run build/play --board $two.in --solver "cat $tmp/answer"
expect 'a solver may not print UTF-16' printed 2 unreadable

run build/check $one.in $one.out $one.out
expect "testlib's three files" printed 0 'the jury has 13 moves'
run build/check $one.in $two.out $one.out
expect 'a wrong answer beside a good jury' printed 1 'still open'
run build/check $one.in $one.out $two.out
expect 'a wrong jury' refused 3 "the jury's answer"

printf '3\n***\n**\n***\n' > "$tmp/short"
run build/check "$tmp/short" $two.out
expect 'a bad board' refused 3 'line 3: row 2 has 2 cells'
run build/check $two.in "$tmp/missing"
expect 'a missing answer' refused 3 "$tmp/missing"
run build/check
expect 'no arguments' refused 3 usage
finish_checks
