# The benchmark on board files.
. tests/suite/expect.sh

folder="$tmp/my [boards]"
odd=$(printf '%s/tab\there'"'"'s.txt' "$folder")
mkdir "$folder"
cp $one.in "$folder/one.in"
cp $two.in "$odd"
cp $one.out "$folder/one.out"

try bench BOARD=$two.in
expect 'one file is benched' printed 0 'mean 0.2800 over 1 boards'
expect 'and is named' printed 0 "s, on $two.in"

try bench BOARD="$folder" SAVE="$tmp/run.tsv" JOBS=2
expect 'a folder is benched, without its other files' printed 0 'over 2 boards, 0 failed'
expect 'each file has its score' printed 0 "  0.2800  $folder/tab?here"
expect 'the saved run names each board' grep -qF "$folder/one.in" "$tmp/run.tsv"
expect 'a tab in a name adds no column' [ -z "$(cut -f 9 "$tmp/run.tsv")" ]
try bench BOARD=$one.in BASE="$tmp/run.tsv"
expect 'a board pairs up under another name' printed 0 'over 1 boards, 0 won, 0 lost, 1 tied'
sed '2s/\./*/' $one.in > "$folder/one.in"
try bench BOARD="$folder/one.in" BASE="$tmp/run.tsv"
expect 'but not once it is edited' said 2 'no board in common with this run: its files had other cells'
cp $one.in "$folder/one.in"

mkdir "$tmp/sheets"
cp tests/suite/data/saved-*.tsv "$tmp/sheets"
try bench BOARD="$tmp/sheets"
expect 'saved runs are no boards' said 2 'no boards in'
printf '*,.\n.,*\n' > "$tmp/sheets/commas.csv"
printf '*\t.\n.\t*\n' > "$tmp/sheets/tabs.tsv"
try bench BOARD="$tmp/sheets"
expect 'but sheets beside them are' printed 0 'mean 0.5000 +- 0.0000 over 2 boards, 0 failed'
cp $two.in "$tmp/sheets/B.TXT"
cp $two.in "$tmp/sheets/c.Csv"
cp tests/suite/data/saved-run.tsv "$tmp/sheets/RUN.TSV"
try bench BOARD="$tmp/sheets"
expect 'an ending matches in either case' printed 0 'over 4 boards, 0 failed'
cp $two.out "$tmp/sheets/B.OUT"
run build/samples --limit 60 --solver 'echo 0' "$tmp/sheets/B.TXT"
expect "and so does a stored answer's" printed 0 'scores 0.2800)'

# A solver that takes only the statement's form.
mkdir "$tmp/pasted"
{ echo 'My board' && sed '1d;s/./&,/g' $two.in && echo 'The end.'; } > "$tmp/pasted/two.csv"
strict="cmp - $two.in && echo 0"
for call in "check BOARD=$tmp/pasted/two.csv" "view BOARD=- PICTURE=$tmp/game.svg" "bench BOARD=$tmp/pasted"; do
	rm -rf "$tmp/given"
	try $call SOLVER="$strict" KEEP="$tmp/given" < "$tmp/pasted/two.csv"
	expect "make $call gives the solver the statement's form" [ "$status" = 0 ]
	expect 'and keeps that' cmp -s $two.in "$tmp/given"/run-*.in
done
{ cat $two.in && echo && cat $one.in; } > "$tmp/both.in"
warned_once() { [ "$status $(grep -c ignored.the.text "$tmp/err")" = '0 1' ] || show_run; }
for call in check "view PICTURE=$tmp/game.svg" "check ANSWER=$two.out" bench "bench VS=false KEEP=$tmp/given"; do
	try $call BOARD="$tmp/pasted/two.csv"
	expect "make $call warns of a note below the board" said 0 'two.csv: line 7: ignored the text after the board'
	try $call BOARD="$tmp/both.in"
	expect 'and of a second board, once' warned_once
	expect 'at its line' said 0 'both.in: line 8: ignored'
done
cp $two.in "$tmp/pasted/with-no-note.in"
try bench BOARD="$tmp/pasted"
expect 'in a folder, only the file with a note gets the warning' warned_once
cp $two.out "$tmp/both.out"
run build/samples --limit 60 --solver 'echo 0' "$tmp/both.in" $two.in
expect 'a sample gets it, and only once though it has a stored answer' warned_once
run build/exact "$tmp/both.in"
expect 'and so does a board for the exhaustive search' warned_once
run build/samples --limit 60 --solver 'echo 0' $two.out $two.in
expect 'a sample that is no board fails' printed 1 'FAILED    bad board: line 1: no board found'
expect 'and the others still run' printed 1 '1 passed, 1 failed'

try bench BOARD=samples/drawn
expect 'the drawn boards are all readable' printed 0 'boards, 0 failed'

mkdir "$tmp/many"
for n in 1 2 3 4 5 6 7; do for k in 1 2 3 4 5 6; do cp $two.in "$tmp/many/$n$k.in"; done; done
run build/bench --board "$tmp/many" --limit 60 'echo 0'
expect 'more than a screenful are not listed' [ "$status $(grep -c '^  0.2800  ' "$tmp/out")" = '0 0' ]
expect 'and the report says where they are' printed 0 '42 files are too many to list'

# Every release must read this run, whose one board has 14 of 36 pegs left.
run build/bench --board $one.in --base tests/suite/data/saved-boards.tsv "cat $one.out"
expect 'an old saved run on files' printed 0 ': -0.1667 over 1 boards'

# follow PATTERN: runs the first command that the last report gave on such a line.
follow() { run sh -c "$(sed -n "/$1/s/.*  make/make -s/p" "$tmp/report" | head -n 1) PICTURE=$tmp/game.svg"; }
for keep in '' "$tmp/kept" "$folder"; do
	try bench BOARD="$folder/one.in" SOLVER='./manyleft --work 100' VS="cat $one.out" KEEP="$keep"
	cp "$tmp/out" "$tmp/report"
	follow 'one.in +'
	expect "the hint shows our game, with KEEP=$keep" grep -q 'Score 14/36' "$tmp/game.svg"
	follow "rival's"
	expect "the hint shows the rival's, with KEEP=$keep" grep -q 'Score 8/36' "$tmp/game.svg"
done

for target in bench check; do try $target BOARD="$folder/one.in" KEEP="$folder/."; done
for round in 1 2; do try bench BOARD="$folder" KEEP="$folder"; done
expect 'runs kept beside their boards add no board' printed 0 'over 2 boards, 0 failed'

try bench BOARD="$odd" SOLVER='exit 7'
run sh -c "$(grep 'make check' "$tmp/out")"
expect 'the printed command repeats a failure' said 2 'exit status 7'

try bench BOARD="$folder" SAVE="$folder/one.in"
expect 'a run saved over a board is refused' said 2 'also an input'
echo 'notes' > "$folder/notes.txt"
run build/bench --board "$folder" "$good"
expect 'a file that is no board is refused' refused 3 'notes.txt: line 1'
run build/bench --board tests "$good"
expect 'a folder with no boards is refused' refused 3 'no boards in tests'
run build/bench --board "$tmp/missing" "$good"
expect 'a missing board is refused' refused 3 "$tmp/missing"
run build/bench --board /dev/null "$good"
expect 'a board that no hint could read again is refused' refused 3 'plain file'
run build/bench --board $one.in --seeds 1 "$good"
expect 'files and seeds do not mix' refused 3 'takes the place of'
finish_checks
