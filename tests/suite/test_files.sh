# Nothing that a user has saved gets lost, and a file's name is only ever text.
. tests/suite/expect.sh
board=$tmp/board.in
cp $one.in "$board"
ln -s board.in "$tmp/link.in"

for picture in "$board" "$tmp/../${tmp#build/}/board.in" "$tmp/link.in"; do
	try view BOARD="$board" PICTURE="$picture"
	expect "the picture $picture is refused" said 2 'also an input'
done
expect 'the board is whole' cmp -s $one.in "$board"
cp $one.out "$tmp/answer"
try view ANSWER="$tmp/answer" PICTURE="$tmp/answer"
expect 'a picture over the answer is refused' said 2 'also an input'
cp manyleft "$tmp/solver"
try bench SEEDS=1 SOLVER="$tmp/solver --work 1" SAVE="$tmp/solver"
expect 'a run saved over the solver is refused' said 2 'also an input'

# The first solver has answered, and the second starts and ends, before the first is judged.
mkfifo "$tmp/answered" "$tmp/go"
make -s check SEED=1 SOLVER="$good; echo > $tmp/answered; cat $tmp/go" > "$tmp/first" 2>&1 &
cat "$tmp/answered" > /dev/null
try check SEED=2
expect 'the second of two checks at once' printed 0 accepted
: > "$tmp/go"
expect 'the first of two checks at once' wait $!

# A folder of its own keeps other tests from this build/answer.
mkdir -p "$tmp/own/build"
run sh -c 'cd "$0" && cp ../answer build/answer &&
	../../play --board ../board.in --answer build/answer --copy build/answer' "$tmp/own"
expect 'build/answer may be the answer' printed 0 'accepted: 13 moves'
run build/play --seed 1 --solver 'echo 5; false' --copy "$tmp/answer"
expect "a failed solver's output replaces the last answer" [ "$(cat "$tmp/answer")" = 5 ]

echo kept > "$tmp/run.tsv"
for name in 'run$x.tsv' 'a b;`false`'"'"'".tsv' '$(error expanded)'; do
	try bench SEEDS=1 SAVE="$tmp/$name"
	expect "the name $name is text" grep -q accepted "$tmp/$name"
done
expect 'no other file was written' [ "$(cat "$tmp/run.tsv")" = kept ]

for copy in 1 2; do
	run build/bench --seeds 1-2 --save "$tmp/run.tsv" ./mistyped
	expect "failed run $copy is saved beside the good one" said 1 "$tmp/run.tsv.$copy"
done
run build/bench --seeds 1 --save "$tmp/new.tsv" ./mistyped
expect 'with no old file, it goes where it was told' grep -q 'exit status 127' "$tmp/new.tsv"
expect "and names no place, which may be a script's scratch folder" [ -z "$(grep saved "$tmp/err")" ]
expect 'the good run is whole' [ "$(cat "$tmp/run.tsv")" = kept ]
build/bench --seeds 1-2 --limit 60 --save "$tmp/both.tsv" "$good" > /dev/null 2>&1
run build/bench --seeds 1-3 --limit 60 --base "$tmp/both.tsv" --save "$tmp/both.tsv" "$good"
expect 'BASE and SAVE may be one file' printed 0 '2 tied'
expect 'that file gets the new run' [ "$(grep -c accepted "$tmp/both.tsv")" = 3 ]

run make install DESTDIR="$tmp/a root" PREFIX=/opt
expect 'make install' cmp -s manyleft "$tmp/a root/opt/bin/manyleft"
expect 'prints just the path that it wrote' [ "$(cat "$tmp/out")" = "installed $tmp/a root/opt/bin/manyleft" ]
run make uninstall DESTDIR="$tmp/a root" PREFIX=/opt
expect 'make uninstall' [ -z "$(ls "$tmp/a root/opt/bin")" ]
expect 'prints just the path that it removes' [ "$(cat "$tmp/out")" = "removing $tmp/a root/opt/bin/manyleft" ]
run make uninstall DESTDIR="$tmp/a root" PREFIX=/opt
expect 'and nothing if there is none' [ "$status $(cat "$tmp/out")" = '0 ' ]
run env HOME="$tmp/a root" make -s install PREFIX='~/~'
expect 'a leading ~/ is the home folder' [ -f "$tmp/a root/~/bin/manyleft" ]

installed=$tmp/bin/manyleft
mkdir "$tmp/bin"
echo kept > "$tmp/linked"
for link in '-s ../linked' '-s ../missing' '-s ../../../manyleft' "$tmp/linked"; do
	ln -f $link "$installed"
	run make install PREFIX="$tmp"
	expect "make install replaces the link $link" [ "$status $(find "$installed" -type f -links 1)" = "0 $installed" ]
	expect 'with the solver' cmp -s manyleft "$installed"
	expect 'and writes through none' [ "$(cat "$tmp/linked")" = kept ]
done
ln -sf ../missing "$installed"
run make uninstall PREFIX="$tmp"
expect 'make uninstall names a dangling link that it removes' printed 0 "removing $installed"

# installs_in FOLDER COMMAND...: the command, given each target, must write and then remove FOLDER/bin/manyleft.
installs_in() {
	path=$tmp/root$1/bin/manyleft && shift
	run "$@" install DESTDIR="$tmp/root"
	[ -x "$path" ] && run "$@" uninstall DESTDIR="$tmp/root" && [ ! -e "$path" ] || show_run
}
expect 'prefix stands for PREFIX' installs_in /opt/me make prefix=/opt/me
expect 'and is text too' installs_in '/me/a $(error b)' env HOME=/me make prefix='~/a $(error b)'
expect 'it beats a PREFIX in the environment' installs_in /a env PREFIX=/b make prefix=/a
expect 'but not one on the command line' installs_in /b make PREFIX=/b prefix=/a
expect 'in the environment it means nothing' installs_in /usr/local env prefix=/a make
finish_checks
