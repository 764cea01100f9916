# The targets that lead from a mean to one board, and every tool's help.
. tests/suite/expect.sh

# verdict_of SEED [N D]: leaves that board in $tmp/board, and the verdict on the quick solver in $tmp/expected.
verdict_of() {
	build/generate "$@" > "$tmp/board"
	$good "$tmp/board" | build/check "$tmp/board" > "$tmp/expected"
}

while IFS='|' read -r what settings recipe; do
	verdict_of $recipe
	try check $settings < "$tmp/board"
	expect "check takes $what" printed_only "$tmp/expected"
done << CASES
a seed|SEED=7|7
a list of one|SEEDS=7|7
a board on stdin|BOARD=-|7
a size and a density|SEED=7 N=12 D=0.9|7 12 0.9
CASES
for target in check "view PICTURE=$tmp/game.svg"; do
	try $target board=$two.in ANSWER=$one.out
	expect "$target refuses a misspelt BOARD" said 2 'board is no setting'
	try $target ANSWER=$one.out
	expect "$target names the board that it falls back on" said 0 "using $one.in"
	run_make -s $target BOARD=$one.in ANSWER=- < $one.out
	expect "$target reads ANSWER=- from stdin" grep -q '^accepted: 13 moves' "$tmp/out" "$tmp/err"
	expect 'with no word of a solver' [ -z "$(grep running "$tmp/err")" ]
	{ run_make -s $target SEED=1 N=2 && cat > "$tmp/unread"; } < $one.out
	expect 'without it, it says whose game it takes' said 0 'running ./manyleft (ANSWER=- reads an answer from stdin)'
	expect 'adds no line to stdout' [ $(($(wc -l < "$tmp/out"))) = 1 ]
	expect 'and leaves stdin alone' cmp -s $one.out "$tmp/unread"
done
verdict_of 7
try check SEED=1 BOARD="$tmp/board"
expect 'check takes a board over a seed' cmp -s "$tmp/expected" "$tmp/out"
try check SEEDS=7-9
expect 'but no longer list' said 2 'SEED=7'
try bench SEED=7
expect 'bench takes a seed' printed 0 'over 1 boards'
verdict_of 7 12 0.9
try view SEED=7 N=12 D=0.9 PICTURE="$tmp/game.svg"
score=$(sed 's/.*, //' "$tmp/expected")
expect 'view takes a seed' grep -q "Score $score" "$tmp/game.svg"
expect 'and prints the score' cmp -s "$tmp/expected" "$tmp/err"
try view LIMIT=0.01 SOLVER='sleep 600' PICTURE="$tmp/game.svg"
expect 'a limit stops a hang' said 2 'failed: hung'
expect 'and the failure is drawn' grep -q 'Score 0, the solver failed: hung' "$tmp/game.svg"
run make -n test C_GROUPS= SH_GROUPS=test_view
expect 'a dry run succeeds' [ "$status" = 0 ]
expect 'and solves nothing' [ "$(grep -c ' accepted ' "$tmp/out")" = 0 ]

try bench SEEDS=3,7,20-22,7 N=10 SAVE="$tmp/run.tsv" KEEP="$tmp/kept runs"
seeds=$(cut -f 1 "$tmp/run.tsv" | tr '\n' ' ')
expect 'a list of seeds' [ "$seeds" = 'seed 3 7 20 21 22 ' ]
set -- "$tmp/kept runs"/*
expect 'three files are kept for each run' [ $# = 15 ]
pegs=$(sed -n 3p "$tmp/run.tsv" | cut -f 4)
run build/check "$tmp/kept runs"/seed7-*.in "$tmp/kept runs"/seed7-*.out
expect 'a kept answer is the one that was scored' printed 0 " $pegs/100"
try bench SEEDS=1-2 N=10 VS="$good" KEEP="$tmp/pairs"
expect 'with a rival, both answers are kept' [ $(ls "$tmp/pairs" | grep -c 'out$') = 4 ]
try bench BOARD="$tmp/pairs" VS="$good" KEEP="$tmp/again"
expect 'and each board once' printed 0 'over 2 boards, 0 failed'
expect 'as is each file' [ $(ls "$tmp/again" | grep -c 'in$') = 2 ]
for seeds in 3,x 9-5 ,; do
	run build/bench --seeds $seeds "$good"
	expect "the seeds $seeds are refused" refused 3 bad
done

run build/bench --seeds 1-7 --size 10 --limit 60 --vs false "$good"
expect 'five wins are listed' [ "$(grep -c '^    seed .* make view' "$tmp/out")" = 5 ]
sed -n 's/^    seed [0-9]* *+\([0-9.]*\) .*/\1/p' "$tmp/out" > "$tmp/gains"
expect 'the largest comes first' sort -rc "$tmp/gains"
score=$(head -n 1 "$tmp/gains")
hint=$(sed -n 's/^    seed .*  make/make -s/p' "$tmp/out" | head -n 1)
run sh -c "$hint PICTURE=$tmp/won.svg"
expect 'the printed command shows that game' grep -q "= $score" "$tmp/won.svg"
run build/bench --seeds 1-2 --size 10 --limit 60 --vs "$good" false
expect 'losses are listed' printed 1 'lost most'

run build/bench --seeds 1 'for i in 1 2 3 4 5 6 7; do echo "line $i" >&2; done; kill -SEGV $$'
shown=$(sed -n 's/.*stderr: line //p' "$tmp/out" | tr -d '\n')
expect 'a crash shows the end of its stderr' [ "$shown" = 34567 ]

try samples
expect 'each sample has a line' [ "$(grep -c ' accepted ' "$tmp/out")" -ge 8 ]
expect "a line has the stored answer's score" \
	grep -q '^samples/contest-1.in .* moves  score .* s  (the stored samples/contest-1.out scores 0.2222)' "$tmp/out"
mkdir -p "$tmp/own/samples"
cp $one.in "$tmp/own/samples/my board.in"
run sh -c 'cd "$0" && ../../samples --solver "echo 0"' "$tmp/own"
expect 'a dropped board is picked up, and its failure explained' printed 1 'is still open'
expect 'with the command that repeats it' printed 1 "make check BOARD='samples/my board.in' LIMIT=1 SOLVER='echo 0'"
echo 0 > "$tmp/own/samples/my board.out"
run sh -c 'cd "$0" && ../../samples --limit 60 --solver "../../../manyleft --work 1"' "$tmp/own"
expect "a wrong stored answer is not the solver's" printed 0 'my board.out, which is not from this run, is not valid'

for tool in bench check exact generate jobs play samples view; do
	run build/$tool --help
	expect "$tool answers --help" printed 0 "usage: $tool"
done
finish_checks
